use proptest::prelude::*;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    game::{
        Clue, Code, Fact, Notes, Rules,
        testing::{code, rules, rules_and_codes, seeded},
    },
    solver::{Level, Position, PuzzleId, PuzzleSearch, tests::clues},
    text::{Language, Notation},
};

fn reasoner(rules: Rules, clues: &[Clue]) -> Reasoner {
    Reasoner::new(&Position::new(rules, clues).unwrap(), clues)
}

fn sentences(steps: &[Step]) -> Vec<String> {
    let moments = steps.iter().flat_map(Step::moments);
    moments
        .map(|moment| Language::En.moment(Notation::Ab, moment))
        .collect()
}

fn classic_sentences(rows: &str) -> Vec<String> {
    sentences(&reasoner(Rules::CLASSIC, &clues(rows)).steps())
}

fn out(digits: &[u8]) -> Notes {
    digits.iter().copied().collect::<Digits>().are_out()
}

/// Holds steps against every code.
struct Checker<'a> {
    rules: Rules,
    codes: Vec<Code>,
    clues: &'a [Clue],
}

impl<'a> Checker<'a> {
    fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        Self {
            rules,
            codes: rules.codes(),
            clues,
        }
    }

    /// Returns what the rules alone say.
    fn start(&self) -> Notes {
        if self.rules.allows_leading_zero() {
            return Notes::default();
        }
        Fact::at(0, 0).denied().into()
    }

    /// Checks that each step says only what its own rows and given marks prove, and that those
    /// marks have been `told`. Returns what has been told after the steps.
    fn check(&self, steps: &[Step], mut told: Notes) -> Notes {
        for step in steps {
            told = told.completed(self.rules);
            assert!(told.contains(step.given), "{:?} {step:?}", self.clues);
            assert!(step.level() == Level::Hard || step.rows.len() <= 3);
            for code in self.fitting(&step.rows, step.given) {
                assert!(step.facts.allows(code), "{:?} {step:?}", self.clues);
                if let Technique::Group(group) = &step.technique {
                    let held: Digits = code.digits().iter().copied().collect();
                    assert_eq!((held & group.digits).len(), group.count, "{group:?}");
                }
            }
            if let Some(trial) = step.trial() {
                let told = self.check(&trial.steps, told.with([trial.supposed]));
                let clash = &trial.clash;
                assert!(told.contains(clash.given), "{:?} {step:?}", self.clues);
                assert_eq!(self.fitting(clash.row.as_slice(), clash.given), []);
            }
            told = told.and(step.facts);
        }
        told.completed(self.rules)
    }

    fn fitting(&self, rows: &[usize], given: Notes) -> Vec<Code> {
        let mut fitting = self.codes.clone();
        fitting.retain(|&code| given.allows(code));
        fitting.retain(|&code| rows.iter().all(|row| self.clues[row - 1].fits(code)));
        fitting
    }
}

/// Checks every step, and that they reach the secret if only one fits.
fn assert_sound(rules: Rules, clues: &[Clue]) {
    let checker = Checker::new(rules, clues);
    let told = checker.check(&reasoner(rules, clues).steps(), checker.start());
    if let [secret] = Position::new(rules, clues).unwrap().candidates() {
        for (place, &digit) in secret.digits().iter().enumerate() {
            assert!(told.shows(Fact::at(digit, place)), "{clues:?}");
        }
    }
}

/// Takes hints until none is left, and checks each.
fn assert_hints_are_sound_and_end(rules: Rules, clues: &[Clue]) {
    let checker = Checker::new(rules, clues);
    let reasoner = reasoner(rules, clues);
    let mut told = checker.start().completed(rules);
    loop {
        let lead = reasoner.hint(told, Effort::Short);
        if lead.steps.is_empty() {
            return;
        }
        let before = told;
        told = checker.check(&lead.steps, told);
        assert_ne!(told, before, "{clues:?}");
    }
}

