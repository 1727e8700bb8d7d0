//! The list of modes, and what each has to supply. Each mode is one module here, and `traffic` is
//! what several share.

mod bases;
mod conquest;
mod ffa;
mod free;
mod mission;
mod survival;
mod teams;
mod traffic;

use std::cmp::Ordering;

pub use mission::Checkpoint;
use tallyho_sim::ids::{Seat, Team};
use tallyho_sim::objects::Object;
use tallyho_sim::round::Winner;
use tallyho_sim::terms::{Contest, Scoring, Terms};

use super::MatchState;

/// For a stunt under pursuit, in the modes that score points.
const STUNT_POINTS: u32 = 150;

tallyho_sim::named_enum! {
    /// Flags, menus, the vote and the host's page all offer what is listed here.
    Mode {
        Ffa = "ffa",
        Teams = "teams",
        Survival = "survival",
        Bases = "bases",
        Free = "free",
        Conquest = "conquest",
        Mission = "mission",
    }
}

impl Mode {
    pub(super) fn definition(self) -> &'static ModeDefinition {
        match self {
            Mode::Ffa => &ffa::DEFINITION,
            Mode::Teams => &teams::DEFINITION,
            Mode::Survival => &survival::DEFINITION,
            Mode::Bases => &bases::DEFINITION,
            Mode::Free => &free::DEFINITION,
            Mode::Conquest => &conquest::DEFINITION,
            Mode::Mission => &mission::DEFINITION,
        }
    }

    pub fn contest(self) -> Contest {
        self.definition().contest
    }

    /// What clients are told about a round of this mode.
    pub fn terms(self) -> Terms {
        let definition = self.definition();
        Terms {
            mode: self.name().to_owned(),
            title: definition.title.to_owned(),
            about: definition.about.to_owned(),
            scoring: definition.scoring,
            has_bases: definition.has_bases,
            keeps_high_scores: definition.keeps_high_scores,
            ..Terms::plain(definition.contest)
        }
    }
}

/// What is fixed about a mode. The first six fields are explained at [`Terms`].
pub(super) struct ModeDefinition {
    title: &'static str,
    about: &'static str,
    contest: Contest,
    scoring: Scoring,
    pub has_bases: bool,
    keeps_high_scores: bool,
    /// Whether aircraft carry bombs.
    pub has_ground_targets: bool,
    pub has_pickups: bool,
    /// The number of aircraft that bots keep the match at, unless the host says otherwise.
    pub fill: usize,
    /// The default length of a round. 0 is no limit.
    pub round_seconds: u32,
    /// The default score that wins a round among so many aircraft. 0 is no limit.
    pub score_limit: fn(usize) -> u32,
    /// What the HUD writes before the score limit.
    pub score_limit_label: &'static str,
    /// Whether the arena has an edge.
    pub is_bounded: bool,
    /// Whether the dead respawn by themselves.
    pub respawns: bool,
    /// Sets up a round, before any pilot has spawned in it.
    pub begin: fn(&mut MatchState) -> Box<dyn ModeRules>,
}

/// What a pilot has destroyed.
#[derive(Clone, Copy)]
pub(super) enum Victim {
    Aircraft(Seat),
    Object(Object),
}

impl Victim {
    /// What it is worth, where every aircraft is worth the same.
    fn points(self, for_aircraft: u32) -> u32 {
        match self {
            Victim::Aircraft(_) => for_aircraft,
            Victim::Object(object) => object.kind.spec().points,
        }
    }
}

/// A mode during one round. By default, the team with the higher score wins.
pub(super) trait ModeRules: Send + Sync {
    /// Called once in every tick, after the fighting.
    fn step(&mut self, _state: &mut MatchState) {}

    /// Called when a pilot is credited with a kill, after the kill has been counted.
    fn on_kill(&mut self, _state: &mut MatchState, _killer: Seat, _victim: Victim) {}

    /// Called when an object is destroyed, even by a pilot who has since left.
    fn on_object_destroyed(&mut self, _state: &mut MatchState, _object: &Object) {}

    /// Called when a pilot is rewarded for flying through a landmark under pursuit.
    fn on_stunt(&mut self, _state: &mut MatchState, _seat: Seat) {}

    /// The score that is compared with the round's limit.
    fn best_score(&self, state: &MatchState) -> u32 {
        let [blue, orange] = state.round.team_scores();
        blue.max(orange)
    }

    /// Whether the round is over before any limit is reached.
    fn is_over(&self, _state: &MatchState) -> bool {
        false
    }

    /// Where another attempt at this round would start.
    fn checkpoint(&self) -> Option<Checkpoint> {
        None
    }

    fn winner(&self, state: &MatchState) -> Winner {
        let [blue, orange] = state.round.team_scores();
        match blue.cmp(&orange) {
            Ordering::Greater => Winner::Team(Team::Blue),
            Ordering::Less => Winner::Team(Team::Orange),
            Ordering::Equal => Winner::Draw,
        }
    }
}
