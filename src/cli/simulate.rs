//! `simulate`

use std::path::PathBuf;

use super::args::{Flags, TierChoice, error_ms};
use super::models::BlockChoice;
use super::{Failure, print_json, progress, wrong_call};
use crate::game::{Bot, Command, Game, Habits, Level, Mode, Recorder, Scenario, Skill, ticks};
use crate::storage::{today_seed, write_replay};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("player").required(true))]
pub(crate) struct Arguments {
    /// What to play
    #[arg(ignore_case = true)]
    mode: Mode,
    /// The same seed gives the same run [default: 0; in daily, today's]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Aim each drop, with this standard deviation of timing error
    #[arg(long, value_name = "ERROR_MS", group = "player", value_parser = error_ms, allow_negative_numbers = true)]
    bot: Option<f32>,
    /// Press drop on every tick
    #[arg(long, group = "player")]
    mash: bool,
    /// Keep the bot from ever using the zap
    #[arg(long, conflicts_with = "mash")]
    no_zap: bool,
    /// Keep the bot from ever attacking, in versus
    #[arg(long, conflicts_with = "mash")]
    no_attack: bool,
    /// Have the bot anchor at this many loose cubes [default: 8]
    #[arg(long, value_name = "N", conflicts_with = "mash")]
    bank: Option<u32>,
    #[command(flatten)]
    tier: TierChoice,
    /// The second player in versus
    #[arg(long, value_name = "LEVEL", default_value = "medium", ignore_case = true)]
    opponent: Level,
    /// Stop after this many ticks of 1/120 s [default: an hour's; in sandbox a minute's]
    #[arg(long, value_name = "N")]
    max_ticks: Option<u64>,
    /// Save the run's first 24 hours as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    block: BlockChoice,
}

pub(crate) fn run(args: &Arguments, flags: &Flags) -> Result<(), Failure> {
    let mut scenario = Scenario::of(args.mode).at_tier(args.tier.of(args.mode));
    if let Some(model) = args.block.read(Some(args.mode))? {
        scenario = scenario.with_block(model.block.hull.clone());
    }
    let seed = args.seed.unwrap_or(if scenario.daily { today_seed() } else { 0 });
    let max_ticks = args.max_ticks.unwrap_or(ticks(if scenario.free_play { 60.0 } else { 3600.0 }));
    if let Some(bank) = args.bank {
        let Some(banking) = scenario.banking() else {
            wrong_call(format!("--bank is not for {}", args.mode.id()))
        };
        if !(banking.least.into()..=banking.most.into()).contains(&bank) {
            wrong_call(format!("--bank is {bank}, and must be from {} to {}", banking.least, banking.most));
        }
    }
    let mut game = Game::of(scenario, seed);
    let habits = Habits {
        zaps: !args.no_zap,
        attacks: !args.no_attack,
        bank: args.bank.unwrap_or(Habits::default().bank),
    };
    let first = Bot::new(args.bot.map_or(Skill::Mashes, |error_ms| Skill::Aims { error_ms }), seed, 0)
        .with_habits(habits);
    let mut bots = vec![first, Bot::new(args.opponent.skill(), seed, 1)];
    bots.truncate(game.view().players());
    let mut recording = args.record.as_ref().map(|path| (path, Recorder::default()));
    let bar = progress::bar(max_ticks, "ticks at most");
    while !game.is_over() && game.ticks_played() < max_ticks {
        let mut command = Command::default();
        for bot in &mut bots {
            bot.press(game.view(), &mut command);
        }
        for event in game.tick(command) {
            bar.suspend(|| flags.reporter().report(event));
        }
        if let Some((_, recorder)) = &mut recording {
            recorder.record(command, &game);
        }
        bar.inc(1);
    }
    drop(bar);
    if let Some((path, recorder)) = recording {
        write_replay(path, &recorder.replay(&game))?;
    }
    print_json(&game.summary())
}
