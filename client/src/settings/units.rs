//! The units in which the HUD shows speeds, heights and distances.

use tallyho_language::tr;
use tallyho_sim::named_enum;

named_enum! {
    Units {
        Metric = "metric",
        Imperial = "imperial",
        Nautical = "nautical",
    }
}

impl Units {
    /// The converted speed, and the name of its unit.
    pub fn speed(self, mps: f64) -> (f64, &'static str) {
        match self {
            Units::Metric => (mps * 3.6, tr!("unit-kilometres-per-hour")),
            Units::Imperial => (mps * 3600.0 / 1609.344, tr!("unit-miles-per-hour")),
            Units::Nautical => (mps * 3600.0 / 1852.0, tr!("unit-knots")),
        }
    }

    pub fn height(self, metres: f64) -> (f64, &'static str) {
        if self == Units::Metric {
            (metres, tr!("unit-metres"))
        } else {
            (metres / 0.3048, tr!("unit-feet"))
        }
    }

    pub fn distance(self, metres: f64) -> String {
        let (long_unit_m, long_unit) = match self {
            Units::Metric => (1000.0, tr!("unit-kilometres")),
            Units::Imperial => (1609.344, tr!("unit-miles")),
            Units::Nautical => (1852.0, tr!("unit-nautical-miles")),
        };
        let (count, short_unit) = self.height(metres);
        // From 995 m, rounding to tens would show 1000 m.
        if metres < 995.0 {
            format!("{:.0} {short_unit}", (count / 10.0).round() * 10.0)
        } else {
            format!("{:.1} {long_unit}", metres / long_unit_m)
        }
    }
}
