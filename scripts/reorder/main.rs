//! `reorder FILE` rewrites a WebAssembly module so that functions that are alike lie together.
//!
//! Gzip sees only 32 kB back, and wasm-bindgen sorts functions by size, which scatters the copies of each generic one.
//! Nothing changes but the numbers of the functions.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use std::error::Error;
use std::{env, fs};

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Parser, Payload, TypeRef};

/// Functions are compared by their phrases, which are all their runs of this many bytes.
const PHRASE_BYTES: usize = 8;
/// A little less than gzip sees, since the window moves on through the next function.
const WINDOW_BYTES: usize = 30_000;
/// A phrase that is in more functions than this says nothing of their likeness.
const MOST_USERS: usize = 100;
/// Each function counts as this much longer, so that a tiny one does not win by chance.
const EXTRA_PHRASES: i64 = 32;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("usage: reorder FILE")?;
    let bytes = fs::read(&path)?;
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(&bytes) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }

    let order = order_by_likeness(&bodies);
    // Imported functions have the first numbers, and keep them.
    let mut numbers = Vec::from_iter(0..(imported + order.len()) as u32);
    for (new, old) in order.iter().enumerate() {
        numbers[imported + old] = (imported + new) as u32;
    }
    let mut module = Module::new();
    Reordering { order, numbers }.parse_core_module(&mut module, Parser::new(0), &bytes)?;
    Ok(fs::write(path, module.finish())?)
}

/// Each next function is the one with the largest share of its phrases among those that gzip can still see.
fn order_by_likeness(bodies: &[&[u8]]) -> Vec<usize> {
    let mut phrases = HashMap::<_, Phrase>::new();
    let mut sizes = vec![EXTRA_PHRASES; bodies.len()];
    for (function, body) in bodies.iter().enumerate() {
        for bytes in body.windows(PHRASE_BYTES) {
            let users = &mut phrases.entry(bytes).or_default().users;
            if users.last() != Some(&function) {
                users.push(function);
                sizes[function] += 1;
            }
        }
    }
    phrases.retain(|_, phrase| (2..=MOST_USERS).contains(&phrase.users.len()));

    let (mut order, mut left) = (Vec::new(), Vec::from_iter(0..bodies.len()));
    let (mut window, mut shared) = (VecDeque::new(), vec![0_i64; bodies.len()]);
    while let Some(place) = (0..left.len()).max_by_key(|&at| shared[left[at]] * 10_000 / sizes[left[at]]) {
        let next = left.remove(place);
        order.push(next);
        let mut count = |bytes, change| {
            let Some(Phrase { users, copies_in_window }) = phrases.get_mut(bytes) else { return };
            let was_seen = *copies_in_window > 0;
            *copies_in_window += change;
            if was_seen != (*copies_in_window > 0) {
                users.iter().for_each(|&user| shared[user] += change);
            }
        };
        window.extend(bodies[next].windows(PHRASE_BYTES).inspect(|bytes| count(*bytes, 1)));
        window.drain(..window.len().saturating_sub(WINDOW_BYTES)).for_each(|bytes| count(bytes, -1));
    }
    order
}

#[derive(Default)]
struct Phrase {
    /// The functions that contain it.
    users: Vec<usize>,
    copies_in_window: i64,
}

struct Reordering {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// The new number of each function, by its old one.
    numbers: Vec<u32>,
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, reencode::Error> {
        Ok(self.numbers[old as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        old: FunctionSectionReader,
    ) -> Result<(), reencode::Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.order {
            section.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        old: CodeSectionReader,
    ) -> Result<(), reencode::Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|place| self.parse_function_body(section, bodies[place].clone()))
    }
}
