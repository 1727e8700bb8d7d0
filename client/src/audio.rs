//! Tells the synthesiser what the pilot should hear. Without a sound device, nothing listens.

mod stream;
mod synth;

use bevy::audio::{AddAudioSource, AudioPlugin};
use bevy::prelude::*;
use tallyho_pilot::internal::{Drawn, Happening};

use crate::camera::{Eye, Rig};
use crate::effects::is_on_water;
use crate::link::Seen;
use crate::steps::Step;
use crate::warning;
use crate::world::Ground;
use stream::Sound;
pub use synth::Warning;
use synth::{Ambience, Cue, Engine, Passer};

const GUNS_HEARD_M: f32 = 900.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default())
        .add_audio_source::<Sound>()
        .init_resource::<Sound>()
        .add_systems(Startup, start)
        .add_systems(Update, listen.in_set(Step::Draw));
}

fn start(sound: Res<Sound>, mut sounds: ResMut<Assets<Sound>>, mut commands: Commands) {
    commands.spawn(AudioPlayer(sounds.add(sound.clone())));
}

fn listen(
    (seen, ground): (Res<Seen>, Res<Ground>),
    (eye, rig): (Res<Eye>, Res<Rig>),
    sound: Res<Sound>,
    mut overheated: Local<bool>,
) {
    if !ground.loaded {
        return sound.post(Ambience::default(), []);
    }
    let heard = |place| eye.rotation.conjugate() * eye.offset(place);
    let own_velocity = seen.own().map(|own| own.flight.velocity).unwrap_or_default();
    let passer = |other: &Drawn| Passer {
        key: other.id.seat.0,
        offset: heard(other.flight.position),
        velocity: eye.rotation.conjugate() * (other.flight.velocity - own_velocity).as_vec3(),
    };
    let ambience = Ambience {
        engine: seen.own().map(engine),
        passers: seen.others().map(passer).collect(),
        warning: warning::of(&seen),
        in_cockpit: rig.in_cockpit(),
    };
    let cue = |happening: &Happening| match happening {
        Happening::Fired(bullet) if bullet.shooter.seat == seen.view.seat => Some(Cue::OwnGun),
        Happening::Fired(bullet) => {
            Some(heard(bullet.position)).filter(|at| at.length() < GUNS_HEARD_M).map(Cue::Gun)
        }
        Happening::HitGiven(_) => Some(Cue::HitGiven),
        Happening::HitTaken { .. } => Some(Cue::HitTaken),
        Happening::Kill(kill) if kill.killer == Some(seen.view.seat) => Some(Cue::Kill),
        Happening::Destroyed(Drawn { flight, .. })
            if is_on_water(seen.terrain(), flight.position) =>
        {
            Some(Cue::Splash(heard(flight.position)))
        }
        Happening::Destroyed(drawn) => Some(Cue::Explosion(heard(drawn.flight.position))),
        _ => None,
    };
    let was_overheated = std::mem::replace(
        &mut *overheated,
        seen.own().is_some_and(|own| own.flight.guns.overheated),
    );
    let jam = (*overheated && !was_overheated).then_some(Cue::Overheat);
    sound.post(ambience, seen.happenings.iter().filter_map(cue).chain(jam));
}

fn engine(own: &Drawn) -> Engine {
    let (throttle, speed_mps) = (own.controls.power() as f32, own.flight.speed() as f32);
    Engine { throttle, boosting: own.flight.boosting, speed_mps, damage: 1.0 - own.health }
}
