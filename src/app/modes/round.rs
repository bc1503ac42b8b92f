//! A round in which the player guesses: their own, the daily, or one that somebody else has set.

use super::logic::{ModeLogic, Progress};
use crate::{
    app::{
        input::{Keymap, Spot, Text, keys},
        pages::{Action, ActionResult, Confirm},
        play::{AidedCommand, AidedGuesser, Board, Hint, Purpose},
        session::{Answers, Finished, Notice, Question, Session},
        start::{RoundChoice, Start},
    },
    config::Config,
    game::{Code, GameId, Limit, Rules},
    record::{GameRef, Help, Record},
    store::{Found, Query, Request},
    text::Language,
};

pub struct RoundMode {
    pub round: AidedGuesser,
    /// Whether it is the player's own round, which every other game leads back to.
    is_own: bool,
    /// The round as it was when it opened, or when it was last saved.
    saved: Record,
    /// Whether the store has it. A retry has guesses before the player has done anything in it.
    is_in_store: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoundCommand {
    Round(AidedCommand),
    Review,
    Start(Start),
    /// Leaves the result, for the next round or for the game that waits.
    GoOn,
}

impl RoundMode {
    /// Returns what the store must be asked before the round can open, if anything.
    pub fn query(choice: &RoundChoice, session: &mut Session) -> Option<Query> {
        let Config { rules, limit, .. } = session.config;
        match choice {
            RoundChoice::Unfinished if session.may_resume_round => Some(Query::AnyRound),
            RoundChoice::Own if session.may_resume_round => {
                Some(Query::OrdinaryRound { rules, limit })
            }
            RoundChoice::Daily(_) | RoundChoice::Id(_) => {
                let record = fresh_record(choice.clone(), session);
                if record.is_over() {
                    None
                } else {
                    Some(Query::Game(Box::new(record)))
                }
            }
            _ => None,
        }
    }

    pub fn open(choice: RoundChoice, found: Found, session: &mut Session) -> Self {
        let wants_own = matches!(choice, RoundChoice::Unfinished | RoundChoice::Own);
        let is_set = matches!(choice, RoundChoice::Secret(..));
        let Found::Round(record) = found else {
            let record = fresh_record(choice, session);
            let mut mode = Self::new(record, wants_own, session);
            if is_set {
                // To set the secret is the first act of this round.
                session.notices.say(Language::secret_set);
                session.save_round(&mode.saved);
                mode.is_in_store = true;
            }
            return mode;
        };
        greet(&record, wants_own, session);
        let is_own = wants_own && !record.is_daily();
        Self {
            is_in_store: true,
            ..Self::new(*record, is_own, session)
        }
    }

    fn new(record: Record, is_own: bool, session: &mut Session) -> Self {
        if is_own {
            session.may_resume_round = false;
        }
        if record.is_over() {
            session.last_finished = Some(Finished::Round(record.clone()));
        } else if record.help != Help::Practice {
            // Its id is on show from now on, so no second window may open it and give it away.
            session.tell_store(Request::Claim(record.clone()));
        }
        let purpose = if record.is_daily() {
            Purpose::Test
        } else {
            Purpose::Play
        };
        Self {
            round: AidedGuesser::new(record.clone(), purpose),
            is_own,
            saved: record,
            is_in_store: false,
        }
    }

    pub fn keymap(&self, session: &Session) -> Keymap<RoundCommand> {
        let mut keymap = Keymap::new();
        if self.round.is_over() {
            if let Some(puzzle) = session.other_daily(self.game()) {
                keymap.bind(
                    keys::next_round(session.is_projected()).named(Language::key_daily_puzzle),
                    RoundCommand::Start(puzzle),
                );
            }
            let word = if self.is_own {
                Language::key_next_round
            } else {
                Language::key_go_on
            };
            keymap.bind(
                keys::next_round(session.is_projected()).named(word),
                RoundCommand::GoOn,
            );
        }
        if self.round.review.is_some() {
            keymap.bind(keys::REVIEW, RoundCommand::Review);
        }
        keymap.include(self.round.keymap(session), RoundCommand::Round);
        keymap
    }

    pub fn click(spot: Spot) -> Option<RoundCommand> {
        AidedGuesser::click(spot).map(RoundCommand::Round)
    }

    pub fn take_text(text: Text) -> RoundCommand {
        RoundCommand::Round(AidedGuesser::take_text(text))
    }

    pub fn run(
        &mut self,
        command: RoundCommand,
        session: &mut Session,
    ) -> ActionResult<RoundCommand> {
        let action = match command {
            RoundCommand::Round(command) => {
                self.round.run(command, session)?.map(RoundCommand::Round)
            }
            RoundCommand::Review => match self.round.review_page() {
                Some(page) => Action::review(page, |record| {
                    RoundCommand::Start(Start::Round(RoundChoice::Retry(record)))
                }),
                None => return Err(Notice::Plain(Language::nothing_to_review)),
            },
            RoundCommand::Start(start) => Action::Start(start),
            RoundCommand::GoOn if self.is_own => Action::StartAfresh,
            RoundCommand::GoOn => Action::Leave,
        };
        Ok(action)
    }

