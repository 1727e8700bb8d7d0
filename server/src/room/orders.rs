//! What a host can change while the match runs. None of it disconnects anyone but a kicked pilot.

use tallyho_shared::bots::Skill;
use tallyho_shared::ids::{MAX_SEATS, Seat};
use tallyho_shared::named::choose;
use tallyho_shared::protocol::{Farewell, Mode};
use tallyho_shared::random::Seed;
use tallyho_shared::terrain::MAX_RUGGEDNESS;
use tallyho_shared::world::{TimeOfDay, World};

use super::{Fixture, Link, Room};
use crate::game::Rules;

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
            Order::Kick(seat) => {
                if let Some(name) = self.game.pilot(seat).map(|pilot| pilot.info.name.clone()) {
                    self.expel(&name, Farewell::Kicked);
                }
            }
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
                self.cut_to(rules);
            }
        }
        self.spread_events();
    }

    /// Goes on at once to this round, or else to the rotation's next, or else to a fresh seed.
    /// It must have passed [`Fixture::check`].
    pub fn next_round(&mut self, wanted: Option<Fixture>) {
        let Fixture { mode, world, time_of_day } =
            wanted.or_else(|| self.programme.rotate(0)).unwrap_or_default();
        let rules = self.programme.next(self.game.rules(), mode, world.as_deref());
        self.cut_to(Rules { time_of_day: time_of_day.unwrap_or(rules.time_of_day), ..rules });
        self.spread_events();
    }

    /// Gives its name, unless every seat is taken.
    pub fn add_bot(&mut self, skill: Option<Skill>) -> Option<String> {
        let seat = self.game.raise_fill(skill.unwrap_or(self.game.rules().bot_skill));
        self.spread_events();
        Some(self.game.pilot(seat?)?.info.name.clone())
    }

    /// Whether there was one that could go.
    pub fn remove_bot(&mut self) -> bool {
        let went = self.game.lower_fill();
        self.spread_events();
        went
    }

    /// Nobody new gets in, and the match ends with this round, or when the last pilot has left.
    pub fn drain(&mut self) {
        if !std::mem::replace(&mut self.is_draining, true) {
            self.announce("The server closes after this round.");
        }
    }

    fn cut_to(&mut self, rules: Rules) {
        self.book_round(false);
        self.game.restart(rules);
        self.paused_for = None;
    }
}
