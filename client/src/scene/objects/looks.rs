//! The table of how each kind of object is drawn and heard.
//!
//! To add a kind, write a file in `looks/` with its [`Look`], and name it in [`Look::of`].

mod airship;
mod balloon;
mod bomb;
mod cannon_shell;
mod carrier;
mod destroyer;
mod engine;
mod flak_gun;
mod flak_shell;
mod flare;
mod fortress;
mod freighter;
mod fuel_tank;
mod hangar;
mod long_missile;
mod mine;
mod missile;
mod mounts;
mod pickups;
mod road_vehicles;
mod rocket;
mod saucer;
mod smoke_canister;
mod torpedo;
mod tower;
mod train;

use glam::{DVec3, Quat, Vec3};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;
use tallyho_synth::{Cue, Source};

use super::orientation;
use crate::scene::effects::explosions;
use crate::scene::effects::particles::Particles;
use crate::scene::{Model, Sprite};
use crate::session::MatchView;

impl Look {
    pub fn of(kind: Kind) -> &'static Look {
        match kind {
            Kind::Missile => &missile::LOOK,
            Kind::Flare => &flare::LOOK,
            Kind::Bomb => &bomb::LOOK,
            Kind::Shell => &flak_shell::LOOK,
            Kind::Repair => &pickups::REPAIR,
            Kind::Rearm => &pickups::REARM,
            Kind::Balloon => &balloon::LOOK,
            Kind::Airship => &airship::LOOK,
            Kind::Saucer => &saucer::LOOK,
            Kind::Hangar => &hangar::LOOK,
            Kind::Tower => &tower::LOOK,
            Kind::FuelTank => &fuel_tank::LOOK,
            Kind::Flak => &flak_gun::LOOK,
            Kind::Freighter => &freighter::LOOK,
            Kind::Destroyer => &destroyer::LOOK,
            Kind::Carrier => &carrier::LOOK,
            Kind::Locomotive => &train::LOCOMOTIVE,
            Kind::Wagon => &train::WAGON,
            Kind::Lorry => &road_vehicles::LORRY,
            Kind::ArmouredCar => &road_vehicles::ARMOURED_CAR,
            Kind::ShipsBridge => &mounts::BRIDGE,
            Kind::Turret => &mounts::TURRET,
            Kind::Radar => &mounts::RADAR,
            Kind::MissileLauncher => &mounts::LAUNCHER,
            Kind::Rocket => &rocket::LOOK,
            Kind::CannonShell => &cannon_shell::LOOK,
            Kind::LongMissile => &long_missile::LOOK,
            Kind::Torpedo => &torpedo::LOOK,
            Kind::Mine => &mine::LOOK,
            Kind::Smoke => &smoke_canister::LOOK,
            Kind::Fortress => &fortress::LOOK,
            Kind::Engine => &engine::LOOK,
        }
    }

    /// Invisible, and silent until it explodes. A look overrides the fields that it needs.
    const DEFAULT: Look = Look {
        model: None,
        model_radius_m: 1.5,
        orientation: orientation::along_velocity,
        takes_team_colour: true,
        smoke_trail: None,
        leaves_wake: false,
        flame: None,
        beacon: None,
        halo: None,
        burst: None,
        burst_on_water: None,
        launch_sound: None,
        flight_sound: None,
        end_sound: Cue::Explosion,
        end_sound_on_water: Cue::Splash,
        far_model: None,
        ruin: None,
        turning: None,
        propeller: None,
        funnels: &[],
        lamps: None,
    };

    /// The defaults for a vehicle on land, and for what is mounted on a ship.
    const PART: Look = Look { burst: Some(explosions::ground_blast), ..Look::DEFAULT };

    /// The defaults for a ship.
    const SHIP: Look = Look { burst: Some(explosions::demolish), ..Look::DEFAULT };

    /// The defaults for an airfield's buildings.
    const BUILDING: Look = Look {
        orientation: orientation::facing_runway,
        burst: Some(explosions::demolish),
        ..Look::DEFAULT
    };
}

