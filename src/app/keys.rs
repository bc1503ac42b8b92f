//! Every binding of keys to a command, with its words.
//!
//! Each mode and page lists those that work now. That list alone decides what a key does and what the
//! footer offers, and the help page is made of the same bindings.

use super::Key::{self, *};
use crate::text::Language as L;

pub type Words = fn(L) -> &'static str;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Type,
    /// Takes every character as text.
    Write,
    Edit,
    Submit,
    /// Puts a row of the history into the entry.
    Fetch,
    Back,
    Scroll,
    Focus,
    Choose,
    Next,
    Previous,
    Jump,
    NextRound,
    Leave,
    Menu,
    Hint,
    /// Puts a hint into the notes.
    Note,
    Coach,
    Cross,
    Circle,
    Review,
    ReviewLast,
    Stats,
    GiveUp,
    Projector,
    Language,
    Help,
    Commands,
    /// The one that is chosen in that list.
    Chosen,
    Quit,
    Explain,
    WhyNot,
    Pin,
    Auto,
    Undo,
    Reveal,
    Fresh,
    Copy,
    Blank,
    ShowId,
    Parts,
    OwnGuess,
    /// Has a secret drawn at random.
    Draw,
    /// A key that would do harm just now, and so does nothing.
    Ignore,
    /// A key that is refused on purpose, with its `when`.
    Refuse,
}

impl Command {
    /// Whether it only types or changes the view, so that a notice may stay up.
    pub fn keeps_notices(self) -> bool {
        matches!(
            self,
            Self::Type
                | Self::Edit
                | Self::Scroll
                | Self::Focus
                | Self::Projector
                | Self::Language
                | Self::Help
                | Self::Commands
                | Self::Chosen
                | Self::Blank
        )
    }
}

/// Where a binding is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Hidden,
    /// As far as there is room.
    Footer,
    /// The end of the footer, however narrow.
    Always,
    /// The projector view's row of the teacher's keys.
    Teacher,
}

#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub command: Command,
    /// The first one or two give the label.
    pub keys: &'static [Key],
    pub place: Place,
    pub word: Words,
    pub help: Words,
    /// Said when the key is pressed at a time when it does not work.
    pub when: Words,
}

const DIGITS: &[Key] = &[
    Digit(0),
    Digit(1),
    Digit(2),
    Digit(3),
    Digit(4),
    Digit(5),
    Digit(6),
    Digit(7),
    Digit(8),
    Digit(9),
];

pub const TYPE: Binding = bind(Command::Type, DIGITS, L::key_type).help(L::help_type);
pub const GUESS: Binding = bind(Command::Submit, &[Enter], L::key_guess).help(L::help_guess);
pub const MOVE: Binding = bind(Command::Edit, &[Left, Right], L::key_move).help(L::help_move);
pub const TURN: Binding = bind(Command::Edit, &[Up, Down], L::key_change).help(L::help_change);
pub const ERASE: Binding = bind(Command::Edit, &[Backspace, Delete], L::help_erase).hidden();
pub const CLEAR: Binding = bind(Command::Edit, &[Esc], L::help_escape).hidden();
pub const FETCH: Binding = bind(Command::Fetch, &[Enter], L::key_fetch);
pub const FETCH_LAST: Binding = FETCH.on(&[Left]).help(L::help_fetch).hidden();
pub const FOCUS: Binding = bind(Command::Focus, &[Tab, BackTab], L::key_panel).help(L::help_tab);
pub const STEP_PANEL: Binding = FOCUS
    .on(&[PageDown, PageUp])
    .help(L::help_step_panel)
    .hidden();
pub const OTHER_SIDE: Binding = FOCUS.named(L::key_other_side);
pub const SCROLL: Binding = bind(
    Command::Scroll,
    &[PageUp, PageDown, Up, Down, Home, End, WheelUp, WheelDown],
    L::help_scroll,
)
.hidden();
pub const SCROLL_LINES: Binding = bind(Command::Scroll, &[Up, Down], L::key_scroll);
pub const NEXT_ROUND: Binding = bind(Command::NextRound, &[Char(' '), Right], L::key_next_round);
/// A round ends on Enter, so a second or a held one must not leave its result.
pub const STAY: Binding = bind(Command::Refuse, &[Enter], L::key_next_round)
    .when(L::space_goes_on)
    .hidden();

