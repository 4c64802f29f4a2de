//! `--version`, `completions` and `launcher`.

use crate::text;
#[cfg(target_os = "linux")]
use crate::{program, scratch};

#[test]
fn the_version_is_the_packages() {
    assert_eq!(text("--version"), concat!("space-elevator ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_modes_and_demos() {
    let script = text("completions bash");
    for (words, expected) in [("insp", "inspect"), ("play sand", "sandbox"), ("measure torq", "torque-door")]
    {
        let ask = format!(
            "{script}\nCOMP_WORDS=(space-elevator {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            $(complete -p space-elevator | grep -o '_space[^ ]*') space-elevator ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}
            echo ${{COMPREPLY[*]}}"
        );
        let output = std::process::Command::new("bash").args(["-c", &ask]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), expected);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_launcher_names_this_program_and_can_be_taken_away() {
    let folder = scratch();
    let run = |arguments| program(&folder, arguments).env("XDG_DATA_HOME", folder.path()).output().unwrap();
    let printed = String::from_utf8(run("launcher").stdout).unwrap();
    let [icon, entry] = Vec::from_iter(printed.lines())[..] else { panic!("{printed}") };
    assert_eq!(folder.path().join("applications/space-elevator.desktop").to_str(), Some(entry));
    assert_eq!(image::image_dimensions(icon).unwrap(), (256, 256));
    let binary = std::fs::canonicalize(env!("CARGO_BIN_EXE_space-elevator")).unwrap();
    assert!(std::fs::read_to_string(entry).unwrap().contains(&format!("Exec={binary:?}\n")));

    assert!(run("launcher --remove").status.success());
    assert!(!std::fs::exists(icon).unwrap() && !std::fs::exists(entry).unwrap());
}
