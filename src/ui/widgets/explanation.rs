//! A score built up digit by digit, with a line from the guess to the secret for each A and B.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::lettering::Lettering;
use crate::{
    game::{Code, Match, matches},
    ui::{
        cells::{columns_from, middle_of, part_of},
        look::Look,
    },
};

/// The columns of "Secret" or "Guess", and a gap.
const LABEL_WIDTH: u16 = 8;
/// The columns beside each digit, in which the lines of the Bs pass.
const LINK_ROOM: u16 = 2;

pub struct Explanation {
    pub look: Look,
    pub secret: Code,
    pub guess: Code,
    /// How many digits of the guess have been worked out.
    pub shown: usize,
}

impl Explanation {
    /// Says what the digit that was last worked out earned.
    pub fn sentence(&self) -> String {
        let lang = self.look.lang;
        let Some(place) = self.shown.checked_sub(1) else {
            return lang.explain_start().into();
        };
        let [bull, cow] = self.look.notation.names(lang);
        let digit = self.guess.digits()[place];
        match self.earned()[place] {
            Match::Bull => lang.explain_bull(digit, bull),
            Match::Cow(_) => lang.explain_cow(digit, cow),
            Match::Miss if self.secret.digits().contains(&digit) => lang.explain_used_up(digit),
            Match::Miss => lang.explain_miss(digit),
        }
    }

    /// Returns what each digit that has been worked out earned.
    fn earned(&self) -> Vec<Match> {
        let mut earned = matches(self.secret, self.guess);
        earned.truncate(self.shown);
        earned
    }

    fn style(&self, earned: Match) -> Style {
        match earned {
            Match::Bull => self.look.bull,
            Match::Cow(_) => self.look.cow,
            Match::Miss => self.look.border,
        }
    }

    /// Returns the score, once every digit has been worked out. A part of it would pass for the whole.
    fn tally(&self) -> Line<'static> {
        if self.shown < self.guess.digits().len() {
            return self.look.block_score('?', '?');
        }
        let earned = self.earned();
        let bulls = earned
            .iter()
            .filter(|&&earned| earned == Match::Bull)
            .count();
        self.look.block_score(bulls, count_cows(&earned))
    }

    /// Returns the styles of the secret's digits and of the guess's.
    fn digit_styles(&self) -> (Vec<Style>, Vec<Style>) {
        let mut secret = vec![self.look.strong; self.secret.digits().len()];
        let mut guess = secret.clone();
        for (place, earned) in self.earned().into_iter().enumerate() {
            guess[place] = self.style(earned);
            match earned {
                Match::Bull => secret[place] = self.style(earned),
                Match::Cow(home) => secret[home] = self.style(earned),
                Match::Miss => {}
            }
        }
        (secret, guess)
    }

    /// An A goes straight up. Each B has a lane of its own, and leaves and arrives off centre, so
    /// that two lines at one place stay apart.
    fn draw_links(&self, grid: Grid, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let middle = |place: usize| middle_of(grid.cell(place, area), 1, 1).x;
        let all_cows = count_cows(&matches(self.secret, self.guess)) as u16;
        let mut cows = 0;
        for (place, earned) in self.earned().into_iter().enumerate() {
            let mut pen = LinePen {
                style: self.style(earned),
                buf,
            };
            match earned {
                Match::Bull => {
                    for y in area.top()..area.bottom() {
                        pen.put(middle(place), y, '┃');
                    }
                }
                Match::Cow(home) => {
                    let lane = area.y + (2 * cows + 1) * area.height / (2 * all_cows);
                    pen.bent_line(
                        middle(place).saturating_sub(1),
                        middle(home) + 1,
                        lane,
                        area,
                    );
                    cows += 1;
                }
                Match::Miss => {}
            }
        }
    }

    fn draw_code(
        &self,
        label: &str,
        code: Code,
        styles: &[Style],
        grid: Grid,
        area: Rect,
        buf: &mut Buffer,
    ) {
        let label_area = part_of(area, 0, 0, LABEL_WIDTH, area.height);
        Span::styled(label, self.look.strong).render(middle_of(label_area, LABEL_WIDTH, 1), buf);
        for (place, digit) in code.digits().iter().enumerate() {
            grid.lettering.draw_centered(
                &Line::styled(digit.to_string(), styles[place]),
                grid.cell(place, area),
                buf,
            );
        }
    }

    fn draw_names(&self, grid: Grid, area: Rect, buf: &mut Buffer) {
        let [bull, cow] = self.look.notation.names(self.look.lang);
        for (place, earned) in self.earned().into_iter().enumerate() {
            let name = match earned {
                Match::Bull => bull,
                Match::Cow(_) => cow,
                Match::Miss => "×",
            };
            Line::styled(name, self.style(earned))
                .centered()
                .render(grid.cell(place, area), buf);
        }
    }
}

