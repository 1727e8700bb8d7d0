//! The screen after a round: its result, the scores or a debriefing, awards, and the vote on the next round.

mod honours;

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_protocol::Request;
use tallyho_sim::round::Winner;
use tallyho_sim::weather::Weather;

use super::form::{Form, GAP, Rows, split};
use super::high_scores::CurrentRun;
use super::logbook::RoundGains;
use super::scoreboard::ScoreTable;
use super::{AddScreen, Screen, sky_icons};
use crate::input::MenuEvent;
use crate::session::{InitResettingResource, MatchView, Session};
use crate::ui::drawing::{Align, icons, shortened};
use crate::ui::hud::ChatLog;
use crate::ui::result_title::result_title;
use crate::ui::theme::{BODY, GOLD, GREY, SMALL, WHITE, capitalised};

const SHOWN_RANKS: usize = 6;
const CHAT_ROWS: usize = 3;
/// Presses are ignored at first, so that a player who is still firing does not vote by accident.
const INPUT_DELAY_SECONDS: f64 = 1.2;

pub fn plugin(app: &mut App) {
    app.init_resource_per_round::<Voting>().add_screen(Screen::Outcome, draw);
}

#[derive(Resource, Default)]
struct Voting {
    opened_seconds: Option<f64>,
    /// The index of the player's choice on the ballot.
    vote: Option<usize>,
}

fn draw(
    mut form: Form,
    view: Res<MatchView>,
    session: Res<Session>,
    current_run: Res<CurrentRun>,
    gains: Res<RoundGains>,
    chat: Res<ChatLog>,
    mut voting: ResMut<Voting>,
) {
    let Some(outcome) = &view.roster().outcome else { return };
    let now = form.time.elapsed_secs_f64();
    if now - *voting.opened_seconds.get_or_insert(now) < INPUT_DELAY_SECONDS {
        form.ignore_presses();
    }
    let table = ScoreTable::of(&view);
    let chat_rows = Vec::from_iter(chat.rows(640.0).take(CHAT_ROWS));
    let news = news(&current_run, &gains);
    let debriefing = match &outcome.winner {
        Winner::Mission(debriefing) => Some(debriefing),
        _ => None,
    };
    let result_height =
        debriefing.map_or(table.height(SHOWN_RANKS), |_| honours::DEBRIEFING_HEIGHT);
    let height = result_height + 308.0;
    // On a phone, a mission's awards would push the choice of what comes next out of view.
    let has_awards =
        !outcome.awards.is_empty() && (debriefing.is_none() || height < form.largest_dialog().y);
    let awards_height = if has_awards { honours::AWARDS_HEIGHT + GAP } else { 0.0 };
    let extra_rows = chat_rows.len() + usize::from(!news.is_empty());
    let height = height + awards_height + 22.0 * extra_rows as f32;
    let mut rows = form.dialog(
        icons::FLAG,
        &result_title(&view).unwrap_or_default(),
        Vec2::new(720.0, height),
    );
    let [chat_button, _, menu_button] = split(rows.footer(), [1.0; 3]);
    if !news.is_empty() {
        form.label(rows.take(16.0).inflate(14.0), Align::Left, GOLD, &news);
    }
    match debriefing {
        Some(debriefing) => {
            honours::draw_debriefing(&mut form, rows.take(result_height), &view, debriefing)
        }
        None => drop(table.draw(&mut form.painter, &mut rows, 0..SHOWN_RANKS)),
    }
    if has_awards {
        honours::draw_awards(&mut form, rows.take(honours::AWARDS_HEIGHT), &view, &outcome.awards);
    }

    let seconds = outcome.next_round.seconds_since(view.tick()).ceil().max(1.0) as u32;
    rows.take(2.0);
    let heading = if view.is_spectating() {
        tr!("result-pilots-vote", seconds = seconds)
    } else if debriefing.is_some() && !view.has_other_people() {
        tr!("result-choose", seconds = seconds)
    } else {
        tr!("result-vote", seconds = seconds)
    };
    form.heading(&mut rows, &heading);
    ballot(&mut form, &mut rows, &view, &session, &mut voting.vote);

    for row in chat_rows.iter().rev() {
        let area = rows.take(16.0);
        let at = Vec2::new(area.min.x, area.center().y + 4.0);
        form.painter.text(at, Align::Left, SMALL + 1.0, row.colour, row.text);
    }
    if view.has_other_people() && form.button(chat_button, tr!("result-chat")) {
        form.menu.chat_to_team = false;
        form.menu.open(Screen::Chat);
    }
    if form.button(menu_button, tr!("result-menu")) || form.take_event(&MenuEvent::Back) {
        form.menu.open(Screen::Pause);
    }
}

/// What the player has just gained, in one line.
fn news(current_run: &CurrentRun, gains: &RoundGains) -> String {
    let high_score = current_run.rank.map(|rank| match rank {
        1 => tr!("result-high-score").to_owned(),
        _ => tr!("result-high-score-rank", rank = rank),
    });
    let best_time = gains.is_best_time.then(|| tr!("result-best-time").to_owned());
    let rewards =
        gains.rewards.iter().map(|reward| tr!("result-unlocked", reward = reward.to_string()));
    let items = high_score.into_iter().chain(best_time).chain(rewards);
    Vec::from_iter(items.map(|item| format!("★ {item}"))).join("   ")
}

/// A button for each choice of the next round, with its votes so far.
fn ballot(
    form: &mut Form,
    rows: &mut Rows,
    view: &MatchView,
    session: &Session,
    own_vote: &mut Option<usize>,
) {
    let areas = split(rows.take(106.0), [1.0; 3]);
    let Some(ballot) = &view.roster().ballot else { return };
    let choices = ballot.choices.iter().zip(&ballot.votes);
    for (index, (area, (choice, &votes))) in areas.into_iter().zip(choices).enumerate() {
        if form.blank_button(area) && !view.is_spectating() {
            *own_vote = Some(index);
            session.send(Request::Vote(index as u8));
        }
        let centre = area.center();
        let line = |y: f32| {
            Rect::from_center_size(centre + Vec2::Y * y, Vec2::new(area.width() - 20.0, 20.0))
        };
        let title = translated(&choice.title);
        form.painter.headline(line(-34.0), Align::Centre, BODY + 3.0, WHITE, &title);
        // A clear sky needs no icon, which at noon would be a second sun.
        let weather = Some(choice.weather).filter(|&weather| weather != Weather::Clear);
        let aside = if weather.is_some() { 16.0 } else { 0.0 };
        let time_icon = sky_icons::of_time(choice.time_of_day);
        form.painter.icon(time_icon, centre + Vec2::new(-aside, -7.0), 22.0, GOLD);
        if let Some(icon) = weather.map(sky_icons::of_weather) {
            form.painter.icon(icon, centre + Vec2::new(aside, -7.0), 22.0, GOLD);
        }
        let setting = format!(
            "{}, {}, {}",
            capitalised(&translated(&choice.world)),
            translated(choice.time_of_day),
            translated(choice.weather)
        );
        let setting = shortened(&setting, SMALL + 1.0, area.width() - 12.0);
        form.painter.text(centre + Vec2::Y * 18.0, Align::Centre, SMALL + 1.0, GREY, setting);

        let (check_mark, colour) =
            if *own_vote == Some(index) { ("✓ ", GOLD) } else { ("", GREY) };
        let tally = format!("{check_mark}{}", tr!("result-votes", count = votes));
        if view.has_other_people() || votes > 0 {
            form.painter.text(centre + Vec2::Y * 38.0, Align::Centre, SMALL, colour, tally);
        }
    }
}
