//! A duel: each side hides a secret, and they guess in turn. It is a race, so there is no help.

mod controls;
mod hiding;
mod racing;

use rand::RngExt;

use crate::{
    app::{
        entry::{Edit, SecretEntry},
        input::Motion,
        modes::logic::{ModeLogic, Progress},
        pages::{Action, ActionResult, Confirm, ReviewPage},
        play::{Board, Guesser, GuesserCommand, Panels, Purpose},
        session::{Answer, Answers, Notice, Question, Session},
        start::{DuelChoice, RoundChoice, Start},
    },
    config::Config,
    game::{Code, Limit, Rules},
    record::{Duel, GameKey, GameRef, Opponent, Record, Series, Side, Standing},
    solver::Skill,
    store::{Found, Query, Request, SavedKind},
    text::Language,
};

const USUAL_OPPONENT: Opponent = Opponent::Computer(Skill::Fair);

pub struct DuelMode {
    /// The score as it stood before this duel.
    pub series: Series,
    pub rules: Rules,
    limit: Limit,
    pub stage: DuelStage,
    /// No key opens them, so they show the counts at most.
    pub panels: Panels,
    /// Whether Tab has turned to the side that is not the usual one to show.
    is_turned: bool,
    /// Whether the player's own secret is on show, once a key has said so.
    shows_own_secret: Option<bool>,
    /// The duel as it was when it opened, or when it was last saved.
    saved: Duel,
}

