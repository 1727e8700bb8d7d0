//! Short hints for a first flight. Each goes away for good once it has been obeyed.

use bevy::prelude::*;
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_sim::controls::Controls;
use tallyho_sim::object_kinds::{Kind, Weapon};

use crate::input::{Actions, FlightInput};
use crate::session::MatchView;
use crate::settings::{Action, Hint, InputButton, Settings, Steering};
use crate::ui::drawing::Painter;
use crate::ui::theme::{BODY, HEALTHY, MARGIN, WHITE};

/// A hint that has been obeyed stays this long, with a tick.
const TICKED_SECONDS: f64 = 1.2;
/// Steering is learned by turning for this long.
const TURNING_SECONDS: f32 = 1.0;

#[derive(Default)]
pub(super) struct HintProgress {
    turning_seconds: f32,
    ticked: Option<(Hint, f64)>,
}

pub(super) fn draw(
    (view, flight_input): (Res<MatchView>, Res<FlightInput>),
    actions: Actions,
    mut settings: ResMut<Settings>,
    mut progress: Local<HintProgress>,
    mut painter: Painter,
) {
    let (Some(own), Some(steering)) = (view.own(), flight_input.steering) else { return };
    progress.turning_seconds +=
        if flight_input.is_being_steered() { view.delta_seconds } else { 0.0 };
    let has_foes = view.others().any(|other| !view.is_friend(other.id.seat));
    let applies = |hint: Hint| has_foes || matches!(hint, Hint::Steer | Hint::Throttle);
    let due =
        Hint::ALL.iter().copied().find(|&hint| applies(hint) && !settings.learned.contains(&hint));
    for &hint in Hint::ALL {
        if !settings.learned.contains(&hint) && is_obeyed(hint, own, &view, &progress) {
            settings.learned.push(hint);
            progress.ticked =
                (due == Some(hint)).then_some((hint, view.seconds)).or(progress.ticked);
        }
    }

    progress.ticked.take_if(|(_, when)| view.seconds - *when > TICKED_SECONDS);
    let at = Vec2::new(painter.page().x / 2.0, MARGIN + 72.0);
    match (progress.ticked, due) {
        (Some((hint, _)), _) => painter.banner(
            at,
            BODY + 2.0,
            HEALTHY,
            &format!("✓  {}", words(hint, steering, &actions)),
        ),
        (None, Some(hint)) => {
            painter.banner(at, BODY + 2.0, WHITE, &words(hint, steering, &actions))
        }
        (None, None) => {}
    }
}

fn is_obeyed(hint: Hint, own: &AircraftView, view: &MatchView, progress: &HintProgress) -> bool {
    let mut events = view.events.iter();
    match hint {
        Hint::Steer => progress.turning_seconds > TURNING_SECONDS,
        Hint::Throttle => progress.turning_seconds > 0.0 && (own.controls.boost || own.controls.throttle != Controls::CRUISE.throttle),
        Hint::Shoot => events.any(|event| matches!(event, ViewEvent::HitGiven(_))),
        Hint::Flare => events.any(|event| matches!(event, ViewEvent::Released(flare) if flare.kind == Kind::Flare && flare.owner == Some(own.id.seat))),
    }
}

fn words(hint: Hint, steering: Steering, actions: &Actions) -> String {
    use Action::*;
    let [fire, boost, flare, help, faster, slower] =
        [Fire, Boost, Launch(Weapon::Flare), Help, Faster, Slower]
            .map(|action| actions.label(action));
    let keys = [Up, Left, Down, Right].map(|action| actions.label(action)).join(" ");
    let has_device =
        matches!(actions.pressed.last, Some(InputButton::Pad(_) | InputButton::Stick(_)));
    match hint {
        Hint::Steer if has_device => "Steer with the stick, towards the red marks".to_owned(),
        Hint::Steer if steering == self::Steering::Mouse => {
            format!("Steer with the mouse, or with {keys}")
        }
        Hint::Steer => format!("Steer with {keys}"),
        Hint::Throttle if has_device => format!("Hold {boost} to boost"),
        Hint::Throttle => format!("Hold {boost} to boost. {faster} and {slower} set the power"),
        Hint::Shoot => format!("Close in, put the crosshair on the gold ◇, and fire: {fire}"),
        Hint::Flare => {
            format!("A flare fools a missile. Try one: {flare}. {help} shows every key")
        }
    }
}
