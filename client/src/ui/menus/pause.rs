//! The menu that Esc opens in a match or a replay.

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_platform::IS_BROWSER;
use tallyho_protocol::Request;
use tallyho_sim::events::{Role, Standing, Wait};
use tallyho_sim::ids::Team;
use tallyho_sim::terms::{Contest, MissionKind};

use super::confirm::MenuCommand;
use super::form::{Form, GAP, Rail};
use super::missions::MissionList;
use super::person::command;
use super::{AddScreen, Screen};
use crate::session::{Destination, MatchView, Session};
use crate::settings::Settings;
use crate::ui::drawing::{Align, Icon, icons};
use crate::ui::theme::{GREY, TITLE, WHITE, capitalised};

const SHORT_RAIL_WIDTH: f32 = 500.0;
const ITEM_HEIGHT: f32 = 36.0;
/// The height of the menu on a tall page without its items, and on a short page with them all.
const TALL_BASE_HEIGHT: f32 = 172.0;
const SHORT_HEIGHT: f32 = 380.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Pause, draw);
}

/// What an item of the menu does.
enum Effect {
    Open(Screen),
    /// Opens the list of missions at this kind.
    Missions(MissionKind),
    Send(Request),
    Run(MenuCommand),
}

struct Item {
    icon: Icon,
    label: String,
    effect: Effect,
}

fn item(icon: Icon, label: &str, effect: Effect) -> Item {
    Item { icon, label: label.to_owned(), effect }
}

fn draw(
    mut form: Form,
    view: Res<MatchView>,
    session: Res<Session>,
    settings: Res<Settings>,
    mut missions: ResMut<MissionList>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let groups = [
        league_items(&view, &session),
        match_items(&view, &session),
        game_items(&session, &settings),
    ];
    let mut rail = form.rail(SHORT_RAIL_WIDTH);
    let count: usize = groups.iter().map(Vec::len).sum();
    let tall_height = TALL_BASE_HEIGHT + (ITEM_HEIGHT + GAP) * count as f32;
    rail.start_above_middle(if rail.is_tall { tall_height } else { SHORT_HEIGHT } / 2.0);
    draw_heading(&mut form, &mut rail, &view, &session);
    if form.main_button(rail.take(52.0), tr!("pause-resume")) {
        form.menu.back();
    }
    for group in groups.into_iter().filter(|group| !group.is_empty()) {
        rail.end_group();
        for Item { icon, label, effect } in group {
            if !form.rail_item(rail.item(ITEM_HEIGHT), icon, &label) {
                continue;
            }
            match effect {
                Effect::Open(screen) => form.menu.open(screen),
                Effect::Missions(kind) => {
                    missions.turn_to(kind);
                    form.menu.open(Screen::Missions);
                }
                Effect::Run(command) => drop(commands.write(command)),
                Effect::Send(request) => {
                    session.send(request);
                    form.menu.close();
                }
            }
        }
    }
}

fn draw_heading(form: &mut Form, rail: &mut Rail, view: &MatchView, session: &Session) {
    let is_live = session.handle().is_some();
    let is_paused = !is_live || view.is_paused() || is_hosting_alone(view, session);
    let round = view.round();
    let (title, remark) = if is_paused {
        (
            tr!("pause-title-paused"),
            format!(
                "{}  ·  {}",
                translated(&round.terms.title),
                capitalised(&translated(&round.landscape.world.name))
            ),
        )
    } else if view.is_spectating() {
        (tr!("pause-title"), tr!("pause-goes-on").to_owned())
    } else {
        (tr!("pause-title"), tr!("pause-goes-on-flying-level").to_owned())
    };
    form.painter.headline(rail.take(TITLE), Align::Left, TITLE + 6.0, WHITE, title);
    form.label(rail.take(20.0).inflate(12.0), Align::Left, GREY, &remark);
    rail.end_group();
}

fn is_hosting_alone(view: &MatchView, session: &Session) -> bool {
    session.hosted().is_some() && !view.has_other_people()
}

