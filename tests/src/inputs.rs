//! Input sources that stand for a person at the controls.

use glam::DVec3;
use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_sim::controls::Controls;

pub const FIRING: Controls = Controls { fire: true, ..Controls::CRUISE };

/// Flies level with this throttle and these switches.
pub fn level_flight_with(levers: Controls) -> InputSource {
    InputSource::Person(Intent { levers, ..Intent::default() })
}

/// Steers by mouse aim towards a direction.
pub fn aiming(direction: DVec3) -> InputSource {
    InputSource::Person(Intent { aim: Some(direction), ..Intent::default() })
}

/// Dives straight into the ground.
pub fn diving() -> InputSource {
    aiming(DVec3::NEG_Y)
}
