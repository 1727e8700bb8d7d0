//! The pilot's target, and the keys that pick another.

use bevy::prelude::*;
use tallyho_client_core::targeting;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::ids::{Seat, Target};

use crate::input::{Action, Actions, Stick};
use crate::link::{ForOneRound, Seen};
use crate::steps::Step;

pub fn plugin(app: &mut App) {
    app.init_for_one_round::<Picked>().add_systems(Update, pick.in_set(Step::Steer));
}

#[derive(Resource, Default)]
pub struct Picked {
    pub target: Option<Target>,
    last_hit_by: Option<Seat>,
}

fn pick(seen: Res<Seen>, actions: Actions, stick: Res<Stick>, mut picked: ResMut<Picked>) {
    for event in &seen.events {
        if let &ViewEvent::HitTaken { from: from @ Some(_) } = event {
            picked.last_hit_by = from;
        }
    }
    let view = &seen.view;
    if !seen.is_flying() {
        return picked.target = view.target;
    }
    let asked = match () {
        () if stick.autopilot => view.target,
        () if actions.began(Action::NextTarget) => targeting::next(view, picked.target),
        () if actions.began(Action::Attacker) => targeting::attacker(view, picked.last_hit_by),
        () => None,
    };
    picked.target = targeting::keep(view, asked.or(picked.target));
}