pub const START: Binding = bind(Command::Submit, &[Enter], L::key_start);
pub const BACK: Binding = bind(Command::Back, &[Esc], L::key_back);
pub const CLOSE: Binding = BACK.on(&[Enter]).hidden();
pub const CHOOSE: Binding = bind(Command::Choose, &[Up, Down], L::key_choose);
pub const LEAVE: Binding = bind(Command::Leave, &[Esc], L::key_leave);
pub const NEXT: Binding = bind(
    Command::Next,
    &[Char(' '), Right, PageDown, Down, Enter],
    L::key_next,
)
.help(L::help_next);
pub const PREVIOUS: Binding = bind(
    Command::Previous,
    &[Left, PageUp, Up, Backspace],
    L::key_previous,
)
.help(L::help_previous);

pub const MENU: Binding = bind(Command::Menu, &[Char('n')], L::key_new).help(L::help_new);
pub const HINT: Binding = bind(Command::Hint, &[Char('h')], L::key_hint).help(L::help_hint);
pub const NOTE: Binding = bind(Command::Note, &[Char(' ')], L::key_note);
pub const COACH: Binding = bind(Command::Coach, &[Char('c')], L::key_coach)
    .help(L::help_coach)
    .when(L::when_playing)
    .hidden();
pub const CROSS: Binding = bind(Command::Cross, &[Char('x')], L::key_cross)
    .help(L::help_cross)
    .hidden();
pub const CIRCLE: Binding = bind(Command::Circle, &[Char('o')], L::key_circle)
    .help(L::help_circle)
    .hidden();
pub const REVIEW: Binding = bind(Command::Review, &[Char('r')], L::key_review)
    .help(L::help_review)
    .when(L::nothing_to_review);
pub const SOLUTION: Binding = REVIEW.named(L::key_solution);
pub const STATS: Binding = bind(Command::Stats, &[Char('s')], L::key_stats).help(L::help_stats);
pub const COPY: Binding = bind(Command::Copy, &[Char('y')], L::key_copy)
    .help(L::help_copy)
    .when(L::when_finished);
pub const GIVE_UP: Binding = bind(Command::GiveUp, &[Char('g')], L::help_give_up).hidden();
pub const PROJECTOR: Binding = bind(Command::Projector, &[Char('p')], L::key_projector)
    .help(L::help_projector)
    .when(L::when_not_in_lesson);
pub const LANGUAGE: Binding =
    bind(Command::Language, &[Char('l')], L::key_language).help(L::help_language);
pub const HELP: Binding = bind(Command::Help, &[Char('?')], L::key_help)
    .help(L::help_help)
    .at(Place::Always);
pub const COMMANDS: Binding =
    bind(Command::Commands, &[F1], L::key_commands).help(L::help_commands);
pub const QUIT: Binding = bind(Command::Quit, &[Char('q')], L::key_quit)
    .help(L::help_quit)
    .at(Place::Always);
pub const FRESH: Binding = bind(Command::Fresh, &[Char('f')], L::key_new).hidden();

pub const NO_HELP: Binding = bind(
    Command::Refuse,
    &[
        Char('h'),
        Char('c'),
        Char('a'),
        Char('u'),
        Char('v'),
        Char('e'),
        Char('w'),
        Char('k'),
    ],
    L::key_hint,
)
.when(L::no_help_in_duel)
.hidden();
pub const DRAW: Binding = bind(Command::Draw, &[Char('d')], L::key_draw);
pub const OWN_GUESS: Binding = bind(Command::OwnGuess, &[Char('m')], L::key_own_guess)
    .help(L::help_own_guess)
    .when(L::when_cracking);

pub const EXPLAIN: Binding = teach(
    Command::Explain,
    &[Char('e')],
    L::key_explain,
    L::help_explain,
)
.when(L::when_explaining);
pub const WHY_NOT: Binding = teach(
    Command::WhyNot,
    &[Char('w')],
    L::key_why_not,
    L::help_why_not,
)
.when(L::when_playing);
pub const PIN: Binding =
    teach(Command::Pin, &[Char('k')], L::key_pin, L::help_pin).when(L::when_pinning);
pub const UNDO: Binding =
    teach(Command::Undo, &[Char('u')], L::key_undo, L::help_undo).when(L::when_undoing);
