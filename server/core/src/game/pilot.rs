//! A pilot in the match, and the aircraft that they fly.

use glam::DVec3;
use tallyho_protocol::OwnAircraft;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::bots::{Bot, Contact, Form, Skill};
use tallyho_sim::collision::{Body, Path};
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::{Flight, Wounds};
use tallyho_sim::ids::{AircraftId, Seat, Target, Team};
use tallyho_sim::names::NameSkeleton;
use tallyho_sim::round::{PilotInfo, Round};
use tallyho_sim::terrain::Surface;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::weapons::{Stores, WeaponStatus};

pub(super) const RESPAWN_TICKS: i32 = ticks(3.0);
pub(super) const PROTECTED_TICKS: i32 = ticks(2.0);
/// Damage this recent earns the kill for a crash, or an assist.
pub(super) const CREDIT_TICKS: i32 = ticks(10.0);
/// Longer than the pause between two bursts.
const ATTACKING_TICKS: i32 = ticks(3.0);

pub struct Pilot {
    pub info: PilotInfo,
    /// How their name looks.
    pub(super) likeness: NameSkeleton,
    pub bot: Option<Bot>,
    /// What the next tick is flown with.
    pub controls: Controls,
    /// A wreck, between a death and the next spawn.
    pub aircraft: Aircraft,
    pub(super) lost_link: Option<LostLink>,
    /// The link is lost and the aircraft is gone, but the seat is held. To everyone else, they have left.
    pub away: bool,
    pub form: Form,
    pub counters: Counters,
    pub preferences: Preferences,
    /// What their missiles are to lock on to.
    pub target: Option<Target>,
    /// When a person was last at the controls.
    pub attended: Tick,
    /// How much longer the server will hold for them in this round.
    pub(super) loading_left_ticks: i32,
    /// When they last used a weapon.
    pub(super) fought: Option<Tick>,
    /// A bot that the mode has sent in for one life. It holds no place in the fill.
    pub raider: bool,
}

#[derive(Clone, Copy)]
pub(super) struct LostLink {
    /// The tick of the pilot's last input.
    pub silent_since: Tick,
    /// When the aircraft stops waiting for them.
    pub gives_up: Tick,
}

/// Whether the server flies a fresh aircraft in the holding pattern, because its pilot is loading.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holding {
    Unused,
    Active,
    Over,
}

/// Where an aircraft enters the sky.
#[derive(Clone, Copy)]
pub(super) struct SpawnPoint {
    pub position: DVec3,
    pub heading: DVec3,
}

/// What a pilot has chosen for their next spawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Preferences {
    pub kind: Option<usize>,
    pub team: Option<Team>,
}

/// Counts over all rounds, which only reports show.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Counters {
    /// Deaths on land or water that are nobody's kill.
    pub crashes: u32,
    pub collisions: u32,
    pub shots: u64,
    pub hits: u64,
    pub missiles: u32,
    /// Those of their kills that a missile finished.
    pub missile_kills: u32,
}

pub struct Aircraft {
    pub id: AircraftId,
    pub kind: usize,
    pub flight: Flight,
    /// From 1 down to 0.
    pub health: f64,
    pub destroyed: Option<Tick>,
    /// Bit N is set if the guns fired N ticks ago.
    pub shots: u8,
    /// A wreck that waits for the mode to bring it back has none.
    pub(super) respawn: Option<Tick>,
    pub(super) protected_until: Option<Tick>,
    pub(super) holding: Holding,
    pub(super) spawn: SpawnPoint,
    /// When it took the place of another that was still protected, if it did.
    pub(super) swapped: Option<Tick>,
    pub(super) wounds: Wounds,
    pub(super) stores: Stores,
    /// When a missile, a flare and a bomb can next be let go.
    pub(super) ready: [Tick; 3],
    /// On what, and how far from 0 to 1.
    pub(super) lock: Option<(Target, f64)>,
    /// When another's lock on it was last well under way.
    pub(super) hunted: Option<Tick>,
    /// When anything last hit it.
    pub(super) struck: Option<Tick>,
    /// Who has hit it, and when they last did. The latest is last.
    pub(super) attackers: Vec<(Seat, Tick)>,
    // What came of the last tick's flight.
    pub(super) path: Path,
    pub(super) obeyed: Controls,
    pub(super) crashed: Option<Surface>,
}

