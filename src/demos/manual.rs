//! Keeps the reference half of docs/demos.md in step with the registry.

use std::fmt::Write;

use super::{Demo, GROUPS, Parameter, Scale, Values, heading, number};

const MARKER: &str =
    "<!-- What follows is written from the registry by `UPDATE_DOCS=1 cargo test manual`. -->\n";

fn entry(page: &mut String, demo: &Demo) -> std::fmt::Result {
    let values = Values::defaults(demo.parameters);
    let simulation = demo.run_to(&values, demo.preview_seconds, |_, _| ());
    let with_unit = |label: &str, unit: &str| heading(label, unit).replace('|', "\\|");
    writeln!(
        page,
        "\n### `{0}`: {1}\n\n![{2}](images/demos/{0}.png)\n\n{3}\n",
        demo.id, demo.title, demo.summary, demo.guide
    )?;
    writeln!(page, "```text\n{}\n```\n", simulation.formula(&values).join("\n"))?;
    writeln!(page, "| parameter | meaning | default | allowed |\n| --- | --- | --- | --- |")?;
    for parameter in demo.parameters {
        let Parameter { min, max, .. } = parameter;
        let (default, allowed) = match parameter.scale {
            Scale::Choice(options) => {
                (options[values.choice(parameter.name)].id.to_owned(), parameter.option_ids())
            }
            Scale::Whole => (number(parameter.default), format!("a whole number from {min} to {max}")),
            Scale::Linear | Scale::Logarithmic => (number(parameter.default), format!("{min} to {max}")),
        };
        writeln!(
            page,
            "| `{}` | {} | {default} | {allowed} |",
            parameter.name,
            with_unit(parameter.label, parameter.unit)
        )?;
    }
    let readouts = simulation
        .readouts(&values)
        .into_iter()
        .map(|readout| format!("`{}`: {}", readout.name, with_unit(readout.label, readout.unit)));
    writeln!(page, "\nReadouts. {}.", readouts.collect::<Vec<_>>().join("; "))
}

#[test]
fn the_manual_describes_each_demo_as_it_is() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/demos.md");
    let written = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let mut page = format!("{}{MARKER}", written.split_once(MARKER).unwrap().0);
    for (group, demos) in GROUPS {
        writeln!(page, "\n## {group}").unwrap();
        for demo in demos {
            entry(&mut page, demo).unwrap();
        }
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, &page).unwrap();
    } else {
        assert!(page == written, "docs/demos.md is out of date: run UPDATE_DOCS=1 cargo test manual");
    }
}
