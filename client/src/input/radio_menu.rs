//! The radio menu, which sends orders to wingmen, marks and quick phrases while the pilot flies on.
//!
//! Its button turns through pages of four lines, so that a gamepad's cross can pick any of them.

use bevy::prelude::*;
use tallyho_language::{Message, message, tr};
use tallyho_protocol::Request;
use tallyho_sim::events::Order;
use tallyho_sim::ids::Target;
use tallyho_sim::maths::angle_between;
use tallyho_sim::named_enum;

use super::{Actions, PressedButtons, SelectedTarget, TouchScreen};
use crate::frame_steps::FrameStep;
use crate::session::{InitResettingResource, MatchView, Session};
use crate::settings::{Action, InputButton};

/// The menu closes by itself after this long.
const OPEN_SECONDS: f64 = 6.0;
/// A mark goes on the selected target if that is within this angle of the nose.
const MARK_CONE_RAD: f64 = 0.35;
/// Otherwise it goes on the ground ahead, or this far along the nose if that points at the sky.
const MARK_RANGE_M: f64 = 3000.0;
/// For each line of a page: its key, and its button on a gamepad.
const LINE_BUTTONS: [[&str; 2]; 4] =
    [["1", "Pad up"], ["2", "Pad right"], ["3", "Pad down"], ["4", "Pad left"]];

pub fn plugin(app: &mut App) {
    app.init_resource_per_round::<RadioMenu>()
        .add_systems(PreUpdate, pick_line.after(super::touch::track_fingers))
        .add_systems(Update, (turn_page, send).in_set(FrameStep::HandleKeys));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Order(Order),
    Mark,
    ToTeam(Phrase),
    ToAll(Phrase),
}

named_enum! {
    /// Sent as a line of chat, in the sender's language.
    Phrase {
        Help = "Help me!",
        Follow = "Follow me",
        OnMyWay = "On my way",
        Tallyho = "Tallyho!",
        GoodShot = "Good shot!",
        Thanks = "Thanks",
        GoodGame = "Good game",
    }
}

impl Call {
    /// For the log.
    fn name(self) -> &'static str {
        match self {
            Call::Order(order) => order.name(),
            Call::Mark => "mark this",
            Call::ToTeam(phrase) | Call::ToAll(phrase) => phrase.name(),
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Call::Order(Order::Attack) => tr!("radio-menu-attack"),
            Call::Order(Order::Cover) => tr!("radio-menu-cover"),
            Call::Order(Order::FormUp) => tr!("radio-menu-form-up"),
            Call::Order(Order::AtWill) => tr!("radio-menu-at-will"),
            Call::Mark => tr!("radio-menu-mark"),
            Call::ToTeam(phrase) | Call::ToAll(phrase) => match phrase {
                Phrase::Help => tr!("radio-menu-help"),
                Phrase::Follow => tr!("radio-menu-follow"),
                Phrase::OnMyWay => tr!("radio-menu-on-my-way"),
                Phrase::Tallyho => tr!("radio-menu-tallyho"),
                Phrase::GoodShot => tr!("radio-menu-good-shot"),
                Phrase::Thanks => tr!("radio-menu-thanks"),
                Phrase::GoodGame => tr!("radio-menu-good-game"),
            },
        }
    }
}

pub struct Page {
    /// For the log.
    name: &'static str,
    pub title: Message,
    pub lines: [Call; 4],
    is_useful: fn(&MatchView) -> bool,
}

