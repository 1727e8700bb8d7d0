//! Short hints for a first flight. Each goes away for good once it has been obeyed.

use bevy::prelude::*;
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_sim::controls::Controls;
use tallyho_sim::named_enum;
use tallyho_sim::object_kinds::Kind;

use super::Layer;
use super::pen::Pen;
use super::theme::{BODY, HEALTHY, INK, MARGIN};
use crate::input::{Action, Actions, Input, Steering, Stick};
use crate::link::{Seen, flying};
use crate::settings::Settings;

/// A hint that has been obeyed stays this long, with a tick.
const TICKED_SECONDS: f64 = 1.2;
/// Steering is learned by turning for this long.
const TURNING_SECONDS: f32 = 1.0;

named_enum! {
    /// In the order that they are taught.
    Lesson {
        Steer = "steer",
        Throttle = "throttle",
        Shoot = "shoot",
        Flare = "flare",
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, teach.run_if(flying).in_set(Layer::Instruments));
}

#[derive(Default)]
struct Progress {
    turning_seconds: f32,
    ticked: Option<(Lesson, f64)>,
}

fn teach(
    (seen, stick): (Res<Seen>, Res<Stick>),
    actions: Actions,
    mut settings: ResMut<Settings>,
    mut progress: Local<Progress>,
    mut pen: Pen,
) {
    let (Some(own), Some(steering)) = (seen.own(), stick.steering) else { return };
    progress.turning_seconds += if stick.is_being_steered() { seen.step_seconds } else { 0.0 };
    let has_foes = seen.others().any(|other| !seen.is_friend(other.id.seat));
    let applies = |lesson: Lesson| has_foes || matches!(lesson, Lesson::Steer | Lesson::Throttle);
    let due = Lesson::ALL
        .iter()
        .copied()
        .find(|&lesson| applies(lesson) && !settings.learned.contains(&lesson));
    for &lesson in Lesson::ALL {
        if !settings.learned.contains(&lesson) && is_obeyed(lesson, own, &seen, &progress) {
            settings.learned.push(lesson);
            progress.ticked =
                (due == Some(lesson)).then_some((lesson, seen.seconds)).or(progress.ticked);
        }
    }

    progress.ticked.take_if(|(_, when)| seen.seconds - *when > TICKED_SECONDS);
    let at = Vec2::new(pen.page().x / 2.0, MARGIN + 72.0);
    match (progress.ticked, due) {
        (Some((lesson, _)), _) => pen.banner(
            at,
            BODY + 2.0,
            HEALTHY,
            &format!("✓  {}", words(lesson, steering, &actions)),
        ),
        (None, Some(lesson)) => pen.banner(at, BODY + 2.0, INK, &words(lesson, steering, &actions)),
        (None, None) => {}
    }
}

fn is_obeyed(lesson: Lesson, own: &AircraftView, seen: &Seen, progress: &Progress) -> bool {
    let mut events = seen.events.iter();
    match lesson {
        Lesson::Steer => progress.turning_seconds > TURNING_SECONDS,
        Lesson::Throttle => progress.turning_seconds > 0.0 && (own.controls.boost || own.controls.throttle != Controls::CRUISE.throttle),
        Lesson::Shoot => events.any(|event| matches!(event, ViewEvent::HitGiven(_))),
        Lesson::Flare => events.any(|event| matches!(event, ViewEvent::Released(flare) if flare.kind == Kind::Flare && flare.owner == Some(own.id.seat))),
    }
}

fn words(lesson: Lesson, steering: Steering, actions: &Actions) -> String {
    use Action::*;
    let [fire, boost, flare, help, faster, slower] =
        [Fire, Boost, Flare, Help, Faster, Slower].map(|action| actions.label(action));
    let keys = [Up, Left, Down, Right].map(|action| actions.label(action)).join(" ");
    let has_device = matches!(actions.pressed.last, Some(Input::Pad(_) | Input::Stick(_)));
    match lesson {
        Lesson::Steer if has_device => "Steer with the stick, towards the red marks".to_owned(),
        Lesson::Steer if steering == self::Steering::Mouse => {
            format!("Steer with the mouse, or with {keys}")
        }
        Lesson::Steer => format!("Steer with {keys}"),
        Lesson::Throttle if has_device => format!("Hold {boost} to boost"),
        Lesson::Throttle => format!("Hold {boost} to boost. {faster} and {slower} set the power"),
        Lesson::Shoot => format!("Close in, put the crosshair on the gold ◇, and fire: {fire}"),
        Lesson::Flare => {
            format!("A flare fools a missile. Try one: {flare}. {help} shows every key")
        }
    }
}
