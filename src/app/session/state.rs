//! What outlives a mode: the settings, the language, the date, the past rounds and the notices.

use jiff::civil::Date;
use rand::rngs::StdRng;

use super::{
    effect::Effect,
    finished::Finished,
    notice::{Notice, Notices},
    settings_file::{News, SettingsFile},
};
use crate::{
    app::{
        input::Viewport,
        start::{AnyId, Start},
    },
    config::{self, Config},
    os::Terminal,
    record::{GameRef, Help, History, PuzzleRecord, Record},
    solver::PuzzleId,
    store::{Request, SavedKind, Saving},
    text::Language,
};

/// With so many columns, the font is too small for sentences to be read from the back of a room.
const MANY_COLUMNS: u16 = 140;

pub struct Session {
    pub config: Config,
    pub settings_file: SettingsFile,
    pub lang: Language,
    pub terminal: Terminal,
    /// Whether the player has switched the projector view on.
    pub wants_projector: bool,
    /// Whether the game in front is always in the projector view.
    pub needs_projector: bool,
    /// Whether the last key, but for typing, was one of a clicker's. The footer then names those.
    pub uses_clicker: bool,
    /// Whether the player's own round is still to be looked for among the saved ones. That is done
    /// once, and never if flags set the rules.
    pub may_resume_round: bool,
    /// The local date, which whoever drives the app keeps up to date.
    pub today: Date,
    /// The past rounds, unless they are still being read.
    pub history: Option<History>,
    /// The games that wait to be played on, whether set aside or saved, as of the last time that the
    /// menu was opened.
    pub waiting: Vec<GameRef>,
    pub saving: Saving,
    /// The game that ended last, unless a move has been made in another since.
    pub last_finished: Option<Finished>,
    pub notices: Notices,
    pub viewport: Viewport,
    pub rng: StdRng,
    /// The rounds that this window finished or had help with. The disk may be behind, or unwritable.
    known_rounds: Vec<Record>,
    /// The puzzles that this window finished, for the same reason.
    finished_puzzles: Vec<PuzzleRecord>,
    /// The results that were copied. No terminal says whether it took them.
    copied_results: Vec<Finished>,
    has_changed_rules: bool,
    has_advised_on_font: bool,
    effects: Vec<Effect>,
}

impl Session {
    pub fn new(config: Config, lang: Language, today: Date, rng: StdRng) -> Self {
        Self {
            config,
            settings_file: SettingsFile::default(),
            lang,
            terminal: Terminal::default(),
            wants_projector: config.classroom,
            needs_projector: false,
            uses_clicker: false,
            may_resume_round: true,
            today,
            history: None,
            waiting: Vec::new(),
            saving: Saving::Works,
            last_finished: None,
            notices: Notices::default(),
            viewport: Viewport::default(),
            rng,
            known_rounds: Vec::new(),
            finished_puzzles: Vec::new(),
            copied_results: Vec::new(),
            has_changed_rules: false,
            has_advised_on_font: false,
            effects: vec![Effect::Store(Request::LoadHistory)],
        }
    }

    pub fn is_projected(&self) -> bool {
        self.wants_projector || self.needs_projector
    }

