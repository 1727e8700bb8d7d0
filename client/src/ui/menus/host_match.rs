//! The host's two screens: starting a match, and changing it while it runs.

use std::fmt;
use std::net::UdpSocket;

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_platform::IS_BROWSER;
use tallyho_sim::bots::Skill;
use tallyho_sim::terms::Contest;
use tallyho_sim::weapons::WeaponSet;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::TimeOfDay;

use super::confirm::MenuCommand;
use super::form::{Field, Form, Rows, split};
use super::land_map::LandMap;
use super::round_setup::RoundSetup;
use super::settings::directory_button;
use super::{AddScreen, Screen, sky_icons};
use crate::session::{
    Destination, HostCommand, MatchDefaults, MatchOptions, MatchView, NetworkOptions, Session,
};
use crate::settings::Settings;
use crate::ui::drawing::{Icon, icons};

const DIALOG_SIZE: Vec2 = Vec2::new(880.0, 690.0);
/// The options, a gutter, and the map.
const COLUMN_WEIGHTS: [f32; 3] = [1.4, 0.04, 1.0];
/// The number of bots steps by one up to the first of these, and then through these.
const LARGE_BOT_COUNTS: [usize; 7] = [15, 23, 31, 47, 63, 127, 255];
const DEFAULT_BOTS: usize = 7;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Host, draw_new_match).add_screen(Screen::Match, draw_running_match);
}

/// Who may join the match.
#[derive(Clone, Copy, PartialEq)]
enum Access {
    Solo,
    Private,
    Public,
}

impl fmt::Display for Access {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Access::Solo => tr!("host-access-solo"),
            Access::Private => tr!("host-access-private"),
            Access::Public => tr!("host-access-public"),
        })
    }
}

struct AccessOptions {
    access: Access,
    password: String,
}

impl AccessOptions {
    fn new(defaults: &NetworkOptions) -> AccessOptions {
        let access = if IS_BROWSER {
            Access::Solo
        } else if defaults.registration.public {
            Access::Public
        } else {
            Access::Private
        };
        AccessOptions { access, password: String::new() }
    }

    fn edit(&mut self, form: &mut Form, rows: &mut Rows, has_directory: bool) {
        // Nobody can connect to a page.
        if IS_BROWSER {
            return;
        }
        let choices = if has_directory {
            &[Access::Private, Access::Public, Access::Solo][..]
        } else {
            &[Access::Private, Access::Solo]
        };
        if !choices.contains(&self.access) {
            self.access = Access::Private;
        }
        form.section(rows, icons::PILOTS, tr!("host-access"));
        form.choice(rows.row(), "", &mut self.access, choices, Access::to_string);
        if self.access != Access::Solo {
            let field = Field {
                label: tr!("host-password"),
                hint: tr!("host-no-password"),
                max_chars: 32,
                ..default()
            };
            form.field(rows.row(), field, &mut self.password);
        }
    }

    fn destination(&self, game: MatchOptions, defaults: &NetworkOptions) -> Destination {
        let game = Box::new(game);
        if self.access == Access::Solo {
            return Destination::Host { game, network: None, password: String::new() };
        }
        // The choices on this screen override a rotation, as flags do.
        let mut network = NetworkOptions { rotation: None, ..defaults.clone() };
        network.registration.public = self.access == Access::Public;
        // If the port is taken, any other will do: invitations and LAN discovery both carry it.
        if UdpSocket::bind(network.bind).is_err() {
            network.bind.set_port(0);
        }
        Destination::Host { game, network: Some(network), password: self.password.clone() }
    }
}

/// A match that friends can join by invitation.
pub(super) fn for_friends(game: MatchOptions, defaults: &NetworkOptions) -> Destination {
    AccessOptions { access: Access::Private, password: String::new() }.destination(game, defaults)
}

/// The layout that both screens share.
struct HostDialog {
    rows: Rows,
    map_rows: Rows,
    start_button: Rect,
    back_button: Rect,
}

fn host_dialog(form: &mut Form, icon: Icon, title: &str) -> HostDialog {
    let mut rows = form.dialog(icon, title, DIALOG_SIZE);
    let [start_button, _, back_button] = split(rows.footer(), COLUMN_WEIGHTS);
    let [left, _, right] = split(rows.rest(), COLUMN_WEIGHTS);
    HostDialog { rows: Rows::new(left), map_rows: Rows::new(right), start_button, back_button }
}

/// Returns the new number of bots, if the player has changed it.
fn bot_count_stepper(form: &mut Form, area: Rect, contest: Contest, bots: usize) -> Option<usize> {
    let label = if contest.has_rivals() { tr!("host-bots") } else { tr!("host-bot-wingmen") };
    let mut counts = (0..LARGE_BOT_COUNTS[0]).chain(LARGE_BOT_COUNTS);
    match form.stepper(area, label, &bots.to_string()) {
        0 => None,
        1.. => counts.find(|&count| count > bots),
        _ => counts.rfind(|&count| count < bots),
    }
}

