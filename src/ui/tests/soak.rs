//! Random keys, clicks, pastes and window sizes, through every mode, page and rule set.

use std::{collections::BTreeSet, mem, time::Duration};

use peak_alloc::PeakAlloc;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

use crate::{
    app::{
        input::Key,
        message::{Input, Message},
        modes::{DuelStage, Mode, Progress},
        pages::Page,
        play::Guesser,
        testing::{Driver, NAMED_KEYS},
    },
    config::{Coach, Config},
    game::{Code, GameId, Limit, Round, Rules, testing::all_rules},
    record::Opponent,
    solver::Budget,
    text::{Language, Notation},
    ui::{Quirks, draw},
};

const PASTES: [&str; 8] = [
    "1234",
    "５ ６",
    "1A2B",
    "\x1b[2J\0",
    "ZMA-CNZ",
    "猜数字 \u{202e}",
    "",
    "01234567890123456789",
];
/// Scripts that lead to what chance would seldom reach.
const DETOURS: [&str; 15] = [
    "[worksheet]",
    "[warm-up]",
    "[hard-puzzle] x1 Enter h y h h h h h",
    "[round]",
    "[daily]",
    "[crack]",
    "[lesson]",
    "[lesson] End Left Left",
    "[crack] 00 Enter 00 Enter",
    "[easy-puzzle]",
    "[easy-puzzle] g y r",
    "[friend-duel] d d",
    "[easy-duel] d",
    "[set-secret]",
    "[game-id]",
];
const SIZES: [(u16, u16); 6] = [(0, 0), (40, 12), (80, 24), (120, 30), (160, 45), (240, 70)];
const MODES: [&str; 5] = ["round", "crack", "duel", "puzzle", "lesson"];
const PAGES: usize = 17;

struct Soak {
    rng: StdRng,
    pages_seen: BTreeSet<String>,
    /// Each mode, with how its round stood.
    boards_seen: BTreeSet<String>,
    /// The mode that was in front, and the one that came after it.
    moves_seen: BTreeSet<(&'static str, &'static str)>,
}

impl Soak {
    fn new(seed: u64) -> Self {
        Self {
            rng: StdRng::seed_from_u64(seed),
            pages_seen: BTreeSet::new(),
            boards_seen: BTreeSet::new(),
            moves_seen: BTreeSet::new(),
        }
    }

    fn run(&mut self, rule_sets: &[Rules], steps: usize) {
        for &rules in rule_sets {
            let mut game = self.start(rules);
            self.play(&mut game, steps / rule_sets.len() + 1);
        }
    }

    fn start(&mut self, rules: Rules) -> Driver {
        let config = self.config(rules);
        let round = Round::new(rules, config.limit, rules.random_code(&mut self.rng)).unwrap();
        Driver::playing(config, round)
    }

    fn play(&mut self, game: &mut Driver, steps: usize) {
        for _ in 0..steps {
            let before = mode_name(game);
            self.step(game);
            self.moves_seen.insert((before, mode_name(game)));
            // The solver's answers come late or never, and for big rules they are slow.
            // With no time allowed, they do not depend on the speed of the machine.
            let secrets = game.app.session.config.rules.code_count();
            if self.rng.random_range(0..3 + secrets / 3000) == 0 {
                game.answer(&Budget::unlimited().lasting(Duration::ZERO));
            }
            game.requests.clear();
            self.note_what_is_on(game);
            if self.rng.random_ratio(1, 4) {
                self.look_at(game);
            }
        }
    }

    fn config(&mut self, rules: Rules) -> Config {
        let rng = &mut self.rng;
        Config {
            rules,
            limit: Limit::new(*[0, 1, 3, 10, 10, 999].choose(rng).unwrap()).unwrap(),
            notation: *[Notation::Ab, Notation::Xy, Notation::BullsCows]
                .choose(rng)
                .unwrap(),
            coach: *[Coach::Off, Coach::Counts, Coach::Full]
                .choose(rng)
                .unwrap(),
            ascii: Some(rng.random()),
            classroom: rng.random(),
            ..Config::default()
        }
    }

