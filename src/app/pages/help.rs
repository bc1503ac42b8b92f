//! The rules and every key.

use crate::{
    app::{RoundView, Scroll, layer::*},
    game::{GameId, Limit, Rules},
};

#[derive(Debug)]
pub struct HelpPage {
    pub rules: Rules,
    pub limit: Limit,
    pub id: Option<GameId>,
    pub scroll: Scroll,
}

impl HelpPage {
    pub fn new(round: Option<RoundView>) -> Self {
        let (rules, limit, id) = round.map_or((Rules::CLASSIC, Limit::CLASSIC, None), |round| {
            (round.rules, round.limit, round.id)
        });
        Self {
            rules,
            limit,
            id,
            scroll: Scroll::TOP,
        }
    }
}

impl Layer for HelpPage {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        vec![
            keys::BACK,
            keys::SCROLL_LINES,
            keys::SCROLL,
            keys::CLOSE,
            keys::HELP.doing(Command::Back),
        ]
    }

    fn run(&mut self, _: Command, key: Key, cx: &mut Context) -> Response {
        self.scroll.press(key, cx.viewport.page);
        Ok(None)
    }
}
