//! Reading the keys of a TOML table, so that every problem is noted with its line and none stops the rest.

use std::cell::{Cell, RefCell};
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::words::{tr, trn};

/// Everything that is wrong with a file, each with its line from 1.
#[derive(Debug, PartialEq)]
pub(crate) struct Problems(pub Vec<(usize, String)>);

impl Problems {
    /// The first, with its line.
    pub(crate) fn first(&self) -> String {
        self.0.first().map(|(line, problem)| tr!("line {line}: {problem}", line, problem)).unwrap_or_default()
    }

    /// A line for each, which starts with the name of the file.
    pub(crate) fn listed(&self, file: &str) -> String {
        Vec::from_iter(
            self.0.iter().map(|(line, problem)| tr!("{file}, line {line}: {problem}", file, line, problem)),
        )
        .join("\n")
    }
}

/// Text in quotes, on one line, for whoever writes a file.
pub(crate) fn quoted(text: &str) -> String {
    let words = text
        .split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|word| !word.is_empty());
    toml::Value::from(Vec::from_iter(words).join(" ")).to_string()
}

/// A user's text for a message: in quotes, cut short, and with nothing left in it that a terminal would act on.
pub(crate) fn excerpt(text: &str, longest: usize) -> String {
    let shown = text.chars().take(longest).map(|letter| if letter.is_control() { '?' } else { letter });
    let more = if text.chars().nth(longest).is_some() { "…" } else { "" };
    format!("\"{}{more}\"", String::from_iter(shown))
}

/// What this release can read of a kind of file.
pub(crate) struct Format {
    /// The message for a file with a later version, marked with `msg`.
    pub too_new: &'static str,
    pub version: i32,
    pub largest_bytes: usize,
}

impl Format {
    /// Hands the top table of `text` to `read`, unless it is too large, is not TOML or is from a newer release.
    pub(crate) fn parse<T>(
        &self,
        text: &str,
        read: impl FnOnce(&Fields) -> Option<T>,
    ) -> Result<T, Problems> {
        if text.len() > self.largest_bytes {
            return Err(Problems(vec![(
                1,
                trn!(
                    self.largest_bytes,
                    "the file is over the limit of {count} byte",
                    "the file is over the limit of {count} bytes"
                ),
            )]));
        }
        // No-break spaces come with text that is pasted from the web.
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ");
        // Lower case keeps every byte in its place, so a title can still be taken from the text as written.
        let (lower, page) = (text.to_ascii_lowercase(), Page { text: &text, problems: Default::default() });
        let (table, errors) = DeTable::parse_recoverable(&lower);
        for error in &errors {
            page.note(
                error.span().unwrap_or_default(),
                tr!("this is not valid TOML: {cause}", cause = error.message()),
            );
        }
        let value = errors
            .is_empty()
            .then(|| self.read_top(Fields::new(&page, table.get_ref(), 0..0), read))
            .flatten();
        let mut problems = page.problems.take();
        problems.sort_by_key(|&(line, _)| line);
        problems.dedup();
        value.filter(|_| problems.is_empty()).ok_or(Problems(problems))
    }

    fn read_top<T>(&self, top: Fields, read: impl FnOnce(&Fields) -> Option<T>) -> Option<T> {
        let version =
            top.required("version").and_then(|version| Some((version, version.whole(1..=i32::MAX)?)));
        if let Some((field, _)) = version.filter(|&(_, version)| version > self.version) {
            top.excuse_other_keys();
            return field.refuse(tr(self.too_new).into());
        }
        read(&top)
    }
}

/// A file's text and the problems found in it so far.
struct Page<'a> {
    text: &'a str,
    problems: RefCell<Vec<(usize, String)>>,
}

impl Page<'_> {
    fn line_of(&self, span: Range<usize>) -> usize {
        1 + self.text.as_bytes()[..span.start.min(self.text.len())]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count()
    }

    fn note(&self, span: Range<usize>, problem: String) {
        self.problems.borrow_mut().push((self.line_of(span), problem));
    }
}

