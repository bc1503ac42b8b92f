//! The shortcuts: some keys, and the words that offer them.
//!
//! A mode or a page binds these to its own commands. They stand in one list so that a letter means
//! much the same in every game: `u` always takes something back. Where one keymap binds a key
//! twice, the first binding wins.

use super::press::Key::{
    self, BackTab, Backspace, Char, Delete, Digit, Down, End, Enter, Esc, F1, Home, Left, PageDown,
    PageUp, Right, Tab, Up, WheelDown, WheelUp,
};
use crate::text::Language;

/// A message of the catalogue, in whichever language is asked for.
pub type Words = fn(Language) -> &'static str;

/// Some keys that do one thing, and the words for it.
#[derive(Clone, Copy, Debug)]
pub struct Shortcut {
    /// The first one or two give the label.
    pub keys: &'static [Key],
    /// The word or two in the footer.
    pub word: Words,
    /// The longer phrase on the help page and in the F1 list.
    pub help: Words,
    pub placement: Placement,
    /// Whether it only types or changes the view, so that a notice may stay up.
    pub keeps_notices: bool,
    /// Whether the fast stream that comes of holding it down is dropped. Those that type or move
    /// may repeat.
    pub acts_once: bool,
}

/// Where a shortcut is offered. All but the unlisted ones are on the help page too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In the footer, ahead of all but its first two when room is short.
    Favoured,
    /// In the footer, as far as there is room.
    Footer,
    /// In the footer, if there is still room after the others.
    Spare,
    /// At the end of the footer, however narrow.
    Always,
    HelpOnly,
    /// Nowhere, since it only gives more keys to a command that is offered already.
    Unlisted,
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

// Typing a code.
pub const TYPE: Shortcut = Shortcut::new(DIGITS, Language::key_type)
    .help(Language::help_type)
    .keeping_notices();
pub const GUESS: Shortcut = Shortcut::new(&[Enter], Language::key_guess)
    .help(Language::help_guess)
    .once();
pub const MOVE: Shortcut = Shortcut::new(&[Left, Right], Language::key_move)
    .help(Language::help_move)
    .at(Placement::Spare)
    .keeping_notices();
pub const TURN: Shortcut = Shortcut::new(&[Up, Down], Language::key_change)
    .help(Language::help_change)
    .at(Placement::Spare)
    .keeping_notices();
pub const ERASE: Shortcut = Shortcut::new(&[Backspace, Delete], Language::help_erase)
    .help_only()
    .keeping_notices();
pub const CLEAR: Shortcut = Shortcut::new(&[Esc], Language::help_escape).help_only();

// The history and the notes.
pub const CHOOSE_ROW: Shortcut = Shortcut::new(&[Tab, BackTab], Language::help_tab)
    .help_only()
    .keeping_notices();
pub const FETCH: Shortcut = Shortcut::new(&[Enter], Language::key_fetch).once();
pub const SCROLL: Shortcut = Shortcut::new(
    &[PageUp, PageDown, Up, Down, Home, End, WheelUp, WheelDown],
    Language::help_scroll,
)
.help_only()
.keeping_notices();
pub const CROSS: Shortcut =
    Shortcut::new(&[Char('x')], Language::key_cross).help(Language::help_cross);
pub const CIRCLE: Shortcut =
    Shortcut::new(&[Char('o')], Language::key_circle).help(Language::help_circle);
pub const UNDO_MARK: Shortcut = Shortcut::new(&[Char('u')], Language::key_undo)
    .help(Language::help_undo_mark)
    .once();
pub const CLEAR_NOTES: Shortcut =
    Shortcut::new(&[Char('z')], Language::key_clear_notes).help(Language::help_clear_notes);

// Help in a game.
pub const HINT: Shortcut = Shortcut::new(&[Char('h')], Language::key_hint)
    .help(Language::help_hint)
    .at(Placement::Favoured)
    .once();
pub const BEST_GUESS: Shortcut =
    Shortcut::new(&[Char('a')], Language::key_best_guess).help(Language::help_best_guess);
pub const PUT_HINT_AWAY: Shortcut = Shortcut::new(&[Esc], Language::key_put_away);
pub const COACH: Shortcut = Shortcut::new(&[Char('c')], Language::key_coach)
    .help(Language::help_coach)
    .help_only()
    .once();
pub const GIVE_UP: Shortcut = Shortcut::new(&[Char('g')], Language::help_give_up).help_only();

// After a game.
const NEXT_ROUND: Shortcut = Shortcut::new(&[Char(' '), Right], Language::key_next_round).once();
pub const REVIEW: Shortcut =
    Shortcut::new(&[Char('r')], Language::key_review).help(Language::help_review);
