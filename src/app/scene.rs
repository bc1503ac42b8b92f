//! What is on the screen: the player's round, the computer's, or a slide of the lesson.

use super::{App, Crack, Lesson, Phase, Play, Situation, Slide};
use crate::game::{Clue, Code, Limit, Rules};

/// The player's own round is never thrown away for the other two; Esc goes back to it.
pub enum Mode {
    Play,
    Crack(Crack),
    Lesson(Box<Lesson>),
}

/// The lesson's last slides are games, so this is not the same as the [`Mode`].
#[derive(Clone, Copy)]
pub enum Scene<'a> {
    Play(&'a Play),
    Crack(&'a Crack),
    Slide(&'a Lesson),
}

/// What the widgets need to know of any scene's round.
pub struct Board<'a> {
    pub rules: Rules,
    pub limit: Limit,
    pub clues: &'a [Clue],
    pub phase: Phase,
    /// Whether the history has a row for a guess that is yet to be scored.
    pub awaits_a_guess: bool,
    /// A whole guess that has no score yet.
    pub proposal: Option<Code>,
}

impl Board<'_> {
    pub fn situation(&self) -> Situation {
        Situation { rules: self.rules, clues: self.clues.to_vec() }
    }
}

impl App {
    pub fn scene(&self) -> Scene<'_> {
        match &self.mode {
            Mode::Play => Scene::Play(&self.play),
            Mode::Crack(crack) => Scene::Crack(crack),
            Mode::Lesson(lesson) => match lesson.slide {
                Slide::ClassPlays => Scene::Play(&self.play),
                Slide::ComputerCracks => Scene::Crack(&lesson.crack),
                _ => Scene::Slide(lesson),
            },
        }
    }

    pub fn board(&self) -> Board<'_> {
        let (rules, limit, clues, phase, proposal) = match self.scene() {
            Scene::Play(play) => {
                (play.round().rules(), play.round().limit(), play.round().clues(), play.phase, play.entry.code().ok())
            }
            Scene::Crack(crack) => (crack.rules, Limit::UNLIMITED, &crack.clues[..], crack.phase(), crack.guess()),
            Scene::Slide(lesson) => {
                let is_solved = lesson.clues_shown().last().is_some_and(|clue| clue.score.wins(Rules::CLASSIC));
                (
                    Rules::CLASSIC,
                    Limit::UNLIMITED,
                    lesson.clues_shown(),
                    if is_solved { Phase::Won } else { Phase::Scored },
                    None,
                )
            }
        };
        let awaits_a_guess = !phase.is_over() && !matches!(self.scene(), Scene::Slide(_));
        Board { rules, limit, clues, phase, awaits_a_guess, proposal }
    }

    /// The scene's secret, if the program knows it.
    pub fn secret(&self) -> Option<Code> {
        match self.scene() {
            Scene::Play(play) => Some(play.round().secret()),
            Scene::Crack(crack) => crack.clues.last().filter(|_| crack.phase() == Phase::Won).map(|clue| clue.guess),
            Scene::Slide(_) => None,
        }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Mode::Lesson(lesson) = &self.mode { Some(lesson) } else { None }
    }

    pub fn crack(&self) -> Option<&Crack> {
        if let Scene::Crack(crack) = self.scene() { Some(crack) } else { None }
    }

    pub(super) fn crack_mut(&mut self) -> Option<&mut Crack> {
        match &mut self.mode {
            Mode::Crack(crack) => Some(crack),
            Mode::Lesson(lesson) if lesson.slide == Slide::ComputerCracks => Some(&mut lesson.crack),
            _ => None,
        }
    }
}
