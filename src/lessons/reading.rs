//! The lesson file: TOML in, and a lesson or a list of its problems out.

use super::{Choice, Goal, Lesson, Mistake, Probe, Solution, Step, Task, hideable, lockable, usual_limits};
use crate::demos::{self, Demo, Limits, Readout, SetUp, Values, read_number};
use crate::fields::{Field, Fields, Format, Problems};
use crate::nbody::format;
use crate::words::{msg, tr};

pub(crate) const LARGEST_FILE_BYTES: usize = 256 << 10;
pub(crate) const MOST_STEPS: usize = 40;
/// The most letters in a step's text, or in a hint.
pub(crate) const MOST_LETTERS: usize = 1000;
const FORMAT: Format = Format {
    too_new: msg("the lesson is from a newer version of the game"),
    version: 1,
    largest_bytes: LARGEST_FILE_BYTES,
};
/// The most options, mistakes, or values of one parameter.
pub(crate) const MOST_LISTED: usize = 12;
pub(crate) const USUAL_PERCENT: f64 = 2.0;

/// Whether a TOML file is meant as a lesson and not as a mission, however faulty it is.
pub(crate) fn is_lesson(text: &str) -> bool {
    text.split(['\n', '\r'])
        .any(|line| line.replace(char::is_whitespace, "").to_ascii_lowercase().starts_with("[[step"))
}

impl Lesson {
    /// Finds what is wrong with its form. [`Self::check`] then finds what is wrong with its tasks.
    pub(crate) fn parse(id: &str, text: &str) -> Result<Self, Problems> {
        FORMAT.parse(text, |top| {
            let (title, summary, tables) =
                (top.prose("title", 80), top.prose("summary", 240), top.tables("step", MOST_STEPS));
            if tables.is_empty() {
                return top.refuse(tr("a lesson needs at least one [[step]]").into());
            }
            let steps = Vec::from_iter(tables.iter().map(step)).into_iter().collect::<Option<_>>()?;
            Some(Self {
                id: id.into(),
                title: if title.is_empty() { id.chars().take(80).collect() } else { title },
                summary,
                steps,
            })
        })
    }
}

fn step(fields: &Fields) -> Option<Step> {
    let demo = fields
        .required("demo")
        .and_then(|demo| demo.one_of(&Vec::from_iter(demos::all()), |demo| demo.id.into()));
    let Some(demo) = demo else {
        fields.excuse_other_keys();
        return None;
    };
    let Solution { settings, system } = changes(fields.get("set"), demo);
    let assignments = Vec::from_iter(settings.iter().map(|(name, value)| format!("{name}={value}")));
    let values =
        Values::parse(demo.parameters, &assignments).expect("each value has been read by its parameter");
    let set_up = SetUp { demo, values, system };
    let (varied, task) = (varied(fields.get("vary"), demo), task(fields, &set_up));
    let (text, limits) = (fields.prose("text", MOST_LETTERS), limits(fields, demo, task.as_ref()));
    Some(Step { line: fields.line(), text, set_up, varied, limits, task })
}

/// A table of parameters and their values, and for the N-body demo perhaps a system.
fn changes(table: Option<Field>, demo: &Demo) -> Solution {
    let Some(fields) = table.and_then(Field::table) else { return Solution::default() };
    let settings = demo.parameters.iter().filter_map(|parameter| {
        Some((parameter.name, fields.get(parameter.name)?.typed(|text| parameter.read(text))?))
    });
    let system = demo.takes_system().then(|| fields.get(Limits::SYSTEM)).flatten().and_then(|field| {
        let system = format::parse(field.prose(LARGEST_FILE_BYTES)?.as_bytes());
        system.map_or_else(
            |cause| field.refuse(tr!("in `{key}`, {cause}", key = Limits::SYSTEM, cause)),
            |system| Some(system.into()),
        )
    });
    Solution { settings: settings.collect(), system }
}

fn varied(table: Option<Field>, demo: &Demo) -> Vec<(&'static str, Vec<f64>)> {
    let Some(fields) = table.and_then(Field::table) else { return Vec::new() };
    let lists = demo.parameters.iter().filter_map(|parameter| {
        let values = fields.get(parameter.name)?.one_or_more(MOST_LISTED).into_iter();
        Some((
            parameter.name,
            Vec::from_iter(values.filter_map(|value| value.typed(|text| parameter.read(text)))),
        ))
    });
    lists.filter(|(_, values)| !values.is_empty()).collect()
}

fn limits(fields: &Fields, demo: &'static Demo, task: Option<&Task>) -> Limits {
    let usual = usual_limits(demo, task);
    Limits {
        locked: chosen(fields, ["lock", "free"], lockable(demo), usual.locked),
        hidden: chosen(fields, ["hide", "show"], hideable(demo), usual.hidden),
        holds_time: fields.get("wait").and_then(Field::flag).unwrap_or(usual.holds_time),
    }
}