/// Everything about how one kind of object is drawn and heard.
pub struct Look {
    /// Builds the mesh, once, at start-up. The front is towards -Z. Something that flies is centred
    /// on the origin, and a building or a part of a unit stands on Y = 0.
    pub model: Option<fn() -> Model>,
    /// The model's radius for culling. A kind that has a hull uses the hull's radius instead.
    pub model_radius_m: f32,
    /// The model's rotation. The last argument is the object's offset from the eye.
    pub orientation: fn(&Object, &MatchView, Vec3) -> Quat,
    /// Whether accent paint shows the object's team. Otherwise its id picks a colour.
    pub takes_team_colour: bool,
    /// The density of the smoke trail, from 0 to 1.
    pub smoke_trail: Option<f32>,
    /// Whether it leaves foam and spray while it runs on the sea.
    pub leaves_wake: bool,
    /// The shape of the flame, which is drawn white hot.
    pub flame: Option<fn(&LightSource) -> Sprite>,
    /// A light that pilots must see, so no setting turns it off.
    pub beacon: Option<fn(&LightSource) -> Sprite>,
    pub halo: Option<fn(&LightSource) -> Halo>,
    /// The particles that it ends in.
    pub burst: Option<Burst>,
    /// Replaces `burst` at the surface of water.
    pub burst_on_water: Option<Burst>,
    pub launch_sound: Option<LaunchSound>,
    /// Loops for as long as the object exists.
    pub flight_sound: Option<Source>,
    /// Plays when it explodes or is destroyed.
    pub end_sound: PositionalCue,
    /// Replaces `end_sound` at the surface of water.
    pub end_sound_on_water: PositionalCue,
    /// A plainer mesh for long range. This and the fields below are for the parts of surface units.
    pub far_model: Option<fn() -> Model>,
    /// Replaces the model once the part is destroyed. Without it, the model is blackened.
    pub ruin: Option<fn() -> Model>,
    pub turning: Option<Turning>,
    pub propeller: Option<Propeller>,
    /// Where smoke comes out, and its radius there.
    pub funnels: &'static [(Vec3, f32)],
    /// Lists the lights that it shows after dark.
    pub lamps: Option<fn() -> Vec<Lamp>>,
}

/// A piece that turns about the part's upright axis, and is lost when the part is destroyed.
pub struct Turning {
    pub model: fn() -> Model,
    /// In radians a second. Without it, the piece follows the nearest enemy aircraft.
    pub spin_rps: Option<f64>,
}

/// It spins about the Z axis through its hub, and is lost when the part is destroyed.
pub struct Propeller {
    /// Its origin is the hub.
    pub model: fn() -> Model,
    pub hub: Vec3,
    pub radius_m: f32,
}

#[derive(Clone, Copy)]
pub struct Lamp {
    pub at: Vec3,
    pub light: Vec3,
}

/// Emits particles at a position in the world.
pub type Burst = fn(&mut Particles, DVec3);

/// Makes a cue from a position relative to the listener.
pub type PositionalCue = fn(Vec3) -> Cue;

#[derive(Clone, Copy)]
pub enum LaunchSound {
    /// Everyone nearby hears it, from where the weapon was launched.
    Positional(PositionalCue),
    /// Only the pilot who launched the weapon hears it.
    OwnerOnly(Cue),
}

/// A soft glow around an object. The glow setting turns all halos off.
pub struct Halo {
    pub radius_m: f32,
    pub light: Vec3,
}

/// An object in this frame, as its flame and halo need it.
pub struct LightSource {
    /// From the eye.
    pub offset: Vec3,
    /// The unit vector against its velocity, or zero if it is at rest.
    pub backwards: Vec3,
    /// From 0 to 1. It differs from frame to frame, and from object to object.
    pub flicker: f32,
    /// A clock that is set differently for each object.
    pub seconds: f64,
    /// The width of a reference pixel, a 720th of the view, at the object's range.
    pub pixel_m: f32,
}

impl LightSource {
    /// A size in metres, enlarged at long range so that it covers at least `min_pixels`.
    pub fn size_m(&self, metres: f32, min_pixels: f32) -> f32 {
        metres.max(min_pixels * self.pixel_m)
    }

    /// The point this far behind the object, as an offset from the eye.
    pub fn behind(&self, metres: f32) -> Vec3 {
        self.offset + self.backwards * metres
    }
}
