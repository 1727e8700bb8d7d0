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
use tallyho_tests::{Conditions, Scene, run_for};

/// The simulated newcomer looks at the screen this often.
const LOOK_SECONDS: f64 = 0.1;
/// They act on what they saw this many looks ago.
const REACTION_LOOKS: usize = 2;
/// They take a marker within this many radians of the screen's centre to be centred.
const DEAD_ZONE: f64 = 0.1;

/// The keys that steer towards the target's marker, and whether to fire. It ignores lead, throttle
/// and the ground.
fn crude_keys(view: &View, target: Option<Target>) -> Option<(Assist, bool)> {
    let flight = view.own()?.flight;
    let offset = targeting::locate(view, target?)?.position - flight.position;
    let nose = flight.nose();
    let right = flight.nose().cross(DVec3::Y).normalize();
    let key = |off: f64| if off.abs() > DEAD_ZONE { off.signum() } else { 0.0 };
    let keys = Assist {
        right: key(atan2(offset.dot(right), offset.dot(nose))),
        up: key(offset.normalize().dot(right.cross(nose))),
    };
    Some((keys, offset.length() < 800.0 && angle_between(nose, offset) < 0.3))
}

async fn seconds_to_a_kill(flags: &str) -> Option<f64> {
    let scene = Scene::new(&format!("--bot-skill adaptive {flags}"));
    let client = scene.join("Moth", Conditions::PERFECT).await;
    let mut target = None;
    let mut delayed_keys = VecDeque::from([Default::default(); REACTION_LOOKS]);
    for look in 0..(120.0 / LOOK_SECONDS) as u32 {
        let view = client.view();
        target = targeting::keep(&view, target);
        delayed_keys.push_back(crude_keys(&view, target).unwrap_or_default());
        let (keys, fire) = delayed_keys.pop_front()?;
        let levers = Controls { fire, ..Controls::CRUISE };
        client.handle.set_input_source(InputSource::Person(Intent {
            assist: Some(keys),
            levers,
            target,
            ..Intent::default()
        }));
        run_for(LOOK_SECONDS).await;
        let is_own_kill = |event: &ViewEvent| match event {
            ViewEvent::Kill(kill) => kill.killer == Some(view.seat) && kill.cause == Cause::Guns,
            _ => false,
        };
        if client.handle.take_events().iter().any(is_own_kill) {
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
