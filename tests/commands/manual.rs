//! The manual's examples, run in a shell as a reader would run them.

use std::{fs, path::Path};

use crate::common::{BULLCOW, Home, Ran};

/// Returns the text of every fenced block in this `language`, from all pages.
fn blocks(language: &str) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages = vec![root.join("README.md")];
    for entry in fs::read_dir(root.join("docs")).unwrap() {
        pages.push(entry.unwrap().path());
    }
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    let mut blocks = Vec::new();
    for page in pages {
        let text = fs::read_to_string(page).unwrap();
        for rest in text.split(&format!("```{language}\n")).skip(1) {
            blocks.push(rest.split("```").next().unwrap().to_owned());
        }
    }
    assert!(!blocks.is_empty());
    blocks
}

/// Runs a line of a shell. Both of its streams go to `out`, as they would to a terminal.
fn run(home: &Home, line: &str) -> Ran {
    let folder = Path::new(BULLCOW).parent().unwrap();
    let mut shell = home.command_of("/bin/sh".as_ref(), "-c");
    shell.arg(format!("exec 2>&1 </dev/null; {line}"));
    shell.env("PATH", format!("{}:/usr/bin:/bin", folder.display()));
    Ran::of(shell.output().unwrap())
}

#[test]
fn each_console_example_prints_what_it_shows() {
    for block in blocks("console") {
        let home = Home::new();
        for example in format!("\n{block}").split("\n$ ").skip(1) {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            assert_eq!(run(&home, line).out.trim_end(), shown.trim_end(), "{line}");
        }
    }
}

#[test]
fn each_command_to_copy_succeeds() {
    for block in blocks("sh") {
        for line in block.lines().filter(|line| line.starts_with("bullcow")) {
            let ran = run(&Home::new(), line);
            assert_eq!(ran.status, 0, "{line}: {ran:?}");
        }
    }
}
