//! Which language is spoken, and getting its catalogue and fonts.

use std::borrow::Cow;
use std::task::Poll;

use egui::epaint::ClippedShape;

use super::Options;
use crate::platform::{Asset, asset};
use crate::storage::Settings;
use crate::ui::fonts;
use crate::words::{self, Catalogue, tr};

/// Every language but English, which the source is written in.
pub(crate) struct Language {
    pub code: &'static str,
    catalogue: Asset,
    /// The letters of its catalogue that the usual fonts lack.
    font: Option<Asset>,
}

/// Korean and Chinese as people type them, which is more than any catalogue uses.
const TYPED_FONT: Asset = asset!("fonts/Typed.otf");

impl Language {
    pub(crate) const ENGLISH: &str = "en";
    pub(crate) const OTHERS: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    pub(crate) fn codes() -> impl Iterator<Item = &'static str> {
        std::iter::once(Self::ENGLISH).chain(Self::OTHERS.iter().map(|language| language.code))
    }

    /// The code that a tag such as `es_MX.UTF-8` or `zh-Hans` comes under, if there is one.
    pub(crate) fn code_of(tag: &str) -> Option<&'static str> {
        let tag = tag.trim().to_lowercase().replace(['_', '.', '@'], "-") + "-";
        Self::codes()
            .filter(|code| tag.starts_with(&format!("{}-", code.to_lowercase())))
            .max_by_key(|code| code.len())
    }

    /// The command line comes first, then the settings, then the system. It is `None` for English.
    pub(crate) fn wanted(options: &Options, settings: &Settings) -> Option<&'static Self> {
        let mut tags = std::iter::once(&settings.language).chain(&options.system_languages);
        let code = options.language.or_else(|| tags.find_map(|tag| Self::code_of(tag)))?;
        Self::OTHERS.iter().find(|language| language.code == code)
    }

    /// Speaks it before there is an app, so that a failure to open the window is told in it.
    #[cfg(target_family = "wasm")]
    pub(crate) fn speak_early(&'static self) {
        // The app tries again, and says what is wrong.
        LoadedLanguage::default().follow(Some(self)).ok();
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = Asset> {
        std::iter::once(self.catalogue).chain(self.font)
    }
}

/// What has been loaded of the language that is wanted.
#[derive(Default)]
pub(super) struct LoadedLanguage {
    /// The language that was last loaded, or that failed to load. It is `None` for English.
    settled_on: Option<&'static str>,
    font: Option<Cow<'static, [u8]>>,
    /// It is `None` until some text has needed it.
    typed_font: Option<Poll<Option<Cow<'static, [u8]>>>>,
    /// It goes up whenever the fonts change.
    edition: u32,
    is_waiting: bool,
}

impl LoadedLanguage {
    /// Speaks the language once its files are there. The error is a sentence for the user.
    pub(super) fn follow(&mut self, wanted: Option<&'static Language>) -> Result<(), String> {
        if self.typed_font == Some(Poll::Pending) {
            self.edition += u32::from(self.typed_font.insert(TYPED_FONT.poll()).is_ready());
        }
        self.is_waiting = false;
        if wanted.map(|language| language.code) == self.settled_on {
            return Ok(());
        }
        let files = Vec::from_iter(wanted.into_iter().flat_map(Language::files).map(Asset::poll));
        self.is_waiting = files.iter().any(Poll::is_pending);
        if self.is_waiting {
            return Ok(());
        }
        self.settled_on = wanted.map(|language| language.code);
        let files = files.into_iter().map(|file| if let Poll::Ready(bytes) = file { bytes } else { None });
        let mut files = files
            .collect::<Option<Vec<_>>>()
            .ok_or(tr("That language could not be downloaded. Check the connection, and reload the page."))?
            .into_iter();
        let catalogue = self.settled_on.zip(files.next()).map(|(code, source)| Catalogue::of(code, &source));
        words::speak(catalogue.transpose()?);
        (self.font, self.edition) = (files.next(), self.edition + 1);
        Ok(())
    }

    /// Whether a download is under way, which needs frames to be noticed.
    pub(super) fn is_waiting(&self) -> bool {
        self.is_waiting || self.typed_font == Some(Poll::Pending)
    }

    /// Gives the interface the fonts that have arrived.
    pub(super) fn supply_fonts(&self, context: &egui::Context) {
        let typed = if let Some(Poll::Ready(font)) = &self.typed_font { font.as_ref() } else { None };
        fonts::set_edition(context, self.edition, self.font.iter().chain(typed));
    }

    /// Sends for the font of typed text if a frame had a letter that only it could draw.
    pub(super) fn fetch_font_if_lacking(&mut self, context: &egui::Context, painted: &[ClippedShape]) {
        if self.typed_font.is_none() && fonts::lacks_a_letter(context, painted) {
            self.typed_font = Some(Poll::Pending);
        }
    }
}
