//! How a round ended: the secret, and what skill and luck made of it.

use crate::{
    app::{
        coached::CoachedRound,
        keys::{self, Shortcut},
    },
    game::{Code, Outcome},
    record::Help,
    ui::{View, prelude::*, widgets::*},
};

pub struct Ending {
    pub title: &'static str,
    pub secret: Code,
    pub is_won: bool,
    pub sentence: String,
    /// A name and a figure each.
    pub figures: Vec<(&'static str, String)>,
    pub remarks: Vec<String>,
    pub buttons: &'static [Shortcut],
}

impl Ending {
    pub fn of(view: &View, play: &CoachedRound) -> Option<Self> {
        let (lang, record, round) = (view.look.lang, play.record(), &play.record().round);
        let (is_won, mut figures) = (round.outcome()? == Outcome::Won, Vec::new());
        if let Some(review) = play.review.as_ref().filter(|review| review.is_complete()) {
            let [par, mistakes, luck] = review.figures();
            figures = vec![
                (lang.figure_guesses(), round.clues().len().to_string()),
                (lang.figure_par(), par),
                (lang.figure_mistakes(), mistakes),
                (lang.figure_luck(), luck),
            ];
        }
        let history = view
            .session
            .history
            .as_ref()
            .filter(|_| is_won && record.help != Help::Practice);
        let wins = history.map_or(0, |history| history.stats.of(round.rules()).streak);
        let days = history
            .zip(record.daily_date())
            .map_or(0, |(history, date)| history.daily_streak(date));
        let remarks = [
            (wins > 0).then(|| lang.wins_in_a_row(wins)),
            (days > 0).then(|| lang.daily_days(days)),
            (record.help == Help::Assisted).then(|| lang.result_helped().into()),
            (record.help == Help::Practice).then(|| lang.result_practice().into()),
        ];
        let remarks = remarks.into_iter().flatten().collect();
        let buttons: &[Shortcut] = if play.review.is_some() {
            &[keys::REVIEW, keys::COPY]
        } else {
            &[keys::COPY]
        };
        Some(Self {
            title: if is_won {
                lang.well_done()
            } else {
                lang.round_lost()
            },
            secret: round.secret(),
            is_won,
            sentence: lang.ending(round)?,
            figures,
            remarks,
            buttons,
        })
    }
}

pub fn draw(view: &mut View, ending: &Ending, area: Rect) {
    let (look, title) = (view.look, ending.title);
    let style = if ending.is_won {
        look.bull
    } else {
        look.accent
    };
    let inner = if view.has_boxes() {
        view.frame_in(style, title, area)
    } else {
        area
    };
    let (mut heading, mut remarks) = (Lines::new(inner.width), Lines::new(inner.width));
    // Without boxes, the status bar has the sentence.
    if view.has_boxes() {
        heading.centered(
            &ending.sentence,
            if ending.is_won {
                look.bull
            } else {
                look.strong
            },
        );
    }
    ending.remarks.iter().fold(&mut remarks, |lines, remark| {
        lines.centered(remark, Style::new())
    });

    let big = Lettering::fitting(look, 6, inner.width / 2, (inner.height / 10).min(3));
    let figure_rows = match big.height() {
        1 if inner.width >= 30 => 2,
        1 => 4,
        height => 2 * (height + 2),
    };
    let words = heading.height() + figure_rows + remarks.height() + u16::from(view.has_boxes());
    let gap = u16::from(inner.height >= words + 7) + inner.height / 40;
    let words = words + 4 * gap;
    let secret_rows = inner
        .height
        .saturating_sub(words)
        .min((inner.height * 3 / 10).max(3));
    let inner = centered(inner, inner.width, secret_rows + words);
    let heights = [
        secret_rows,
        heading.height(),
        figure_rows,
        remarks.height(),
        view.has_boxes().into(),
    ];
    let [secret, top, figures, bottom, buttons] =
        inner.layout(&Layout::vertical(heights).spacing(gap));
    view.track(DigitEntry::showing(look, ending.secret, style), secret);
    view.put(&heading, top);
    view.put(&remarks, bottom);
    view.buttons(ending.buttons, buttons);

    draw_figures(view, &ending.figures, big, figures);
}

/// Two by two if there is room for that.
fn draw_figures(view: &mut View, figures: &[(&'static str, String)], big: Lettering, area: Rect) {
    let look = view.look;
    let cells = match big.height() {
        1 if area.height > 2 => centered(area, 16, 4).rows().collect(),
        1 => centered(area, 34, 2)
            .rows()
            .flat_map(|row| {
                columns(row, [Length(15), Fill(1), Length(12)])
                    .into_iter()
                    .step_by(2)
            })
            .collect(),
        _ => rows(centered(area, 2 * big.width(7), area.height), [Fill(1); 2])
            .map(|row| columns(row, [Fill(1); 2]))
            .concat(),
    };
    for ((name, figure), cell) in figures.iter().zip::<Vec<Rect>>(cells) {
        let (name, figure) = (
            Line::styled(*name, look.quiet),
            Line::styled(figure.clone(), look.strong),
        );
        if big.height() == 1 {
            view.put(Ends(name, figure), cell);
        } else {
            view.put(name.centered(), cell);
            big.draw(&figure, cell.inner(Margin::new(0, 1)), view.buf);
        }
    }
}
