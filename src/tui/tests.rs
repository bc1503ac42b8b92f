#[allow(dead_code, reason = "shared with the tests of the binary")]
#[path = "../../tests/common/pty.rs"]
mod pty;

use std::thread;

use super::*;
use crate::app::testing::Driver;

const CHILD: &str = "BULLCOW_TEST_CHILD";

/// The binary has no way to panic on demand, so this test runs itself on a terminal and does.
#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_ends_the_process() {
    if std::env::var_os(CHILD).is_some() {
        let mut screen = FullScreen::open().unwrap();
        screen.draw(&Driver::new().app).unwrap();
        thread::spawn(|| panic!("on purpose"));
        loop {
            thread::park();
        }
    }
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_on_any_thread"]);
    command.env(CHILD, "1");
    command.env("RUST_BACKTRACE", "0");
    let mut pty = pty::Pty::spawn(command);
    assert_eq!(pty.exit_code(), 1);
    assert!(pty.is_restored());
    assert!(pty.text().contains("on purpose"));
    assert!(pty.has_written("History"));
}
