//! The coach's panel, and the player's pencil marks.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    grid::Grid,
    page::Page,
    view::{View, take_rows},
};
use crate::{
    app::{Mark, Overlay, Scene},
    game::Code,
    solver::Verdict,
};

pub fn draw(view: &View, mut area: Rect, buf: &mut Buffer) {
    let (board, say) = (view.app.board(), view.say);
    let Some(survey) = view.app.findings.survey(board.situation()) else { return };
    let (grid, mut page) = (Grid { view, survey }, Page::new(area.width));
    if let Some(code) = board.proposal {
        page.text(verdict(view, code), view.look.strong);
    }
    if !survey.few.is_empty() {
        page.text(say.few_fit(survey.few.iter().map(Code::to_string).collect::<Vec<_>>().join(" ")), Style::new());
    }
    if page.height() == 0 {
        page.line(grid.legend());
    }
    // With little room, what is said about the typed guess matters more than the grid.
    let rows = grid.rows();
    if area.height >= rows + page.height().min(2) || board.proposal.is_none() {
        grid.render(take_rows(&mut area, rows), buf);
        let gap = area.height > page.height();
        take_rows(&mut area, gap.into());
    }
    page.render(area, buf);
}

/// Whether `code` can be the secret, and if not, which row says so.
pub fn verdict(view: &View, code: Code) -> String {
    let say = view.say;
    match Verdict::against(code, view.app.board().clues).next() {
        None => say.can_be_secret(code),
        Some(verdict) => say.cannot_be_secret(code, say.ruled_out(view.app.config.notation, verdict)),
    }
}

/// The digits with their marks, once the player has started marking.
pub fn marks(view: &View) -> Option<Line<'static>> {
    let Scene::Play(play) = view.app.scene() else { return None };
    let marked = |digit: u8| match play.marks[usize::from(digit)] {
        None => Span::styled(format!(" {digit} "), view.look.ink()),
        Some(Mark::Crossed) => Span::styled(format!("-{digit}-"), view.look.border.crossed_out()),
        Some(Mark::Ringed) => Span::styled(format!("({digit})"), view.look.accent),
    };
    let is_marking = matches!(view.app.overlay, Some(Overlay::Marking(_))) || play.marks.iter().any(Option::is_some);
    is_marking.then(|| play.round().rules().digits().map(marked).collect::<Line>().centered())
}
