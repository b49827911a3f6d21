use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// Three nodes, and a Deployment with a pod on each.
pub const SMALL: &str = "\
duration: 20m
nodePools: [{name: w, perZone: 3, allocatable: {cpu: 4, memory: 16Gi}}]
workloads: [{name: web, replicas: 3, requests: {cpu: 1}}]
";
pub const CRASH: &str = "timeline: [{at: 1m, action: crash, nodes: [w-0]}]\n";

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A scratch folder to run the program in.
pub struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub struct Output {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        for (name, text) in files {
            desk.write(name, text);
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Copies a file or a folder of the repository to the same place here.
    pub fn borrow(&self, name: &str) {
        let source = repository().join(name);
        for file in files_under(&source) {
            self.write(
                Path::new(name)
                    .join(file.strip_prefix(&source).unwrap())
                    .to_str()
                    .unwrap()
                    .trim_end_matches('/'),
                fs::read(&file).unwrap(),
            );
        }
    }

    /// `line` is what follows `evictsim` in a shell.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_evictsim"));
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.0.path());
        for name in [
            "JOB_COMPLETION_INDEX",
            "SLURM_ARRAY_TASK_ID",
            "CLICOLOR_FORCE",
        ] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, line: &str) -> Output {
        Output::of(&mut self.command(line))
    }

    pub fn json(&self, line: &str) -> Value {
        let output = self.run(&format!("{line} --format json"));
        output.out.parse().unwrap_or_else(|_| panic!("{output:?}"))
    }
}

impl Output {
    pub fn of(command: &mut Command) -> Output {
        let output = command.output().unwrap();
        Output {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Output {
        assert_eq!(self.status, Some(status), "{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Output {
        assert!(
            self.out.contains(text),
            "no `{text}` in:\n{}\n{}",
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Output {
        assert!(self.err.contains(text), "no `{text}` in:\n{}", self.err);
        self
    }
}

pub fn files_under(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return vec![path.into()];
    };
    let mut files: Vec<_> = entries
        .flat_map(|entry| files_under(&entry.unwrap().path()))
        .collect();
    files.sort();
    files
}

/// The scenario has expectations, and they hold on ten seeds.
#[track_caller]
pub fn holds(scenario: &str) {
    Desk::with(&[("s.yaml", scenario)])
        .run("test s.yaml --seeds 10")
        .exits(0)
        .prints("1 passed");
}

/// A column of a CSV file.
pub fn column(csv: &str, name: &str) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let place = reader
        .headers()
        .unwrap()
        .iter()
        .position(|own| own == name)
        .unwrap();
    reader
        .records()
        .map(|row| row.unwrap()[place].to_string())
        .collect()
}

/// A figure of a sweep's first cell, such as `uptime_mean`. `options` follow the scenario's name.
pub fn swept(desk: &Desk, options: &str, figure: &str) -> f64 {
    let _ = fs::remove_dir_all(desk.path("swept"));
    desk.run(&format!("sweep s.yaml --out swept {options}"))
        .exits(0);
    column(&desk.read("swept/summary.csv"), figure)[0]
        .parse()
        .unwrap()
}

#[track_caller]
pub fn assert_near(got: f64, wanted: f64, share: f64) {
    assert!(
        (got / wanted - 1.0).abs() <= share,
        "{got} is not within {share} of {wanted}"
    );
}
