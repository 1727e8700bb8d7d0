//! The hangar's tabs for the special weapon, and for the livery and the emblem.

use std::fmt::Display;

use tallyho_protocol::Request;
use tallyho_sim::aircraft::AircraftType;
use tallyho_sim::weapons::WeaponSet;

use crate::session::{MatchView, Session};
use crate::settings::{Logbook, Reward, Settings, UNLOCKS};
use crate::ui::menus::form::{Form, Rows};
use crate::ui::theme::{GREY, WHITE};

pub fn choose_special(
    form: &mut Form,
    rows: &mut Rows,
    view: &MatchView,
    aircraft: &AircraftType,
    session: &Session,
    settings: &mut Settings,
) {
    let allowed = if session.is_in_match() { view.round().terms.weapons } else { WeaponSet::ALL };
    let Some(mut weapon) = allowed.loadout(settings.special).specials().next() else {
        return form.note(rows, GREY, "This round is flown without special weapons.");
    };
    let choices = Vec::from_iter(allowed.specials());
    if form.main_choice(rows.take(52.0), &mut weapon, &choices, |weapon| {
        weapon.kind().spec().title.clone()
    }) {
        settings.special = Some(weapon);
        session.send(Request::Special(weapon));
    }
    let Some(special) = &weapon.spec().special else { return };
    for (heading, text) in [("Its use", &special.purpose), ("Against it", &special.counter)] {
        rows.take(2.0);
        form.heading(rows, heading);
        form.note(rows, WHITE, text);
    }
    rows.take(2.0);
    let when = if session.is_in_match() { " A change counts from your next spawn." } else { "" };
    let count = aircraft.stores[weapon];
    form.note(rows, GREY, &format!("The {} carries {count}.{when}", aircraft.name));
}

pub fn choose_insignia(
    form: &mut Form,
    rows: &mut Rows,
    logbook: &Logbook,
    session: &Session,
    settings: &mut Settings,
) {
    let (mut liveries, mut emblems) = (vec![None], vec![None]);
    for reward in logbook.rewards() {
        match reward {
            Reward::Livery(paint) => liveries.push(Some(paint)),
            Reward::Emblem(emblem) => emblems.push(Some(emblem)),
        }
    }
    let has_changed =
        form.choice(rows.row(), "Livery", &mut settings.livery, &liveries, name_or("standard"))
            | form.choice(rows.row(), "Emblem", &mut settings.emblem, &emblems, name_or("none"));
    if has_changed {
        session.send(Request::Insignia(settings.insignia()));
    }
    form.note(rows, GREY, "Other pilots see these. They change nothing else.");
    let mut locked =
        UNLOCKS.iter().filter(|unlock| !(unlock.is_earned)(logbook)).take(5).peekable();
    if locked.peek().is_some() {
        form.heading(rows, "Still to earn");
    }
    for unlock in locked {
        form.note(rows, WHITE, &format!("{}: the {}", unlock.task, unlock.reward));
    }
}

fn name_or<T: Display>(unset: &str) -> impl Fn(&Option<T>) -> String {
    move |value| value.as_ref().map_or(unset.to_owned(), T::to_string)
}
