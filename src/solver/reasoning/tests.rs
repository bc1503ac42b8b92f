use proptest::prelude::*;

use super::*;
use crate::{
    game::testing::{code, rules_and_codes, seeded},
    solver::tests::clues,
    text::{Language, Notation},
};

fn holds(fact: Fact, code: Code) -> bool {
    fact.is
        == fact
            .place
            .map_or(code.digits().contains(&fact.digit), |place| {
                code.digits()[place] == fact.digit
            })
}

/// Checks each step by trying every code, and then that nothing is left to say.
fn assert_sound_and_complete(rules: Rules, clues: &[Clue]) {
    let (mut allowed, mut notes) = (rules.codes(), Notes::default());
    for step in Reasoner::new(rules, clues) {
        let proves = |rows: &[usize]| {
            let mut fitting = allowed
                .iter()
                .filter(|&&code| rows.iter().all(|row| clues[row - 1].fits(code)));
            fitting.all(|&code| step.facts.iter().all(|&fact| holds(fact, code)))
        };
        assert!(proves(&step.rows), "{clues:?} {step:?}");
        assert!(
            step.given
                .iter()
                .all(|&fact| allowed.iter().all(|&code| holds(fact, code))),
            "{step:?}"
        );
        for &spare in step.rows.iter().filter(|_| step.level() == Level::Hard) {
            assert!(
                !proves(
                    &step
                        .rows
                        .iter()
                        .copied()
                        .filter(|&row| row != spare)
                        .collect::<Vec<_>>()
                ),
                "{step:?}"
            );
        }
        allowed.retain(|&code| step.facts.iter().all(|&fact| holds(fact, code)));
        notes = notes.with(step.facts);
    }
    let secrets = Position::new(rules, clues)
        .unwrap()
        .candidates()
        .iter()
        .copied()
        .map(Notes::of)
        .reduce(Notes::common);
    let by_the_rules = |fact: Fact| fact == Fact::at(0, 0).denied() && !rules.allows_leading_zero();
    assert!(
        secrets
            .unwrap()
            .facts(rules)
            .all(|fact| notes.completed(rules).shows(fact) || by_the_rules(fact))
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn steps_are_sound_and_complete_under_all_rules((rules, codes) in rules_and_codes::<8>(), rows in 0..8usize) {
        prop_assume!(rules.code_count() < 40_000);
        assert_sound_and_complete(rules, &codes[1..=rows].iter().map(|&guess| Clue::of(codes[0], guess)).collect::<Vec<_>>());
    }

    #[test]
    fn classic_steps_are_sound_and_complete(picks in prop::collection::vec(0..5040usize, 2..8)) {
        let codes = Rules::CLASSIC.codes();
        let clues: Vec<Clue> = picks[1..].iter().map(|&pick| Clue::of(codes[picks[0]], codes[pick])).collect();
        assert_sound_and_complete(Rules::CLASSIC, &clues);
    }
}

#[test]
fn a_round_of_thousands_is_reasoned_from_the_rows_that_told_something() {
    let guesses = Rules::CLASSIC.codes().into_iter().take(3000);
    assert_sound_and_complete(
        Rules::CLASSIC,
        &guesses
            .map(|guess| Clue::of(code("9876"), guess))
            .collect::<Vec<_>>(),
    );
}

#[test]
fn the_patterns_of_a_good_player_are_found_and_worded() {
    for (rows, sentence) in [
        ("0123:0A0B", "Row 1 scored 0A0B, so 0, 1, 2 and 3 are out."),
        (
            "0123:1A1B 4567:1A1B",
            "Rows 1 and 2 hold all four digits between them, so 8 and 9 are out.",
        ),
        (
            "1456:1A0B 1756:1A1B",
            "Row 2 swaps 4 for 7 and holds one more of the secret's digits than row 1, so 7 is in, and 4 is out.",
        ),
        (
            "1456:1A1B 1756:2A1B",
            "Row 2 changes only place 2 of row 1 and gains one A, so 7 is in place 2.",
        ),
    ] {
        let said: Vec<String> = Reasoner::new(Rules::CLASSIC, &clues(rows))
            .map(|step| Language::En.step(Notation::Ab, &step))
            .collect();
        assert!(said.iter().any(|said| said == sentence), "{said:#?}");
    }
}

#[test]
fn a_hint_skips_what_the_notes_show_and_does_not_trust_a_hunch() {
    let clues = clues("0123:0A0B 4567:0A2B");
    let position = Position::new(Rules::CLASSIC, &clues).unwrap();
    let hint = |out: &[u8]| {
        let notes = Notes::default().with(out.iter().map(|&digit| Fact::has(digit).denied()));
        match Reasoner::hint(&position, &clues, notes) {
            NextStep::Ordinary(step) => step.facts,
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(hint(&[0, 1, 2]), [Fact::has(3).denied()]);
    assert_eq!(hint(&[0, 1, 2, 3, 4, 5, 8]), [Fact::has(8), Fact::has(9)]);
}
