//! What the player can do about another person: report them or call a vote, and as a moderator more.
//! Each button sends the command that could be typed into the chat.

use bevy::prelude::*;
use tallyho_language::tr;
use tallyho_protocol::Request;
use tallyho_server_core::session::MAX_REASON_CHARS;
use tallyho_sim::events::Role;
use tallyho_sim::ids::Seat;
use tallyho_sim::round::PilotInfo;
use tallyho_sim::terms::Contest;

use super::form::{Field, Form, split};
use super::{AddScreen, Screen};
use crate::session::{MatchView, Session};
use crate::ui::drawing::icons;
use crate::ui::theme::GREY;

pub fn plugin(app: &mut App) {
    app.init_resource::<Subject>().add_screen(Screen::Person, draw);
}

/// Whom the screen is about.
#[derive(Resource, Default)]
pub struct Subject {
    seat_and_name: Option<(Seat, String)>,
    reason: String,
}

impl Subject {
    pub fn of(pilot: &PilotInfo) -> Subject {
        Subject { seat_and_name: Some((pilot.seat, pilot.name.clone())), reason: String::new() }
    }
}

pub fn command(line: String) -> Request {
    Request::Chat { text: format!("/{line}"), team_only: false }
}

fn draw(mut form: Form, view: Res<MatchView>, session: Res<Session>, mut subject: ResMut<Subject>) {
    // Someone else may have taken the seat.
    let pilot = subject
        .seat_and_name
        .as_ref()
        .and_then(|(seat, name)| view.roster().pilot(*seat).filter(|pilot| pilot.name == *name));
    let Some(pilot) = pilot else { return form.menu.back() };
    let is_moderator = view.roster().standing.role >= Some(Role::Moderator);
    let height = if is_moderator { 420.0 } else { 300.0 };
    let mut rows = form.dialog(icons::PILOT, &pilot.name, Vec2::new(640.0, height));
    let back = rows.footer();
    let field = Field { label: tr!("person-reason"), max_chars: MAX_REASON_CHARS, ..default() };
    form.field(rows.row(), field, &mut subject.reason);

    // In quotes, a reason that begins with a digit is not taken for a duration.
    let reason = format!("\"{}\"", subject.reason.trim());
    let seat = format!("#{}", pilot.seat.0);
    let mut choices = vec![
        (tr!("person-report"), format!("report {seat} {}", subject.reason)),
        (tr!("person-vote"), format!("votekick {seat}")),
    ];
    if is_moderator {
        choices.extend([
            (tr!("person-mute"), format!("mute {seat} 10m {reason}")),
            (tr!("scoreboard-kick"), format!("kick {seat} {reason}")),
            (tr!("person-ban"), format!("ban {seat} 1d {reason}")),
        ]);
        let team = pilot.team.filter(|_| view.round().terms.contest == Contest::Teams);
        choices
            .extend(team.map(|team| (tr!("person-move"), format!("team {seat} {}", team.other()))));
    }
    for (index, pair) in choices.chunks(2).enumerate() {
        if index == 1 {
            form.heading(&mut rows, tr!("person-moderate"));
        }
        for (area, (label, line)) in split(rows.row(), [1.0; 2]).into_iter().zip(pair) {
            if form.button(area, label) {
                session.send(command(line.clone()));
                form.menu.close();
            }
        }
    }
    form.note(&mut rows, GREY, tr!("person-about-report"));
    form.back_button(back);
}
