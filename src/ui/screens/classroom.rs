//! The pages that a teacher opens for the class. Each fills the screen.

use ratatui::{
    layout::{Constraint, Layout, Margin, Rect},
    style::Style,
    text::{Line, Span},
};

use crate::{
    app::{
        pages::{ExplainPage, WhyNotPage},
        start::AnyId,
    },
    game::{Code, Notes},
    solver::Verdict,
    ui::{
        cells::middle_of,
        view::View,
        widgets::{BigLine, CodeGrid, DigitEntry, Explanation, Slots, WrappedText},
    },
};

/// So many rows are kept for a sentence, so that the picture under it stands still.
const SENTENCE_ROWS: u16 = 2;

pub fn draw_explanation(view: &mut View, page: &ExplainPage, area: Rect) {
    let look = view.look;
    let explanation = Explanation {
        look,
        secret: page.secret,
        guess: page.guess(),
        shown: page.shown,
    };
    let inner = view.page_frame(&look.lang.explain_title(page.row + 1), area);
    let mut text = WrappedText::new(inner.width);
    text.add_centered(&explanation.sentence(), look.strong);
    let [top, rest] = Layout::vertical([
        Constraint::Length(text.height().max(SENTENCE_ROWS)),
        Constraint::Fill(1),
    ])
    .areas(inner);
    view.render(&text, middle_of(top, top.width, text.height()));
    view.render(explanation, rest);
}

pub fn draw_why_not(view: &mut View, page: &WhyNotPage, area: Rect) {
    let look = view.look;
    let lang = look.lang;
    let clues = &page.situation.clues;
    let shape = view.size.slot_shape();
    let inner = view.page_frame(lang.why_not_title(), area);
    let [top, rest] =
        Layout::vertical([Constraint::Length(shape.height()), Constraint::Fill(1)]).areas(inner);
    view.render_tracked(
        DigitEntry {
            look,
            slots: Slots::typing(look, &page.entry, Notes::default()),
            shape,
        },
        top,
    );

    let mut text = WrappedText::new(inner.width);
    let Ok(code) = page.entry.code() else {
        text.add_centered(lang.why_not_prompt(), Style::new());
        view.render(&text, rest);
        return;
    };
    text.add_centered(&lang.can_it_be(look.notation, code, clues), look.strong);
    let verdict = Verdict::against(code, clues).next();
    if let Some(verdict) = verdict {
        text.add_gap();
        text.add_centered(&lang.why_not_row(verdict.row), Style::new());
    }
    let [words, evidence] =
        Layout::vertical([Constraint::Length(text.height()), Constraint::Fill(1)]).areas(rest);
    view.render(&text, words);
    if let Some(Verdict { clue, .. }) = verdict {
        let mut line = Line::from(Span::styled(format!("{} ", clue.guess), look.strong));
        line.extend(look.block_score(clue.score.bulls(), clue.score.cows()));
        view.render(BigLine { look, line }, evidence);
    }
}

pub fn draw_id(view: &mut View, id: AnyId, area: Rect) {
    let look = view.look;
    let inner = view.page_frame(look.lang.id_title(), area);
    let [top, bottom] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inner);
    let items = id.to_string().split('-').map(String::from).collect();
    view.render(
        CodeGrid {
            look,
            items,
            style: look.accent,
        },
        top,
    );
    view.render(Line::raw(look.lang.share_invitation(id)).centered(), bottom);
}

pub fn draw_secret(view: &mut View, secret: Code, area: Rect) {
    let look = view.look;
    let inner = view.page_frame(look.lang.the_secret(), area);
    view.render(
        BigLine::new(look, secret, look.accent),
        inner.inner(Margin::new(1, 1)),
    );
}
