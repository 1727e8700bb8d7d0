//! A rate limit that allows a burst.

use tokio::time::Instant;

#[derive(Clone, Copy, Debug)]
pub(super) struct Bucket {
    burst: f64,
    per_second: f64,
    tokens: f64,
    counted: Instant,
}

impl Bucket {
    pub fn new(burst: f64, per_second: f64, now: Instant) -> Bucket {
        Bucket { burst, per_second, tokens: burst, counted: now }
    }

    fn tokens(&self, now: Instant) -> f64 {
        (self.tokens + (now - self.counted).as_secs_f64() * self.per_second).min(self.burst)
    }

    /// The share of the burst that is left.
    pub fn level(&self, now: Instant) -> f64 {
        self.tokens(now) / self.burst
    }

    pub fn has(&self, amount: f64, now: Instant) -> bool {
        self.tokens(now) >= amount
    }

    /// False, and nothing is taken, if there is not enough.
    pub fn take(&mut self, amount: f64, now: Instant) -> bool {
        let enough = self.has(amount, now);
        if enough {
            (self.tokens, self.counted) = (self.tokens(now) - amount, now);
        }
        enough
    }
}
