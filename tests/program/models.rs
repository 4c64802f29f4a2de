//! `inspect`, `screenshot` of a model, and `--block`.

use serde_json::json;

use crate::{assert_refused, json_lines, program, scratch_with_samples};

#[test]
fn inspect_prints_the_promised_fields() {
    let expected = json!({"triangles": 12, "area": 52.0, "min": [1.0, 0.0, -2.0], "max": [3.0, 3.0, 2.0],
        "materials": 2, "textures": 1, "warnings": []});
    assert_eq!(json_lines(&scratch_with_samples("models"), "inspect crate.obj"), [expected]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_viewer_shows_the_lids_texture_the_right_way_round() {
    let folder = scratch_with_samples("models");
    json_lines(&folder, "screenshot crate.obj --out shot.png --size 640x360");
    let picture = image::open(folder.path().join("shot.png")).unwrap().into_rgb8();
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let pure = |pixel: &image::Rgb<u8>| {
            (0..3)
                .all(|other| (pixel[other] > 150, pixel[other] < 50) == (other == channel, other != channel))
        };
        let found = Vec::from_iter(picture.enumerate_pixels().filter(|(.., pixel)| pure(pixel)));
        assert!(found.len() > 200, "{} pixels of channel {channel}", found.len());
        let (x, y) = found.iter().fold((0, 0), |sum, (x, y, _)| (sum.0 + x, sum.1 + y));
        [x, y].map(|sum| sum as usize / found.len())
    });
    // The image's top left corner is red, with green to its right and blue below it, and its top edge is far away.
    assert!(green[0] > red[0] && blue[0] < red[0] && red[1] < blue[1], "{red:?} {green:?} {blue:?}");
}

#[test]
fn a_run_with_a_block_differs_from_cubes_and_verifies_without_the_model() {
    let folder = scratch_with_samples("models");
    let run = "simulate sandbox --mash --max-ticks 400";
    let played = json_lines(&folder, &format!("{run} --block crate.obj --record run"));
    assert_ne!(played, json_lines(&folder, run));
    std::fs::remove_file(folder.path().join("crate.obj")).unwrap();
    assert_eq!(json_lines(&folder, "verify run"), played);
}

#[test]
fn a_bad_model_is_refused_by_name_and_line_before_any_window_opens() {
    let folder = scratch_with_samples("models");
    std::fs::write(folder.path().join("bad.obj"), "v 0 0 0\n\nf 1 2 3").unwrap();
    for command in ["inspect", "view", "play sandbox --block", "screenshot --out x.png"] {
        for (file, cause) in
            [("bad.obj", "bad.obj: line 3"), ("lid.png", "lid.png: it is not"), ("none.obj", "none.obj")]
        {
            assert_refused(program(&folder, &format!("{command} {file}")).output().unwrap(), 1, cause);
        }
    }
    assert_refused(
        program(&folder, "play classic --block crate.obj").output().unwrap(),
        2,
        "only for sandbox",
    );
}
