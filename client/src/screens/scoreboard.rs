//! Everyone's scores, while Tab is held and while a round's result is shown.

use std::cmp::Reverse;

use bevy::prelude::*;
use tallyho_shared::protocol::{PilotInfo, Winner};

use crate::aircraft::team_colour;
use crate::hud::pen::{Align, Pen};
use crate::hud::theme::{BODY, GOLD, INK, LARGE, PANEL, QUIET, SMALL, faded};
use crate::input::{Action, Actions};
use crate::link::Seen;

/// In a larger match: the best, and the pilot's own line.
const MAX_ROWS: usize = 18;
const ROW: f32 = 24.0;
const WIDTH: f32 = 560.0;
const COLUMNS: [f32; 3] = [390.0, 460.0, 530.0];

pub fn draw(actions: Actions, seen: Res<Seen>, mut pen: Pen) {
    let (view, roster) = (&seen.view, &seen.view.roster);
    if roster.outcome.is_none() && !actions.held(Action::Scoreboard) {
        return;
    }
    let mut pilots: Vec<_> = roster.pilots().collect();
    pilots.sort_by_key(|pilot| Reverse(pilot.score.rank()));
    let rows: Vec<_> = (1..)
        .zip(pilots)
        .filter(|&(place, pilot)| place < MAX_ROWS || pilot.seat == view.seat)
        .collect();

    let area =
        Rect::from_center_size(pen.page() / 2.0, Vec2::new(WIDTH, ROW * rows.len() as f32 + 118.0));
    pen.cover(area, PANEL.with_w(0.95));
    let (title, subtitle) = heading(&seen);
    pen.text(Vec2::new(area.center().x, area.min.y + 30.0), Align::Centre, LARGE, GOLD, title);
    pen.text(Vec2::new(area.center().x, area.min.y + 56.0), Align::Centre, SMALL, QUIET, subtitle);
    for (name, x) in ["KILLS", "ASSISTS", "DEATHS"].into_iter().zip(COLUMNS) {
        pen.text(area.min + Vec2::new(x, 86.0), Align::Right, SMALL - 1.0, QUIET, name);
    }
    for (row, (place, pilot)) in rows.into_iter().enumerate() {
        line(
            &mut pen,
            area.min + Vec2::Y * (110.0 + ROW * row as f32),
            place,
            pilot,
            pilot.seat == view.seat,
        );
    }
}

fn heading(seen: &Seen) -> (String, String) {
    let (view, landscape) = (&seen.view, &seen.view.stage.round.landscape);
    let Some(outcome) = &view.roster.outcome else {
        let (world, seed, count) =
            (&landscape.world.name, landscape.seed, view.roster.pilots().len());
        return (
            view.roster.server_name.clone(),
            format!("{world}, seed {seed}  ·  {count} in the match"),
        );
    };
    let title = match &outcome.winner {
        Winner::Pilot(name) => format!("{name} wins"),
        Winner::Team(team) => format!("{team:?} wins"),
        Winner::Draw => "A draw".to_owned(),
    };
    (
        title,
        format!("Next round in {:.0}", outcome.next_round.seconds_since(view.tick).ceil().max(1.0)),
    )
}

fn line(pen: &mut Pen, left: Vec2, place: usize, pilot: &PilotInfo, is_own: bool) {
    let colour = if is_own { GOLD } else { INK };
    if is_own {
        pen.panel(
            Rect::from_center_size(
                left + Vec2::X * WIDTH / 2.0,
                Vec2::new(WIDTH - 24.0, ROW - 2.0),
            ),
            5.0,
            faded(GOLD, 0.05),
        );
    }
    pen.text(left + Vec2::X * 44.0, Align::Right, SMALL, QUIET, place.to_string());
    if let Some(team) = pilot.team {
        pen.panel(
            Rect::from_center_size(left + Vec2::X * 55.0, Vec2::new(5.0, ROW - 6.0)),
            2.0,
            team_colour(team).extend(1.0),
        );
    }
    pen.text(left + Vec2::X * 66.0, Align::Left, BODY, colour, &pilot.name);
    if pilot.bot {
        pen.text(left + Vec2::X * 335.0, Align::Right, SMALL - 2.0, faded(QUIET, 0.6), "BOT");
    }
    for (count, x) in
        [pilot.score.kills, pilot.score.assists, pilot.score.deaths].into_iter().zip(COLUMNS)
    {
        pen.text(left + Vec2::X * x, Align::Right, BODY, colour, count.to_string());
    }
}
