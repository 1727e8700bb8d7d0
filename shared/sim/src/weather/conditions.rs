//! The numbers of a kind of weather, as `assets/weather.toml` gives them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Weather;
use crate::maths::lerp;

/// In the order of [`Weather::ALL`].
static TABLE: LazyLock<[Conditions; Weather::ALL.len()]> = LazyLock::new(|| {
    let tables: BTreeMap<String, Conditions> =
        toml::from_str(tallyho_assets::WEATHER).expect("assets/weather.toml is valid");
    std::array::from_fn(|index| tables[Weather::ALL[index].name()])
});

/// Every value can be blended, so that one weather turns into another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Conditions {
    /// From the world's own share of clouds at 0, to a cloud wherever one can be at 1.
    pub cumulus: f64,
    /// The height of the clouds' base, as a share of the world's `cloud_height_m`.
    pub cloud_base: f64,
    /// A large cloud's height over its radius.
    pub towering: f64,
    /// The thickness of the unbroken deck of cloud that lies on the base.
    pub deck_m: f64,
    /// The extinction of the air beneath the top of the deck. Sight ends after 3 over this many km.
    pub murk_per_km: f64,
    /// The extinction of the fog that lies on low ground.
    pub fog_per_km: f64,
    /// From 0 to 1. The world says whether rain, snow or dust falls.
    pub precipitation: f64,
    /// From 0 to 1.
    pub lightning: f64,
    pub wind_mps: f64,
    /// The most that gusts add to the wind, along each axis.
    pub gust_mps: f64,
}

impl Conditions {
    pub fn of(weather: Weather) -> Conditions {
        TABLE[weather as usize]
    }

    /// This share of the way to `other`.
    pub(super) fn blend(&self, other: &Conditions, share: f64) -> Conditions {
        Conditions {
            cumulus: lerp(self.cumulus, other.cumulus, share),
            cloud_base: lerp(self.cloud_base, other.cloud_base, share),
            towering: lerp(self.towering, other.towering, share),
            deck_m: lerp(self.deck_m, other.deck_m, share),
            murk_per_km: lerp(self.murk_per_km, other.murk_per_km, share),
            fog_per_km: lerp(self.fog_per_km, other.fog_per_km, share),
            precipitation: lerp(self.precipitation, other.precipitation, share),
            lightning: lerp(self.lightning, other.lightning, share),
            wind_mps: lerp(self.wind_mps, other.wind_mps, share),
            gust_mps: lerp(self.gust_mps, other.gust_mps, share),
        }
    }
}
