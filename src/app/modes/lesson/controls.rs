//! What the keys and clicks mean on each slide.

use super::{LessonCommand, LessonMode};
use crate::{
    app::{
        input::{Direction, Key, Keymap, Placement, Shortcut, Spot, Text, keys},
        play::{AidedGuesser, Cracker},
        session::Session,
        start::Slide,
    },
    text::Language,
};

const SPACE: Shortcut = keys::NEXT.on(&[Key::Char(' ')]);

impl LessonMode {
    pub fn keymap(&self, session: &Session) -> Keymap<LessonCommand> {
        match self.slide {
            Slide::ClassPlays => self.class_round_keymap(session),
            Slide::ComputerCracks => self.cracker_keymap(session),
            _ => self.slide_keymap(),
        }
    }

    fn slide_keymap(&self) -> Keymap<LessonCommand> {
        let mut keymap = Keymap::new();
        if let Slide::Quiz { answered: true, .. } = self.slide {
            let another = keys::CHOOSE.on(&[Key::Down]).named(Language::key_another);
            keymap.bind(another, LessonCommand::AnotherQuestion);
        }
        if self.slide != Slide::End {
            keymap.bind(keys::NEXT, LessonCommand::Step(Direction::Forward));
        }
        if self.slide != Slide::Title {
            keymap.bind(keys::PREVIOUS, LessonCommand::Step(Direction::Backward));
        }
        keymap.bind(keys::PARTS, LessonCommand::OpenParts);
        keymap.bind(
            keys::NEXT.on(&[Key::Home]).unlisted(),
            LessonCommand::FirstSlide,
        );
        keymap.bind(
            keys::NEXT.on(&[Key::End]).unlisted(),
            LessonCommand::LastSlide,
        );
        let wheel = keys::SCROLL.on(&[Key::WheelUp, Key::WheelDown]).unlisted();
        keymap.bind_each(wheel, LessonCommand::Scroll);
        keymap
    }

    fn class_round_keymap(&self, session: &Session) -> Keymap<LessonCommand> {
        let round = &self.class_round;
        let mut keymap = Keymap::new();
        if round.guesser.is_under_way() {
            keymap.refuse(SPACE, Language::finish_round_first);
        } else if round.guesser.is_at_rest() {
            bind_paging(&mut keymap);
        }
        if round.review.is_some() {
            keymap.bind(keys::REVIEW, LessonCommand::Review);
        }
        keymap.include(round.keymap(session), LessonCommand::ClassRound);
        keymap.bind(
            keys::MENU.help(Language::help_class_round),
            LessonCommand::OpenClassMenu,
        );
        keymap.bind(
            keys::PARTS.at(Placement::Favoured),
            LessonCommand::OpenParts,
        );
        keymap
    }

    fn cracker_keymap(&self, session: &Session) -> Keymap<LessonCommand> {
        let mut keymap = Keymap::new();
        if self.cracker.is_under_way() {
            keymap.refuse(SPACE, Language::finish_round_first);
        } else if self.cracker.is_at_rest() {
            bind_paging(&mut keymap);
        }
        keymap.include(self.cracker.keymap(session), LessonCommand::Cracker);
        if self.cracker.is_found() {
            keymap.bind(
                keys::MENU.help(Language::help_class_round),
                LessonCommand::CrackAnother,
            );
        }
        keymap.bind(
            keys::PARTS.at(Placement::Favoured),
            LessonCommand::OpenParts,
        );
        keymap
    }

    pub fn click(&self, spot: Spot) -> Option<LessonCommand> {
        match self.slide {
            Slide::ClassPlays => Some(LessonCommand::ClassRound(AidedGuesser::click(spot)?)),
            Slide::ComputerCracks => Some(LessonCommand::Cracker(Cracker::click(spot)?)),
            _ => None,
        }
    }

    pub fn take_text(&self, text: Text) -> Option<LessonCommand> {
        match self.slide {
            Slide::ClassPlays => Some(LessonCommand::ClassRound(AidedGuesser::take_text(text))),
            Slide::ComputerCracks => Some(LessonCommand::Cracker(Cracker::take_text(text))),
            _ => None,
        }
    }
}

/// Binds the keys that leave a game's slide, before its round or after it.
fn bind_paging(keymap: &mut Keymap<LessonCommand>) {
    keymap.bind(
        keys::NEXT.on(&[Key::Char(' '), Key::Right, Key::PageDown]),
        LessonCommand::Step(Direction::Forward),
    );
    keymap.bind(
        keys::PREVIOUS.on(&[Key::Left, Key::PageUp]).help_only(),
        LessonCommand::Step(Direction::Backward),
    );
}
