//! Which screen is shown, and the way back from it.

use bevy::prelude::*;

use crate::host::HostCommand;
use crate::input::{Action, Actions, Stick};
use crate::kill_camera::Rerun;
use crate::link::{Link, Seen, new_visit};
use crate::steps::Step;

pub fn plugin(app: &mut App) {
    let systems =
        (start_over.run_if(new_visit.or_else(run_once)), open_by_key, choose, pause).chain();
    app.init_resource::<Menu>()
        .add_systems(Update, systems.after(Step::Receive).before(Step::Steer));
}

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
    Trouble,
    Outcome,
}

#[derive(Resource, Default)]
pub struct Menu {
    opened: Vec<Screen>,
    /// It changes only between frames.
    shown: Option<Screen>,
    /// Whether this is the first frame of that, and whether the pilot came back to it.
    pub is_fresh: bool,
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

    pub fn hides_hud(&self) -> bool {
        self.shown.is_some_and(|screen| screen != Screen::Chat)
    }

    /// Whether the screen has just been opened, rather than returned to.
    pub fn is_opening(&self) -> bool {
        self.is_fresh && !self.is_return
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

fn start_over(link: Res<Link>, mut menu: ResMut<Menu>) {
    let first = menu.on_arrival.take();
    menu.opened = Vec::from_iter(if link.is_in_match() { first } else { Some(Screen::Title) });
    menu.is_return = false;
}

fn open_by_key(
    actions: Actions,
    (stick, seen, link): (Res<Stick>, Res<Seen>, Res<Link>),
    mut menu: ResMut<Menu>,
) {
    let is_left =
        actions.pressed.lost_focus && !stick.autopilot && !seen.is_watching() && !menu.is_open();
    if actions.began(Action::Menu) || is_left {
        menu.open(Screen::Pause);
    } else if (actions.began(Action::Chat) || actions.began(Action::TeamChat))
        && link.handle().is_some()
    {
        menu.chat_to_team = actions.began(Action::TeamChat);
        menu.open(Screen::Chat);
    }
}

fn choose(link: Res<Link>, seen: Res<Seen>, rerun: Res<Rerun>, mut menu: ResMut<Menu>) {
    let shown = match menu.opened.last() {
        _ if link.setback.is_some() => Some(Screen::Trouble),
        _ if link.is_joining() => Some(Screen::Joining),
        // The kill that ends a round is shown before its result.
        None if rerun.has_clip() => None,
        None => seen.view.roster.outcome.as_ref().and(link.handle()).map(|_| Screen::Outcome),
        Some(&screen) => Some(screen),
    };
    if matches!(menu.shown, Some(Screen::Joining | Screen::Trouble)) {
        menu.is_return = !link.is_in_match();
    }
    menu.is_fresh = std::mem::replace(&mut menu.shown, shown) != shown;
    if menu.is_fresh {
        debug!("screen: {}", shown.map_or("none".to_owned(), |screen| format!("{screen:?}")));
    }
}

/// The server stops only for a pilot who is alone.
fn pause(link: Res<Link>, seen: Res<Seen>, menu: Res<Menu>, mut ordered: Local<bool>) {
    let is_in_menus = menu.opened.iter().any(|&screen| screen != Screen::Chat);
    let wanted = is_in_menus && link.is_in_match() && !seen.has_company();
    if std::mem::replace(&mut *ordered, wanted) != wanted
        && let Some(hosted) = link.hosted()
    {
        hosted.order(HostCommand::Pause(wanted));
    }
}
