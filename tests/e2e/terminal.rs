//! A person starts a function by hand.

use crate::support::workspace::Workspace;
use crate::support::{self, FUNCTIONS};

#[test]
#[ignore = "end-to-end"]
fn on_a_terminal_a_function_shows_its_help_and_does_not_wait() {
    for function in FUNCTIONS {
        let run =
            Workspace::new().try_sh(&format!("timeout 30 script --quiet --return --command {function} /dev/null"));
        assert_eq!(run.exit, Some(2));
        assert_eq!(run.stdout.replace("\r\n", "\n"), support::run(function, &["--help"], "").success());
    }
}
