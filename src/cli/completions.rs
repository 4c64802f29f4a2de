//! The `completions` command, which prints a shell's completion script.

use std::io::Write;

use clap::CommandFactory;
use clap::builder::PossibleValuesParser;

use super::args::Cli;
use super::{Failure, Output};
use crate::demos;

pub(crate) fn run(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The real parser of a demo's id is a function, whose values a shell cannot list.
    let with_ids = |verb: clap::Command| {
        verb.mut_arg("demo", |id| {
            id.value_parser(PossibleValuesParser::new(demos::all().map(|demo| demo.id)))
        })
    };
    let mut command = Cli::command().mut_subcommand("demo", with_ids).mut_subcommand("measure", with_ids);
    // The script goes to memory first, because `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "space-elevator", &mut script);
    // For bash, clap_complete 4.6 spells a hyphenated program name in two ways that then fail to match.
    let script = String::from_utf8(script)?.replace("space__subcmd__elevator", "space__elevator");
    Ok(Output.write_all(script.as_bytes())?)
}
