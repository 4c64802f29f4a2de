//! Decoding a model's textures, each once and within limits.

use std::collections::HashMap;
use std::error::Error;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage};
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::mask::{self, Channel};
use super::material::Material;
use super::problems::{Warnings, quoted};
use super::{LinkedFile, ReadLinkedFile};
use crate::platform::Cancellation;
use crate::words::{tr, trn};

/// A texture with a side of more pixels than this is refused.
const LONGEST_SIDE: u32 = 16_384;
/// Larger textures are scaled down to this.
const LONGEST_KEPT_SIDE: u32 = 4096;
/// The limit on all of a model's textures together, since a small file can unpack to a huge image. Those that
/// are scaled down count for less: what is kept of them, or an eighth of what is unpacked.
const MOST_PIXELS: u64 = 1 << 29;
const MOST_TEXTURES: usize = 1024;

/// What a material's faces are drawn with.
#[derive(Clone, Copy, Default)]
pub(super) struct Texturing {
    /// An index into [`Textures::images`].
    pub image: Option<usize>,
    /// Whether the image gives the colour. A mask alone does not.
    pub has_colour: bool,
    pub cut_out: bool,
}

pub(super) struct Textures<'a> {
    read_linked: ReadLinkedFile<'a>,
    cancellation: &'a Cancellation,
    pub images: Vec<Arc<RgbaImage>>,
    /// Each file's index in `images`, or `None` if it could not be loaded.
    by_path: HashMap<LinkedFile, Option<usize>>,
    /// The same for what has been made of a colour image and a mask.
    by_parts: HashMap<(Option<usize>, usize, Option<Channel>), Option<usize>>,
    pixels: u64,
}

impl<'a> Textures<'a> {
    pub(super) fn new(read_linked: ReadLinkedFile<'a>, cancellation: &'a Cancellation) -> Self {
        Self {
            read_linked,
            cancellation,
            images: Vec::new(),
            by_path: HashMap::new(),
            by_parts: HashMap::new(),
            pixels: 0,
        }
    }

    pub(super) fn files_loaded(&self) -> usize {
        self.by_path.values().flatten().count()
    }

    pub(super) fn for_material(&mut self, material: &Material, warnings: &mut Warnings) -> Texturing {
        let [colour, mask] = self.load_files(material, warnings);
        let channel = material.mask.as_ref().and_then(|mask| mask.channel);
        // A texture that is named as its own mask is meant by its alpha, which it has already.
        let mask = mask.filter(|_| mask != colour || channel.is_some());
        let image = mask.and_then(|mask| self.masked(colour, mask, channel, warnings)).or(colour);
        Texturing { image, has_colour: colour.is_some(), cut_out: image.is_some() && material.mask.is_some() }
    }

    /// Decodes a material's texture and its mask, and returns their indices in `images`.
    pub(super) fn load_files(&mut self, material: &Material, warnings: &mut Warnings) -> [Option<usize>; 2] {
        [&material.map, &material.mask].map(|map| self.load(&map.as_ref()?.image, warnings))
    }

    /// Decodes a file unless it has been tried before.
    fn load(&mut self, file: &LinkedFile, warnings: &mut Warnings) -> Option<usize> {
        if let Some(&known) = self.by_path.get(file) {
            return known;
        }
        if self.by_path.len() == MOST_TEXTURES {
            warnings.add(
                None,
                trn!(
                    MOST_TEXTURES,
                    "only the first {count} texture was read",
                    "only the first {count} textures were read"
                ),
            );
            return None;
        }
        let image = self.decode(file, warnings).inspect_err(|cause| {
            warnings.add(None, tr!("texture {file} was not read: {cause}", file = quoted(&file.path), cause));
        });
        let index = image.ok().map(|image| self.keep(image));
        self.by_path.insert(file.clone(), index);
        index
    }

    fn masked(
        &mut self,
        colour: Option<usize>,
        mask: usize,
        channel: Option<Channel>,
        warnings: &mut Warnings,
    ) -> Option<usize> {
        let parts = (colour, mask, channel);
        if let Some(&known) = self.by_parts.get(&parts) {
            return known;
        }
        let (colour, mask) = (colour.map(|index| self.images[index].clone()), self.images[mask].clone());
        let (width, height) = mask::masked_size(colour.as_deref(), &mask);
        let room = self.take_room(u64::from(width) * u64::from(height));
        let room =
            room.inspect_err(|cause| warnings.add(None, tr!("a mask was not applied: {cause}", cause)));
        let index = room.ok().map(|()| {
            self.keep(mask::masked(
                colour.as_deref(),
                &mask,
                channel.unwrap_or_else(|| Channel::meant_by(&mask)),
            ))
        });
        self.by_parts.insert(parts, index);
        index
    }

    fn keep(&mut self, image: RgbaImage) -> usize {
        self.images.push(Arc::new(image));
        self.images.len() - 1
    }

    fn take_room(&mut self, pixels: u64) -> Result<(), &'static str> {
        if self.pixels + pixels > MOST_PIXELS {
            return Err(tr("the model is over the limit for all its textures together"));
        }
        self.pixels += pixels;
        Ok(())
    }

    fn decode(&mut self, file: &LinkedFile, warnings: &mut Warnings) -> Result<RgbaImage, Box<dyn Error>> {
        self.cancellation.check()?;
        let bytes = (self.read_linked)(file)?;
        // TGA has no signature, so only its name tells.
        let format = image::guess_format(&bytes).or_else(|_| ImageFormat::from_path(&file.path));
        let format =
            format.ok().filter(ImageFormat::reading_enabled).ok_or(tr("it is not PNG, JPEG, TGA or BMP"))?;
        let mut reader = ImageReader::with_format(self.cancellation.reader(&bytes), format);
        reader.no_limits();
        let decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        if width.max(height) > LONGEST_SIDE || width.min(height) == 0 {
            return Err(tr!(
                "it is {width}×{height} pixels, and a side must be 1 to {most}",
                width,
                height,
                most = LONGEST_SIDE
            )
            .into());
        }
        let unpacked = u64::from(width) * u64::from(height);
        self.take_room(unpacked.min(u64::from(LONGEST_KEPT_SIDE).pow(2)).max(unpacked / 8))?;
        let mut image = match (format == ImageFormat::Jpeg)
            .then(|| sound_jpeg(&bytes, width, height, self.cancellation))
        {
            Some(Some(image)) => image.into(),
            Some(None) => {
                self.cancellation.check()?;
                let image = DynamicImage::from_decoder(decoder)?;
                let name = quoted(&file.path);
                warnings.add(
                    None,
                    tr!("texture {name} is cut short or damaged, so part of it may be grey", name),
                );
                image
            }
            None => DynamicImage::from_decoder(decoder)?,
        };
        if width.max(height) > LONGEST_KEPT_SIDE {
            image = image.thumbnail(LONGEST_KEPT_SIDE, LONGEST_KEPT_SIDE);
        }
        Ok(image.into_rgba8())
    }
}

/// Decodes a JPEG unless it has a fault. The `image` crate uses the same decoder, but has it fill in whatever is
/// missing without a word.
fn sound_jpeg(bytes: &[u8], width: u32, height: u32, cancellation: &Cancellation) -> Option<RgbImage> {
    let options = DecoderOptions::default().set_strict_mode(true);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    let cancellation = cancellation.clone();
    decoder.set_cancel(move || cancellation.check().is_err());
    RgbImage::from_raw(width, height, decoder.decode().ok()?)
}
