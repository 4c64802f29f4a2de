//! Decoding a model's textures, each once and within limits.

use std::collections::HashMap;
use std::error::Error;
use std::io::Cursor;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use super::problems::{Warnings, quoted};
use super::{LinkedFile, ReadLinkedFile};

/// A texture with a side of more pixels than this is refused.
const LONGEST_SIDE: u32 = 16_384;
/// Larger textures are scaled down to this.
const LONGEST_KEPT_SIDE: u32 = 4096;
/// The limit on all of a model's textures together, since a small file can unpack to a huge image. Those that
/// are scaled down count for less: what is kept of them, or an eighth of what is unpacked.
const MOST_PIXELS: u64 = 1 << 29;
const MOST_TEXTURES: usize = 1024;

pub(super) struct Textures<'a> {
    read_linked: ReadLinkedFile<'a>,
    pub images: Vec<Arc<RgbaImage>>,
    /// Each file's index in `images`, or `None` if it could not be loaded.
    by_path: HashMap<LinkedFile, Option<usize>>,
    pixels: u64,
}

impl<'a> Textures<'a> {
    pub(super) fn new(read_linked: ReadLinkedFile<'a>) -> Self {
        Self { read_linked, images: Vec::new(), by_path: HashMap::new(), pixels: 0 }
    }

    /// Decodes a texture unless it has been tried before, and returns its index in `images`.
    pub(super) fn load(&mut self, file: &LinkedFile, warnings: &mut Warnings) -> Option<usize> {
        if let Some(&known) = self.by_path.get(file) {
            return known;
        }
        if self.by_path.len() == MOST_TEXTURES {
            warnings.add(None, format!("only the first {MOST_TEXTURES} textures were read"));
            return None;
        }
        let index = match self.decode(file) {
            Ok(image) => {
                self.images.push(Arc::new(image));
                Some(self.images.len() - 1)
            }
            Err(cause) => {
                warnings.add(None, format!("texture {} was not read: {cause}", quoted(&file.path)));
                None
            }
        };
        self.by_path.insert(file.clone(), index);
        index
    }

    fn decode(&mut self, file: &LinkedFile) -> Result<RgbaImage, Box<dyn Error>> {
        let bytes = (self.read_linked)(file)?;
        // TGA has no signature, so only its name tells.
        let format = image::guess_format(&bytes).or_else(|_| ImageFormat::from_path(&file.path));
        let format =
            format.ok().filter(ImageFormat::reading_enabled).ok_or("it is not PNG, JPEG, TGA or BMP")?;
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.no_limits();
        let decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > LONGEST_SIDE || width.min(height) == 0 {
            return Err(
                format!("it is {width}×{height} pixels, and a side must be 1 to {LONGEST_SIDE}").into()
            );
        }
        let unpacked = u64::from(width) * u64::from(height);
        let pixels = self.pixels + unpacked.min(u64::from(LONGEST_KEPT_SIDE).pow(2)).max(unpacked / 8);
        if pixels > MOST_PIXELS {
            return Err("the model is over the limit for all its textures together".into());
        }
        self.pixels = pixels;
        let mut image = DynamicImage::from_decoder(decoder)?;
        if width.max(height) > LONGEST_KEPT_SIDE {
            image = image.thumbnail(LONGEST_KEPT_SIDE, LONGEST_KEPT_SIDE);
        }
        Ok(image.into_rgba8())
    }
}
