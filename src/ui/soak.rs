//! Random keys, clicks, pastes and window sizes, through every screen and rule set.

use std::{collections::HashSet, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{Buffer, Quirks, Rect};
use crate::{
    app::{
        Key, Message, keys,
        pages::Page,
        testing::{Driver, NAMED_KEYS},
    },
    config::{Coach, Config},
    game::{Code, GameId, Limit, Round, Rules, testing::all_rules},
    solver::Budget,
    text::{Language, Notation},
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
/// Keys that lead to what chance would seldom reach.
const OPENINGS: [&str; 7] = ["", "n 5", "n 6", "n 6 j 7", "n 7 1", "n 8 1", "n 8 2"];
const SIZES: [(u16, u16); 6] = [(0, 0), (40, 12), (80, 24), (80, 24), (160, 45), (240, 70)];

struct Soak {
    rng: StdRng,
    screens_seen: HashSet<String>,
}

impl Soak {
    fn sitting(&mut self, rules: Rules, steps: usize) {
        let rng = &mut self.rng;
        let config = Config {
            rules,
            limit: Limit::new(*[0, 1, 3, 10, 10, 999].choose(rng).unwrap()).unwrap(),
            notation: *[Notation::Ab, Notation::Xy, Notation::BullsCows]
                .choose(rng)
                .unwrap(),
            coach: *[Coach::Off, Coach::Counts, Coach::Full]
                .choose(rng)
                .unwrap(),
            ascii: rng.random(),
            classroom: rng.random(),
            ..Config::default()
        };
        let mut game = Driver::playing(
            config,
            Round::new(rules, config.limit, rules.random_code(rng)).unwrap(),
        );
        game.rush(OPENINGS.choose(rng).unwrap());
        for _ in 0..steps {
            game.send(self.message(&game));
            // The worker's answers come late or never, and for big rules they are slow.
            if self.rng.random_range(0..3 + rules.code_count() / 3000) == 0 {
                game.answer(&Budget::unlimited().lasting(Duration::ZERO));
            }
            game.requests.clear();
            if self.rng.random_ratio(1, 10) {
                let (mut buf, position) = (
                    Buffer::empty(Rect::new(0, 0, 80, 24)),
                    (self.rng.random_range(0..80), self.rng.random_range(0..24)),
                );
                let click =
                    super::draw(&game.app, Quirks::default(), &mut buf).click_at(position.into());
                click
                    .into_iter()
                    .for_each(|click| game.send(Message::Click(click)));
            }
            if self.rng.random_ratio(1, 3) {
                self.look_at(&mut game);
            }
        }
    }

    fn message(&mut self, game: &Driver) -> Message {
        let (rng, letters) = (
            &mut self.rng,
            [keys::GAME, keys::CLASSROOM, &[keys::FRESH]].concat(),
        );
        Message::Key(match rng.random_range(0..100) {
            0..25 => Key::Digit(rng.random_range(0..10)),
            25..42 => Key::Enter,
            42..67 => NAMED_KEYS.choose(rng).unwrap().1,
            67..78 => letters.choose(rng).unwrap().keys[0],
            78..86 => *game
                .app
                .keys()
                .choose(rng)
                .unwrap()
                .keys
                .choose(rng)
                .unwrap(),
            86..88 => Key::typed(rng.random()),
            88..90 => return Message::Paste(PASTES.choose(rng).unwrap().to_string()),
            90 => return Message::Paste(game.app.play.record.round.secret().to_string()),
            _ => {
                return Message::Paste(
                    game.app
                        .mode()
                        .round()
                        .map_or(Rules::CLASSIC, |round| round.rules)
                        .random_code(rng)
                        .to_string(),
                );
            }
        })
    }

    fn look_at(&mut self, game: &mut Driver) {
        let any_size = (self.rng.random_range(30..130), self.rng.random_range(9..50));
        let (width, height) = if self.rng.random() {
            any_size
        } else {
            *SIZES.choose(&mut self.rng).unwrap()
        };
        // The first frame in a very wide window brings a notice.
        game.frame(width, height.min(1));
        let (screen, app) = (game.screen(width, height), &game.app);
        assert!(
            !screen.contains(|c: char| c.is_control() && c != '\n'),
            "{screen:?}"
        );
        assert!(
            screen.is_ascii()
                || !app.cx.config.ascii
                || app.cx.lang != Language::En
                || app.cx.notices.refusal.is_some(),
            "{screen}"
        );
        let page = app
            .page()
            .map(|page| format!("{:?}", std::mem::discriminant(page)));
        let phase = app
            .mode()
            .round()
            .map(|round| format!("{:?} {}", round.phase, round.id.is_some()));
        self.screens_seen.extend(page.or(phase));

        let may_show = app.play.phase.is_over()
            || matches!(app.page(), Some(Page::Reveal(_) | Page::Explain(_)));
        if let (None, false, Some(twin)) = (&app.front, may_show, self.twin(&app.play.record.round))
        {
            // Had the secret been another that fits, only the game id could differ.
            let real = std::mem::replace(&mut game.app.play.record.round, twin);
            let other = game.screen(width, height);
            let twin = std::mem::replace(&mut game.app.play.record.round, real);
            let [real_id, twin_id] =
                [&game.app.play.record.round, &twin].map(|round| GameId::of(round).to_string());
            for (real, other) in screen
                .chars()
                .zip(other.chars())
                .filter(|(real, other)| real != other)
            {
                assert!(
                    real_id.contains(real) && twin_id.contains(other),
                    "{screen}"
                );
            }
        }
    }

    /// The same guesses and scores, against another secret.
    fn twin(&mut self, round: &Round) -> Option<Round> {
        let fits = |&secret: &Code| {
            secret != round.secret() && round.clues().iter().all(|clue| clue.fits(secret))
        };
        let secret = (0..200)
            .map(|_| round.rules().random_code(&mut self.rng))
            .find(fits)?;
        let mut twin = Round::new(round.rules(), round.limit(), secret).unwrap();
        round
            .clues()
            .iter()
            .try_for_each(|clue| twin.guess(clue.guess).map(drop))
            .unwrap();
        Some(twin)
    }
}

fn soak(seed: u64, rule_sets: &[Rules], steps: usize) -> HashSet<String> {
    let mut soak = Soak {
        rng: StdRng::seed_from_u64(seed),
        screens_seen: HashSet::new(),
    };
    for &rules in rule_sets {
        soak.sitting(rules, steps / rule_sets.len() + 1);
    }
    soak.screens_seen
}

#[test]
fn a_short_soak_reaches_every_screen() {
    let some: Vec<Rules> = all_rules()
        .into_iter()
        .step_by(11)
        .flat_map(|rules| [rules, Rules::CLASSIC])
        .collect();
    let seen = soak(1, &some, 20_000);
    // Fifteen pages, and four phases of the player's round and of the computer's.
    assert_eq!(seen.len(), 15 + 2 * 4, "{seen:?}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "a million steps; run it alone"]
fn a_million_steps_do_not_grow_in_memory() {
    let resident_pages = || {
        std::fs::read_to_string("/proc/self/statm")
            .unwrap()
            .split(' ')
            .nth(1)
            .unwrap()
            .parse::<usize>()
            .unwrap()
    };
    let mut soak = Soak {
        rng: StdRng::seed_from_u64(2),
        screens_seen: HashSet::new(),
    };
    soak.sitting(Rules::CLASSIC, 50_000);
    let warm = resident_pages();
    soak.sitting(Rules::CLASSIC, 450_000);
    println!(
        "resident pages: {warm} after 50,000 steps, {} after 500,000",
        resident_pages()
    );
    assert!(resident_pages() < warm + 1024);
    assert_eq!(self::soak(3, &all_rules(), 500_000).len(), 15 + 2 * 4);
}
