//! `duels/`: a log for each series, locked by the window that plays it. Only its last duel is read.

use std::path::PathBuf;

use super::{
    Store, StoreError,
    folder::claim,
    line::{self, Line},
    log::Log,
};
use crate::record::{Duel, Opponent, Record, Series, Side};

/// Of the sides, in a log.
const NUMBERS: [&str; 2] = ["1", "2"];

/// A series of this window's.
pub struct Duelling {
    duel: Duel,
    log: Option<Log>,
    /// What the log comes to.
    written: Option<Duel>,
}

impl Store {
    /// The latest duel against `opponent`, or against anyone, that no other window has. One under way comes first.
    pub(super) fn resume_duel(&mut self, opponent: Option<Opponent>) -> Option<Duel> {
        let is_wanted =
            |it: &Duelling| opponent.is_none_or(|opponent| opponent == it.duel.series.opponent);
        if !self.duelling.iter().any(is_wanted) {
            let paths = self
                .folder
                .iter()
                .flat_map(|folder| folder.saved_duels())
                .collect::<Vec<_>>();
            let saved = paths
                .into_iter()
                .filter_map(|path| self.attempt(|store| store.take_up_duel(path))?);
            let latest = saved.filter(is_wanted).max_by_key(|it| !it.duel.is_over());
            self.duelling.extend(latest);
        }
        self.duelling
            .iter()
            .rfind(|it| is_wanted(it))
            .map(|it| it.duel.clone())
    }

    /// It is kept in memory too, so that leaving it loses nothing where nothing can be saved.
    pub(super) fn save_duel(&mut self, duel: Duel) {
        let index = self
            .duelling
            .iter()
            .position(|it| it.duel.series.key == duel.series.key);
        let mut duelling = match index.map(|index| self.duelling.remove(index)) {
            Some(duelling) => Duelling { duel, ..duelling },
            None => Duelling {
                duel,
                log: None,
                written: None,
            },
        };
        if self.is_wanted {
            self.attempt(|store| store.write_duel(&mut duelling));
        }
        self.duelling.push(duelling);
    }

    /// Tries again to write what could not be. False if that fails too.
    pub(super) fn close_duels(&mut self) -> bool {
        let mut all = std::mem::take(&mut self.duelling);
        !self.is_wanted
            || all
                .iter_mut()
                .filter(|it| it.written.as_ref() != Some(&it.duel))
                .all(|it| self.write_duel(it).is_ok())
    }

    fn write_duel(&self, Duelling { duel, log, written }: &mut Duelling) -> Result<(), StoreError> {
        let log = match log {
            Some(log) => log,
            None => log.insert(Log::open(self.folder()?.duel(duel.series.key)?)?),
        };
        claim(&log.file)?;
        log.append(&moves(written.as_ref(), duel))?;
        *written = Some(duel.clone());
        Ok(())
    }

    fn take_up_duel(&mut self, path: PathBuf) -> Result<Option<Duelling>, StoreError> {
        let mut log = Log::open(path)?;
        if !claim(&log.file)? {
            return Ok(None);
        }
        let (duel, is_sound) = replay(&log)?;
        if !is_sound {
            let aside = self.folder()?.damaged();
            self.errors
                .push(StoreError::Damaged(log.copy_into(&aside)?));
            let lines = duel
                .as_ref()
                .map(|duel| moves(None, duel))
                .unwrap_or_default();
            log = log.replace(&aside, |_, out| Ok(out.write_all(lines.as_bytes())?))?;
            claim(&log.file)?;
        }
        Ok(duel.map(|duel| Duelling {
            written: Some(duel.clone()),
            duel,
            log: Some(log),
        }))
    }
}

/// A `duel` line starts a duel. The others are those of a round's log, after the number of their side.
fn moves(old: Option<&Duel>, new: &Duel) -> String {
    let old = old.filter(|old| old.sides[0].key == new.sides[0].key);
    let Series {
        key,
        opponent,
        wins: [won, lost],
        draws,
    } = new.series;
    let mut text = if old.is_none() {
        format!(
            "duel {key} {} {won} {lost} {draws} before\n",
            opponent.name()
        )
    } else {
        String::new()
    };
    // The side that moves first is written first, so that no cut puts the other a guess ahead.
    for side in [new.series.first(), new.series.first().other()] {
        let lines = line::moves(old.map(|old| &old.sides[side]), &new.sides[side]);
        text.extend(
            lines
                .lines()
                .map(|line| format!("{} {line}\n", NUMBERS[side])),
        );
    }
    text
}

/// The last whole duel, and whether every line was good.
fn replay(log: &Log) -> Result<(Option<Duel>, bool), StoreError> {
    let (mut last, mut starting) = (None::<Duel>, None::<(Series, [Option<Record>; 2])>);
    let mut take = |text: &str| {
        let (first, rest) = text.split_once(' ')?;
        let Some(side) = Side::BOTH.into_iter().find(|&side| NUMBERS[side] == first) else {
            starting = Some((read_series(text)?, [None, None]));
            return Some(());
        };
        match (&mut starting, Line::read(rest)) {
            (Some((_, sides)), Some(Line::Round(record))) => sides[side] = Some(record),
            (Some((_, sides)), None) => line::make_move(sides[side].as_mut()?, rest)?,
            (None, None) => line::make_move(&mut last.as_mut()?.sides[side], rest)?,
            _ => return None,
        }
        if let Some((series, [Some(one), Some(two)])) =
            starting.take_if(|(_, sides)| sides.iter().all(Option::is_some))
        {
            last = Some(Duel {
                series,
                sides: [one, two],
            });
        }
        Some(())
    };
    let is_sound = log.read(|text| take(text).is_some())?;
    let had_one = last.is_some();
    let duel = last.and_then(in_step);
    let is_whole = starting.is_none() && had_one == duel.is_some();
    Ok((duel, is_sound && is_whole))
}

/// A lost line may have left one side ahead. It is taken back to where the turns make sense.
fn in_step(mut duel: Duel) -> Option<Duel> {
    let (first, games) = (
        duel.series.first(),
        duel.sides
            .each_ref()
            .map(|side| (side.round.rules(), side.round.limit())),
    );
    for (side, lead) in [(first, 1), (first.other(), 0)] {
        let most = duel.sides[side.other()].round.clues().len() + lead;
        if duel.sides[side].round.clues().len() > most {
            duel.sides[side].round.rewind(most);
        }
    }
    (games[0] == games[1]).then_some(duel)
}

fn read_series(text: &str) -> Option<Series> {
    let ["duel", key, opponent, won, lost, draws, "before"] =
        text.split_ascii_whitespace().take(8).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let count = |text: &str| text.parse::<u32>().ok().map(|count| count as usize);
    let opponent = Opponent::ALL
        .into_iter()
        .find(|known| known.name() == opponent)?;
    Some(Series {
        key: key.parse().ok()?,
        opponent,
        wins: [count(won)?, count(lost)?],
        draws: count(draws)?,
    })
}
