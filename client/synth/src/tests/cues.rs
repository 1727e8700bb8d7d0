//! Tests of the one-shot sounds.

use super::*;

#[test]
fn every_cue_is_heard_and_starts_and_ends_without_a_step() {
    for cue in OWN_CUES.into_iter().chain(OUTSIDE_CUES.map(|cue| cue(Vec3::NEG_Z * 50.0))) {
        let frames = render_cue(cue, 4.0);
        assert!(peak(&frames) > 0.15, "{cue:?}");
        let first = frames.iter().find(|frame| frame[0] != 0.0).unwrap();
        let last = frames.iter().rfind(|frame| frame[0] != 0.0).unwrap();
        assert!(first[0].abs() < 0.08 && last[0].abs() < 1e-3, "{cue:?} {first:?} {last:?}");
    }
}

#[test]
fn a_far_explosion_is_quieter_duller_and_a_little_later() {
    let [near, far] = [50.0, 2_000.0].map(|m| render_cue(Cue::Explosion(Vec3::NEG_Z * m), 2.0));
    assert!(level(&far) < level(&near) * 0.3 && level(&far) > 0.005);
    assert!(brightness(&far) < brightness(&near) * 0.5);
    assert!(onset_s(&near) + 0.2 < onset_s(&far) && onset_s(&far) < 0.7);
}

#[test]
fn a_cue_is_heard_on_its_own_side() {
    for cue in OUTSIDE_CUES {
        assert!(balance(&render_cue(cue(Vec3::X * 80.0), 0.5)) > 3.0);
        assert!(balance(&render_cue(cue(Vec3::NEG_X * 80.0), 0.5)) < 0.33);
    }
}

#[test]
fn a_batch_of_shots_is_spaced_out() {
    for cue in [Cue::OwnGun, Cue::Gun(Vec3::NEG_Z * 30.0)] {
        let mut mixer = Mixer::default();
        (0..3).for_each(|_| mixer.play(cue));
        let frames = render(&mut mixer, 0.5);
        let shots = &frames[(onset_s(&frames) / FRAME_S) as usize..];
        // Each chunk is half of the time between shots, so even chunks hold the attacks.
        let halves: Vec<_> = shots.chunks((0.032 / FRAME_S) as usize).map(level).collect();
        assert!(halves[2] > halves[1] * 1.5 && halves[4] > halves[3] * 1.5, "{halves:?}");
        assert!(halves[6] < halves[5], "{halves:?}");
    }
}

#[test]
fn a_flood_of_shots_does_not_outlast_the_trigger() {
    let mut mixer = Mixer::default();
    (0..100).for_each(|_| mixer.play(Cue::OwnGun));
    render(&mut mixer, 0.6);
    assert_eq!(peak(&render(&mut mixer, 0.2)), 0.0);
}

#[test]
fn a_blast_is_smaller_than_an_explosion_and_flak_is_duller() {
    let [explosion, blast, flak] =
        [Cue::Explosion, Cue::Blast, Cue::Flak].map(|cue| render_cue(cue(Vec3::NEG_Z * 50.0), 2.0));
    assert!(level(&blast) < level(&explosion) * 0.7);
    assert!(brightness(&flak) < brightness(&blast) * 0.5);
}

#[test]
fn a_combo_rises_from_two_kills_to_five() {
    let [none, two, three, four, five, many] = [0, 2, 3, 4, 5, u8::MAX]
        .map(|kills| pitch_hz(&render_cue(Cue::Combo(kills), 0.4)[5_000..], 500, 1_000));
    assert!(two * 1.1 < three && three * 1.1 < four && four * 1.1 < five);
    assert_eq!(none, two);
    assert_eq!(many, five);
}

#[test]
fn the_gear_whirs_and_then_clunks() {
    let frames = render_cue(Cue::Gear, 1.5);
    let servo = &frames[10_000..40_000];
    let clunk = &frames[40_000..];
    assert!(deepest_dip(servo, 0.05) > 0.8 && peak(clunk) > 1.5 * peak(servo));
}

#[test]
fn the_radio_clicks_on_and_off_around_a_quiet_carrier() {
    let frames = render_cue(Cue::Radio, 0.4);
    let [on, carrier, off] =
        [0..1_000, 2_000..6_000, 8_000..12_000].map(|part| peak(&frames[part]));
    assert!(on > 2.0 * carrier && off > 2.0 * carrier && carrier > 0.01, "{on} {carrier} {off}");
}

#[test]
fn own_cues_at_their_fastest_never_run_out_of_voices() {
    let clips = clips::clips();
    let own = [
        &clips.gun,
        &clips.hit_given,
        &clips.hit_taken,
        &clips.kill,
        &clips.overheat,
        &clips.bomb_away,
        &clips.pickup,
        &clips.touchdown,
        &clips.gear,
        &clips.wave,
        &clips.combo,
        &clips.stunt,
        &clips.radio,
        &clips.mark,
        &clips.chat,
        &clips.click,
    ];
    let at_once = own.map(|clips::Clip { recipe, .. }| {
        let held_s = recipe.length_s / (1.0 - recipe.detune) + voices::MAX_QUEUE_S;
        (held_s / recipe.spacing_s).ceil() as usize
    });
    assert!(own.len() == OWN_CUES.len() && at_once.iter().sum::<usize>() <= voices::OWN_VOICES);
}
