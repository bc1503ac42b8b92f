//! A duel: the two histories side by side.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::Padding,
};

use super::{
    board, dialogs, entry_column, projector,
    scene::Scene,
    screen::{Screen, Status, Title},
};
use crate::{
    app::{
        input::keys,
        modes::{DuelMode, DuelStage},
        play::Guesser,
    },
    game::Notes,
    record::{Opponent, Side, Standing},
    text::Language,
    ui::{
        cells::middle_of,
        size::Size,
        view::View,
        widgets::{CUP, DigitEntry, Lettering, ROWS_IN_VIEW, Slots, SplitLine},
    },
};

/// A banner has room for block digits and their label.
const LEAST_BANNER_ROWS: u16 = 5;

impl Screen for DuelMode {
    fn title(&self, lang: Language) -> Title {
        Title {
            name: format!(
                "{} · {}",
                lang.kind_duel(),
                lang.opponent(self.series.opponent)
            ),
            aside: lang.rules(self.rules),
        }
    }

    fn draw(&self, view: &mut View, area: Rect) {
        let lang = view.look.lang;
        let sides = match &self.stage {
            DuelStage::Racing(sides) => sides,
            DuelStage::Hiding { typing, .. } => {
                let title = lang.secret_of(self.series.opponent, self.typist());
                let prompt = match self.series.opponent {
                    Opponent::Friend => lang.duel_hide(),
                    Opponent::Computer(_) => lang.duel_hide_from_computer(),
                };
                dialogs::draw_hidden_entry(view, &title, prompt, &typing.entry, area);
                return;
            }
        };
        let mut histories = area;
        if view.size != Size::Projector {
            let column_width = view.size.entry_column(self.rules, area.width);
            let [column, rest] =
                Layout::horizontal([Constraint::Length(column_width), Constraint::Fill(1)])
                    .areas(area);
            if self.is_racing() {
                entry_column::draw(view, &scene(lang, self, &sides[self.typist()]), column);
            } else {
                draw_secrets(view, self, sides, column);
            }
            histories = rest;
        }
        if view.size == Size::Compact {
            draw_side(view, self, self.shown(), &sides[self.shown()], histories);
        } else {
            let [left, right] =
                Layout::horizontal([Constraint::Length(histories.width / 2), Constraint::Fill(1)])
                    .areas(histories);
            for (side, room) in Side::BOTH.into_iter().zip([left, right]) {
                draw_side(view, self, side, &sides[side], room);
            }
        }
    }

    fn status(&self, view: &View) -> Status {
        let look = view.look;
        let lang = look.lang;
        let score = Line::raw(lang.series(self.score()));
        match (self.sides(), self.standing()) {
            (Some(sides), Some(Standing::Turn(side))) => {
                let scene = scene(lang, self, &sides[self.typist()]);
                let news = news_of(view, self, side.other(), &sides[side.other()]);
                let progress = SplitLine {
                    right: score,
                    ..scene.progress(view)
                };
                Status {
                    message: scene.message(view, news),
                    progress: Some(progress),
                }
            }
            (Some(_), Some(standing)) => {
                // It is not the message, since any notice would take the place of that.
                let verdict = lang
                    .duel_verdict(self.series.opponent, standing)
                    .to_string();
                Status {
                    message: None,
                    progress: Some(SplitLine {
                        left: Line::styled(verdict, look.bull),
                        right: score,
                    }),
                }
            }
            _ => Status {
                message: None,
                progress: Some(SplitLine {
                    left: score,
                    right: Line::default(),
                }),
            },
        }
    }

    fn has_long_messages(&self) -> bool {
        true
    }
}

fn scene<'a>(lang: Language, duel: &'a DuelMode, guesser: &'a Guesser) -> Scene<'a> {
    let mut scene = Scene::of(guesser, &duel.panels, lang);
    scene.note_buttons = &[
        keys::CROSS,
        keys::CIRCLE,
        keys::UNDO_MARK,
        keys::CLEAR_NOTES,
    ];
    if duel.series.opponent == Opponent::Friend {
        scene.name = Some(lang.side(Opponent::Friend, duel.typist()));
    }
    scene
}

/// Says what the side that has just moved did.
fn news_of(view: &View, duel: &DuelMode, side: Side, guesser: &Guesser) -> Option<String> {
    let lang = view.look.lang;
    let clue = guesser.record().round.clues().last()?;
    let name = lang.side(duel.series.opponent, side);
    let mut sentences = vec![lang.duel_last(name, clue.guess, view.look.score(clue.score))];
    if clue.score.wins(duel.rules) {
        sentences.push(lang.duel_last_chance().into());
    }
    Some(lang.sentences(sentences))
}