static PAGES: [Page; 3] = [
    Page {
        name: "To wingmen",
        title: message!("radio-menu-to-wingmen"),
        lines: [
            Call::Order(Order::Attack),
            Call::Order(Order::Cover),
            Call::Order(Order::FormUp),
            Call::Order(Order::AtWill),
        ],
        is_useful: |view| {
            view.roster().pilots().any(|pilot| pilot.bot && view.is_friend(pilot.seat))
        },
    },
    Page {
        name: "To the team",
        title: message!("radio-menu-to-team"),
        lines: [
            Call::Mark,
            Call::ToTeam(Phrase::Help),
            Call::ToTeam(Phrase::Follow),
            Call::ToTeam(Phrase::OnMyWay),
        ],
        is_useful: |view| view.team().is_some(),
    },
    Page {
        name: "To all",
        title: message!("radio-menu-to-all"),
        lines: [
            Call::ToAll(Phrase::Tallyho),
            Call::ToAll(Phrase::GoodShot),
            Call::ToAll(Phrase::Thanks),
            Call::ToAll(Phrase::GoodGame),
        ],
        is_useful: |_| true,
    },
];

#[derive(Resource, Default)]
pub struct RadioMenu {
    /// An index into the pages, and when it was turned to, on the view's clock.
    open: Option<(usize, f64)>,
    /// Picked in this frame, and not yet sent.
    picked: Option<Call>,
}

impl RadioMenu {
    pub fn page(&self) -> Option<&'static Page> {
        self.open.map(|(index, _)| &PAGES[index])
    }
}

/// The key or the gamepad's button that picks a line.
pub fn line_button(line: usize, on_gamepad: bool) -> InputButton {
    LINE_BUTTONS[line][usize::from(on_gamepad)].parse().expect("these are real buttons")
}

/// Runs before any system has seen the buttons, because they have other uses while the menu is shut.
fn pick_line(
    mut menu: ResMut<RadioMenu>,
    mut pressed: ResMut<PressedButtons>,
    touch: Res<TouchScreen>,
) {
    let Some(page) = menu.page() else { return };
    let is_pressed = |&line: &usize| {
        [false, true].into_iter().any(|on_gamepad| pressed.intercept(line_button(line, on_gamepad)))
    };
    if let Some(line) = (0..page.lines.len()).find(is_pressed).or(touch.radio_line) {
        *menu = RadioMenu { open: None, picked: Some(page.lines[line]) };
    }
}

fn turn_page(actions: Actions, view: Res<MatchView>, mut menu: ResMut<RadioMenu>) {
    if actions.began(Action::Radio) {
        let first = menu.open.map_or(0, |(index, _)| index + 1);
        let next = (first..PAGES.len()).find(|&index| (PAGES[index].is_useful)(&view));
        menu.open = next.map(|index| (index, view.seconds));
        debug!("radio menu: {}", menu.page().map_or("shut", |page| page.name));
    }
    menu.open.take_if(|(_, since)| view.seconds - *since > OPEN_SECONDS || !view.is_flying());
}

fn send(
    actions: Actions,
    view: Res<MatchView>,
    selected: Res<SelectedTarget>,
    session: Res<Session>,
    mut menu: ResMut<RadioMenu>,
) {
    let by_key = (actions.began(Action::Mark) && view.is_flying()).then_some(Call::Mark);
    let Some(call) = menu.picked.take().or(by_key) else { return };
    debug!("radio: {}", call.name());
    let say = |team_only| Request::Chat { text: call.text().to_owned(), team_only };
    let request = match call {
        Call::Order(order) => Some(Request::Order(order)),
        Call::Mark => mark(&view, selected.target),
        Call::ToTeam(_) => Some(say(true)),
        Call::ToAll(_) => Some(say(false)),
    };
    if let Some(request) = request {
        session.send(request);
    }
}

fn mark(view: &MatchView, selected: Option<Target>) -> Option<Request> {
    let flight = &view.own()?.flight;
    let target = selected.and_then(|target| Some((target, view.locate(target)?.position)));
    let target = target.filter(|&(_, position)| {
        angle_between(flight.nose(), position - flight.position) < MARK_CONE_RAD
    });
    let place = target.map_or_else(
        || {
            let far = flight.position + flight.nose() * MARK_RANGE_M;
            let impact = view.terrain().sweep(flight.position, far);
            impact.map_or(far, |impact| flight.position.lerp(far, impact.fraction))
        },
        |(_, position)| position,
    );
    Some(Request::Mark { place: place.as_ivec3(), target: target.map(|(target, _)| target) })
}
