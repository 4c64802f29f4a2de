//! A lesson as the text of its file.
//!
//! Not translated: it is the same in every language.

use super::reading::USUAL_PERCENT;
use super::{Goal, Lesson, Mistake, Probe, Solution, Step, hideable, lockable, usual_limits};
use crate::demos::{Demo, Limits, SetUp};
use crate::fields::quoted;

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}

fn value_of(demo: &Demo, name: &str, value: f64) -> String {
    let options =
        demo.parameters.iter().find(|parameter| parameter.name == name).map(|parameter| parameter.options());
    options
        .unwrap_or_default()
        .get(value as usize)
        .map_or_else(|| format!("{value:?}"), |option| quoted(option.id))
}

/// The lines of a file. A key with nothing to say is left out.
struct Lines(Vec<String>);

impl Lines {
    fn key(&mut self, key: &str, value: impl Into<Option<String>>) {
        self.0.extend(value.into().map(|value| format!("{key} = {value}")));
    }

    fn prose(&mut self, key: &str, text: &str) {
        self.key(key, (!text.trim().is_empty()).then(|| quoted(text)));
    }

    fn number(&mut self, key: &str, value: f64, usual: Option<f64>) {
        self.key(key, (Some(value) != usual).then(|| format!("{value:?}")));
    }

    fn changes(&mut self, key: &str, demo: &Demo, Solution { settings, system }: &Solution) {
        let system =
            system.iter().map(|system| format!("{} = {}", Limits::SYSTEM, quoted(&system.to_text())));
        let entries =
            settings.iter().map(|&(name, value)| format!("{name} = {}", value_of(demo, name, value)));
        self.key(key, format!("{{ {} }}", Vec::from_iter(entries.chain(system)).join(", ")));
    }

    /// Lists `names` under the first key, or the rest of `all` under the second, whichever is shorter.
    fn some_of(&mut self, keys: [&str; 2], names: &[&str], usual: &[&str], all: &[&str]) {
        let (chosen, rest): (Vec<&str>, Vec<&str>) = all.iter().partition(|name| names.contains(name));
        let (key, listed) = if chosen.len() <= rest.len() { (keys[0], &chosen) } else { (keys[1], &rest) };
        self.key(key, (chosen != usual).then(|| list(listed.iter().map(|name| quoted(name)))));
    }

    fn probe(&mut self, probe: &Probe) {
        self.prose("readout", probe.readout.name);
        self.number("time", probe.seconds, Some(0.0));
    }

    fn mistake(&mut self, demo: &Demo, Mistake { hint, value, readout, settings, power, times }: &Mistake) {
        self.0.push("[[step.predict.mistake]]".into());
        self.key("value", value.map(|value| format!("{value:?}")));
        self.key("readout", readout.map(|readout| quoted(readout.name)));
        if !settings.is_empty() {
            self.changes("with", demo, &Solution { settings: settings.clone(), system: None });
        }
        self.number("power", *power, Some(1.0));
        self.number("times", *times, Some(1.0));
        self.prose("hint", hint);
    }

    fn step(&mut self, Step { text, set_up, varied, limits, task, .. }: &Step) {
        let (demo, usual) = (set_up.demo, usual_limits(set_up.demo, task.as_ref()));
        self.0.push("\n[[step]]".into());
        self.prose("demo", demo.id);
        self.prose("text", text);
        let settings =
            set_up.values.assignments().into_iter().map(|(name, _)| (name, set_up.values.get(name)));
        self.changes(
            "set",
            demo,
            &Solution { settings: settings.collect(), ..Solution::between(&SetUp::of(demo), set_up) },
        );
        for (name, values) in varied {
            self.key(&format!("vary.{name}"), list(values.iter().map(|&value| value_of(demo, name, value))));
        }
        self.some_of(["lock", "free"], &limits.locked, &usual.locked, &lockable(demo));
        self.some_of(["hide", "show"], &limits.hidden, &usual.hidden, &hideable(demo));
        self.key("wait", (limits.holds_time != usual.holds_time).then(|| limits.holds_time.to_string()));
        let Some(task) = task else { return };
        match &task.goal {
            Goal::Predict { probe, within_percent, .. } => {
                self.0.push("[step.predict]".into());
                self.probe(probe);
                self.number("within_percent", *within_percent, Some(USUAL_PERCENT));
            }
            Goal::Achieve { probe, range: [from, to], solution } => {
                self.0.push("[step.achieve]".into());
                self.probe(probe);
                self.number("from", *from, None);
                self.number("to", *to, None);
                self.changes("solution", demo, solution);
            }
            Goal::Choose { options, answer } => {
                self.0.push("[step.choose]\noptions = [".into());
                self.0.extend(options.iter().map(|option| {
                    format!("  {{ text = {}, hint = {} }},", quoted(&option.text), quoted(&option.hint))
                }));
                self.0.push(format!("]\nanswer = {}", answer + 1));
            }
        }
        self.prose("hint", &task.hint);
        self.prose("why", &task.why);
        if let Goal::Predict { mistakes, .. } = &task.goal {
            for mistake in mistakes {
                self.mistake(demo, mistake);
            }
        }
    }
}

impl Lesson {
    pub(crate) fn to_toml(&self) -> String {
        let mut lines = Lines(vec!["version = 1".into()]);
        lines.prose("title", &self.title);
        lines.prose("summary", &self.summary);
        for step in &self.steps {
            lines.step(step);
        }
        lines.0.join("\n") + "\n"
    }
}
