//! Lists the examples for `lib.rs`.

use std::path::PathBuf;
use std::{env, fs};

const THEMES: [&str; 7] = [
    "outages",
    "load",
    "taints",
    "incidents",
    "hosts",
    "cloud",
    "capacity",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (root, mut list) = (
        PathBuf::from(env::var("CARGO_MANIFEST_DIR")?),
        String::new(),
    );
    for theme in THEMES {
        println!("cargo::rerun-if-changed={theme}");
        let mut files: Vec<_> = fs::read_dir(root.join(theme))?
            .map(|entry| entry.map(|entry| entry.path()))
            .collect::<Result<_, _>>()?;
        files.sort();
        for file in files.iter().filter(|file| {
            file.extension()
                .is_some_and(|extension| extension == "yaml")
        }) {
            list += &format!(
                "({theme:?}, {:?}, include_str!({file:?})),\n",
                file.file_stem().unwrap_or_default()
            );
        }
    }
    Ok(fs::write(
        PathBuf::from(env::var("OUT_DIR")?).join("examples.rs"),
        format!("&[{list}]"),
    )?)
}