    pub fn toggle_projector(&mut self) {
        self.wants_projector = !self.wants_projector;
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn tell_store(&mut self, request: Request) {
        self.emit(Effect::Store(request));
    }

    /// Takes note of a frame that has been drawn.
    pub fn receive_viewport(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.notices.mark_seen();
    }

    /// Says once how to enlarge the font, if the projector view is in a very wide window.
    pub fn advise_on_font(&mut self) {
        if self.is_projected() && self.viewport.columns >= MANY_COLUMNS && !self.has_advised_on_font
        {
            self.has_advised_on_font = true;
            self.notices.add(Notice::SmallFont);
        }
    }

    /// Returns the results to share on quitting: those that were copied, and the last.
    pub fn parting_text(&self) -> Option<String> {
        let mut texts = Vec::new();
        for finished in self.copied_results.iter().chain(&self.last_finished) {
            let text = self.text_to_share(finished);
            if !texts.contains(&text) {
                texts.push(text);
            }
        }
        if texts.is_empty() {
            return None;
        }
        Some(texts.join("\n\n"))
    }

    /// Puts the result of a finished game on the clipboard.
    /// Returns today's other daily, if `done` is one of today's and that is still to do.
    pub fn other_daily(&self, done: GameRef) -> Option<Start> {
        let history = self.history.as_ref()?;
        let secret = Start::daily_secret(self.today);
        let puzzle = Start::daily_puzzle(self.today);
        let (other, results) = match Start::resuming(done) {
            start if start == secret => (puzzle, &history.puzzles.dailies),
            start if start == puzzle => (secret, &history.dailies),
            _ => return None,
        };
        results.result(self.today).is_none().then_some(other)
    }

    pub fn are_dailies_done(&self) -> bool {
        self.history.as_ref().is_some_and(|history| {
            history.dailies.result(self.today).is_some()
                && history.puzzles.dailies.result(self.today).is_some()
        })
    }

    pub fn text_to_share(&self, finished: &Finished) -> String {
        let ascii = self.config.ascii.unwrap_or(!self.terminal.shows_any_text());
        finished.share(self.lang, ascii)
    }

    pub fn copy_result(&mut self, finished: &Finished) {
        self.emit(Effect::Copy(self.text_to_share(finished)));
        if !self.copied_results.contains(finished) {
            self.copied_results.push(finished.clone());
        }
        self.notices.say(Language::result_sent_to_clipboard);
    }

    pub fn copy_id(&mut self, id: AnyId) {
        self.emit(Effect::Copy(self.lang.share_invitation(id)));
        self.notices.say(Language::id_sent_to_clipboard);
    }

    pub fn save_round(&mut self, record: &Record) {
        self.note_progress(record);
        self.tell_store(Request::SaveRound(record.clone()));
    }

    /// Saves what the review found, for a round that was saved as finished before.
    pub fn save_mistakes(&mut self, record: &Record, mistakes: f64) {
        self.note_progress(record);
        self.tell_store(Request::SaveMistakes(record.key, mistakes));
    }

    pub fn save_puzzle(&mut self, record: PuzzleRecord) {
        if record.is_over() {
            self.finished_puzzles.push(record);
            if let Some(history) = &mut self.history {
                history.puzzles.add(&record);
            }
        }
        self.tell_store(Request::SavePuzzle(record));
    }

    /// Returns how the puzzle with this id ended, if it did so in this window.
    pub fn finished_puzzle(&self, id: PuzzleId) -> Option<PuzzleRecord> {
        self.finished_puzzles
            .iter()
            .find(|record| record.id == id)
            .copied()
    }

    /// Lets go of an unfinished round, and remembers any help that it had.
    pub fn release_round(&mut self, record: &Record) {
        if record.help != Help::Unaided {
            self.remember(record);
        }
        self.tell_store(Request::Release(SavedKind::Round, record.key));
    }

    /// Tells a fresh round of every earlier playing of its game in this window.
    pub fn recall(&self, record: &mut Record) {
        for earlier in &self.known_rounds {
            record.recall(earlier);
        }
    }

    /// Has the past rounds read again, since another window may have added to them.
    pub fn reload_history(&mut self) {
        // The old history goes first, since it may be large.
        if self.history.take().is_some() {
            self.tell_store(Request::LoadHistory);
        }
    }

    pub fn receive_history(&mut self, mut history: History) {
        for record in &self.known_rounds {
            history.add(record);
        }
        for record in &self.finished_puzzles {
            history.puzzles.add(record);
        }
        self.history = Some(history);
    }

    /// Puts `config` in force at once, and has it written to the file.
    pub fn change_settings(&mut self, config: Config) {
        self.ask_settings_file(config::Request::Write {
            old: self.config,
            new: config,
            lang: self.lang,
        });
        self.configure(config);
    }

    /// Has the file read again, unless it is in use. Returns whether a response will come of that.
    pub fn read_settings(&mut self) -> bool {
        if self.settings_file.is_busy() {
            return false;
        }
        self.ask_settings_file(config::Request::Read);
        true
    }

    /// A file that has become faulty leaves the old settings in force.
    pub fn receive_settings(&mut self, response: config::Response) {
        match self.settings_file.receive(response) {
            News::None => {}
            News::Settings(config, passed_over) => {
                for file in passed_over {
                    self.notices.add(Notice::Config(file));
                }
                self.notices.withdraw_bad_config();
                self.configure(config);
            }
            News::Fault(error) => {
                self.notices.withdraw_bad_config();
                self.notices.add(Notice::BadConfig(error));
            }
        }
    }

    /// Whether the rules or the limit have changed since this was last asked.
    pub fn take_change_of_rules(&mut self) -> bool {
        std::mem::take(&mut self.has_changed_rules)
    }

    fn ask_settings_file(&mut self, request: config::Request) {
        self.settings_file.expect_response();
        self.emit(Effect::Settings(request));
    }

    /// What a key has switched stays so, unless that very setting has changed.
    fn configure(&mut self, config: Config) {
        if config.language != self.config.language {
            self.lang = config.language.unwrap_or_else(Language::of_system);
        }
        if config.classroom != self.config.classroom {
            self.wants_projector = config.classroom;
        }
        if config.rules != self.config.rules || config.limit != self.config.limit {
            self.has_changed_rules = true;
        }
        self.config = config;
    }

    fn note_progress(&mut self, record: &Record) {
        if !record.is_over() {
            self.last_finished = None;
            return;
        }
        self.last_finished = Some(Finished::Round(record.clone()));
        self.remember(record);
        if let Some(history) = &mut self.history {
            history.add(record);
        }
    }

    fn remember(&mut self, record: &Record) {
        match self.known_rounds.last_mut() {
            Some(last) if last.key == record.key => last.clone_from(record),
            _ => self.known_rounds.push(record.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::app::testing::Driver;

    #[test]
    fn a_result_that_is_copied_again_is_kept_once() {
        let mut game = Driver::new();
        game.keys("5234 Enter t Enter t Enter");
        assert_eq!(game.app.session.copied_results.len(), 1);
    }
}
