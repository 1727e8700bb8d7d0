//! Tests of emitters: fly-bys, the Doppler shift, and which emitters of a crowd are played.

use super::*;

#[test]
fn every_fly_by_swells_and_crosses_from_left_to_right() {
    for source in SOURCES {
        let [coming, abeam, going] = fly_by(source);
        assert!(balance(&coming) < 0.5 && balance(&going) > 2.0, "{source:?}");
        assert!(level(&abeam) > 1.5 * level(&coming) && level(&coming) > 0.015, "{source:?}");
    }
}

#[test]
fn every_fly_by_falls_in_pitch() {
    // Each range holds the source's strongest note, both coming and going.
    let ranges_hz =
        [(170, 360), (100, 220), (1_900, 3_600), (80, 160), (1_500, 2_900), (40, 80), (110, 220)];
    for (source, (lowest_hz, highest_hz)) in SOURCES.into_iter().zip(ranges_hz) {
        let [coming, _, going] = fly_by(source);
        let [coming, going] =
            [coming, going].map(|frames| pitch_hz(&frames, lowest_hz, highest_hz));
        assert!(coming > 1.4 * going, "{source:?} {coming} {going}");
    }
}

#[test]
fn a_missile_is_shriller_than_a_fighter_and_an_airship_deeper() {
    let [missile, fighter, airship] = [Source::Missile, FIGHTER, Source::Airship]
        .map(|source| brightness(&render_settled(&with_emitters(vec![beside(source, 30.0)]))));
    assert!(missile > fighter * 2.0 && airship < fighter * 0.7, "{missile} {fighter} {airship}");
}

#[test]
fn no_loop_clicks_where_it_wraps() {
    for source in SOURCES {
        let samples = &loops::sound_loop(source).samples;
        let step = |pair: &[f32]| (pair[1] - pair[0]).abs();
        let largest_step = samples[..samples.len() - 1].windows(2).map(step).fold(0.0, f32::max);
        assert!(step(&samples[samples.len() - 2..]) <= largest_step, "{source:?}");
    }
}

#[test]
fn the_nearest_of_a_crowd_is_played() {
    let at = |key, x| Emitter { key, source: FIGHTER, offset: Vec3::X * x, velocity: Vec3::ZERO };
    let mut emitters: Vec<_> = (0..255).map(|key| at(key, -600.0)).collect();
    emitters.push(at(255, 20.0));
    assert!(balance(&render_settled(&with_emitters(emitters))) > 2.0);
}

#[test]
fn sources_that_share_a_key_are_both_played() {
    let pair = vec![beside(FIGHTER, -30.0), beside(Source::Missile, 30.0)];
    assert!((0.5..2.0).contains(&balance(&render_settled(&with_emitters(pair)))));
}

#[test]
fn an_airship_is_heard_from_further_than_a_fighter() {
    let [fighter, airship] = [FIGHTER, Source::Airship]
        .map(|source| level(&render_settled(&with_emitters(vec![beside(source, 1_000.0)]))));
    assert!(fighter == 0.0 && airship > 0.003, "{airship}");
}

fn beside(source: Source, right_m: f32) -> Emitter {
    Emitter { key: u32::MAX, source, offset: Vec3::X * right_m, velocity: Vec3::ZERO }
}

/// The sound of a pass from left to right: as it approaches, as it passes, and as it leaves.
fn fly_by(source: Source) -> [Vec<[f32; 2]>; 3] {
    let mut mixer = Mixer::default();
    let velocity = Vec3::X * 150.0;
    let frames: Vec<_> = (0..21)
        .map(|frame| {
            let offset = Vec3::NEG_Z * 20.0 + velocity * (frame as f32 * SLOW_FRAME_S - 1.5);
            mixer.set_ambience(&with_emitters(vec![Emitter { key: 1, source, offset, velocity }]));
            render(&mut mixer, SLOW_FRAME_S)
        })
        .collect();
    [2..6, 9..12, 15..19].map(|span| frames[span].concat())
}
