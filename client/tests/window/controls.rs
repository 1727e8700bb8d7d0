//! Mouse and keys, from the window to the server and on to another pilot.

use tallyho_pilot::{Aircraft, Pilot};

use crate::desk::{Desk, wait_for};

/// Waits until the game's aircraft, as another pilot sees it, does something.
fn sighting(witness: &Pilot, what: &str, does: impl Fn(&Aircraft) -> bool) -> Aircraft {
    wait_for(what, || {
        witness.sky().unwrap().others().find(|other| other.pilot() == "Ace" && does(other)).cloned()
    })
}

fn distance(one: [f64; 3], other: [f64; 3]) -> f64 {
    glam::DVec3::from(one).distance(other.into())
}

#[test]
fn the_mouse_turns_the_aircraft_and_keys_boost_and_quit() {
    let mut desk = Desk::new("--ruggedness 0 --seed 1 --mode teams");
    desk.fly("--quality low");
    let witness = desk.witness();
    let [east, _, south] = sighting(&witness, "the aircraft", |_| true).nose();

    desk.xdotool("mousemove_relative -- 600 -200");
    sighting(&witness, "a climbing turn to the right", |ace| {
        let [x, y, z] = ace.nose();
        z * east - x * south > 0.5 && y > 0.18
    });
    desk.xdotool("keydown Shift_L mousemove_relative 0 200");
    sighting(&witness, "boost", |ace| {
        distance(ace.velocity(), [0.0; 3]) > 165.0 && ace.nose()[1].abs() < 0.1
    });

    desk.xdotool("keyup Shift_L key F10");
    assert!(wait_for("the game to end", || desk.exit_status()).success());
    wait_for("the seat to empty", || (witness.sky().unwrap().others().count() == 0).then_some(()));
}

#[test]
fn a_held_key_flies_a_loop_with_direct_steering() {
    let mut desk = Desk::new("--ruggedness 0 --seed 1");
    desk.fly("--quality low");
    let witness = desk.witness();
    // Mouse aim levels the wings, which direct steering would leave as it found them.
    let mut earlier = sighting(&witness, "the aircraft", |_| true);
    let [east, _, south] = wait_for("straight flight", || {
        let later = sighting(&witness, "a second of flight", |ace| {
            distance(ace.position(), earlier.position()) > 130.0
        });
        let turned = distance(later.nose(), std::mem::replace(&mut earlier, later.clone()).nose());
        (turned < 0.005).then(|| later.nose())
    });
    desk.xdotool("key m");
    // A frame takes one press of a key, and a screenshot takes a frame.
    desk.screenshot();
    desk.xdotool("key m");

    desk.xdotool("keydown Down keydown Shift_L");
    sighting(&witness, "the climb", |ace| ace.nose()[1] > 0.9);
    sighting(&witness, "the top", |ace| ace.nose()[0] * east + ace.nose()[2] * south < -0.9);
    sighting(&witness, "the dive", |ace| ace.nose()[1] < -0.9);
}