/// A value, and the key that it is under.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    page: &'a Page<'a>,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// A table. When it is dropped, each key that was never asked for is noted as unknown.
pub(crate) struct Fields<'a> {
    page: &'a Page<'a>,
    table: &'a DeTable<'a>,
    span: Range<usize>,
    known: RefCell<Vec<&'static str>>,
    excuses_others: Cell<bool>,
}

impl<'a> Fields<'a> {
    fn new(page: &'a Page<'a>, table: &'a DeTable<'a>, span: Range<usize>) -> Self {
        Self { page, table, span, known: RefCell::default(), excuses_others: Cell::new(false) }
    }

    /// The whole file, with its line ends and spaces made plain.
    pub(crate) fn source(&self) -> &'a str {
        self.page.text
    }

    pub(crate) fn line(&self) -> usize {
        self.page.line_of(self.span.clone())
    }

    /// For a table whose other keys may mean anything, because what they depend on is wrong or unknown.
    pub(crate) fn excuse_other_keys(&self) {
        self.excuses_others.set(true);
    }

    pub(crate) fn get(&self, key: &'static str) -> Option<Field<'a>> {
        self.known.borrow_mut().push(key);
        self.table.get(key).map(|value| Field { page: self.page, key, value })
    }

    pub(crate) fn required(&self, key: &'static str) -> Option<Field<'a>> {
        self.get(key).or_else(|| self.refuse(tr!("`{key}` is missing", key)))
    }

    /// The number under `key`, or `default` if it is missing or wrong.
    pub(crate) fn number_or(&self, key: &'static str, range: RangeInclusive<f32>, default: f32) -> f32 {
        self.get(key).and_then(|field| field.number(range)).unwrap_or(default)
    }

    pub(crate) fn flag(&self, key: &'static str) -> bool {
        self.get(key).and_then(Field::flag).unwrap_or(false)
    }

    /// The text under `key`, which is empty if it is missing or wrong.
    pub(crate) fn prose(&self, key: &'static str, most_letters: usize) -> String {
        self.get(key).and_then(|field| field.prose(most_letters)).unwrap_or_default()
    }

    /// Each table in the list under `key`.
    pub(crate) fn tables(&self, key: &'static str, most: usize) -> Vec<Self> {
        self.get(key)
            .map(|list| list.items(most))
            .unwrap_or_default()
            .into_iter()
            .filter_map(Field::table)
            .collect()
    }

    /// Notes a problem with the table as a whole.
    pub(crate) fn refuse<T>(&self, problem: String) -> Option<T> {
        self.page.note(self.span.clone(), problem);
        None
    }
}

impl Drop for Fields<'_> {
    fn drop(&mut self) {
        if self.excuses_others.get() {
            return;
        }
        let known = self.known.get_mut();
        known.sort_unstable();
        known.dedup();
        for key in self.table.keys().filter(|key| !known.contains(&&**key.get_ref())) {
            let problem = tr!(
                "`{key}` is not a key here; those are {keys}",
                key = key.get_ref().escape_debug(),
                keys = known.join(", ")
            );
            self.page.note(key.span(), problem);
        }
    }
}

impl<'a> Field<'a> {
    /// Notes a problem with this value.
    pub(crate) fn refuse<T>(self, problem: String) -> Option<T> {
        self.page.note(self.value.span(), problem);
        None
    }

