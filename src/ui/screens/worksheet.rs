//! The page that makes a worksheet.

use ratatui::{layout::Rect, style::Style};

use super::choices::{self, Choice};
use crate::{
    app::pages::{WorksheetPage, WorksheetRow, WorksheetStage},
    config::printable_path,
    ui::{
        look::Look,
        view::{FRAME_WIDTH, View},
        widgets::WrappedText,
    },
    worksheet::{Difficulty, Paper},
};

const CHOICES_WIDTH: u16 = 36;

/// A file's path may be long.
const TEXT_WIDTH: u16 = 70;

pub fn draw(view: &mut View, page: &WorksheetPage, area: Rect) {
    let look = view.look;
    let lang = look.lang;
    let title = match page.paper {
        Paper::Puzzles => lang.kind_worksheet(),
        Paper::Boards => lang.kind_boards(),
    };
    let mut text = WrappedText::new(area.width.saturating_sub(FRAME_WIDTH).min(TEXT_WIDTH));
    match &page.stage {
        WorksheetStage::Choosing => {
            let values = Vec::from_iter(page.rows().iter().map(|&row| choice(look, page, row)));
            let inner = view.dialog(title, CHOICES_WIDTH, values.len() as u16, area);
            choices::draw(view, &values, page.selected, inner);
            return;
        }
        WorksheetStage::Making { puzzles, .. } => {
            text.add_centered(
                &lang.sheet_progress(puzzles.len() + 1, page.count),
                look.strong,
            );
        }
        WorksheetStage::Saving => text.add_centered(lang.sheet_saving(), look.strong),
        WorksheetStage::Saved(file) => {
            text.add_centered(&lang.sheet_saved(printable_path(file)), Style::new());
            text.add_gap();
            text.add_centered(lang.sheet_ask_open(), look.strong);
        }
    }
    let inner = view.dialog(title, text.width, text.height(), area);
    view.render(&text, inner);
}

fn choice(look: Look, page: &WorksheetPage, row: WorksheetRow) -> Choice {
    let lang = look.lang;
    match row {
        WorksheetRow::Difficulty => {
            let value = match page.difficulty {
                Difficulty::All(level) => lang.level(level),
                Difficulty::Rising => lang.sheet_rising(),
            };
            Choice {
                name: lang.sheet_label_level(),
                value: value.into(),
            }
        }
        WorksheetRow::Count => Choice {
            name: match page.paper {
                Paper::Puzzles => lang.sheet_label_count(),
                Paper::Boards => lang.sheet_label_boards(),
            },
            value: page.count.to_string(),
        },
        WorksheetRow::Length => Choice {
            name: lang.sheet_label_length(),
            value: page.sheet.rules.length().to_string(),
        },
        WorksheetRow::Language => Choice {
            name: lang.label_language(),
            value: page.sheet.lang.choice_name(!look.shows_any_script()).into(),
        },
    }
}
