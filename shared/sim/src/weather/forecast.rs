//! The weather of a round over time: what it was, what it turns into, and when.

use serde::{Deserialize, Serialize};

use super::{Conditions, Weather};
use crate::maths::{lerp, smoothstep};
use crate::tick::{Tick, ticks};

/// How long one weather takes to turn into another.
pub const CHANGE_SECONDS: f64 = 20.0;
/// A change is announced this long before it begins, so that clients predict its wind exactly.
const NOTICE_TICKS: i32 = ticks(2.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forecast {
    /// What the weather is, or is turning into.
    pub weather: Weather,
    pub change: Option<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub start: Tick,
    /// The weight of each kind of weather at the start, in the order of [`Weather::ALL`]. It is a
    /// mixture if an earlier change was cut short.
    pub from: [u8; Weather::ALL.len()],
}

impl Forecast {
    pub const CLEAR: Forecast = Forecast::settled(Weather::Clear);

    pub const fn settled(weather: Weather) -> Forecast {
        Forecast { weather, change: None }
    }

    /// The forecast once a change to `weather` has been announced at `now`.
    #[must_use]
    pub fn changing_to(self, weather: Weather, now: Tick) -> Forecast {
        let start = now + NOTICE_TICKS;
        let before = self.change.map_or([0; _], |change| change.from);
        let progress = self.progress(start, 0.0);
        let from = std::array::from_fn(|index| {
            let after = if index == self.weather as usize { 255.0 } else { 0.0 };
            lerp(before[index].into(), after, progress).round() as u8
        });
        Forecast { weather, change: Some(Change { start, from }) }
    }

    /// How far the change has come, from 0 to 1, this many seconds after a tick.
    pub(super) fn progress(&self, tick: Tick, seconds: f64) -> f64 {
        let Some(change) = self.change else { return 1.0 };
        smoothstep(0.0, CHANGE_SECONDS, tick.seconds_since(change.start) + seconds)
    }

    /// The conditions before the change. Any weights are valid: with none, the weather is settled.
    pub(super) fn first_conditions(&self) -> Conditions {
        let mut mixture = Conditions::of(self.weather);
        let mut total = 0.0;
        let weights = self.change.into_iter().flat_map(|change| change.from);
        for (&weather, weight) in Weather::ALL.iter().zip(weights).filter(|&(_, weight)| weight > 0)
        {
            total += f64::from(weight);
            mixture = mixture.blend(&Conditions::of(weather), f64::from(weight) / total);
        }
        mixture
    }
}