/// Those of `names` that the first key lists, or all but those that the second lists.
fn chosen(
    fields: &Fields,
    keys: [&'static str; 2],
    mut names: Vec<&'static str>,
    usual: Vec<&'static str>,
) -> Vec<&'static str> {
    let offered = [&["all"], &names[..]].concat();
    let listed = |list: Field| {
        Vec::from_iter(
            list.one_or_more(64).into_iter().filter_map(|name| name.one_of(&offered, String::from)),
        )
    };
    let (list, is_chosen) = match keys.map(|key| fields.get(key)) {
        [None, None] => return usual,
        [Some(list), None] => (listed(list), true),
        [None, Some(list)] => (listed(list), false),
        [Some(_), Some(second)] => (
            second
                .refuse(tr!("give `{key}` or `{other_key}`, not both", key = keys[0], other_key = keys[1]))
                .unwrap_or_default(),
            true,
        ),
    };
    names.retain(|name| (list.contains(name) || list.contains(&"all")) == is_chosen);
    names
}

fn task(step: &Fields, set_up: &SetUp) -> Option<Task> {
    type Read = fn(&Fields, &SetUp) -> Option<Goal>;
    let kinds: [(_, Read); 3] = [("predict", predict), ("achieve", achieve), ("choose", choose)];
    let given = Vec::from_iter(kinds.into_iter().filter_map(|(key, read)| Some((step.get(key)?, read))));
    if let Some((second, _)) = given.get(1) {
        return second.refuse(tr("a step has one task at most: predict, achieve or choose").into());
    }
    let (fields, read) = given.first().and_then(|&(field, read)| Some((field.table()?, read)))?;
    let (hint, why) = (fields.prose("hint", MOST_LETTERS), fields.prose("why", MOST_LETTERS));
    Some(Task { goal: read(&fields, set_up)?, hint, why })
}

fn number(field: Field, unit: &str, range: std::ops::RangeInclusive<f64>) -> Option<f64> {
    field.typed(|text| read_number(text, unit, range))
}

fn readout(field: Field, set_up: &SetUp) -> Option<Readout> {
    field.one_of(&set_up.readouts(), |readout| readout.name.into())
}

fn probe(fields: &Fields, set_up: &SetUp) -> Option<Probe> {
    let seconds =
        fields.get("time").and_then(|time| number(time, "s", 0.0..=Probe::MOST_SECONDS)).unwrap_or(0.0);
    Some(Probe { readout: readout(fields.required("readout")?, set_up)?, seconds })
}

fn predict(fields: &Fields, set_up: &SetUp) -> Option<Goal> {
    let within_percent = fields
        .get("within_percent")
        .and_then(|field| number(field, "%", 0.01..=50.0))
        .unwrap_or(USUAL_PERCENT);
    let mistakes =
        fields.tables("mistake", MOST_LISTED).iter().map(|fields| mistake(fields, set_up)).collect();
    Some(Goal::Predict { probe: probe(fields, set_up)?, within_percent, mistakes })
}

fn mistake(fields: &Fields, set_up: &SetUp) -> Mistake {
    let any_number = |key| fields.get(key).and_then(|field| number(field, "", f64::MIN..=f64::MAX));
    Mistake {
        hint: fields.prose("hint", MOST_LETTERS),
        value: any_number("value"),
        readout: fields.get("readout").and_then(|field| readout(field, set_up)),
        settings: changes(fields.get("with"), set_up.demo).settings,
        power: any_number("power").unwrap_or(1.0),
        times: any_number("times").unwrap_or(1.0),
    }
}

fn achieve(fields: &Fields, set_up: &SetUp) -> Option<Goal> {
    let (probe, solution) = (probe(fields, set_up), changes(fields.required("solution"), set_up.demo));
    let unit = probe.map_or("", |probe| probe.readout.unit);
    let [from, to] = ["from", "to"].map(|key| number(fields.required(key)?, unit, f64::MIN..=f64::MAX));
    Some(Goal::Achieve { probe: probe?, range: [from?, to?], solution })
}

fn choose(fields: &Fields, _: &SetUp) -> Option<Goal> {
    let option = |field: Field| match field.is_table().then(|| field.table()).flatten() {
        Some(fields) => Choice { text: fields.prose("text", 240), hint: fields.prose("hint", MOST_LETTERS) },
        None => Choice { text: field.prose(240).unwrap_or_default(), hint: String::new() },
    };
    let options = fields
        .required("options")
        .map(|list| Vec::from_iter(list.items(MOST_LISTED).into_iter().map(option)));
    let count = options.as_ref().map_or(MOST_LISTED, Vec::len).max(1);
    let answer = fields.required("answer")?.whole(1..=count as i32)?;
    Some(Goal::Choose { options: options?, answer: answer as usize - 1 })
}
