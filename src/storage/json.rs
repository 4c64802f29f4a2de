//! Reading JSON so that nothing is dropped unnoticed, and a wrong value is named by its key.

use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use crate::words::tr;

/// Above this, a float no longer tells neighbouring whole numbers apart.
const LARGEST_EXACT_WHOLE: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// A value in which `1.0` has become `1`, since some programs write every number with a point. A key that is
/// given twice is an error, where serde_json would keep the last.
pub(super) struct Tree(pub Value);

impl Tree {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let mut deserializer = serde_json::Deserializer::from_str(text);
        let invalid = |cause: &dyn std::fmt::Display| tr!("not valid JSON: {cause}", cause);
        let tree = serde_path_to_error::deserialize(&mut deserializer).map_err(|error| invalid(&error))?;
        deserializer.end().map_err(|error| invalid(&error))?;
        Ok(tree)
    }

    /// The value as a `T`, and the keys that `T` has no place for.
    pub(super) fn read<T: DeserializeOwned>(&self) -> Result<(T, Vec<String>), String> {
        let mut unknown_keys = Vec::new();
        let mut note = |path: serde_ignored::Path| unknown_keys.push(path.to_string());
        // Read from a `Value`, a number too large for an `f32` would become infinite. Read from text, it is refused.
        let text = self.0.to_string();
        let mut deserializer = serde_json::Deserializer::from_str(&text);
        let value =
            serde_path_to_error::deserialize(serde_ignored::Deserializer::new(&mut deserializer, &mut note));
        // Not translated: these are the words of serde_json.
        let without_place = |message: String| {
            message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned()
        };
        Ok((value.map_err(|error| without_place(error.to_string()))?, unknown_keys))
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Visitor).map(Self)
    }
}

struct Visitor;

impl<'de> de::Visitor<'de> for Visitor {
    type Value = Value;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        // Not translated: it ends a sentence of serde.
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(match number {
            // TOML has `nan` and `inf`. As text they can still be shown in the message that refuses them.
            _ if !number.is_finite() => number.to_string().into(),
            _ if number.fract() == 0.0 && number.abs() < LARGEST_EXACT_WHOLE => (number as i64).into(),
            _ => number.into(),
        })
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(Tree(item)) = list.next_element()? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some((key, Tree(value))) = entries.next_entry::<String, _>()? {
            if object.contains_key(&key) {
                return Err(de::Error::custom(tr!("{key} is given twice", key = format!("{key:?}"))));
            }
            object.insert(key, value);
        }
        Ok(object.into())
    }
}
