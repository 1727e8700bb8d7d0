//! Percentiles of an endless run of measurements, in bounded memory.

use std::collections::BTreeMap;

/// Buckets keep a value's exponent and seven bits of its fraction, so they are under 1% wide.
const DROPPED_BITS: u32 = 16;

#[derive(Clone, Debug, Default)]
pub struct Histogram {
    buckets: BTreeMap<u32, u64>,
    count: u64,
    max: f64,
}

impl Histogram {
    /// Negative values count as zero.
    pub fn record(&mut self, value: f64) {
        let bits = (value.max(0.0) as f32).abs().to_bits();
        *self.buckets.entry(bits.div_ceil(1 << DROPPED_BITS)).or_default() += 1;
        self.count += 1;
        self.max = self.max.max(value);
    }

    pub fn merge(&mut self, other: &Histogram) {
        for (&bucket, &count) in &other.buckets {
            *self.buckets.entry(bucket).or_default() += count;
        }
        self.count += other.count;
        self.max = self.max.max(other.max);
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn max(&self) -> f64 {
        self.max
    }

    /// The value that `percent` of all do not exceed, rounded up to its bucket's edge. 0 if empty.
    pub fn percentile(&self, percent: f64) -> f64 {
        let rank = (self.count as f64 * percent / 100.0).ceil() as u64;
        let mut passed = 0;
        let found = self.buckets.iter().find(|&(_, count)| {
            passed += count;
            passed >= rank
        });
        let edge = found.map_or(0.0, |(bucket, _)| f32::from_bits(bucket << DROPPED_BITS));
        f64::from(edge).min(self.max)
    }

    pub fn spread(&self) -> Percentiles {
        Percentiles { p50: self.percentile(50.0), p99: self.percentile(99.0) }
    }
}

/// How reports give a distribution.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Percentiles {
    pub p50: f64,
    pub p99: f64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_never_flattering_and_within_one_percent() {
        let (mut low, mut high) = (Histogram::default(), Histogram::default());
        (1..=500).for_each(|value| low.record(value.into()));
        (501..=1000).for_each(|value| high.record(value.into()));
        low.merge(&high);
        assert!((500.0..505.0).contains(&low.percentile(50.0)));
        assert!((990.0..1000.0).contains(&low.percentile(99.0)));
        assert_eq!((low.count(), low.max()), (1000, 1000.0));
    }
}
