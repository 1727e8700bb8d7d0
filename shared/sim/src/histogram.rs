//! A histogram that gives percentiles of any number of measurements, in bounded memory.

use std::collections::BTreeMap;

/// A bucket's key is an `f32` without these low bits. That leaves the exponent and seven bits of the
/// mantissa, so buckets are under 1% wide.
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

    /// The value that `percent` of the measurements do not exceed, rounded up to its bucket's edge.
    /// It is 0 for an empty histogram.
    pub fn percentile(&self, percent: f64) -> f64 {
        let rank = (self.count as f64 * percent / 100.0).ceil() as u64;
        let mut cumulative = 0;
        for (bucket, count) in &self.buckets {
            cumulative += count;
            if cumulative >= rank {
                let upper_edge = f32::from_bits(bucket << DROPPED_BITS);
                return f64::from(upper_edge).min(self.max);
            }
        }
        0.0
    }

    pub fn spread(&self) -> Percentiles {
        Percentiles { p50: self.percentile(50.0), p99: self.percentile(99.0) }
    }
}

/// The summary of a distribution that reports show.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
pub struct Percentiles {
    pub p50: f64,
    pub p99: f64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_round_up_by_less_than_one_percent() {
        let mut low = Histogram::default();
        let mut high = Histogram::default();
        (1..=500).for_each(|value| low.record(value.into()));
        (501..=1000).for_each(|value| high.record(value.into()));
        low.merge(&high);
        assert!((500.0..505.0).contains(&low.percentile(50.0)));
        assert!((990.0..1000.0).contains(&low.percentile(99.0)));
        assert_eq!((low.count(), low.max()), (1000, 1000.0));
    }
}
