//! Which config.toml is used, how flags override it, and `bullcow config`.

use std::{
    env::consts::EXE_SUFFIX,
    fs,
    path::{Path, PathBuf},
};

use crate::common::{BULLCOW, Home};

const USERS_FILE: &str = "user/bullcow/config.toml";

/// Returns the first setting that `args` prints, which is the guess limit.
fn limit_line(home: &Home, args: &str) -> String {
    let out = home.run(args).out;
    out.lines().nth(1).unwrap().to_owned()
}

/// Puts the program in `folder`, which must exist, and returns its path there.
fn install_in(folder: &Path) -> PathBuf {
    let program = folder.join(format!("bullcow{EXE_SUFFIX}"));
    // A link is tried first, because a file that has just been written cannot be run while another
    // test's fork holds it open.
    if fs::hard_link(BULLCOW, &program).is_err() {
        fs::copy(BULLCOW, &program).unwrap();
    }
    program
}

/// Runs `program`, and returns its standard output followed by its standard error.
fn all_output(home: &Home, program: &Path, args: &str) -> String {
    let output = home.command_of(program, args).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn the_first_config_found_is_used_and_flags_override_it() {
    let home = Home::new();
    assert_eq!(limit_line(&home, "config"), "guess_limit = 10");
    home.write(USERS_FILE, "guess_limit = 1");
    assert_eq!(limit_line(&home, "config"), "guess_limit = 1");
    home.write("config.toml", "guess_limit = 2");
    assert_eq!(limit_line(&home, "config"), "guess_limit = 2");
    home.write("given.toml", "guess_limit = 3");
    assert_eq!(
        limit_line(&home, "config --config given.toml"),
        "guess_limit = 3"
    );
    assert_eq!(
        limit_line(&home, "config --guess-limit 4"),
        "guess_limit = 4"
    );
}

#[test]
fn the_config_of_another_program_is_passed_over() {
    let home = Home::new();
    home.write(USERS_FILE, "guess_limit = 1");
    home.write(
        "config.toml",
        "baseURL = '/'\ntitle = 'Site'\ntheme = 'ananke'",
    );
    let ran = home.run("config");
    assert!(ran.out.contains("guess_limit = 1\n"), "{ran:?}");
    assert!(ran.err.contains("another program"), "{ran:?}");
}

#[test]
fn the_file_beside_the_program_comes_after_the_users_and_init_says_that_it_hides_it() {
    let home = Home::new();
    home.write("game/config.toml", "guess_limit = 7");
    let program = install_in(&home.path("game"));
    let run = |args| all_output(&home, &program, args);
    assert!(run("config").contains("guess_limit = 7"));
    assert!(run("config --init").contains("in place of"));
    assert!(run("config").contains("guess_limit = 7"));
    home.write("game/config.toml", "guess_limit = 6");
    assert!(run("config").contains("guess_limit = 7"));
}

#[test]
fn every_setting_has_a_flag() {
    let home = Home::new();
    home.write("config.toml", "ascii = true\ntheme = 'mono'");
    let args = "--guess-limit 0 --code-length 5 --digits 0-5 --allow-repeats \
        --allow-leading-zero false --classroom --mouse=false --animations=false \
        config --notation xy --language zh-CN --theme dark --ascii=false --coach off";
    let expected = r#"guess_limit = 0
code_length = 5
digits = "0-5"
allow_repeats = true
allow_leading_zero = false
notation = "XY"
language = "zh"
theme = "dark"
ascii = false
coach = "off"
classroom = true
mouse = false
animations = false
"#;
    let out = home.run(args).out;
    assert!(out.ends_with(expected), "{out}");
}

#[test]
fn a_flag_changes_only_its_own_setting() {
    let home = Home::new();
    home.write("config.toml", "digits = '1-9'\nallow_leading_zero = false");
    let out = home.run("config --digits 0-9").out;
    assert!(out.contains("allow_leading_zero = false"), "{out}");
}

#[test]
fn a_faulty_config_names_its_file_and_line() {
    let ran = Home::new().write("config.toml", "\nguess_limt = 8").run("");
    assert_eq!(ran.status, 2, "{ran:?}");
    let cause = "config.toml, line 2: there is no setting `guess_limt`";
    assert!(ran.err.contains(cause), "{ran:?}");
}

#[test]
fn a_config_that_is_too_large_is_refused() {
    let comment = "#".repeat(1024 * 1024 + 1);
    let ran = Home::new().write("config.toml", comment).run("");
    assert_eq!(ran.status, 2, "{ran:?}");
    assert!(ran.err.contains("1 MiB"), "{ran:?}");
}

#[test]
fn a_config_saved_as_txt_is_pointed_out() {
    let ran = Home::new().write("config.toml.txt", "").run("config");
    assert!(ran.err.contains("rename it"), "{ran:?}");
}

#[test]
fn init_writes_a_config() {
    let home = Home::new();
    assert_eq!(home.run("config --init").status, 0);
    let out = home.run("config").out;
    assert!(out.contains("config.toml\nguess_limit = 10"), "{out}");
}

#[test]
fn init_leaves_an_existing_config_alone() {
    let home = Home::new();
    home.write(USERS_FILE, "mine");
    assert_eq!(home.run("config --init").status, 1);
    assert_eq!(fs::read_to_string(home.path(USERS_FILE)).unwrap(), "mine");
}

#[test]
fn a_txt_file_is_named_beside_the_file_in_force_wherever_it_lies() {
    for name in ["config.toml.txt", "user/bullcow/config.toml.txt"] {
        let ran = Home::new()
            .write("config.toml", "")
            .write(name, "guess_limit = 3")
            .run("config");
        assert!(ran.err.contains("config.toml.txt is not used"), "{ran:?}");
        assert!(
            ran.err.contains("config.toml: make your changes"),
            "{ran:?}"
        );
    }
}

#[test]
fn a_hidden_file_is_named_only_if_it_is_newer_and_has_other_values() {
    for (hidden, is_newer, is_named) in [
        ("guess_limit = 3", true, true),
        ("guess_limit = 3", false, false),
        ("guess_limit = 2 # same", true, false),
    ] {
        let home = Home::new();
        home.write("config.toml", "guess_limit = 2")
            .write(USERS_FILE, hidden);
        let older = home.path(if is_newer { "config.toml" } else { USERS_FILE });
        let file = fs::File::options().write(true).open(older).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        assert_eq!(
            home.run("config").err.contains("have no effect"),
            is_named,
            "{hidden} {is_newer}"
        );
    }
}

#[cfg(unix)]
#[test]
fn init_writes_through_a_link_to_a_missing_file_and_names_both() {
    let home = Home::new();
    home.write("user/bullcow/other", "");
    std::os::unix::fs::symlink(home.path("dotfiles/mine.toml"), home.path(USERS_FILE)).unwrap();
    assert!(
        home.run("config")
            .err
            .contains("mine.toml, which is missing")
    );

    let ran = home.run("config --init");
    assert!(
        ran.status == 1
            && ran.err.contains("config.toml (a link to")
            && ran.err.contains("mine.toml"),
        "{ran:?}"
    );
    fs::create_dir(home.path("dotfiles")).unwrap();
    assert!(home.run("config --init").out.contains("mine.toml"));
    assert!(home.path(USERS_FILE).is_symlink() && home.path("dotfiles/mine.toml").is_file());
}

#[test]
fn the_first_language_of_a_list_that_the_game_has_is_spoken() {
    let output = Home::new()
        .command("config")
        .env("LANGUAGE", "fr:zh_CN")
        .output()
        .unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("设置"));
}

#[cfg(unix)]
#[test]
fn auto_is_english_in_ascii_where_chinese_cannot_be_shown_or_is_not_wanted() {
    for (name, value, is_ascii) in [
        ("LANG", "zh_CN.GBK", true),
        ("LC_CTYPE", "zh_TW.Big5", true),
        ("TERM", "linux", true),
        ("LC_ALL", "C", false),
    ] {
        let home = Home::new();
        let run = |args| {
            let mut command = home.command(args);
            command.env("LANGUAGE", "zh_CN").env(name, value);
            String::from_utf8(command.output().unwrap().stdout).unwrap()
        };
        let output = run("solve 0123:3A0B");
        assert!(output.contains("secrets still fit"), "{output}");
        assert_eq!(output.is_ascii(), is_ascii, "{output}");
        assert!(run("solve 0123:3A0B --language zh").contains("可能"));
    }
}
