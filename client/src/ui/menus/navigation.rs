//! The stack of open screens, and the choice of which screen is shown in each frame.

use bevy::prelude::*;

use crate::frame_steps::FrameStep;
use crate::input::{Actions, FlightInput, Pointer};
use crate::scene::aircraft::AircraftHidden;
use crate::session::{
    HostCommand, KillCameraPlayer, MatchView, Overlay, Session, round_changed, session_changed,
};
use crate::settings::Action;

pub fn plugin(app: &mut App) {
    let systems = (
        reset_stack.run_if(session_changed.or_else(run_once)),
        open_briefing.run_if(round_changed.or_else(run_once)),
        open_by_key,
        choose_screen,
        report_to_lower_layers,
        pause_solo_match,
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
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a directory has its own page"))]
    PublicMatches,
    Directory,
    Missions,
    Briefing,
    Hangar,
    Logbook,
    Replays,
    HighScores,
    Settings,
    Keys,
    Axes,
    StickSetup,
    Pause,
    /// The host's controls.
    Match,
    Invite,
    Pilots,
    Person,
    Chat,
    Confirm,
    /// The last three are never on the stack. The state of the session or the round brings them up.
    Joining,
    Error,
    Outcome,
}

#[derive(Resource, Default)]
pub struct Menu {
    /// The screens that the player has opened, with the latest last.
    stack: Vec<Screen>,
    /// Chosen once per frame, so that opening a screen never draws two in one frame.
    shown: Option<Screen>,
    /// Whether `shown` changed in this frame.
    pub is_first_frame: bool,
    /// Whether the player came back to this screen from another.
    pub is_return: bool,
    /// A screen to open as soon as the match is joined.
    pub open_on_join: Option<Screen>,
    /// Whether the chat box sends to the team only.
    pub chat_to_team: bool,
    /// The name and the briefing of the mission of the latest round.
    briefed: Option<(String, Vec<String>)>,
}

/// A run condition.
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
        self.stack.push(screen);
        self.is_return = false;
    }

    /// Closes the top screen. The title screen is never closed.
    pub fn back(&mut self) {
        self.stack.pop_if(|screen| *screen != Screen::Title);
        self.is_return = true;
    }

    /// Closes every screen but the title screen.
    pub fn close(&mut self) {
        self.stack.retain(|&screen| screen == Screen::Title);
    }
}

fn reset_stack(session: Res<Session>, mut menu: ResMut<Menu>) {
    let first = menu.open_on_join.take();
    menu.briefed = None;
    menu.stack = Vec::from_iter(if session.is_in_match() { first } else { Some(Screen::Title) });
    menu.is_return = false;
}

/// A mission begins with its briefing, unless the player has just read the same one.
fn open_briefing(
    view: Res<MatchView>,
    session: Res<Session>,
    flight_input: Res<FlightInput>,
    mut menu: ResMut<Menu>,
) {
    let text = view.briefing().map(|briefing| (briefing.name.clone(), briefing.paragraphs.clone()));
    let is_new = std::mem::replace(&mut menu.briefed, text.clone()) != text;
    menu.stack.retain(|&screen| screen != Screen::Briefing);
    let is_pilot = session.handle().is_some() && !view.is_spectating() && !flight_input.autopilot;
    if text.is_some() && is_new && is_pilot {
        // Beneath any other screen, such as the host's invitations.
        menu.stack.insert(0, Screen::Briefing);
        menu.is_return = false;
    }
}

fn open_by_key(
    actions: Actions,
    flight_input: Res<FlightInput>,
    pointer: Res<Pointer>,
    view: Res<MatchView>,
    session: Res<Session>,
    mut menu: ResMut<Menu>,
) {
    // Switching to another window while flying opens the menu too, and so does a browser's Esc.
    let has_left_window = (actions.pressed.lost_focus || pointer.has_lost_capture)
        && !flight_input.autopilot
        && !view.is_spectating()
        && !menu.is_open();
    if actions.began(Action::Menu) || has_left_window {
        menu.open(Screen::Pause);
    } else if (actions.began(Action::Chat) || actions.began(Action::TeamChat))
        && session.handle().is_some()
    {
        menu.chat_to_team = actions.began(Action::TeamChat);
        menu.open(Screen::Chat);
    }
}

fn choose_screen(
    session: Res<Session>,
    view: Res<MatchView>,
    kill_camera: Res<KillCameraPlayer>,
    mut menu: ResMut<Menu>,
) {
    let shown = match menu.stack.last() {
        _ if session.error.is_some() => Some(Screen::Error),
        _ if session.is_joining() => Some(Screen::Joining),
        // The kill that ends a round is shown before its result.
        None if kill_camera.has_clip() => None,
        None if view.roster().outcome.is_some() && session.handle().is_some() => {
            Some(Screen::Outcome)
        }
        None => None,
        Some(&screen) => Some(screen),
    };
    // After a failed or cancelled join, the player is back on the screen that started it.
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
        Some(_) if menu.stack.contains(&Screen::Briefing) => Overlay::Briefing,
        Some(_) => Overlay::Menu,
    };
    aircraft_hidden.0 = menu.shown == Some(Screen::Hangar);
}

/// Pauses a hosted match while a menu is open, if the host is the only person in it.
fn pause_solo_match(
    session: Res<Session>,
    view: Res<MatchView>,
    menu: Res<Menu>,
    mut is_pause_requested: Local<bool>,
) {
    let is_in_menus = menu.stack.iter().any(|&screen| screen != Screen::Chat);
    let should_pause = is_in_menus && session.is_in_match() && !view.has_other_people();
    if std::mem::replace(&mut *is_pause_requested, should_pause) != should_pause
        && let Some(hosted) = session.hosted()
    {
        hosted.command(HostCommand::Pause(should_pause));
    }
}
