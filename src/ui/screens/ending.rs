//! How a game ended: its secret, and a verdict in words.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
};

use crate::{
    app::{input::keys, phase::Loss},
    game::Code,
    text::Language,
    ui::{
        size::Size,
        view::View,
        widgets::{BigLine, DigitEntry, Slots, WrappedText},
    },
};

pub struct Ending {
    pub title: String,
    pub secret: Code,
    pub is_won: bool,
    /// How well the game was played.
    pub verdict: Vec<String>,
    /// How it counts in the statistics.
    pub remarks: Vec<String>,
    /// The guess that the review has most to say about, counted from 1.
    pub costliest_guess: Option<usize>,
}

impl Ending {
    pub fn won(title: String, secret: Code) -> Self {
        Self {
            title,
            secret,
            is_won: true,
            verdict: Vec::new(),
            remarks: Vec::new(),
            costliest_guess: None,
        }
    }

    pub fn lost(cause: Loss, secret: Code, lang: Language) -> Self {
        let title = match cause {
            Loss::OutOfTries => lang.title_out_of_tries(),
            Loss::GaveUp => lang.title_gave_up(),
        };
        Self {
            is_won: false,
            ..Self::won(title.into(), secret)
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
    let shape = view.size.slot_shape();
    let [label, rest] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inner);
    if !ending.is_won {
        view.render(Line::raw(look.lang.the_secret_was()).centered(), label);
    }
    if view.size == Size::Projector {
        view.render(BigLine::new(look, ending.secret, style), rest);
        return;
    }
    let [slots_area, mut rest] =
        Layout::vertical([Constraint::Length(shape.height()), Constraint::Fill(1)]).areas(rest);
    view.render_tracked(
        DigitEntry {
            look,
            slots: Slots::secret(ending.secret, style),
            shape,
        },
        slots_area,
    );

    if let Some(guess) = ending.costliest_guess
        && view.size != Size::Compact
    {
        let [above, row] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(rest);
        let key = Span::styled(keys::REVIEW.label(look.lang), look.accent);
        let words = Span::raw(format!("  {}", look.lang.see_what_it_cost(guess)));
        view.render(Line::from(vec![key, words]).centered(), row);
        view.drawn.add_button(row, keys::REVIEW.keys[0]);
        rest = above;
    }
    let mut text = WrappedText::new(rest.width);
    for sentence in &ending.verdict {
        text.add_centered(sentence, look.strong);
    }
    if !ending.verdict.is_empty() {
        text.add_gap();
    }
    for remark in &ending.remarks {
        text.add_centered(remark, Style::new());
    }
    view.render(&text, rest);
}
