//! A puzzle: a round whose rows are given, and in which only the right answer is played.

use rand::RngExt;

use super::{Mode, Play};
use crate::{
    app::{
        Answer, Phase, RoundView,
        layer::*,
        pages::{Page, Solution, confirm},
    },
    game::{Code, Limit, Round, Rules},
    record::{Help, Record, RoundKey, Solved},
    solver::{Level, Puzzle, Verdict},
    store::Request,
};

pub struct PuzzleMode {
    rules: Rules,
    level: Level,
    seed: u64,
    /// `None` while it is being made.
    pub game: Option<(Puzzle, Play)>,
    /// The last wrong answer, and the row that it breaks.
    wrong: Option<(Code, Verdict)>,
    is_saved: bool,
}

impl Layer for PuzzleMode {
    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let Some((_, play)) = &self.game else {
            return vec![keys::LEAVE, keys::MENU];
        };
        let adapt = |binding: Binding| match binding.command {
            _ if binding.place == keys::Place::Teacher => None,
            Command::Copy => None,
            Command::Submit => Some(binding.named(Language::key_answer)),
            Command::Hint => Some(keys::HINT),
            Command::NextRound => Some(binding.named(Language::key_next_puzzle)),
            Command::Review => Some(keys::SOLUTION),
            _ => Some(binding),
        };
        let leave = play.is_at_rest().then_some(keys::LEAVE.hidden());
        leave
            .into_iter()
            .chain(play.keys(cx).into_iter().filter_map(adapt))
            .collect()
    }

    fn run(&mut self, command: Command, key: Key, cx: &mut Context) -> Response {
        let Some((puzzle, play)) = &mut self.game else {
            return Ok(None);
        };
        match command {
            Command::NextRound => *self = Self::new(self.level, cx),
            Command::Review => {
                return open(Page::Solution(Solution {
                    puzzle: puzzle.clone(),
                    step: 0,
                }));
            }
            Command::GiveUp => return confirm(Language::ask_give_up_puzzle, Action::GiveUp),
            Command::Submit => {
                let answer = play.entry.code().map_err(Notice::bad_guess(self.rules))?;
                self.answer(answer, cx)?;
            }
            // The best guess would be the answer, so a further hint is a further step.
            Command::Hint => {
                play.note_step();
                self.wrong = None;
                return play.run(command, key, cx);
            }
            _ => return play.run(command, key, cx),
        }
        Ok(None)
    }

    fn point(&mut self, spot: Spot, cx: &Context) {
        self.game
            .iter_mut()
            .for_each(|(_, play)| play.point(spot, cx));
    }

    fn paste(&mut self, text: &str, cx: &Context) -> Result<(), Notice> {
        self.game
            .iter_mut()
            .try_for_each(|(_, play)| play.paste(text, cx))
    }

    fn questions(&self, cx: &Context) -> Vec<Question> {
        self.game
            .as_ref()
            .map_or_else(|| vec![self.question()], |(_, play)| play.questions(cx))
    }

    fn update(&mut self, answers: &Answers, cx: &Context) {
        if let (None, Some(Answer::Puzzle(puzzle))) = (&self.game, answers.get(&self.question())) {
            let mut round = Round::unchecked(self.rules, Limit::UNLIMITED, puzzle.secret);
            puzzle
                .clues
                .iter()
                .for_each(|clue| _ = round.replay(clue.guess));
            let mut play = Play::uncoached(Record::with_key(
                RoundKey::Random(self.seed),
                round,
                Help::Unaided,
            ));
            play.phase = Phase::Entering;
            self.game = Some((puzzle.clone(), play));
        }
        if let Some((_, play)) = &mut self.game {
            play.review = None;
            play.update(answers, cx);
        }
    }
}

impl Mode for PuzzleMode {
    fn round(&self) -> Option<RoundView<'_>> {
        self.game.as_ref().map(|(_, play)| RoundView {
            id: None,
            ..play.view()
        })
    }

    fn is_under_way(&self) -> bool {
        self.game
            .as_ref()
            .is_some_and(|(_, play)| play.is_under_way() && play.record.notes != Default::default())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        match &mut self.game {
            Some((_, play)) => play.act(action, cx),
            None => Ok(Some(action)),
        }
    }

    fn enter(&mut self, line: &str, cx: &mut Context) -> Result<(), Notice> {
        self.answer(
            self.rules
                .parse(line)
                .map_err(Notice::bad_guess(self.rules))?,
            cx,
        )
    }

    fn take_unsaved(&mut self, _: &Context) -> Option<Request> {
        let (puzzle, play) = self
            .game
            .as_ref()
            .filter(|(_, play)| play.phase == Phase::Won && !self.is_saved)?;
        self.is_saved = true;
        Some(Request::SavePuzzle(Solved {
            key: play.record.key,
            level: puzzle.level(),
            help: play.record.help,
        }))
    }
}

impl PuzzleMode {
    pub fn new(level: Level, cx: &mut Context) -> Self {
        Self {
            rules: cx.config.rules,
            level,
            seed: cx.rng.random(),
            game: None,
            wrong: None,
            is_saved: false,
        }
    }

    /// For as long as that answer stands in the entry.
    pub fn wrong(&self) -> Option<&(Code, Verdict)> {
        self.wrong.as_ref().filter(|(code, _)| {
            self.round()
                .is_some_and(|round| round.proposal == Some(*code))
        })
    }

    fn question(&self) -> Question {
        Question::Puzzle(self.rules, self.level, self.seed)
    }

    fn answer(&mut self, code: Code, cx: &Context) -> Result<(), Notice> {
        let Some((puzzle, play)) = &mut self.game else {
            return Ok(());
        };
        self.wrong = Verdict::against(code, &puzzle.clues)
            .next()
            .map(|verdict| (code, verdict));
        match self.wrong {
            Some((code, verdict)) => {
                // The next answer is typed over it.
                play.entry.point(Spot::Slot(0));
                Err(Notice::RuledOut(cx.config.notation, code, verdict))
            }
            None => play.guess(code),
        }
    }
}
