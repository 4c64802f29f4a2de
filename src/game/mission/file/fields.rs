//! Reading the keys of a TOML table, so that every problem is noted with its line and none stops the rest.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// A file's text and the problems found in it so far.
pub(super) struct Page<'a> {
    pub text: &'a str,
    pub problems: RefCell<Vec<(usize, String)>>,
}

impl Page<'_> {
    pub(super) fn note(&self, span: Range<usize>, problem: String) {
        let before = &self.text.as_bytes()[..span.start.min(self.text.len())];
        self.problems.borrow_mut().push((1 + before.iter().filter(|&&byte| byte == b'\n').count(), problem));
    }
}

/// A value, and the key that it is under.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    page: &'a Page<'a>,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// A table. When it is dropped, each key that was never asked for is noted as unknown.
pub(super) struct Fields<'a> {
    page: &'a Page<'a>,
    table: &'a DeTable<'a>,
    span: Range<usize>,
    known: RefCell<Vec<&'static str>>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(page: &'a Page<'a>, table: &'a DeTable<'a>, span: Range<usize>) -> Self {
        Self { page, table, span, known: RefCell::default() }
    }

    pub(super) fn get(&self, key: &'static str) -> Option<Field<'a>> {
        self.known.borrow_mut().push(key);
        self.table.get(key).map(|value| Field { page: self.page, key, value })
    }

    pub(super) fn required(&self, key: &'static str) -> Option<Field<'a>> {
        self.get(key).or_else(|| self.refuse(format!("`{key}` is missing")))
    }

    /// The number under `key`, or `default` if it is missing or wrong.
    pub(super) fn number_or(&self, key: &'static str, range: RangeInclusive<f32>, default: f32) -> f32 {
        self.get(key).and_then(|field| field.number(range)).unwrap_or(default)
    }

    pub(super) fn flag(&self, key: &'static str) -> bool {
        self.get(key).and_then(Field::flag).unwrap_or(false)
    }

    /// Each table in the list under `key`.
    pub(super) fn tables(&self, key: &'static str, most: usize) -> Vec<Self> {
        self.get(key)
            .map(|list| list.items(most))
            .unwrap_or_default()
            .into_iter()
            .filter_map(Field::table)
            .collect()
    }

    /// Notes a problem with the table as a whole.
    pub(super) fn refuse<T>(&self, problem: String) -> Option<T> {
        self.page.note(self.span.clone(), problem);
        None
    }
}

impl Drop for Fields<'_> {
    fn drop(&mut self) {
        let known = self.known.get_mut();
        known.sort_unstable();
        known.dedup();
        for key in self.table.keys().filter(|key| !known.contains(&&**key.get_ref())) {
            let problem = format!(
                "`{}` is not a key here; those are {}",
                key.get_ref().escape_debug(),
                known.join(", ")
            );
            self.page.note(key.span(), problem);
        }
    }
}

impl<'a> Field<'a> {
    /// Notes a problem with this value.
    pub(super) fn refuse<T>(self, problem: String) -> Option<T> {
        self.page.note(self.value.span(), problem);
        None
    }

    pub(super) fn number(self, range: RangeInclusive<f32>) -> Option<f32> {
        let number = match self.value.get_ref() {
            DeValue::Integer(whole) => {
                i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f32)
            }
            DeValue::Float(real) => real.as_str().parse().ok(),
            _ => None,
        };
        number
            .filter(|number| range.contains(number))
            .or_else(|| self.expected(&format!("a number from {} to {}", range.start(), range.end())))
    }

    pub(super) fn whole(self, range: RangeInclusive<i32>) -> Option<i32> {
        let number = self.number(*range.start() as f32..=*range.end() as f32)?;
        if number.fract() == 0.0 { Some(number as i32) } else { self.expected("a whole number") }
    }

    pub(super) fn flag(self) -> Option<bool> {
        self.value.get_ref().as_bool().or_else(|| self.expected("true or false"))
    }

    /// Text as it was written. The rest of the file is read in lower case.
    pub(super) fn prose(self, most_letters: usize) -> Option<String> {
        let written = DeValue::parse(self.as_written()).ok();
        let words = written.as_ref().and_then(|value| value.get_ref().as_str()).map(str::split_whitespace);
        let text = words.map(|words| Vec::from_iter(words).join(" "));
        text.filter(|text| text.chars().count() <= most_letters && !text.contains(char::is_control))
            .or_else(|| self.expected(&format!("text in quotes, of at most {most_letters} letters")))
    }

    /// The option that has this id.
    pub(super) fn one_of<T: Copy>(self, options: &[T], id: impl Fn(T) -> String) -> Option<T> {
        let given = self.value.get_ref().as_str().map(str::trim).unwrap_or_default();
        options.iter().copied().find(|&option| id(option).eq_ignore_ascii_case(given)).or_else(|| {
            self.expected(&format!("one of {}", Vec::from_iter(options.iter().copied().map(id)).join(", ")))
        })
    }

    pub(super) fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    pub(super) fn table(self) -> Option<Fields<'a>> {
        let table = self.value.get_ref().as_table().or_else(|| self.expected("a table"))?;
        Some(Fields::new(self.page, table, self.value.span()))
    }

    /// The items of a list of at most `most`.
    pub(super) fn items(self, most: usize) -> Vec<Self> {
        let items = match self.value.get_ref().as_array() {
            Some(items) if items.len() > most => {
                self.refuse(format!("`{}` has {} entries, and the limit is {most}", self.key, items.len()))
            }
            Some(items) => Some(items),
            None => self.expected("a list"),
        };
        items.into_iter().flatten().map(|value| Self { value, ..self }).collect()
    }

    fn as_written(self) -> &'a str {
        self.page.text.get(self.value.span()).unwrap_or_default()
    }

    fn expected<T>(self, what: &str) -> Option<T> {
        let found =
            String::from_iter(self.as_written().chars().take_while(|letter| !letter.is_control()).take(40));
        self.refuse(format!("`{}` must be {what}, not {found}", self.key))
    }
}
