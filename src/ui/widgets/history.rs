//! The scrollable history table, in digits as large as its area allows.

use ratatui::{
    layout::Flex,
    widgets::{Row, Table},
};

use super::{Drawn, Lettering, Lines, Wording, scrollbar};
use crate::{
    app::{
        input::{Click, Spot},
        scroll::{Extent, Scroll},
    },
    game::{Clue, Limit, Notes, Rules, Score},
    ui::prelude::*,
};

/// So many rows fit before the digits have to shrink. Perfect play never needs more.
const USUAL_ROWS: usize = 7;

pub struct History<'a> {
    pub look: Look,
    pub rules: Rules,
    pub limit: Limit,
    pub clues: &'a [Clue],
    /// How many secrets were left after each row, as far as it is known. `None` drops the column.
    pub left: Option<&'a [usize]>,
    /// The slots of the row that awaits its score.
    pub current: Option<Vec<Option<u8>>>,
    /// On a projector, the digits are no larger than so many rows allow.
    pub least_rows: usize,
    pub notes: Notes,
    /// The rows that a step of reasoning uses, counted from 1.
    pub lit: &'a [usize],
    pub selected: Option<usize>,
    pub scroll: Scroll,
    /// Whether spare room at the bottom says what A and B mean.
    pub legend: bool,
}

/// One way to set a row.
#[derive(Clone, Copy)]
struct Form {
    lettering: Lettering,
    /// Between digits, and between columns.
    spread: usize,
    gap: u16,
    wording: Wording,
    pegs: bool,
    /// Of the count of secrets left, if there is room for it.
    left: Option<Lettering>,
}

impl<'a> History<'a> {
    /// Just the rows.
    pub fn of(look: Look, rules: Rules, clues: &'a [Clue]) -> Self {
        let (limit, notes, scroll) = (Limit::UNLIMITED, Notes::default(), Scroll::End);
        Self {
            look,
            rules,
            limit,
            clues,
            left: None,
            current: None,
            least_rows: 1,
            notes,
            lit: &[],
            selected: None,
            scroll,
            legend: false,
        }
    }

    /// The most generous first. As room runs out, space and the pegs go, and at last the counts.
    fn forms(&self, pitch: u16) -> Vec<Form> {
        let full = Form {
            lettering: Lettering::TEXT,
            spread: 2,
            gap: 2,
            wording: Wording::Full,
            pegs: true,
            left: Some(Lettering::TEXT),
        };
        let (tight, mut forms) = (
            Form {
                spread: 0,
                gap: 1,
                ..full
            },
            Vec::new(),
        );
        // The smallest fonts leave half a row free, which is gap enough.
        for height in (3..pitch).rev().chain((pitch == 3).then_some(3)) {
            let big = Form {
                lettering: Lettering::fitting(self.look, 1, u16::MAX, height),
                spread: 1,
                ..full
            };
            if big.lettering.height() > 1 {
                let bare = Form {
                    spread: 0,
                    pegs: false,
                    ..big
                };
                if self.look.is_projected {
                    let counts = [height, height / 2, 3]
                        .map(|height| Lettering::fitting(self.look, 1, u16::MAX, height));
                    let gap = big.lettering.width(1).clamp(3, 5);
                    forms.extend(counts.map(|left| Form {
                        left: Some(left),
                        gap,
                        ..bare
                    }));
                    let least = gap.min(big.lettering.width(1) / 2).max(2);
                    forms.extend((least..=gap).rev().map(|gap| Form { gap, ..bare }));
                    continue;
                }
                forms.extend([
                    Form {
                        spread: 3,
                        gap: 7,
                        ..big
                    },
                    Form { gap: 5, ..big },
                    Form { gap: 3, ..big },
                    bare,
                ]);
            }
        }
        let short = Form {
            wording: Wording::Short,
            pegs: false,
            ..tight
        };
        forms.extend([
            Form { gap: 5, ..full },
            full,
            Form { spread: 1, ..full },
            Form {
                spread: 1,
                pegs: false,
                ..full
            },
        ]);
        forms.extend([
            Form {
                spread: 1,
                pegs: false,
                ..tight
            },
            tight,
            Form {
                pegs: true,
                ..short
            },
            short,
            Form {
                left: None,
                ..short
            },
        ]);
        forms.push(Form {
            wording: Wording::Bare,
            left: None,
            ..short
        });
        forms
    }

