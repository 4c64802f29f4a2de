//! A file as text for a link: zlib, whose checksum shows up damage, in the base 64 that is safe in an address.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::words::tr;

/// Unpacking stops here, so that a short link cannot fill the memory.
pub(super) const LARGEST_FILE: usize = 1 << 20;

pub(super) fn pack(file: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(file, 9))
}

pub(super) fn unpack(text: &str) -> Result<Vec<u8>, String> {
    let damaged = tr("the file in it is damaged or cut short");
    // Mail programs break long lines.
    let packed = URL_SAFE_NO_PAD.decode(text.replace(char::is_whitespace, "")).map_err(|_| damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, LARGEST_FILE).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => tr("the file in it is over the limit of 1 MiB").into(),
        _ => damaged.into(),
    })
}
