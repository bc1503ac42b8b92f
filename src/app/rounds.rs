//! Going from one kind of game to another. Only giving up loses a round; else it waits on the shelf.

use super::{
    App, Effect, Wait,
    layer::*,
    modes::{Crack, DuelMode, Front, Lesson, Mode, Play, PuzzleMode},
    pages::{Confirm, GameIdPage, Kind, Menu, Page, Secret, Settings, confirm},
};
use crate::{
    game::Code,
    record::{Help, Opponent, Record},
    solver::{Level, Skill},
    store::Request,
};

impl App {
    /// Carries out an action that the mode has handed on.
    pub(super) fn act(&mut self, action: Action) -> Response {
        match action {
            Action::Open(page) => self.pages.push(*page),
            Action::Choose(kind)
                if !kind.is_a_page()
                    && self
                        .front
                        .as_ref()
                        .is_some_and(|front| front.mode().is_under_way()) =>
            {
                return confirm(Language::ask_abandon, Action::Begin(kind));
            }
            Action::Choose(kind) | Action::Begin(kind) => return self.begin(kind),
            Action::NextRound => self.next_round(|_| true),
            Action::Abandon => {
                self.play.give_up();
                self.save();
                self.finished = None;
                self.deal(None);
            }
            Action::Deal(secret) => {
                self.cx.notices.add(Notice::Plain(Language::secret_set));
                self.deal(Some(secret));
            }
            Action::Play(record) => self.open(record),
            Action::Retry(record) => {
                self.switch_to(Play::detour(record));
                self.cx
                    .notices
                    .lasting
                    .retain(|notice| !matches!(notice, Notice::Resumed(_)));
            }
            Action::Leave if self.front.is_some() => self.put_in_front(None),
            Action::Leave => self.next_round(|play| !play.is_detour),
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Configure(config) => self.change_settings(config),
            Action::Copy(text) => {
                self.cx.notices.add(Notice::Plain(Language::copied));
                self.effects.push(Effect::Copy(text));
            }
            Action::Close
            | Action::GiveUp
            | Action::Undo
            | Action::Disclose(_)
            | Action::Mark { .. } => {}
        }
        Ok(None)
    }

    /// Whether the menu's first entry leads back to a round that is waiting.
    pub(super) fn can_go_back(&self) -> bool {
        self.front.is_some() && self.play.is_under_way()
            || self.play.is_detour && self.shelf.has_own()
    }

    pub(super) fn ask_to_abandon(&self) -> Response {
        open(Page::Confirm(Confirm::about(
            Language::ask_new_round,
            Action::Abandon,
            &self.play.record,
        )))
    }

    /// Puts a round that the store has opened on the board.
    pub(super) fn show(&mut self, play: Play) {
        let is_seen = play.record.help == Help::Practice
            && play.record.round.clues().is_empty()
            && !play.record.is_over();
        self.switch_to(play);
        if is_seen {
            self.cx.notices.add(Notice::Plain(Language::seen_before));
        }
    }

    fn begin(&mut self, kind: Kind) -> Response {
        match kind {
            Kind::Random if self.front.is_some() && self.play.is_under_way() => {
                self.put_in_front(None)
            }
            Kind::Random if self.play.is_under_way() && !self.play.is_detour => {
                return self.ask_to_abandon();
            }
            Kind::Random => self.next_round(|play| !play.is_detour),
            Kind::Daily => self.open(Record::daily(self.cx.today)),
            Kind::SetSecret => return open(Page::Secret(Secret::new(self.cx.config.rules))),
            Kind::Settings => return open(Page::Settings(Settings::default())),
            Kind::GameId => return open(Page::GameId(GameIdPage::default())),
            Kind::Crack => self.put_in_front(Some(Front::Crack(Box::new(Crack::new(
                self.cx.config.rules,
            ))))),
            Kind::Puzzles => {
                return open(Page::Menu(Menu::of(
                    Language::kind_puzzle,
                    Level::ALL.map(Kind::Puzzle),
                )));
            }
            Kind::Duels => {
                let kinds = Opponent::ALL.map(|opponent| Kind::Duel {
                    opponent: Some(opponent),
                    secret: None,
                });
                return open(Page::Menu(Menu::of(Language::duel_against, kinds)));
            }
            Kind::Duel { opponent, secret } => {
                let duel = DuelMode::new(
                    opponent.unwrap_or(Opponent::Computer(Skill::Fair)),
                    secret,
                    &mut self.cx,
                );
                self.put_in_front(Some(Front::Duel(Box::new(duel))));
                if secret.is_none() && self.cx.resumes {
                    self.ask_store(Request::ResumeDuel(opponent));
                }
            }
            Kind::Puzzle(level) => {
                let puzzle = PuzzleMode::new(level, &mut self.cx);
                self.put_in_front(Some(Front::Puzzle(Box::new(puzzle))));
            }
            Kind::Lesson(part) => {
                let lesson = Lesson::new(part, &mut self.cx);
                self.put_in_front(Some(Front::Lesson(Box::new(lesson))));
            }
        }
        Ok(None)
    }