fn clues_of(secret: Code, guesses: &[Code]) -> Vec<Clue> {
    guesses
        .iter()
        .map(|&guess| Clue::of(secret, guess))
        .collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn steps_and_hints_are_sound_under_all_rules(
        (rules, codes) in rules_and_codes::<8>(),
        rows in 0..8_usize,
    ) {
        prop_assume!(rules.code_count() < 10_000);
        let clues = clues_of(codes[0], &codes[1..=rows]);
        assert_sound(rules, &clues);
        assert_hints_are_sound_and_end(rules, &clues);
    }

    #[test]
    fn classic_steps_and_hints_are_sound(picks in prop::collection::vec(0..5040_usize, 2..8)) {
        let codes = Rules::CLASSIC.codes();
        let picked: Vec<Code> = picks.iter().map(|&pick| codes[pick]).collect();
        let clues = clues_of(picked[0], &picked[1..]);
        assert_sound(Rules::CLASSIC, &clues);
        assert_hints_are_sound_and_end(Rules::CLASSIC, &clues);
    }
}

#[test]
fn a_round_of_thousands_is_reasoned_from_the_rows_that_told_something() {
    let guesses = &Rules::CLASSIC.codes()[..3000];
    assert_sound(Rules::CLASSIC, &clues_of(code("9876"), guesses));
}

#[test]
fn the_solutions_of_puzzles_are_sound_and_told_in_short_sentences() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut lengths = Vec::new();
    for level in Level::ALL.repeat(40) {
        let id = PuzzleId::random(Rules::CLASSIC, level, &mut rng);
        let (_, puzzle) = PuzzleSearch::of(id).finish();
        assert_sound(puzzle.rules, &puzzle.clues);
        for sentence in sentences(&puzzle.steps) {
            let words = sentence.split(' ').count();
            assert!(words <= 30, "{sentence}");
            lengths.push(words);
        }
    }
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] <= 18);
}

#[test]
fn the_lock_starts_from_its_empty_row() {
    let rules = rules(3, 0..=9, false);
    let rows = ["682:1A0B", "614:0A1B", "206:0A2B", "738:0A0B", "780:0A1B"];
    let clues = rows.map(|row| Clue::of(code("042"), code(&row[..3])));
    assert_eq!(clues.map(|clue| clue.to_string()), rows);
    let said = sentences(&reasoner(rules, &clues).steps());
    assert_eq!(said[0], "Row 4 scores nothing, so 3, 7 and 8 are out.");
}

#[test]
fn the_patterns_of_a_good_player_are_found_and_worded() {
    for (rows, sentence) in [
        (
            "0123:0A0B",
            "Row 1 scores nothing, so 0, 1, 2 and 3 are out.",
        ),
        (
            "0123:1A1B 4567:1A1B",
            "Rows 1 and 2 find four digits. That makes all four, so 8 and 9 are out.",
        ),
        (
            "1456:1A0B 1756:1A1B",
            "Row 2 swaps row 1's 4 for 7, and finds one more.",
        ),
        (
            "8396:0A3B 2087:2A0B",
            "Rows 1 and 2 find five digits, but the secret has four.",
        ),
    ] {
        let said = classic_sentences(rows);
        assert!(said.iter().any(|said| said.contains(sentence)), "{said:#?}");
    }
}

#[test]
fn a_solution_of_each_depth_reads_as_it_should() {
    let solutions = [
        "2106:0A2B 4097:2A1B 1246:1A0B",
        "0945:1A0B 5392:0A2B 8396:0A3B 2087:2A0B",
        "6123:0A1B 8145:0A2B 4716:1A1B 2564:0A2B 8469:1A2B",
    ]
    .map(|rows| format!("{rows}\n{}", classic_sentences(rows).join("\n")));
    insta::assert_snapshot!(solutions.join("\n\n"));
}

#[test]
fn a_hint_skips_what_the_notes_show_and_does_not_trust_a_hunch() {
    let reasoner = reasoner(Rules::CLASSIC, &clues("0123:0A0B 4567:0A2B"));
    let hint = |digits: &[u8]| {
        let lead = reasoner.hint(out(digits), Effort::Short);
        Language::En.facts(lead.steps[0].facts)
    };
    assert_eq!(hint(&[0, 1, 2]), "3 is out");
    assert_eq!(hint(&[0, 1, 2, 3, 4, 5]), "8 and 9 are in");
}

#[test]
fn a_wrong_mark_is_disproved_before_anything_else_is_said() {
    let reasoner = reasoner(Rules::CLASSIC, &clues("4567:1A2B 0123:0A0B"));
    let wrong = Notes::from(Fact::has(2));
    let lead = reasoner.hint(wrong.and(out(&[9])), Effort::Short);
    assert_eq!(lead.wrong_marks, wrong);
    assert_eq!(
        sentences(&lead.steps),
        ["Row 2 scores nothing, so 0, 1, 2 and 3 are out."]
    );
}
