//! What a host can change while the match runs. None of it disconnects anyone but a kicked pilot.

use tallyho_protocol::CloseReason;
use tallyho_sim::bots::Skill;
use tallyho_sim::ids::{MAX_SEATS, Seat};
use tallyho_sim::named::choose;
use tallyho_sim::random::Seed;
use tallyho_sim::terrain::MAX_RUGGEDNESS;
use tallyho_sim::world::{TimeOfDay, World};

use super::{Link, Room, RotationEntry};
use crate::game::{Mode, Rules};

#[derive(Clone, Debug, PartialEq)]
pub enum HostCommand {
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

impl HostCommand {
    /// Says in words why a server with these worlds cannot obey.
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

impl<L: Link> Room<L> {
    /// The order must have passed [`HostCommand::check`].
    pub fn obey(&mut self, order: HostCommand) {
        match order {
            HostCommand::Fill(fill) => self.game.set_fill(fill),
            HostCommand::BotSkill(skill) => self.game.set_bot_skill(skill),
            HostCommand::Kick(seat) => {
                if let Some(name) = self.game.pilot(seat).map(|pilot| pilot.info.name.clone()) {
                    self.expel(&name, CloseReason::Kicked);
                }
            }
            HostCommand::TimeOfDay(time) => self.game.set_time_of_day(time),
            HostCommand::Say(text) => self.announce(&text),
            HostCommand::Pause(pause) => {
                let alone = self.members.keys().next().filter(|_| self.members.len() == 1);
                self.paused_for = alone.copied().filter(|_| pause);
            }
            HostCommand::NewRound { mode, world, seed, ruggedness } => {
                let mut rules = self.playlist.next(self.game.rules(), mode, world.as_deref());
                let landscape = &mut rules.landscape;
                landscape.seed = seed.unwrap_or(landscape.seed);
                landscape.ruggedness = ruggedness.unwrap_or(landscape.ruggedness);
                self.cut_to(rules);
            }
        }
        self.spread_events();
    }

    /// Goes on at once to this round, or else to the rotation's next, or else to a fresh seed.
    /// It must have passed [`RotationEntry::check`].
    pub fn next_round(&mut self, wanted: Option<RotationEntry>) {
        let RotationEntry { mode, world, time_of_day } =
            wanted.or_else(|| self.playlist.rotate(0)).unwrap_or_default();
        let rules = self.playlist.next(self.game.rules(), mode, world.as_deref());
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
