//! Keeps a gun's rhythm. The game learns of shots once a frame, and the mixer hears of them once a
//! buffer, so playing each on arrival would limp. The first shot of a burst is instead held back a
//! little, and the others are placed after it by their own times.

use glam::Vec3;

/// Covers the wait for the next buffer. Windows asks for one every 10 ms.
const BUFFER_MARGIN_S: f32 = 0.01;
/// A longer frame is a hitch, and no reason to hold the next shots back further.
const MAX_FRAME_S: f32 = 0.07;
/// A burst's timing is kept while its delay is within this of what a new burst would get.
const MAX_DRIFT_S: f32 = 0.05;
/// After this long, a gun's next shot begins a new burst.
const BURST_GAP_S: f64 = 0.25;
const MAX_BURSTS: usize = 32;

/// One round from an aircraft's guns.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// Tells one shooter from another.
    pub gun: u16,
    /// From the listener. `None` for the pilot's own guns.
    pub offset: Option<Vec3>,
    /// On the match's clock.
    pub fired_at_s: f64,
    /// How long ago that was.
    pub age_s: f32,
    /// The length of the game's frames, which is the most by which a shot is noticed late.
    pub frame_s: f32,
}

struct Burst {
    gun: u16,
    /// Added to a time of the match, this gives the mixer's time at which it is heard.
    clock_offset_s: f64,
    last_heard_at_s: f64,
}

pub struct Cadence {
    /// Never grows beyond its first capacity.
    bursts: Vec<Burst>,
}

impl Default for Cadence {
    fn default() -> Self {
        Self { bursts: Vec::with_capacity(MAX_BURSTS) }
    }
}

impl Cadence {
    /// How long after the mixer's time `now_s` the shot should start. `None` if it is too old to
    /// be put in its place, as one from a late snapshot is.
    pub fn delay_s(&mut self, shot: &Shot, now_s: f64) -> Option<f32> {
        self.bursts.retain(|burst| now_s - burst.last_heard_at_s < BURST_GAP_S);
        let first_delay_s = shot.frame_s.min(MAX_FRAME_S) + BUFFER_MARGIN_S - shot.age_s;
        let burst = self.bursts.iter().position(|burst| burst.gun == shot.gun);
        let in_rhythm = burst
            .map(|index| (shot.fired_at_s + self.bursts[index].clock_offset_s - now_s) as f32)
            .filter(|delay_s| (0.0..first_delay_s + MAX_DRIFT_S).contains(delay_s));
        let delay_s = in_rhythm.or((first_delay_s >= 0.0).then_some(first_delay_s))?;

        let heard_at_s = now_s + f64::from(delay_s);
        let clock_offset_s = heard_at_s - shot.fired_at_s;
        let updated = Burst { gun: shot.gun, clock_offset_s, last_heard_at_s: heard_at_s };
        match burst {
            Some(index) => self.bursts[index] = updated,
            // The pilot's own guns always find a place.
            None if self.bursts.len() < MAX_BURSTS - usize::from(shot.offset.is_some()) => {
                self.bursts.push(updated);
            }
            None => {}
        }
        Some(delay_s)
    }
}
