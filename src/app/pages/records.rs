//! The statistics.

use crate::{
    app::{Scroll, Situation, layer::*},
    game::Rules,
    record::Stats,
};

#[derive(Debug)]
pub struct Records {
    /// `None` while they are being read.
    pub stats: Option<Stats>,
    /// The start of a round under the rules on the board, whose best guess gives par.
    pub opening: Situation,
    pub scroll: Scroll,
}

impl Records {
    pub fn new(rules: Rules) -> Self {
        Self { stats: None, opening: Situation { rules, clues: Vec::new() }, scroll: Scroll::TOP }
    }
}

impl Layer for Records {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![keys::BACK, keys::SCROLL_LINES, keys::SCROLL, keys::CLOSE, keys::STATS.closing()]
    }

    fn run(&mut self, _: Command, key: Key, cx: &mut Context) -> Response {
        self.scroll.press(key, cx.viewport.page);
        Ok(None)
    }

    fn questions(&self, _: &Context) -> Vec<Question> {
        vec![Question::Hint(self.opening.clone(), None)]
    }
}
