//! Colours, glows, masks, and the warnings for what is not drawn.

use image::DynamicImage;

use super::*;

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(pixels: &[[u8; 4]]) -> Vec<u8> {
    encoded(RgbaImage::from_raw(pixels.len() as u32, 1, pixels.concat()).unwrap(), ImageFormat::Png)
}

#[test]
fn colours_are_linear_if_either_file_is_headed_by_blender() {
    for (in_model, in_library, expected) in [
        ("# Blender 4.2.0", "", 0.25),
        ("", "# Blender MTL File: 'None'", 0.25),
        ("# A kitchen blender", "# 3ds Max", linear_from_srgb(0.25)),
    ] {
        let obj = format!("{in_model}\nmtllib a.mtl\n{TRIANGLE}usemtl a\nf 1 2 3");
        let library = format!("{in_library}\nnewmtl a\nKd 0.25\nKe 0.25");
        let (model, _) = load_with(obj, &[("a.mtl", library.as_bytes())]).unwrap();
        assert_eq!([colour(&model), triangles(&model)[0][0].emission], [[expected; 3]; 2]);
    }
}

#[test]
fn a_strong_glow_keeps_its_hue_unless_the_material_is_out_of_255() {
    for (statements, expected) in [
        ("Kd 0 0 0\nKe 20 20 0", [3.0, 3.0, 0.0]),
        ("Ke 1e30 5e29 -1", [3.0, 1.5, 0.0]),
        ("Ke 2 1 0.5", [2.0, 1.0, 0.5]),
        ("Ke 255 51 0\nKd 200 200 200", [1.0, linear_from_srgb(0.2), 0.0]),
    ] {
        let (model, _) = painted(&format!("newmtl paint\n{statements}"), &[]);
        assert_eq!(triangles(&model)[0][0].emission, expected, "{statements}");
    }
}

#[test]
fn a_mask_cuts_by_its_alpha_or_else_its_brightness() {
    let (leaf, grey) = (png(&[[0, 90, 0, 255]]), png(&[[0, 0, 0, 255], [255; 4]]));
    let (clear, red) =
        (png(&[[255, 255, 255, 0], [0, 0, 0, 255]]), png(&[[0, 255, 255, 255], [255, 0, 0, 255]]));
    let files = [("leaf.png", &leaf[..]), ("grey.png", &grey), ("clear.png", &clear), ("red.png", &red)];
    let cut_leaf = [0, 90, 0, 0, 0, 90, 0, 255];
    for (statements, texels, tint) in [
        ("map_Kd leaf.png\nmap_d grey.png", &cut_leaf[..], [1.0; 3]),
        ("map_Kd leaf.png\nmap_d clear.png", &cut_leaf, [1.0; 3]),
        ("map_Kd leaf.png\nmap_d -imfchan r red.png", &cut_leaf, [1.0; 3]),
        ("map_Kd leaf.png\nmap_d leaf.png", &[0, 90, 0, 255], [1.0; 3]),
        ("map_d grey.png", &[255, 255, 255, 0, 255, 255, 255, 255], [1.0, 0.0, 0.0]),
    ] {
        let (model, facts) = painted(&format!("newmtl paint\nKd 1 0 0\n{statements}"), &files);
        assert_eq!(model.parts[0].texture.as_ref().unwrap().as_raw(), texels, "{statements}");
        assert!(
            model.parts[0].cut_out && colour(&model) == tint && facts.warnings.is_empty(),
            "{statements}"
        );
    }
}

#[test]
fn whatever_would_change_the_look_and_is_not_drawn_is_a_warning() {
    let picture = png(&[[255; 4]]);
    let warnings =
        |statements: &str| painted(&format!("newmtl paint\n{statements}"), &[("a.png", &picture)]).1.warnings;
    for (statements, cause) in [
        ("d 0.5", "transparency"),
        ("d -halo 0", "transparency"),
        ("Tr 0.25", "transparency"),
        ("Tf 1 0.5 0.5", "\"tf\""),
        ("Pm 1", "\"pm\""),
        ("map_Bump -bm 2 a.png\nmap_bump a.png", "\"map_bump\""),
        ("map_Ka a.png", "\"map_ka\""),
        ("Kdd 1 0 0", "\"kdd\""),
        ("map_Kd -clamp on a.png", "-clamp"),
        ("map_Kd -mm 0.2 1 a.png", "-mm"),
        ("map_Kd a.png\nmap_d -s 2 2 a.png", "map_d is placed"),
        ("map_Kd a.png\nmap_d none.png", "\"none.png\" was not read"),
    ] {
        assert!(matches!(&warnings(statements)[..], [only] if only.contains(cause)), "{statements}");
    }
    for usual in [
        "Ns 250\nKa 1 1 1\nNi 1.45\nd 1.000000\nillum 2\nPr 0.5\nPm 0\nPs 0\nPc 0\nPcr 0.03\naniso 0",
        "d 1\nTr 1\nTf 1 1 1\nmap_Ka a.png\nmap_Kd a.png",
        "Tr 0\nnewmtl unused\nd 0.5",
    ] {
        assert_eq!(warnings(usual), [""; 0]);
    }
}

#[test]
fn an_image_cut_short_anywhere_is_warned_of_unless_every_pixel_is_there() {
    let image =
        image::RgbImage::from_fn(24, 24, |x, y| image::Rgb([x * 10, y * 10, x * y].map(|level| level as u8)));
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::Tga, ImageFormat::Bmp] {
        let (bytes, name) = (encoded(image.clone(), format), format!("a.{}", format.extensions_str()[0]));
        let load = |bytes: &[u8]| painted(&format!("newmtl paint\nmap_Kd {name}"), &[(&name, bytes)]);
        let (whole, facts) = load(&bytes);
        assert_eq!(facts.warnings, [""; 0]);
        assert_eq!(
            whole.parts[0].texture.as_deref(),
            Some(&image::load_from_memory_with_format(&bytes, format).unwrap().into_rgba8())
        );
        for length in 0..bytes.len() {
            let (model, facts) = load(&bytes[..length]);
            let is_warned_of = facts.warnings.iter().any(|warning| warning.contains(&name));
            assert!(
                is_warned_of || model.parts[0].texture == whole.parts[0].texture,
                "{length} bytes of {name}"
            );
        }
    }
}
