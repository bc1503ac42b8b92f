//! Each widget alone, on a small buffer.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Modifier, Style},
    text::Line,
    widgets::{StatefulWidget, Widget},
};

use super::*;
use crate::{
    app::{
        entry::{Edit, Entry},
        input::{Click, Key, Spot, keys},
    },
    config::Config,
    game::{
        Clue, Limit, Mark, Notes, Rules, WHOLE_SECRET,
        testing::{code, rules},
    },
    record::{DailyResult, History},
    solver::{Split, Strategy, Survey},
    text::Language,
    ui::{Drawn, Quirks, look::Look, tests::text_of},
};

fn look() -> Look {
    Look::new(&Config::default(), Language::En, Quirks::default())
}

fn clues() -> [Clue; 2] {
    ["0123", "5346"].map(|guess| Clue::of(code("5234"), code(guess)))
}

fn render(widget: impl Widget, width: u16, height: u16) -> Buffer {
    let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
    widget.render(buf.area, &mut buf);
    buf
}

fn render_tracked(
    widget: impl StatefulWidget<State = Drawn>,
    width: u16,
    height: u16,
) -> (Buffer, Drawn) {
    let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
    let mut drawn = Drawn::default();
    widget.render(buf.area, &mut buf, &mut drawn);
    (buf, drawn)
}

#[track_caller]
fn assert_lines(buf: &Buffer, lines: &[&str]) {
    let text = text_of(buf);
    assert_eq!(text.lines().collect::<Vec<_>>(), lines, "\n{text}");
}

#[test]
fn the_entry_marks_its_cursor_and_a_repeat() {
    let mut entry = Entry::new(Rules::CLASSIC);
    assert!(entry.edit(&Edit::Paste("55".into())).is_err());
    let slots = Slots::typing(look(), &entry, Notes::default());
    let (buf, drawn) = render_tracked(
        DigitEntry {
            look: look(),
            slots: slots.clone(),
            shape: SlotShape::Box,
        },
        23,
        5,
    );
    assert_lines(
        &buf,
        &[
            "              ▲",
            "╭───╮ ╭───╮ ┏━━━┓ ╭───╮",
            "│ 5 │ │ 5 │ ┃   ┃ │   │",
            "╰─!─╯ ╰─!─╯ ┗━━━┛ ╰───╯",
            "              ▼",
        ],
    );
    assert_eq!(drawn.cursor, Some((14, 2).into()));
    assert_eq!(
        drawn.click_at((2, 0).into()),
        Some(Click::Spot(Spot::AboveSlot(0)))
    );
    let (buf, _) = render_tracked(
        DigitEntry {
            look: look(),
            slots,
            shape: SlotShape::Brackets,
        },
        15,
        1,
    );
    assert_lines(&buf, &["!5! !5! [_] [ ]"]);
}

#[test]
fn the_keypad_has_a_button_for_each_digit_and_shows_the_notes() {
    let mut notes = Notes::default();
    notes.set(WHOLE_SECRET, 2, Some(Mark::Crossed));
    let (buf, drawn) = render_tracked(
        Keypad {
            look: look(),
            digits: 1..=4,
            notes,
        },
        12,
        1,
    );
    assert_lines(&buf, &[" 1  2  3  4"]);
    assert!(buf[(4, 0)].modifier.contains(Modifier::CROSSED_OUT));
    assert_eq!(
        drawn.click_at((6, 0).into()),
        Some(Click::Button(Key::Digit(3)))
    );
}

#[test]
fn the_history_numbers_the_unused_tries_and_fills_no_cell_with_colour() {
    let clues = clues();
    let mut rows = HistoryRows::of(look(), Rules::CLASSIC, &clues);
    rows.limit = Limit::new(3).unwrap();
    rows.counts = Some(&[1260, 49]);
    let (buf, drawn) = render_tracked(HistoryTable { rows, pitch: 1 }, 26, 4);
    assert_lines(
        &buf,
        &[
            "  1  0 1 2 3  0A2B   1260",
            "  2  5 3 4 6  1A2B     49",
            "  3",
            "",
        ],
    );
    assert!(buf.content.iter().all(|cell| cell.bg == Color::Reset));
    assert_eq!(
        drawn.click_at((5, 1).into()),
        Some(Click::Spot(Spot::Row(1)))
    );
}

