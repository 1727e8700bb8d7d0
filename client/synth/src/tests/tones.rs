//! Tests of the warning tones and the seeker.

use super::*;

#[test]
fn every_warning_is_heard() {
    for warning in WARNINGS {
        assert!(level(&render_warning(warning)) > 0.05, "{warning:?}");
    }
}

#[test]
fn each_warning_has_its_own_pitch() {
    let [stall, _, boundary, missile, locked] =
        WARNINGS.map(|warning| pitch_hz(&render_warning(warning)[..11_000], 400, 1_800));
    assert!(boundary > stall * 1.5 && locked > boundary * 1.1 && missile > locked * 1.3);
    let whoop = render_warning(Warning::Terrain);
    let [early, late] = [0, 7_000].map(|start| pitch_hz(&whoop[start..][..3_000], 400, 1_200));
    assert!(late > early * 1.3);
}

#[test]
fn a_missile_warning_neither_rests_nor_settles() {
    let mut mixer = Mixer::default();
    mixer.set_ambience(&with_warning(Warning::Missile));
    let [early, _, late] = [1.0, 6.0, 1.0].map(|time_s| render(&mut mixer, time_s));
    assert!(level(&late) > level(&early) * 0.95 && deepest_dip(&late, 0.05) > 0.8);
}

#[test]
fn no_crowd_turns_down_a_warning_or_the_seeker() {
    let pitches_hz = [494.0, 840.0, 880.0, 1_661.0, 988.0];
    let warnings = WARNINGS.map(with_warning).into_iter().zip(pitches_hz);
    for (cockpit, pitch_hz) in warnings.chain([(with_lock(1.0), 784.0)]) {
        let crowded = battle(&cockpit, &mut Mixer::default(), 5, &[Cue::OwnGun, Cue::HitTaken]);
        let mut mixer = Mixer::default();
        mixer.set_ambience(&cockpit);
        let mut alone = vec![[0.0; 2]; crowded.len()];
        mixer.render(&mut alone);
        // How much of the tone is in the crowd's mix, by correlation.
        let dot =
            |frames: &Frames| frames.iter().zip(&alone).map(|(a, b)| a[0] * b[0]).sum::<f32>();
        assert!(dot(&crowded) > 0.85 * dot(&alone), "{cockpit:?}");
        let rest: Vec<_> =
            crowded.iter().zip(&alone).map(|(a, b)| [a[0] - b[0], a[1] - b[1]]).collect();
        // In its own band, and even counting its pauses, the tone is louder than all the rest.
        let band_level = |frames: &Frames| {
            rms((-20..20).map(|hz| amplitude_at(frames, pitch_hz + hz as f32 * 2.0)))
        };
        assert!(
            band_level(&alone) > 1.5 * band_level(&rest),
            "{cockpit:?} {} {}",
            band_level(&alone),
            band_level(&rest)
        );
    }
}

#[test]
fn the_seeker_beeps_faster_as_the_lock_grows() {
    let [early, half, late] = [0.05, 0.5, 0.95].map(|lock| {
        let levels: Vec<_> = render_settled(&with_lock(lock)).chunks(200).map(level).collect();
        levels.windows(2).filter(|pair| pair[0] < 0.02 && pair[1] >= 0.02).count()
    });
    assert!(0 < early && early + 2 < half && half + 2 < late, "{early} {half} {late}");
}

#[test]
fn a_lock_is_steady_and_settles_until_it_is_made_again() {
    let mut mixer = Mixer::default();
    let mut hold = |lock, time_s| {
        mixer.set_ambience(&with_lock(lock));
        render(&mut mixer, time_s)
    };
    let [fresh, _, settled] = [0.4, 3.0, 1.0].map(|time_s| hold(1.0, time_s));
    assert!(deepest_dip(&settled, 0.02) > 0.95);
    assert!(level(&settled) < level(&fresh) * 0.5 && level(&settled) > 0.015);
    hold(0.5, 0.2);
    assert!(level(&hold(1.0, 0.4)) > level(&fresh) * 0.9);
}

#[test]
fn the_seeker_sounds_together_with_a_warning() {
    let both = render_settled(&Ambience { lock: 1.0, ..with_warning(Warning::Missile) });
    assert!(
        amplitude_at(&both, 784.0) > 0.9 * amplitude_at(&render_settled(&with_lock(1.0)), 784.0)
    );
    assert!(level(&both) > level(&render_settled(&with_warning(Warning::Missile))));
}
