//! What `h` and `a` give. `h` always goes on: a nudge, the reason, and then the marks and the next
//! nudge. `a` gives the best guess.

use super::board::Board;
use crate::{
    app::{
        input::{Keymap, Shortcut, Words, keys},
        session::{Answer, Question},
    },
    game::{Notes, Rules},
    solver::{BestGuess, Effort, Lead, Moment, MomentKind, Walk},
    text::{Language, Notation},
};

/// The hint that is on show or on its way.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    /// The solver is looking for the next steps from these notes.
    AwaitingSteps(Notes),
    Steps {
        walk: Walk,
        /// The player's marks that the steps prove wrong.
        wrong_marks: Notes,
        /// The index of the step that gives the secret away.
        gives_away_at: Option<usize>,
    },
    /// No short reason is left, and so many secrets fit.
    NoReason(usize),
    /// The notes have a digit for every place.
    Solved,
    AwaitingBestGuess,
    /// The best guess, which is placed in the entry.
    BestGuess(BestGuess),
}

impl Hint {
    pub fn of_answer(answer: &Answer) -> Self {
        match answer {
            Answer::Steps(lead) => Self::of_lead(lead.clone()),
            Answer::BestGuess(best) => Self::BestGuess(best.clone()),
            _ => Self::None,
        }
    }

    fn of_lead(lead: Lead) -> Self {
        match Walk::with_nudges(lead.steps) {
            Some(walk) => Self::Steps {
                walk,
                wrong_marks: lead.wrong_marks,
                gives_away_at: lead.gives_away_at,
            },
            None if lead.is_solved => Self::Solved,
            None => Self::NoReason(lead.secrets),
        }
    }

    /// Returns what the solver is to be asked.
    pub fn question(&self, board: Board, effort: Effort) -> Option<Question> {
        match *self {
            Self::AwaitingSteps(notes) => Some(Question::Steps(board.situation(), notes, effort)),
            Self::AwaitingBestGuess => {
                Some(Question::BestGuess(board.situation(), board.tries_left()))
            }
            _ => None,
        }
    }

    pub fn moment(&self) -> Option<Moment<'_>> {
        match self {
            Self::Steps { walk, .. } => Some(walk.moment()),
            _ => None,
        }
    }

    /// Whether it is reasoning that is on show or on its way, which has a box of its own.
    pub fn is_reasoning(&self) -> bool {
        matches!(
            self,
            Self::AwaitingSteps(_) | Self::Steps { .. } | Self::NoReason(_)
        )
    }

    pub fn is_nudge(&self) -> bool {
        self.moment()
            .is_some_and(|moment| moment.kind == MomentKind::Nudge)
    }

    /// Whether going on would give the secret away.
    pub fn is_at_telling_step(&self) -> bool {
        let Self::Steps {
            walk,
            gives_away_at,
            ..
        } = self
        else {
            return false;
        };
        walk.moment().kind == MomentKind::Nudge && *gives_away_at == Some(walk.step_index())
    }

    /// Binds the keys that `go_on` with the reasoning on show, or `put_away` that.
    pub fn bind_keys<C: Clone>(&self, keymap: &mut Keymap<C>, go_on: C, put_away: C) {
        if !self.is_reasoning() {
            return;
        }
        keymap.bind(self.shortcut(), go_on.clone());
        keymap.bind(keys::PUT_HINT_AWAY, put_away.clone());
        keymap.bind(keys::CLICKER_UP, put_away.clone());
        match self {
            Self::NoReason(_) => keymap.bind(keys::CLICKER_DOWN, put_away),
            _ => keymap.bind(keys::CLICKER_DOWN, go_on),
        }
    }

    /// Returns the key `h`, named for what it does now.
    fn shortcut(&self) -> Shortcut {
        let word: Words = match self.moment() {
            None => return keys::HINT,
            Some(moment) if moment.kind == MomentKind::Nudge => Language::key_why,
            Some(moment) if moment.concludes() && !moment.step.facts.is_empty() => {
                Language::key_note
            }
            Some(_) => Language::key_next,
        };
        keys::HINT.named(word)
    }

    /// Goes on by one moment. Returns `notes` with the marks of a step that this leaves behind.
    pub fn go_on(&mut self, mut notes: Notes, rules: Rules) -> Notes {
        match self {
            Self::AwaitingSteps(_) | Self::AwaitingBestGuess => {}
            Self::Steps { walk, .. } => {
                let moment = walk.moment();
                if moment.concludes() {
                    let wrong_marks = moment.step.facts.completed(rules).denied();
                    notes = notes.without(wrong_marks).and(moment.step.facts);
                }
                if walk.is_at_end() {
                    *self = Self::AwaitingSteps(notes);
                } else {
                    walk.go_forward();
                }
            }
            _ => *self = Self::AwaitingSteps(notes),
        }
        notes
    }

    pub fn describe(&self, lang: Language, notation: Notation) -> Option<String> {
        let text = match self {
            Self::None => return None,
            Self::AwaitingSteps(_) | Self::AwaitingBestGuess => lang.thinking().into(),
            Self::Steps {
                walk, wrong_marks, ..
            } if walk.is_at_start() && !wrong_marks.is_empty() => {
                let mut sentences = vec![lang.wrong_marks(lang.facts(*wrong_marks))];
                if walk.step_count() > 1 {
                    sentences.push(lang.takes_steps().into());
                }
                sentences.push(lang.moment(notation, walk.moment()));
                lang.sentences(sentences)
            }
            Self::Steps { walk, .. } => lang.moment(notation, walk.moment()),
            Self::NoReason(secrets) => lang.no_short_reason(*secrets),
            Self::Solved => lang.notes_show_secret().into(),
            Self::BestGuess(best) => lang.hint(best),
        };
        Some(text)
    }
}
