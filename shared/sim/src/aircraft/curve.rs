//! A coefficient that varies with the angle of attack.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::data_file::FieldError;
use crate::maths::lerp;

/// Pairs of an angle in degrees and a value, joined by straight lines and level beyond the ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Curve(Vec<[f64; 2]>);

impl Curve {
    pub fn at(&self, degrees: f64) -> f64 {
        let pairs = &self.0;
        let next = pairs.partition_point(|[angle, _]| *angle < degrees).clamp(1, pairs.len() - 1);
        let ([from, low], [to, high]) = (pairs[next - 1], pairs[next]);
        lerp(low, high, ((degrees - from) / (to - from)).clamp(0.0, 1.0))
    }

    pub(super) fn check(&self, key: &str, values: RangeInclusive<f64>) -> Result<(), FieldError> {
        FieldError::unless((2..=64).contains(&self.0.len()), key, "must hold 2 to 64 pairs")?;
        for &[angle, value] in &self.0 {
            FieldError::outside(&[(key, angle, -180.0..=180.0), (key, value, values.clone())])?;
        }
        let rising = self.0.is_sorted_by(|one, next| one[0] < next[0]);
        FieldError::unless(rising, key, "must list its angles in rising order")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_joins_its_pairs_and_is_level_beyond_them() {
        let curve = Curve(vec![[-10.0, -1.0], [0.0, 0.0], [10.0, 2.0]]);
        let values = [-90.0, -5.0, 0.0, 2.5, 90.0].map(|angle| curve.at(angle));
        assert_eq!(values, [-1.0, -0.5, 0.0, 0.5, 2.0]);
    }
}