    /// Does one thing that a player might. The ranges are its chances in a hundred.
    fn step(&mut self, game: &mut Driver) {
        let rng = &mut self.rng;
        let rules = game
            .app
            .mode()
            .logic()
            .board()
            .map_or(Rules::CLASSIC, |board| board.rules);
        match rng.random_range(0..100) {
            0..18 => game.press(Key::Digit(rng.random_range(0..10))),
            18..32 => game.press(Key::Enter),
            32..50 => game.press(NAMED_KEYS.choose(rng).unwrap().1),
            50..57 => game.press(Key::Char(rng.random_range('a'..='z'))),
            57..74 => {
                let shortcut = *game.app.keymap().shortcuts().choose(rng).unwrap();
                game.press(*shortcut.keys.choose(rng).unwrap());
            }
            74..75 => game.press(Key::typed(rng.random())),
            75..77 => {
                game.paste(PASTES.choose(rng).unwrap());
            }
            77..78 => {
                if let Some(guesser) = guessers(game.mode_mut()).choose(rng) {
                    let secret = guesser.record().round.secret();
                    game.paste(&secret.to_string()).press(Key::Enter);
                }
            }
            78..79 => {
                game.rush("g y");
            }
            79..88 => {
                game.paste(&rules.random_code(rng).to_string());
            }
            88..98 => self.click(game),
            _ => self.take_a_detour(game),
        }
    }

    fn click(&mut self, game: &mut Driver) {
        let mut buf = Buffer::empty(Rect::new(0, 0, 80, 24));
        let position = Position::new(self.rng.random_range(0..80), self.rng.random_range(0..24));
        if let Some(click) = draw(&game.app, Quirks::default(), &mut buf).click_at(position) {
            game.send(Message::Input(Input::Click(click)));
        }
    }

    /// Goes to another game through the menu, where `n` opens that.
    fn take_a_detour(&mut self, game: &mut Driver) {
        if game.app.page().is_some() || game.app.is_blank {
            return;
        }
        game.press(Key::Char('n'));
        if matches!(game.app.page(), Some(Page::Menu(menu)) if menu.items.len() > 2) {
            game.rush(DETOURS.choose(&mut self.rng).unwrap());
        }
    }

    fn note_what_is_on(&mut self, game: &Driver) {
        if let Some(page) = game.app.page() {
            self.pages_seen
                .insert(format!("{:?}", mem::discriminant(page)));
        }
        let mode = game.app.mode().logic();
        if let Some(board) = mode.board() {
            self.boards_seen
                .insert(format!("{} {:?}", mode_name(game), board.outcome));
        }
    }

    fn look_at(&mut self, game: &mut Driver) {
        let (width, height) = if self.rng.random() {
            (self.rng.random_range(30..130), self.rng.random_range(9..50))
        } else {
            *SIZES.choose(&mut self.rng).unwrap()
        };
        // The first frame in a very wide window brings a notice.
        game.frame(width, height.min(1));
        let screen = game.screen(width, height);
        assert!(
            !screen.contains(|c: char| c.is_control() && c != '\n'),
            "{screen:?}"
        );

        let session = &game.app.session;
        // A refusal may quote any character that was typed, and so may the reading of a score.
        let quotes = session.notices.refusal.is_some() || screen.contains('"');
        if session.config.ascii == Some(true) && session.lang == Language::En && !quotes {
            assert!(screen.is_ascii(), "{screen}");
        }
        self.assert_no_secret_shows(game, width, height);
    }

    /// Had a secret been another that fits, only the game id could differ on the screen.
    fn assert_no_secret_shows(&mut self, game: &mut Driver, width: u16, height: u16) {
        let is_disclosed = matches!(game.app.page(), Some(Page::Reveal(_) | Page::Explain(_)));
        if is_disclosed || game.app.mode().logic().progress() == Progress::Over {
            return;
        }
        for index in 0..guessers(game.mode_mut()).len() {
            let real = guessers(game.mode_mut())[index].record().round.clone();
            let Some(twin) = self.twin(&real) else {
                continue;
            };
            let ids = format!("{}{}", GameId::of(&real), GameId::of(&twin));
            let screen = game.peek(width, height);
            guessers(game.mode_mut())[index].swap_round(twin);
            let twins_screen = game.peek(width, height);
            guessers(game.mode_mut())[index].swap_round(real);
            for (shown, twins) in screen.chars().zip(twins_screen.chars()) {
                assert!(
                    shown == twins || (ids.contains(shown) && ids.contains(twins)),
                    "{screen}"
                );
            }
        }
    }

