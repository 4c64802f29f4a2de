//! Earth's imagery, as equirectangular maps.

use image::RgbaImage;

/// Daylight colour in RGB and the brightness of city lights in alpha, so one lookup gives both.
pub(crate) fn surface() -> RgbaImage {
    let mut day = decode(include_bytes!("../../assets/earth/day.jpg")).into_rgba8();
    let night = decode(include_bytes!("../../assets/earth/night.jpg")).into_luma8();
    let scale = day.width() / night.width();
    for (x, y, pixel) in day.enumerate_pixels_mut() {
        pixel[3] = night.get_pixel(x / scale, y / scale)[0];
    }
    day
}

/// The cloud map, in which every channel holds how much of the ground is covered. `scripts/make_clouds.py`
/// makes it.
pub(crate) fn clouds() -> RgbaImage {
    decode(include_bytes!("../../assets/earth/clouds.jpg")).into_rgba8()
}

fn decode(bytes: &[u8]) -> image::DynamicImage {
    image::load_from_memory(bytes).expect("the embedded imagery is valid")
}
