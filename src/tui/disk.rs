//! The threads that wait for the disk, so that no key does: one saves games, one reads the past
//! rounds, and one reads and writes the settings.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use super::event::Event;
use crate::{
    app::message::Message,
    config::{self, Source},
    store::{self, Store, StoreError},
    worksheet,
};

pub struct Disk {
    games: Sender<store::Request>,
    history: Sender<store::Request>,
    settings: Sender<config::Request>,
    games_closed: Receiver<Result<(), StoreError>>,
    settings_closed: Receiver<()>,
    events: Sender<Event>,
}

impl Disk {
    pub fn start(store: Store, source: Source, events: &Sender<Event>) -> Self {
        let history = start_reading(store.reader(), events.clone());
        let (games, games_closed) = start_saving(store, events.clone());
        let (settings, settings_closed) = start_settings(source, events.clone());
        Self {
            games,
            history,
            settings,
            games_closed,
            settings_closed,
            events: events.clone(),
        }
    }

    pub fn ask_store(&self, request: store::Request) {
        // Long records take a while to read, and saving must not wait for that.
        let thread = match request {
            store::Request::LoadHistory => &self.history,
            _ => &self.games,
        };
        // A thread ends only with the process.
        let _ = thread.send(request);
    }

    pub fn ask_settings(&self, request: config::Request) {
        let _ = self.settings.send(request);
    }

    /// A worksheet is rare, so it gets a thread when there is one.
    pub fn ask_worksheet(&self, request: worksheet::Request) {
        let events = self.events.clone();
        thread::spawn(move || {
            let _ = events.send(Event::Message(Message::Worksheet(request.serve())));
        });
    }

    /// Waits until all is saved, but for no longer than `patience`.
    pub fn finish(self, patience: Duration) -> Result<(), StoreError> {
        let start = Instant::now();
        drop(self.games);
        drop(self.settings);
        let games = self.games_closed.recv_timeout(patience);
        let settings = self
            .settings_closed
            .recv_timeout(patience.saturating_sub(start.elapsed()));
        match (games, settings) {
            (Ok(closed), Ok(())) => closed,
            _ => Err(StoreError::Unsaved),
        }
    }
}

fn start_reading(mut store: Store, events: Sender<Event>) -> Sender<store::Request> {
    let (requests, inbox) = mpsc::channel();
    thread::spawn(move || serve(&mut store, &inbox, &events));
    requests
}

fn start_saving(
    mut store: Store,
    events: Sender<Event>,
) -> (Sender<store::Request>, Receiver<Result<(), StoreError>>) {
    let (requests, inbox) = mpsc::channel();
    let (report, closed) = mpsc::channel();
    thread::spawn(move || {
        serve(&mut store, &inbox, &events);
        let _ = report.send(store.close());
    });
    (requests, closed)
}

fn start_settings(
    mut source: Source,
    events: Sender<Event>,
) -> (Sender<config::Request>, Receiver<()>) {
    let (requests, inbox) = mpsc::channel();
    let (report, closed) = mpsc::channel();
    thread::spawn(move || {
        for request in inbox {
            let response = source.serve(request);
            let _ = events.send(Event::Message(Message::Settings(response)));
        }
        let _ = report.send(());
    });
    (requests, closed)
}

/// Serves the store's requests in order, until no more can come.
fn serve(store: &mut Store, inbox: &Receiver<store::Request>, events: &Sender<Event>) {
    while let Ok(first) = inbox.recv() {
        let mut queue = vec![first];
        queue.extend(inbox.try_iter());
        let mut queue = queue.into_iter().peekable();
        while let Some(request) = queue.next() {
            if queue.peek().is_some_and(|next| supersedes(next, &request)) {
                continue;
            }
            for response in store.serve(request) {
                let _ = events.send(Event::Message(Message::Store(response)));
            }
        }
    }
}

/// Of the states of a game that queued up behind a slow disk, the last holds all.
fn supersedes(later: &store::Request, earlier: &store::Request) -> bool {
    match (later, earlier) {
        (store::Request::SaveRound(later), store::Request::SaveRound(earlier)) => {
            later.key == earlier.key
        }
        (store::Request::SavePuzzle(later), store::Request::SavePuzzle(earlier)) => {
            later.id == earlier.id
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use tempfile::TempDir;

    use super::*;
    use crate::{
        game::{Limit, Round, Rules, testing::code},
        record::{GameKey, Help, Record},
    };

    fn saving(key: u64, guesses: &[&str]) -> store::Request {
        let mut round = Round::new(Rules::CLASSIC, Limit::CLASSIC, code("5234")).unwrap();
        for guess in guesses {
            round.guess(code(guess)).unwrap();
        }
        store::Request::SaveRound(Record::with_key(GameKey::Random(key), round, Help::Unaided))
    }

    #[test]
    fn of_the_states_that_queued_up_only_the_last_of_each_game_is_written() {
        let folder = TempDir::new().unwrap();
        let (requests, inbox) = mpsc::channel();
        for request in [
            saving(1, &["0123"]),
            saving(1, &["0123", "5346"]),
            saving(2, &["0123"]),
        ] {
            requests.send(request).unwrap();
        }
        drop(requests);
        serve(
            &mut Store::in_folder(folder.path().into()),
            &inbox,
            &mpsc::channel().0,
        );
        for (key, guesses) in [(1, "0123:0A2B 5346:1A2B"), (2, "0123:0A2B")] {
            let log = folder.path().join(format!("rounds/{key:016x}.txt"));
            let text = fs::read_to_string(log).unwrap();
            let lines: Vec<&str> = text.lines().skip(1).collect();
            assert_eq!(
                lines,
                [format!("round {key:016x} ZMA-CNZ unaided {guesses} open")]
            );
        }
    }

    #[test]
    fn quitting_gives_up_on_a_stuck_disk_and_says_that_moves_are_unsaved() {
        let folder = TempDir::new().unwrap();
        let other_window = File::create(folder.path().join("lock")).unwrap();
        other_window.lock().unwrap();
        let store = Store::in_folder(folder.path().into());
        let disk = Disk::start(store, Source::default(), &mpsc::channel().0);
        disk.ask_store(saving(1, &["0123"]));
        let outcome = disk.finish(Duration::from_millis(10));
        assert!(matches!(outcome, Err(StoreError::Unsaved)));
    }
}