impl Widget for Explanation {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lang = self.look.lang;
        let length = self.guess.digits().len() as u16;
        let tally = self.tally();
        // Each digit has as much room again beside it, and so has the tally.
        let sample = format!("{}  {tally}", "0".repeat(length.into()));
        let most_width = area.width.saturating_sub(LABEL_WIDTH + LINK_ROOM * length);
        // There is a lane for each digit between the codes, and a row of names under them.
        let most_height = area.height.saturating_sub(length + 1) / 2;
        let lettering = Lettering::fitting(self.look, &sample, most_width, most_height);
        let grid = Grid {
            lettering,
            pitch: lettering.digit_width() + lettering.gap() + LINK_ROOM,
        };

        let codes_width = LABEL_WIDTH + grid.pitch * length;
        let width = codes_width + lettering.width(&format!(" {tally}"));
        let lanes = area
            .height
            .saturating_sub(2 * lettering.height() + 1)
            .min(lettering.height().max(length));
        let area = middle_of(area, width, 2 * lettering.height() + lanes + 1);
        let [secret, links, guess, names] = Layout::vertical([
            Constraint::Length(lettering.height()),
            Constraint::Length(lanes),
            Constraint::Length(lettering.height()),
            Constraint::Fill(1),
        ])
        .areas(area);

        let (secret_styles, guess_styles) = self.digit_styles();
        self.draw_code(
            lang.label_secret(),
            self.secret,
            &secret_styles,
            grid,
            secret,
            buf,
        );
        self.draw_links(grid, links, buf);
        self.draw_code(
            lang.column_guess(),
            self.guess,
            &guess_styles,
            grid,
            guess,
            buf,
        );
        self.draw_names(grid, names, buf);
        let tally_area = columns_from(guess, codes_width);
        lettering.draw_centered(&tally, tally_area, buf);
    }
}

/// The columns of the digits.
#[derive(Clone, Copy)]
struct Grid {
    lettering: Lettering,
    pitch: u16,
}

impl Grid {
    fn cell(self, place: usize, row: Rect) -> Rect {
        part_of(
            row,
            LABEL_WIDTH + self.pitch * place as u16,
            0,
            self.pitch,
            row.height,
        )
    }
}

/// Draws lines that show where they cross.
struct LinePen<'a> {
    style: Style,
    buf: &'a mut Buffer,
}

impl LinePen<'_> {
    fn put(&mut self, x: u16, y: u16, symbol: char) {
        if let Some(cell) = self.buf.cell_mut((x, y)) {
            let crosses = matches!((cell.symbol(), symbol), ("─", '│') | ("│", '─'));
            cell.set_char(if crosses { '┼' } else { symbol })
                .set_style(self.style);
        }
    }

    /// Draws a line up from the bottom of `area` at `from`, along the row `lane`, and up again at `to`.
    fn bent_line(&mut self, from: u16, to: u16, lane: u16, area: Rect) {
        for y in lane + 1..area.bottom() {
            self.put(from, y, '│');
        }
        for x in from.min(to) + 1..from.max(to) {
            self.put(x, lane, '─');
        }
        for y in area.top()..lane {
            self.put(to, y, '│');
        }
        self.put(from, lane, if from < to { '╭' } else { '╮' });
        self.put(to, lane, if from < to { '╯' } else { '╰' });
    }
}

fn count_cows(earned: &[Match]) -> usize {
    earned
        .iter()
        .filter(|earned| matches!(earned, Match::Cow(_)))
        .count()
}
