//! Sorting bodies along a Z-order curve.

use rayon::prelude::*;

use super::Body;
use super::PARALLEL_BODIES;

/// A key is 21 bits of x and 21 of y, interleaved, and then the body's index.
const AXIS_BITS: u32 = 21;
const INDEX_BITS: u32 = 64 - 2 * AXIS_BITS;
pub(super) const MOST_BODIES: usize = 1 << INDEX_BITS;
/// One pass of the radix sort orders this many bits.
const DIGIT_BITS: u32 = 11;

pub(super) fn body_index(key: u64) -> usize {
    key as usize & (MOST_BODIES - 1)
}

/// The index at which the highest bit that differs among the sorted `keys` changes, or `None` if the curve
/// is too coarse to tell their places apart.
pub(super) fn split(keys: &[u64]) -> Option<usize> {
    let bit = ((keys[0] ^ keys[keys.len() - 1]) >> INDEX_BITS).checked_ilog2()? + INDEX_BITS;
    Some(keys.partition_point(|key| key & (1 << bit) == 0))
}

/// The least and the greatest x and y among some bodies.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub least: [f64; 2],
    pub greatest: [f64; 2],
}

impl Bounds {
    pub(super) fn of(keys: &[u64], bodies: &[Body]) -> Self {
        let single = |&key: &u64| {
            let position = bodies[body_index(key)].position;
            Self { least: position, greatest: position }
        };
        let chunks =
            keys.par_chunks(PARALLEL_BODIES).filter_map(|chunk| chunk.iter().map(single).reduce(Self::union));
        chunks.reduce_with(Self::union).expect("there is a body")
    }

    /// Plain comparisons are quicker than `min` and `max`, which look out for NaN.
    fn union(self, other: Self) -> Self {
        let lesser = |a: f64, b: f64| if a < b { a } else { b };
        let greater = |a: f64, b: f64| if a > b { a } else { b };
        Self {
            least: [lesser(self.least[0], other.least[0]), lesser(self.least[1], other.least[1])],
            greatest: [
                greater(self.greatest[0], other.greatest[0]),
                greater(self.greatest[1], other.greatest[1]),
            ],
        }
    }

    /// Lays a curve over the bounds, and sorts along it the `keys` of the bodies within. If those are all in one
    /// place, their keys stay as they are.
    pub(super) fn arrange(self, keys: &mut [u64], bodies: &[Body]) {
        let width = (self.greatest[0] - self.least[0]).max(self.greatest[1] - self.least[1]);
        let steps_per_length = f64::from((1 << AXIS_BITS) - 1) / width;
        if !steps_per_length.is_finite() {
            return;
        }
        keys.par_iter_mut().with_min_len(PARALLEL_BODIES).for_each(|key| {
            let [x, y] = bodies[body_index(*key)].position;
            let place = |along: f64| spread_bits((along * steps_per_length) as u32);
            let (x, y) = (place(x - self.least[0]), place(y - self.least[1]));
            *key = (x << 1 | y) << INDEX_BITS | body_index(*key) as u64;
        });
        sort(keys, rayon::current_num_threads());
    }
}

/// Puts a zero between each two bits.
fn spread_bits(value: u32) -> u64 {
    const SPREAD_BYTES: [u16; 256] = {
        let (mut table, mut byte) = ([0; 256], 1);
        while byte < 256 {
            table[byte] = table[byte / 2] << 2 | (byte & 1) as u16;
            byte += 1;
        }
        table
    };
    let [low, middle, high, _] = value.to_le_bytes().map(|byte| u64::from(SPREAD_BYTES[usize::from(byte)]));
    high << 32 | middle << 16 | low
}

/// Sorts in parallel, by giving each thread a share of the keys that is wholly above or below every other's.
fn sort(keys: &mut [u64], threads: usize) {
    if keys.len() < 2 * PARALLEL_BODIES {
        keys.sort_unstable();
    } else if threads < 2 {
        radix_sort(keys);
    } else {
        let (low, _, high) = keys.select_nth_unstable(keys.len() / 2);
        rayon::join(|| sort(low, threads.div_ceil(2)), || sort(high, threads.div_ceil(2)));
    }
}

/// Counts the keys into place by their top two digits, which leaves few ties to sort by comparison.
fn radix_sort(keys: &mut [u64]) {
    let mut spare = vec![0; keys.len()];
    sort_by_digit(keys, &mut spare, 64 - 2 * DIGIT_BITS);
    sort_by_digit(&spare, keys, 64 - DIGIT_BITS);
    keys.chunk_by_mut(|a, b| (a ^ b).leading_zeros() >= 2 * DIGIT_BITS).for_each(<[u64]>::sort_unstable);
}

fn sort_by_digit(keys: &[u64], sorted: &mut [u64], shift: u32) {
    let digit = |key: u64| (key >> shift) as usize % (1 << DIGIT_BITS);
    let (mut places, mut total) = ([0u32; 1 << DIGIT_BITS], 0);
    for &key in keys {
        places[digit(key)] += 1;
    }
    for place in &mut places {
        (*place, total) = (total, total + *place);
    }
    for &key in keys {
        sorted[places[digit(key)] as usize] = key;
        places[digit(key)] += 1;
    }
}