fn draw_new_match(
    mut form: Form,
    defaults: Res<MatchDefaults>,
    settings: Res<Settings>,
    mut setup: ResMut<RoundSetup>,
    mut map: ResMut<LandMap>,
    mut session: ResMut<Session>,
    mut access: Local<Option<AccessOptions>>,
) {
    let HostDialog { mut rows, mut map_rows, start_button, back_button } = host_dialog(
        &mut form,
        icons::MAST,
        if IS_BROWSER { tr!("host-title-solo") } else { tr!("host-title") },
    );
    form.section(&mut rows, icons::CROSSHAIR, tr!("host-fight"));
    setup.edit_mode(&mut form, &mut rows);
    edit_bots(&mut form, &mut rows, &mut setup.game);
    rows.take(2.0);
    form.section(&mut rows, icons::MOUNTAINS, tr!("host-land-and-sky"));
    setup.edit_landscape(&mut form, &mut rows);
    time_choice(&mut form, rows.row(), &mut setup.game.time_of_day);
    weather_choice(&mut form, rows.row(), &mut setup.game.weather);

    setup.draw_map(&mut form, &mut map_rows, &mut map);
    edit_weapons(&mut form, map_rows.row(), &mut setup.game.weapons);
    let access = access.get_or_insert_with(|| AccessOptions::new(&defaults.network));
    access.edit(&mut form, &mut map_rows, settings.directory().is_some());
    if !IS_BROWSER {
        directory_button(&mut form, map_rows.row(), &settings);
    }

    form.default_focus();
    if form.main_button(start_button, tr!("host-start")) {
        form.menu.open_on_join = (access.access != Access::Solo).then_some(Screen::Invite);
        session.start(access.destination(setup.game.clone(), &defaults.network), &settings);
    }
    form.back_button(back_button);
}

/// Returns whether the player has changed it, as `weather_choice` does.
fn time_choice(form: &mut Form, area: Rect, time: &mut TimeOfDay) -> bool {
    form.icon_choice(area, tr!("host-time-of-day"), time, TimeOfDay::ALL, sky_icons::of_time)
}

fn weather_choice(form: &mut Form, area: Rect, weather: &mut Weather) -> bool {
    form.icon_choice(area, tr!("host-weather"), weather, Weather::ALL, sky_icons::of_weather)
}

fn edit_weapons(form: &mut Form, area: Rect, weapons: &mut WeaponSet) {
    let name = |&weapons: &WeaponSet| match weapons {
        WeaponSet::STANDARD => tr!("host-weapons-standard").to_owned(),
        WeaponSet::NONE => tr!("host-weapons-none").to_owned(),
        _ => translated(weapons),
    };
    form.choice(
        area,
        tr!("host-weapons"),
        weapons,
        &[WeaponSet::ALL, WeaponSet::STANDARD, WeaponSet::NONE],
        name,
    );
}

fn edit_bots(form: &mut Form, rows: &mut Rows, game: &mut MatchOptions) {
    let contest = game.mode.contest();
    let default_bots = if contest.has_rivals() { DEFAULT_BOTS } else { 0 };
    // `fill` counts the host's own aircraft too.
    let bots = game.fill.map_or(default_bots, |fill| fill.saturating_sub(1).into());
    if let Some(bots) = bot_count_stepper(form, rows.row(), contest, bots) {
        game.fill = Some(bots as u16 + 1);
    }
    form.choice(rows.row(), tr!("host-bot-skill"), &mut game.bot_skill, Skill::ALL, |&skill| {
        translated(skill)
    });
    if contest == Contest::Teams {
        form.switch(rows.row(), tr!("host-people-against-bots"), &mut game.people_vs_bots);
    }
}

fn draw_running_match(
    mut form: Form,
    view: Res<MatchView>,
    session: Res<Session>,
    mut setup: ResMut<RoundSetup>,
    mut map: ResMut<LandMap>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let Some(hosted) = session.hosted() else { return form.menu.back() };
    if form.menu.is_opening() {
        setup.start_from(view.round());
    }
    let HostDialog { mut rows, mut map_rows, start_button, back_button } =
        host_dialog(&mut form, icons::SLIDERS, tr!("host-change-title"));

    form.section(&mut rows, icons::LIGHTNING, tr!("host-at-once"));
    let mut status = hosted.status();
    let people = view.roster().pilots().filter(|pilot| !pilot.bot).count();
    let bots = status.fill.saturating_sub(people);
    if let Some(bots) = bot_count_stepper(&mut form, rows.row(), view.round().terms.contest, bots) {
        hosted.command(HostCommand::Fill(people + bots));
    }
    if form.choice(rows.row(), tr!("host-bot-skill"), &mut status.bot_skill, Skill::ALL, |&skill| {
        translated(skill)
    }) {
        hosted.command(HostCommand::BotSkill(status.bot_skill));
    }
    if time_choice(&mut form, rows.row(), &mut status.time_of_day) {
        hosted.command(HostCommand::TimeOfDay(status.time_of_day));
    }
    if weather_choice(&mut form, rows.row(), &mut status.weather) {
        hosted.command(HostCommand::Weather(status.weather));
    }

    rows.take(8.0);
    form.section(&mut rows, icons::FLAG, tr!("host-with-new-round"));
    setup.edit_mode(&mut form, &mut rows);
    setup.edit_landscape(&mut form, &mut rows);
    setup.draw_map(&mut form, &mut map_rows, &mut map);
    if form.icon_button(map_rows.row(), icons::FLAG, tr!("host-fly-mission")) {
        form.menu.open(Screen::Missions);
    }
    if form.main_button(start_button, tr!("host-new-round")) {
        let landscape = &setup.game.landscape;
        commands.write(MenuCommand::NewRound(HostCommand::NewRound {
            mode: Some(setup.game.mode),
            world: Some(landscape.world.clone()),
            seed: landscape.seed,
            ruggedness: Some(landscape.ruggedness),
        }));
    }
    form.back_button(back_button);
}
