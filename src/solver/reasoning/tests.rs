use proptest::prelude::*;

use super::*;
use crate::{
    game::{
        Code,
        testing::{code, rules_and_codes, seeded},
    },
    solver::tests::clues,
    text::{Language, Notation},
};

fn reasoner(rules: Rules, clues: &[Clue]) -> Reasoner {
    Reasoner::new(&Position::new(rules, clues).unwrap(), clues)
}

fn words(rows: &str) -> Vec<String> {
    let steps = reasoner(Rules::CLASSIC, &clues(rows)).steps();
    steps
        .iter()
        .map(|step| Language::En.step(Notation::Ab, step))
        .collect()
}

/// Checks by trying every code that each link says only what its own rows and given facts prove,
/// and that those facts have been `told`. Returns what has been told after the links.
fn check_links(
    codes: &[Code],
    rules: Rules,
    clues: &[Clue],
    links: &[Link],
    mut told: Notes,
) -> Notes {
    for link in links {
        assert!(told.contains(link.given), "{clues:?} {link:?}");
        for code in fitting(codes, clues, link) {
            assert!(link.facts.allows(code), "{clues:?} {link:?}");
        }
        if let Argument::Suppose(refutation) = &link.argument {
            check_refutation(codes, rules, clues, refutation, link.given);
        }
        told = told.and(link.facts).completed(rules);
    }
    told
}

fn check_refutation(
    codes: &[Code],
    rules: Rules,
    clues: &[Clue],
    refutation: &Refutation,
    told: Notes,
) {
    let supposed = told.with([refutation.supposed]).completed(rules);
    let told = check_links(codes, rules, clues, &refutation.links, supposed);
    match &refutation.ending {
        Ending::Clash(clash) => {
            assert!(told.contains(clash.given), "{clues:?} {clash:?}");
            assert_eq!(fitting(codes, clues, clash), [], "{clues:?} {clash:?}");
        }
        Ending::Cases(cases) => {
            assert_eq!(cases[0].supposed, cases[1].supposed.denied());
            for case in cases.iter() {
                check_refutation(codes, rules, clues, case, told);
            }
        }
    }
}

/// Returns the codes that fit the rows and the given facts of `link`.
fn fitting(codes: &[Code], clues: &[Clue], link: &Link) -> Vec<Code> {
    let mut fitting = codes.to_vec();
    fitting.retain(|&code| link.given.allows(code));
    fitting.retain(|&code| link.rows.iter().all(|row| clues[row - 1].fits(code)));
    fitting
}

/// Checks every sentence, and then that nothing is left to say.
fn assert_sound_and_complete(rules: Rules, clues: &[Clue]) {
    let reasoner = reasoner(rules, clues);
    let codes = rules.codes();
    let mut told = reasoner.start(Notes::default());
    for step in reasoner.steps() {
        told = check_links(&codes, rules, clues, &step.links, told);
    }
    assert!(
        told.contains(reasoner.answer().unwrap_or(reasoner.certain)),
        "{clues:?}"
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn steps_are_sound_and_complete_under_all_rules((rules, codes) in rules_and_codes::<8>(), rows in 0..8usize) {
        prop_assume!(rules.code_count() < 10_000);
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
            "Rows 1 and 2 together hold four of the secret's digits, which leaves no room for others, so 8 and 9 are out.",
        ),
        (
            "1456:1A0B 1756:1A1B",
            "Row 2 swaps row 1's 4 for 7 and gets one more right, so 7 is in and 4 is out.",
        ),
        (
            "1456:1A1B 1756:2A1B",
            "Row 2 changes only the second digit of row 1 and gains one A, so 7 is second.",
        ),
        (
            "0123:1A1B 4567:1A0B 8904:0A2B 8915:0A1B",
            "Rows 1 and 2 together hold three of the secret's digits, so exactly one of 8 and 9 is in.",
        ),
    ] {
        let said = words(rows);
        assert!(said.iter().any(|said| said.contains(sentence)), "{said:#?}");
    }
}

#[test]
fn a_solution_of_each_depth_reads_as_it_should() {
    let solutions = [
        "2106:0A2B 4097:2A1B 1246:1A0B",
        "0543:2A0B 6523:1A1B 6197:0A1B 2309:1A0B",
        "6123:0A1B 8145:0A2B 4716:1A1B 2564:0A2B 8469:1A2B",
    ]
    .map(|rows| format!("{rows}\n{}", words(rows).join("\n")));
    insta::assert_snapshot!(solutions.join("\n\n"));
}

#[test]
fn a_hint_skips_what_the_notes_show_and_does_not_trust_a_hunch() {
    let reasoner = reasoner(Rules::CLASSIC, &clues("0123:0A0B 4567:0A2B"));
    let hint = |out: &[u8]| {
        let notes = out.iter().map(|&digit| Fact::has(digit).denied()).collect();
        match reasoner.hint(notes) {
            NextStep::Ordinary(step) => Language::En.facts(step.facts()),
            other => panic!("{other:?}"),
        }
    };
    assert_eq!(hint(&[0, 1, 2]), "3 is out");
    assert_eq!(hint(&[0, 1, 2, 3, 4, 5, 8]), "8 and 9 are in");
}
