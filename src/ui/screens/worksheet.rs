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
    worksheet::Difficulty,
};

const CHOICES_WIDTH: u16 = 36;

/// A file's path may be long.
const TEXT_WIDTH: u16 = 70;

pub fn draw(view: &mut View, page: &WorksheetPage, area: Rect) {
    let look = view.look;
    let lang = look.lang;
    let mut text = WrappedText::new(area.width.saturating_sub(FRAME_WIDTH).min(TEXT_WIDTH));
    match &page.stage {
        WorksheetStage::Choosing => {
            let values = WorksheetRow::ALL.map(|row| choice(look, page, row));
            let inner = view.dialog(
                lang.kind_worksheet(),
                CHOICES_WIDTH,
                values.len() as u16,
                area,
            );
            choices::draw(view, &values, page.selected, inner);
            return;
        }
        WorksheetStage::Making { puzzles, .. } => {
            text.add_centered(
                &lang.sheet_progress(puzzles.len() + 1, page.count),
                look.strong,
            );
        }
        WorksheetStage::Saving => {
            text.add_centered(&lang.sheet_progress(page.count, page.count), look.strong)
        }
        WorksheetStage::Saved(file) => {
            text.add_centered(&lang.sheet_saved(printable_path(file)), Style::new());
            text.add_gap();
            text.add_centered(lang.sheet_ask_open(), look.strong);
        }
    }
    let inner = view.dialog(lang.kind_worksheet(), text.width, text.height(), area);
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
            name: lang.sheet_label_count(),
            value: page.count.to_string(),
        },
        WorksheetRow::Language => Choice {
            name: lang.label_language(),
            value: page.lang.choice_name(look.ascii).into(),
        },
    }
}