/// The ready check, and a moderator's say over the match's clock.
fn league_items(view: &MatchView, session: &Session) -> Vec<Item> {
    let Standing { role, wait, .. } = view.roster().standing;
    let send = |icon, label, line: &str| item(icon, label, Effect::Send(command(line.to_owned())));
    let mut items = Vec::new();
    if let Some(Wait::ReadyCheck { is_ready, .. }) = wait.filter(|_| !view.is_spectating()) {
        items.push(match is_ready {
            false => send(icons::FLAG, tr!("league-ready"), "ready"),
            true => send(icons::FLAG, tr!("league-not-ready"), "unready"),
        });
    }
    let is_paused_by_menu = wait.is_none() && is_hosting_alone(view, session);
    items.extend((role >= Some(Role::Moderator) && !is_paused_by_menu).then(|| match wait {
        Some(Wait::ReadyCheck { .. }) => send(icons::FORWARD, tr!("league-start"), "start"),
        Some(Wait::Paused) => send(icons::FORWARD, tr!("league-resume"), "resume"),
        Some(Wait::Countdown(_)) | None => send(icons::PILOTS, tr!("league-pause"), "pause"),
    }));
    items
}

/// The items that act within the match.
fn match_items(view: &MatchView, session: &Session) -> Vec<Item> {
    let has_seat = !view.is_spectating();
    let mut items = Vec::new();
    if view.briefing().is_some() {
        items.push(item(icons::FLAG, tr!("pause-briefing"), Effect::Open(Screen::Briefing)));
    }
    if has_seat {
        items.push(item(icons::HANGAR, tr!("pause-hangar"), Effect::Open(Screen::Hangar)));
        if view.round().terms.contest == Contest::Teams
            && view.roster().standing.series.is_none_or(|series| !series.has_locked_teams)
            && let Some(team) = view.team()
        {
            let other = team.other();
            let label = match other {
                Team::Blue => tr!("pause-join-blue"),
                Team::Orange => tr!("pause-join-orange"),
            };
            items.push(item(icons::FLAG, label, Effect::Send(Request::Team(other))));
        }
    }
    items.push(item(icons::LIST, tr!("pause-pilots"), Effect::Open(Screen::Pilots)));
    if let Some(hosted) = session.hosted() {
        if let Some(briefing) = view.briefing() {
            let effect = Effect::Missions(briefing.kind);
            items.push(item(icons::REPLAY, tr!("pause-restart"), effect));
        }
        if view.briefing().is_none() || hosted.invitations().is_some() {
            items.push(item(
                icons::SLIDERS,
                tr!("pause-change-match"),
                Effect::Open(Screen::Match),
            ));
        }
        if hosted.invitations().is_some() {
            items.push(item(icons::INVITE, tr!("pause-invite"), Effect::Open(Screen::Invite)));
        }
    }
    if session.handle().is_some() {
        let (icon, label) = if has_seat {
            (icons::EYE, tr!("pause-watch"))
        } else {
            (icons::AIRCRAFT, tr!("pause-take-seat"))
        };
        items.push(item(icon, label, Effect::Send(Request::Spectate(has_seat))));
    }
    items
}

/// The items for the settings, and the ways out.
fn game_items(session: &Session, settings: &Settings) -> Vec<Item> {
    let mut items = Vec::new();
    if let Some(Destination::Join { server, .. }) = &session.destination
        && server
            .directory()
            .is_some_and(|directory| Some(directory) != settings.directory().as_ref())
        && !IS_BROWSER
    {
        let label = tr!("pause-use-directory");
        items.push(item(icons::GLOBE, label, Effect::Open(Screen::Directory)));
    }
    items.push(item(icons::COG, tr!("pause-settings"), Effect::Open(Screen::Settings)));
    let leave = if session.handle().is_some() {
        tr!("pause-leave-match")
    } else {
        tr!("pause-leave-replay")
    };
    items.push(item(icons::LEAVE, leave, Effect::Run(MenuCommand::Leave)));
    if !IS_BROWSER {
        items.push(item(icons::POWER, tr!("pause-quit"), Effect::Run(MenuCommand::Quit)));
    }
    items
}
