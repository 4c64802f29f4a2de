//! `launcher`: an entry in a Linux desktop's menu, for a program that was installed as one bare file.

use std::io::Write;

use super::{Failure, Output};
use crate::assets::ICON_PNG;
use crate::platform::{self, files};

const ENTRY: &str = include_str!("../../assets/space-elevator.desktop");

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Take the entry and its icon away again
    #[arg(long)]
    remove: bool,
}

/// Writes or removes the menu entry and its icon, and prints the path of each.
pub(crate) fn run(args: &Arguments) -> Result<(), Failure> {
    let folder = platform::desktop_data_dir().ok_or("there is no home folder")?;
    let program = platform::program_path()?;
    let entry = entry_for(program.to_str().ok_or("the program's path is not valid UTF-8")?);
    for (name, contents) in [
        ("icons/hicolor/256x256/apps/space-elevator.png", ICON_PNG),
        ("applications/space-elevator.desktop", entry.as_bytes()),
    ] {
        let path = folder.join(name);
        let changed =
            if args.remove { files::remove(&path) } else { files::write_creating_folders(&path, contents) };
        changed.map_err(|error| format!("could not change {}: {error}", path.display()))?;
        writeln!(Output, "{}", path.display())?;
    }
    Ok(())
}

/// The menu entry that starts `program`. It gives the whole path, since a desktop's PATH seldom has Cargo's
/// folder in it.
fn entry_for(program: &str) -> String {
    // The Desktop Entry Specification escapes twice: for the quoted argument, then for the value that holds it.
    let escaped = program.chars().map(|letter| match letter {
        '"' | '`' | '$' => format!(r"\\{letter}"),
        '\\' => r"\\\\".into(),
        '%' => "%%".into(),
        '\n' => r"\n".into(),
        '\r' => r"\r".into(),
        other => other.into(),
    });
    ENTRY.replace("Exec=space-elevator", &format!("Exec=\"{}\"", String::from_iter(escaped)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_path_stays_one_argument_whatever_is_in_it() {
        let entry = super::entry_for("/my games/100% \"$fun\"\\\n/game");
        assert!(
            entry.lines().any(|line| line == r#"Exec="/my games/100%% \\"\\$fun\\"\\\\\n/game""#),
            "{entry}"
        );
    }
}
