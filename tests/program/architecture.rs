//! Holds the source to what `docs/architecture.md` says of it.

use std::fs;
use std::path::{Path, PathBuf};

const PAGE: &str = include_str!("../../docs/architecture.md");

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Each source file of the module at `path`, and its text without tests or comments.
fn sources(path: PathBuf) -> Vec<(PathBuf, String)> {
    match path.file_stem().and_then(|stem| stem.to_str()) {
        Some("tests" | "truth_tests" | "testing" | "manual") => Vec::new(),
        _ if path.is_dir() => {
            path.read_dir().unwrap().flat_map(|entry| sources(entry.unwrap().path())).collect()
        }
        _ => {
            let text = fs::read_to_string(path.with_extension("rs")).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code = Vec::from_iter(code.filter(|line| !line.trim_start().starts_with("//"))).join("\n");
            vec![(path, code)]
        }
    }
}

/// The modules in the order of the page's table.
fn modules() -> Vec<&'static str> {
    let table = PAGE.split("## Modules").nth(1).unwrap().split("\n## ").next().unwrap();
    table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect()
}

#[track_caller]
fn assert_never_names(module: &str, words: &[String]) {
    for (path, code) in sources(root().join("src").join(module)) {
        let found = words.iter().find(|&word| code.contains(word));
        assert_eq!(found, None, "in {}", path.display());
    }
}

#[test]
fn each_module_is_in_the_table_and_uses_only_those_above_it() {
    let modules = modules();
    for entry in
        root().join("src").read_dir().unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir())
    {
        assert!(modules.contains(&entry.file_name().to_str().unwrap()), "{entry:?} is not in the table");
    }
    for (index, module) in modules.iter().enumerate() {
        let below = modules[index + 1..].iter().map(|lower| format!("crate::{lower}"));
        assert_never_names(module, &Vec::from_iter(below));
    }
}

#[test]
fn only_platform_touches_the_machine_and_the_rules_do_not_even_use_that() {
    let machine =
        ["std::fs", "std::thread", "time::Instant", "SystemTime", "glutin", "directories", "tempfile"];
    for module in modules().into_iter().filter(|&module| module != "platform") {
        assert_never_names(module, &machine.map(String::from));
    }
    for module in ["game", "demos", "lessons"] {
        assert_never_names(module, &["crate::platform".into()]);
    }
}

#[test]
fn every_file_that_the_page_names_exists() {
    let quoted = PAGE.split('`').skip(1).step_by(2);
    let files = Vec::from_iter(quoted.filter(|word| word.ends_with(".rs")));
    assert!(files.len() > 10);
    for file in files {
        assert!(root().join(file).exists() || root().join("src").join(file).exists(), "{file}");
    }
}
