//! The rhythm of a gun, and its delay, in rendered sound.

use crate::cadence::{Cadence, Shot};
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
