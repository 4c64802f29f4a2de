//! Systems as JSON.

use serde::de::{self, DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_path_to_error::Segment;

use super::system::check_count;
use super::{Body, Collisions, Encounter, Error, System, SystemFields};
use crate::math::brief;
use crate::platform::Cancellation;
use crate::words::{msg, tr, trn};

const VERSION: u32 = 2;
const MOST_SUBSTEPS: u32 = 200;

/// All that a file holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SavedSystem {
    #[serde(with = "SystemFields")]
    pub system: System,
    pub name: Option<String>,
    pub view: Option<View>,
}

/// How the window was showing a system.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct View {
    /// The place in the list of the body that is followed, from 1, or 0 for the centre of mass.
    #[serde(default)]
    pub follow: Option<Whole>,
    /// The way from what is followed, or from the origin, to the middle of the view.
    pub offset: [f64; 2],
    /// Half the view's shorter side.
    pub reach: f64,
    /// How much of the system's time passes in a second.
    pub pace: f64,
    /// The integrator's steps for each 1/60 s.
    pub substeps: Whole,
    /// The id of an option of the demo's `integrator`.
    #[serde(default)]
    pub integrator: Option<String>,
}

/// A count, which may be written with a point, since some programs write every number so.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub(crate) struct Whole(pub u32);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        let whole = Some(Self(value as u32)).filter(|whole| f64::from(whole.0) == value);
        whole.ok_or_else(|| tr!("expected a whole number, but found {value}", value = brief(value)))
    }
}

impl From<Whole> for f64 {
    fn from(whole: Whole) -> Self {
        whole.0.into()
    }
}

/// What version 2 adds. In version 1 these keys are as unknown as any other.
#[derive(Default, Serialize, Deserialize)]
struct Setting {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<View>,
}

