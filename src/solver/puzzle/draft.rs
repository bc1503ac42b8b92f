//! Drawing a puzzle's rows from its id. Drafts are drawn until one has the depth that is asked for.

use std::{
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use super::{depth::Rivals, id::PuzzleId};
use crate::{
    game::{Clue, Code, Notes, Rules, mix},
    solver::Level,
};

/// The drafts of a puzzle look at about so many codes in all, and there are so many of them.
const CODES_IN_ALL: usize = 20_000_000;
const DRAFTS: RangeInclusive<usize> = 30..=1000;

/// After so many guesses that would not do, a draft stops being choosy.
const PATIENCE: usize = 200;

/// An easy draft with more rows than this is given up.
const MOST_ROWS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub secret: Code,
    pub clues: Vec<Clue>,
    pub depth: usize,
}

struct Drafter {
    rules: Rules,
    codes: Vec<Code>,
    /// The state of the dice.
    state: u64,
}

/// The search for the puzzle of an id: the first draft of the depth that it asks for, or else the
/// first of the nearest. Under big rules that takes seconds, so it can be done a piece at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    id: PuzzleId,
    /// The state of the dice.
    state: u64,
    drafts: usize,
    best: Option<Draft>,
}

impl Drawing {
    pub fn new(id: PuzzleId) -> Self {
        Self {
            id,
            state: mix(id.number()),
            drafts: 0,
            best: None,
        }
    }

    pub fn id(&self) -> PuzzleId {
        self.id
    }

    /// Returns how many drafts have been drawn.
    pub fn drafts(&self) -> usize {
        self.drafts
    }

    /// Returns the number of drafts after which the nearest is taken.
    pub fn most_drafts(&self) -> usize {
        (CODES_IN_ALL / self.id.rules().code_count()).clamp(*DRAFTS.start(), *DRAFTS.end())
    }

    /// Draws drafts for about `time`. Returns the one that is the puzzle, once that is settled.
    pub(super) fn draw(&mut self, time: Duration) -> Option<Draft> {
        let start = Instant::now();
        let rules = self.id.rules();
        let level = self.id.level();
        let distance = |draft: &Draft| draft.depth.abs_diff(level.depth());
        let mut drafter = Drafter {
            rules,
            codes: rules.codes(),
            state: self.state,
        };
        loop {
            let draft = drafter.draft(level);
            self.state = drafter.state;
            self.drafts += 1;
            if distance(&draft) == 0 {
                return Some(draft);
            }
            if self
                .best
                .as_ref()
                .is_none_or(|best| distance(&draft) < distance(best))
            {
                self.best = Some(draft);
            }
            if self.drafts >= self.most_drafts() {
                return self.best.clone();
            }
            if start.elapsed() >= time {
                return None;
            }
        }
    }
}

impl Drafter {
    fn draft(&mut self, level: Level) -> Draft {
        let secret = self.any_code();
        if level == Level::Easy
            && let Some(clues) = self.row_by_row(secret)
        {
            let mut rivals = Rivals::of(&self.codes, secret, &clues);
            let clues = rivals.thin(&clues, |fewer| fewer.are_ruled_out() && fewer.yield_at(1));
            return Draft {
                secret,
                clues,
                depth: 1,
            };
        }
        let clues = self.singling_out(secret);
        let mut rivals = Rivals::of(&self.codes, secret, &clues);
        Draft {
            secret,
            clues: rivals.thin(&clues, Rivals::are_ruled_out),
            depth: rivals.depth(),
        }
    }

    /// Draws rows that each prove a new mark by themselves, until the marks show the secret.
    fn row_by_row(&mut self, secret: Code) -> Option<Vec<Clue>> {
        let mut allowed = self.codes.clone();
        let mut marks = proven(&allowed, |_| true);
        let mut clues: Vec<Clue> = Vec::new();
        for _ in 0..PATIENCE {
            let clue = Clue::of(secret, self.guess());
            let news = proven(&allowed, |code| clue.fits(code)).without(marks);
            // A row that only keeps a few digits from places would make a long, dull solution.
            if clue.guess == secret || news.telling().is_empty() {
                continue;
            }
            clues.push(clue);
            loop {
                let before = marks;
                for clue in clues.iter().rev() {
                    marks = proven(&allowed, |code| clue.fits(code)).and(marks);
                    allowed.retain(|&code| marks.allows(code));
                }
                if marks == before {
                    break;
                }
            }
            if allowed.len() == 1 {
                return Some(clues);
            }
            if clues.len() == MOST_ROWS {
                break;
            }
        }
        None
    }

    /// Draws rows that each rule out a rival, until none is left. None of them scores 0A0B.
    fn singling_out(&mut self, secret: Code) -> Vec<Clue> {
        let mut rivals = self.codes.clone();
        rivals.retain(|&code| code != secret);
        let mut clues = Vec::new();
        let mut failures = 0;
        while let Some(&rival) = rivals.first() {
            // To guess a rival rules it out, whatever the rules.
            let is_choosy = failures < PATIENCE;
            let guess = if is_choosy { self.guess() } else { rival };
            let clue = Clue::of(secret, guess);
            let before = rivals.len();
            let scores = clue.score.bulls() + clue.score.cows() > 0;
            if guess != secret && (scores || !is_choosy) {
                rivals.retain(|&code| clue.fits(code));
            }
            if rivals.len() < before {
                clues.push(clue);
            } else {
                failures += 1;
            }
        }
        clues
    }

    /// Draws a guess. Where the digits allow, it repeats none, since such a row is easier to read.
    fn guess(&mut self) -> Code {
        let length = self.rules.length();
        loop {
            let code = self.any_code();
            if code.digit_set().count_ones() as usize == length
                || self.rules.digits().len() <= length
            {
                return code;
            }
        }
    }

    fn any_code(&mut self) -> Code {
        self.state = self.state.wrapping_add(1);
        self.codes[(mix(self.state) % self.codes.len() as u64) as usize]
    }
}

/// Returns what is true of all the `codes` that fit.
fn proven(codes: &[Code], fits: impl Fn(Code) -> bool) -> Notes {
    let fitting = codes.iter().copied().filter(|&code| fits(code));
    fitting
        .map(Notes::of)
        .reduce(Notes::common)
        .unwrap_or_default()
}
