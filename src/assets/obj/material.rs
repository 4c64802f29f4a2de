//! One material: its statements as written, and what of them is drawn.

use super::names::TextureMap;
use super::problems::{MOST_WARNINGS, quoted};
use super::statements::{Statement, full_brightness, number};
use crate::assets::linear_from_srgb;
use crate::words::tr;

const USUAL_GLOSS: f32 = 0.2;
/// A stronger glow is dimmed to this, which still blooms. Any brighter, and every hue would be shown as white or
/// a pure primary.
const STRONGEST_GLOW: f64 = 3.0;

/// How the numbers of a library's colours stand for light.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ColourSpace {
    /// The numbers are as a colour picker shows them, out of 1 or of 255.
    #[default]
    Srgb,
    Linear,
}

impl ColourSpace {
    /// Blender writes linear colours, and names itself in the first line of each file.
    pub(super) fn of_file(text: &str) -> Self {
        let heading =
            text.trim_start().strip_prefix('#').and_then(|comment| comment.split_whitespace().next());
        if heading.is_some_and(|word| word.eq_ignore_ascii_case("blender")) {
            Self::Linear
        } else {
            Self::Srgb
        }
    }
}

#[derive(Default)]
pub(super) struct Material {
    library: String,
    space: ColourSpace,
    diffuse: Option<[f64; 3]>,
    specular: Option<[f64; 3]>,
    emissive: [f64; 3],
    /// `d`, and its opposite `Tr`. Exporters disagree on which way `Tr` runs, so `d` counts first.
    opacity: Option<f64>,
    transparency: Option<f64>,
    /// `illum` 0 and 1 are the models without highlights.
    is_matt: bool,
    pub map: Option<TextureMap>,
    /// The surface has holes where this is clear or dark.
    pub mask: Option<TextureMap>,
    /// The keywords of the statements that would change the look, but are not drawn.
    undrawn: Vec<String>,
}

impl Material {
    pub(super) fn new(library: &str, space: ColourSpace) -> Self {
        Self { library: library.into(), space, ..Self::default() }
    }

    /// Takes in a statement, or leaves it out and says why.
    pub(super) fn add_statement(&mut self, statement: &Statement) -> Result<(), String> {
        let amount = || number(statement.words().last().unwrap_or_default());
        let is_all = |value: f64| statement.words().all(|word| number(word) == Ok(value));
        match &*statement.keyword() {
            "kd" => self.diffuse = Some(colour(statement)?),
            "ks" => self.specular = Some(colour(statement)?),
            "ke" => self.emissive = colour(statement)?,
            "d" => self.opacity = Some(amount()?),
            "tr" => self.transparency = Some(amount()?),
            "illum" => self.is_matt = amount().is_ok_and(|model| model < 2.0),
            "map_kd" => self.map = TextureMap::parse(statement.rest(), &self.library),
            "map_d" => self.mask = TextureMap::parse(statement.rest(), &self.library),
            // Exporters write these for every material. They tune another kind of lighting than the game's.
            "ka" | "ns" | "ni" | "pr" | "pcr" | "sharpness" => {}
            // Exporters write either end of this filter's range for a solid material.
            "tf" | "kt" if is_all(1.0) => {}
            // A metalness or a sheen of zero is none, and so is a map with no name.
            _ if is_all(0.0) => {}
            other => {
                if self.undrawn.len() < MOST_WARNINGS && !self.undrawn.iter().any(|known| known == other) {
                    self.undrawn.push(other.into());
                }
            }
        }
        Ok(())
    }

    /// The linear colour of the surface, if one is given.
    pub(super) fn diffuse(&self) -> Option<[f32; 3]> {
        self.diffuse.map(|colour| self.linear(colour, self.white(colour)))
    }

    /// The strength of highlights, from 0 to 1.
    pub(super) fn gloss(&self) -> f32 {
        match self.specular {
            _ if self.is_matt => 0.0,
            Some(colour) => (brightest(colour) / self.white(colour)).min(1.0) as f32,
            None => USUAL_GLOSS,
        }
    }

    /// The linear light that the surface gives off.
    pub(super) fn emission(&self) -> [f32; 3] {
        // With a map, the colour is only that of the few places that glow.
        if self.undrawn.iter().any(|keyword| keyword == "map_ke") {
            return [0.0; 3];
        }
        // A glow may be colour × strength, so only the other colours tell whether it is out of 255.
        let others = self.diffuse.into_iter().chain(self.specular);
        let (white, strength) =
            (others.map(|colour| self.white(colour)).fold(1.0, f64::max), brightest(self.emissive));
        if strength <= 1.0 {
            self.linear(self.emissive, 1.0)
        } else if strength <= white {
            self.linear(self.emissive, white)
        } else {
            self.emissive.map(|channel| (channel.max(0.0) * (STRONGEST_GLOW / strength).min(1.0)) as f32)
        }
    }

    /// A warning for each way in which the material is drawn differently from how it was written.
    pub(super) fn shortfalls(&self) -> Vec<String> {
        let mut found = Vec::new();
        let opacity = self.opacity.or(self.transparency.map(|transparency| 1.0 - transparency));
        if opacity.is_some_and(|opacity| opacity < 1.0) {
            found.push(tr("transparency (d or Tr) is not drawn, so see-through materials are solid").into());
        }
        // An ambient map beside a diffuse one repeats it.
        let undrawn = self.undrawn.iter().filter(|&keyword| keyword != "map_ka" || self.map.is_none());
        found.extend(
            undrawn.map(|keyword| tr!("{keyword} is not drawn, and was left out", keyword = quoted(keyword))),
        );
        let options = self.map.iter().chain(&self.mask).filter_map(|map| map.unapplied_option);
        found.extend(options.map(|option| tr!("the texture option {option} is not applied", option)));
        if let (Some(map), Some(mask)) = (&self.map, &self.mask)
            && (map.scale, map.offset) != (mask.scale, mask.offset)
        {
            found.push(tr("map_d is placed as map_Kd is, and not by its own -s and -o").into());
        }
        found.iter().map(|shortfall| format!("{}: {shortfall}", quoted(&self.library))).collect()
    }

    /// The number that stands for full brightness in `colour`.
    fn white(&self, colour: [f64; 3]) -> f64 {
        if self.space == ColourSpace::Linear { 1.0 } else { full_brightness(brightest(colour)) }
    }

    fn linear(&self, colour: [f64; 3], white: f64) -> [f32; 3] {
        let shares = colour.map(|channel| (channel / white).clamp(0.0, 1.0) as f32);
        if self.space == ColourSpace::Linear { shares } else { shares.map(linear_from_srgb) }
    }
}

/// One number stands for all three channels, and a missing third repeats the second.
fn colour(statement: &Statement) -> Result<[f64; 3], String> {
    let channels = statement.words().take(3).map(number).collect::<Result<Vec<_>, _>>()?;
    let last = channels.last().ok_or(tr("it has no numbers"))?;
    Ok([0, 1, 2].map(|index| *channels.get(index).unwrap_or(last)))
}

fn brightest(colour: [f64; 3]) -> f64 {
    colour.into_iter().fold(0.0, f64::max)
}
