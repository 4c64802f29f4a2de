//! Systems as JSON.

use serde::de::{self, DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_path_to_error::Segment;

use super::system::check_count;
use super::{Body, Collisions, Encounter, Error, System};
use crate::math::brief;
use crate::platform::Cancellation;

const VERSION: u32 = 1;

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
        de::Error::custom(format!(
            "expected x and y, as bodies move in a plane, but found {} numbers",
            numbers.len()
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
                (format!("body {}: ", index + 1), rest)
            }
            all => (String::new(), all),
        };
        let cause =
            if cause.is_data() { cause.to_string() } else { format!("it is not valid JSON: {cause}") };
        Error(match keys.first() {
            Some(Segment::Map { key }) => format!("{body}{cause}, in `{}`", key.escape_debug()),
            _ => format!("{body}{cause}"),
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

pub(crate) fn parse(bytes: &[u8]) -> Result<System, Error> {
    parse_unless_cancelled(bytes, &Cancellation::default())
}

pub(crate) fn parse_unless_cancelled(bytes: &[u8], cancellation: &Cancellation) -> Result<System, Error> {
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
            return Err(Error(format!("`version` is {}, and must be a whole number", brief(version))));
        }
        Some(version) if version > VERSION.into() => {
            return Err(Error(format!(
                "its `version` is {}, from a newer release; this one reads up to {VERSION}",
                brief(version)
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
    Ok(system)
}

/// Writes a system as one line of JSON, which [`parse`] reads back exactly.
pub(crate) fn write(system: &System, output: impl std::io::Write) -> serde_json::Result<()> {
    #[derive(Serialize)]
    struct Saved<'a> {
        version: u32,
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
    serde_json::to_writer(output, &Saved { version: VERSION, file, energy: system.energy(), encounters })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SYSTEM: &str = r#"{"version": 1, "g": 2, "softening": 0, "collisions": "pass",
        "bodies": [{"name": "A", "mass": 3, "position": [4, 5], "velocity": [6, 7], "density": 8}]}"#;

    #[test]
    fn a_version_may_be_written_with_a_point() {
        assert_eq!(parse(SYSTEM.replace(": 1,", ": 1.0,").as_bytes()).unwrap().g(), 2.0);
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
