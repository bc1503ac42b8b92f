//! `bullcow puzzle`: as JSON, in lines and as a worksheet.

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
    let ran = Home::new().feed("puzzle --level easy", "h\ng\nr\n");
    let lines: Vec<&str> = ran.out.lines().collect();
    assert!(lines[0].starts_with("Row 1: "), "{ran:?}");
    let ending = lines
        .iter()
        .position(|line| line.starts_with("You gave up. The secret was"))
        .unwrap();
    let hint = lines[ending - 1];
    let first_step = lines[ending + 1];
    assert_eq!(hint, first_step, "{ran:?}");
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