    fn cells(&self, row: usize, form: Form) -> Vec<Text<'static>> {
        let (look, is_current) = (self.look, row == self.clues.len() && self.current.is_some());
        let is_pointed_at = self.selected.map_or(is_current, |selected| selected == row);
        let number = match (is_pointed_at, row < self.clues.len()) {
            (true, _) => Span::styled(format!("▶{:>2}", row + 1), look.accent),
            _ if self.lit.contains(&(row + 1)) => format!("◆{:>2}", row + 1).into(),
            (false, is_played) => Span::styled(
                format!(" {:>2}", row + 1),
                if is_played { Style::new() } else { look.border },
            ),
        };
        let mut number = form.lettering.beside(Line::from(number).right_aligned());
        if self.lit.contains(&(row + 1)) {
            number = number.style(look.accent_tile);
        }
        let mut cells = vec![number];
        match self.clues.get(row) {
            Some(clue) => {
                let left = self
                    .left
                    .and_then(|left| left.get(row))
                    .map(usize::to_string)
                    .unwrap_or_default();
                cells.extend(self.scored(*clue, left, form));
            }
            None => cells.extend(
                self.current
                    .iter()
                    .filter(|_| is_current)
                    .map(|slots| self.digits(slots.iter().copied(), form)),
            ),
        }
        cells
    }

    fn digits(&self, slots: impl Iterator<Item = Option<u8>>, form: Form) -> Text<'static> {
        let slot = |(place, digit): (usize, Option<u8>)| match digit {
            Some(digit) => Span::styled(
                digit.to_string(),
                self.look.noted(&self.notes, place, digit),
            ),
            None => Span::styled("_", self.look.accent),
        };
        form.lettering
            .text(&slots.enumerate().map(slot).collect(), form.spread)
    }

    fn scored(&self, Clue { guess, score }: Clue, left: String, form: Form) -> Vec<Text<'static>> {
        let (look, is_big) = (self.look, form.lettering.height() > 1);
        let shown = if is_big && look.is_projected {
            form.lettering
                .text(&look.big_score(score.bulls(), score.cows()), 0)
        } else if is_big {
            form.lettering.text(&look.big_score_of(score), 0)
        } else {
            look.tiles(score, form.wording, form.gap > 1).into()
        };
        let pegs = Lettering::TEXT
            .text(&look.pegs(score, self.rules.length()), is_big.into())
            .into_iter()
            .flatten()
            .collect();
        let mut cells = vec![
            self.digits(guess.digits().iter().copied().map(Some), form),
            shown,
        ];
        cells.extend(form.pegs.then(|| form.lettering.beside(pegs)));
        cells.extend(form.left.filter(|_| self.left.is_some()).map(|lettering| {
            match lettering.height() {
                1 => form.lettering.beside(Line::raw(left).right_aligned()),
                height => {
                    let above = vec![
                        Line::default();
                        usize::from(form.lettering.height().saturating_sub(height) / 2)
                    ];
                    above
                        .into_iter()
                        .chain(lettering.text(&Line::styled(left, look.accent), 0))
                        .collect::<Text>()
                        .right_aligned()
                }
            }
        }));
        cells
    }

    /// Those of the widest row, so that the columns never move.
    fn widths(&self, form: Form, last_row: usize) -> Vec<u16> {
        let (look, length, is_big) = (self.look, self.rules.length(), form.lettering.height() > 1);
        let score = match is_big {
            true => form.lettering.text_width(look.big_score(0, 0).width(), 0),
            false => Score::new(self.rules, 0, 0).map_or(0, |it| {
                look.tiles(it, form.wording, form.gap > 1).width() as u16
            }),
        };
        let figures = |number: usize| number.to_string().len();
        let mut widths = vec![
            1 + figures(last_row).max(2) as u16,
            form.lettering.text_width(length, form.spread),
            score,
        ];
        widths.extend(
            form.pegs
                .then(|| Lettering::TEXT.text_width(length, is_big.into())),
        );
        let left = form.left.filter(|_| self.left.is_some());
        widths.extend(left.map(|left| left.text_width(figures(self.rules.code_count()).max(4), 0)));
        widths
    }
}

