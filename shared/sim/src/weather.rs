//! Weather: its six kinds, and the clouds, fog and wind that follow from one.
//!
//! The server sends only a [`Forecast`]. Everything else is a pure function of that, the landscape
//! and the tick, so server, bots and picture agree on where each cloud is. Ask an [`Atmosphere`].

mod atmosphere;
mod clouds;
mod conditions;
mod forecast;
mod layer;
#[cfg(test)]
mod tests;

pub use atmosphere::{Air, Atmosphere, OPAQUE_DEPTH};
pub use clouds::Cloud;
pub use conditions::Conditions;
pub use forecast::{CHANGE_SECONDS, Change, Forecast};
pub use layer::Layer;

crate::named_enum! {
    /// Each name is that of its table in `assets/weather.toml`.
    Weather {
        Clear = "clear",
        Cloudy = "cloudy",
        Overcast = "overcast",
        Rain = "rain",
        Storm = "storm",
        Fog = "fog",
    }
}

impl Weather {
    /// What this weather may turn into by itself. A storm builds up by way of rain, and fog lifts.
    pub fn neighbours(self) -> &'static [Weather] {
        use Weather::*;
        match self {
            Clear => &[Cloudy],
            Cloudy => &[Clear, Overcast],
            Overcast => &[Cloudy, Rain, Fog],
            Rain => &[Cloudy, Storm],
            Storm => &[Rain],
            Fog => &[Clear, Cloudy],
        }
    }
}
