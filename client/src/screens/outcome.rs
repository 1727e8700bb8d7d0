//! The round's result, and the vote on the next.

use bevy::prelude::*;
use tallyho_protocol::Request;
use tallyho_sim::round::Winner;

use super::form::{Form, split};
use super::high_scores::Attempt;
use super::scoreboard::Table;
use super::{AddScreen, Screen};
use crate::hud::Chat;
use crate::hud::pen::Align;
use crate::hud::theme::{BODY, GOLD, INK, QUIET, SMALL, capitalised};
use crate::input::Gesture;
use crate::link::{ForOneRound, Link, Seen};

const PLACES: usize = 7;
/// For this long, a trigger that is still being pulled casts no vote.
const DEAF_SECONDS: f64 = 1.2;

pub fn plugin(app: &mut App) {
    app.init_for_one_round::<Voting>().add_screen(Screen::Outcome, draw);
}

#[derive(Resource, Default)]
struct Voting {
    since: Option<f64>,
    vote: Option<usize>,
}

/// `None` while the round goes on.
pub fn result_title(seen: &Seen) -> Option<String> {
    let (roster, me) =
        (&seen.view.roster, seen.view.me.and_then(|seat| seen.view.roster.pilot(seat)));
    let [fewer, more] =
        [u32::min, u32::max].map(|pick| pick(roster.team_scores[0], roster.team_scores[1]));
    Some(match &roster.outcome.as_ref()?.winner {
        Winner::Pilot(name) if me.is_some_and(|me| me.name == *name) => "You win".to_owned(),
        Winner::Pilot(name) => format!("{name} wins"),
        Winner::Team(team) if me.is_some_and(|me| me.team == Some(*team)) => {
            format!("Your team wins, {more} to {fewer}")
        }
        Winner::Team(team) => format!("The {team} team wins, {more} to {fewer}"),
        Winner::Draw => "A draw".to_owned(),
        Winner::Fell { wave, points } => format!("{points} points, in wave {wave}"),
    })
}

fn draw(
    mut form: Form,
    (seen, link): (Res<Seen>, Res<Link>),
    (attempt, chat): (Res<Attempt>, Res<Chat>),
    mut voting: ResMut<Voting>,
) {
    let roster = &seen.view.roster;
    let Some(outcome) = &roster.outcome else { return };
    let now = form.time.elapsed_secs_f64();
    if now - *voting.since.get_or_insert(now) < DEAF_SECONDS {
        form.ignore();
    }
    let title = result_title(&seen).unwrap_or_default();
    let (table, said) = (Table::of(&seen), Vec::from_iter(chat.rows(640.0).take(3)));
    let height = table.height(PLACES)
        + 280.0
        + 22.0 * (said.len() + usize::from(attempt.place.is_some())) as f32;
    let mut rows = form.sheet(&title, Vec2::new(720.0, height));
    let [talk, _, menu] = split(rows.footer(), [1.0; 3]);
    if let Some(place) = attempt.place {
        let words = if place == 1 {
            "★ A new high score".to_owned()
        } else {
            format!("★ Number {place} in your high scores")
        };
        form.label(rows.take(16.0).inflate(14.0), Align::Left, GOLD, &words);
    }
    table.draw(&mut form.pen, &mut rows, 0..PLACES);

    let seconds = outcome.next_round.seconds_since(seen.view.tick).ceil().max(1.0);
    rows.take(2.0);
    let verb = if seen.is_watching() { "The pilots vote" } else { "Vote" };
    form.heading(&mut rows, &format!("{verb} on the next round, which starts in {seconds:.0}"));
    let ballot = roster.ballot.iter().flat_map(|ballot| ballot.choices.iter().zip(&ballot.votes));
    for (index, (area, (choice, votes))) in
        split(rows.take(78.0), [1.0; 3]).into_iter().zip(ballot).enumerate()
    {
        if form.plate(area) && !seen.is_watching() {
            voting.vote = Some(index);
            link.ask(Request::Vote(index as u8));
        }
        let (line, is_own) =
            (|down: f32| area.center() + Vec2::Y * down, voting.vote == Some(index));
        form.pen.text(line(-21.0), Align::Centre, BODY + 2.0, INK, &choice.title);
        form.label(
            area.inflate(8.0),
            Align::Centre,
            QUIET,
            &format!("{}, {}", capitalised(&choice.world), choice.time_of_day),
        );
        let counters = format!(
            "{}{votes} {}",
            if is_own { "✓ " } else { "" },
            if *votes == 1 { "vote" } else { "votes" }
        );
        form.pen.text(
            line(22.0),
            Align::Centre,
            SMALL,
            if is_own { GOLD } else { QUIET },
            counters,
        );
    }
    for &(words, colour, _) in said.iter().rev() {
        let line = rows.take(16.0);
        form.pen.text(
            Vec2::new(line.min.x, line.center().y + 4.0),
            Align::Left,
            SMALL + 1.0,
            colour,
            words,
        );
    }
    if seen.has_company() && form.button(talk, "Chat") {
        form.menu.chat_to_team = false;
        form.menu.open(Screen::Chat);
    }
    if form.button(menu, "Menu") || form.is(&Gesture::Back) {
        form.menu.open(Screen::Pause);
    }
}
