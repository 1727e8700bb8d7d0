//! The server's own record of one aircraft, from its spawn until it is replaced.

mod armament;
mod hits;
mod protection;
mod signature;

pub(super) use armament::Armament;
use hits::Hits;
pub(super) use protection::PROTECTED_TICKS;
use protection::Protection;
use signature::Signature;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::airspace::Airspace;
use tallyho_sim::collision::{Body, Path};
use tallyho_sim::controls::Controls;
use tallyho_sim::flight::{Flight, PartDamage, fly};
use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::{AircraftId, Target, Team};
use tallyho_sim::motion::Motion;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::sight::{Exposure, Visibility};
use tallyho_sim::terrain::Surface;
use tallyho_sim::tick::{Tick, ticks};
use tallyho_sim::weapons::WeaponStatus;

use super::damage::Hit;
use super::spawn_points::SpawnPoint;

pub(super) const RESPAWN_TICKS: i32 = ticks(3.0);
/// How far each request to wait puts off a respawn: longer than a burst of lost inputs, and too
/// short to be felt.
const PUT_OFF_TICKS: i32 = ticks(0.4);
/// A pilot respawns this long after their death, however long they ask to wait.
const LONGEST_WAIT_TICKS: i32 = ticks(30.0);

pub struct Aircraft {
    pub id: AircraftId,
    /// An index into the aircraft types.
    pub kind: usize,
    pub flight: Flight,
    /// From 1 down to 0.
    pub health: f64,
    pub(super) armament: Armament,
    pub(super) protection: Protection,
    pub(super) hits: Hits,
    pub(super) signature: Signature,
    spawn: SpawnPoint,
    part_damage: PartDamage,
    last_step: Step,
    /// Bit N is set if the guns fired N ticks ago.
    recent_shots: u8,
    destroyed: Option<Tick>,
    /// A wreck that waits for the mode to bring it back has none.
    respawn: Option<Tick>,
}

/// What came of one tick's flight.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub path: Path,
    /// Not the pilot's, if the arena's edge took over.
    pub controls: Controls,
    pub crashed: Option<Surface>,
    /// The kind of vehicle, if the crash was into a surface unit.
    pub rammed: Option<Kind>,
}

impl Aircraft {
    pub(super) fn new(
        id: AircraftId,
        kind: usize,
        spawn: SpawnPoint,
        flight: Flight,
        armament: Armament,
        tick: Tick,
    ) -> Aircraft {
        let path = Path { from: flight.position, to: flight.position };
        Aircraft {
            id,
            kind,
            flight,
            health: 1.0,
            armament,
            protection: Protection::new(tick),
            hits: Hits::default(),
            signature: Signature::new(tick),
            spawn,
            part_damage: PartDamage::default(),
            last_step: Step { path, controls: Controls::CRUISE, crashed: None, rammed: None },
            recent_shots: 0,
            destroyed: None,
            respawn: None,
        }
    }

    /// Flies one tick, and returns the bullet if the guns fired one.
    pub(super) fn fly(
        &mut self,
        controls: Controls,
        aircraft_type: &AircraftType,
        airspace: &Airspace,
        tick: Tick,
    ) -> Option<Bullet> {
        let from = self.flight.position;
        let flown = fly(&mut self.flight, controls, aircraft_type, airspace, tick);
        let path = Path { from, to: self.flight.position };
        self.last_step =
            Step { path, controls: flown.controls, crashed: flown.crashed, rammed: flown.rammed };
        self.recent_shots = self.recent_shots << 1 | u8::from(flown.fired);
        if !flown.fired {
            return None;
        }
        self.protection.forfeit();
        self.signature.give_away(tick);
        Some(Bullet::fire(self.id, tick, &self.flight, &aircraft_type.guns))
    }

