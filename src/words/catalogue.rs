//! One language's translations, read from a gettext PO file.

use std::collections::HashMap;
use std::sync::Mutex;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// gettext numbers a language's plural forms in this order, leaving out those that it does not have.
const CATEGORIES: [PluralCategory; 6] = {
    use PluralCategory::*;
    [ZERO, ONE, TWO, FEW, MANY, OTHER]
};

pub(crate) struct Catalogue {
    pub code: String,
    /// The file's text, from which a worker makes its own.
    pub source: String,
    /// By context, and then by the English. A plural has one for each form.
    lines: HashMap<String, HashMap<String, Vec<String>>>,
    rules: Option<PluralRules>,
    /// The categories that counts fall in, which are the plural's forms.
    forms: Vec<PluralCategory>,
}

impl Catalogue {
    /// Each is read once and then kept, which is what lets a translation be a plain `&str`.
    pub(crate) fn of(code: &str, source: &[u8]) -> Result<&'static Self, String> {
        static KEPT: Mutex<Vec<&Catalogue>> = Mutex::new(Vec::new());
        let mut kept = KEPT.lock().expect("reading a catalogue does not panic");
        if let Some(known) = kept.iter().find(|known| known.code == code) {
            return Ok(known);
        }
        let read = Box::leak(Box::new(Self::read(code, &encoding_rs::UTF_8.decode(source).0)?));
        kept.push(read);
        Ok(read)
    }

    /// It leaves out lines that are empty, and those that a translator's tool has marked as fuzzy.
    fn read(code: &str, source: &str) -> Result<Self, String> {
        let plain = Vec::from_iter(source.lines().map(str::trim)).join("\n") + "\n";
        let file = polib::po_file::parse_from_reader(plain.as_bytes()).map_err(|cause| cause.to_string())?;
        let mut lines = HashMap::<_, HashMap<_, _>>::new();
        for message in file.messages().filter(|message| message.is_translated() && !message.is_fuzzy()) {
            let forms =
                message.msgstr_plural().cloned().or_else(|_| message.msgstr().map(|only| vec![only.into()]));
            let in_context = lines.entry(message.msgctxt().unwrap_or_default().to_owned()).or_default();
            in_context.insert(message.msgid().to_owned(), forms.unwrap_or_default());
        }
        let language =
            code.split('-').next().and_then(|language| language.parse::<LanguageIdentifier>().ok());
        let rules =
            language.and_then(|language| PluralRules::create(language, PluralRuleType::CARDINAL).ok());
        let is_used = |category: &PluralCategory| {
            rules
                .as_ref()
                .is_some_and(|rules| (0..200_u64).any(|count| rules.select(count).as_ref() == Ok(category)))
        };
        let forms = CATEGORIES.into_iter().filter(is_used).collect();
        Ok(Self { code: code.into(), source: source.into(), lines, rules, forms })
    }

    pub(super) fn find(&self, context: &str, english: &str) -> Option<&str> {
        self.forms_of(context, english)?.first().map(String::as_str)
    }

    pub(super) fn find_plural(&self, one: &str, count: u64) -> Option<&str> {
        let (forms, category) = (self.forms_of("", one)?, self.rules.as_ref()?.select(count).ok()?);
        let form = self.forms.iter().position(|form| *form == category);
        form.and_then(|form| forms.get(form)).or(forms.last()).map(String::as_str)
    }

    pub(crate) fn forms_of(&self, context: &str, english: &str) -> Option<&[String]> {
        self.lines.get(context)?.get(english).map(Vec::as_slice)
    }

    #[cfg(test)]
    pub(crate) fn plural_forms(&self) -> usize {
        self.forms.len()
    }
}
