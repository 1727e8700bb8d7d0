//! The round's result, and the vote on the next.

use bevy::prelude::*;
use tallyho_protocol::Request;

use super::form::{Form, split};
use super::high_scores::CurrentRun;
use super::scoreboard::ScoreTable;
use super::{AddScreen, Screen};
use crate::input::MenuEvent;
use crate::session::{InitResettingResource, MatchView, Session};
use crate::ui::drawing::Align;
use crate::ui::hud::ChatLog;
use crate::ui::result_title::result_title;
use crate::ui::theme::{BODY, GOLD, GREY, SMALL, WHITE, capitalised};

const PLACES: usize = 7;
/// For this long, a trigger that is still being pulled casts no vote.
const DEAF_SECONDS: f64 = 1.2;

pub fn plugin(app: &mut App) {
    app.init_resource_per_round::<Voting>().add_screen(Screen::Outcome, draw);
}

#[derive(Resource, Default)]
struct Voting {
    since: Option<f64>,
    vote: Option<usize>,
}

fn draw(
    mut form: Form,
    (view, session): (Res<MatchView>, Res<Session>),
    (current_run, chat): (Res<CurrentRun>, Res<ChatLog>),
    mut voting: ResMut<Voting>,
) {
    let roster = view.roster();
    let Some(outcome) = &roster.outcome else { return };
    let now = form.time.elapsed_secs_f64();
    if now - *voting.since.get_or_insert(now) < DEAF_SECONDS {
        form.ignore_presses();
    }
    let title = result_title(&view).unwrap_or_default();
    let (table, said) = (ScoreTable::of(&view), Vec::from_iter(chat.rows(640.0).take(3)));
    let height = table.height(PLACES)
        + 280.0
        + 22.0 * (said.len() + usize::from(current_run.place.is_some())) as f32;
    let mut rows = form.dialog(&title, Vec2::new(720.0, height));
    let [talk, _, menu] = split(rows.footer(), [1.0; 3]);
    if let Some(place) = current_run.place {
        let words = if place == 1 {
            "★ A new high score".to_owned()
        } else {
            format!("★ Number {place} in your high scores")
        };
        form.label(rows.take(16.0).inflate(14.0), Align::Left, GOLD, &words);
    }
    table.draw(&mut form.painter, &mut rows, 0..PLACES);

    let seconds = outcome.next_round.seconds_since(view.tick()).ceil().max(1.0);
    rows.take(2.0);
    let verb = if view.is_spectating() { "The pilots vote" } else { "Vote" };
    form.heading(&mut rows, &format!("{verb} on the next round, which starts in {seconds:.0}"));
    let ballot = roster.ballot.iter().flat_map(|ballot| ballot.choices.iter().zip(&ballot.votes));
    for (index, (area, (choice, votes))) in
        split(rows.take(78.0), [1.0; 3]).into_iter().zip(ballot).enumerate()
    {
        if form.blank_button(area) && !view.is_spectating() {
            voting.vote = Some(index);
            session.send(Request::Vote(index as u8));
        }
        let (line, is_own) =
            (|down: f32| area.center() + Vec2::Y * down, voting.vote == Some(index));
        form.painter.text(line(-21.0), Align::Centre, BODY + 2.0, WHITE, &choice.title);
        form.label(
            area.inflate(8.0),
            Align::Centre,
            GREY,
            &format!("{}, {}", capitalised(&choice.world), choice.time_of_day),
        );
        let counters = format!(
            "{}{votes} {}",
            if is_own { "✓ " } else { "" },
            if *votes == 1 { "vote" } else { "votes" }
        );
        form.painter.text(
            line(22.0),
            Align::Centre,
            SMALL,
            if is_own { GOLD } else { GREY },
            counters,
        );
    }
    for &(words, colour, _) in said.iter().rev() {
        let line = rows.take(16.0);
        form.painter.text(
            Vec2::new(line.min.x, line.center().y + 4.0),
            Align::Left,
            SMALL + 1.0,
            colour,
            words,
        );
    }
    if view.has_other_people() && form.button(talk, "Chat") {
        form.menu.chat_to_team = false;
        form.menu.open(Screen::Chat);
    }
    if form.button(menu, "Menu") || form.take_event(&MenuEvent::Back) {
        form.menu.open(Screen::Pause);
    }
}
