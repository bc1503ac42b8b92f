//! The help page: the rules and every key.

use crate::{
    app::{
        keys::{Placement, Shortcut},
        pages::HelpPage,
    },
    game::Example,
    ui::{View, prelude::*, widgets::*},
};

const COLUMN: usize = 37;

pub fn write(view: &View, page: &HelpPage, lines: &mut Lines) {
    let (look, lang, Example { secret, clue }) = (view.look, view.look.lang, Example::new());
    lines.text(
        lang.rules_goal(lang.rules_and_limit(page.rules, page.limit)),
        look.strong,
    );
    look.legend(lines);
    lines.text(
        lang.rules_example(secret, clue.guess, look.score(clue.score)),
        Style::new(),
    );

    let (teachers, others): (Vec<Shortcut>, Vec<Shortcut>) = page
        .shortcuts
        .iter()
        .partition(|shortcut| shortcut.placement == Placement::Teacher);
    if !teachers.is_empty() {
        write_keys(
            look,
            &teachers,
            lines.gap().text(lang.help_classroom(), look.strong),
        );
    }
    write_keys(
        look,
        &others,
        lines.gap().text(lang.help_keys(), look.strong),
    );
    lines.gap().text(lang.help_tips(), Style::new());
    if let Some(id) = page.id {
        lines.gap().text(lang.help_game_id(id), Style::new());
    }
}

/// In two columns where they fit.
fn write_keys(look: Look, bindings: &[Shortcut], lines: &mut Lines) {
    let label =
        |binding: &Shortcut| Span::styled(padded(&binding.label(look.lang), 10), look.accent);
    if usize::from(lines.width) < 2 * COLUMN {
        for binding in bindings {
            lines.item(label(binding), (binding.help)(look.lang), Style::new());
        }
        return;
    }
    for pair in bindings.chunks(2) {
        let cells = pair.iter().flat_map(|binding| {
            [
                label(binding),
                padded((binding.help)(look.lang), COLUMN - 10).into(),
            ]
        });
        lines.line(cells.collect::<Line>());
    }
}
