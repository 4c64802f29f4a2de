//! A replay as bytes: a header line, a line of JSON, then a byte for each tick.

use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

use super::{MOST_TICKS, Replay};
use crate::game::{Rules, Scenario};

const SIGNATURE: &str = "space-elevator-replay ";
/// Version 2 adds the block to the tuning. A run without one is written as version 1, which every release reads.
const NEWEST_VERSION: u64 = 2;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadReplay {
    #[error("it is not a Space Elevator replay")]
    Foreign,
    #[error("it is truncated")]
    Truncated,
    #[error("it has been altered since it was recorded")]
    Altered,
    #[error("it is from a newer version of the game")]
    Newer,
    #[error("it is not a valid run: {0}")]
    Invalid(String),
}

impl Replay {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let json = serde_json::to_vec(self).expect("a replay is plain data");
        seal(if self.tuning.block.is_some() { 2 } else { 1 }, &[&json[..], b"\n", &self.digests].concat())
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, BadReplay> {
        /// The version is read first, because newer rules may have a tuning that these cannot parse.
        #[derive(Deserialize)]
        struct Version {
            rules_version: u32,
        }
        let invalid = |error: serde_json::Error| BadReplay::Invalid(error.to_string());
        let (json, digests) = split_line(unseal(bytes)?).ok_or(BadReplay::Truncated)?;
        if Rules::of_version(serde_json::from_slice::<Version>(json).map_err(invalid)?.rules_version)
            .is_none()
        {
            return Err(BadReplay::Newer);
        }
        let replay = Self { digests: digests.to_vec(), ..serde_json::from_slice(json).map_err(invalid)? };
        replay.check().map_err(BadReplay::Invalid)?;
        Ok(replay)
    }

    /// The checksum catches only accidents: another program can write any run with a right one.
    fn check(&self) -> Result<(), String> {
        let ticks = self.ticks();
        if ticks > MOST_TICKS {
            return Err(format!("{ticks} ticks are over the limit of {MOST_TICKS}"));
        }
        if ticks != self.digests.len() as u64 {
            return Err(format!("it has {} digests for {ticks} ticks", self.digests.len()));
        }
        let mut previous = 0;
        for press in &self.presses {
            if !(previous < press.first && press.first <= press.last && press.last <= ticks) {
                return Err(format!("the press at tick {} is out of order", press.first));
            }
            if !press.command.is_valid() {
                return Err(format!("the command at tick {} is out of range", press.first));
            }
            previous = press.last;
        }
        if self.tuning.block.is_some() && !Scenario::of(self.summary.mode).free_play {
            return Err("only Sandbox has a block of its own".into());
        }
        self.tuning.check()
    }
}

/// Puts the header in front. The length is there to tell a truncated file from an altered one.
pub(super) fn seal(version: u64, body: &[u8]) -> Vec<u8> {
    [format!("{SIGNATURE}{version} {} {:016x}\n", body.len(), xxh3_64(body)).as_bytes(), body].concat()
}

pub(super) fn unseal(bytes: &[u8]) -> Result<&[u8], BadReplay> {
    if SIGNATURE.as_bytes().starts_with(bytes) {
        return Err(BadReplay::Truncated);
    }
    let rest = bytes.strip_prefix(SIGNATURE.as_bytes()).ok_or(BadReplay::Foreign)?;
    let (header, body) = split_line(rest).ok_or(BadReplay::Truncated)?;
    let header = String::from_utf8_lossy(header);
    let mut numbers = header.split(' ').map(|field| field.parse::<u64>().ok());
    match (numbers.next().flatten(), numbers.next().flatten()) {
        (Some(version), _) if version > NEWEST_VERSION => Err(BadReplay::Newer),
        (_, Some(length)) if (body.len() as u64) < length => Err(BadReplay::Truncated),
        (Some(version @ 1..), _) if seal(version, body) == bytes => Ok(body),
        _ => Err(BadReplay::Altered),
    }
}

fn split_line(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    Some((&bytes[..end], &bytes[end + 1..]))
}
