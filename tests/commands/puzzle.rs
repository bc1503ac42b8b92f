//! `bullcow puzzle`: as JSON, in lines and as a worksheet.

use std::fs;

use crate::common::Home;

#[test]
fn has_the_answer_that_its_steps_reach() {
    let home = Home::new();
    let puzzle = home.json("puzzle --level hard");
    let mut args = String::from("solve --why");
    for clue in puzzle["clues"].as_array().unwrap() {
        let guess = clue["guess"].as_str().unwrap();
        let score = clue["score"].as_str().unwrap();
        args += &format!(" {guess}:{score}");
    }
    let solved = home.json(&args);
    assert_eq!(solved["candidates"], 1);
    assert_eq!(solved["guess"], puzzle["secret"]);
    assert_eq!(solved["steps"], puzzle["steps"]);
}

#[test]
fn is_played_in_lines_and_its_hint_is_the_first_step_of_its_solution() {
    // This easy puzzle has a shorter way that takes two rows at once, which a hint must not take.
    let ran = Home::new().feed("puzzle --game ZXYJ-JPXA", "h\ng\nr\n");
    let lines: Vec<&str> = ran.out.lines().collect();
    assert!(lines[0].starts_with("Row 1: "), "{ran:?}");
    let ending = lines
        .iter()
        .position(|line| line.starts_with("You gave up. The secret was"))
        .unwrap();
    let hint = lines[ending - 1];
    let first_step = lines[ending + 1];
    assert_eq!(format!("  1. {hint}"), first_step, "{ran:?}");
}

#[test]
fn is_printed_as_a_sheet_that_needs_no_network() {
    let sheet = Home::new().run("puzzle --sheet 3 --language zh").out;
    assert_eq!(sheet.matches("<section>").count(), 3);
    assert_eq!(sheet.matches("<article>").count(), 3);
    assert_eq!(sheet.matches("第 3 题").count(), 2);
    assert!(!sheet.contains("http"));
}

#[test]
fn a_sheet_of_none_or_of_too_many_is_refused() {
    assert_eq!(Home::new().run("puzzle --sheet 0").status, 2);
    assert_eq!(Home::new().run("puzzle --sheet 201").status, 2);
}

#[test]
fn an_id_or_a_date_names_one_puzzle() {
    let home = Home::new();
    let sunday = home.json("puzzle --daily --date 2024-12-22");
    assert_eq!(sunday["depth"], 3);
    for date in ["2024/12/22", "20241222", "２０２４年12月22日"] {
        assert_eq!(home.json(&format!("puzzle --daily --date {date}")), sunday);
    }
    let puzzle = home.json("puzzle --level easy --code-length 3");
    let id = puzzle["id"].as_str().unwrap();
    assert_eq!(home.json(&format!("puzzle --game {id}")), puzzle);
    let answer = format!("{}\n", puzzle["secret"].as_str().unwrap());
    assert!(
        home.feed(&format!("--game {id}"), &answer)
            .out
            .contains("You solved it!")
    );
}

#[test]
fn a_bad_date_or_id_is_refused_with_its_cause() {
    for (args, cause) in [
        ("puzzle --daily --date 9999-01-01", "has not come yet"),
        ("--daily --date 9999-01-01", "has not come yet"),
        ("--daily --date 2024-02-30", "no such day"),
        (
            "--daily --date 01/02/2024",
            "the year, the month and the day",
        ),
        ("puzzle --date 2024-12-22", "--daily"),
        ("puzzle --daily --level easy", "cannot be used with"),
        ("puzzle --daily --code-length 5", "its own rules"),
        ("puzzle --game ZMA-CNZ", "bullcow --game ZMA-CNZ"),
    ] {
        let ran = Home::new().run(args);
        assert_eq!(ran.status, 2, "{args}");
        assert!(ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_sheet_goes_to_a_file_but_never_over_another() {
    let home = Home::new();
    let ran = home.run("puzzle --sheet 2 --rising --output sheet.html");
    assert!(ran.out.contains("sheet.html"), "{ran:?}");
    let sheet = fs::read_to_string(home.path("sheet.html")).unwrap();
    assert!(sheet.contains("It may start with 0."));

    let (_, after) = sheet.split_once("Game ").unwrap();
    let (id, _) = after.split_once('<').unwrap();
    let puzzle = home.json(&format!("puzzle --game {id}"));
    assert!(sheet.contains(&format!("<b>{}</b>", puzzle["secret"].as_str().unwrap())));

    assert_eq!(
        home.feed("puzzle --sheet 2 --output sheet.html", "y\n")
            .status,
        1
    );
    assert_eq!(fs::read_to_string(home.path("sheet.html")).unwrap(), sheet);
}
