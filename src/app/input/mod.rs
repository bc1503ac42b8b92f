//! Keys and clicks, free of any terminal, and the keymap that turns them into commands.

mod keymap;
pub mod keys;
mod press;
mod scroll;

pub use keymap::Keymap;
pub use keys::{Placement, Shortcut, Words};
pub use press::{Click, Direction, FromKey, Key, Spot, Text};
pub use scroll::{Extent, Motion, Scroll, Viewport};
