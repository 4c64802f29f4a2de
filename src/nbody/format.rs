//! Systems as JSON.

use serde::de::{self, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::system::check_count;
use super::{Body, Collisions, Encounter, Error, System};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File<Bodies> {
    g: f64,
    #[serde(default)]
    softening: f64,
    #[serde(default)]
    collisions: Collisions,
    bodies: Bodies,
}

#[derive(Serialize, Deserialize)]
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

/// The list of bodies, read so that an error can say which one it is in.
struct Entries(Vec<Entry>);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de> de::Visitor<'de> for Entries {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a list of bodies")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(entry) = list
            .next_element()
            .map_err(|cause| de::Error::custom(format!("body {}: {cause}", self.0.len() + 1)))?
        {
            self.0.push(entry);
        }
        Ok(self)
    }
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
    #[derive(Deserialize)]
    #[serde(expecting = "a system: an object with g and bodies")]
    struct Outline {
        version: Option<u32>,
        #[serde(default)]
        bodies: Vec<IgnoredAny>,
    }
    let text = lower_all_but_names(&encoding_rs::UTF_8.decode(bytes).0);
    let syntax = |error: serde_json::Error| Error(error.to_string());
    // A first pass that keeps nothing, so that a newer or oversized file is refused cheaply.
    let outline: Outline = serde_json::from_str(&text).map_err(syntax)?;
    if let Some(version) = outline.version.filter(|&version| version > VERSION) {
        return Err(Error(format!(
            "it is in format {version}, from a newer release; this one reads up to {VERSION}"
        )));
    }
    check_count(outline.bodies.len())?;
    let File { g, softening, collisions, bodies: Entries(entries) } =
        serde_json::from_str(&text).map_err(syntax)?;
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
        file: File<Vec<Entry>>,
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
