//! Tells the synthesiser what can be heard of the match: engines, guns, explosions and warnings.

use bevy::prelude::*;
use glam::DVec3;
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_sim::aircraft::EngineSound;
use tallyho_sim::events::{Fate, ObjectEnd};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;
use tallyho_synth::{Ambience, Cue, Emitter, Engine, Motor, Source, Volumes};

use super::SynthStream;
use crate::camera::{CameraRig, Eye};
use crate::scene::effects::is_on_water;
use crate::session::{MatchView, Session, TerrainLoading, warnings};
use crate::settings::Settings;

const GUNS_HEARD_M: f32 = 900.0;

/// These come first, because a crowd's cues can fill the mailbox.
pub(super) fn play_own_aircraft(
    view: Res<MatchView>,
    sound: Res<SynthStream>,
    mut before: Local<Option<AircraftView>>,
) {
    let now = view.own().copied();
    if let (Some(was), Some(now)) = (std::mem::replace(&mut *before, now), now)
        && was.id == now.id
    {
        let changes = [
            (now.flight.guns.overheated && !was.flight.guns.overheated, Cue::Overheat),
            (now.flight.landed && !was.flight.landed, Cue::Touchdown),
            (
                now.controls.gear != was.controls.gear || now.controls.flaps != was.controls.flaps,
                Cue::Gear,
            ),
        ];
        sound.play(changes.into_iter().filter_map(|(changed, cue)| changed.then_some(cue)));
    }
    let me = view.followed_seat();
    sound.play(view.events.iter().filter_map(|event| match *event {
        ViewEvent::Fired(bullet) if bullet.shooter.seat == me => Some(Cue::OwnGun),
        ViewEvent::HitGiven(_) => Some(Cue::HitGiven),
        ViewEvent::HitTaken { .. } => Some(Cue::HitTaken),
        ViewEvent::Kill(kill) | ViewEvent::BailedOut(kill, _) if kill.killer == Some(me) => {
            Some(Cue::Kill)
        }
        ViewEvent::Released(Object { kind: Kind::Bomb, owner, .. }) if owner == Some(me) => {
            Some(Cue::BombAway)
        }
        ViewEvent::ObjectEnded(ObjectEnd { fate: Fate::Taken { by }, .. }) if by == me => {
            Some(Cue::Pickup)
        }
        ViewEvent::Points { combo: combo @ 2.., .. } => Some(Cue::Combo(combo)),
        ViewEvent::Wave(_) => Some(Cue::Wave),
        _ => None,
    }));
}

pub(super) fn play_surroundings(
    (view, loading, session): (Res<MatchView>, Res<TerrainLoading>, Res<Session>),
    (eye, rig): (Res<Eye>, Res<CameraRig>),
    settings: Res<Settings>,
    sound: Res<SynthStream>,
) {
    let (chosen, share) = (&settings.volumes, |percent: u16| f32::from(percent) / 100.0);
    let volumes = Volumes {
        master: share(chosen.master),
        engine: share(chosen.engine),
        effects: share(chosen.effects),
        warnings: share(chosen.warnings),
    };
    if !loading.is_done || view.is_paused() {
        return sound.set(Ambience { volumes, ..default() });
    }
    let heard = |place| eye.rotation.conjugate() * eye.offset(place);
    let own_velocity = view.own().map(|own| own.flight.velocity).unwrap_or_default();
    let emitter = |key: u16, source, position, velocity: DVec3| Emitter {
        key: key.into(),
        source,
        offset: heard(position),
        velocity: eye.rotation.conjugate() * (velocity - own_velocity).as_vec3(),
    };
    let aircraft = view.others().map(|other| {
        emitter(
            other.id.seat.0,
            Source::Aircraft(motor(other, &view)),
            other.flight.position,
            other.flight.velocity,
        )
    });
    let objects = view.objects.iter().filter_map(|object| {
        Some(emitter(object.id.0, source(object.kind)?, object.position, object.velocity))
    });
    sound.set(Ambience {
        engine: view.own().filter(|_| session.is_in_match()).map(|own| engine(own, &view)),
        emitters: aircraft.chain(objects).collect(),
        warning: warnings::most_urgent(&view).filter(|_| session.is_in_match()),
        lock: f32::from(view.weapons().lock) / 255.0,
        in_cockpit: rig.in_cockpit(),
        volumes,
    });

    let blast = |at: DVec3, cue: fn(Vec3) -> Cue| {
        if is_on_water(view.terrain(), at) { Cue::Splash(heard(at)) } else { cue(heard(at)) }
    };
    sound.play(view.events.iter().filter_map(|event| match *event {
        ViewEvent::Fired(bullet) if bullet.shooter.seat != view.followed_seat() => {
            Some(heard(bullet.position)).filter(|at| at.length() < GUNS_HEARD_M).map(Cue::Gun)
        }
        ViewEvent::Destroyed(drawn) => Some(blast(drawn.flight.position, Cue::Explosion)),
        ViewEvent::Released(Object { kind: Kind::Missile, position, .. }) => {
            Some(Cue::Launch(heard(position)))
        }
        ViewEvent::Released(Object { kind: Kind::Flare, position, .. }) => {
            Some(Cue::Flare(heard(position)))
        }
        ViewEvent::ObjectEnded(ObjectEnd {
            kind,
            position,
            fate: Fate::Burst | Fate::Destroyed { .. },
            ..
        }) => Some(blast(
            position,
            match kind {
                Kind::Shell => Cue::Flak,
                Kind::Missile => Cue::Blast,
                Kind::Balloon => Cue::Pop,
                _ => Cue::Explosion,
            },
        )),
        _ => None,
    }));
}

fn source(kind: Kind) -> Option<Source> {
    match kind {
        Kind::Missile => Some(Source::Missile),
        Kind::Airship => Some(Source::Airship),
        Kind::Saucer => Some(Source::Saucer),
        _ => None,
    }
}

fn motor(drawn: &AircraftView, view: &MatchView) -> Motor {
    match view.type_of(drawn).engine.sound {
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