impl View {
    fn check(&self) -> Result<(), Error> {
        let is_size = |value: f64| (1e-100..=1e100).contains(&value);
        let faults = [
            (!is_size(self.reach), msg("`reach` must be from 1e-100 to 1e100")),
            (!is_size(self.pace), msg("`pace` must be from 1e-100 to 1e100")),
            (self.offset.iter().any(|along| along.abs() > 1e100), msg("`offset` must be within ±1e100")),
            (!(1..=MOST_SUBSTEPS).contains(&self.substeps.0), msg("`substeps` must be from 1 to 200")),
        ];
        faults.iter().find(|(is_there, _)| *is_there).map_or(Ok(()), |(_, fault)| {
            Err(Error(tr!("in `{key}`, {cause}", key = "view", cause = tr(fault))))
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a system: an object with g and bodies")]
struct File {
    g: f64,
    #[serde(default)]
    softening: f64,
    #[serde(default)]
    collisions: Collisions,
    bodies: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a body: an object with mass, position and velocity")]
struct Entry {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    mass: f64,
    #[serde(deserialize_with = "x_and_y")]
    position: [f64; 2],
    #[serde(deserialize_with = "x_and_y")]
    velocity: [f64; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    density: Option<f64>,
}

fn x_and_y<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<[f64; 2], D::Error> {
    let wrong = |numbers: Vec<f64>| {
        de::Error::custom(trn!(
            numbers.len(),
            "expected x and y, as bodies move in a plane, but found {count} number",
            "expected x and y, as bodies move in a plane, but found {count} numbers"
        ))
    };
    Vec::deserialize(deserializer)?.try_into().map_err(wrong)
}

/// Parses `text`. The error says which body and which key a wrong value is in.
fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    // Tracking the place allocates for every key, so it is done only once the text is known to be wrong.
    serde_json::from_str(text).map_err(|cause| {
        let tracked = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text));
        let path = tracked.err().map_or(Vec::new(), |error| error.path().iter().cloned().collect());
        let (body, keys) = match &path[..] {
            [Segment::Map { key }, Segment::Seq { index }, rest @ ..] if key == "bodies" => {
                (Some(index + 1), rest)
            }
            all => (None, all),
        };
        let cause =
            if cause.is_data() { cause.to_string() } else { tr!("it is not valid JSON: {cause}", cause) };
        let cause = match keys.first() {
            Some(Segment::Map { key }) => tr!("{cause}, in `{key}`", cause, key = key.escape_debug()),
            _ => cause,
        };
        Error(match body {
            Some(number) => tr!("body {number}: {cause}", number, cause),
            None => cause,
        })
    })
}

/// Puts every JSON string in lower case except the names of bodies, since keys and the collision rule may be in
/// any letter case.
fn lower_all_but_names(text: &str) -> String {
    let (mut bytes, mut in_name, mut string_start, mut escaped) =
        (text.as_bytes().to_vec(), false, None, false);
    for index in 0..bytes.len() {
        match (bytes[index], string_start) {
            _ if std::mem::take(&mut escaped) => {}
            (b'\\', Some(_)) => escaped = true,
            (b'"', None) => string_start = Some(index + 1),
            (b'"', Some(start)) => {
                if !in_name {
                    bytes[start..index].make_ascii_lowercase();
                }
                (in_name, string_start) = (&bytes[start..index] == b"name", None);
            }
            (b',' | b'}', None) => in_name = false,
            _ => {}
        }
    }
    String::from_utf8(bytes).expect("only ASCII letters were changed")
}

pub(crate) fn parse(bytes: &[u8]) -> Result<SavedSystem, Error> {
    parse_unless_cancelled(bytes, &Cancellation::default())
}

pub(crate) fn parse_unless_cancelled(
    bytes: &[u8],
    cancellation: &Cancellation,
) -> Result<SavedSystem, Error> {
    #[derive(Deserialize)]
    struct Outline {
        /// A float, since some programs write every number with a point.
        version: Option<f64>,
        #[serde(default)]
        bodies: Vec<IgnoredAny>,
    }
    let text = lower_all_but_names(&encoding_rs::UTF_8.decode(bytes).0);
    let go_on = || cancellation.check().map_err(|cancelled| Error(cancelled.to_string()));
    go_on()?;
    // A first pass that keeps nothing, so that a newer or oversized file is refused cheaply.
    // It sees no keys inside a body, so the full pass words its errors better.
    let outline: Outline =
        from_json(&text).map_err(|error| from_json::<File>(&text).err().unwrap_or(error))?;
    match outline.version {
        Some(version) if version.fract() != 0.0 || version < 0.0 => {
            return Err(Error(tr!(
                "`version` is {value}, and must be a whole number",
                value = brief(version)
            )));
        }
        Some(version) if version > VERSION.into() => {
            return Err(Error(tr!(
                "its `version` is {version}, from a newer release; this one reads up to {newest}",
                version = brief(version),
                newest = VERSION
            )));
        }
        _ => {}
    }
    check_count(outline.bodies.len())?;
    go_on()?;
    let File { g, softening, collisions, bodies: entries } = from_json(&text)?;
    go_on()?;
    let body = |entry: &Entry| Body {
        density: entry.density,
        ..Body::new(entry.mass, entry.position, entry.velocity)
    };
    let mut system = System::new(g, softening, entries.iter().map(body).collect())?;
    system.collisions = collisions;
    system.names = entries.into_iter().zip(0..).filter_map(|(entry, id)| Some((id, entry.name?))).collect();
    let Setting { name, view } =
        if outline.version == Some(2.0) { from_json(&text)? } else { Setting::default() };
    view.as_ref().map_or(Ok(()), View::check)?;
    Ok(SavedSystem { system, name, view })
}

impl SavedSystem {
    pub(crate) fn to_text(&self) -> String {
        let (mut text, setting) = (Vec::new(), Setting { name: self.name.clone(), view: self.view.clone() });
        write_with(&self.system, setting, &mut text).expect("a system is plain data");
        String::from_utf8(text).expect("JSON is text")
    }
}

/// Writes a system as one line of JSON, which [`parse`] reads back exactly.
pub(crate) fn write(system: &System, output: impl std::io::Write) -> serde_json::Result<()> {
    write_with(system, Setting::default(), output)
}

/// The version is the oldest that can hold it.
fn write_with(system: &System, setting: Setting, output: impl std::io::Write) -> serde_json::Result<()> {
    #[derive(Serialize)]
    struct Saved<'a> {
        version: u32,
        #[serde(flatten)]
        setting: Setting,
        #[serde(flatten)]
        file: File,
        energy: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        encounters: Option<Vec<Met<'a>>>,
    }
    #[derive(Serialize)]
    struct Met<'a> {
        bodies: [u32; 2],
        names: [Option<&'a String>; 2],
        time: f64,
        distance: f64,
        speed: f64,
    }
    let met = |Encounter { ids, time, distance, speed }| Met {
        bodies: ids.map(|id| id + 1),
        names: ids.map(|id| system.names.get(&id)),
        time,
        distance,
        speed,
    };
    let encounters = system.encounters.as_ref().map(|log| log.in_order().into_iter().map(met).collect());
    let entry = |&Body { mass, position, velocity, density, id }: &Body| Entry {
        name: system.names.get(&id).cloned(),
        mass,
        position,
        velocity,
        density,
    };
    let file = File {
        g: system.g(),
        softening: system.softening(),
        collisions: system.collisions,
        bodies: system.bodies().iter().map(entry).collect(),
    };
    let version = if setting.name.is_some() || setting.view.is_some() { VERSION } else { 1 };
    serde_json::to_writer(output, &Saved { version, setting, file, energy: system.energy(), encounters })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SYSTEM: &str = r#"{"version": 1, "g": 2, "softening": 0, "collisions": "pass",
        "bodies": [{"name": "A", "mass": 3, "position": [4, 5], "velocity": [6, 7], "density": 8}]}"#;

    #[test]
    fn a_version_may_be_written_with_a_point() {
        assert_eq!(parse(SYSTEM.replace(": 1,", ": 1.0,").as_bytes()).unwrap().system.g(), 2.0);
    }

    #[test]
    fn version_2_opens_with_its_name_and_view_and_version_1_ignores_both() {
        let sample = include_str!("../../tests/samples/nbody/system-v2.json");
        let saved = parse(sample.as_bytes()).unwrap();
        let (offset, integrator) = ([0.25, -0.5], Some("symplectic4".into()));
        let view =
            View { follow: Some(Whole(2)), offset, reach: 3.0, pace: 0.4, substeps: Whole(40), integrator };
        for saved in [&saved, &parse(saved.to_text().as_bytes()).unwrap()] {
            assert_eq!(
                (saved.name.as_deref(), saved.view.as_ref()),
                (Some("Castor and Pollux"), Some(&view))
            );
        }
        let refusal = parse(sample.replace("0.4", "0").as_bytes()).unwrap_err();
        assert_eq!(refusal.to_string(), "in `view`, `pace` must be from 1e-100 to 1e100");
        assert!(
            parse(SYSTEM.replace(": 1,", r#": 1, "view": "top", "name": 7,"#).as_bytes())
                .unwrap()
                .view
                .is_none()
        );
    }

    #[test]
    fn a_wrong_value_is_refused_briefly_and_by_its_key() {
        for (good, bad, key) in [
            ("1", "1e-300", "version"),
            ("1", "1e300", "version"),
            ("1", r#""one""#, "version"),
            ("2", "1e999", "g"),
            ("0", "null", "softening"),
            (r#""pass""#, r#""stick""#, "collisions"),
            (r#""A""#, "1e-300", "name"),
            ("3", r#""3 kg""#, "mass"),
            ("5", "NaN", "position"),
            ("[6, 7]", "6", "velocity"),
            ("8", "true", "density"),
        ] {
            let message = parse(SYSTEM.replace(good, bad).as_bytes()).unwrap_err().to_string();
            assert!(message.contains(&format!("`{key}`")) && message.len() < 120, "{message}");
        }
    }
}
