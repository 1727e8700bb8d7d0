//! A bot's perception of its target, which is where reaction time comes from.
//!
//! The bot acts on a sample that is one reaction time old, and extrapolates that sample to the
//! present. So it follows a steady turn well, and is fooled for a moment by a change of direction.

use glam::DVec3;

use super::Situation;
use super::skill::Proficiency;
use crate::ids::Target;
use crate::motion::Motion;
use crate::tick::{TICK_SECONDS, Tick};

/// The ticks from one sample to the next.
const SAMPLE_TICKS: i32 = 3;
/// Enough samples for the slowest reaction time.
const HISTORY_SAMPLES: usize = 18;
/// Acceleration is estimated from the change of velocity over this many samples.
const ACCELERATION_SAMPLES: usize = 2;

#[derive(Debug)]
pub(super) struct TargetTrack {
    pub target: Target,
    /// The estimate for the present tick, as are `velocity` and `acceleration`.
    pub position: DVec3,
    pub velocity: DVec3,
    pub acceleration: DVec3,
    /// The target has been tracked for a whole reaction time, and is not protected from damage.
    pub is_engageable: bool,
    /// The sample that the bot acts on, and how old that was when the newest was taken.
    perceived: Motion,
    delay_seconds: f64,
    /// A ring buffer.
    history: [Motion; HISTORY_SAMPLES],
    /// How many samples have been taken in all.
    sample_count: usize,
    last_sample_tick: Tick,
}

impl TargetTrack {
    /// `None` if the target is gone.
    pub fn new(target: Target, situation: &Situation) -> Option<TargetTrack> {
        let motion = situation.motion(target)?;
        Some(TargetTrack {
            target,
            position: motion.position,
            velocity: motion.velocity,
            acceleration: DVec3::ZERO,
            is_engageable: false,
            perceived: motion,
            delay_seconds: 0.0,
            history: [motion; HISTORY_SAMPLES],
            sample_count: 1,
            last_sample_tick: situation.tick,
        })
    }

    /// Brings the estimate up to this tick. Returns false once the target is gone.
    pub fn update(&mut self, proficiency: &Proficiency, situation: &Situation) -> bool {
        let delay_samples = (proficiency.reaction_ticks / SAMPLE_TICKS) as usize;
        // On a client, clock sync can move the tick backwards, which also calls for a new sample.
        let is_sample_due = !(0..SAMPLE_TICKS).contains(&(situation.tick - self.last_sample_tick));
        if is_sample_due {
            let Some(motion) = situation.motion(self.target) else { return false };
            self.history[self.sample_count % HISTORY_SAMPLES] = motion;
            self.sample_count += 1;
            self.last_sample_tick = situation.tick;
            self.is_engageable =
                self.sample_count > delay_samples && !is_protected(self.target, situation);
            self.perceive(delay_samples, proficiency.turn_anticipation);
        }
        let Motion { position, velocity } = self.perceived;
        let seconds = self.delay_seconds + situation.tick.seconds_since(self.last_sample_tick);
        self.velocity = velocity + self.acceleration * seconds;
        self.position = position + (velocity + self.velocity) * 0.5 * seconds;
        true
    }

    /// Picks the sample that is one reaction time old, and judges the turn that it was in.
    fn perceive(&mut self, delay_samples: usize, turn_anticipation: f64) {
        let max_age = self.sample_count.min(HISTORY_SAMPLES) - 1;
        let age = delay_samples.min(max_age);
        let earlier_age = (delay_samples + ACCELERATION_SAMPLES).min(max_age);
        self.perceived = self.sample(age);
        self.delay_seconds = seconds_for(age);
        let velocity_change = self.perceived.velocity - self.sample(earlier_age).velocity;
        let measured_acceleration = velocity_change / seconds_for((earlier_age - age).max(1));
        self.acceleration = measured_acceleration * turn_anticipation;
    }

    /// The newest sample has an age of 0.
    fn sample(&self, age: usize) -> Motion {
        self.history[(self.sample_count - 1 - age) % HISTORY_SAMPLES]
    }
}

fn seconds_for(samples: usize) -> f64 {
    samples as f64 * f64::from(SAMPLE_TICKS) * TICK_SECONDS
}

fn is_protected(target: Target, situation: &Situation) -> bool {
    let Target::Aircraft(id) = target else { return false };
    situation.contact(id).is_some_and(|contact| contact.protected)
}
