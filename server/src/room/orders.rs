//! What a host can change while the match runs. None of it disconnects anyone but a kicked pilot.

use tallyho_shared::bots::Skill;
use tallyho_shared::ids::{MAX_SEATS, Seat};
use tallyho_shared::named::choose;
use tallyho_shared::protocol::Mode;
use tallyho_shared::random::Seed;
use tallyho_shared::terrain::MAX_RUGGEDNESS;
use tallyho_shared::world::{TimeOfDay, World};

use super::{Link, Room};

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    /// It is kept apart for the modes in which bots are rivals, and those in which they are friends.
    Fill(usize),
    BotSkill(Skill),
    /// A person, even one whose seat is only being held.
    Kick(Seat),
    TimeOfDay(TimeOfDay),
    /// A line of chat from the server.
    Say(String),
    /// It takes effect only while one person is connected, and lasts until that changes.
    Pause(bool),
    /// At once. What is not given stays as it is, but for the seed, which is then a fresh one.
    NewRound {
        mode: Option<Mode>,
        world: Option<String>,
        seed: Option<Seed>,
        ruggedness: Option<f64>,
    },
}

impl Order {
    /// Says in words why a server with these worlds cannot obey.
    pub(crate) fn check(&self, worlds: &[World]) -> Result<(), String> {
        match self {
            Order::Fill(fill) if *fill > MAX_SEATS => {
                Err(format!("a match holds at most {MAX_SEATS} aircraft"))
            }
            Order::NewRound { ruggedness: Some(ruggedness), .. }
                if !(0.0..=MAX_RUGGEDNESS).contains(ruggedness) =>
            {
                Err(format!("ruggedness is from 0 (flat) to {MAX_RUGGEDNESS}"))
            }
            Order::NewRound { world: Some(name), .. } => choose(worlds, |world| &world.name, name)
                .map(drop)
                .map_err(|cause| format!("the world {cause}")),
            _ => Ok(()),
        }
    }
}

impl<L: Link> Room<L> {
    /// The order must have passed [`Order::check`].
    pub fn obey(&mut self, order: Order) {
        match order {
            Order::Fill(fill) => self.game.set_fill(fill),
            Order::BotSkill(skill) => self.game.set_bot_skill(skill),
            Order::Kick(seat) => self.kick(seat),
            Order::TimeOfDay(time) => self.game.set_time_of_day(time),
            Order::Say(text) => self.announce(&text),
            Order::Pause(pause) => {
                let alone = self.members.keys().next().filter(|_| self.members.len() == 1);
                self.paused_for = alone.copied().filter(|_| pause);
            }
            Order::NewRound { mode, world, seed, ruggedness } => {
                let mut rules = self.programme.next(self.game.rules(), mode, world.as_deref());
                let landscape = &mut rules.landscape;
                landscape.seed = seed.unwrap_or(landscape.seed);
                landscape.ruggedness = ruggedness.unwrap_or(landscape.ruggedness);
                self.game.restart(rules);
                self.paused_for = None;
            }
        }
        self.spread_events();
    }
}
