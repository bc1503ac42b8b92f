//! The status bar: the latest message, the try and the limit, and the keys that work now.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    keys::key_line,
    page::Page,
    view::{View, ends, take_rows},
};
use crate::app::Phase;

/// The longest limit that is also drawn as a row of boxes.
const MOST_BOXES: usize = 15;

pub struct StatusBar<'a> {
    view: &'a View<'a>,
    message: Page,
}

impl<'a> StatusBar<'a> {
    /// With `legend`, a row that has no message explains A and B.
    pub fn new(view: &'a View<'a>, width: u16, legend: bool) -> Self {
        let (app, say, look) = (view.app, view.say, view.look);
        let mut message = Page::new(width);
        match (&app.notice, say.ending(&app.play.round)) {
            (Some(notice), _) => message.text(&notice.text, if notice.is_refusal { look.refusal } else { look.accent }),
            _ if app.overlay.is_some() => message.gap(),
            (None, Some(ending)) if legend => {
                message.text(ending, if app.play.phase == Phase::Won { look.bull } else { look.strong })
            }
            _ if legend => message.line(view.short_legend()),
            _ => message.gap(),
        };
        Self { view, message }
    }

    pub fn height(&self) -> u16 {
        self.message.height() + 2
    }

    fn progress(&self) -> Line<'static> {
        let (board, say, look) = (self.view.app.board(), self.view.say, self.view.look);
        let used = board.clues.len();
        let number = used + usize::from(!board.phase.is_over());
        let mut line = Line::from(say.guess_number(number.max(1), board.limit));
        match board.limit.guesses() {
            Some(limit) if limit == used + 1 && !board.phase.is_over() => {
                line.push_span(Span::styled(format!("  {}", say.last_try()), look.refusal));
            }
            Some(limit) if limit <= MOST_BOXES => line.extend([
                Span::styled(format!("  {}", "■".repeat(used)), look.accent),
                Span::styled("□".repeat(limit - used), look.quiet),
            ]),
            _ => {}
        }
        line
    }
}

impl Widget for StatusBar<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let message_rows = area.height.saturating_sub(2);
        self.message.render(take_rows(&mut area, message_rows), buf);
        ends(self.progress(), Line::default(), take_rows(&mut area, 1), buf);
        key_line(self.view, area.width).render(area, buf);
    }
}
