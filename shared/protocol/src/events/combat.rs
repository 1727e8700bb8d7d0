//! The wire forms of a kill, and of the end of an object.

use glam::{DVec3, Vec3};
use serde::{Deserialize, Serialize};
use tallyho_sim::events::{Cause, Fate, Kill, ObjectEnd};
use tallyho_sim::ids::{AircraftId, ObjectId, Seat, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::terrain::Surface;
use tallyho_sim::tick::Tick;

use crate::wire_form::{WireForm, impl_wire_form};

impl_wire_form! {
    Kill => WireKill,
    Cause => WireCause,
    Surface => WireSurface,
    ObjectEnd => WireObjectEnd,
    Fate => WireFate,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Kill")]
struct WireKill {
    tick: Tick,
    victim: AircraftId,
    killer: Option<Seat>,
    #[serde(with = "WireForm")]
    cause: Cause,
    position: DVec3,
    velocity: Vec3,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cause")]
enum WireCause {
    Guns,
    Blast(Kind),
    Crash(#[serde(with = "WireForm")] Surface),
    Collision(Seat),
    Rammed(Kind),
    BailedOut,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Surface")]
enum WireSurface {
    Land,
    Water,
    Landmark,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ObjectEnd")]
struct WireObjectEnd {
    id: ObjectId,
    kind: Kind,
    team: Option<Team>,
    position: DVec3,
    #[serde(with = "WireForm")]
    fate: Fate,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Fate")]
enum WireFate {
    Burst,
    Destroyed { by: Option<Seat> },
    Taken { by: Seat },
    Left,
}
