//! The weather as JSON, in the header and in events. The field names are stored keys.

use serde::{Deserialize, Serialize};
use tallyho_sim::tick::Tick;
use tallyho_sim::weather::{Change, Forecast, Weather};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredForecast {
    kind: Weather,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    change: Option<StoredChange>,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredChange {
    start_tick: u32,
    /// The kinds of weather at the start, each with its weight.
    from: Vec<(Weather, u8)>,
}

impl From<Forecast> for StoredForecast {
    fn from(forecast: Forecast) -> StoredForecast {
        let change = forecast.change.map(|Change { start, from }| {
            let weights = Weather::ALL.iter().copied().zip(from);
            let from = weights.filter(|&(_, weight)| weight > 0).collect();
            StoredChange { start_tick: start.0, from }
        });
        StoredForecast { kind: forecast.weather, change }
    }
}

impl From<StoredForecast> for Forecast {
    fn from(stored: StoredForecast) -> Forecast {
        let change = stored.change.map(|change| {
            let mut from = [0; Weather::ALL.len()];
            for (weather, weight) in change.from {
                from[weather as usize] = weight;
            }
            Change { start: Tick(change.start_tick), from }
        });
        Forecast { weather: stored.kind, change }
    }
}
