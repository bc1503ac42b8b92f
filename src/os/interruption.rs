//! What a watch reports, on any system.

/// What the system wants of the game.
pub enum Interruption {
    Quit,
    #[cfg_attr(windows, allow(dead_code, reason = "only Unix has job control"))]
    Suspend,
}