#[test]
fn the_block_history_goes_into_two_columns_to_keep_its_rows_in_view() {
    let clues = clues();
    let rows = HistoryRows::of(look(), Rules::CLASSIC, &clues);
    let (buf, _) = render_tracked(
        BlockHistory {
            rows,
            rows_in_view: 2,
        },
        68,
        3,
    );
    assert_lines(
        &buf,
        &[
            "     █▀█ ▄█  ▀▀█ ▀▀█  █▀█   ▀▀█        █▀▀ ▀▀█ █ █ █▀▀  ▄█    ▀▀█",
            "   1 █ █  █  █▀▀  ▀█  █ █ A █▀▀ B    2 ▀▀█  ▀█ ▀▀█ █▀█   █  A █▀▀ B",
            "     ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀  ▀▀▀   ▀▀▀        ▀▀▀ ▀▀▀   ▀ ▀▀▀  ▀▀▀   ▀▀▀",
        ],
    );
}

#[test]
fn a_score_has_letters_that_are_lower_than_its_digits() {
    let buf = render(
        BigLine {
            look: look(),
            line: look().block_score(8, 8),
        },
        19,
        4,
    );
    assert_lines(
        &buf,
        &[
            "▄▀▀▄      ▄▀▀▄",
            "▀▄▄▀ ▄▀▀▄ ▀▄▄▀ █▀▀▄",
            "█  █ █▀▀█ █  █ █▀▀▄",
            " ▀▀  ▀  ▀  ▀▀  ▀▀▀",
        ],
    );
}

#[test]
fn a_big_line_is_text_where_no_block_digits_fit() {
    assert_lines(
        &render(BigLine::new(look(), 5234, Style::new()), 7, 2),
        &["5 2 3 4", ""],
    );
}

#[test]
fn the_notes_are_labelled_with_words() {
    let rules = rules(3, 1..=4, false);
    let mut own = Notes::default();
    own.set(WHOLE_SECRET, 2, Some(Mark::Crossed));
    let grid = NotesGrid {
        unproven: Notes::default(),
        look: look(),
        rules,
        own,
        known: own.completed(rules),
        lit: Spotlight::default(),
        pen_row: Some(1),
        may_grow: false,
    };
    let (buf, drawn) = render_tracked(grid, 17, 4);
    assert_lines(
        &buf,
        &[
            " digits │ 1 × 3 4",
            "▶first  │ 1 · 3 4",
            " second │ 1 · 3 4",
            " third  │ 1 · 3 4",
        ],
    );
    assert_eq!(
        drawn.click_at((16, 3).into()),
        Some(Click::Spot(Spot::Note { row: 3, digit: 4 }))
    );
}

#[test]
fn spare_buttons_give_way_first() {
    let shortcuts = [keys::TYPE, keys::GUESS, keys::MOVE, keys::HINT, keys::QUIT];
    let (buf, drawn) = render_tracked(Buttons::fitting(look(), &shortcuts, 40), 40, 1);
    assert_lines(&buf, &["0-9 type  Enter guess  h hint  q quit"]);
    assert_eq!(
        drawn.click_at((32, 0).into()),
        Some(Click::Button(Key::Char('q')))
    );
}

#[test]
fn the_status_bar_grows_upwards() {
    let mut message = WrappedText::new(16);
    message.add("A hint that takes two lines.", Style::new());
    let progress = Some(SplitLine {
        left: Line::from_iter(progress_boxes(look(), 1, 3)),
        right: Line::default(),
    });
    let (buf, _) = render_tracked(
        StatusBar {
            look: look(),
            message,
            progress,
            cannot_save: false,
            shortcuts: &[keys::QUIT],
        },
        16,
        5,
    );
    assert_lines(
        &buf,
        &["", "A hint that", "takes two lines.", "■□□", "q quit"],
    );
}

#[test]
fn a_split_line_drops_its_right_end_when_short_of_room() {
    let line = || SplitLine {
        left: Line::raw("left"),
        right: Line::raw("right"),
    };
    assert_lines(&render(line(), 11, 1), &["left  right"]);
    assert_lines(&render(line(), 10, 1), &["left"]);
}

#[test]
fn wrapped_text_keeps_the_indent_of_an_item() {
    let mut text = WrappedText::new(10);
    text.add_item("1. ".into(), "猜数字 is a game", Style::new());
    assert_lines(
        &render(&text, 10, text.height()),
        &["1. 猜数字", "   is a", "   game"],
    );
}

#[test]
fn a_scroll_window_keeps_the_selection_in_its_middle_as_far_as_it_can() {
    assert_eq!(ScrollWindow::around(1, 100, 5).visible(), 0..5);
    assert_eq!(ScrollWindow::around(50, 100, 5).visible(), 48..53);
    let window = ScrollWindow::around(7, 8, 4);
    let mut buf = Buffer::empty(Rect::new(0, 0, 2, 4));
    window.render_scrollbar(look(), Rect::new(0, 0, 1, 4), &mut buf);
    assert_lines(&buf, &[" ░", " ░", " █", " █"]);
}

