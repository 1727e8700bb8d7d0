//! A pilot in the match, person or bot. Unlike their aircraft, it lasts from one life to the next.

use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::bots::{Bot, Contact, Duty, Skill, SkillRating};
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::{Target, Team};
use tallyho_sim::insignia::Insignia;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::pilot_names::NameSkeleton;
use tallyho_sim::round::{PilotInfo, Score};
use tallyho_sim::sight::Visibility;
use tallyho_sim::tick::{Tick, ticks};

use super::LOADING_TICKS;
use super::aircraft::Aircraft;
use super::orders::StandingOrder;
use super::tally::{Counters, Tally};

/// A pilot counts as attacking for this long after firing. It outlasts the pause between bursts.
const ATTACKING_TICKS: i32 = ticks(3.0);

pub struct Pilot {
    pub info: PilotInfo,
    pub bot: Option<Bot>,
    /// A bot that the mode has sent in for one life. It does not count towards the fill.
    pub raider: bool,
    /// A wreck, between a death and the next spawn.
    pub aircraft: Aircraft,
    pub preferences: Preferences,
    pub counters: Counters,
    pub(super) tally: Tally,
    /// A mission's objectives are theirs to do: a person, or a bot that takes a person's part.
    pub(super) is_lead: bool,
    /// What the mode has told a bot to do, and what a person has.
    pub(super) duty: Duty,
    pub(super) order: Option<StandingOrder>,
    /// Divides the damage that they take.
    pub(super) toughness: f64,
    /// What the next tick is flown with.
    pub(super) controls: Controls,
    /// What their missiles are to lock on to.
    pub(super) target: Option<Target>,
    pub(super) link: LinkState,
    /// How well they have been doing. Adaptive bots match it.
    pub(super) rating: SkillRating,
    /// How far above the average a person is rated against other people. Teams are evened by it.
    pub(super) edge: f64,
    pub(super) name_skeleton: NameSkeleton,
    /// When a person was last at the controls.
    pub(super) last_active: Tick,
    /// When they last used a weapon.
    pub(super) last_attack: Option<Tick>,
    /// How much longer the server will circle for them in this round while they load.
    pub(super) loading_left_ticks: i32,
}

/// The state of a person's connection. A bot is always connected.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LinkState {
    Connected,
    /// The aircraft circles until `gives_up`. Their last input was for the tick `silent_since`.
    Lost {
        silent_since: Tick,
        gives_up: Tick,
    },
    /// The aircraft is gone and others were told that the pilot left, but the seat is held.
    Away,
}

/// What a pilot has chosen for their next spawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    /// An index into the aircraft types.
    pub kind: Option<usize>,
    pub team: Option<Team>,
    pub special: Option<Weapon>,
    pub insignia: Insignia,
}

impl Pilot {
    pub(super) fn new(info: PilotInfo, aircraft: Aircraft, tick: Tick) -> Pilot {
        Pilot {
            name_skeleton: NameSkeleton::of(&info.name),
            is_lead: !info.bot,
            info,
            bot: None,
            raider: false,
            aircraft,
            preferences: Preferences::default(),
            counters: Counters::default(),
            tally: Tally::default(),
            duty: Duty::Free,
            order: None,
            toughness: 1.0,
            controls: Controls::CRUISE,
            target: None,
            link: LinkState::Connected,
            rating: SkillRating::INITIAL,
            edge: 0.0,
            last_active: tick,
            last_attack: None,
            loading_left_ticks: LOADING_TICKS,
        }
    }

    /// Clears their score and removes their aircraft, ready to respawn at once.
    pub(super) fn reset_for_round(&mut self, tick: Tick) {
        self.info.score = Score::default();
        self.tally = Tally::default();
        self.duty = Duty::Free;
        self.order = None;
        self.loading_left_ticks = LOADING_TICKS;
        self.aircraft.withdraw(tick, Some(tick));
    }

    /// Whether they are alive, in the air or on the ground.
    pub fn is_flying(&self) -> bool {
        !self.is_away() && self.aircraft.destroyed().is_none()
    }

    /// When a person was last at the controls.
    pub fn last_active(&self) -> Tick {
        self.last_active
    }

    /// What their missiles are to lock on to.
    pub fn target(&self) -> Option<Target> {
        self.target
    }

    pub fn is_away(&self) -> bool {
        self.link == LinkState::Away
    }

    pub(super) fn is_connected(&self) -> bool {
        self.link == LinkState::Connected
    }

    /// A bot that is there to keep the match full.
    pub(super) fn is_fill_bot(&self) -> bool {
        self.info.bot && !self.raider
    }

    /// Whether they are under fire, or have just fired themselves.
    pub(super) fn is_in_a_fight(&self, tick: Tick) -> bool {
        let is_attacking = self.last_attack.is_some_and(|when| tick - when < ATTACKING_TICKS);
        self.is_flying() && (is_attacking || self.aircraft.hits.would_credit_a_crash(tick))
    }

    /// Their aircraft as snapshots and replays have it.
    pub fn aircraft_state(&self, tick: Tick, truce: bool) -> AircraftState {
        self.aircraft.state(tick, truce)
    }

    /// Their aircraft as bots see it.
    pub(super) fn contact(&self, tick: Tick, truce: bool, visibility: Visibility) -> Contact {
        let adapts = self.bot.as_ref().is_some_and(|bot| bot.skill() == Skill::Adaptive);
        let state = self.aircraft.state(tick, truce);
        let exposure = self.aircraft.exposure(tick, visibility);
        Contact {
            rating: (!adapts).then_some(self.rating),
            ..Contact::of(&state, self.info.team, self.bot.is_none(), exposure)
        }
    }
}
