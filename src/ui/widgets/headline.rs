//! The projector view's form of the digit entry.

use super::Lettering;
use crate::{
    app::{entry::Entry, score_entry::ScoreEntry},
    game::{Clue, Code},
    ui::prelude::*,
};

/// What stands in big digits: the guess being typed or last played, and its score.
pub struct Headline {
    pub title: &'static str,
    pub guess: Pointed,
    pub score: Pointed,
    pub caption: Line<'static>,
}

/// A line, and signs to stand under some of its characters.
#[derive(Default)]
pub struct Pointed(pub Line<'static>, pub Vec<(usize, Span<'static>)>);

impl Headline {
    pub fn typing(look: Look, entry: &Entry) -> Self {
        let style = |place| {
            if entry.fault(place).is_some() {
                look.refusal
            } else {
                look.strong
            }
        };
        let slots = entry
            .slots()
            .iter()
            .enumerate()
            .map(|(place, &digit)| Span::styled(slot_text(digit), style(place)));
        let faults = (0..entry.slots().len()).filter(|&place| entry.fault(place).is_some());
        let signs = faults
            .map(|place| (place, Span::styled("!", look.refusal)))
            .chain([cursor(look, entry.cursor())]);
        Self {
            title: look.lang.column_guess(),
            guess: Pointed(slots.collect(), signs.collect()),
            score: Pointed(look.big_score('?', '?'), Vec::new()),
            caption: look.short_legend().centered(),
        }
    }

    pub fn scored(look: Look, Clue { guess, score }: Clue) -> Self {
        let (lang, is_won) = (
            look.lang,
            usize::from(score.bulls()) == guess.digits().len(),
        );
        let words = look.halves(
            [
                lang.caption_bulls(score.bulls()),
                lang.caption_cows(score.cows()),
            ],
            "   ",
        );
        Self {
            title: lang.column_guess(),
            guess: Pointed::code(guess, if is_won { look.bull } else { look.strong }),
            score: Pointed(look.big_score(score.bulls(), score.cows()), Vec::new()),
            caption: if is_won {
                look.confetti(0)
            } else {
                words.centered()
            },
        }
    }

    pub fn lost(look: Look, secret: Code) -> Self {
        let caption = Line::styled(look.lang.round_lost(), look.strong).centered();
        Self {
            title: look.lang.the_secret(),
            guess: Pointed::code(secret, look.accent),
            score: Pointed::default(),
            caption,
        }
    }

    /// The computer's guess of `length` digits, if it has one yet, and the reply being typed.
    pub fn replying(
        look: Look,
        title: &'static str,
        length: usize,
        guess: Option<Code>,
        reply: &ScoreEntry,
    ) -> Self {
        let [bulls, cows] = reply.counts.map(slot_text);
        let place = look
            .big_score('_', '_')
            .to_string()
            .match_indices('_')
            .nth(reply.cursor)
            .map(|(place, _)| place);
        Self {
            title,
            guess: guess.map_or(Pointed(" ".repeat(length).into(), Vec::new()), |guess| {
                Pointed::code(guess, look.strong)
            }),
            score: Pointed(
                look.big_score(bulls, cows),
                place.map(|place| cursor(look, place)).into_iter().collect(),
            ),
            caption: look.short_legend().centered(),
        }
    }
}

impl Pointed {
    fn code(code: Code, style: Style) -> Self {
        Self(Line::styled(code.to_string(), style), Vec::new())
    }

    /// The last row of `area` is for the signs.
    pub fn draw(&self, lettering: Lettering, area: Rect, buf: &mut Buffer) {
        let [glyphs, under] = rows(area, [Fill(1), Length((area.height > 1).into())]);
        lettering.draw(&self.0, glyphs, buf);
        for (index, sign) in self.1.iter().filter(|(index, _)| *index < self.0.width()) {
            let Rect { x, width, .. } = lettering.place(*index, self.0.width(), glyphs);
            Line::from(sign.clone())
                .centered()
                .render(Rect { x, width, ..under }.intersection(under), buf);
        }
    }
}

fn cursor(look: Look, place: usize) -> (usize, Span<'static>) {
    (place, Span::styled("▲", look.accent))
}

fn slot_text(digit: Option<u8>) -> String {
    digit.map_or("_".into(), |digit| digit.to_string())
}