    fn id(&self) -> GameId {
        GameId::of(&self.round.record().round)
    }

    fn save(&mut self, session: &mut Session) {
        let record = self.round.record();
        if *record == self.saved {
            return;
        }
        let was_recorded = self.saved.is_over() && self.saved.key == record.key;
        match record.mistakes {
            Some(mistakes) if was_recorded => session.save_mistakes(record, mistakes),
            _ => {
                self.round.guesser.played_on(session.today);
                session.save_round(self.round.record());
            }
        }
        self.saved.clone_from(self.round.record());
        self.is_in_store = true;
    }
}

impl ModeLogic for RoundMode {
    fn game(&self) -> GameRef {
        match self.round.record().daily_date() {
            _ if self.is_own => GameRef::OwnRound(self.id()),
            Some(date) => GameRef::DailySecret(date),
            None => GameRef::Round(self.id()),
        }
    }

    /// Any unfinished round is also known by its id. The id of a finished one starts it again.
    fn is_asked_for(&self, start: &Start) -> bool {
        match start {
            Start::Round(RoundChoice::Id(id)) => *id == self.id() && !self.round.is_over(),
            _ => Start::resuming(self.game()) == *start,
        }
    }

    fn progress(&self) -> Progress {
        let guesser = &self.round.guesser;
        if guesser.phase().is_over() {
            Progress::Over
        } else if guesser.record().is_under_way() && self.is_in_store {
            Progress::Saved
        } else if self.is_own {
            Progress::Blank
        } else {
            Progress::NoMoves
        }
    }

    fn board(&self) -> Option<Board<'_>> {
        Some(self.round.board())
    }

    fn result(&self) -> Option<Finished> {
        self.round.result()
    }

    fn hint(&self) -> Option<&Hint> {
        Some(&self.round.hint)
    }

    fn questions(&self, session: &Session) -> Vec<Question> {
        self.round.questions(session)
    }

    fn update(&mut self, answers: &Answers, session: &mut Session) {
        self.round.update(answers, session);
        self.save(session);
    }

    fn rules(&self) -> Rules {
        self.round.guesser.rules()
    }

    fn limit(&self) -> Option<Limit> {
        Some(self.round.record().round.limit())
    }

    fn has_fixed_rules(&self) -> bool {
        !self.is_own
    }

    fn start_afresh(&mut self, session: &mut Session) {
        if self.round.record().is_under_way() {
            // A round that is dropped before its first guess is no loss.
            if !self.round.guesser.has_rows() {
                self.round.guesser.helped(Help::Practice);
            }
            self.round.give_up();
            self.save(session);
            // Nobody would share a round that they have walked away from.
            session.last_finished = None;
        }
        self.close(session);
        *self = Self::new(deal(session.config.rules, None, session), true, session);
    }

    fn abandon_question(&self) -> Confirm {
        if self.round.guesser.has_rows() {
            Confirm::giving_up(Language::ask_new_round, self.round.record())
        } else {
            Confirm::new(Language::ask_abandon)
        }
    }

    /// Esc also clears the entry, so it leaves a round only where there is a game to go back to.
    fn can_be_left(&self, has_game_beneath: bool) -> bool {
        !self.is_own && has_game_beneath
    }

    fn close(&self, session: &mut Session) {
        if !self.round.is_over() {
            session.release_round(self.round.record());
        }
    }
}

/// Returns the round that `choice` stands for when nothing of it is saved.
fn fresh_record(choice: RoundChoice, session: &mut Session) -> Record {
    let mut record = match choice {
        RoundChoice::Unfinished | RoundChoice::Own => {
            return deal(session.config.rules, None, session);
        }
        RoundChoice::Secret(rules, secret) => return deal(rules, Some(secret), session),
        RoundChoice::Retry(record) => return *record,
        RoundChoice::Daily(date) => Record {
            is_late: date < session.today,
            ..Record::daily(date)
        },
        RoundChoice::Id(id) => Record::new(id.round(), Help::Unaided, &mut session.rng),
    };
    record.date = Some(session.today);
    session.recall(&mut record);
    record
}

fn deal(rules: Rules, secret: Option<Code>, session: &mut Session) -> Record {
    let limit = session.config.limit;
    let mut record = Record::deal(rules, limit, secret, &mut session.rng);
    record.date = Some(session.today);
    record
}

/// Says what there is to say about a round that the store has opened.
fn greet(record: &Record, is_unasked: bool, session: &mut Session) {
    if !record.is_under_way() {
        return;
    }
    let words = match record.help {
        Help::Practice if record.has_guess() || is_unasked => Language::resumed_practice,
        Help::Practice => Language::seen_before,
        Help::Unaided | Help::Assisted => Language::resumed,
    };
    session.notices.say(words);
}