    /// A waiting round that is `wanted`, or else a new one.
    fn next_round(&mut self, wanted: impl Fn(&Play) -> bool) {
        match self.shelf.take(wanted) {
            Some(play) => self.switch_to(play),
            // The game was started on this detour, so a saved round may be waiting on the disk.
            None if self.play.is_detour && self.cx.resumes => {
                let fresh = Record::deal(
                    self.cx.config.rules,
                    self.cx.config.limit,
                    None,
                    &mut self.cx.rng,
                );
                self.ask_store(Request::Resume(fresh));
            }
            None => self.deal(None),
        }
    }

    pub(super) fn deal(&mut self, secret: Option<Code>) {
        let record = Record::deal(
            self.cx.config.rules,
            self.cx.config.limit,
            secret,
            &mut self.cx.rng,
        );
        self.switch_to(if secret.is_some() {
            Play::detour(record)
        } else {
            Play::new(record)
        });
    }

    /// Opens the daily round or a game id, where it was left.
    fn open(&mut self, mut record: Record) {
        let is_it = |play: &Play| {
            play.record.key == record.key || !record.is_daily() && play.record.is_same_game(&record)
        };
        if is_it(&self.play) && !self.play.phase.is_over() {
            return self.put_in_front(None);
        }
        if let Some(play) = self.shelf.take(is_it) {
            return self.switch_to(play);
        }
        self.shelf.recall(&mut record);
        record.recall(&self.play.record);
        if record.is_over() {
            self.show(Play::detour(record))
        } else {
            self.ask_store(Request::Open(record))
        }
    }

    fn ask_store(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
        self.held = Some((Wait::Round, Vec::new()));
    }

    fn switch_to(&mut self, play: Play) {
        self.put_in_front(None);
        self.cx
            .notices
            .lasting
            .extend(Notice::greeting(&play.record, &self.cx.config));
        if play.phase.is_over() {
            self.finished = Some(play.record.clone());
        }
        let old = std::mem::replace(&mut self.play, play);
        let (key, is_over) = (old.record.key, old.phase.is_over());
        if self.shelf.put(old) {
            self.cx.notices.add(Notice::Plain(Language::set_aside));
        } else if !is_over && key != self.play.record.key {
            self.effects.push(Effect::Store(Request::Close(key)));
        }
    }

    pub(super) fn put_in_front(&mut self, front: Option<Front>) {
        self.cx.in_lesson = matches!(front, Some(Front::Lesson(_)));
        self.front = front;
    }

    /// Gives the store, and the history in hand, whatever has changed.
    pub(super) fn save(&mut self) {
        if let Some(request) = self
            .front
            .as_mut()
            .and_then(|front| front.mode_mut().take_unsaved(&self.cx))
        {
            if let Request::SavePuzzle(solved) = request {
                self.shelf.solved.push(solved);
                self.cx
                    .history
                    .iter_mut()
                    .for_each(|history| history.puzzles.add(solved));
            }
            self.effects.push(Effect::Store(request));
        }
        while let Some(request) = self.play.take_unsaved(&self.cx) {
            let record = &self.play.record;
            self.finished = record.is_over().then(|| record.clone());
            if record.is_over() {
                self.shelf.remember(record);
                self.cx
                    .history
                    .iter_mut()
                    .for_each(|history| history.add(record));
            }
            self.effects.push(Effect::Store(request));
        }
    }
}
