//! Tests of rain, wind, thunder and the echo.

use super::*;

const CALM: Weather = Weather { rain: 0.0, flurry: 0.0, wind_mps: 0.0, speed_mps: 130.0 };
const RAIN: Weather = Weather { rain: 1.0, ..CALM };

fn in_weather(weather: Weather) -> Ambience {
    Ambience { weather, ..Ambience::default() }
}

fn level_in(weather: Weather) -> f32 {
    level(&render_settled(&in_weather(weather)))
}

fn between(frames: &Frames, from_s: f32, to_s: f32) -> &Frames {
    &frames[(from_s / FRAME_S) as usize..(to_s / FRAME_S) as usize]
}

#[test]
fn rain_is_louder_when_heavier_and_at_speed_but_stays_below_the_engine() {
    assert_eq!(level_in(CALM), 0.0);
    assert!(level_in(RAIN) > 2.0 * level_in(Weather { rain: 0.3, ..RAIN }));
    assert!(level_in(RAIN) > 1.5 * level_in(Weather { speed_mps: 0.0, ..RAIN }));
    let engine = level(&render_engine(CRUISE));
    assert!((0.2 * engine..0.8 * engine).contains(&level_in(RAIN)));
}

#[test]
fn rain_drums_on_the_canopy() {
    let open = render_settled(&in_weather(RAIN));
    let cockpit = render_settled(&Ambience { in_cockpit: true, ..in_weather(RAIN) });
    let thuds = |frames: &Frames| -> f32 {
        (300..700_u16).step_by(10).map(|hz| amplitude_at(frames, hz.into())).sum()
    };
    assert!(thuds(&cockpit) > 3.0 * thuds(&open));
    assert!(peak(&cockpit) > 5.0 * level(&cockpit));
}

#[test]
fn snow_and_dust_are_a_softer_and_smoother_hiss_than_rain() {
    let rain = render_settled(&in_weather(RAIN));
    let flurry = render_settled(&in_weather(Weather { flurry: 1.0, ..CALM }));
    assert!((0.2 * level(&rain)..0.6 * level(&rain)).contains(&level(&flurry)));
    assert!(peak(&flurry) / level(&flurry) < peak(&rain) / level(&rain));
}

#[test]
fn a_gale_comes_in_gusts_and_a_breeze_is_far_quieter() {
    let [breeze, gale] = [4.0, 12.0].map(|wind_mps| {
        let mut mixer = Mixer::default();
        mixer.set_ambience(&in_weather(Weather { wind_mps, ..CALM }));
        render(&mut mixer, 2.0);
        render(&mut mixer, 20.0)
    });
    assert!(level(&gale) > 5.0 * level(&breeze));
    assert!(deepest_dip(&gale, 0.5) < 0.6);
}

#[test]
fn thunder_comes_at_the_speed_of_sound_and_is_duller_from_afar() {
    let [near, far] = [340.0, 4_000.0].map(|distance_m| {
        let frames = render_cue(Cue::Thunder(Vec3::NEG_Z * distance_m), 16.0);
        let onset_s = onset_s(&frames);
        assert!((onset_s - distance_m / 340.0).abs() < 0.1, "{distance_m} m: {onset_s} s");
        between(&frames, onset_s, onset_s + 3.0).to_vec()
    });
    assert!((0.02..0.5 * level(&near)).contains(&level(&far)));
    assert!(brightness(&far) < 0.4 * brightness(&near));
}

#[test]
fn a_battle_does_not_take_the_voice_of_thunder_that_is_on_its_way() {
    let mut mixer = Mixer::default();
    mixer.play(Cue::Thunder(Vec3::X * 3_400.0));
    battle(&Ambience::default(), &mut mixer, 7, &[]);
    mixer.set_ambience(&Ambience::default());
    render(&mut mixer, 8.5);
    let thunder = render(&mut mixer, 2.0);
    assert!(level(&thunder) > 0.02 && balance(&thunder) > 3.0);
}

#[test]
fn a_shot_rings_on_after_one_frame_under_a_bridge_and_then_there_is_silence() {
    let [open, bridge] = [0.0, 1.0].map(|enclosure| {
        let mut mixer = Mixer::default();
        mixer.set_ambience(&Ambience { enclosure, ..Ambience::default() });
        render(&mut mixer, 1.0 / 60.0);
        mixer.set_ambience(&Ambience::default());
        mixer.play(Cue::OwnGun);
        render(&mut mixer, 7.0)
    });
    assert_eq!(peak(between(&open, 0.5, 1.0)), 0.0);
    assert!(level(between(&bridge, 0.5, 1.0)) > 0.1 * level(between(&open, 0.0, 0.2)));
    assert_eq!(peak(between(&bridge, 6.0, 6.9)), 0.0);
}

#[test]
fn the_engine_swells_under_a_bridge_and_settles_however_long_it_stays_there() {
    let mut mixer = Mixer::default();
    mixer.set_ambience(&Ambience { enclosure: 1.0, ..flying(CRUISE) });
    render(&mut mixer, 10.0);
    let swell = level(&render(&mut mixer, 1.0)) / level(&render_engine(CRUISE));
    assert!((1.3..3.5).contains(&swell), "{swell}");
}
