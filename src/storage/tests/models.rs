//! Finding the files that a model names.

use std::fs;

use tempfile::TempDir;

use super::folder_with;
use crate::assets::Model;
use crate::assets::obj::Facts;
use crate::platform::Cancellation;

const PICTURE: &[u8] = include_bytes!("../../../tests/samples/models/lid.png");

fn read_model(path: &std::path::Path) -> Result<(Model, Facts), String> {
    crate::storage::read_model(path, &Cancellation::default())
}

/// A triangle whose library, in a folder of its own, names this texture.
fn with_texture(folder: &TempDir, name: &[u8]) -> Facts {
    fs::create_dir_all(folder.path().join("Parts")).unwrap();
    fs::write(folder.path().join("Parts/A.mtl"), [b"newmtl a\nmap_Kd ", name].concat()).unwrap();
    fs::write(
        folder.path().join("a.obj"),
        "mtllib parts\\a.MTL\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nf 1/1 2/1 3/1",
    )
    .unwrap();
    read_model(&folder.path().join("a.obj")).unwrap().1
}

#[test]
fn a_texture_is_found_from_a_path_written_on_another_machine() {
    for (place, name) in [
        ("Parts/oak.png", &b"oak.png"[..]),
        ("oak.png", b"OAK.PNG"),
        ("Maps/Old Oak.png", b"..\\maps\\old oak.png"),
        ("Parts/oak.png", b"C:\\Users\\me\\Desktop\\oak.png"),
        ("maps/oak.png", b"/home/me/model/maps/oak.png"),
        ("oak.png", b"\\\\server\\share\\oak.png"),
        ("Textures/oak.png", b"oak.png"),
        ("T\u{fc}r.png", b"t\xfcr.png"),
    ] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(place);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, PICTURE).unwrap();
        let facts = with_texture(&folder, name);
        assert_eq!((facts.textures, facts.warnings), (1, vec![]), "{}", String::from_utf8_lossy(name));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn of_two_files_that_differ_in_case_neither_is_guessed() {
    let folder = folder_with("oak.png", PICTURE);
    fs::write(folder.path().join("Oak.png"), PICTURE).unwrap();
    assert_eq!([b"Oak.png", b"OAK.png"].map(|name| with_texture(&folder, name).textures), [1, 0]);
}

/// Opening the pipe would wait for ever.
#[cfg(unix)]
#[test]
fn a_pipe_a_device_or_a_folder_is_not_read() {
    let folder = folder_with("b.obj", "mtllib pipe\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
    assert!(std::process::Command::new("mkfifo").arg(folder.path().join("pipe")).status().unwrap().success());
    std::os::unix::fs::symlink("/dev/zero", folder.path().join("link.png")).unwrap();
    let textures =
        ["pipe", "/dev/zero", "link.png", "Parts"].map(|name| with_texture(&folder, name.as_bytes()));
    for facts in textures.into_iter().chain([read_model(&folder.path().join("b.obj")).unwrap().1]) {
        assert!(matches!(&facts.warnings[..], [only] if only.ends_with("not a regular file")), "{facts:?}");
    }
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let folder = folder_with("huge.obj", "");
    let path = folder.path().join("huge.obj");
    fs::File::options().write(true).open(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    let read =
        || assert!(read_model(&path).unwrap_err().ends_with("huge.obj: it is over the limit of 256.00 MiB"));
    assert!(allocation_counter::measure(read).bytes_max < 10_000);
}
