//! Lines for whoever started the program from a terminal.

use std::fmt::Display;
use std::io::Write;

/// Writes a line to standard output. An overlay that stops listening is no reason to stop the game.
pub(crate) fn print_line(line: &str) {
    writeln!(std::io::stdout(), "{line}").ok();
}

/// Writes a line to standard error. Where `eprintln!` would panic, as on a full disk, the line is dropped: there
/// is nowhere left to report that, and the program's results still matter.
pub(crate) fn print_message(message: impl Display) {
    writeln!(std::io::stderr(), "{message}").ok();
}
