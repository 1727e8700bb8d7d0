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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dsp::Noise;
    use crate::{Mixer, SAMPLE_RATE};

    const RATE: f64 = SAMPLE_RATE as f64;
    const SHOTS: usize = 12;

    /// Renders a burst as the game and a sound device would: frames of uneven length report the
    /// shots so far, and each buffer takes what has been reported. Only the first `heard` shots are
    /// played. Returns the left channel, and when each shot was reported.
    fn render(spacing_s: f64, fps: f64, buffer: usize, heard: usize) -> (Vec<f32>, Vec<f64>) {
        let mut random = Noise(7);
        let mut frame_at_s = 0.0;
        let fired_at_s = |index: usize| 0.1 + index as f64 * spacing_s;
        let reported_at_s = Vec::from_iter((0..SHOTS).map(|index| {
            while frame_at_s < fired_at_s(index) {
                frame_at_s += (1.0 + 0.05 * f64::from(random.sample())) / fps;
            }
            frame_at_s
        }));
        let mut mixer = Mixer::default();
        let mut frames = vec![[0.0; 2]; (fired_at_s(SHOTS + 2) * RATE) as usize];
        let mut next = 0;
        for (number, frames) in frames.chunks_mut(buffer).enumerate() {
            let now_s = (number * buffer) as f64 / RATE;
            while next < heard && reported_at_s[next] <= now_s {
                mixer.play_shot(Shot {
                    gun: 3,
                    offset: None,
                    fired_at_s: 500.0 + fired_at_s(next),
                    age_s: (now_s - fired_at_s(next)) as f32,
                    frame_s: (1.0 / fps) as f32,
                });
                next += 1;
            }
            mixer.render(frames);
        }
        (frames.iter().map(|frame| frame[0]).collect(), reported_at_s)
    }

    /// When each shot is first heard, and when it was reported. A shot begins where the sound with
    /// it first differs audibly from the sound without it.
    fn onsets(spacing_s: f64, fps: f64, buffer: usize) -> Vec<(f64, f64)> {
        let takes = Vec::from_iter((0..=SHOTS).map(|heard| render(spacing_s, fps, buffer, heard)));
        let onset = |index: usize| {
            let mut pairs = takes[index].0.iter().zip(&takes[index + 1].0);
            let frame = pairs.position(|(without, with)| (without - with).abs() > 0.02).unwrap();
            (frame as f64 / RATE, takes[index].1[index])
        };
        (0..SHOTS).map(onset).collect()
    }

    #[test]
    fn shots_are_evenly_spaced_whatever_the_frames_and_buffers() {
        for (spacing_s, fps, buffer) in
            [(0.05, 60.0, 256), (1.0 / 15.0, 144.0, 384), (1.0 / 12.0, 50.0, 256), (0.1, 24.0, 256)]
        {
            for pair in onsets(spacing_s, fps, buffer).windows(2) {
                let error_s = pair[1].0 - pair[0].0 - spacing_s;
                assert!(error_s.abs() < 0.001, "{error_s} s at {fps} frames a second");
            }
        }
    }

    #[test]
    fn a_shot_is_heard_within_30_ms_of_the_frame_that_shows_it() {
        for fps in [60.0, 144.0] {
            for (heard_at_s, shown_at_s) in onsets(1.0 / 15.0, fps, 256) {
                let delay_s = heard_at_s - shown_at_s;
                assert!((0.0..0.03).contains(&delay_s), "{delay_s} s at {fps} frames a second");
            }
        }
    }

    #[test]
    fn a_shot_from_a_late_snapshot_has_no_place_in_the_rhythm() {
        let late = Shot { gun: 1, offset: None, fired_at_s: 9.0, age_s: 0.1, frame_s: 0.016 };
        assert_eq!(Cadence::default().delay_s(&late, 0.0), None);
    }
}
