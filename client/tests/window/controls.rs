//! Mouse and keys, from the window to the server and on to another pilot.

use tallyho_pilot::{Aircraft, Pilot};

use crate::desk::{Desk, wait_for};

/// Waits until the game's aircraft, as another pilot sees it, does something.
fn sighting(witness: &Pilot, what: &str, does: impl Fn(&Aircraft) -> bool) -> Aircraft {
    wait_for(what, || {
        witness.sky().unwrap().others().find(|other| other.pilot() == "Ace" && does(other)).cloned()
    })
}

fn speed(aircraft: &Aircraft) -> f64 {
    aircraft.velocity().iter().map(|part| part * part).sum::<f64>().sqrt()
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
    sighting(&witness, "boost", |ace| speed(ace) > 165.0 && ace.nose()[1].abs() < 0.1);

    desk.xdotool("keyup Shift_L key F10");
    assert!(wait_for("the game to end", || desk.exit_status()).success());
    wait_for("the seat to empty", || (witness.sky().unwrap().others().count() == 0).then_some(()));
}

#[test]
fn a_held_key_flies_a_loop_with_keyboard_steering() {
    let mut desk = Desk::new("--ruggedness 0 --seed 1");
    desk.fly("--quality low --steering keyboard");
    let witness = desk.witness();
    let [east, _, south] = sighting(&witness, "the aircraft", |_| true).nose();

    desk.xdotool("keydown Down keydown Shift_L");
    sighting(&witness, "the climb", |ace| ace.nose()[1] > 0.9);
    sighting(&witness, "the top", |ace| ace.nose()[0] * east + ace.nose()[2] * south < -0.9);
    sighting(&witness, "the dive", |ace| ace.nose()[1] < -0.9);
}
