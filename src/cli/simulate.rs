//! `simulate`

use super::args::{Flags, error_ms};
use super::{Failure, print_json, progress};
use crate::game::{Bot, Command, Game, Mode, Skill};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("player").required(true))]
pub struct Arguments {
    #[arg(ignore_case = true)]
    mode: Mode,
    /// The same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Aim each drop, with this standard deviation of timing error
    #[arg(long, value_name = "ERROR_MS", group = "player", value_parser = error_ms, allow_negative_numbers = true)]
    bot: Option<f32>,
    /// Press drop on every tick
    #[arg(long, group = "player")]
    mash: bool,
    /// Stop after this many ticks of 1/120 s
    #[arg(long, value_name = "N", default_value_t = 432_000)]
    max_ticks: u64,
}

pub fn run(args: &Arguments, flags: &Flags) -> Result<(), Failure> {
    let mut game = Game::new(args.mode, args.seed);
    let mut bot = Bot::new(args.bot.map_or(Skill::Mashes, |error_ms| Skill::Aims { error_ms }), args.seed, 0);
    let bar = progress::bar(args.max_ticks, "ticks at most");
    while !game.is_over() && game.ticks_played() < args.max_ticks {
        let mut command = Command::default();
        bot.press(&game, &mut command);
        game.tick(command).iter().for_each(|event| bar.suspend(|| flags.reporter().report(event)));
        bar.inc(1);
    }
    drop(bar);
    print_json(&game.summary())
}
