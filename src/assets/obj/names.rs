//! The names of materials and files within a statement. They may hold spaces, quotes, backslashes and `#`.

use super::LinkedFile;
use super::mask::Channel;
use super::statements::{first_word, number};

const IMAGE_ENDINGS: [&str; 5] = [".png", ".jpg", ".jpeg", ".tga", ".bmp"];

/// The name in a `newmtl` or `usemtl` statement. 3ds Max writes `Material #25`, so only a `#` that stands alone
/// starts a comment.
pub(super) fn material_name(text: &str) -> String {
    Vec::from_iter(text.split_whitespace().take_while(|&word| word != "#")).join(" ")
}

/// What is left of a material's name without its letter case and whatever might be a comment.
pub(super) fn loose_name(name: &str) -> String {
    let is_comment =
        |word: &str| word.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    Vec::from_iter(name.split(' ').take_while(|word| !is_comment(word))).join(" ").to_lowercase()
}

/// The paths in an `mtllib` statement.
pub(super) fn libraries(mut text: &str) -> impl Iterator<Item = String> {
    std::iter::from_fn(move || {
        let path;
        (path, text) =
            file_path(Some(text).filter(|text| !text.is_empty() && !text.starts_with('#'))?, &[".mtl"]);
        Some(path)
    })
}

/// A `map_Kd` or `map_d` statement.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct TextureMap {
    pub image: LinkedFile,
    /// Texture coordinates are multiplied by `scale` and then moved by `offset`.
    pub scale: [f64; 2],
    pub offset: [f64; 2],
    pub channel: Option<Channel>,
    /// An option that would change the look, but is not drawn.
    pub unapplied_option: Option<&'static str>,
}

impl TextureMap {
    /// Parses the statement's arguments, or returns `None` if they name no file. Options may come before the
    /// name or after it.
    pub(super) fn parse(mut text: &str, library: &str) -> Option<Self> {
        let (mut path, mut scale, mut offset) = (None, [1.0; 2], [0.0; 2]);
        let (mut channel, mut clamps, mut base_and_gain, mut turbulence) =
            (None, false, [0.0, 1.0], [0.0; 2]);
        while !text.is_empty() {
            let (word, rest) = first_word(text);
            text = match word.to_lowercase().as_str() {
                "-s" => take_numbers(rest, &mut scale),
                "-o" => take_numbers(rest, &mut offset),
                "-t" => take_numbers(rest, &mut turbulence),
                "-mm" => take_numbers(rest, &mut base_and_gain),
                "-clamp" => {
                    clamps = first_word(rest).0.eq_ignore_ascii_case("on");
                    first_word(rest).1
                }
                "-imfchan" => {
                    channel = Channel::named(first_word(rest).0);
                    first_word(rest).1
                }
                "-blendu" | "-blendv" | "-bm" | "-boost" | "-cc" | "-colorspace" | "-texres" | "-type" => {
                    first_word(rest).1
                }
                _ if path.is_some() || word == "#" => break,
                _ => {
                    let (found, rest) = file_path(text, &IMAGE_ENDINGS);
                    path = Some(found);
                    rest
                }
            };
        }
        let options =
            [("-clamp", clamps), ("-mm", base_and_gain != [0.0, 1.0]), ("-t", turbulence != [0.0; 2])];
        let unapplied_option = options.into_iter().find_map(|(option, is_set)| is_set.then_some(option));
        Some(Self {
            image: LinkedFile { path: path?, library: Some(library.into()) },
            scale,
            offset,
            channel,
            unapplied_option,
        })
    }
}

/// Reads up to three numbers, keeps those that fit in `values`, and returns what follows.
fn take_numbers<'a>(mut text: &'a str, values: &mut [f64]) -> &'a str {
    for index in 0..3 {
        let (word, rest) = first_word(text);
        let Ok(found) = number(word) else { break };
        if let Some(value) = values.get_mut(index) {
            *value = found;
        }
        text = rest;
    }
    text
}

/// The path that `text` starts with, and what follows. Unless quoted, it runs to the first word with one of the
/// `endings`, or else to the end.
fn file_path<'a>(text: &'a str, endings: &[&str]) -> (String, &'a str) {
    let unquoted = || {
        let mut rest = text;
        loop {
            let word;
            (word, rest) = first_word(rest);
            let word = word.to_lowercase();
            if rest.is_empty()
                || rest.starts_with("# ")
                || endings.iter().any(|ending| word.ends_with(ending))
            {
                return text.split_at(text.len() - rest.len());
            }
        }
    };
    let (path, rest) = text.strip_prefix('"').and_then(|text| text.split_once('"')).unwrap_or_else(unquoted);
    (path.trim().replace("\\ ", " ").replace('\\', "/").trim_start_matches("./").into(), rest.trim_start())
}
