//! A newcomer with four keys and a trigger gets a kill within two minutes.

use std::collections::VecDeque;

use glam::DVec3;
use tallyho_client_core::assist::Assist;
use tallyho_client_core::input_source::{InputSource, Intent};
use tallyho_client_core::targeting;
use tallyho_client_core::view::{View, ViewEvent};
use tallyho_sim::controls::Controls;
use tallyho_sim::events::Cause;
use tallyho_sim::ids::Target;
use tallyho_sim::maths::{angle_between, atan2};
use tallyho_tests::{Conditions, Scene, pass};

/// The pilot looks this often, and acts this many looks later.
const LOOK_SECONDS: f64 = 0.1;
const REACTION_LOOKS: usize = 2;
/// A marker this near to the middle of the screen seems to be in it.
const NEAR_ENOUGH: f64 = 0.1;

/// Presses keys towards the target's marker, and knows nothing of lead, throttle or the ground.
fn crude_keys(view: &View, target: Option<Target>) -> Option<(Assist, bool)> {
    let flight = view.own()?.flight;
    let way = targeting::locate(view, target?)?.position - flight.position;
    let (nose, right) = (flight.nose(), flight.nose().cross(DVec3::Y).normalize());
    let key = |off: f64| if off.abs() > NEAR_ENOUGH { off.signum() } else { 0.0 };
    let keys = Assist {
        right: key(atan2(way.dot(right), way.dot(nose))),
        up: key(way.normalize().dot(right.cross(nose))),
    };
    Some((keys, way.length() < 800.0 && angle_between(nose, way) < 0.3))
}

async fn seconds_to_a_kill(flags: &str) -> Option<f64> {
    let scene = Scene::new(&format!("--bot-skill adaptive {flags}"));
    let flyer = scene.join("Moth", Conditions::PERFECT).await;
    let (mut target, mut decided) = (None, VecDeque::from([Default::default(); REACTION_LOOKS]));
    for look in 0..(120.0 / LOOK_SECONDS) as u32 {
        let view = flyer.view();
        target = targeting::keep(&view, target);
        decided.push_back(crude_keys(&view, target).unwrap_or_default());
        let (keys, fire) = decided.pop_front()?;
        let levers = Controls { fire, ..Controls::CRUISE };
        flyer.handle.set_input_source(InputSource::Person(Intent {
            assist: Some(keys),
            levers,
            target,
            ..Intent::default()
        }));
        pass(LOOK_SECONDS).await;
        let is_mine = |event: &ViewEvent| matches!(event, ViewEvent::Kill(kill) if kill.killer == Some(view.seat) && kill.cause == Cause::Guns);
        if flyer.handle.take_events().iter().any(is_mine) {
            return Some(f64::from(look) * LOOK_SECONDS);
        }
    }
    None
}

#[tokio::test(start_paused = true)]
async fn a_crude_pilot_on_the_assisted_keys_shoots_down_a_default_bot_within_two_minutes() {
    let worlds = ["archipelago", "alpine", "canyon", "moon", "fractal"];
    let mut times = Vec::new();
    for (seed, world) in (1..=10).zip(worlds.iter().cycle()) {
        times.push(seconds_to_a_kill(&format!("--seed {seed} --world {world}")).await);
    }
    println!("seconds to a first kill: {times:.0?}");
    assert!(times.iter().all(Option::is_some));
}