fn draw_side(view: &mut View, duel: &DuelMode, side: Side, guesser: &Guesser, area: Rect) {
    let look = view.look;
    let name = look.lang.side(duel.series.opponent, side);
    let is_shown = side == duel.shown();
    let title = if is_shown {
        format!("▶ {name}")
    } else {
        name.into()
    };
    let border = if duel.standing() == Some(Standing::Winner(side)) {
        look.bull
    } else if is_shown {
        look.accent
    } else {
        look.border
    };
    // The rows have their pointer's column at the left, and need the room.
    let mut block = view.block(&title, border).padding(Padding::right(1));
    if side == Side::Two
        && view.size != Size::Projector
        && let Some(secret) = duel.own_secret(view.session)
    {
        let label = format!(" {} ", look.lang.your_secret_is(secret));
        let label = Line::styled(label, look.plain().patch(look.strong)).centered();
        // The bottom edge of a compact box is taken.
        block = match view.size {
            Size::Compact => view
                .block(&look.lang.your_secret_is(secret), border)
                .padding(Padding::right(1)),
            _ => block.title_bottom(label),
        };
    }
    let mut inner = match view.size {
        Size::Compact => view.render_block_with_more(block, area),
        _ => view.render_block(block, area),
    };

    let shows_secret = side == Side::Two && duel.own_secret(view.session).is_some();
    if view.size == Size::Projector && (shows_secret || !duel.is_racing()) {
        let banner_rows = (inner.height / 4).max(LEAST_BANNER_ROWS) + 1;
        let [banner, rest] =
            Layout::vertical([Constraint::Length(banner_rows), Constraint::Fill(1)]).areas(inner);
        draw_banner(view, duel, side, guesser, banner);
        inner = rest;
    }

    let scene = scene(look.lang, duel, guesser);
    let mut rows = scene.history_rows(view);
    let is_guessing = duel.is_racing() && side == duel.typist();
    if !is_guessing {
        rows.pending = None;
        rows.notes = Notes::default();
    }
    let viewport = view.drawn.viewport;
    if view.size == Size::Projector {
        rows.counts = None;
        projector::draw_history(view, rows, ROWS_IN_VIEW, inner);
    } else {
        board::draw_table(view, rows, inner);
    }
    // Only the guesser's own rows can be fetched by a click, and only the shown ones scroll.
    if !is_guessing {
        view.drawn.cover(inner);
    }
    if !is_shown {
        view.drawn.viewport = viewport;
    }
}

/// Draws the secret that `side` guesses at, for the back of a room. The winner's is on green, with a cup.
fn draw_banner(view: &mut View, duel: &DuelMode, side: Side, guesser: &Guesser, area: Rect) {
    let look = view.look;
    let secret = guesser.record().round.secret();
    let [label, digits, _gap] = Layout::vertical([
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length(1),
    ])
    .areas(area);
    let mut text = secret.to_string();
    let mut style = look.accent;
    if duel.standing() == Some(Standing::Winner(side)) {
        style = look.bull_tile;
        view.buf.set_style(label.union(digits), style);
        text = format!("{CUP} {secret}");
    }
    let lettering = Lettering::fitting(look, &text, digits.width, digits.height);
    if lettering == Lettering::Text {
        text = secret.to_string();
    }
    let whose = look.lang.secret_of(duel.series.opponent, side.other());
    view.render(Line::styled(whose, style).centered(), label);
    lettering.draw_centered(&Line::styled(text, style), digits, view.buf);
}

fn draw_secrets(view: &mut View, duel: &DuelMode, sides: &[Guesser; 2], area: Rect) {
    let look = view.look;
    let shape = view.size.slot_shape();
    let [top, bottom] =
        Layout::vertical([Constraint::Length(area.height / 2), Constraint::Fill(1)]).areas(area);
    for (side, mut room) in Side::BOTH.into_iter().zip([top, bottom]) {
        let title = look.lang.secret_of(duel.series.opponent, side);
        if view.size == Size::Compact {
            let middle = middle_of(room, room.width, 2);
            let [label, rest] = Layout::vertical([Constraint::Length(1); 2]).areas(middle);
            view.render(Line::raw(title).centered(), label);
            room = rest;
        } else {
            room = view.frame(&title, room);
        }
        // A side's own secret is the one that the other guesses at.
        let slots = Slots::secret(sides[side.other()].record().round.secret(), look.accent);
        view.render_tracked(DigitEntry { look, slots, shape }, room);
    }
}
