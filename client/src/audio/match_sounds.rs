//! Tells the synthesiser what can be heard of the match: engines, guns, explosions and warnings.
//!
//! The sounds of each kind of object are part of its [`Look`].

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_sim::aircraft::EngineSound;
use tallyho_sim::events::{Fate, ObjectEnd};
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::TICK_SECONDS;
use tallyho_synth::{Ambience, Cue, Emitter, Engine, Motor, Shot, Source, Volumes};

use super::{SynthStream, surroundings};
use crate::camera::{CameraRig, Eye};
use crate::scene::Lightning;
use crate::scene::effects::is_on_water;
use crate::scene::objects::looks::{LaunchSound, Look, PositionalCue};
use crate::session::{MatchView, Session, TerrainLoading, warnings};
use crate::settings::Settings;

const GUN_RANGE_M: f32 = 900.0;

/// Runs before [`play_surroundings`], whose cues can fill the queue in a crowded match.
pub(super) fn play_own_aircraft(
    view: Res<MatchView>,
    stream: Res<SynthStream>,
    mut last_frame: Local<Option<AircraftView>>,
) {
    if let Some(before) = &*last_frame
        && let Some(now) = view.own()
        && before.id == now.id
    {
        stream.play(state_change_cues(before, now));
    }
    *last_frame = view.own().copied();
    stream.play(view.events.iter().filter_map(|event| own_cue(event, view.followed_seat())));
    stream.play(view.events.iter().any(is_radio_call).then_some(Cue::Radio));
}

pub(super) fn play_surroundings(
    view: Res<MatchView>,
    loading: Res<TerrainLoading>,
    session: Res<Session>,
    eye: Res<Eye>,
    rig: Res<CameraRig>,
    settings: Res<Settings>,
    stream: Res<SynthStream>,
) {
    let volumes = volumes(&settings);
    if !loading.is_done || view.is_paused() {
        stream.set(Ambience { volumes, ..default() });
        return;
    }
    stream.set(Ambience {
        engine: view.own().filter(|_| session.is_in_match()).map(|own| engine(own, &view)),
        emitters: emitters(&view, &eye),
        warning: warnings::most_urgent(&view).filter(|_| session.is_in_match()),
        lock: f32::from(view.weapons().lock) / 255.0,
        in_cockpit: rig.in_cockpit(),
        weather: surroundings::weather(&view, &eye),
        enclosure: surroundings::enclosure(&view, &eye),
        volumes,
    });
    stream.play(view.events.iter().filter_map(|event| positional_cue(event, &view, &eye)));
    let shots = || view.events.iter().filter_map(|event| shot(event, &view, &eye));
    // The pilot's own go first, because the others can fill the queue.
    stream.play_shots(shots().filter(|shot| shot.offset.is_none()));
    stream.play_shots(shots().filter(|shot| shot.offset.is_some()));
}

fn shot(event: &ViewEvent, view: &MatchView, eye: &Eye) -> Option<Shot> {
    let ViewEvent::Fired(bullet) = event else { return None };
    let seat = bullet.shooter.seat;
    let offset = (seat != view.followed_seat()).then(|| listener_offset(eye, bullet.position));
    offset.is_none_or(|offset| offset.length() < GUN_RANGE_M).then(|| Shot {
        gun: seat.0,
        offset,
        fired_at_s: f64::from(bullet.fired.0) * TICK_SECONDS,
        age_s: (f64::from(view.tick() - bullet.fired) * TICK_SECONDS + view.age_seconds) as f32,
        frame_s: view.delta_seconds,
    })
}

pub(super) fn play_thunder(lightning: Res<Lightning>, eye: Res<Eye>, stream: Res<SynthStream>) {
    stream.play(lightning.began.map(|at| Cue::Thunder(listener_offset(&eye, at))));
}

fn state_change_cues(before: &AircraftView, now: &AircraftView) -> impl Iterator<Item = Cue> {
    let has_overheated = now.flight.guns.overheated && !before.flight.guns.overheated;
    let has_landed = now.flight.landed && !before.flight.landed;
    let has_moved_lever =
        now.controls.gear != before.controls.gear || now.controls.flaps != before.controls.flaps;
    [(has_overheated, Cue::Overheat), (has_landed, Cue::Touchdown), (has_moved_lever, Cue::Gear)]
        .into_iter()
        .filter_map(|(has_happened, cue)| has_happened.then_some(cue))
}