pub const SOLUTION: Shortcut = REVIEW.named(Language::key_solution);
pub const SHARE: Shortcut =
    Shortcut::new(&[Char('t')], Language::key_share).help(Language::help_share);

// Duels, and the computer's guessing.
pub const DRAW: Shortcut = Shortcut::new(&[Char('d')], Language::key_draw)
    .help(Language::help_draw)
    .once();
pub const OTHER_SIDE: Shortcut = CHOOSE_ROW
    .named(Language::key_other_side)
    .at(Placement::Footer);
pub const SIDES: Shortcut =
    Shortcut::new(&[Left, Right], Language::key_other_side).at(Placement::Favoured);
pub const OWN_SECRET: Shortcut = REVEAL.named(Language::help_own_secret).help_only();
pub const RESET_SCORE: Shortcut = Shortcut::new(&[Char('z')], Language::key_reset).once();
pub const OWN_GUESS: Shortcut =
    Shortcut::new(&[Char('m')], Language::key_own_guess).help(Language::help_own_guess);

// A presenter's clicker sends these two, and `b` or a full stop. They only give more keys to commands
// that are offered already.
pub const CLICKER_DOWN: Shortcut = NEXT.on(&[PageDown]).unlisted().once();
pub const CLICKER_UP: Shortcut = PREVIOUS.on(&[PageUp]).unlisted().once();

// The teacher's keys.
pub const PANEL: Shortcut = Shortcut::new(&[Tab, BackTab], Language::key_panel)
    .help(Language::help_step_panel)
    .keeping_notices();
pub const EXPLAIN: Shortcut =
    Shortcut::new(&[Char('e')], Language::key_explain).help(Language::help_explain);
pub const WHY_NOT: Shortcut = Shortcut::new(&[Char('w')], Language::key_why_not)
    .help(Language::help_why_not)
    .help_only();
pub const PIN: Shortcut = Shortcut::new(&[Char('k')], Language::key_pin)
    .help(Language::help_pin)
    .once();
pub const UNDO: Shortcut = Shortcut::new(&[Char('u')], Language::key_undo)
    .help(Language::help_undo)
    .once();
pub const REVEAL: Shortcut = Shortcut::new(&[Char('v')], Language::key_reveal)
    .help(Language::help_reveal)
    .help_only();
pub const BLANK: Shortcut = Shortcut::new(&[Char('b'), Char('.')], Language::help_blank)
    .help_only()
    .keeping_notices()
    .once();

// Slides and steps.
pub const NEXT: Shortcut = Shortcut::new(
    &[Char(' '), Right, PageDown, Down, Enter],
    Language::key_next,
)
.help(Language::help_next);
pub const PREVIOUS: Shortcut =
    Shortcut::new(&[Left, PageUp, Up, Backspace], Language::key_previous)
        .help(Language::help_previous);
pub const PARTS: Shortcut =
    Shortcut::new(&[Char('j')], Language::key_parts).help(Language::help_parts);

// Pages and questions.
pub const START: Shortcut = Shortcut::new(&[Enter], Language::key_start).once();
pub const BACK: Shortcut = Shortcut::new(&[Esc], Language::key_back);
pub const CHOOSE: Shortcut = Shortcut::new(&[Up, Down], Language::key_choose).keeping_notices();
pub const ADJUST: Shortcut =
    Shortcut::new(&[Left, Right, Char(' ')], Language::key_adjust).keeping_notices();
pub const SECTION: Shortcut = CHOOSE_ROW.named(Language::key_more);
pub const YES: Shortcut = Shortcut::new(&[Char('y')], Language::key_yes).once();
pub const NO: Shortcut = Shortcut::new(&[Char('n'), Esc], Language::key_no);

// The keys that work in every mode.
pub const MENU: Shortcut = Shortcut::new(&[Char('n')], Language::key_menu)
    .help(Language::help_new)
    .at(Placement::Favoured);
pub const LEAVE: Shortcut = Shortcut::new(&[Esc], Language::key_leave).help(Language::help_leave);
pub const FRESH: Shortcut = Shortcut::new(&[Char('f')], Language::help_fresh).help_only();
pub const STATS: Shortcut =
    Shortcut::new(&[Char('s')], Language::key_stats).help(Language::help_stats);
pub const SHOW_ID: Shortcut = Shortcut::new(&[Char('i')], Language::help_show_id).help_only();
pub const PROJECTOR: Shortcut = Shortcut::new(&[Char('p')], Language::key_projector)
    .help(Language::help_projector)
    .help_only()
    .keeping_notices();
