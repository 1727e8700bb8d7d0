//! The icon for each time of day and each weather.

use tallyho_sim::weather::Weather;
use tallyho_sim::world::TimeOfDay;

use crate::ui::drawing::{Icon, icons};

pub fn of_time(time: TimeOfDay) -> Icon {
    match time {
        TimeOfDay::Dawn => icons::SUNRISE,
        TimeOfDay::Noon => icons::SUN,
        TimeOfDay::Sunset => icons::SUNSET,
        TimeOfDay::Night => icons::MOON,
    }
}

pub fn of_weather(weather: Weather) -> Icon {
    match weather {
        Weather::Clear => icons::SUN,
        Weather::Cloudy => icons::SUN_AND_CLOUD,
        Weather::Overcast => icons::CLOUD,
        Weather::Rain => icons::RAIN,
        Weather::Storm => icons::LIGHTNING,
        Weather::Fog => icons::FOG,
    }
}
