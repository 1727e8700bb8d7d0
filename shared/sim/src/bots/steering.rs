//! What a goal or a manoeuvre asks of the aircraft for one tick, before it becomes `Controls`.

use glam::DVec3;

#[derive(Clone, Copy)]
pub(super) struct Steering {
    /// Where the nose should point.
    pub direction: DVec3,
    /// How `direction` changes each second, so that the nose can follow it without lagging.
    pub drift: DVec3,
    /// The throttle, from 0 to 1.
    pub power: f64,
    pub boost: bool,
    pub brake: bool,
    pub drop_bomb: bool,
    pub use_special: bool,
    /// The last stretch of a landing: gear and flaps are down, and the ground is not avoided.
    pub is_on_final: bool,
    /// The share of the elevator's travel that may be used.
    pub max_elevator: f64,
}

impl Steering {
    /// Turns to a fixed direction, at full throttle.
    pub fn towards(direction: DVec3) -> Steering {
        Steering {
            direction,
            drift: DVec3::ZERO,
            power: 1.0,
            boost: false,
            brake: false,
            drop_bomb: false,
            use_special: false,
            is_on_final: false,
            max_elevator: 1.0,
        }
    }

    pub fn with_boost(self, boost: bool) -> Steering {
        Steering { boost, ..self }
    }
}