impl StatefulWidget for History<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let (look, lang, used) = (
            self.look,
            self.look.lang,
            self.clues.len() + usize::from(self.current.is_some()),
        );
        // On a projector all the room goes to the rows played.
        let (tries, usual) = if look.is_projected {
            (used, self.least_rows)
        } else {
            (self.limit.guesses().unwrap_or(used), USUAL_ROWS)
        };
        let header_rows = u16::from(area.height > 10);
        let room = area.height - header_rows;
        // Where text is too small for the back row, the oldest rows scroll away before the digits shrink to it.
        let least_pitch = if look.is_projected && area.height >= 22 {
            3
        } else {
            0
        };
        let most_pitch = (usize::from(room) / used.max(usual)).max(least_pitch) as u16;
        let fits = |form: &Form| {
            let widths = self.widths(*form, tries);
            widths.iter().sum::<u16>()
                + form.gap * (widths.len() as u16 - 1)
                + if look.is_projected {
                    0
                } else {
                    2 * form.gap.saturating_sub(2)
                }
                <= area.width
        };
        let Some(form) = self
            .forms(most_pitch)
            .into_iter()
            .find(fits)
            .or_else(|| self.forms(0).pop())
        else {
            return;
        };
        let height = form.lettering.height();
        let pitch = match height {
            1 => {
                1 + u16::from(
                    usize::from(room) >= 2 * tries.max(if look.is_projected { 1 } else { 10 }),
                )
            }
            _ => most_pitch.min(height + 1 + height / 4),
        };
        let needed = usize::from(pitch) * (used.max(if height > 1 { usual } else { 10 }) - 1)
            + usize::from(height);
        let header_rows = header_rows + u16::from(header_rows > 0 && usize::from(room) > needed);
        let body = Rect {
            y: area.y + header_rows,
            height: area.height - header_rows,
            ..area
        };

        let shown = usize::from((body.height + pitch - height) / pitch);
        let extent = Extent {
            shown,
            hidden: used.saturating_sub(shown),
        };
        let first_lit = self
            .lit
            .first()
            .filter(|_| self.scroll == Scroll::End)
            .map(|row| Scroll::At(row - 1));
        let scroll = self
            .selected
            .map(|row| Scroll::around(row, extent))
            .or(first_lit)
            .unwrap_or(self.scroll);
        // Unused tries only fill spare room.
        let window = scroll.first_row(extent)..tries.min(scroll.first_row(extent) + shown);
        let rows = window.clone().map(|row| {
            Row::new(self.cells(row, form))
                .height(height)
                .bottom_margin(pitch - height)
        });
        let widths = self.widths(form, tries);
        let mut table = Table::new(rows, widths.clone())
            .column_spacing(form.gap)
            .flex(Flex::Center);
        if header_rows > 0 {
            let score = format!(
                "{}{}",
                if height == 1 && form.gap > 1 { " " } else { "" },
                lang.column_score()
            );
            let headings = [
                Line::raw("#").right_aligned(),
                lang.column_guess().into(),
                score.into(),
            ]
            .into_iter()
            .chain(form.pegs.then(Line::default))
            .chain([Line::raw(lang.column_left()).right_aligned()]);
            let whole = |(heading, width): (Line<'static>, u16)| {
                if heading.width() <= width.into() {
                    heading
                } else {
                    Line::default()
                }
            };
            table = table.header(
                Row::new(headings.zip(widths).map(whole))
                    .style(look.quiet)
                    .bottom_margin(header_rows - 1),
            );
        }
        Widget::render(table, area, buf);
        scrollbar(look, scroll, extent, body, buf);
        drawn.viewport.history = extent;
        for (row, top) in window.clone().zip(body.rows().step_by(pitch.into())) {
            drawn.target(
                Rect {
                    height: pitch,
                    ..top
                }
                .intersection(body),
                Click::Spot(Spot::Row(row)),
            );
        }

        let mut legend = Lines::new(area.width.min(40));
        look.legend(&mut legend);
        if self.legend
            && legend.height() == 2
            && self.limit != Limit::UNLIMITED
            && body.height >= pitch * window.len() as u16 + 3
        {
            legend.render(
                centered(
                    Rect {
                        y: body.bottom() - 2,
                        height: 2,
                        ..body
                    },
                    legend.widest(),
                    2,
                ),
                buf,
            );
        }
    }
}
