//! Supplies what older replays lack. Version 1 and early version 2 name their mode, but store neither
//! terms, objectives nor the kinds of object. The values here are those of the five modes that such
//! a file can name, so they do not follow later changes to the modes.

use tallyho_sim::events::Event;
use tallyho_sim::ids::Team;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::roster::Roster;
use tallyho_sim::round::Round;
use tallyho_sim::terms::{Contest, Objective, Scoring, Terms};
use tallyho_sim::weapons::WeaponSet;

use crate::moment::{Frame, Moment};

/// The kinds of object in an older replay, in the order of their stored indices.
pub(crate) const KINDS: [&str; 13] = [
    "missile",
    "flare",
    "bomb",
    "shell",
    "repair",
    "rearm",
    "balloon",
    "airship",
    "saucer",
    "hangar",
    "tower",
    "fuel tank",
    "flak gun",
];

/// What pilots carried before a round's terms said so.
pub(crate) fn weapons(has_bases: bool) -> WeaponSet {
    WeaponSet::from_iter([Weapon::Missile, Weapon::Flare]).with(Weapon::Bomb, has_bases)
}

/// `None` for a mode that no older replay can have.
pub(crate) fn terms_of(mode: &str) -> Option<Terms> {
    let (title, about, contest, scoring) = match mode {
        "ffa" => (
            "Free for all",
            "Everyone against everyone. The most kills win.",
            Contest::FreeForAll,
            Scoring::Kills,
        ),
        "teams" => (
            "Teams",
            "Blue against orange. The team with the most kills wins.",
            Contest::Teams,
            Scoring::Kills,
        ),
        "survival" => (
            "Survival",
            "Waves of enemies. Destroy all you can before you are shot down.",
            Contest::Cooperative,
            Scoring::Points,
        ),
        "bases" => (
            "Bases",
            "Bomb and strafe the other team's airfield, and guard your own.",
            Contest::Teams,
            Scoring::Points,
        ),
        "free" => (
            "Free flight",
            "No enemies and no boundary. Explore, land and take off.",
            Contest::Peaceful,
            Scoring::Kills,
        ),
        _ => return None,
    };
    Some(Terms {
        mode: mode.to_owned(),
        title: title.to_owned(),
        about: about.to_owned(),
        contest,
        scoring,
        weapons: weapons(mode == "bases"),
        briefing: None,
        has_bases: mode == "bases",
        keeps_high_scores: mode == "survival",
    })
}

/// Follows the playback of one chunk, and adds the objectives that a server would have sent.
pub(crate) struct InferredObjectives {
    roster: Roster,
}

impl InferredObjectives {
    /// Starts from a chunk's recap.
    pub fn after(recap: &[Event]) -> InferredObjectives {
        let mut roster = Roster::default();
        recap.iter().for_each(|event| roster.apply(event.clone()));
        InferredObjectives { roster }
    }

    /// Adds an event to the moment if the objectives have changed.
    pub fn add_to(&mut self, moment: &mut Moment, round: &Round) {
        moment.events.iter().for_each(|(_, event)| self.roster.apply(event.clone()));
        let objectives = current_objectives(round, &self.roster, &moment.frame);
        if objectives != self.roster.objectives {
            self.roster.objectives = objectives.clone();
            moment.events.push((moment.frame.tick, Event::Objectives(objectives)));
        }
    }
}

fn current_objectives(round: &Round, roster: &Roster, frame: &Frame) -> Vec<Objective> {
    if round.terms.contest == Contest::Cooperative {
        return vec![survival_objective(roster, frame)];
    }
    let Some(limit) = round.score_limit else { return Vec::new() };
    let goal = if round.terms.has_bases { "DESTROY" } else { "FIRST TO" };
    vec![Objective::new(format!("{goal} {limit}"))]
}

/// Counts the enemies in the frame and not in the roster, because a dead one keeps its seat briefly.
fn survival_objective(roster: &Roster, frame: &Frame) -> Objective {
    let text = match &roster.wave {
        Some(wave) => format!("Wave {}", wave.number),
        None => "Get ready".to_owned(),
    };
    let seats = frame.aircraft.iter().map(|sample| sample.state.id.seat);
    let enemies = seats.filter(|&seat| roster.team(seat) == Some(Team::Orange)).count();
    Objective::new(text).counting(enemies as u32, "FOES LEFT")
}
