//! Rust lets a crate's modules import each other in any direction. This test does not.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each imports only from those before it.
const LAYERS: [&[&str]; 6] = [
    &["kernel"],
    &["state"],
    &["placement"],
    &["component"],
    &["control", "bridge", "outside"],
    &["simulation"],
];
const COMPONENT_LAYER: usize = 4;

/// A module's path from the crate's root, such as `["control", "pod_gc"]`.
type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

/// The code of each file, without its comments and its tests.
fn read_modules(folder: &Path, parent: &Module, found: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let mut module = parent.clone();
        if !["mod", "lib"].contains(&name) {
            module.push(name.into());
        }
        if path.is_dir() {
            read_modules(&path, &module, found);
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
        let code: Vec<_> = lines
            .filter(|line| !line.trim().starts_with("//"))
            .collect();
        found.insert(module, code.join("\n"));
    }
}

fn modules() -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    read_modules(&root, &Module::new(), &mut found);
    found
}

/// The paths of a `use`, with `a::{b, c}` as `a::b` and `a::c`.
fn paths_of(import: &str) -> Vec<String> {
    let Some((stem, group)) = import.split_once('{') else {
        return vec![import.into()];
    };
    assert!(!group.contains('{'), "write `use {import}` without nesting");
    let leaves = group.split([',', '}']).map(str::trim);
    let leaves = leaves.filter(|leaf| !leaf.is_empty());
    leaves.map(|leaf| format!("{stem}{leaf}")).collect()
}

/// The file that a path leads to, if it is in this crate.
fn resolve(path: &str, from: &Module, modules: &BTreeMap<Module, String>) -> Option<Module> {
    let mut module = from.clone();
    for (position, segment) in path.split("::").enumerate() {
        match segment {
            "crate" => module.clear(),
            "super" => module.truncate(module.len() - 1),
            "self" => {}
            _ if position == 0 => return None,
            name => module.push(name.into()),
        }
    }
    while !modules.contains_key(&module) {
        module.pop();
    }
    Some(module)
}

fn imports() -> Imports {
    let modules = modules();
    let mut imports = Imports::new();
    for (module, code) in &modules {
        let children = modules
            .keys()
            .filter(|other| other.len() == module.len() + 1 && other.starts_with(module));
        let mut targets: BTreeSet<_> = children.cloned().collect();
        for statement in code.split(';') {
            let Some((_, import)) = statement.split_once("use ").filter(is_whole_word) else {
                assert_no_inline_path(statement, module);
                continue;
            };
            let paths = paths_of(import);
            targets.extend(
                paths
                    .iter()
                    .filter_map(|path| resolve(path, module, &modules)),
            );
        }
        imports.insert(module.clone(), targets);
    }
    imports
}

fn is_whole_word((before, _): &(&str, &str)) -> bool {
    !before.ends_with(char::is_alphanumeric)
}

/// A path in the middle of the code would be an import that this test does not see.
fn assert_no_inline_path(code: &str, module: &Module) {
    let code = code.replace("$crate::", "").replace("pub(in crate::", "");
    let has_path = code.contains("crate::") || code.contains("super::");
    assert!(
        !has_path,
        "{module:?} should import this with `use`: {code}"
    );
}

fn layer_of(module: &Module) -> usize {
    let layer = LAYERS.iter().position(|names| names.contains(&&*module[0]));
    layer.unwrap_or_else(|| panic!("{module:?} is in no layer"))
}

/// What is left once every file that imports nothing has been taken away, again and again.
fn files_on_or_above_a_circle(mut imports: Imports) -> Vec<Module> {
    loop {
        let left: BTreeSet<_> = imports.keys().cloned().collect();
        imports.retain(|_, targets| !targets.is_disjoint(&left));
        if imports.len() == left.len() {
            return imports.into_keys().collect();
        }
    }
}

#[test]
fn no_file_imports_itself_by_any_route() {
    let mut imports = imports();
    assert_eq!(
        files_on_or_above_a_circle(imports.clone()),
        [] as [Module; 0]
    );

    let agenda = vec!["kernel".into(), "agenda".into()];
    let with_a_circle = imports.get_mut(&agenda).unwrap();
    with_a_circle.insert(vec!["component".into()]);
    assert!(files_on_or_above_a_circle(imports).contains(&agenda));
}

#[test]
fn each_layer_imports_only_from_those_before_it() {
    for (module, targets) in imports().iter().filter(|(module, _)| !module.is_empty()) {
        for target in targets {
            let is_within = target[0] == module[0];
            let is_allowed = is_within || layer_of(target) < layer_of(module);
            assert!(is_allowed, "{module:?} imports {target:?}");
        }
    }
}

#[test]
fn no_component_imports_another() {
    let imports = imports();
    let is_in_a_component =
        |module: &Module| module.len() > 1 && layer_of(module) == COMPONENT_LAYER;
    // These are helpers of several, and no components.
    let shared = [
        ["outside", "targets"],
        ["control", "watch"],
        ["control", "digest"],
    ];
    for (module, targets) in imports
        .iter()
        .filter(|(module, _)| is_in_a_component(module))
    {
        for target in targets.iter().filter(|target| is_in_a_component(target)) {
            let is_allowed = target[..2] == module[..2] || shared.iter().any(|own| target == own);
            assert!(is_allowed, "{module:?} imports {target:?}");
        }
    }
}

/// The compiler keeps a component to the sight that it declares. This keeps it from declaring more,
/// and from reading in the scenario what is going to happen.
#[test]
fn no_controller_asks_to_see_everything() {
    for (module, code) in modules() {
        if module.first().is_some_and(|layer| layer == "control") {
            for word in ["Everything", ".timeline", ".failures"] {
                assert!(!code.contains(word), "{module:?} has {word}");
            }
            let is_scheduler = module.get(1).is_some_and(|name| name == "scheduler");
            assert!(is_scheduler || !code.contains("AsScheduler"), "{module:?}");
        }
    }
}
