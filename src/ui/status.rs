//! The status bar: the latest message, the try and the limit, and the keys that work now.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    keys::{command_line, key_line},
    page::Page,
    view::{View, ends, take_rows},
};
use crate::app::{Command, Crack, Lesson, Mark, Overlay, Phase, Play, Scene, Stage, Told};

/// The longest limit that is also drawn as a row of boxes.
const MOST_BOXES: usize = 15;

pub struct StatusBar<'a> {
    view: &'a View<'a>,
    message: Page,
    /// Whether the board has a box of its own for the legend and for how the round ended.
    has_summary: bool,
}

impl<'a> StatusBar<'a> {
    pub fn new(view: &'a View<'a>, width: u16, has_summary: bool) -> Self {
        let mut bar = Self { view, message: Page::new(width), has_summary };
        let needs_legend = !has_summary && !view.app.is_classroom() && view.app.overlay.is_none();
        match bar.latest_message() {
            Some((text, style)) => bar.message.text(text, style),
            // In a small window the coach may have taken the history's place.
            None if needs_legend => match view.app.board().clues.last().filter(|_| view.app.coach_panel) {
                Some(&clue) => bar.message.line(view.clue(clue)),
                None => bar.message.line(view.short_legend()),
            },
            None => bar.message.gap(),
        };
        bar
    }

    pub fn height(&self) -> u16 {
        self.message.height() + 2
    }

    fn latest_message(&self) -> Option<(String, Style)> {
        let (app, say, look) = (self.view.app, self.view.say, self.view.look);
        let text = match (&app.refusal, &app.overlay, app.scene()) {
            (Some(refusal), ..) => return Some((refusal.clone(), look.refusal)),
            (_, Some(Overlay::Marking(Mark::Crossed)), _) => say.mark_cross().into(),
            (_, Some(Overlay::Marking(Mark::Ringed)), _) => say.mark_ring().into(),
            _ if !app.news.sentences.is_empty() => say.sentences(&app.news.sentences),
            (_, None, Scene::Play(play)) => self.about_play(play)?,
            (_, None, Scene::Crack(crack)) => self.about_crack(crack)?,
            _ => return None,
        };
        Some((text, if app.board().phase == Phase::Won { look.bull } else { look.accent }))
    }

    fn about_play(&self, play: &Play) -> Option<String> {
        let say = self.view.say;
        match &play.told {
            _ if play.phase.is_over() => say.ending(play.round()).filter(|_| !self.has_summary),
            _ if play.request.is_some() => Some(say.thinking().into()),
            Some(Told::Deduction(deduction)) => Some(say.sentences([&say.deduction(*deduction), say.hint_again()])),
            Some(Told::Hint(hint)) => Some(say.hint(hint)),
            Some(Told::Move(hint)) => Some(say.sentences([say.computer_plays(hint.guess), say.reason(hint)])),
            None => self
                .view
                .app
                .lesson()
                .filter(|_| play.round().clues().is_empty())
                .map(|_| say.lesson_class_plays().into()),
        }
    }

    fn about_crack(&self, crack: &Crack) -> Option<String> {
        let say = self.view.say;
        match &crack.stage {
            Stage::Found(secret) => Some(say.crack_found(crack.clues.len(), secret)).filter(|_| !self.has_summary),
            _ if crack.clues.is_empty() => Some(say.crack_invitation(say.rules(crack.rules))),
            Stage::Thinking => Some(say.thinking().into()),
            Stage::Asking(hint) => (self.view.app.is_classroom() || hint.is_estimate()).then(|| say.reason(hint)),
            Stage::Contradicted(_) | Stage::Mending(_) => None,
        }
    }

    fn tries(&self) -> Line<'static> {
        let (board, say) = (self.view.app.board(), self.view.say);
        let used = board.clues.len();
        let number = used + usize::from(!board.phase.is_over());
        let mut line = Line::from(say.guess_number(number.max(1), board.limit) + "  ");
        match board.limit.guesses() {
            Some(limit) if limit == used + 1 && !board.phase.is_over() => {
                line.push_span(Span::styled(say.last_try(), self.view.look.refusal))
            }
            Some(limit) if limit <= MOST_BOXES => line.extend(self.boxes(used, limit)),
            _ => {}
        }
        line
    }

    fn slides(&self, lesson: &Lesson) -> Line<'static> {
        let slides = lesson.slides();
        self.boxes(slides.iter().position(|&slide| slide == lesson.slide).unwrap_or(0) + 1, slides.len())
            .into_iter()
            .collect()
    }

    fn boxes(&self, filled: usize, all: usize) -> [Span<'static>; 2] {
        [
            Span::styled("■".repeat(filled), self.view.look.accent),
            Span::styled("□".repeat(all - filled), self.view.look.border),
        ]
    }

    /// The teacher's keys, or else how many secrets are left.
    fn aside(&self, room: u16) -> Line<'static> {
        let (app, board) = (self.view.app, self.view.app.board());
        if app.is_classroom() {
            return command_line(self.view, if app.overlay.is_none() { &Command::CLASSROOM } else { &[] }, room);
        }
        let left =
            app.findings.left(board.rules, board.clues).filter(|_| app.shows_counts() && board.phase != Phase::Won);
        left.map(|left| Line::styled(self.view.say.secrets_fit(left), self.view.look.quiet)).unwrap_or_default()
    }
}

impl Widget for StatusBar<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let message_rows = area.height.saturating_sub(2);
        self.message.render(take_rows(&mut area, message_rows), buf);
        let progress =
            if let Scene::Slide(lesson) = self.view.app.scene() { self.slides(lesson) } else { self.tries() };
        let aside = self.aside(area.width.saturating_sub(progress.width() as u16 + 2));
        ends(progress, aside, take_rows(&mut area, 1), buf);
        key_line(self.view, area.width).render(area, buf);
    }
}
