//! What the property tests share: a fixed seed, and the ways in which files get spoiled.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Edit {
    /// So many bytes give way to these.
    Splice(Index, usize, Vec<u8>),
    /// A digit gives way to a number, which is what gets past a parser to the code behind it.
    Number(Index, &'static str),
    /// Up to 40 bytes are repeated elsewhere.
    Copy(Index, Index, usize),
    Truncate(Index),
}

pub(crate) fn edits() -> impl Strategy<Value = Vec<Edit>> {
    const NUMBERS: &[&str] = &[
        "",
        "0",
        "1",
        "3",
        "7",
        "-1",
        "255",
        "65535",
        "4294967296",
        "99999999999999999999",
        "1e29",
        "1e308",
        "1e-300",
        "nan",
    ];
    let bytes =
        prop::collection::vec(prop_oneof![select(&b" \t\r\n\\/#-.,=\"[]{}0e"[..]), any::<u8>()], 0..4);
    let edit = prop_oneof![
        4 => (any::<Index>(), 0..6_usize, bytes).prop_map(|(at, length, bytes)| Edit::Splice(at, length, bytes)),
        8 => (any::<Index>(), select(NUMBERS)).prop_map(|(at, number)| Edit::Number(at, number)),
        2 => (any::<Index>(), any::<Index>(), 1..40_usize).prop_map(|(from, to, length)| Edit::Copy(from, to, length)),
        1 => any::<Index>().prop_map(Edit::Truncate),
    ];
    prop::collection::vec(edit, 1..4)
}

pub(crate) fn edited(sample: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for edit in edits {
        let span = |at: &Index, length: usize| {
            let start = at.index(bytes.len() + 1);
            start..(start + length).min(bytes.len())
        };
        let (old, new) = match edit {
            Edit::Splice(at, length, new) => (span(at, *length), new.clone()),
            Edit::Copy(from, to, length) => (span(to, 0), bytes[span(from, *length)].to_vec()),
            Edit::Truncate(at) => (span(at, bytes.len()), Vec::new()),
            Edit::Number(at, number) => {
                let digits = Vec::from_iter((0..bytes.len()).filter(|&index| bytes[index].is_ascii_digit()));
                let Some(&digit) = digits.get(at.index(digits.len().max(1))) else { continue };
                (digit..digit + 1, number.as_bytes().to_vec())
            }
        };
        bytes.splice(old, new);
    }
    bytes
}
