//! A duel: each side hides a secret, and they guess in turn. Each side is an ordinary round.

use rand::RngExt;

use super::{Mode, Play};
use crate::{
    app::{
        Answer, RoundView,
        layer::*,
        pages::{Page, ReviewPage, Secret, confirm},
    },
    game::{Code, Round, Rules},
    record::{Duel, Help, Opponent, Record, RoundKey, Series, Side, Standing},
    store::Request,
};

pub struct DuelMode {
    /// As it stood before this duel.
    pub series: Series,
    pub stage: DuelStage,
    /// Whether Tab has turned to the side that is not the usual one to show.
    is_turned: bool,
    /// For the computer's choices.
    seed: u64,
    saved: Option<Duel>,
}

pub enum DuelStage {
    /// The first side with no secret is typing one.
    Hiding {
        rules: Rules,
        secrets: [Option<Code>; 2],
        typing: Secret,
    },
    Racing(Box<[Play; 2]>),
}

impl Layer for DuelMode {
    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let sides = match &self.stage {
            DuelStage::Hiding { typing, .. } => {
                return [keys::START, keys::DRAW, keys::LEAVE]
                    .into_iter()
                    .chain(typing.keys(cx))
                    .chain([keys::MENU])
                    .collect();
            }
            DuelStage::Racing(sides) => sides,
        };
        let (play, turn) = (&sides[self.guesser()], keys::OTHER_SIDE);
        let Some(Standing::Turn(_)) = self.standing() else {
            let review =
                (!sides[self.shown()].record.round.clues().is_empty()).then_some(keys::REVIEW);
            let rest = [
                turn,
                keys::FRESH
                    .named(Language::key_reset)
                    .at(keys::Place::Footer),
                keys::STAY,
                keys::SCROLL,
            ];
            let rematch = keys::NEXT_ROUND.named(Language::key_rematch);
            return [rematch]
                .into_iter()
                .chain(review)
                .chain(rest)
                .chain([keys::LEAVE, keys::MENU])
                .collect();
        };
        // It is a race, so there is no help.
        let is_fair = |binding: &Binding| {
            use Command::*;
            matches!(
                binding.command,
                Type | Edit | Submit | Fetch | Scroll | GiveUp | Menu
            ) || matches!(binding.command, Cross | Circle) && !cx.is_projected()
        };
        let leave = play.is_at_rest().then_some(keys::LEAVE.hidden());
        leave
            .into_iter()
            .chain(play.keys(cx).into_iter().filter(is_fair))
            .chain([turn.hidden(), keys::NO_HELP])
            .collect()
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        let (guesser, shown, is_waiting) =
            (self.guesser(), self.shown(), self.question().is_some());
        match (command, &mut self.stage) {
            (Command::Draw, DuelStage::Hiding { rules, .. }) => {
                return Ok(Some(Action::Deal(rules.random_code(&mut cx.rng))));
            }
            (_, DuelStage::Hiding { typing, .. }) => return typing.run(command, key, cx),
            (Command::Focus, _) => self.is_turned = !self.is_turned,
            (Command::NextRound, _) => self.rematch(self.score(), cx),
            (Command::Fresh, _) => self.rematch(
                Series {
                    wins: [0; 2],
                    draws: 0,
                    ..self.series
                },
                cx,
            ),
            (Command::GiveUp, _) => return confirm(Language::ask_give_up_duel, Action::GiveUp),
            (Command::Review, DuelStage::Racing(sides)) => {
                let page = ReviewPage::new(sides[shown].record.clone(), None);
                return open(Page::Review(ReviewPage {
                    side: Some((self.series.opponent, shown)),
                    ..page
                }));
            }
            (Command::Scroll, DuelStage::Racing(sides)) => sides
                .iter_mut()
                .for_each(|side| side.board.scroll.press(key, cx.viewport.history)),
            (Command::Submit, _) if is_waiting => {
                return Err(Notice::Plain(Language::not_your_turn));
            }
            (_, DuelStage::Racing(sides)) => {
                self.is_turned = false;
                return sides[guesser].run(command, key, cx);
            }
        }
        Ok(None)
    }

    fn point(&mut self, spot: Spot, cx: &Context) {
        self.typist()
            .into_iter()
            .for_each(|layer| layer.point(spot, cx));
    }

    fn paste(&mut self, text: &str, cx: &Context) -> Result<(), Notice> {
        self.typist().map_or(Ok(()), |layer| layer.paste(text, cx))
    }

    fn questions(&self, cx: &Context) -> Vec<Question> {
        let counts = self
            .sides()
            .into_iter()
            .flatten()
            .flat_map(|side| side.board.questions(side.view(), cx));
        self.question().into_iter().chain(counts).collect()
    }

    fn update(&mut self, answers: &Answers, _: &Context) {
        let answer = self.question().and_then(|question| answers.get(&question));
        if let (Some(&Answer::Guess(guess)), DuelStage::Racing(sides)) = (answer, &mut self.stage) {
            // The computer's guesses are legal and new.
            drop(sides[Side::Two].guess(guess));
        }
    }
}

