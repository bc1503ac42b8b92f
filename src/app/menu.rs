//! The kinds of game, and changing from one to another.

use super::{
    App, Classroom, Crack, Effect, Entry, Errand, Focus, Lesson, Mode, Overlay, Play, Risk, Scene, Scroll, Slide,
};
use crate::{
    config::Config,
    game::{Code, Limit, Rules},
    record::{Help, Record},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Random,
    Daily,
    Friend,
    Shared,
    Crack,
    Lesson,
}

impl Kind {
    pub const ALL: [Self; 6] = [Self::Random, Self::Daily, Self::Friend, Self::Shared, Self::Crack, Self::Lesson];
}

impl App {
    /// Begins `kind`, but asks first if that would lose something. Returns the dialog to show.
    pub(super) fn choose(&mut self, kind: Kind) -> Option<Overlay> {
        let own_round = self.lesson().map_or(&self.play, |lesson| &lesson.shelved);
        let is_lossy = match kind {
            Kind::Random | Kind::Friend if self.class_is_playing() => self.play.is_under_way(),
            Kind::Crack | Kind::Lesson => self.leaving_loses(),
            Kind::Daily if own_round.record.is_daily() => self.leaving_loses(),
            _ => self.leaving_loses() || own_round.is_under_way(),
        };
        if is_lossy { Some(Overlay::Confirm(Risk::Abandon(kind))) } else { self.begin(kind) }
    }

    /// Returns the dialog to show, if `kind` needs something typed first.
    pub fn begin(&mut self, kind: Kind) -> Option<Overlay> {
        match kind {
            Kind::Random => self.deal(None),
            Kind::Daily => {
                self.effects.push(Effect::Store(Errand::OpenDaily));
                self.held = Some(Vec::new());
            }
            Kind::Friend => return Some(Overlay::Secret(Entry::new(self.next_rules().0))),
            Kind::Shared => return Some(Overlay::GameId(String::new())),
            Kind::Crack => self.switch_to(Mode::Crack(Crack::new(self.config.rules))),
            Kind::Lesson => {
                self.switch_to(Mode::Play);
                let class_round = Play::new(self.class_round(None));
                self.mode = Mode::Lesson(Box::new(Lesson::new(std::mem::replace(&mut self.play, class_round))));
            }
        }
        None
    }

    pub fn next_rules(&self) -> (Rules, Limit) {
        if self.class_is_playing() { (Rules::CLASSIC, Limit::CLASSIC) } else { (self.config.rules, self.config.limit) }
    }

    /// Starts a round under the next rules, against `secret` or a random one.
    pub(super) fn deal(&mut self, secret: Option<Code>) {
        if self.class_is_playing() {
            self.play = Play::new(self.class_round(secret));
            self.reset_view();
        } else {
            let record = Record::deal(self.config.rules, self.config.limit, secret, &mut self.rng);
            self.start(record);
        }
    }

    /// Makes `record` the player's own round. One that was under way is given up, and is a loss.
    pub(super) fn start(&mut self, record: Record) {
        self.switch_to(Mode::Play);
        // A daily round stays saved when the day's is opened: it may be that very one.
        if self.play.is_under_way() && !(self.play.record.is_daily() && record.is_daily()) {
            self.play.give_up();
            self.save();
            self.finished = None;
        }
        self.play = Play::new(record);
        self.greet();
    }

    /// Says which round this is, if it is a special one.
    pub(super) fn greet(&mut self) {
        let (record, Config { rules, limit, .. }) = (&self.play.record, self.config);
        self.news.sentences.extend(self.say.greeting(record, rules, limit));
        self.news.offers_fresh = self.play.is_under_way() && record.is_outdated(rules, limit);
    }

    /// Whether going back to the player's own round would lose the way through something else.
    pub(super) fn leaving_loses(&self) -> bool {
        match &self.mode {
            Mode::Play => false,
            Mode::Crack(crack) => crack.is_under_way(),
            Mode::Lesson(lesson) => ![Slide::Rules(0), Slide::End].contains(&lesson.slide),
        }
    }

    pub(super) fn switch_to(&mut self, mode: Mode) {
        if let Mode::Lesson(lesson) = std::mem::replace(&mut self.mode, mode) {
            self.play = lesson.shelved;
        }
        self.reset_view();
    }

    fn reset_view(&mut self) {
        (self.focus, self.history_scroll) = (Focus::Entry, Scroll::End);
        self.classroom = Classroom::new(self.classroom.is_on);
        self.news.dismiss();
    }

    fn class_is_playing(&self) -> bool {
        self.lesson().is_some() && matches!(self.scene(), Scene::Play(_))
    }

    fn class_round(&mut self, secret: Option<Code>) -> Record {
        Record { help: Help::Practice, ..Record::deal(Rules::CLASSIC, Limit::CLASSIC, secret, &mut self.rng) }
    }
}
