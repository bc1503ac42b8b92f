//! The app: a message goes in, effects come out, and nothing here does I/O.
//!
//! [`App`] only routes. A key goes to the open page, or else to the mode, where it drives the
//! round's [`Phase`]. Read `phase.rs` first, then `layer.rs` and `modes/play.rs`.

mod board;
mod coach;
mod entry;
mod hints;
mod input;
pub mod keys;
mod layer;
mod message;
pub mod modes;
mod notice;
pub mod pages;
mod phase;
mod reply;
mod rounds;
mod scroll;
mod settings;
mod shelf;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, Panel, RoundView};
pub use coach::{Answer, Answers, Question, Situation};
pub use entry::Entry;
pub use hints::{Hints, Tip};
pub use layer::Context;
pub use message::{Click, Effect, Key, Message, Spot};
pub use notice::{Notice, Notices};
pub use phase::Phase;
pub use reply::Reply;
pub use scroll::{Extent, Scroll, Viewport};

use crate::{
    record::Record,
    solver::Review,
    store::{self, Request},
    text::Language,
};
use keys::{Binding, Command};
use layer::{Action, Layer, Response};
use modes::{DuelMode, Front, Mode, Play};
use pages::{Kind, Page};
use shelf::Shelf;

/// With so many columns, the font is too small for sentences to be read from the back of a room.
const MANY_COLUMNS: u16 = 140;

pub struct App {
    pub cx: Context,
    /// The player's own round.
    pub play: Play,
    pub front: Option<Front>,
    /// The last is on top.
    pages: Vec<Page>,
    shelf: Shelf,
    /// Whether the screen has been blanked, until the next key.
    pub is_blank: bool,
    has_told_of_fonts: bool,
    pub answers: Answers,
    asked: Option<Question>,
    /// The round that ended last, to be shared on leaving.
    finished: Option<Record>,
    /// Input that came while the store was fetching what it is meant for.
    held: Option<(Wait, Vec<Message>)>,
    effects: Vec<Effect>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Round,
    History,
}

impl App {
    /// With `kind`, that kind of game stands in front of `record`.
    pub fn new(mut cx: Context, record: Record, kind: Option<Kind>) -> Self {
        cx.notices.lasting = Notice::greeting(&record, &cx.config);
        let mut app = Self {
            cx,
            play: if record.is_daily() {
                Play::detour(record)
            } else {
                Play::new(record)
            },
            front: None,
            pages: Vec::new(),
            shelf: Shelf::default(),
            is_blank: false,
            has_told_of_fonts: false,
            answers: Answers::default(),
            asked: None,
            finished: None,
            held: None,
            effects: vec![Effect::Store(Request::LoadHistory)],
        };
        app.follow(Ok(kind.map(Action::Begin)));
        app
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        self.apply(message);
        let next = self
            .questions()
            .into_iter()
            .find(|question| self.answers.get(question).is_none());
        if next != self.asked {
            self.asked.clone_from(&next);
            self.effects.push(Effect::Ask(next));
        }
        std::mem::take(&mut self.effects)
    }

    /// The keys that work now: those of the page or the mode, and then those that work everywhere.
    pub fn keys(&self) -> Vec<Binding> {
        let mut bindings = self
            .page()
            .map_or(self.mode() as &dyn Layer, Page::layer)
            .keys(&self.cx);
        if self.pages.is_empty() {
            if self.front.is_none() && self.can_go_back() && self.play.is_at_rest() {
                bindings.retain(|binding| binding.keys != [Key::Esc]);
                bindings.push(keys::LEAVE.named(Language::key_go_back));
            }
            bindings.extend([
                keys::REVIEW.doing(Command::ReviewLast).hidden(),
                keys::MENU.hidden(),
                keys::STATS.hidden(),
                keys::HELP,
            ]);
            bindings.extend(
                self.mode()
                    .round()
                    .and_then(|round| round.id)
                    .map(|_| keys::SHOW_ID),
            );
        }
        if self.front.is_none() && matches!(self.page(), None | Some(Page::Settings(_))) {
            let is_outdated = self
                .play
                .record
                .is_outdated(self.cx.config.rules, self.cx.config.limit);
            bindings.extend((self.play.is_under_way() && is_outdated).then_some(keys::FRESH));
        }
        bindings.extend(self.cx.is_projected().then_some(keys::BLANK));
        bindings.extend((!self.cx.in_lesson).then_some(keys::PROJECTOR.hidden()));
        bindings.extend([keys::LANGUAGE.shown_if(!self.pages.is_empty()), keys::QUIT]);
        bindings.push(
            keys::COMMANDS.shown_if(self.pages.is_empty() && self.cx.lang.has_input_method()),
        );
        bindings
    }

    pub fn mode(&self) -> &dyn Mode {
        self.front.as_ref().map_or(&self.play, Front::mode)
    }