impl Mode for DuelMode {
    fn round(&self) -> Option<RoundView<'_>> {
        Some(RoundView {
            id: None,
            ..self.sides()?[self.shown()].view()
        })
    }

    /// The store keeps it.
    fn is_under_way(&self) -> bool {
        false
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let guesser = self.guesser();
        match (action, &mut self.stage) {
            (Action::Deal(secret), DuelStage::Hiding { .. }) => self.hide(secret, cx),
            (action @ (Action::GiveUp | Action::Mark { .. }), DuelStage::Racing(sides)) => {
                return sides[guesser].act(action, cx);
            }
            (action, _) => return Ok(Some(action)),
        }
        Ok(None)
    }

    fn enter(&mut self, line: &str, cx: &mut Context) -> Result<(), Notice> {
        let guesser = self.guesser();
        match &mut self.stage {
            &mut DuelStage::Hiding { rules, .. } => {
                self.hide(rules.parse(line).map_err(Notice::bad_guess(rules))?, cx)
            }
            DuelStage::Racing(sides) => sides[guesser].enter(line, cx)?,
        }
        Ok(())
    }

    fn take_unsaved(&mut self, _: &Context) -> Option<Request> {
        let duel = Duel {
            series: self.series,
            sides: self.sides()?.each_ref().map(|side| side.record.clone()),
        };
        (self.saved.replace(duel.clone()).as_ref() != Some(&duel))
            .then(|| Request::SaveDuel(Box::new(duel)))
    }
}

impl DuelMode {
    /// `secret` is the opponent's.
    pub fn new(opponent: Opponent, secret: Option<Code>, cx: &mut Context) -> Self {
        Self::next(
            Series {
                key: RoundKey::Random(cx.rng.random()),
                opponent,
                wins: [0; 2],
                draws: 0,
            },
            secret,
            cx,
        )
    }

    pub fn resume(duel: Duel, cx: &mut Context) -> Self {
        let stage = DuelStage::Racing(Box::new(duel.sides.clone().map(Play::uncoached)));
        Self {
            series: duel.series,
            stage,
            is_turned: false,
            seed: cx.rng.random(),
            saved: Some(duel),
        }
    }

    pub fn sides(&self) -> Option<&[Play; 2]> {
        if let DuelStage::Racing(sides) = &self.stage {
            Some(sides)
        } else {
            None
        }
    }

    pub fn standing(&self) -> Option<Standing> {
        Some(
            self.series
                .standing(self.sides()?.each_ref().map(|side| &side.record)),
        )
    }

    /// With this duel, once it is over.
    pub fn score(&self) -> Series {
        self.standing()
            .map_or(self.series, |standing| self.series.after(standing))
    }

    /// The side that the keyboard is for. A person may type while the computer thinks.
    pub fn guesser(&self) -> Side {
        match (&self.stage, self.standing(), self.series.opponent) {
            (
                DuelStage::Hiding {
                    secrets: [Some(_), _],
                    ..
                },
                ..,
            ) => Side::Two,
            (_, Some(Standing::Turn(side)), Opponent::Friend) => side,
            _ => Side::One,
        }
    }

    /// The side that is reviewed, and that a narrow window shows.
    pub fn shown(&self) -> Side {
        if self.is_turned {
            self.guesser().other()
        } else {
            self.guesser()
        }
    }

    fn next(series: Series, secret: Option<Code>, cx: &mut Context) -> Self {
        let rules = cx.config.rules;
        let secret = secret.or_else(|| {
            (series.opponent != Opponent::Friend).then(|| rules.random_code(&mut cx.rng))
        });
        let stage = DuelStage::Hiding {
            rules,
            secrets: [None, secret],
            typing: Secret::new(rules),
        };
        Self {
            series,
            stage,
            is_turned: false,
            seed: cx.rng.random(),
            saved: None,
        }
    }

    fn rematch(&mut self, series: Series, cx: &mut Context) {
        *self = Self::next(series, None, cx);
    }

    fn hide(&mut self, secret: Code, cx: &mut Context) {
        let side = self.guesser();
        let DuelStage::Hiding {
            rules,
            secrets,
            typing,
        } = &mut self.stage
        else {
            return;
        };
        (secrets[side], *typing) = (Some(secret), Secret::new(*rules));
        if let [Some(first), Some(second)] = *secrets {
            let (rules, limit) = (*rules, cx.config.limit);
            let side = |secret| {
                Play::uncoached(Record::new(
                    Round::unchecked(rules, limit, secret),
                    Help::Practice,
                    &mut cx.rng,
                ))
            };
            self.stage = DuelStage::Racing(Box::new([second, first].map(side)));
        }
    }

    fn typist(&mut self) -> Option<&mut dyn Layer> {
        let (guesser, is_open) = (
            self.guesser(),
            matches!(self.standing(), Some(Standing::Turn(_))),
        );
        match &mut self.stage {
            DuelStage::Hiding { typing, .. } => Some(typing),
            DuelStage::Racing(sides) => is_open.then_some(&mut sides[guesser]),
        }
    }

    /// When it is the computer's turn.
    fn question(&self) -> Option<Question> {
        let (Opponent::Computer(skill), Standing::Turn(Side::Two)) =
            (self.series.opponent, self.standing()?)
        else {
            return None;
        };
        let play = &self.sides()?[Side::Two];
        let seed = self
            .seed
            .wrapping_add(play.record.round.clues().len() as u64);
        Some(Question::Rival(
            play.view().situation(),
            skill,
            play.record.round.tries_left(),
            seed,
        ))
    }
}