#[test]
fn bars_are_in_proportion() {
    let bars = [8, 1, 0]
        .map(|count| Bar {
            label: "x ".into(),
            count,
            style: Style::new(),
        })
        .into();
    assert_lines(
        &render(
            Bars {
                look: look(),
                bars,
                most: 8,
                pitch: 1,
                fill: Fill::Solid,
            },
            8,
            3,
        ),
        &["x 8 ████", "x 1 ▌", "x 0"],
    );
}

#[test]
fn figures_stand_over_their_names() {
    let figures = vec![
        Figure {
            name: "played",
            value: "12".into(),
        },
        Figure {
            name: "won",
            value: "75%".into(),
        },
    ];
    assert_lines(
        &render(
            Figures {
                look: look(),
                figures,
            },
            16,
            2,
        ),
        &["   12     75%", " played   won"],
    );
}

#[test]
fn the_calendar_starts_on_the_right_weekday() {
    let day = |day| jiff::civil::date(2026, 12, day);
    let mut history = History::default();
    history.dailies.add(day(1), DailyResult::Won);
    history.dailies.add(day(2), DailyResult::Lost);
    history.puzzles.dailies.add(day(1), DailyResult::WonLate);
    history.puzzles.dailies.add(day(3), DailyResult::Won);
    let calendar = Calendar {
        look: look(),
        history: &history,
        today: day(3),
        selected: day(3),
    };
    let (buf, drawn) = render_tracked(calendar, Calendar::WIDTH, 2);
    assert_lines(
        &buf,
        &[
            "Mo   Tu   We   Th   Fr   Sa   Su",
            "      1●□  2×   3 ■  4    5    6",
        ],
    );
    assert_eq!(
        drawn.click_at((11, 1).into()),
        Some(Click::Spot(Spot::Day(day(2))))
    );
    assert_eq!(drawn.click_at((21, 1).into()), None);
}

#[test]
fn a_code_grid_takes_the_rows_that_it_needs() {
    let items = vec!["123".into(), "456".into()];
    assert_lines(
        &render(
            CodeGrid {
                look: look(),
                items,
                style: Style::new(),
            },
            5,
            2,
        ),
        &["1 2 3", "4 5 6"],
    );
}

#[test]
fn an_explanation_joins_each_digit_to_its_match() {
    let explanation = Explanation {
        look: look(),
        secret: code("5234"),
        guess: code("5346"),
        shown: 2,
    };
    assert_lines(
        &render(explanation, 38, 7),
        &[
            "  Secret   5   2   3   4",
            "           ┃        │",
            "           ┃  ╭─────╯",
            "           ┃  │",
            "           ┃  │",
            "  Guess    5   3   4   6   ? A ? B",
            "           A   B",
        ],
    );
}

#[test]
fn the_picture_counts_the_secrets_that_fit() {
    let rules = rules(3, 1..=4, false);
    let survey = Survey::new(rules, &[Clue::of(code("123"), code("124"))]);
    assert_lines(
        &render(
            Picture {
                look: look(),
                survey: &survey,
            },
            24,
            5,
        ),
        &[
            "          ▀▀█",
            "           ▀█",
            "          ▀▀▀",
            "    of 24 still fit",
            "  1 2 3  1 3 4  3 2 4",
        ],
    );
}

#[test]
fn the_replies_point_at_the_score_that_came() {
    let rules = rules(3, 1..=3, false);
    let guess = code("123");
    let split = Split::of(&rules.codes(), guess);
    let columns = vec![RepliesColumn {
        guess,
        split: &split,
        role: "",
    }];
    let answered = Some(Clue::of(code("132"), guess).score);
    assert_lines(
        &render(
            Replies {
                look: look(),
                coming: None,
                columns,
                answered,
            },
            28,
            5,
        ),
        &[
            "  0A3B 2 ████████████",
            "▶ 1A2B 3 ██████████████████",
            "  3A0B 1 ██████",
            "",
            "Worst case: 3 secrets left",
        ],
    );
}

#[test]
fn a_strategy_hides_its_count_until_it_has_one() {
    let wins = vec![(Strategy::Optimal, None)];
    assert_lines(
        &render(Strategies { look: look(), wins }, 48, 3),
        &[
            "Think all the way ahead",
            "                                               ?",
            "",
        ],
    );
}
