//! News in words: the kill feed, the pilot's own kills and deaths, and how the round stands.

use std::collections::VecDeque;

use bevy::prelude::*;
use tallyho_pilot::internal::Happening;
use tallyho_shared::ids::Team;
use tallyho_shared::protocol::{Cause, Kill, Mode};
use tallyho_shared::terrain::Surface;

use super::Layer;
use super::pen::{Align, Pen};
use super::theme::{BODY, FOE, GOLD, INK, LARGE, MARGIN, PANEL, QUIET, SMALL, faded};
use crate::aircraft::team_colour;
use crate::link::Seen;
use crate::steps::Step;

const LINES: usize = 5;
const LINE_SECONDS: f64 = 7.0;
const PRAISE_SECONDS: f64 = 2.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Feed>().add_systems(
        Update,
        (gather.in_set(Step::Look), (draw_news, draw_standing).in_set(Layer::Instruments)),
    );
}

#[derive(Resource, Default)]
pub struct Feed {
    /// Newest first, each with its time.
    lines: VecDeque<(f64, Vec4, String)>,
    praise: Option<(f64, String)>,
    /// How the pilot's last life ended.
    epitaph: String,
}

impl Feed {
    pub fn tell(&mut self, seen: &Seen, colour: Vec4, words: String) {
        self.lines.push_front((seen.seconds, colour, words));
        self.lines.truncate(LINES);
    }
}

fn gather(seen: Res<Seen>, mut feed: ResMut<Feed>) {
    let me = seen.view.seat;
    for happening in &seen.happenings {
        match happening {
            Happening::Joined(name) => feed.tell(&seen, QUIET, format!("{name} joined")),
            Happening::Left(name) => feed.tell(&seen, QUIET, format!("{name} left")),
            Happening::Kill(kill) if kill.killer == Some(me) => {
                feed.praise =
                    Some((seen.seconds, format!("{} shot down", seen.name(kill.victim.seat))));
                feed.tell(&seen, GOLD, story(kill, &seen));
            }
            Happening::Kill(kill) if kill.victim.seat == me => {
                feed.epitaph = story(kill, &seen);
                feed.tell(&seen, FOE.lerp(INK, 0.15), story(kill, &seen));
            }
            Happening::Kill(kill) => feed.tell(&seen, INK, story(kill, &seen)),
            _ => {}
        }
    }
}

fn story(kill: &Kill, seen: &Seen) -> String {
    let name = |seat| if seat == seen.view.seat { "You" } else { seen.name(seat) };
    let (victim, is_own) = (name(kill.victim.seat), kill.victim.seat == seen.view.seat);
    match (kill.cause, kill.killer.map(name)) {
        (Cause::Collision(other), _) if other == seen.view.seat => {
            format!("{victim} collided with you")
        }
        (Cause::Guns, Some(killer)) if is_own => format!("{killer} shot you down"),
        (Cause::Crash(_), Some(killer)) if is_own => format!("{killer} forced you down"),
        (Cause::Collision(other), _) => format!("{victim} collided with {}", seen.name(other)),
        (Cause::Guns, Some(killer)) => format!("{killer} shot down {victim}"),
        (Cause::Guns, None) => format!("{victim} went down"),
        (Cause::Crash(_), Some(killer)) => format!("{killer} forced down {victim}"),
        (Cause::Crash(Surface::Water), None) => format!("{victim} hit the water"),
        (Cause::Crash(Surface::Land), None) => format!("{victim} crashed"),
    }
}

fn draw_news(seen: Res<Seen>, feed: Res<Feed>, mut pen: Pen) {
    let (page, left) =
        (pen.page(), |since: f64, lasts: f64| (2.0 * (since + lasts - seen.seconds)) as f32);
    for (row, (since, colour, words)) in
        (0u8..).zip(&feed.lines).filter(|(_, line)| left(line.0, LINE_SECONDS) > 0.0)
    {
        let at = Vec2::new(page.x - MARGIN, MARGIN + 8.0 + 19.0 * f32::from(row));
        pen.text(at, Align::Right, SMALL + 1.0, faded(*colour, left(*since, LINE_SECONDS)), words);
    }
    if let Some((since, words)) =
        feed.praise.as_ref().filter(|praise| left(praise.0, PRAISE_SECONDS) > 0.0)
    {
        pen.text(
            page * Vec2::new(0.5, 0.33),
            Align::Centre,
            LARGE,
            faded(GOLD, left(*since, PRAISE_SECONDS)),
            words,
        );
    }
    if let Some(seconds) = seen.view.respawn_seconds {
        let at = page * Vec2::new(0.5, 0.8);
        let size = Vec2::new(14.0 * feed.epitaph.chars().count().max(12) as f32 + 40.0, 76.0);
        pen.cover(Rect::from_center_size(at + Vec2::Y * 12.0, size), faded(PANEL, 0.85));
        pen.text(at, Align::Centre, LARGE, INK, &feed.epitaph);
        pen.text(
            at + Vec2::Y * 30.0,
            Align::Centre,
            BODY,
            GOLD,
            format!("Back in the air in {:.0}", seconds.ceil().max(1.0)),
        );
    }
}

fn draw_standing(seen: Res<Seen>, mut pen: Pen) {
    let (view, at) = (&seen.view, Vec2::new(pen.page().x / 2.0, MARGIN + 14.0));
    let (round, roster) = (&view.stage.round, &view.roster);
    let sides = match round.mode {
        Mode::Teams => Team::BOTH.map(|team| {
            let caption = if roster.team(view.seat) == Some(team) { "YOUR TEAM" } else { "THEIRS" };
            (
                roster.team_scores[team.index()],
                team_colour(team).extend(1.0).lerp(INK, 0.15),
                caption,
            )
        }),
        Mode::Ffa => {
            let kills = |own: bool| {
                roster
                    .pilots()
                    .filter(|pilot| (pilot.seat == view.seat) == own)
                    .map(|pilot| pilot.score.kills)
                    .max()
            };
            [
                (kills(true).unwrap_or(0), GOLD, "YOU"),
                (kills(false).unwrap_or(0), INK, "BEST RIVAL"),
            ]
        }
    };
    pen.panel(
        Rect::from_center_size(at + Vec2::Y * 5.0, Vec2::new(232.0, 44.0)),
        10.0,
        faded(PANEL, 0.92),
    );
    for ((score, colour, caption), x) in sides.into_iter().zip([-76.0, 76.0]) {
        pen.text(at + Vec2::new(x, -2.0), Align::Centre, LARGE - 4.0, colour, score.to_string());
        pen.text(at + Vec2::new(x, 16.0), Align::Centre, SMALL - 2.0, QUIET, caption);
    }
    let left = round
        .ends
        .filter(|_| roster.outcome.is_none())
        .map(|ends| ends.seconds_since(view.tick).ceil() as u32);
    let clock =
        left.map_or("–".to_owned(), |seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
    pen.text(at - Vec2::Y * 2.0, Align::Centre, BODY, INK, clock);
    if let Some(limit) = round.score_limit {
        pen.text(
            at + Vec2::Y * 16.0,
            Align::Centre,
            SMALL - 2.0,
            QUIET,
            format!("FIRST TO {limit}"),
        );
    }
}