pub enum DuelStage {
    /// The first side with no secret is typing one.
    Hiding {
        secrets: [Option<Code>; 2],
        typing: SecretEntry,
    },
    /// Each side is guessing at the other's secret, or has done so.
    Racing(Box<[Guesser; 2]>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum DuelCommand {
    EditSecret(Edit),
    SubmitSecret,
    /// Submits a whole line of text in place of the typed secret.
    SubmitSecretLine(String),
    DrawSecret,
    /// A command for the side that has the keyboard.
    Guesser(GuesserCommand),
    Scroll(Motion),
    ShowOtherSide,
    ToggleOwnSecret,
    AskToGiveUp,
    GiveUp,
    Review(Side),
    Retry(Box<Record>),
    Rematch,
    ResetScore,
}

impl DuelMode {
    /// Returns what the store must be asked before the duel can open, if anything.
    pub fn query(choice: DuelChoice) -> Option<Query> {
        match choice {
            DuelChoice::Latest => Some(Query::Duel(None)),
            DuelChoice::Against(opponent) => Some(Query::Duel(Some(opponent))),
            DuelChoice::New { .. } => None,
        }
    }

    pub fn open(choice: DuelChoice, found: Found, session: &mut Session) -> Self {
        if let Found::Duel(duel) = found {
            return Self::resume(*duel, session);
        }
        let (opponent, secret) = match choice {
            DuelChoice::Latest => (USUAL_OPPONENT, None),
            DuelChoice::Against(opponent) => (opponent, None),
            DuelChoice::New { opponent, secret } => (opponent.unwrap_or(USUAL_OPPONENT), secret),
        };
        let series = Series {
            key: GameKey::Random(session.rng.random()),
            opponent,
            wins: [0, 0],
            draws: 0,
        };
        Self::new(series, secret, session)
    }

    /// Makes the next duel of `series`.
    fn new(series: Series, opponents_secret: Option<Code>, session: &Session) -> Self {
        let Config { rules, limit, .. } = session.config;
        Self {
            series,
            rules,
            limit,
            stage: DuelStage::Hiding {
                secrets: [None, opponents_secret],
                typing: SecretEntry::new(rules),
            },
            panels: Panels::new(Purpose::Test),
            is_turned: false,
            shows_own_secret: None,
            saved: Duel {
                series,
                hidden: None,
                sides: None,
            },
        }
    }

    fn resume(duel: Duel, session: &mut Session) -> Self {
        let mut mode = Self::new(duel.series, None, session);
        if duel.is_under_way() {
            session.notices.say(Language::resumed_duel);
        }
        if let Some((side, id)) = duel.hidden {
            let round = id.round();
            let mut secrets = [None, None];
            secrets[side] = Some(round.secret());
            mode.rules = round.rules();
            mode.limit = round.limit();
            mode.stage = DuelStage::Hiding {
                secrets,
                typing: SecretEntry::new(round.rules()),
            };
        }
        if let Some(sides) = &duel.sides {
            mode.rules = sides[Side::One].round.rules();
            mode.limit = sides[Side::One].round.limit();
            mode.stage = DuelStage::Racing(Box::new(sides.clone().map(Guesser::new)));
        }
        mode.saved = duel;
        mode
    }

    pub fn sides(&self) -> Option<&[Guesser; 2]> {
        match &self.stage {
            DuelStage::Hiding { .. } => None,
            DuelStage::Racing(sides) => Some(sides),
        }
    }

    /// Returns whose turn it is or who has won, once the secrets are in.
    pub fn standing(&self) -> Option<Standing> {
        let [one, two] = self.sides()?;
        Some(self.series.standing([one.record(), two.record()]))
    }

    pub fn is_racing(&self) -> bool {
        matches!(self.standing(), Some(Standing::Turn(_)))
    }

    /// Returns the score of the series, with this duel once it is over.
    pub fn score(&self) -> Series {
        match self.standing() {
            Some(standing) => self.series.after(standing),
            None => self.series,
        }
    }

    /// Returns the side that has the keyboard. A person may type while the computer thinks.
    pub fn typist(&self) -> Side {
        if let DuelStage::Hiding {
            secrets: [Some(_), _],
            ..
        } = self.stage
        {
            return Side::Two;
        }
        match self.standing() {
            Some(Standing::Turn(side)) if self.series.opponent == Opponent::Friend => side,
            _ => Side::One,
        }
    }

    /// Returns the side that is reviewed, and that a narrow window shows.
    pub fn shown(&self) -> Side {
        if self.is_turned {
            self.typist().other()
        } else {
            self.typist()
        }
    }

    /// Returns the secret that the computer is guessing at, if it is on show. A class may want to
    /// guess along, so a projector shows it only when asked.
    pub fn own_secret(&self, session: &Session) -> Option<Code> {
        let is_wanted = self.shows_own_secret.unwrap_or(!session.is_projected());
        if self.series.opponent == Opponent::Friend || !self.is_racing() || !is_wanted {
            return None;
        }
        Some(self.sides()?[Side::Two].record().round.secret())
    }

    pub fn run(
        &mut self,
        command: DuelCommand,
        session: &mut Session,
    ) -> ActionResult<DuelCommand> {
        let rules = self.rules;
        match command {
            DuelCommand::EditSecret(edit) => {
                if let DuelStage::Hiding { typing, .. } = &mut self.stage {
                    typing.edit(&edit)?;
                }
            }
            DuelCommand::SubmitSecret => {
                if let DuelStage::Hiding { typing, .. } = &mut self.stage {
                    let secret = typing.submit()?;
                    self.hide(secret, session);
                }
            }
            DuelCommand::SubmitSecretLine(line) => {
                let secret = rules
                    .parse(&line)
                    .map_err(|error| Notice::bad_guess(rules, error))?;
                self.hide(secret, session);
            }
            DuelCommand::DrawSecret => self.hide(rules.random_code(&mut session.rng), session),
            DuelCommand::Guesser(command) => self.run_guesser(command, session)?,
            DuelCommand::Scroll(motion) => {
                if let DuelStage::Racing(sides) = &mut self.stage {
                    for side in sides.iter_mut() {
                        side.rows.scroll.apply(motion, session.viewport.history);
                    }
                }
            }
            DuelCommand::ShowOtherSide => self.is_turned = !self.is_turned,
            DuelCommand::ToggleOwnSecret => {
                self.shows_own_secret = Some(self.own_secret(session).is_none())
            }
            DuelCommand::AskToGiveUp => {
                let question = Confirm::new(Language::ask_give_up_duel);
                return Ok(Action::confirm(question, DuelCommand::GiveUp));
            }
            DuelCommand::GiveUp => self.give_up(),
            DuelCommand::Review(side) => {
                let page = self
                    .review_page(side)
                    .ok_or(Notice::Plain(Language::nothing_to_review))?;
                return Ok(Action::review(page, DuelCommand::Retry));
            }
            DuelCommand::Retry(record) => {
                return Ok(Action::Start(Start::Round(RoundChoice::Retry(record))));
            }
            DuelCommand::Rematch => return Ok(Action::StartAfresh),
            DuelCommand::ResetScore => {
                let series = Series {
                    wins: [0, 0],
                    draws: 0,
                    ..self.series
                };
                self.rematch(series, session);
            }
        }
        Ok(Action::None)
    }

    fn review_page(&self, side: Side) -> Option<ReviewPage> {
        if self.is_racing() {
            return None;
        }
        let page_of = |side: Side| {
            let mut page = ReviewPage::new(self.sides()?[side].record().clone())?;
            page.side = Some((self.series.opponent, side));
            Some(page)
        };
        let mut page = page_of(side)?;
        page.other_side = page_of(side.other()).map(Box::new);
        Some(page)
    }

    fn rematch(&mut self, series: Series, session: &mut Session) {
        let saved = self.saved.clone();
        *self = Self {
            saved,
            ..Self::new(series, None, session)
        };
    }

    fn save(&mut self, session: &mut Session) {
        let duel = Duel {
            series: self.series,
            hidden: self.hidden(),
            sides: self
                .sides()
                .map(|[one, two]| [one.record().clone(), two.record().clone()]),
        };
        if duel != self.saved {
            session.tell_store(Request::SaveDuel(Box::new(duel.clone())));
            self.saved = duel;
        }
    }
}

impl ModeLogic for DuelMode {
    fn game(&self) -> GameRef {
        GameRef::Duel(self.series.opponent)
    }

    fn progress(&self) -> Progress {
        match self.standing() {
            None if self.hidden().is_some() => Progress::Saved,
            None => Progress::NoMoves,
            Some(Standing::Turn(_)) => Progress::Saved,
            Some(Standing::Winner(_) | Standing::Draw) => Progress::Over,
        }
    }

    fn board(&self) -> Option<Board<'_>> {
        Some(self.sides()?[self.shown()].board())
    }

    fn questions(&self, session: &Session) -> Vec<Question> {
        let mut questions = Vec::new();
        if let Some(question) = self.computers_move() {
            questions.push(question);
        }
        if let Some(sides) = self.sides() {
            for side in sides {
                questions.extend(self.panels.questions(side.board(), session));
            }
        }
        questions
    }

    fn update(&mut self, answers: &Answers, session: &mut Session) {
        if let Some(question) = self.computers_move()
            && let Some(&Answer::Guess(guess)) = answers.get(&question)
            && let DuelStage::Racing(sides) = &mut self.stage
            && let Err(refusal) = sides[Side::Two].guess(guess)
        {
            session.notices.refusal = Some(refusal);
        }
        self.save(session);
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn limit(&self) -> Option<Limit> {
        Some(self.limit)
    }

    fn start_afresh(&mut self, session: &mut Session) {
        self.give_up();
        self.save(session);
        self.rematch(self.score(), session);
    }

    fn abandon_question(&self) -> Confirm {
        if self.is_racing() {
            Confirm::new(Language::ask_new_duel)
        } else {
            Confirm::new(Language::ask_abandon)
        }
    }

    fn close(&self, session: &mut Session) {
        session.tell_store(Request::Release(SavedKind::Duel, self.series.key));
    }
}
