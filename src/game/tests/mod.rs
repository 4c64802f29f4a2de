mod arcade;
mod modes;
mod piles;
mod random_commands;
mod scenarios;

use std::collections::HashSet;

use super::*;

/// A bot for each player who has a skill.
fn bots(skills: &[Skill], seed: u64) -> Vec<Bot> {
    skills.iter().enumerate().map(|(player, &skill)| Bot::new(skill, seed, player)).collect()
}

/// Plays one tick and returns its command.
fn tick_with(game: &mut Game, bots: &mut [Bot]) -> Command {
    let mut command = Command::default();
    for bot in bots {
        bot.press(game.view(), &mut command);
    }
    game.tick(command);
    command
}

/// Plays to the end, showing each tick to `watch`.
fn play_out(game: Game, skills: &[Skill], watch: impl FnMut(RunView, &[Event])) -> Game {
    let bots = bots(skills, game.view().seed);
    play_bots(game, bots, watch)
}

fn play_bots(mut game: Game, mut bots: Vec<Bot>, mut watch: impl FnMut(RunView, &[Event])) -> Game {
    while !game.is_over() {
        assert!(game.ticks_played() < ticks(600.0), "the run never ends");
        tick_with(&mut game, &mut bots);
        watch(game.view(), game.events());
    }
    game
}

fn play(mode: Mode, seed: u64, skill: Skill, watch: impl FnMut(RunView, &[Event])) -> Game {
    play_out(Game::new(mode, seed), &[skill], watch)
}
