//! A replay as bytes: a header line, a line of JSON, then a byte for each tick.

use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

use super::{MOST_TICKS, Replay, add_press, handling};
use crate::game::{Mode, Rules, Scenario};
use crate::words::{tr, trn};

const SIGNATURE: &str = "space-elevator-replay ";
/// Version 2 adds the block to the tuning, version 3 is for missions, version 4 adds piles and 5 the arcade. A run is written
/// in the oldest version that can hold it.
const NEWEST_VERSION: u64 = 5;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadReplay {
    #[error("{}", tr("it is not a Space Elevator replay"))]
    Foreign,
    #[error("{}", tr("it is truncated"))]
    Truncated,
    #[error("{}", tr("it has been altered since it was recorded"))]
    Altered,
    #[error("{}", tr("it is from a newer version of the game"))]
    Newer,
    #[error("{}", tr!("it is not a valid run: {cause}", cause = .0))]
    Invalid(String),
}

impl Replay {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let to_json = |replay: &Self| serde_json::to_vec(replay).expect("a replay is plain data");
        if let Some(tuning) = &self.tuning {
            return seal(tuning.oldest_version(), &[&to_json(self)[..], b"\n", &self.digests].concat());
        }
        let mut body =
            [&to_json(&Self { presses: Vec::new(), ..self.clone() })[..], b"\n", &self.digests].concat();
        for tick in 1..=self.ticks() {
            handling::encode(self.command(tick), &mut body);
        }
        seal(3, &body)
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, BadReplay> {
        /// The version is read first, because newer rules may have a tuning that these cannot parse.
        #[derive(Deserialize)]
        struct Version {
            rules_version: u32,
        }
        let (json, digests) = split_line(unseal(bytes)?).ok_or(BadReplay::Truncated)?;
        if Rules::of_version(parse_json::<Version>(json)?.rules_version).is_none() {
            return Err(BadReplay::Newer);
        }
        let mut replay = Self { digests: digests.to_vec(), ..parse_json(json)? };
        if replay.mission.is_some() {
            replay
                .split_off_commands()
                .ok_or(BadReplay::Invalid(tr("its commands do not match its ticks").into()))?;
        }
        replay.check().map_err(BadReplay::Invalid)?;
        Ok(replay)
    }

    /// A mission's commands follow its digests.
    fn split_off_commands(&mut self) -> Option<()> {
        let ticks = usize::try_from(self.ticks()).ok().filter(|&ticks| ticks <= self.digests.len())?;
        let commands = self.digests.split_off(ticks);
        let mut rest = &commands[..];
        self.presses.clear();
        for tick in 1..=self.ticks() {
            add_press(&mut self.presses, tick, handling::decode(&mut rest)?);
        }
        rest.is_empty().then_some(())
    }

    /// The checksum catches only accidents: another program can write any run with a right one.
    fn check(&self) -> Result<(), String> {
        let ticks = self.ticks();
        if ticks > MOST_TICKS {
            return Err(trn!(
                ticks,
                "{count} tick is over the limit of {most}",
                "{count} ticks are over the limit of {most}",
                most = MOST_TICKS
            ));
        }
        if ticks != self.digests.len() as u64 {
            return Err(trn!(
                ticks,
                "it has {digests} digests for {count} tick",
                "it has {digests} digests for {count} ticks",
                digests = self.digests.len()
            ));
        }
        let mut previous = 0;
        for press in &self.presses {
            if !(previous < press.first && press.first <= press.last && press.last <= ticks) {
                return Err(tr!("the press at tick {tick} is out of order", tick = press.first));
            }
            if !press.command.is_valid() {
                return Err(tr!("the command at tick {tick} is out of range", tick = press.first));
            }
            previous = press.last;
        }
        match (&self.tuning, &self.mission, self.summary.mode) {
            (None, Some(_), Mode::Mission) => Ok(()),
            (None, ..) | (_, Some(_), _) | (.., Mode::Mission) => {
                Err(tr("it needs a mission or else a tuning, as its mode says").into())
            }
            (Some(tuning), None, mode) if tuning.block.is_some() && !Scenario::of(mode).free_play => {
                Err(tr("only Sandbox has a block of its own").into())
            }
            (Some(tuning), None, _) => tuning.check(),
        }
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

/// The error names the key of a wrong value.
fn parse_json<T: serde::de::DeserializeOwned>(json: &[u8]) -> Result<T, BadReplay> {
    let mut deserializer = serde_json::Deserializer::from_slice(json);
    let value = serde_path_to_error::deserialize(&mut deserializer).map_err(|error| error.to_string());
    value
        .and_then(|value| deserializer.end().map(|()| value).map_err(|error| error.to_string()))
        .map_err(BadReplay::Invalid)
}

fn split_line(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let end = bytes.iter().position(|&byte| byte == b'\n')?;
    Some((&bytes[..end], &bytes[end + 1..]))
}