pub const LANGUAGE: Shortcut = Shortcut::new(&[Char('l')], Language::key_language)
    .help(Language::help_language)
    .keeping_notices();
pub const COMMANDS: Shortcut =
    Shortcut::new(&[F1], Language::key_commands).help(Language::help_commands);
pub const HELP: Shortcut = Shortcut::new(&[Char('?')], Language::key_help)
    .help(Language::help_help)
    .at(Placement::Always)
    .keeping_notices();
pub const QUIT: Shortcut = Shortcut::new(&[Char('q')], Language::key_quit)
    .help(Language::help_quit)
    .at(Placement::Always);

/// The letters that work in some kinds of game only.
pub const OF_SOME_GAMES: [Shortcut; 12] = [
    HINT, BEST_GUESS, COACH, GIVE_UP, SHARE, DRAW, OWN_GUESS, EXPLAIN, WHY_NOT, PIN, UNDO, REVEAL,
];

/// The help page opens on these, as far as they work.
const BASIC: [Shortcut; 12] = [
    TYPE, GUESS, ERASE, CROSS, CIRCLE, HINT, NEXT_ROUND, REVIEW, NEXT, PREVIOUS, MENU, QUIT,
];

/// In the projector view the help page lists these by themselves.
const OF_THE_TEACHER: [Shortcut; 7] = [BEST_GUESS, EXPLAIN, WHY_NOT, PIN, UNDO, REVEAL, BLANK];

/// Returns the keys that go on after a game. On a projector the clicker's is one, and elsewhere
/// that scrolls the history.
pub fn next_round(is_projected: bool) -> Shortcut {
    if is_projected {
        NEXT_ROUND.on(&[Char(' '), Right, PageDown])
    } else {
        NEXT_ROUND
    }
}

impl Shortcut {
    /// Makes a shortcut for the footer, which has the same words on the help page.
    pub const fn new(keys: &'static [Key], word: Words) -> Self {
        Self {
            keys,
            word,
            help: word,
            placement: Placement::Footer,
            keeps_notices: false,
            acts_once: false,
        }
    }

    /// Returns the same shortcut on other keys.
    pub const fn on(self, keys: &'static [Key]) -> Self {
        Self { keys, ..self }
    }

    /// Returns the same shortcut with other words, both in the footer and on the help page.
    pub const fn named(self, word: Words) -> Self {
        Self {
            word,
            help: word,
            ..self
        }
    }

    pub const fn help(self, help: Words) -> Self {
        Self { help, ..self }
    }

    pub const fn at(self, placement: Placement) -> Self {
        Self { placement, ..self }
    }

    pub const fn help_only(self) -> Self {
        self.at(Placement::HelpOnly)
    }

    pub const fn unlisted(self) -> Self {
        self.at(Placement::Unlisted)
    }

    /// Returns the shortcut as it is if `is_shown`, and otherwise keeps it for the help page.
    pub const fn shown_if(self, is_shown: bool) -> Self {
        if is_shown { self } else { self.help_only() }
    }

    pub const fn once(self) -> Self {
        Self {
            acts_once: true,
            ..self
        }
    }

    const fn keeping_notices(self) -> Self {
        Self {
            keeps_notices: true,
            ..self
        }
    }

    /// Whether a player needs it, rather than only being glad of it.
    pub fn is_basic(self) -> bool {
        BASIC.iter().any(|basic| self.keys.starts_with(basic.keys))
    }

    pub fn is_teachers(self) -> bool {
        OF_THE_TEACHER
            .iter()
            .any(|teachers| teachers.keys == self.keys)
    }

    /// Whether its first key is a character, which an input method may keep to itself.
    pub fn is_letter(self) -> bool {
        matches!(self.keys, [Char(_), ..])
    }

    /// Returns the keys as the footer and the help page name them.
    pub fn label(self, lang: Language) -> String {
        match self.keys {
            [Digit(_), ..] => "0-9".into(),
            [Left, Right, ..] => "←→".into(),
            [Up, Down, ..] | [Down, Up, ..] => "↑↓".into(),
            [PageUp, PageDown, ..] => "PgUp PgDn".into(),
            [PageUp, ..] => "PgUp".into(),
            [PageDown, ..] => "PgDn".into(),
            [Left, ..] => "←".into(),
            [Right, ..] => "→".into(),
            [Down, ..] => "↓".into(),
            [Char(' '), ..] => lang.key_space().into(),
            [Char('b'), Char('.')] => "b .".into(),
            [Char(letter), ..] => letter.to_string(),
            // The other keys are named as their caps are.
            [key, ..] => format!("{key:?}"),
            [] => String::new(),
        }
    }
}
