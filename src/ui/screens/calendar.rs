//! The calendar of daily games.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::Line,
};

use crate::{
    app::pages::CalendarPage,
    ui::{
        view::View,
        widgets::{Calendar, WrappedText},
    },
};

pub fn draw(view: &mut View, page: &CalendarPage, area: Rect) {
    let look = view.look;
    let today = view.session.today;
    let title = look
        .lang
        .daily_month(look.lang.month(page.selected), page.selected.year());
    let Some(history) = &view.session.history else {
        let inner = view.dialog(&title, Calendar::WIDTH, 1, area);
        view.render(Line::styled(look.lang.reading(), look.quiet), inner);
        return;
    };
    let mut words = WrappedText::new(Calendar::WIDTH);
    words.add_line(Line::styled(Calendar::kinds(look), look.quiet));
    words.add_line(Line::styled(Calendar::other_signs(look), look.quiet));
    for streak in look.lang.daily_streaks(history, today) {
        words.add(&streak, look.bull);
    }
    let inner = view.dialog(
        &title,
        Calendar::WIDTH,
        Calendar::HEIGHT + words.height(),
        area,
    );
    let [grid, below] =
        Layout::vertical([Constraint::Length(Calendar::HEIGHT), Constraint::Fill(1)]).areas(inner);
    view.render_tracked(
        Calendar {
            look,
            history,
            today,
            selected: page.selected,
        },
        grid,
    );
    view.render(&words, below);
}
