mod looks;
mod slow_files;

use std::io::{Cursor, ErrorKind};

use image::{ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

use super::*;
use crate::assets::{Vertex, linear_from_srgb};
use crate::math::Vec3;
use crate::testing::{edited, edits, seeded};

/// A 2 × 3 × 4 box with a textured lid.
const CRATE: &str = include_str!("../../../../tests/samples/models/crate.obj");
const CRATE_LIBRARY: &str = include_str!("../../../../tests/samples/models/crate.mtl");
const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\n";

fn picture(size: [u32; 2], format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_pixel(size[0], size[1], Rgba([200, 10, 10, 255])).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn load_with(obj: impl AsRef<[u8]>, files: &[(&str, &[u8])]) -> Result<(Model, Facts), BadObj> {
    let find = |name: &str| files.iter().find(|file| file.0 == name).map(|file| file.1.to_vec());
    parse(
        obj.as_ref(),
        &|file| find(&file.path).ok_or(ErrorKind::NotFound.into()),
        Fit::AsWritten,
        &Cancellation::default(),
    )
}

fn load(obj: &str) -> (Model, Facts) {
    load_with(obj, &[]).unwrap()
}

fn load_crate(obj: impl AsRef<[u8]>, library: impl AsRef<[u8]>) -> Result<(Model, Facts), BadObj> {
    load_with(obj, &[("crate.mtl", library.as_ref()), ("lid.png", &picture([2, 2], ImageFormat::Png))])
}

/// One triangle in the last material of `library`, which is called `paint`.
fn painted(library: &str, files: &[(&str, &[u8])]) -> (Model, Facts) {
    let obj = format!("mtllib a.mtl\n{TRIANGLE}usemtl paint\nf 1/1 2/1 3/1");
    load_with(obj, &[&[("a.mtl", library.as_bytes())], files].concat()).unwrap()
}

fn triangles(model: &Model) -> Vec<[Vertex; 3]> {
    let of = |mesh: &Mesh| Vec::from_iter(mesh.indices.iter().map(|&index| mesh.vertices[index as usize]));
    model.parts.iter().flat_map(|part| of(&part.mesh).as_chunks().0.to_vec()).collect()
}

fn colour(model: &Model) -> [f32; 3] {
    let [red, green, blue, _] = triangles(model)[0][0].surface;
    [red, green, blue]
}

fn winding([a, b, c]: &[Vertex; 3]) -> Vec3 {
    (b.position - a.position).cross(&(c.position - a.position))
}

#[test]
fn the_crate_has_the_measures_of_a_box_and_normals_that_point_out() {
    let (model, facts) = load_crate(CRATE, CRATE_LIBRARY).unwrap();
    let area = 2.0 * (2.0 * 3.0 + 3.0 * 4.0 + 4.0 * 2.0);
    let (min, max) = ([1.0, 0.0, -2.0], [3.0, 3.0, 2.0]);
    assert_eq!(facts, Facts { triangles: 12, area, min, max, materials: 2, textures: 1, warnings: vec![] });
    for triangle in triangles(&model) {
        assert!(winding(&triangle).dot(&(triangle[0].position - facts.centre().cast())) > 0.0);
        assert!(triangle.iter().all(|vertex| vertex.normal == winding(&triangle).normalize()));
    }
}

#[test]
fn a_file_is_the_same_however_it_was_saved_or_typed() {
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin_1 =
        |text: &str| text.replace("wood", "w\u{f6}\u{f6}d").chars().map(|letter| letter as u8).collect();
    let without_heading = |text: &str| text.split_once('\n').unwrap().1.to_owned();
    let each_line =
        |text: &str, change: fn(&str) -> String| String::from_iter(text.lines().map(change)).into();
    type Way<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let ways: [Way; 14] = [
        &|text| text.replace('\n', "\r\n").into(),
        &|text| text.replace('\n', "\r").into(),
        &|text| format!("\u{feff}{}", without_heading(text)).into(),
        &utf16,
        &|text| text.replace("\nv", "\n\u{feff}v").into(),
        &|text| without_heading(text).replace(' ', " \\\n").replace('\n', "\r\r\n").into(),
        &latin_1,
        &|text| text.replace(' ', "\t \u{a0}").into(),
        &|text| text.replace('\n', " # a comment \\\n\n  ").into(),
        &|text| text.replace('\n', " #remark\n").into(),
        &|text| without_heading(text).replace(' ', " \\\r\n").into(),
        &|text| format!("{}\0\0", text.trim_end()).into(),
        &|text| {
            each_line(text, |line| {
                line.split_once(' ').map_or("\n".into(), |(a, b)| format!("{} {b}\n", a.to_uppercase()))
            })
        },
        &|text| text.replace("usemtl dark", "usemtl DARK").into(),
    ];
    let (clean, facts) = load_crate(CRATE, CRATE_LIBRARY).unwrap();
    for (index, way) in ways.iter().enumerate() {
        let (model, found) = load_crate(way(CRATE), way(CRATE_LIBRARY)).unwrap();
        assert_eq!((&found, triangles(&model)), (&facts, triangles(&clean)), "way {index}");
    }
}

#[test]
fn indices_count_back_or_ahead_and_corners_of_any_form_keep_their_own_data() {
    let (model, _) = load(
        "f 1 2/2 4//1\nv 0 0 0\nv 1 0 0\nvt 0.25\nvt 0.5 0.75 0\nv 0 0 9\nvn 0 3 0\nf -3/-2/-1 -2// -1/\nv 0 1 0",
    );
    let corners =
        Vec::from_iter(triangles(&model).as_flattened().iter().map(|v| (v.position.into(), v.uv, v.normal)));
    let expected: [([f32; 3], _, _); 6] = [
        ([0.0, 0.0, 0.0], [0.0, 1.0], Vec3::z()),
        ([1.0, 0.0, 0.0], [0.5, 0.25], Vec3::z()),
        ([0.0, 1.0, 0.0], [0.0, 1.0], Vec3::y()),
        ([0.0, 0.0, 0.0], [0.25, 1.0], Vec3::y()),
        ([1.0, 0.0, 0.0], [0.0, 1.0], -Vec3::y()),
        ([0.0, 0.0, 9.0], [0.0, 1.0], -Vec3::y()),
    ];
    assert_eq!(corners, expected);
}

#[test]
fn a_concave_face_keeps_its_area_and_winding_from_any_corner_in_any_plane() {
    let comb =
        [[0, 0], [5, 0], [5, 3], [4, 3], [4, 1], [3, 1], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3]];
    let dart = [[0, 0], [2, 1], [4, 0], [2, 4]];
    for (outline, area) in [(&comb[..], 5.0 * 3.0 - 2.0 * 2.0), (&dart, 8.0 - 2.0)] {
        for turns in 0..48 {
            let plane = crate::math::turn(crate::math::fibonacci_point(turns, 48, 0.0), turns as f32);
            let vertex = |[x, y]: &[i32; 2]| {
                let at = plane * Vec3::new(*x as f32, *y as f32, 0.0);
                format!("v {} {} {}\n", at.x, at.y, at.z)
            };
            let face = (0..outline.len())
                .map(|corner| format!(" {}", (corner + turns as usize) % outline.len() + 1));
            let (model, facts) = load(&format!(
                "{}f{}",
                String::from_iter(outline.iter().map(vertex)),
                String::from_iter(face)
            ));
            assert!((facts.area - area).abs() < 1e-4 && facts.triangles == outline.len() - 2, "{facts:?}");
            assert!(
                triangles(&model).iter().all(|triangle| winding(triangle).dot(&(plane * Vec3::z())) > -1e-5)
            );
        }
    }
}

#[test]
fn missing_normals_are_round_on_a_drums_side_and_flat_on_its_lid() {
    let mut obj = String::new();
    for side in 0..24 {
        let (sin, cos) = (f64::from(side) * 15.0).to_radians().sin_cos();
        let [here, next] = [side, (side + 1) % 24].map(|side| 2 * side + 1);
        obj += &format!("v {sin} 0 {cos}\nv {sin} 1 {cos}\nf {here} {next} {} {}\n", next + 1, here + 1);
    }
    let (model, _) =
        load(&format!("{obj}f{}", String::from_iter((1..=24).map(|side| format!(" {}", 2 * side)))));
    for triangle in triangles(&model) {
        let on_lid = triangle.iter().all(|vertex| vertex.position.y == 1.0);
        let expected = |at: Vec3| if on_lid { Vec3::y() } else { Vec3::new(at.x, 0.0, at.z) };
        assert!(triangle.iter().all(|vertex| (vertex.normal - expected(vertex.position)).norm() < 1e-5));
    }
}

#[test]
fn missing_normals_are_smooth_even_where_no_two_faces_share_a_vertex() {
    let sphere = Mesh::sphere(12);
    let corners = sphere.indices.iter().map(|&index| sphere.vertices[index as usize].position);
    let mut obj = String::from_iter(corners.map(|at| format!("v {:.4} {:.4} {:.4}\n", at.x, at.y, at.z)));
    obj.extend(
        (0..sphere.indices.len())
            .step_by(3)
            .map(|first| format!("f {} {} {}\n", first + 1, first + 2, first + 3)),
    );
    // A face's own normal is up to 20° from the sphere's.
    for triangle in triangles(&load(&obj).0).iter().filter(|triangle| winding(triangle).norm() > 0.0) {
        assert!(triangle.iter().all(|vertex| vertex.normal.angle(&vertex.position).to_degrees() < 4.0));
    }
}

#[test]
fn a_material_that_cannot_be_told_or_a_texture_that_cannot_be_placed_is_a_warning() {
    let png = picture([1, 1], ImageFormat::Png);
    for (library, name, cause) in [
        (&b"newmtl Material #25"[..], "Material #26", "is not defined"),
        (b"newmtl \xe4\nnewmtl \xec", "\u{fffd}", "several materials"),
        (b"newmtl a\nmap_Kd a.png", "a", "no texture coordinates"),
    ] {
        let obj = format!("mtllib a.mtl\n{TRIANGLE}usemtl {name}\nf 1 2 3");
        let (_, facts) = load_with(obj, &[("a.mtl", library), ("a.png", &png)]).unwrap();
        assert!(matches!(&facts.warnings[..], [only] if only.contains(cause)), "{facts:?}");
    }
}

#[test]
fn a_model_far_from_its_origin_keeps_its_detail_when_fitted() {
    let obj = b"v 5000000.001 0 0\nv 5000000.003 0 0\nv 5000000.002 0.001 0\nf 1 2 3";
    let (model, _) = parse(obj, &|_| unreachable!(), Fit::UnitCube, &Cancellation::default()).unwrap();
    for (vertex, [x, y]) in model.vertices().zip([[-0.5, -0.25], [0.5, -0.25], [0.0, 0.25]]) {
        assert!((vertex.position - Vec3::new(x, y, 0.0)).norm() < 1e-5, "{vertex:?}");
    }
}

#[test]
fn vertex_colours_may_be_partial_or_out_of_255_and_a_weight_is_ignored() {
    for red in ["1 0 0", "255 0 0", "1 0 0 1"] {
        let (model, facts) = load(&format!("v 0 0 0 {red}\nv 1 0 0 0.5\nv 0 1 0\nf 1 2 3"));
        let [first, second, _] = triangles(&model)[0].map(|vertex| vertex.surface);
        assert_eq!((&first[..3], second[1], facts.area), (&[1.0, 0.0, 0.0][..], linear_from_srgb(0.8), 0.5));
    }
}

#[test]
fn short_colours_are_filled_out_and_bad_ones_cost_only_themselves() {
    let (grey, half) = (linear_from_srgb(0.8), linear_from_srgb(0.5));
    for (statements, expected, warnings) in [
        ("Kd 0.5\nKs 0\nKa 1\nNs high\nillum", [half; 3], 0),
        ("Kd 1 0.5", [1.0, half, half], 0),
        ("Kd 7 -1 0.5 1", [1.0, 0.0, half], 0),
        ("Kd 255 127.5 0\nKe 1 1 1\nmap_Ke glow.png", [1.0, half, 0.0], 1),
        ("Ks nan\nKd 1 1 0", [1.0, 1.0, 0.0], 1),
        ("Kd spectral sun.rfl", [grey; 3], 1),
        ("Kd\nmap_Kd", [grey; 3], 1),
    ] {
        let (model, facts) = painted(&format!("newmtl paint\n{statements}"), &[]);
        assert_eq!((colour(&model), facts.warnings.len()), (expected, warnings), "{statements}");
        assert!(model.vertices().all(|vertex| vertex.emission == [0.0; 3]));
    }
}

#[test]
fn materials_are_found_by_any_name_and_in_any_of_the_libraries() {
    let library = b"newmtl\nKd 1 0 0\nnewmtl Material #25\nKd 0 1 0\nnewmtl Material #26\nKd 0 0 1";
    for (libraries, path) in [
        ("my things.MTL", "my things.MTL"),
        ("none.mtl my\\ things.mtl", "my things.mtl"),
        ("\"odd name\" none.mtl", "odd name"),
        ("parts\\a.mtl", "parts/a.mtl"),
    ] {
        for (name, expected) in
            [("", [1.0, 0.0, 0.0]), ("Material #25", [0.0, 1.0, 0.0]), ("Material  #26", [0.0, 0.0, 1.0])]
        {
            let obj = format!("usemtl {name}\n{TRIANGLE}f 1 2 3\nmtllib {libraries}");
            assert_eq!(
                colour(&load_with(obj, &[(path, library)]).unwrap().0),
                expected,
                "{libraries}: {name}"
            );
        }
    }
}

#[test]
fn a_textures_name_is_told_from_its_options_which_move_it() {
    let tga = picture([3, 1], ImageFormat::Tga);
    for (statement, path, uv) in [
        ("oak  2 #1.tga", "oak  2 #1.tga", [1.0, 0.0]),
        (".\\maps\\oak.TGA", "maps/oak.TGA", [1.0, 0.0]),
        ("-clamp off -s 2 3 1 -o 0.5 -mm 0 1 -bm 2 1 oak.tga", "1 oak.tga", [2.5, -2.0]),
        ("\"oak.tga\" -S 4", "oak.tga", [4.0, 0.0]),
    ] {
        let (model, facts) =
            painted(&format!("newmtl paint\nKd 0.6 0.3 0\nmap_Kd {statement}"), &[(path, &tga)]);
        assert_eq!(facts.warnings, [""; 0]);
        assert_eq!((triangles(&model)[0][0].uv, colour(&model)), (uv, [1.0; 3]), "{statement}");
        assert_eq!(*model.parts[0].texture.as_ref().unwrap().get_pixel(2, 0), Rgba([200, 10, 10, 255]));
    }
}

#[test]
fn a_texture_that_is_missing_broken_or_too_large_is_a_warning_and_a_large_one_is_scaled() {
    let library = "newmtl paint\nmap_Kd a.png";
    let wide = |width| picture([width, 8], ImageFormat::Png);
    for (files, cause) in [
        (&[][..], "not found"),
        (&[("a.png", &b"GIF89a"[..])], "not PNG, JPEG, TGA or BMP"),
        (&[("a.png", &wide(9)[..60])], "a.png"),
        (&[("a.png", &wide(16_385))], "16385×8"),
    ] {
        let (model, facts) = painted(library, files);
        assert!(matches!(&facts.warnings[..], [only] if only.contains(cause)), "{facts:?}");
        assert!(facts.textures == 0 && model.parts[0].texture.is_none());
    }
    let (model, _) = painted(library, &[("a.png", &wide(16_384))]);
    assert_eq!(model.parts[0].texture.as_ref().unwrap().dimensions(), (4096, 2));
}

#[test]
fn what_is_left_out_is_warned_of_once_and_warnings_have_an_end() {
    let (_, facts) =
        load(&format!("{TRIANGLE}vn nan 0 0\nl 1 2\nl 2 3\nf 1 2\n\x1b[2J\nusemtl x\nf 1//1 2//1 3//1"));
    let expected = ["5: a normal", "6: points", "8: faces with fewer", "9: \"?[2j\"", "10: material \"x\""];
    assert_eq!(facts.warnings.len(), expected.len());
    assert!(
        facts.warnings.iter().zip(expected).all(|(found, start)| found.starts_with(&format!("line {start}")))
    );

    let junk = String::from_iter((0..80).map(|index| format!("junk{index}\n")));
    assert_eq!(
        load(&format!("{TRIANGLE}{junk}f 1 2 3")).1.warnings[50..],
        ["there are more warnings than these"]
    );
}

#[test]
fn a_texture_coordinate_that_is_no_number_is_a_warning() {
    for odd in ["nan nan", "0.5 -inf", "-nan(ind) 0", "1.#QNAN0 -1.#IND00"] {
        let (model, facts) = load(&format!("{TRIANGLE}vt {odd}\nvt 0.5 1\nf 1/1 2/2 3/3"));
        assert_eq!(triangles(&model)[0].map(|vertex| vertex.uv), [[1.0, 0.0], [0.0, 1.0], [0.5, 0.0]]);
        assert!(matches!(&facts.warnings[..], [only] if only.starts_with("line 5: a texture coordinate")));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_line() {
    let endless_face = format!("f{}", " 1 2 3".repeat(2000));
    for (ending, cause) in [
        ("f 1 2 3\nf 1 2 4\nf 1 2 9", "line 6: vertex index 4 is out of range: the file has 3"),
        ("f 1 2 \\\n3\nf 0 1 2", "line 7: vertex index 0 is out of range"),
        ("f 1 2 -4", "line 5: vertex index -4 is out of range"),
        ("f 1/2 2/1 3/1", "line 5: texture coordinate index 2 is out of range"),
        ("f 1//1 2//1 3//1", "line 5: normal index 1 is out of range: the file has 0"),
        ("f 1 2 99999999999999999999", "line 5: \"99999999999999999999\" is not a vertex index"),
        ("f 1 2 /1", "line 5: \"\" is not a vertex index"),
        ("f 1 2 3/1//", "line 5"),
        ("v 1 NaN 0", "line 5: \"NaN\" is not a finite number"),
        ("v 1e999 0 0", "line 5: \"1e999\" is not a finite number"),
        ("vt 0,5 0", "line 5: \"0,5\" has a comma"),
        ("v 0 1 -1.#IND00", "line 5: \"-1.#IND00\" is not a finite number"),
        ("v 1e39 0 0", "line 5: \"1e39\" is over the limit"),
        ("v 1,5 0 0", "line 5: \"1,5\" has a comma"),
        ("v 1 2", "line 5: a vertex needs 3 numbers"),
        (&endless_face, "line 5: the face is over the limit"),
        ("l 1 2", "it has no faces"),
        ("f 1 1 2", "none of its faces has any area"),
        ("\0\x01", "line 5 holds binary data"),
    ] {
        let found = load_with(format!("{TRIANGLE}{ending}"), &[]).unwrap_err().to_string();
        assert!(found.contains(cause), "expected {cause:?} in: {found}");
    }
    for foreign in ["", "solid cube\nfacet normal 0 0 1", "<html>"] {
        assert_eq!(load_with(foreign, &[]).unwrap_err(), BadObj::Foreign);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn an_edited_model_is_refused_or_can_be_drawn(in_obj in edits(), in_library in edits()) {
        let (obj, library) = (edited(CRATE.as_bytes(), &in_obj), edited(CRATE_LIBRARY.as_bytes(), &in_library));
        for (model, facts) in [load_crate(&obj, CRATE_LIBRARY), load_crate(CRATE, &library)].into_iter().flatten() {
            prop_assert!(facts.area > 0.0 && facts.area.is_finite() && triangles(&model).len() <= facts.triangles);
            prop_assert!(model.vertices().all(|vertex| bytemuck::cast_ref::<_, [f32; 15]>(vertex).iter().all(|x| x.is_finite())));
        }
    }
}
