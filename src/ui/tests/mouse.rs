//! Playing with the mouse alone.

use ratatui::{buffer::Buffer, layout::Rect};

use super::find;
use crate::{
    app::{
        message::{Input, Message},
        pages::Page,
        testing::Driver,
    },
    game::{Limit, Mark, Outcome},
    ui::{Quirks, draw},
};

const KEYPAD: &str = "0  1  2  3  4  5  6  7  8  9";

impl Driver {
    /// Clicks `right` cells into the last place on the 80x24 screen that reads `text`.
    #[track_caller]
    fn click(&mut self, text: &str, right: u16) -> &mut Self {
        let (x, y) = find(&self.screen(80, 24), text);
        self.click_cell(x + right, y)
    }

    fn click_cell(&mut self, x: u16, y: u16) -> &mut Self {
        let mut buf = Buffer::empty(Rect::new(0, 0, 80, 24));
        if let Some(click) = draw(&self.app, Quirks::default(), &mut buf).click_at((x, y).into()) {
            self.send(Message::Input(Input::Click(click)));
        }
        self.finish_thinking()
    }

    fn click_guess(&mut self, digits: [u16; 4]) -> &mut Self {
        for digit in digits {
            self.click(KEYPAD, 3 * digit);
        }
        self.click("Enter guess", 0)
    }
}

#[test]
fn a_round_takes_one_click_a_digit() {
    let mut game = Driver::new();
    game.click_guess([0, 1, 2, 3]).click_guess([5, 2, 3, 4]);
    assert_eq!(game.board().clues[0].to_string(), "0123:0A2B");
    assert_eq!(game.board().outcome, Some(Outcome::Won));

    game.click("r review", 0).click("2  5234", 0);
    assert!(matches!(game.app.page(), Some(Page::Review(page)) if page.selected == 1));
    game.click("Esc back", 0)
        .click("n menu", 0)
        .click("Settings", 0);
    let screen = game.screen(80, 24);
    let (left_arrow, _) = find(&screen, "◀");
    let (_, row) = find(&screen, "Guess limit");
    game.click_cell(left_arrow, row);
    assert_eq!(game.app.session.config.limit, Limit::new(9).unwrap());
    game.click_cell(left_arrow + 17, row)
        .click_cell(left_arrow + 17, row);
    assert_eq!(game.app.session.config.limit, Limit::new(11).unwrap());
}

#[test]
fn clicks_mark_the_notes_and_change_a_fetched_row() {
    let mut game = Driver::new();
    game.click_guess([0, 1, 2, 3]).click("digits │ 0 1", 11);
    assert_eq!(game.record().notes.of_digit(1), Some(Mark::Crossed));
    game.click("1260", 0).click("▲", 0);
    assert_eq!(game.board().proposal.unwrap().to_string(), "4123");
}

#[test]
fn a_question_takes_its_own_clicks_and_none_of_the_boards() {
    let mut game = Driver::new();
    let (x, y) = find(&game.keys("0123 Enter").screen(80, 24), "1260");
    game.keys("g").click_cell(x, y);
    assert_eq!(game.board().proposal, None);
    game.click("  yes  ", 2);
    assert_eq!(game.board().outcome, Some(Outcome::Lost));
}
