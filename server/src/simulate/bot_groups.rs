//! Parses `--bots`, and seats what it asks for.

use std::str::FromStr;

use tallyho_server_core::game::{Game, Preferences};
use tallyho_sim::bots::Skill;
use tallyho_sim::choice::{choose, folded};
use tallyho_sim::ids::{MAX_SEATS, Seat};
use tallyho_sim::object_kinds::Weapon;

use crate::error::Reason;

/// In the place of a skill: a pilot who never touches the controls.
pub(super) const IDLE: &str = "idle";

/// Groups of bots, written `SKILL[/AIRCRAFT][+SPECIAL]:COUNT,...`.
#[derive(Clone, Debug)]
pub struct BotGroups(Vec<BotGroup>);

#[derive(Clone, Debug)]
struct BotGroup {
    /// `None` for [`IDLE`].
    skill: Option<Skill>,
    aircraft: Option<String>,
    special: Option<Weapon>,
    count: usize,
}

impl FromStr for BotGroups {
    type Err = String;

    fn from_str(text: &str) -> Result<BotGroups, String> {
        let parts = text.split(',').filter(|part| !part.trim().is_empty());
        let groups = BotGroups(parts.map(str::parse).collect::<Result<_, _>>()?);
        if !(1..=MAX_SEATS).contains(&groups.total_count()) {
            return Err(format!("a match holds 1 to {MAX_SEATS} bots"));
        }
        Ok(groups)
    }
}

impl FromStr for BotGroup {
    type Err = String;

    fn from_str(text: &str) -> Result<BotGroup, String> {
        let remedy = "write each group as SKILL[/AIRCRAFT]:COUNT, as in ace:4,rookie/kestrel:4";
        let (kind, count) = text.split_once(':').ok_or(remedy)?;
        let count: u16 = count.trim().parse().map_err(|_| remedy)?;
        // An aircraft's own name may have a plus in it.
        let (kind, special) =
            match kind.rsplit_once('+').map(|(rest, last)| (rest, Weapon::special_named(last))) {
                Some((rest, Ok(special))) => (rest, Some(special)),
                Some((rest, Err(cause))) if !rest.contains('/') => return Err(cause),
                _ => (kind, None),
            };
        let (skill, aircraft) = match kind.split_once('/') {
            Some((skill, aircraft)) => (skill, Some(aircraft.to_owned())),
            None => (kind, None),
        };
        let skill = if folded(skill) == IDLE { None } else { Some(skill.parse()?) };
        Ok(BotGroup { skill, aircraft, special, count: count.into() })
    }
}

impl BotGroups {
    pub(super) fn total_count(&self) -> usize {
        self.0.iter().map(|group| group.count).sum()
    }

    /// The groups alternate between the teams; a single group is split.
    pub(super) fn seat(&self, game: &mut Game) -> Result<Vec<Seat>, Reason> {
        let mut seats = Vec::new();
        for (group_index, group) in self.0.iter().enumerate() {
            let kind =
                group.aircraft.as_deref().map(|name| find_aircraft(game, name)).transpose()?;
            for bot_index in 0..group.count {
                let turn = if self.0.len() == 1 { bot_index } else { group_index };
                let team = game.teams().iter().copied().cycle().nth(turn);
                let preferences =
                    Preferences { kind, team, special: group.special, ..Preferences::default() };
                seats.extend(match group.skill {
                    Some(skill) => game.add_bot(skill, preferences),
                    None => game.join("Idle", preferences, None),
                });
            }
        }
        Ok(seats)
    }
}

fn find_aircraft(game: &Game, name: &str) -> Result<usize, Reason> {
    choose(game.aircraft_types(), |aircraft| &aircraft.name, name)
        .map_err(|cause| Reason::Options(format!("--bots: the aircraft {cause}")))
}
