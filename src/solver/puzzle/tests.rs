use std::time::Duration;

use jiff::civil::date;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    game::{
        Clue, Code, GameIdError, Rules,
        testing::{all_rules, code, rules},
    },
    solver::{Level, Position, tests::clues},
};

fn secrets(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    Position::new(rules, clues).unwrap().candidates().to_vec()
}

fn rows(puzzle: &Puzzle) -> String {
    let rows: Vec<String> = puzzle.clues.iter().map(Clue::to_string).collect();
    rows.join(" ")
}

#[test]
fn known_puzzles_have_their_depths() {
    for (rows, secret, depth) in [
        ("2106:0A2B 4097:2A1B 1246:1A0B", "0297", 1),
        ("0543:2A0B 6523:1A1B 6197:0A1B 2309:1A0B", "2541", 2),
        (
            "6123:0A1B 8145:0A2B 4716:1A1B 2564:0A2B 8469:1A2B",
            "0486",
            3,
        ),
    ] {
        assert_eq!(
            Puzzle::of(Rules::CLASSIC, code(secret), clues(rows)).depth,
            depth
        );
    }
}

#[test]
fn a_classic_puzzle_has_one_answer_and_the_depth_of_its_level() {
    let rules = Rules::CLASSIC;
    let mut rng = StdRng::seed_from_u64(1);
    for level in Level::ALL.repeat(30) {
        let puzzle = PuzzleSearch::of(PuzzleId::random(rules, level, &mut rng))
            .finish()
            .1;
        assert_eq!(secrets(rules, &puzzle.clues), [puzzle.secret]);
        assert_eq!(puzzle.depth, level.depth());
        assert_eq!(
            Puzzle::of(rules, puzzle.secret, puzzle.clues.clone()),
            puzzle
        );
        if level == Level::Easy {
            continue;
        }
        assert!(!rows(&puzzle).contains("0A0B"));
        for row in 0..puzzle.clues.len() {
            let mut fewer = puzzle.clues.clone();
            fewer.remove(row);
            assert!(secrets(rules, &fewer).len() > 1);
        }
    }
}

#[test]
fn a_new_puzzle_is_as_plain_as_its_level_promises_and_its_id_opens_it_again() {
    let mut rng = StdRng::seed_from_u64(4);
    for level in Level::ALL.repeat(20) {
        let first = PuzzleId::random(Rules::CLASSIC, level, &mut rng);
        let (id, puzzle) = PuzzleSearch::starting_at(first).finish();
        assert_eq!(PuzzleSearch::of(id).finish().1, puzzle);
        assert_eq!(puzzle.level(), level);

        let trials: Vec<_> = puzzle
            .steps
            .iter()
            .filter_map(|step| step.trial())
            .collect();
        match level {
            Level::Easy => assert!(puzzle.steps.iter().all(|step| step.rows.len() <= 1)),
            Level::Medium => assert!(trials.is_empty()),
            Level::Hard => assert!(trials.len() <= 2),
        }
        assert!(trials.iter().all(|trial| trial.len() <= 5));
    }
}

#[test]
fn all_rules_have_puzzles_that_do_not_print_their_answer() {
    let mut rng = StdRng::seed_from_u64(2);
    let some = all_rules()
        .into_iter()
        .filter(|rules| rules.code_count() < 5000)
        .step_by(7);
    for (rules, level) in some.zip(Level::ALL.into_iter().cycle()) {
        let id = PuzzleId::random(rules, level, &mut rng);
        assert_eq!(id.to_string().to_lowercase().parse(), Ok(id));
        assert_eq!(id.date(), None);
        let puzzle = PuzzleSearch::of(id).finish().1;
        assert_eq!(secrets(rules, &puzzle.clues), [puzzle.secret]);
        assert!(puzzle.clues.iter().all(|clue| clue.guess != puzzle.secret));
    }
}

#[test]
fn rules_with_no_hard_puzzle_give_the_nearest() {
    let id = PuzzleId::random(
        rules(3, 1..=3, false),
        Level::Hard,
        &mut StdRng::seed_from_u64(3),
    );
    assert!(PuzzleSearch::of(id).finish().1.level() < Level::Hard);
}

#[test]
fn the_week_rises_from_easy_to_hard() {
    let ids = [21, 22, 23, 24, 25, 26, 27].map(|day| PuzzleId::daily(date(2026, 12, day)));
    assert_eq!(ids.map(|id| id.level().depth()), [1, 1, 2, 2, 2, 3, 3]);
    assert_eq!(ids[0].date(), Some(date(2026, 12, 21)));
}

/// A failure here means that ids which people have shared would open other puzzles.
#[test]
fn dates_and_ids_name_the_same_puzzles_in_every_release() {
    for (day, id) in [(21, "REBC-SXTF"), (25, "DFYA-PXZZ"), (27, "AJRY-TXZP")] {
        assert_eq!(PuzzleId::daily(date(2026, 12, day)).to_string(), id);
    }
    for (id, clues, secret) in [
        (
            "REBC-SXTF",
            "2107:0A0B 0278:0A1B 6031:1A1B 4871:0A1B 1906:1A0B",
            "8536",
        ),
        (
            "DFYA-PXZZ",
            "5041:1A1B 1934:0A2B 1563:0A1B 5830:1A0B 4508:0A2B 0426:1A1B",
            "5492",
        ),
        (
            "AJRY-TXZP",
            "9037:1A0B 4960:0A2B 6015:2A0B 4289:1A1B",
            "6082",
        ),
        (
            "KNNA-ZJNS",
            "1375:0A2B 6932:1A0B 0612:1A1B 7582:2A0B",
            "7142",
        ),
        (
            "HBZH-NTCN-CDCMY",
            "35649:0A3B 80742:0A2B 60259:1A2B 63184:0A2B 51043:1A1B 01467:0A2B",
            "57236",
        ),
        (
            "CSRT-DMSF-JNADH",
            "2543:0A1B 6341:1A1B 4135:1A0B 6431:2A0B",
            "6636",
        ),
        (
            "YNZH-CKPZ-NDMXJ",
            "678:0A0B 478:0A0B 308:0A0B 109:1A0B 925:0A2B",
            "152",
        ),
    ] {
        let puzzle = PuzzleSearch::of(id.parse().unwrap()).finish().1;
        assert_eq!(rows(&puzzle), clues);
        assert_eq!(puzzle.secret, code(secret));
    }
}

#[test]
fn any_wrong_letter_of_an_id_is_caught() {
    let text = PuzzleId::daily(date(2026, 12, 25))
        .to_string()
        .replace('-', "");
    for index in 0..text.len() {
        for wrong in 'A'..='Z' {
            let copied = format!("{}{wrong}{}", &text[..index], &text[index + 1..]);
            assert_eq!(copied.parse::<PuzzleId>().is_ok(), copied == text);
        }
    }
    assert_eq!("ZMA-CNZ".parse::<PuzzleId>(), Err(GameIdError::Length(6)));
}

#[test]
fn a_search_in_pieces_finds_the_same_puzzle() {
    let id = PuzzleId::daily(date(2026, 12, 27));
    let mut search = PuzzleSearch::of(id);
    let found = (0..1000).find_map(|_| search.advance(Duration::ZERO));
    assert_eq!(found, Some(PuzzleSearch::of(id).finish()));
}
