use std::collections::BTreeSet;

use crate::{after, files};

/// The rows of the table in docs/architecture.md, top first, so that the map cannot drift from the code.
fn layers() -> Vec<Vec<&'static str>> {
    let table = include_str!("../../docs/architecture.md")
        .split("## Layers")
        .nth(1)
        .unwrap()
        .split("\n## ")
        .next()
        .unwrap();
    let rows = table.lines().filter(|line| line.starts_with("| `"));
    rows.map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2).collect()).collect()
}

fn module_of(path: &str) -> &str {
    path.split(['/', '.']).nth(1).unwrap()
}

/// Without comments and unit tests.
fn code(text: &str) -> String {
    let lines = text
        .lines()
        .take_while(|line| *line != "mod tests {")
        .filter(|line| !line.trim_start().starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
}

fn imported(code: &str) -> Vec<&str> {
    let first_name = |path: &'_ str| -> usize {
        path.find(|sign: char| !sign.is_alphanumeric() && sign != '_').unwrap_or(path.len())
    };
    let paths = after(code, "crate::").flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').map(str::trim).collect(),
        None => vec![rest],
    });
    paths
        .map(|path| &path[..first_name(path)])
        .filter(|name| !["phrase", ""].contains(name))
        .collect()
}

#[test]
fn a_module_imports_only_from_the_rows_below_it() {
    let layers = layers();
    let row = |module: &str| {
        layers
            .iter()
            .position(|row| row.contains(&module))
            .unwrap_or_else(|| panic!("{module} is not on the map"))
    };
    let mut upward = BTreeSet::new();
    for (path, text) in files("src", ".rs")
        .iter()
        .filter(|(path, _)| !["lib", "main"].contains(&module_of(path)) && !path.contains("/tests"))
    {
        let (module, code) = (module_of(path), code(text));
        let wrong = imported(&code)
            .into_iter()
            .filter(|&other| other != module && row(other) <= row(module));
        upward.extend(wrong.map(|other| format!("{path} imports {other}")));
    }
    assert_eq!(upward, BTreeSet::new());
}

#[test]
fn each_big_dependency_has_its_own_modules() {
    for (library, users) in [
        ("chess::", &["rules", "search"][..]),
        ("sled::", &["store"]),
        ("actix_web::", &["web"]),
        ("tera::", &["web"]),
    ] {
        let sources = files("src", ".rs");
        let found = sources.iter().filter(|(_, text)| after(&code(text), library).next().is_some());
        assert_eq!(
            found.map(|(path, _)| module_of(path)).collect::<BTreeSet<_>>(),
            users.iter().copied().collect(),
            "{library}"
        );
    }
}

#[test]
fn the_judge_and_what_it_stands_on_use_no_files_clocks_or_chance() {
    for (path, text) in ["src/rules", "src/notation", "src/search", "src/exercise"]
        .iter()
        .flat_map(|folder| files(folder, ".rs"))
    {
        for banned in
            ["std::fs", "std::net", "Instant", "SystemTime", "clock::", "rand::rng", "rand::random"]
        {
            assert!(!code(&text).contains(banned), "{path} uses {banned}");
        }
    }
}
