//! Holds the simulator to what real control planes did.

use std::path::{Path, PathBuf};

use evictsim_checks::Recording;

fn recorded() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scenarios/recorded")
}

#[test]
fn every_recording_is_reproduced() {
    let folders = Recording::folders_at(&recorded()).unwrap();
    assert!(!folders.is_empty());
    let failures: Vec<_> = folders
        .iter()
        .map(|folder| {
            (
                folder.file_name().unwrap(),
                Recording::read(folder).unwrap().compare().unwrap(),
            )
        })
        .filter(|(_, verdict)| !verdict.is_reproduced())
        .map(|(name, verdict)| format!("{}: {verdict}", name.display()))
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_simulator_with_a_wrong_rate_would_be_caught() {
    let (original, altered) = (recorded().join("rate-limit"), tempfile::tempdir().unwrap());
    for file in [Recording::CLUSTER, Recording::OBSERVED] {
        std::fs::copy(original.join(file), altered.path().join(file)).unwrap();
    }
    let scenario = std::fs::read_to_string(original.join(Recording::SCENARIO)).unwrap();
    let faster = scenario + "controlPlane: {flags: {node-eviction-rate: 0.125}}\n";
    std::fs::write(altered.path().join(Recording::SCENARIO), faster).unwrap();
    let verdict = Recording::read(altered.path()).unwrap().compare().unwrap();
    assert!(
        verdict.to_string().contains("unreachable:NoExecute"),
        "{verdict}"
    );
}