    /// Loses health, and damages the part that was hit.
    pub(super) fn take_hit(&mut self, hit: Hit, aircraft_type: &AircraftType, tick: Tick) {
        let airframe = &aircraft_type.airframe;
        let health_lost = hit.damage / airframe.hit_points;
        let to_local = self.flight.attitude.conjugate();
        let at = to_local * (hit.at - self.flight.position) / airframe.hit_radius_m;
        self.part_damage.add_hit(at, to_local * (hit.velocity - self.flight.velocity), health_lost);
        self.flight.damage = self.part_damage.damage();
        self.health -= health_lost;
        self.hits.note(hit.by, hit.cause, tick);
        self.signature.note_hit_taken(tick);
    }

    /// Restores a share of full health, and mends the damaged parts in proportion.
    pub(super) fn repair(&mut self, health: f64) {
        let missing = 1.0 - self.health;
        self.part_damage.repair(if health < missing { health / missing } else { 1.0 });
        self.health = (self.health + health).min(1.0);
        self.flight.damage = self.part_damage.damage();
    }

    pub(super) fn destroy(&mut self, tick: Tick, respawn: Option<Tick>) {
        self.health = 0.0;
        self.destroyed = Some(tick);
        self.respawn = respawn;
        self.protection.end_holding();
    }

    /// Removes it without a death. That is dated in the past, so that nobody is shown a wreck.
    pub(super) fn withdraw(&mut self, tick: Tick, respawn: Option<Tick>) {
        self.destroy(tick.before(PROTECTED_TICKS), respawn);
        self.protection.forfeit();
    }

    /// Brings back the pilot of a wreck that was waiting for the mode.
    pub(super) fn schedule_respawn(&mut self, when: Tick) {
        self.respawn = Some(when);
    }

    pub(super) fn put_off_respawn(&mut self, tick: Tick) {
        let soonest = tick + PUT_OFF_TICKS;
        if let (Some(death), Some(respawn)) = (self.destroyed, &mut self.respawn)
            && soonest.is_after(*respawn)
            && soonest - death <= LONGEST_WAIT_TICKS
        {
            *respawn = soonest;
        }
    }

    /// When it was destroyed, if it has been.
    pub fn destroyed(&self) -> Option<Tick> {
        self.destroyed
    }

    /// When a wreck's pilot flies again, unless that is for the mode to say.
    pub fn respawn(&self) -> Option<Tick> {
        self.respawn
    }

    pub(super) fn is_due_to_respawn(&self, tick: Tick) -> bool {
        self.respawn.is_some_and(|when| !when.is_after(tick))
    }

    /// Bit N is set if the guns fired N ticks ago.
    pub fn recent_shots(&self) -> u8 {
        self.recent_shots
    }

    pub fn weapons(&self, tick: Tick) -> WeaponStatus {
        self.armament.status(tick)
    }

    pub(super) fn spawn_point(&self) -> SpawnPoint {
        self.spawn
    }

    pub(super) fn last_step(&self) -> Step {
        self.last_step
    }

    pub(super) fn motion_before_tick(&self) -> Motion {
        Motion { position: self.last_step.path.from, velocity: self.flight.velocity }
    }

    /// Whether it cannot be hit, because it has just spawned or because a result is shown.
    pub(super) fn is_protected(&self, tick: Tick, truce: bool) -> bool {
        truce || self.protection.is_active(tick)
    }

    /// What its enemies know of it without seeing it for themselves.
    pub(super) fn exposure(&self, tick: Tick, visibility: Visibility) -> Exposure {
        match visibility {
            Visibility::LineOfSight => self.signature.exposure(tick),
            Visibility::All => Exposure::Known,
        }
    }

    /// What could be hit during the last tick. Fire from the team `spared_by` passes through it.
    pub(super) fn body(&self, aircraft_type: &AircraftType, spared_by: Option<Team>) -> Body {
        Body {
            id: Target::Aircraft(self.id),
            team: spared_by,
            path: self.last_step.path,
            hit_radius_m: aircraft_type.airframe.hit_radius_m,
            collision_radius_m: aircraft_type.airframe.collision_radius_m,
        }
    }

    pub(super) fn state(&self, tick: Tick, truce: bool) -> AircraftState {
        AircraftState {
            id: self.id,
            kind: self.kind,
            health: self.health as f32,
            protected: self.is_protected(tick, truce),
            flight: self.flight,
            controls: self.last_step.controls,
        }
    }
}
