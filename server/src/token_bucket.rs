//! A token bucket: a rate limit that allows a burst.

use tokio::time::Instant;

#[derive(Clone, Copy, Debug)]
pub(crate) struct TokenBucket {
    burst: f64,
    per_second: f64,
    /// As of `updated_at`.
    tokens: f64,
    updated_at: Instant,
}

impl TokenBucket {
    /// The bucket starts full.
    pub fn new(burst: f64, per_second: f64, now: Instant) -> TokenBucket {
        TokenBucket { burst, per_second, tokens: burst, updated_at: now }
    }

    fn tokens_at(&self, now: Instant) -> f64 {
        (self.tokens + (now - self.updated_at).as_secs_f64() * self.per_second).min(self.burst)
    }

    /// From 0, empty, to 1, full.
    pub fn fraction_left(&self, now: Instant) -> f64 {
        self.tokens_at(now) / self.burst
    }

    pub fn has(&self, amount: f64, now: Instant) -> bool {
        self.tokens_at(now) >= amount
    }

    /// Returns false, and takes nothing, if there are too few tokens.
    pub fn take(&mut self, amount: f64, now: Instant) -> bool {
        if !self.has(amount, now) {
            return false;
        }
        self.tokens = self.tokens_at(now) - amount;
        self.updated_at = now;
        true
    }
}
