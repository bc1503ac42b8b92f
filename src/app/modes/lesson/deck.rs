//! The order of the slides, and moving through them.

use super::LessonMode;
use crate::{
    app::{
        input::{Direction, Scroll},
        pages::{Menu, MenuItem},
        start::{Part, Slide, Start},
    },
    game::Rules,
    text::Language,
};

impl LessonMode {
    /// Returns all the slides, in order.
    pub fn slides(&self) -> Vec<Slide> {
        let mut slides = vec![Slide::Title];
        for scored_digits in 0..=Rules::CLASSIC.length() {
            slides.push(Slide::Rules(scored_digits));
        }
        for number in 0..self.quiz.len() {
            slides.push(Slide::Quiz {
                number,
                answered: false,
            });
            slides.push(Slide::Quiz {
                number,
                answered: true,
            });
        }
        slides.push(Slide::Puzzle);
        for (step, reasoning) in self.puzzle.steps.iter().enumerate() {
            // The class is asked about each step that reads a row.
            if !reasoning.rows.is_empty() {
                slides.push(Slide::Deducing {
                    step,
                    answered: false,
                });
            }
            slides.push(Slide::Deducing {
                step,
                answered: true,
            });
        }
        slides.extend([
            Slide::Deduced,
            Slide::Counting { answered: false },
            Slide::Counting { answered: true },
            Slide::Cutting { answered: false },
            Slide::Cutting { answered: true },
            Slide::Solving { answered: false },
            Slide::Solving { answered: true },
            Slide::Solved,
            Slide::Strategies {
                limit: Self::LIMITS[0],
                answered: false,
            },
        ]);
        for limit in Self::LIMITS {
            slides.push(Slide::Strategies {
                limit,
                answered: true,
            });
        }
        slides.extend([Slide::ClassPlays, Slide::ComputerCracks, Slide::End]);
        slides
    }

    pub(super) fn parts_menu(&self) -> Menu {
        let items = Part::NUMBERED
            .iter()
            .map(|&part| MenuItem::Play(Start::Lesson(part)))
            .collect();
        let mut menu = Menu::new(Language::kind_lesson, items);
        menu.selected = self.slide.part().number().saturating_sub(1);
        menu
    }

    pub(super) fn step(&mut self, direction: Direction) {
        let slides = self.slides();
        let here = slides
            .iter()
            .position(|&slide| slide == self.slide)
            .unwrap_or(0);
        let there = match direction {
            Direction::Backward => here.saturating_sub(1),
            Direction::Forward => (here + 1).min(slides.len() - 1),
        };
        self.go_to(slides[there]);
    }

    pub(super) fn go_to_part(&mut self, part: Part) {
        if let Some(slide) = self.slides().into_iter().find(|slide| slide.part() == part) {
            self.go_to(slide);
        }
    }

    pub(super) fn go_to(&mut self, slide: Slide) {
        self.slide = slide;
        self.scroll = Scroll::TOP;
        self.class_round.panels.open = None;
        self.cracker.panels.open = None;
    }
}