pub const REVEAL: Binding = teach(Command::Reveal, &[Char('v')], L::key_reveal, L::help_reveal);
pub const AUTO: Binding = teach(Command::Auto, &[Char('a')], L::key_auto, L::help_auto);
/// A presenter's clicker sends one or the other.
pub const BLANK: Binding = bind(Command::Blank, &[Char('b'), Char('.')], L::help_blank).hidden();
pub const SHOW_ID: Binding = bind(Command::ShowId, &[Char('i')], L::help_show_id)
    .when(L::when_id)
    .hidden();
pub const PARTS: Binding = bind(Command::Parts, &[Char('j')], L::key_parts).help(L::help_parts);
pub const MORE: Binding = bind(Command::Choose, &[Down], L::key_another);

// The sections of the help page. A letter in one of them means the same on every screen.
pub const TYPING: &[Binding] = &[
    TYPE, GUESS, MOVE, TURN, ERASE, CLEAR, FETCH_LAST, FOCUS, SCROLL, COMMANDS,
];
pub const GAME: &[Binding] = &[
    MENU, HINT, COACH, CROSS, CIRCLE, REVIEW, STATS, COPY, SHOW_ID, GIVE_UP, OWN_GUESS, PROJECTOR,
    LANGUAGE, HELP, QUIT,
];
pub const CLASSROOM: &[Binding] = &[EXPLAIN, WHY_NOT, PIN, UNDO, REVEAL, AUTO, STEP_PANEL, BLANK];
pub const LESSON: &[Binding] = &[NEXT, NEXT.on(&[Right, PageDown]), PREVIOUS, PARTS];

pub const fn bind(command: Command, keys: &'static [Key], word: Words) -> Binding {
    Binding {
        command,
        keys,
        place: Place::Footer,
        word,
        help: word,
        when: L::when_guessing,
    }
}

const fn teach(command: Command, keys: &'static [Key], word: Words, help: Words) -> Binding {
    bind(command, keys, word).help(help).at(Place::Teacher)
}

/// The first of `bindings` that takes `key`. It hides any later one.
pub fn find(bindings: &[Binding], key: Key) -> Option<&Binding> {
    let is_text = matches!(key, Digit(_) | Char(_));
    bindings
        .iter()
        .find(|binding| binding.keys.contains(&key) || is_text && binding.command == Command::Write)
}

/// Those of `bindings` that are offered in `place` and not hidden by an earlier one.
pub fn offered(bindings: &[Binding], place: Place) -> Vec<Binding> {
    let is_first = |index: usize, binding: &Binding| {
        // Fetching is where moving left leads at the edge, so it does not hide that.
        find(&bindings[..index], binding.keys[0])
            .is_none_or(|first| first.keys == FETCH_LAST.keys && first.command == Command::Fetch)
    };
    let offers = bindings
        .iter()
        .enumerate()
        .filter(|&(index, binding)| binding.place == place && is_first(index, binding));
    offers.map(|(_, &binding)| binding).collect()
}

impl Binding {
    pub const fn on(self, keys: &'static [Key]) -> Self {
        Self { keys, ..self }
    }

    pub const fn doing(self, command: Command) -> Self {
        Self { command, ..self }
    }

    /// The key that opened a page closes it.
    pub const fn closing(self) -> Self {
        self.doing(Command::Back).hidden()
    }

    pub const fn named(self, word: Words) -> Self {
        Self {
            word,
            help: word,
            ..self
        }
    }

    pub const fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub const fn hidden(self) -> Self {
        self.at(Place::Hidden)
    }

    pub const fn shown_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { self.hidden() }
    }

    const fn help(self, help: Words) -> Self {
        Self { help, ..self }
    }

    const fn when(self, when: Words) -> Self {
        Self { when, ..self }
    }

    pub fn label(self, lang: L) -> String {
        match self.keys {
            [Digit(_), ..] => "0-9".into(),
            [Left, Right, ..] => "←→".into(),
            [Up, Down, ..] => "↑↓".into(),
            [PageUp, PageDown, ..] | [PageDown, PageUp] => "PgUp PgDn".into(),
            [Right, PageDown] => "→ PgDn".into(),
            [Left, ..] => "←".into(),
            [Right, ..] => "→".into(),
            [Down, ..] => "↓".into(),
            [Char(' '), ..] => lang.key_space().into(),
            [Char('b'), Char('.')] => "b .".into(),
            [Char(letter), ..] => letter.to_string(),
            // The other keys are named as their caps are.
            keys => keys.iter().take(1).map(|key| format!("{key:?}")).collect(),
        }
    }
}