    /// Returns the same unfinished round against another secret, if one turns up that fits.
    fn twin(&mut self, round: &Round) -> Option<Round> {
        if round.outcome().is_some() {
            return None;
        }
        let fits = |&secret: &Code| {
            secret != round.secret() && round.clues().iter().all(|clue| clue.fits(secret))
        };
        let secret = (0..200)
            .map(|_| round.rules().random_code(&mut self.rng))
            .find(fits)?;
        let mut twin = Round::new(round.rules(), round.limit(), secret).unwrap();
        for clue in round.clues() {
            twin.guess(clue.guess).unwrap();
        }
        Some(twin)
    }

    fn assert_it_went_everywhere(&self) {
        assert_eq!(self.pages_seen.len(), PAGES, "{:?}", self.pages_seen);
        for mode in MODES {
            for outcome in ["None", "Some(Won)", "Some(Lost)"] {
                assert!(
                    self.boards_seen.contains(&format!("{mode} {outcome}")),
                    "{mode} {outcome}"
                );
            }
            for next in MODES {
                assert!(
                    self.moves_seen.contains(&(mode, next)),
                    "from {mode} to {next}"
                );
            }
        }
    }
}

fn mode_name(game: &Driver) -> &'static str {
    match game.app.mode() {
        Mode::Round(_) => "round",
        Mode::Crack(_) => "crack",
        Mode::Duel(_) => "duel",
        Mode::Puzzle(_) => "puzzle",
        Mode::WarmUp(_) => "warm-up",
        Mode::Lesson(_) => "lesson",
    }
}

/// Returns whoever is guessing at a secret that the app holds.
fn guessers(mode: &mut Mode) -> Vec<&mut Guesser> {
    match mode {
        Mode::Round(mode) => vec![&mut mode.round.guesser],
        Mode::Crack(_) => Vec::new(),
        Mode::Duel(duel) => match &mut duel.stage {
            DuelStage::Hiding { .. } => Vec::new(),
            DuelStage::Racing(sides) => {
                // The player may see the secret that the computer guesses at.
                let hidden = if duel.series.opponent == Opponent::Friend {
                    2
                } else {
                    1
                };
                sides.iter_mut().take(hidden).collect()
            }
        },
        Mode::Puzzle(mode) => mode
            .attempt
            .iter_mut()
            .map(|attempt| &mut attempt.aided.guesser)
            .collect(),
        Mode::WarmUp(mode) => vec![&mut mode.round.guesser],
        Mode::Lesson(lesson) => vec![&mut lesson.class_round.guesser],
    }
}

#[test]
fn a_short_soak_reaches_every_page_and_every_mode_from_every_other() {
    let mut rule_sets = Vec::new();
    for rules in all_rules().into_iter().step_by(11) {
        rule_sets.push(rules);
        rule_sets.push(Rules::CLASSIC);
    }
    let mut soak = Soak::new(1);
    soak.run(&rule_sets, 35_000);
    soak.assert_it_went_everywhere();
}

/// The size of the process would also count what the solver has freed after a search under big rules.
#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[test]
#[ignore = "a million steps; run it alone"]
fn a_million_steps_take_little_memory() {
    // The session remembers each game that ends, and some thousands do.
    const ALLOWED_GROWTH: usize = 4 << 20;

    let mut soak = Soak::new(2);
    let mut game = soak.start(Rules::CLASSIC);
    soak.play(&mut game, 50_000);
    let early = HEAP.current_usage();
    soak.play(&mut game, 450_000);
    let late = HEAP.current_usage();
    println!("bytes in use: {early} after 50,000 steps, {late} after 500,000");
    assert!(late < early + ALLOWED_GROWTH);

    soak.run(&all_rules(), 500_000);
    soak.assert_it_went_everywhere();
}
