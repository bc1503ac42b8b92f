//! A score built up digit by digit, with a line from the guess to the secret for each A and B.

use super::Lettering;
use crate::{
    game::{Code, Match, matches},
    ui::prelude::*,
};

const LABEL_WIDTH: u16 = 8;

pub struct Explanation {
    pub look: Look,
    pub secret: Code,
    pub guess: Code,
    /// How many digits of the guess have been worked out.
    pub shown: usize,
}

impl Explanation {
    /// What the digit last worked out earned.
    pub fn sentence(&self) -> String {
        let (lang, [bull, cow]) = (self.look.lang, self.look.notation.names(self.look.lang));
        let Some(place) = self.shown.checked_sub(1) else {
            return lang.explain_start().into();
        };
        let digit = self.guess.digits()[place];
        match matches(self.secret, self.guess)[place] {
            Match::Bull => lang.explain_bull(digit, bull),
            Match::Cow(_) => lang.explain_cow(digit, cow),
            Match::Miss if self.secret.digits().contains(&digit) => lang.explain_used_up(digit),
            Match::Miss => lang.explain_miss(digit),
        }
    }

    fn style(&self, earned: Match) -> Style {
        match earned {
            Match::Bull => self.look.bull,
            Match::Cow(_) => self.look.cow,
            Match::Miss => self.look.border,
        }
    }

    fn tally(&self, earned: &[Match]) -> Line<'static> {
        let bulls = earned
            .iter()
            .filter(|&&earned| earned == Match::Bull)
            .count();
        let cows = earned
            .iter()
            .filter(|earned| matches!(earned, Match::Cow(_)))
            .count();
        let [bulls, cows] = [bulls, cows].map(|count| {
            if earned.is_empty() {
                "?".into()
            } else {
                count.to_string()
            }
        });
        self.look.big_score(bulls, cows)
    }

    /// An A goes straight up. Each B has a lane of its own, and leaves and arrives off centre, so
    /// that two lines at one place stay apart.
    fn draw_links(
        &self,
        earned: &[Match],
        column: impl Fn(usize) -> u16,
        lanes: Rect,
        buf: &mut Buffer,
    ) {
        let mut put = |x: u16, y: u16, symbol: char, style: Style| {
            if let Some(cell) = buf.cell_mut((x, y)) {
                let crosses = matches!((cell.symbol(), symbol), ("─", '│') | ("│", '─'));
                cell.set_char(if crosses { '┼' } else { symbol })
                    .set_style(style);
            }
        };
        let all_cows = matches(self.secret, self.guess)
            .iter()
            .filter(|earned| matches!(earned, Match::Cow(_)))
            .count() as u16;
        let mut cows = 0..;
        for (place, &earned) in earned.iter().enumerate().filter(|_| !lanes.is_empty()) {
            let style = self.style(earned);
            match earned {
                Match::Bull => {
                    (lanes.top()..lanes.bottom()).for_each(|y| put(column(place), y, '┃', style))
                }
                Match::Cow(home) => {
                    let lane = lanes.y
                        + (2 * cows.next().unwrap_or(0) + 1) * lanes.height / (2 * all_cows);
                    let (from, to) = (column(place).saturating_sub(1), column(home) + 1);
                    (from.min(to) + 1..from.max(to)).for_each(|x| put(x, lane, '─', style));
                    (lane + 1..lanes.bottom()).for_each(|y| put(from, y, '│', style));
                    (lanes.top()..lane).for_each(|y| put(to, y, '│', style));
                    put(from, lane, if from < to { '╭' } else { '╮' }, style);
                    put(to, lane, if from < to { '╯' } else { '╰' }, style);
                }
                Match::Miss => {}
            }
        }
    }
}

impl Widget for Explanation {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (look, length) = (self.look, self.guess.digits().len());
        let earned = &matches(self.secret, self.guess)[..self.shown];
        let tally = self.tally(earned);
        let characters = length + tally.width() + 1;
        let room = area.height.saturating_sub(length as u16 + 1) / 2;
        let lettering = Lettering::fitting(
            look,
            characters,
            area.width.saturating_sub(LABEL_WIDTH + 2 * length as u16),
            room,
        );
        let pitch = lettering.width(1) + lettering.width(1).div_ceil(3) + 2;
        let lanes = area
            .height
            .saturating_sub(2 * lettering.height() + 1)
            .min(lettering.height().max(length as u16));
        let width = LABEL_WIDTH
            + pitch * length as u16
            + lettering.width(tally.width())
            + lettering.width(1);
        let area = centered(area, width, 2 * lettering.height() + lanes + 1);
        let heights = [
            Length(lettering.height()),
            Length(lanes),
            Length(lettering.height()),
            Fill(1),
        ];
        let [secret, links, guess, names] = rows(area, heights).map(|row| {
            columns(
                row,
                [Length(LABEL_WIDTH), Length(pitch * length as u16), Fill(1)],
            )
        });
        let cell = |place: usize, row: Rect| {
            Rect {
                x: row.x + pitch * place as u16,
                width: pitch,
                ..row
            }
            .intersection(row)
        };

        let mut draw_code = |label: &str,
                             code: Code,
                             [beside, row, _]: [Rect; 3],
                             style: &dyn Fn(usize) -> Option<Style>| {
            Span::styled(label, look.strong).render(centered(beside, LABEL_WIDTH, 1), buf);
            for (place, digit) in code.digits().iter().enumerate() {
                lettering.draw(
                    &Line::styled(digit.to_string(), style(place).unwrap_or(look.strong)),
                    cell(place, row),
                    buf,
                );
            }
        };
        let claim = |place: usize| {
            earned
                .iter()
                .enumerate()
                .find(|&(from, &it)| it == Match::Cow(place) || it == Match::Bull && from == place)
        };
        draw_code(look.lang.label_secret(), self.secret, secret, &|place| {
            claim(place).map(|(_, &it)| self.style(it))
        });
        draw_code(look.lang.column_guess(), self.guess, guess, &|place| {
            earned.get(place).map(|&it| self.style(it))
        });
        self.draw_links(
            earned,
            |place| centered(cell(place, secret[1]), 1, 1).x,
            links[1],
            buf,
        );

        let [bull, cow] = look.notation.names(look.lang);
        for (place, &it) in earned.iter().enumerate() {
            let name = match it {
                Match::Bull => bull,
                Match::Cow(_) => cow,
                Match::Miss => "×",
            };
            Line::styled(name, self.style(it))
                .centered()
                .render(cell(place, names[1]), buf);
        }
        lettering.draw(&tally, guess[2], buf);
    }
}
