//! Short hints for a first flight. Each goes away for good once the player has done what it says.

use bevy::prelude::*;
use tallyho_client_core::view::{AircraftView, ViewEvent};
use tallyho_language::tr;
use tallyho_sim::controls::Controls;
use tallyho_sim::object_kinds::Weapon;

use crate::input::{Actions, FlightInput, Pointer};
use crate::session::MatchView;
use crate::settings::{Action, Hint, Settings, Steering};
use crate::ui::drawing::Painter;
use crate::ui::theme::{BODY, GOLD, HEALTHY, MARGIN, WHITE};

/// A completed hint stays this long, with a check mark.
const COMPLETED_SECONDS: f64 = 1.2;
/// Steering for this long completes the hint about steering.
const STEERING_SECONDS: f32 = 1.0;

#[derive(Default)]
pub(super) struct HintProgress {
    steered_seconds: f32,
    /// The hint that was on screen when it was completed, and the time of that.
    just_completed: Option<(Hint, f64)>,
}

pub(super) fn draw(
    view: Res<MatchView>,
    flight_input: Res<FlightInput>,
    actions: Actions,
    mut settings: ResMut<Settings>,
    mut progress: Local<HintProgress>,
    mut painter: Painter,
) {
    // A mission gives its own advice, by radio.
    let Some(own) = view.own().filter(|_| view.briefing().is_none()) else { return };
    let Some(steering) = flight_input.steering else { return };
    if flight_input.is_being_steered() {
        progress.steered_seconds += view.delta_seconds;
    }
    let current = current_hint(&view, &settings.learned);
    // A player may complete a hint before it is shown, and then never sees it.
    for &hint in Hint::ALL {
        if !settings.learned.contains(&hint) && is_completed(hint, own, &view, &progress) {
            settings.learned.push(hint);
            if current == Some(hint) {
                progress.just_completed = Some((hint, view.seconds));
            }
        }
    }
    progress.just_completed.take_if(|(_, since)| view.seconds - *since > COMPLETED_SECONDS);

    let at = Vec2::new(painter.page().x / 2.0, MARGIN + 92.0);
    if let Some((hint, _)) = progress.just_completed {
        let text = format!("✓  {}", hint_text(hint, steering, &actions));
        painter.fitted_banner(at, BODY + 2.0, HEALTHY, &text);
    } else if let Some(hint) = current {
        painter.fitted_banner(at, BODY + 2.0, WHITE, &hint_text(hint, steering, &actions));
    }
}

/// A browser hands over the mouse only on a click. A player with a gamepad has no need of it.
pub(super) fn ask_for_click(
    pointer: Res<Pointer>,
    settings: Res<Settings>,
    actions: Actions,
    mut painter: Painter,
) {
    let uses_controller = actions.uses_controller();
    if pointer.needs_click && settings.controls.steering == Steering::Mouse && !uses_controller {
        let at = painter.page() * Vec2::new(0.5, 0.58);
        painter.fitted_banner(at, BODY, GOLD, tr!("hud-hint-click"));
    }
}

/// The first hint that is still to be learned. Hints about fighting wait until there is an enemy.
fn current_hint(view: &MatchView, learned: &[Hint]) -> Option<Hint> {
    let has_enemies = view.roster().pilots().any(|pilot| !view.is_friend(pilot.seat));
    let applies = |hint: Hint| has_enemies || matches!(hint, Hint::Steer | Hint::Throttle);
    Hint::ALL.iter().copied().find(|&hint| applies(hint) && !learned.contains(&hint))
}

fn is_completed(hint: Hint, own: &AircraftView, view: &MatchView, progress: &HintProgress) -> bool {
    match hint {
        Hint::Steer => progress.steered_seconds > STEERING_SECONDS,
        Hint::Throttle => {
            let has_changed_power =
                own.controls.boost || own.controls.throttle != Controls::CRUISE.throttle;
            progress.steered_seconds > 0.0 && has_changed_power
        }
        Hint::Shoot => view.events.iter().any(|event| matches!(event, ViewEvent::HitGiven(_))),
        Hint::Flare => view.events.iter().any(|event| {
            let ViewEvent::Released(object) = event else { return false };
            object.kind == Weapon::Flare.kind() && object.owner == Some(own.id.seat)
        }),
    }
}

fn hint_text(hint: Hint, steering: Steering, actions: &Actions) -> String {
    let key = |action| actions.label(action);
    let steering_keys = [Action::Up, Action::Left, Action::Down, Action::Right].map(key).join(" ");
    let uses_controller = actions.uses_controller();
    match hint {
        Hint::Steer if actions.uses_touch() => tr!("hud-hint-steer-touch").to_owned(),
        Hint::Throttle if actions.uses_touch() => tr!("hud-hint-boost-touch").to_owned(),
        Hint::Shoot if actions.uses_touch() => tr!("hud-hint-shoot-touch").to_owned(),
        Hint::Flare if actions.uses_touch() => tr!("hud-hint-flare-touch").to_owned(),
        Hint::Steer if uses_controller => tr!("hud-hint-steer-stick").to_owned(),
        Hint::Steer if steering == Steering::Mouse => {
            tr!("hud-hint-steer-mouse", keys = steering_keys)
        }
        Hint::Steer => tr!("hud-hint-steer-keys", keys = steering_keys),
        Hint::Throttle if uses_controller => tr!("hud-hint-boost", key = key(Action::Boost)),
        Hint::Throttle => tr!(
            "hud-hint-boost-and-power",
            boost_key = key(Action::Boost),
            faster_key = key(Action::Faster),
            slower_key = key(Action::Slower)
        ),
        Hint::Shoot => {
            tr!("hud-hint-shoot", key = key(Action::Fire))
        }
        Hint::Flare => tr!(
            "hud-hint-flare",
            flare_key = key(Action::Launch(Weapon::Flare)),
            help_key = key(Action::Help)
        ),
    }
}
