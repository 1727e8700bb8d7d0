//! What a host can change while the match runs. Only a kick disconnects anyone.

use std::sync::Arc;

use tallyho_sim::bots::Skill;
use tallyho_sim::choice::choose;
use tallyho_sim::ids::{MAX_SEATS, Seat};
use tallyho_sim::random::Seed;
use tallyho_sim::terms::Difficulty;
use tallyho_sim::terrain::MAX_RUGGEDNESS;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::{TimeOfDay, World};

use super::pause::Pause;
use super::{Link, RoomState, chat, kicks, next_round};
use crate::game::Mode;
use crate::missions::Mission;

#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
    /// The number of aircraft that bots keep the match at. Modes in which bots are rivals share one
    /// setting, and modes in which they are wingmen share another.
    Fill(usize),
    BotSkill(Skill),
    /// Removes a person, even if their seat is only being held.
    Kick(Seat),
    TimeOfDay(TimeOfDay),
    /// It sets in gradually.
    Weather(Weather),
    /// A line of chat from the server.
    Say(String),
    /// It takes effect only while one person is connected, and lasts until that changes.
    Pause(bool),
    /// Starts a round at once. A missing seed is a fresh one, and anything else missing is kept.
    NewRound {
        mode: Option<Mode>,
        world: Option<String>,
        seed: Option<Seed>,
        ruggedness: Option<f64>,
    },
    /// Starts a mission at once, from its beginning. A missing difficulty is kept.
    Mission(Arc<Mission>, Option<Difficulty>),
}

impl HostCommand {
    /// The error tells the host why a server with these worlds cannot run the command.
    pub fn check(&self, worlds: &[World]) -> Result<(), String> {
        match self {
            HostCommand::Fill(fill) if *fill > MAX_SEATS => {
                Err(format!("a match holds at most {MAX_SEATS} aircraft"))
            }
            HostCommand::NewRound { ruggedness: Some(ruggedness), .. }
                if !(0.0..=MAX_RUGGEDNESS).contains(ruggedness) =>
            {
                Err(format!("ruggedness is from 0 (flat) to {MAX_RUGGEDNESS}"))
            }
            HostCommand::NewRound { world: Some(name), .. } => {
                choose(worlds, |world| &world.name, name)
                    .map(drop)
                    .map_err(|cause| format!("the world {cause}"))
            }
            _ => Ok(()),
        }
    }
}

/// The command must have passed [`HostCommand::check`].
pub(super) fn run(state: &mut RoomState<impl Link>, pause: &mut Pause, command: HostCommand) {
    match command {
        HostCommand::Fill(fill) => state.game.set_fill(fill),
        HostCommand::BotSkill(skill) => state.game.set_bot_skill(skill),
        HostCommand::Kick(seat) => kicks::kick_seat(state, seat),
        HostCommand::TimeOfDay(time) => state.game.set_time_of_day(time),
        HostCommand::Weather(weather) => state.game.set_weather(weather),
        HostCommand::Say(text) => chat::announce(state, &text),
        HostCommand::Pause(true) => pause.request(&state.members),
        HostCommand::Pause(false) => pause.withdraw_request(),
        HostCommand::Mission(mission, difficulty) => {
            let mut rules =
                state.playlist.next_rules(state.game.rules(), Some(Mode::Mission), None);
            rules.mission = Some(mission);
            rules.difficulty = difficulty.unwrap_or(rules.difficulty);
            next_round::start_now(state, pause, rules);
        }
        HostCommand::NewRound { mode, world, seed, ruggedness } => {
            let mut rules = state.playlist.next_rules(state.game.rules(), mode, world.as_deref());
            let landscape = &mut rules.landscape;
            landscape.seed = seed.unwrap_or(landscape.seed);
            landscape.ruggedness = ruggedness.unwrap_or(landscape.ruggedness);
            next_round::start_now(state, pause, rules);
        }
    }
}
