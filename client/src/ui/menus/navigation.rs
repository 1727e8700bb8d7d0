//! Which screen is shown, and the way back from it.

use bevy::prelude::*;

use crate::frame_steps::FrameStep;
use crate::input::{Actions, FlightInput};
use crate::scene::aircraft::AircraftHidden;
use crate::session::{HostCommand, KillCameraPlayer, MatchView, Overlay, Session, session_changed};
use crate::settings::Action;

pub fn plugin(app: &mut App) {
    let systems = (
        start_over.run_if(session_changed.or_else(run_once)),
        open_by_key,
        choose,
        report_to_lower_layers,
        pause,
    );
    app.init_resource::<Menu>()
        .add_systems(Update, systems.chain().in_set(FrameStep::ChooseScreen));
}

/// The log gives the name of the variant that is shown, and the window tests wait for those names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Host,
    Join,
    Hangar,
    Replays,
    HighScores,
    Settings,
    Keys,
    Axes,
    Pause,
    /// The host's controls.
    Match,
    Invite,
    Pilots,
    Chat,
    Confirm,
    /// These three follow the link and the round, and are never opened.
    Joining,
    Error,
    Outcome,
}

#[derive(Resource, Default)]
pub struct Menu {
    opened: Vec<Screen>,
    /// It changes only between frames.
    shown: Option<Screen>,
    /// Whether this is the first frame of that, and whether the pilot came back to it.
    pub is_first_frame: bool,
    pub is_return: bool,
    /// What to open once the match is entered.
    pub on_arrival: Option<Screen>,
    pub chat_to_team: bool,
}

pub fn showing(screen: Screen) -> impl Fn(Res<Menu>) -> bool + Clone {
    move |menu| menu.shown == Some(screen)
}

impl Menu {
    pub fn shown(&self) -> Option<Screen> {
        self.shown
    }

    pub fn is_open(&self) -> bool {
        self.shown.is_some()
    }

    /// Whether the screen has just been opened, rather than returned to.
    pub fn is_opening(&self) -> bool {
        self.is_first_frame && !self.is_return
    }

    pub fn open(&mut self, screen: Screen) {
        self.opened.push(screen);
        self.is_return = false;
    }

    pub fn back(&mut self) {
        self.opened.pop_if(|screen| *screen != Screen::Title);
        self.is_return = true;
    }

    pub fn close(&mut self) {
        self.opened.retain(|&screen| screen == Screen::Title);
    }
}

fn start_over(session: Res<Session>, mut menu: ResMut<Menu>) {
    let first = menu.on_arrival.take();
    menu.opened = Vec::from_iter(if session.is_in_match() { first } else { Some(Screen::Title) });
    menu.is_return = false;
}

fn open_by_key(
    actions: Actions,
    (flight_input, view, session): (Res<FlightInput>, Res<MatchView>, Res<Session>),
    mut menu: ResMut<Menu>,
) {
    let is_left = actions.pressed.lost_focus
        && !flight_input.autopilot
        && !view.is_spectating()
        && !menu.is_open();
    if actions.began(Action::Menu) || is_left {
        menu.open(Screen::Pause);
    } else if (actions.began(Action::Chat) || actions.began(Action::TeamChat))
        && session.handle().is_some()
    {
        menu.chat_to_team = actions.began(Action::TeamChat);
        menu.open(Screen::Chat);
    }
}

fn choose(
    session: Res<Session>,
    view: Res<MatchView>,
    kill_camera: Res<KillCameraPlayer>,
    mut menu: ResMut<Menu>,
) {
    let shown = match menu.opened.last() {
        _ if session.error.is_some() => Some(Screen::Error),
        _ if session.is_joining() => Some(Screen::Joining),
        // The kill that ends a round is shown before its result.
        None if kill_camera.has_clip() => None,
        None => view.roster().outcome.as_ref().and(session.handle()).map(|_| Screen::Outcome),
        Some(&screen) => Some(screen),
    };
    if matches!(menu.shown, Some(Screen::Joining | Screen::Error)) {
        menu.is_return = !session.is_in_match();
    }
    menu.is_first_frame = std::mem::replace(&mut menu.shown, shown) != shown;
    if menu.is_first_frame {
        debug!("screen: {}", shown.map_or("none".to_owned(), |screen| format!("{screen:?}")));
    }
}

fn report_to_lower_layers(
    menu: Res<Menu>,
    mut overlay: ResMut<Overlay>,
    mut aircraft_hidden: ResMut<AircraftHidden>,
) {
    *overlay = match menu.shown {
        None => Overlay::None,
        Some(Screen::Chat) => Overlay::Chat,
        Some(_) => Overlay::Menu,
    };
    aircraft_hidden.0 = menu.shown == Some(Screen::Hangar);
}

/// The server stops only for a pilot who is alone.
fn pause(session: Res<Session>, view: Res<MatchView>, menu: Res<Menu>, mut ordered: Local<bool>) {
    let is_in_menus = menu.opened.iter().any(|&screen| screen != Screen::Chat);
    let wanted = is_in_menus && session.is_in_match() && !view.has_other_people();
    if std::mem::replace(&mut *ordered, wanted) != wanted
        && let Some(hosted) = session.hosted()
    {
        hosted.command(HostCommand::Pause(wanted));
    }
}
