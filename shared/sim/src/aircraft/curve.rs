//! An aerodynamic coefficient that varies with the angle of attack.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::data_file::FieldError;
use crate::maths::lerp;

/// Pairs of an angle in degrees and a value, interpolated linearly and constant beyond the ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Curve(Vec<[f64; 2]>);

impl Curve {
    pub fn at(&self, degrees: f64) -> f64 {
        let pairs = &self.0;
        let next = pairs.partition_point(|[angle, _]| *angle < degrees).clamp(1, pairs.len() - 1);
        let [from_angle, from_value] = pairs[next - 1];
        let [to_angle, to_value] = pairs[next];
        let fraction = (degrees - from_angle) / (to_angle - from_angle);
        lerp(from_value, to_value, fraction.clamp(0.0, 1.0))
    }

    pub(super) fn check(&self, key: &str, values: RangeInclusive<f64>) -> Result<(), FieldError> {
        FieldError::require((2..=64).contains(&self.0.len()), key, "must hold 2 to 64 pairs")?;
        for &[angle, value] in &self.0 {
            FieldError::require_in_range(&[
                (key, angle, -180.0..=180.0),
                (key, value, values.clone()),
            ])?;
        }
        let is_rising = self.0.is_sorted_by(|[angle, _], [next_angle, _]| angle < next_angle);
        FieldError::require(is_rising, key, "must list its angles in rising order")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_curve_interpolates_between_its_pairs_and_is_constant_beyond_them() {
        let curve = Curve(vec![[-10.0, -1.0], [0.0, 0.0], [10.0, 2.0]]);
        let values = [-90.0, -5.0, 0.0, 2.5, 90.0].map(|angle| curve.at(angle));
        assert_eq!(values, [-1.0, -0.5, 0.0, 0.5, 2.0]);
    }
}
