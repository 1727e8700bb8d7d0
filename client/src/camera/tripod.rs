//! A fixed camera that looks at a named thing, for taking the same picture again: `--look-at`.

use std::str::FromStr;

use bevy::prelude::*;
use glam::DVec3;
use tallyho_sim::maths::{bearing, direction, facing};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::world::LandmarkKind;

use super::Eye;
use crate::session::MatchView;

const FIELD_OF_VIEW_RAD: f32 = 1.0;
/// Places are looked for within this distance of the origin.
const SEARCH_M: f64 = 6000.0;
/// The camera looks this far above a place's ground, and tilts down at most this far.
const AIM_HEIGHT_M: f64 = 35.0;
const MAX_TILT_SLOPE: f64 = 0.36;

/// Written `NAME[,HEIGHT[,RANGE[,BEARING]]]`, in metres and degrees.
#[derive(Resource, Clone, Copy)]
pub struct Tripod {
    subject: Subject,
    /// Above the ground.
    height_m: f64,
    range_m: f64,
    /// The direction in which it looks: from north, or from the way through a landmark.
    bearing_deg: f64,
}

#[derive(Clone, Copy)]
enum Subject {
    /// The nearest to the origin. `None` is a village.
    Place(Option<LandmarkKind>),
    Object(Kind),
}

impl FromStr for Tripod {
    type Err = String;

    fn from_str(text: &str) -> Result<Tripod, String> {
        let mut parts = text.split(',').map(str::trim);
        let subject = match parts.next().unwrap_or_default() {
            "village" => Subject::Place(None),
            name => match name.parse() {
                Ok(kind) => Subject::Object(kind),
                Err(_) => Subject::Place(Some(name.parse()?)),
            },
        };
        let mut number = |default: f64| match parts.next() {
            None => Ok(default),
            Some(part) => (part.parse().ok())
                .filter(|number: &f64| number.abs() < 1e5)
                .ok_or_else(|| format!("{part:?} is not a number of metres or degrees")),
        };
        Ok(Tripod {
            subject,
            height_m: number(30.0)?,
            range_m: number(300.0)?,
            bearing_deg: number(20.0)?,
        })
    }
}

impl Subject {
    /// Where it is, and the bearing from which it looks best.
    fn find(self, view: &MatchView) -> Option<(DVec3, f64)> {
        match self {
            Subject::Object(kind) if kind.is_part() => {
                let fleet = &view.level().airspace.fleet;
                let mut vehicles = fleet.vehicles_after(view.tick(), view.age_seconds);
                let vehicle = vehicles.find(|vehicle| vehicle.spec.kind == kind)?;
                Some((vehicle.pose.position, bearing(vehicle.pose.ahead())))
            }
            Subject::Object(kind) => {
                let object = view.objects.iter().find(|object| object.kind == kind)?;
                Some((object.position, bearing(object.velocity)))
            }
            Subject::Place(landmark) => {
                let regions = Vec::from_iter(view.terrain().regions_near(default(), SEARCH_M));
                let places = regions.iter().flat_map(|region| region.places());
                let place = places
                    .filter(|place| place.landmark == landmark)
                    .min_by(|a, b| a.centre.xz().length().total_cmp(&b.centre.xz().length()))?;
                let through = place.gates.first().map_or(0.0, |gate| bearing(gate.through()));
                Some((place.centre + DVec3::Y * AIM_HEIGHT_M, through))
            }
        }
    }
}

/// Leaves the eye where it is if the subject is not there.
pub(super) fn place_eye(tripod: Res<Tripod>, view: Res<MatchView>, mut eye: ResMut<Eye>) {
    let Some((subject, best_bearing)) = tripod.subject.find(&view) else { return };
    let ahead = direction(best_bearing + tripod.bearing_deg.to_radians(), 0.0);
    let spot = subject - ahead * tripod.range_m;
    let position = spot.with_y(view.terrain().ground_m(spot.xz()) + tripod.height_m);
    let slope = ((subject.y - position.y) / tripod.range_m.max(1.0)).max(-MAX_TILT_SLOPE);
    *eye = Eye::new(position, facing(ahead.with_y(slope)).as_quat(), FIELD_OF_VIEW_RAD, eye.size);
}