    pub fn page(&self) -> Option<&Page> {
        self.pages.last()
    }

    /// The round to share on leaving: the last to end, unless a move has been made in another since.
    pub fn parting_round(&self) -> Option<Record> {
        let mut record = self.finished.clone()?;
        if record.is_daily() && record.mistakes.is_none() && !record.round.clues().is_empty() {
            record.mistakes = Some(Review::complete(&record.round).mistakes());
        }
        Some(record)
    }

    pub fn receive(&mut self, response: store::Response) {
        let over = match response {
            store::Response::Error(error) => return self.cx.notices.add(Notice::Store(error)),
            store::Response::History(mut history) => {
                self.shelf.add_to(&mut history);
                self.cx.history = Some(*history);
                Wait::History
            }
            store::Response::OpenElsewhere => {
                self.cx.notices.add(Notice::Plain(Language::open_elsewhere));
                Wait::Round
            }
            store::Response::Opened(record) => {
                self.show(Play::detour(record));
                Wait::Round
            }
            store::Response::Duel(saved) => {
                if let Some(duel) = saved {
                    self.front = Some(Front::Duel(Box::new(DuelMode::resume(*duel, &mut self.cx))));
                }
                Wait::Round
            }
            store::Response::Resumed(record) => {
                self.show(Play::new(record));
                Wait::Round
            }
        };
        for input in self
            .held
            .take_if(|(wait, _)| *wait == over)
            .into_iter()
            .flat_map(|(_, held)| held)
        {
            self.apply(input);
        }
    }

    fn apply(&mut self, message: Message) {
        match message {
            Message::Key(_) | Message::Click(_) | Message::Paste(_)
                if let Some((_, held)) = &mut self.held =>
            {
                held.push(message)
            }
            Message::Key(_) | Message::Click(_) | Message::Paste(_) if self.is_blank => {
                self.is_blank = false
            }
            Message::Key(key) => self.press(key),
            Message::Click(Click { spot, key }) => {
                spot.into_iter().for_each(|spot| self.point(spot));
                key.into_iter().for_each(|key| self.press(key));
            }
            Message::Settings(response) => self.take_settings(response),
            Message::Paste(text) => {
                let (layer, cx) = self.top();
                cx.notices.refusal = layer.paste(&text, cx).err();
            }
            Message::Line(line) => {
                let (mode, cx) = self.mode_mut();
                cx.notices.refusal = mode.enter(&line, cx).err();
            }
            Message::Drawn(viewport) => {
                (self.cx.viewport, self.cx.notices.must_be_seen) = (viewport, false)
            }
            Message::Answer(found) => self.answers.file(found.0, found.1, &self.questions()),
            Message::Store(response) => self.receive(response),
        }
        self.front
            .as_mut()
            .map_or(&mut self.play as &mut dyn Mode, Front::mode_mut)
            .update(&self.answers, &self.cx);
        self.pages
            .last_mut()
            .into_iter()
            .for_each(|page| page.layer_mut().update(&self.answers, &self.cx));
        if self.cx.is_projected()
            && self.cx.viewport.columns >= MANY_COLUMNS
            && !self.has_told_of_fonts
        {
            self.has_told_of_fonts = true;
            self.cx.notices.add(Notice::SmallFont);
        }
        self.save();
    }

    /// Carries out an action, and any that it leads to.
    fn follow(&mut self, mut response: Response) {
        while let Ok(Some(action)) = response {
            match action {
                Action::Copy(_) | Action::Mark { .. } | Action::Configure(_) => {}
                // A review leads back to the list that it was chosen from.
                Action::Open(_) if matches!(self.page(), Some(Page::Records(_))) => {}
                _ => self.pages.clear(),
            }
            let (mode, cx) = self.mode_mut();
            response = mode
                .act(action, cx)
                .and_then(|left| left.map_or(Ok(None), |action| self.act(action)));
        }
        if let Err(refusal) = response {
            self.cx.notices.refusal = Some(refusal);
        }
    }

    fn questions(&self) -> Vec<Question> {
        let layers = self
            .page()
            .into_iter()
            .map(Page::layer)
            .chain([self.mode() as &dyn Layer]);
        layers.flat_map(|layer| layer.questions(&self.cx)).collect()
    }

    fn mode_mut(&mut self) -> (&mut dyn Mode, &mut Context) {
        (
            self.front
                .as_mut()
                .map_or(&mut self.play as &mut dyn Mode, Front::mode_mut),
            &mut self.cx,
        )
    }

    /// The layer that has the keys.
    fn top(&mut self) -> (&mut dyn Layer, &mut Context) {
        let mode: &mut dyn Mode = self
            .front
            .as_mut()
            .map_or(&mut self.play as &mut dyn Mode, Front::mode_mut);
        (
            self.pages
                .last_mut()
                .map_or(mode as &mut dyn Layer, Page::layer_mut),
            &mut self.cx,
        )
    }
}
