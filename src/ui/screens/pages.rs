//! Which screen each page has. A page takes the place of the game under it.

use ratatui::{layout::Rect, text::Span};

use super::{
    calendar, classroom, dialogs, help, lists, records, review,
    screen::{Screen, Status, Title},
    settings, solution, worksheet,
};
use crate::{
    app::pages::{Menu, Page},
    text::Language,
    ui::view::View,
};

impl Screen for Page {
    fn title(&self, lang: Language) -> Title {
        Title {
            name: lang.title().into(),
            aside: String::new(),
        }
    }

    fn status(&self, view: &View) -> Status {
        let lang = view.look.lang;
        let words = match self {
            Self::Menu(Menu {
                date: Some(date), ..
            }) if *date < view.session.today => lang.kind_earlier_day_about(),
            Self::Menu(Menu { date: Some(_), .. }) => lang.new_at_midnight(),
            _ => return Status::default(),
        };
        Status {
            message: Some(Span::raw(words)),
            progress: None,
        }
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let lang = view.look.lang;
        match self {
            Self::Menu(menu) => lists::draw_menu(view, menu, area),
            Self::Commands(list) => lists::draw_commands(view, list, area),
            Self::Confirm(confirm) => dialogs::draw_question(view, confirm, area),
            Self::Secret(page) => dialogs::draw_hidden_entry(
                view,
                lang.the_secret(),
                lang.secret_prompt(),
                &page.secret.entry,
                area,
            ),
            Self::GameId(page) => dialogs::draw_game_id(view, page, area),
            Self::Help(page) => help::draw(view, page, area),
            Self::Records(page) => records::draw(view, page, area),
            Self::Calendar(page) => calendar::draw(view, page, area),
            Self::Review(page) => review::draw(view, page, area),
            Self::Settings(page) => settings::draw(view, page, area),
            Self::Share(page) => dialogs::draw_share(view, page, area),
            Self::Solution(page) => solution::draw(view, page, area),
            Self::Explain(page) => classroom::draw_explanation(view, page, area),
            Self::WhyNot(page) => classroom::draw_why_not(view, page, area),
            Self::LargeId(page) => classroom::draw_id(view, page.id, area),
            Self::Worksheet(page) => worksheet::draw(view, page, area),
            Self::Reveal(page) => classroom::draw_secret(view, page.secret, area),
        }
    }
}
