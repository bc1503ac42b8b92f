//! How a game ended: praise or comfort, the secret, and how it stands among the player's wins.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
};

use crate::{
    app::{input::keys, phase::Loss},
    game::Code,
    record::Tally,
    text::Language,
    ui::{
        size::Size,
        view::View,
        widgets::{Bar, Bars, BigLine, Fill, ScrollWindow, WrappedText},
    },
};

/// A chart of fewer rows would compare this win with too little.
const FEWEST_BARS: u16 = 3;
/// The chart spans at least these numbers of guesses, so that a first win does not stand alone.
const USUAL_WINS: [usize; 2] = [4, 7];

pub struct Ending {
    pub title: String,
    /// What is said first, above the secret.
    pub greeting: &'static str,
    pub secret: Code,
    pub is_won: bool,
    pub verdict: Option<String>,
    /// The player's wins, and the number of guesses of this one.
    pub wins: Option<(Tally, usize)>,
    /// How it counts in the statistics.
    pub remarks: Vec<String>,
    /// The guess that the review has most to say about, counted from 1.
    pub costliest_guess: Option<usize>,
}

impl Ending {
    pub fn won(title: String, greeting: &'static str, secret: Code) -> Self {
        Self {
            title,
            greeting,
            secret,
            is_won: true,
            verdict: None,
            wins: None,
            remarks: Vec::new(),
            costliest_guess: None,
        }
    }

    pub fn lost(cause: Loss, secret: Code, lang: Language) -> Self {
        let (title, greeting) = match cause {
            Loss::OutOfTries => (lang.title_out_of_tries(), lang.not_this_time()),
            Loss::GaveUp => (lang.title_gave_up(), lang.the_secret_was()),
        };
        Self {
            is_won: false,
            ..Self::won(title.into(), greeting, secret)
        }
    }
}

pub fn draw(view: &mut View, ending: &Ending, area: Rect) {
    let look = view.look;
    let style = if ending.is_won {
        look.bull
    } else {
        look.accent
    };
    let inner = match view.size {
        Size::Compact => {
            let mut title = WrappedText::new(area.width);
            title.add_centered(&ending.title, style);
            let [top, rest] =
                Layout::vertical([Constraint::Length(title.height()), Constraint::Fill(1)])
                    .areas(area);
            view.render(&title, top);
            rest
        }
        _ => view.render_block(view.block(&ending.title, style), area),
    };
    let mut greeting = WrappedText::new(inner.width);
    greeting.add_centered(
        ending.greeting,
        if ending.is_won { style } else { Style::new() },
    );
    if view.size != Size::Compact {
        greeting.add_gap();
    }
    let digits = match view.size {
        Size::Compact => Constraint::Length(1),
        Size::Standard => Constraint::Length(3),
        Size::Large => Constraint::Length(6),
        Size::Projector => Constraint::Percentage(100),
    };
    let [top, middle, rest] = Layout::vertical([
        Constraint::Length(greeting.height()),
        digits,
        Constraint::Fill(1),
    ])
    .areas(inner);
    view.render(&greeting, top);
    view.render(BigLine::new(look, ending.secret, style), middle);
    draw_details(view, ending, rest);
}

/// Draws the verdict over the chart, and the remarks under it. The chart has the room that is left.
fn draw_details(view: &mut View, ending: &Ending, area: Rect) {
    let look = view.look;
    let has_air = view.size != Size::Compact;
    let mut verdict = WrappedText::new(area.width);
    if let Some(sentence) = &ending.verdict {
        verdict.add_centered(sentence, Style::new());
    }
    let mut remarks = WrappedText::new(area.width);
    for remark in &ending.remarks {
        remarks.add_centered(remark, look.strong);
    }
    // The verdict comes a moment late, and nothing is to move then.
    let verdict_rows = verdict
        .height()
        .max(if ending.wins.is_some() { 2 } else { 0 });
    let button_rows = u16::from(has_air);
    let spare_rows = area
        .height
        .saturating_sub(verdict_rows + remarks.height() + button_rows + 2);
    let bars = match &ending.wins {
        Some((tally, guesses)) if spare_rows >= FEWEST_BARS => {
            bars(view, tally, *guesses, spare_rows)
        }
        _ => Vec::new(),
    };
    let gap = Constraint::Length(u16::from(has_air));
    let [top, _, chart, _, bottom, _, button] = Layout::vertical([
        Constraint::Length(verdict_rows),
        gap,
        Constraint::Length(bars.len() as u16),
        if bars.is_empty() {
            Constraint::Length(0)
        } else {
            gap
        },
        Constraint::Length(remarks.height()),
        Constraint::Fill(1),
        Constraint::Length(button_rows),
    ])
    .areas(area);
    view.render(&verdict, top);
    let most = bars.iter().map(|bar| bar.count).max().unwrap_or(0);
    view.render(
        Bars {
            look,
            bars,
            most,
            pitch: 1,
            fill: Fill::Squares,
        },
        chart,
    );
    view.render(&remarks, bottom);

    if let Some(guess) = ending.costliest_guess {
        let key = Span::styled(keys::REVIEW.label(look.lang), look.accent);
        let words = Span::raw(format!("  {}", look.lang.look_back_at(guess)));
        view.render(Line::from(vec![key, words]).centered(), button);
        view.drawn.add_button(button, keys::REVIEW.keys[0]);
    }
}

/// Returns a bar for each number of guesses from the quickest win to the slowest, as far as `room`
/// goes on either side of this win's.
fn bars(view: &View, tally: &Tally, this_win: usize, room: u16) -> Vec<Bar> {
    let look = view.look;
    let all = || tally.wins.keys().copied().chain(USUAL_WINS);
    let quickest = all().min().unwrap_or(this_win);
    let slowest = all().max().unwrap_or(this_win);
    let window = ScrollWindow::around(
        this_win.saturating_sub(quickest),
        slowest - quickest + 1,
        room.into(),
    );
    let mut bars = Vec::new();
    for guesses in window.visible().map(|row| quickest + row) {
        let (pointer, style) = if guesses == this_win {
            ("▶", look.bull)
        } else {
            (" ", look.border)
        };
        bars.push(Bar {
            label: format!("{pointer} {} │ ", look.lang.won_in(guesses)),
            count: tally.wins.get(&guesses).copied().unwrap_or(0),
            style,
        });
    }
    bars
}