    pub(crate) fn number(self, range: RangeInclusive<f32>) -> Option<f32> {
        let number = match self.value.get_ref() {
            DeValue::Integer(whole) => {
                i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f32)
            }
            DeValue::Float(real) => real.as_str().parse().ok(),
            _ => None,
        };
        // The limits keep their decimal point, which is how the file must have them.
        let (least, most) = (range.start(), range.end());
        number.filter(|number| range.contains(number)).or_else(|| {
            self.expected(|key, found| {
                tr!("`{key}` must be a number from {least} to {most}, not {found}", key, least, most, found)
            })
        })
    }

    /// A number, a switch or a text, as someone would type it into a field, and what `read` makes of that. Its
    /// error ends a sentence about the text.
    pub(crate) fn typed<T>(self, read: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        let text = match self.value.get_ref() {
            DeValue::Integer(whole) if whole.radix() == 10 => whole.as_str(),
            DeValue::Float(real) => real.as_str(),
            DeValue::Boolean(on) => ["0", "1"][usize::from(*on)],
            other => other.as_str().unwrap_or_default(),
        };
        read(text).map_or_else(
            |cause| {
                self.refuse(tr!(
                    "`{key}` cannot be {value}; {cause}",
                    key = self.key,
                    value = self.excerpt(),
                    cause
                ))
            },
            Some,
        )
    }

    pub(crate) fn whole(self, range: RangeInclusive<i32>) -> Option<i32> {
        let number = self.number(*range.start() as f32..=*range.end() as f32)?;
        if number.fract() == 0.0 {
            Some(number as i32)
        } else {
            self.expected(|key, found| tr!("`{key}` must be a whole number, not {found}", key, found))
        }
    }

    pub(crate) fn flag(self) -> Option<bool> {
        self.value.get_ref().as_bool().or_else(|| {
            self.expected(|key, found| tr!("`{key}` must be true or false, not {found}", key, found))
        })
    }

    /// Text as it was written. The rest of the file is read in lower case.
    pub(crate) fn prose(self, most_letters: usize) -> Option<String> {
        let written = DeValue::parse(self.as_written()).ok();
        let words = written.as_ref().and_then(|value| value.get_ref().as_str()).map(str::split_whitespace);
        let text = words.map(|words| Vec::from_iter(words).join(" "));
        text.filter(|text| text.chars().count() <= most_letters && !text.contains(char::is_control)).or_else(
            || {
                self.expected(|key, found| {
                    trn!(
                        most_letters,
                        "`{key}` must be text in quotes, of at most {count} letter, not {found}",
                        "`{key}` must be text in quotes, of at most {count} letters, not {found}",
                        key,
                        found
                    )
                })
            },
        )
    }

    /// The option that has this id.
    pub(crate) fn one_of<T: Copy>(self, options: &[T], id: impl Fn(T) -> String) -> Option<T> {
        let given = self.value.get_ref().as_str().map(str::trim).unwrap_or_default();
        options.iter().copied().find(|&option| id(option).eq_ignore_ascii_case(given)).or_else(|| {
            let ids = Vec::from_iter(options.iter().copied().map(id)).join(", ");
            self.expected(|key, found| tr!("`{key}` must be one of {ids}, not {found}", key, ids, found))
        })
    }

    /// How far into the file it is.
    pub(crate) fn place(self) -> usize {
        self.value.span().start
    }

    pub(crate) fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    pub(crate) fn table(self) -> Option<Fields<'a>> {
        let table = self.value.get_ref().as_table().or_else(|| {
            self.expected(|key, found| tr!("`{key}` must be a table, not {found}", key, found))
        })?;
        Some(Fields::new(self.page, table, self.value.span()))
    }

    /// The items of a list of at most `most`.
    pub(crate) fn items(self, most: usize) -> Vec<Self> {
        let items = match self.value.get_ref().as_array() {
            Some(items) if items.len() > most => self.refuse(trn!(
                items.len(),
                "`{key}` has {count} entry, and the limit is {most}",
                "`{key}` has {count} entries, and the limit is {most}",
                key = self.key,
                most
            )),
            Some(items) => Some(items),
            None => self.expected(|key, found| tr!("`{key}` must be a list, not {found}", key, found)),
        };
        items.into_iter().flatten().map(|value| Self { value, ..self }).collect()
    }

    /// The items of a list, or a lone value as if it were in one.
    pub(crate) fn one_or_more(self, most: usize) -> Vec<Self> {
        if self.value.get_ref().is_array() { self.items(most) } else { vec![self] }
    }

    fn excerpt(self) -> String {
        self.as_written().chars().take_while(|letter| !letter.is_control()).take(40).collect()
    }

    fn as_written(self) -> &'a str {
        self.page.text.get(self.value.span()).unwrap_or_default()
    }

    /// Notes the problem that `say` makes of the key and of what was found under it.
    fn expected<T>(self, say: impl FnOnce(&str, String) -> String) -> Option<T> {
        self.refuse(say(self.key, self.excerpt()))
    }
}
