//! The host's two screens: starting a match, and changing it while it runs.

use std::net::UdpSocket;

use bevy::prelude::*;
use tallyho_sim::bots::Skill;
use tallyho_sim::terms::Contest;
use tallyho_sim::world::TimeOfDay;

use super::confirm::MenuCommand;
use super::form::{Field, Form, Rows, split};
use super::round_setup::RoundSetup;
use super::{AddScreen, Screen};
use crate::session::{Destination, HostCommand, MatchDefaults, MatchView, NetworkOptions, Session};
use crate::settings::Settings;

const SIZE: Vec2 = Vec2::new(880.0, 630.0);
/// Beyond these counts of bots, the steps are wider.
const MANY_BOTS: [usize; 7] = [15, 23, 31, 47, 63, 127, 255];
const USUAL_BOTS: usize = 7;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Host, start).add_screen(Screen::Match, change);
}

#[derive(Default)]
struct Access {
    is_solo: bool,
    password: String,
}

/// The rows on the left, the map's room on the right, and the two buttons below.
fn lay_out(form: &mut Form, title: &str) -> (Rows, Rows, [Rect; 2]) {
    let mut rows = form.dialog(title, SIZE);
    let [go, _, back] = split(rows.footer(), [1.3, 0.04, 1.0]);
    let [left, _, right] = split(rows.rest(), [1.3, 0.04, 1.0]);
    (Rows::new(left), Rows::new(right), [go, back])
}

fn count_bots(form: &mut Form, area: Rect, contest: Contest, bots: usize) -> Option<usize> {
    let mut counts = (0..MANY_BOTS[0]).chain(MANY_BOTS);
    match form.stepper(
        area,
        if contest.has_rivals() { "Bots" } else { "Bot wingmen" },
        &bots.to_string(),
    ) {
        0 => None,
        1.. => counts.find(|&count| count > bots),
        _ => counts.rfind(|&count| count < bots),
    }
}

fn start(
    mut form: Form,
    (defaults, settings): (Res<MatchDefaults>, Res<Settings>),
    (mut setup, mut session): (ResMut<RoundSetup>, ResMut<Session>),
    mut access: Local<Access>,
) {
    let (mut rows, mut aside, [go, back]) = lay_out(&mut form, "Host a match");
    setup.edit(&mut form, &mut rows);
    setup.show_map(&mut form, &mut aside);
    let game = &mut setup.game;
    form.choice(
        rows.row(),
        "Time of day",
        &mut game.time_of_day,
        TimeOfDay::ALL,
        TimeOfDay::to_string,
    );
    let usual = if game.mode.contest().has_rivals() { USUAL_BOTS } else { 0 };
    if let Some(bots) = count_bots(
        &mut form,
        rows.row(),
        game.mode.contest(),
        game.fill.map_or(usual, |fill| fill.saturating_sub(1).into()),
    ) {
        game.fill = Some(bots as u16 + 1);
    }
    form.choice(rows.row(), "Bots' skill", &mut game.bot_skill, Skill::ALL, Skill::to_string);
    let who = |&is_solo: &bool| if is_solo { "Only me" } else { "Friends can join" }.to_owned();
    form.choice(rows.row(), "Pilots", &mut access.is_solo, &[false, true], who);
    if !access.is_solo {
        form.field(
            rows.row(),
            Field { label: "Password", hint: "None", max_chars: 32, ..default() },
            &mut access.password,
        );
    }
    if game.mode.contest() == Contest::Teams {
        form.switch(rows.row(), "All people against all bots", &mut game.people_vs_bots);
    }

    form.default_focus();
    if form.main_button(go, "Start") {
        // What is chosen here beats a rotation, as a flag does.
        let mut network = NetworkOptions { rotation: None, ..defaults.network.clone() };
        // The invitation and the list of local matches both carry the port, so any will do.
        if !access.is_solo && UdpSocket::bind(network.bind).is_err() {
            network.bind.set_port(0);
        }
        let password = if access.is_solo { String::new() } else { access.password.clone() };
        form.menu.on_arrival = (!access.is_solo).then_some(Screen::Invite);
        session.start(
            Destination::Host {
                game: game.clone(),
                network: (!access.is_solo).then_some(network),
                password,
            },
            &settings,
        );
    }
    form.back_button(back);
}

fn change(
    mut form: Form,
    (view, session): (Res<MatchView>, Res<Session>),
    mut setup: ResMut<RoundSetup>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let Some(hosted) = session.hosted() else { return form.menu.back() };
    let (round, mut status) = (view.round(), hosted.status());
    if form.menu.is_opening() {
        setup.start_from(round);
    }
    let (mut rows, mut aside, [go, back]) = lay_out(&mut form, "Change the match");
    form.heading(&mut rows, "At once");
    let people = view.roster().pilots().filter(|pilot| !pilot.bot).count();
    if let Some(bots) =
        count_bots(&mut form, rows.row(), round.terms.contest, status.fill.saturating_sub(people))
    {
        hosted.command(HostCommand::Fill(people + bots));
    }
    if form.choice(rows.row(), "Bots' skill", &mut status.bot_skill, Skill::ALL, Skill::to_string) {
        hosted.command(HostCommand::BotSkill(status.bot_skill));
    }
    if form.choice(
        rows.row(),
        "Time of day",
        &mut status.time_of_day,
        TimeOfDay::ALL,
        TimeOfDay::to_string,
    ) {
        hosted.command(HostCommand::TimeOfDay(status.time_of_day));
    }

    rows.take(8.0);
    form.heading(&mut rows, "With a new round");
    setup.edit(&mut form, &mut rows);
    setup.show_map(&mut form, &mut aside);
    if form.main_button(go, "Start a new round") {
        let (mode, landscape) = (Some(setup.game.mode), setup.game.landscape.clone());
        commands.write(MenuCommand::NewRound(HostCommand::NewRound {
            mode,
            world: Some(landscape.world),
            seed: landscape.seed,
            ruggedness: Some(landscape.ruggedness),
        }));
    }
    form.back_button(back);
}
