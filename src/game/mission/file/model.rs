//! The `model` table of a mission's file.

use super::limits;
use crate::assets::{Cast, Facet, Slice};
use crate::fields::{Field, Fields};
use crate::game::mission::OwnModel;
use crate::words::{tr, trn};

/// A facet is a word of this many hexadecimal digits, so that letter case does not matter.
const FACET_DIGITS: usize = 2 * size_of::<Facet>();

pub(super) fn read(fields: &Fields) -> Option<OwnModel> {
    let size = fields.number_or("size", limits::MODEL_SIZES, OwnModel::USUAL_SIZE);
    let (slices, facets) = (fields.required("slices"), fields.required("facets").and_then(facets));
    let slices = slices?.items(Cast::MOST_SLICES).into_iter().map(slice).collect::<Option<_>>();
    let cast = Cast { slices: slices?, facets: facets? };
    if !cast.is_solid() {
        return fields.refuse(tr!(
            "`slices` must go from left to right, and be at least {least} tall and {least} wide in all",
            least = Cast::THINNEST
        ));
    }
    Some(OwnModel::new(cast, size))
}

fn slice(field: Field) -> Option<Slice> {
    let numbers = field.items(3).into_iter().map(|number| Some(number.whole(0..=255)? as u8));
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    numbers.try_into().ok().or_else(|| field.refuse(tr("a slice is three numbers: x, bottom and top").into()))
}

fn facets(field: Field) -> Option<Vec<Facet>> {
    let facet = |word: &str| {
        let number = u128::from_str_radix(word, 16).ok().filter(|_| word.len() == FACET_DIGITS)?;
        number.to_be_bytes().as_rchunks().1.last_chunk().copied()
    };
    let words = field.prose(Cast::MOST_FACETS * (FACET_DIGITS + 1))?;
    let facets = words.split(' ').map(facet).collect::<Option<_>>();
    facets.or_else(|| {
        field.refuse(trn!(
            FACET_DIGITS,
            "each of `facets` must be {count} hexadecimal digit",
            "each of `facets` must be {count} hexadecimal digits"
        ))
    })
}

pub(super) fn written(OwnModel { cast, size, .. }: &OwnModel) -> String {
    let word =
        |facet: &Facet| String::from_iter(facet.as_flattened().iter().map(|byte| format!("{byte:02x}")));
    let lines = cast.facets.chunks(4).map(|line| Vec::from_iter(line.iter().map(word)).join(" ") + "\n");
    format!(
        "\n[model]\nsize = {size}\nslices = {:?}\nfacets = '''\n{}'''\n",
        cast.slices,
        String::from_iter(lines)
    )
}
