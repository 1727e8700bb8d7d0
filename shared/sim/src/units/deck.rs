//! A ship's flight deck during one tick.

use glam::DVec3;

use super::{DeckSpec, Pose, Vehicle};
use crate::ids::Team;
use crate::motion::Motion;
use crate::object_kinds::Kind;
use crate::tick::TICK_SECONDS;

/// The approach that the HUD shows, in rise over run. A carrier keeps to where most of it is clear.
pub const GLIDE_SLOPE: f64 = 0.07;
/// An arrival is foreseen by at most this long, and as if at no less than this speed.
const MAX_LEAD_SECONDS: f64 = 40.0;
const MIN_CLOSING_MPS: f64 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Deck {
    pub spec: DeckSpec,
    /// Of the ship.
    pub kind: Kind,
    pub team: Option<Team>,
    /// The ship at the start of the tick, and at its end.
    pub before: Pose,
    pub now: Pose,
    /// Nothing can land on it any more.
    pub is_sinking: bool,
}

impl Deck {
    /// `None` if the vehicle has no deck.
    pub fn of(vehicle: &Vehicle) -> Option<Deck> {
        Some(Deck {
            spec: vehicle.spec.deck?,
            kind: vehicle.spec.kind,
            team: vehicle.unit.team,
            before: vehicle.after(-TICK_SECONDS).pose,
            now: vehicle.pose,
            is_sinking: vehicle.wrecked_seconds.is_some(),
        })
    }

    /// The deck as it will be when an aircraft gets there. A glide path to this one stands still
    /// while the ship turns.
    pub fn on_arrival(vehicle: &Vehicle, aircraft: Motion) -> Option<Deck> {
        let aim_point = Deck::of(vehicle)?.glide_path(0.0);
        let closing_mps = (aircraft.velocity - vehicle.velocity()).length().max(MIN_CLOSING_MPS);
        let seconds = aim_point.distance(aircraft.position) / closing_mps;
        Deck::of(&vehicle.after(seconds.min(MAX_LEAD_SECONDS)))
    }

    /// The velocity of the ship at a point of its own frame.
    pub fn velocity_at(&self, local: DVec3) -> DVec3 {
        (self.now.to_world(local) - self.before.to_world(local)) / TICK_SECONDS
    }

    /// How high a point of the ship's frame is above the deck. `None` if it is not over the deck.
    pub fn height_over_m(&self, local: DVec3) -> Option<f64> {
        let DeckSpec { height_m, half_width_m, half_length_m, .. } = self.spec;
        let is_over =
            local.x.abs() <= half_width_m && local.z.abs() <= half_length_m && local.y >= height_m;
        is_over.then_some(local.y - height_m)
    }

    /// The point of the approach that is this far astern of where pilots aim to touch down.
    pub fn glide_path(&self, astern_m: f64) -> DVec3 {
        let height_m = self.spec.height_m + astern_m * GLIDE_SLOPE;
        self.now.to_world(DVec3::new(0.0, height_m, self.spec.aim_aft_m + astern_m))
    }
}
