//! The real binary's speed on a pseudo-terminal: `cargo bench --bench terminal`. Linux only.
//!
//! `PEER` may name the `mastermind-rs` binary, whose first frame is then timed in turn with ours.

#[cfg(target_os = "linux")]
mod common;
#[cfg(target_os = "linux")]
#[path = "../tests/common/mod.rs"]
mod harness;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    linux::run();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        env, fs, thread,
        time::{Duration, Instant},
    };

    use bullcow::game::{GameId, Limit, Round, Rules};
    use rand::{SeedableRng, rngs::StdRng};

    use super::{
        common::{Times, peak_memory, status_number},
        harness::{BULLCOW, Home, pty::Pty},
    };

    pub fn run() {
        let home = Home::new();
        first_frame(
            "",
            home.write("config.toml", include_str!("../config.toml")),
        );
        let home = Home::new();
        first_frame(
            " with 100,000 records",
            home.write("data/bullcow/records.txt", records(100_000)),
        );
        statistics(&home);
        long_rounds();
        playing();
        busy();
        reviews();
        for repeats in [false, true] {
            [5, 6].into_iter().for_each(|length| hints(length, repeats));
        }
    }

    /// How long until the output ends that began after `start`.
    fn painted(pty: &mut Pty, start: Instant, silence: Duration) -> Duration {
        while pty.read(Duration::from_secs(5)) == Some(0) {}
        while pty.read(silence).is_some_and(|size| size > 0) {}
        pty.last_output - start
    }

    fn key_to_paint(pty: &mut Pty, key: &str) -> Duration {
        let start = Instant::now();
        // A frame comes in one write. What follows shows the worker's answers.
        let time = painted(pty.send(key), start, Duration::ZERO);
        while pty.read(Duration::from_millis(3)) != Some(0) {}
        time
    }

    fn time_until(pty: &mut Pty, keys: &str, text: &str) -> Duration {
        let start = Instant::now();
        pty.send(keys).wait_for(text);
        start.elapsed()
    }

    fn opened(home: &Home, args: &str) -> Pty {
        let mut game = home.open(args);
        game.wait_for("q quit");
        game
    }

    fn first_frame(note: &str, home: &Home) {
        let programs: Vec<String> = [BULLCOW.into()]
            .into_iter()
            .chain(env::var("PEER"))
            .collect();
        let mut times: Vec<Times> = programs.iter().map(|_| Times::default()).collect();
        for _ in 0..200 {
            for (program, times) in programs.iter().zip(&mut times) {
                let mut pty = home.open_program(program, []);
                let start = pty.started;
                times
                    .0
                    .push(painted(&mut pty, start, Duration::from_millis(12)));
            }
        }
        println!("first frame{note}: {}", times[0]);
        if let [ours, peer] = &times[..] {
            println!(
                "  the peer: {peer}; ours is {:.2} times that",
                ours.percentile(50) / peer.percentile(50)
            );
        }
    }

    fn records(count: usize) -> String {
        let (rules, mut rng, mut text) = (
            Rules::CLASSIC,
            StdRng::seed_from_u64(1),
            String::from("bullcow log 1\n"),
        );
        for key in 0..count {
            let round = random_round(rules, 5, &mut rng);
            let clues: String = round
                .clues()
                .iter()
                .map(|clue| format!("{clue} "))
                .collect();
            text += &format!(
                "round {key:016x} {} unaided {clues}won\nmistakes {key:016x} 0.5000 guesses\n",
                GameId::of(&round)
            );
        }
        text
    }

    /// Random guesses and then the secret.
    fn random_round(rules: Rules, misses: usize, rng: &mut StdRng) -> Round {
        let mut round = Round::new(rules, Limit::CLASSIC, rules.random_code(rng)).unwrap();
        for guess in (0..misses)
            .map(|_| rules.random_code(rng))
            .chain([round.secret()])
        {
            let _ = round.guess(guess);
        }
        round
    }

    fn statistics(home: &Home) {
        let times = (0..10).map(|_| time_until(&mut opened(home, ""), "s", " 100000 "));
        let times = Times(times.collect());
        let mut game = opened(home, "");
        game.send("s").wait_for(" 100000 ");
        let memory = peak_memory(game.pid());
        println!("statistics of 100,000 rounds: {times}, {memory:.1} MiB");
    }

    fn long_rounds() {
        let rules = Rules::new(4, 0..=9, true).unwrap();
        let id =
            GameId::of(&Round::new(rules, Limit::UNLIMITED, rules.parse("9999").unwrap()).unwrap());
        for guesses in [2000, 8000] {
            let home = Home::new();
            let (mut game, next) = (
                opened(&home, &format!("--game {id}")),
                format!("Guess {}", guesses + 1),
            );
            for (hundreds, codes) in (1..).zip(rules.codes()[..guesses].chunks(100)) {
                game.send(
                    &codes
                        .iter()
                        .map(|guess| format!("{guess}\r"))
                        .collect::<String>(),
                );
                game.wait_for(&format!("Guess {}", 100 * hundreds + 1));
            }
            game.send("q").exit_code();
            let files = fs::read_dir(home.path("data/bullcow/rounds")).unwrap();
            let bytes: u64 = files
                .map(|file| file.unwrap().metadata().unwrap().len())
                .sum();
            let size = bytes / 1024;
            let mut game = home.open("");
            let resuming = game.wait_for(&next).started.elapsed();
            let review = time_until(&mut game, "9999\rr\t", " + mistakes");
            println!(
                "a round of {guesses} guesses: {size} KiB, resumed in {resuming:.1?}, reviewed in {review:.2?}"
            );
        }
    }

    fn playing() {
        let (home, mut rng, mut times, mut memory) = (
            Home::new(),
            StdRng::seed_from_u64(2),
            Times::default(),
            [0.0f64; 2],
        );
        for round in (0..40).map(|_| random_round(Rules::CLASSIC, 6, &mut rng)) {
            let mut game = opened(&home, &format!("--game {}", GameId::of(&round)));
            for clue in round.clues() {
                memory[0] = memory[0].max(peak_memory(game.pid()));
                times.0.extend(
                    format!("{}\r", clue.guess)
                        .chars()
                        .map(|key| key_to_paint(&mut game, &key.to_string())),
                );
            }
            game.send("r").wait_for("Tab figures");
            game.send("\t").wait_for(" + mistakes");
            memory[1] = memory[1].max(peak_memory(game.pid()));
        }
        println!(
            "key to paint: {times}; {:.1} MiB in play, {:.1} MiB after a review",
            memory[0], memory[1]
        );

        let mut game = opened(&home, "");
        key_to_paint(&mut game, "0123\r");
        while game.read(Duration::from_millis(500)) != Some(0) {}
        let (pid, before) = (game.pid(), wake_ups(game.pid()));
        println!(
            "idle for 3 s: {:?} bytes, {} wake-ups",
            game.read(Duration::from_secs(3)).unwrap(),
            wake_ups(pid) - before
        );
    }

    fn wake_ups(pid: u32) -> u64 {
        let statuses = fs::read_dir(format!("/proc/{pid}/task"))
            .unwrap()
            .map(|task| fs::read_to_string(task.unwrap().path().join("status")).unwrap());
        statuses
            .map(|status| status_number(&status, "voluntary_ctxt_switches:").unwrap())
            .sum()
    }

    /// Keys during the review of a round of a million codes, which keeps the worker flat out.
    fn busy() {
        let (home, rules, mut rng) = (
            Home::new(),
            Rules::new(6, 0..=9, true).unwrap(),
            StdRng::seed_from_u64(3),
        );
        let (mut times, mut quits) = (Times::default(), Times::default());
        for round in (0..20).map(|_| random_round(rules, 8, &mut rng)) {
            let mut game = opened(&home, &format!("--game {}", GameId::of(&round)));
            game.send(
                &round
                    .clues()
                    .iter()
                    .map(|clue| format!("{}\r", clue.guess))
                    .collect::<String>(),
            )
            .wait_for("You won");
            for word in ["退出", "離開", "quit"].repeat(17) {
                while game.read(Duration::from_millis(2)) != Some(0) {}
                times.0.push(time_until(&mut game, "l", word));
            }
            let start = Instant::now();
            game.send("q").exit_code();
            quits.0.push(start.elapsed());
        }
        println!("key to paint, worker busy: {times}\nquitting, worker busy: {quits}");
    }

    fn reviews() {
        let (home, mut rng) = (Home::new(), StdRng::seed_from_u64(4));
        let time = |round: Round| {
            let guesses: Vec<String> = round
                .clues()
                .iter()
                .map(|clue| clue.guess.to_string())
                .collect();
            let start = Instant::now();
            assert_eq!(
                home.run(&format!("review {} {}", round.secret(), guesses.join(" ")))
                    .status,
                0
            );
            start.elapsed()
        };
        println!(
            "review of a classic round: {}",
            Times(
                (0..200)
                    .map(|_| time(random_round(Rules::CLASSIC, 6, &mut rng)))
                    .collect()
            )
        );
    }

    fn hints(length: usize, repeats: bool) {
        let (rules, mut rng) = (
            Rules::new(length, 0..=9, repeats).unwrap(),
            StdRng::seed_from_u64(5),
        );
        let (mut times, mut memory) = (Times::default(), 0.0f64);
        for round in (0..6).map(|_| random_round(rules, 9, &mut rng)) {
            let home = Home::new();
            let mut game = opened(&home, &format!("--game {}", GameId::of(&round)));
            for (row, clue) in round.clues().iter().enumerate() {
                game.wait_for(&format!("Guess {} of", row + 1));
                thread::sleep(Duration::from_millis(20));
                times.0.push(time_until(&mut game, "ay", ". It "));
                memory = memory.max(peak_memory(game.pid()));
                game.send(&format!("\x1b[200~{}\x1b[201~\r", clue.guess));
            }
        }
        println!("hint, {length} digits, repeats {repeats}: {times}, {memory:.1} MiB");
    }
}
