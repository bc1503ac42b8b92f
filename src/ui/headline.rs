//! The projector view's form of the digit entry.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    big::Lettering,
    coach,
    view::{View, take_rows},
};
use crate::{
    app::{Phase, Scene},
    game::{Code, Score},
};

/// What stands in big digits: the guess being typed or last played, and its score.
pub struct Headline {
    pub title: &'static str,
    pub guess: Line<'static>,
    score: Line<'static>,
    pub caption: Line<'static>,
    /// Signs under characters of the guess, and of the score.
    pointers: [Vec<(usize, Span<'static>)>; 2],
}

impl Headline {
    pub fn new(view: &View) -> Self {
        let (board, say, look) = (view.app.board(), view.say, view.look);
        let code = |code: Code, style: Style| Line::styled(code.to_string(), style);
        let mut headline = Self {
            title: say.column_guess(),
            guess: Line::raw(" ".repeat(board.rules.length())),
            score: view.big_score('?', '?'),
            caption: coach::marks(view).unwrap_or_else(|| view.short_legend().centered()),
            pointers: Default::default(),
        };
        let cursor = |place| (place, Span::styled("▲", look.accent));
        match (view.app.scene(), board.clues.last()) {
            (Scene::Play(play), _) if play.phase == Phase::Lost => {
                (headline.title, headline.guess, headline.score) =
                    (say.the_secret(), code(play.round().secret(), look.accent), Line::default());
                headline.caption = Line::styled(say.round_lost(), look.strong).centered();
            }
            (Scene::Play(play), _) if play.phase == Phase::Entering => {
                let slots = play.entry.slots().iter().enumerate();
                let style = |place| if play.entry.fault(place).is_some() { look.refusal } else { look.strong };
                headline.guess =
                    slots.clone().map(|(place, digit)| Span::styled(slot_text(*digit), style(place))).collect();
                let faults = slots
                    .filter(|&(place, _)| play.entry.fault(place).is_some())
                    .map(|(place, _)| (place, Span::styled("!", look.refusal)));
                headline.pointers[0] = faults.chain([cursor(play.entry.cursor())]).collect();
            }
            (Scene::Crack(crack), _) if crack.phase() != Phase::Won => {
                let [bulls, cows] = crack.reply.counts.map(slot_text);
                headline.title = say.crack_guess();
                headline.guess = crack.guess().map_or(headline.guess, |guess| code(guess, look.strong));
                headline.score = view.big_score(bulls, cows);
                let places =
                    view.big_score('_', '_').to_string().match_indices('_').map(|(place, _)| place).collect::<Vec<_>>();
                headline.pointers[1] = places.get(crack.reply.cursor).copied().map(cursor).into_iter().collect();
            }
            (_, Some(clue)) => headline.show_scored(view, clue.guess, clue.score),
            (_, None) => {}
        }
        headline
    }

    fn show_scored(&mut self, view: &View, guess: Code, score: Score) {
        let is_won = score.wins(view.app.board().rules);
        self.guess = Line::styled(guess.to_string(), if is_won { view.look.bull } else { view.look.strong });
        self.score = view.big_score(score.bulls(), score.cows());
        let words = view.halves([view.say.caption_bulls(score.bulls()), view.say.caption_cows(score.cows())], "   ");
        self.caption = if is_won { view.confetti(0) } else { coach::marks(view).unwrap_or(words.centered()) };
    }

    pub fn has_score(&self) -> bool {
        self.score.width() > 0
    }

    pub fn draw_guess(&self, lettering: Lettering, area: Rect, buf: &mut Buffer) {
        draw_pointed(&self.guess, &self.pointers[0], lettering, area, buf);
    }

    pub fn draw_score(&self, lettering: Lettering, area: Rect, buf: &mut Buffer) {
        draw_pointed(&self.score, &self.pointers[1], lettering, area, buf);
    }
}

fn slot_text(digit: Option<u8>) -> String {
    digit.map_or("_".into(), |digit| digit.to_string())
}

/// The last row of `area` is for the pointers.
fn draw_pointed(line: &Line, pointers: &[(usize, Span)], lettering: Lettering, mut area: Rect, buf: &mut Buffer) {
    let rows = area.height.saturating_sub(1).max(1);
    let glyphs = take_rows(&mut area, rows);
    lettering.draw(line, glyphs, buf);
    for (index, pointer) in pointers.iter().filter(|(index, _)| *index < line.width()) {
        let Rect { x, width, .. } = lettering.place(*index, line.width(), glyphs);
        Line::from(pointer.clone()).centered().render(Rect { x, width, ..area }.intersection(area), buf);
    }
}
