//! The bullets in flight.

use std::ops::{Deref, DerefMut};

use tallyho_sim::guns::Bullet;
use tallyho_sim::ids::Seat;

/// Oldest first.
#[derive(Default)]
pub(super) struct Bullets(Vec<Bullet>);

impl Bullets {
    /// Drops those that have hit something or reached their range, and adds those just fired.
    pub fn renew(&mut self, fired: Vec<Bullet>) {
        self.0.extend(fired);
        self.0.retain(|bullet| bullet.ticks_left > 0);
    }

    pub fn remove_fired_by(&mut self, seat: Seat) {
        self.0.retain(|bullet| bullet.shooter.seat != seat);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl Deref for Bullets {
    type Target = [Bullet];

    fn deref(&self) -> &[Bullet] {
        &self.0
    }
}

impl DerefMut for Bullets {
    fn deref_mut(&mut self) -> &mut [Bullet] {
        &mut self.0
    }
}