impl Aircraft {
    pub(super) fn new(
        id: AircraftId,
        kind: usize,
        spawn: SpawnPoint,
        flight: Flight,
        stores: Stores,
        tick: Tick,
    ) -> Aircraft {
        Aircraft {
            id,
            kind,
            flight,
            health: 1.0,
            destroyed: None,
            shots: 0,
            respawn: None,
            wounds: Wounds::default(),
            stores,
            ready: [tick; 3],
            lock: None,
            hunted: None,
            struck: None,
            protected_until: Some(tick + PROTECTED_TICKS),
            holding: Holding::Unused,
            spawn,
            swapped: None,
            attackers: Vec::new(),
            path: Path { from: flight.position, to: flight.position },
            obeyed: Controls::CRUISE,
            crashed: None,
        }
    }

    pub(super) fn weapons(&self, tick: Tick) -> WeaponStatus {
        WeaponStatus {
            stores: self.stores,
            lock: self.lock.map_or(0, |(_, progress)| (progress * 255.0) as u8),
            hunted: self.hunted.is_some_and(|when| tick - when <= 1),
        }
    }

    /// Gives back a share of full health, and mends the parts in step.
    pub(super) fn repair(&mut self, health: f64) {
        let missing = 1.0 - self.health;
        self.wounds.mend(if health < missing { health / missing } else { 1.0 });
        self.health = (self.health + health).min(1.0);
        self.flight.damage = self.wounds.damage();
    }

    pub(super) fn is_protected(&self, tick: Tick, truce: bool) -> bool {
        truce || self.is_holding() || self.protected_until.is_some_and(|until| until.is_after(tick))
    }

    pub(super) fn is_holding(&self) -> bool {
        self.holding == Holding::Active
    }

    /// Whether a pilot would be credited if it crashed now.
    fn is_under_fire(&self, tick: Tick) -> bool {
        self.attackers.last().is_some_and(|&(_, hit)| tick - hit <= CREDIT_TICKS)
    }

    /// Takes it out of the sky without a death, as if so long ago that nobody is shown a wreck.
    pub(super) fn withdraw(&mut self, tick: Tick, respawn: Option<Tick>) {
        self.health = 0.0;
        self.destroyed = Some(tick + -PROTECTED_TICKS);
        self.respawn = respawn;
        self.protected_until = None;
        self.holding = Holding::Over;
    }
}

impl Pilot {
    pub fn is_flying(&self) -> bool {
        !self.away && self.aircraft.destroyed.is_none()
    }

    /// Whether they are under fire, or have just fired themselves.
    pub(super) fn is_in_a_fight(&self, tick: Tick) -> bool {
        let is_attacking = self.fought.is_some_and(|when| tick - when < ATTACKING_TICKS);
        self.is_flying() && (is_attacking || self.aircraft.is_under_fire(tick))
    }

    pub(super) fn contact(&self, tick: Tick, truce: bool) -> Contact {
        let Aircraft { id, kind, flight, health, .. } = self.aircraft;
        let adapts = self.bot.as_ref().is_some_and(|bot| bot.skill() == Skill::Adaptive);
        Contact {
            id,
            kind,
            team: self.info.team,
            position: flight.position,
            velocity: flight.velocity,
            nose: flight.nose(),
            health: health as f32,
            protected: self.aircraft.is_protected(tick, truce),
            form: (!adapts).then_some(self.form),
            person: self.bot.is_none(),
            pursuers: 0,
        }
    }

    pub(super) fn body(&self, types: &[AircraftType], round: &Round) -> Body {
        let airframe = &types[self.aircraft.kind].airframe;
        Body {
            id: Target::Aircraft(self.aircraft.id),
            team: round.spared_by(self.info.team),
            path: self.aircraft.path,
            hit_radius_m: airframe.hit_radius_m,
            collision_radius_m: airframe.collision_radius_m,
        }
    }

    /// The aircraft as others are told of it.
    pub fn sighting(&self, tick: Tick, truce: bool) -> AircraftState {
        let Aircraft { id, kind, flight, health, obeyed, .. } = self.aircraft;
        let protected = self.aircraft.is_protected(tick, truce);
        AircraftState {
            id,
            kind: kind as u8,
            health: health as f32,
            protected,
            flight,
            controls: obeyed,
        }
    }

    /// The aircraft as its own pilot is told of it.
    pub fn own_aircraft(&self, tick: Tick, truce: bool) -> OwnAircraft {
        let AircraftState { id, kind, health, protected, flight, .. } = self.sighting(tick, truce);
        let respawn_ticks = self.aircraft.respawn.map(|when| (when - tick).max(0) as u16);
        let weapons = self.aircraft.weapons(tick);
        OwnAircraft { life: id.life, kind, health, protected, respawn_ticks, flight, weapons }
    }
}
