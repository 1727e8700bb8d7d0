//! The hangar's tabs for the special weapon, and for the livery and the emblem.

use std::fmt::Display;

use tallyho_language::{tr, translated};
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
        return form.note(rows, GREY, tr!("hangar-no-specials"));
    };
    let choices = Vec::from_iter(allowed.specials());
    if form.main_choice(rows.take(52.0), &mut weapon, &choices, |weapon| {
        translated(&weapon.kind().spec().title)
    }) {
        settings.special = Some(weapon);
        session.send(Request::Special(weapon));
    }
    let Some(special) = &weapon.spec().special else { return };
    for (heading, text) in [
        (tr!("hangar-weapon-purpose"), &special.purpose),
        (tr!("hangar-weapon-counter"), &special.counter),
    ] {
        rows.take(2.0);
        form.heading(rows, heading);
        form.note(rows, WHITE, &translated(text));
    }
    rows.take(2.0);
    let count = aircraft.stores[weapon];
    let text = if session.is_in_match() {
        tr!("hangar-carries-from-next-spawn", aircraft = aircraft.name, count = count)
    } else {
        tr!("hangar-carries", aircraft = aircraft.name, count = count)
    };
    form.note(rows, GREY, &text);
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
    let has_changed = form.choice(
        rows.row(),
        tr!("hangar-livery"),
        &mut settings.livery,
        &liveries,
        name_or(tr!("hangar-standard-livery")),
    ) | form.choice(
        rows.row(),
        tr!("hangar-emblem"),
        &mut settings.emblem,
        &emblems,
        name_or(tr!("hangar-no-emblem")),
    );
    if has_changed {
        session.send(Request::Insignia(settings.insignia()));
    }
    form.note(rows, GREY, tr!("hangar-insignia-note"));
    let mut locked =
        UNLOCKS.iter().filter(|unlock| !(unlock.is_earned)(logbook)).take(5).peekable();
    if locked.peek().is_some() {
        form.heading(rows, tr!("hangar-locked"));
    }
    for unlock in locked {
        let text = tr!("hangar-unlock", task = unlock.task, reward = unlock.reward.to_string());
        form.note(rows, WHITE, &text);
    }
}

fn name_or<T: Display>(unset: &str) -> impl Fn(&Option<T>) -> String {
    move |value| value.as_ref().map_or(unset.to_owned(), translated)
}