/// The cue that only the pilot in `seat` hears for an event. It has no direction.
fn own_cue(event: &ViewEvent, seat: Seat) -> Option<Cue> {
    match *event {
        ViewEvent::HitGiven(_) => Some(Cue::HitGiven),
        ViewEvent::HitTaken { .. } => Some(Cue::HitTaken),
        ViewEvent::Kill(kill) | ViewEvent::BailedOut(kill, _) if kill.killer == Some(seat) => {
            Some(Cue::Kill)
        }
        ViewEvent::Released(weapon) if weapon.owner == Some(seat) => {
            match Look::of(weapon.kind).launch_sound? {
                LaunchSound::OwnerOnly(cue) => Some(cue),
                LaunchSound::Positional(_) => None,
            }
        }
        ViewEvent::ObjectEnded(ObjectEnd { fate: Fate::Taken { by }, .. }) if by == seat => {
            Some(Cue::Pickup)
        }
        ViewEvent::Points { combo: combo @ 2.., .. } => Some(Cue::Combo(combo)),
        ViewEvent::Wave(_) => Some(Cue::Wave),
        ViewEvent::Mark(_) => Some(Cue::Mark),
        ViewEvent::Stunt { seat: stunt_pilot, .. } if stunt_pilot == seat => Some(Cue::Stunt),
        _ => None,
    }
}

/// News that comes over the radio. The chat log sounds its own lines, as it knows who is muted.
fn is_radio_call(event: &ViewEvent) -> bool {
    matches!(
        event,
        ViewEvent::Radio(_) | ViewEvent::Wave(_) | ViewEvent::Joined(_) | ViewEvent::Left(_)
    )
}

/// The cue that anyone nearby hears for an event, from where it happened.
fn positional_cue(event: &ViewEvent, view: &MatchView, eye: &Eye) -> Option<Cue> {
    let by_surface = |cue: PositionalCue, on_water: PositionalCue, position: DVec3| {
        let offset = listener_offset(eye, position);
        if is_on_water(view.terrain(), position) { on_water(offset) } else { cue(offset) }
    };
    match *event {
        ViewEvent::Destroyed(aircraft) => {
            Some(by_surface(Cue::Explosion, Cue::Splash, aircraft.flight.position))
        }
        ViewEvent::Released(weapon) => match Look::of(weapon.kind).launch_sound? {
            LaunchSound::Positional(cue) => Some(cue(listener_offset(eye, weapon.position))),
            LaunchSound::OwnerOnly(_) => None,
        },
        ViewEvent::ObjectEnded(end) if matches!(end.fate, Fate::Burst | Fate::Destroyed { .. }) => {
            let look = Look::of(end.kind);
            Some(by_surface(look.end_sound, look.end_sound_on_water, end.position))
        }
        _ => None,
    }
}

/// The looping sounds of other aircraft and of objects.
fn emitters(view: &MatchView, eye: &Eye) -> Vec<Emitter> {
    let own_velocity = view.own().map(|own| own.flight.velocity).unwrap_or_default();
    let emitter = |key: u16, source, position, velocity: DVec3| Emitter {
        key: key.into(),
        source,
        offset: listener_offset(eye, position),
        velocity: eye.rotation.conjugate() * (velocity - own_velocity).as_vec3(),
    };
    let aircraft = view.perceived().map(|other| {
        let source = Source::Aircraft(motor(other, view));
        emitter(other.id.seat.0, source, other.flight.position, other.flight.velocity)
    });
    let objects = view.objects.iter().filter_map(|object| {
        let source = Look::of(object.kind).flight_sound?;
        Some(emitter(object.id.0, source, object.position, object.velocity))
    });
    aircraft.chain(objects).collect()
}

/// A position in the world, in the axes of the listener, who is at the eye.
fn listener_offset(eye: &Eye, position: DVec3) -> Vec3 {
    eye.rotation.conjugate() * eye.offset(position)
}

fn volumes(settings: &Settings) -> Volumes {
    let share = |percent: u16| f32::from(percent) / 100.0;
    Volumes {
        master: share(settings.volumes.master),
        engine: share(settings.volumes.engine),
        effects: share(settings.volumes.effects),
        warnings: share(settings.volumes.warnings),
    }
}

fn motor(aircraft: &AircraftView, view: &MatchView) -> Motor {
    match view.type_of(aircraft).engine.sound {
        EngineSound::Piston => Motor::Piston,
        EngineSound::Twin => Motor::Twin,
        EngineSound::Jet => Motor::Jet,
        EngineSound::Thruster => Motor::Thruster,
    }
}

fn engine(own: &AircraftView, view: &MatchView) -> Engine {
    Engine {
        motor: motor(own, view),
        throttle: own.controls.power() as f32,
        boosting: own.flight.boosting,
        speed_mps: own.flight.speed() as f32,
        damage: 1.0 - own.health,
        rolling: own.flight.landed,
        braking: own.controls.brake,
    }
}
