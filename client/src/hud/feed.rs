//! News in words: the kill feed, the pilot's own kills and points, waves, and the wait to fly again.

use std::collections::VecDeque;

use bevy::prelude::*;
use tallyho_client_core::view::{ViewEvent, Waiting};
use tallyho_sim::events::{Cause, Fate, Kill, ObjectEnd};
use tallyho_sim::ids::Seat;
use tallyho_sim::terrain::Surface;

use super::Layer;
use super::pen::{Align, Pen, width};
use super::theme::{
    BODY, FOE, GOLD, INK, LARGE, MARGIN, PANEL, QUIET, SMALL, TITLE, capitalised, faded,
};
use crate::input::{Action, Actions};
use crate::link::{ForOneRound, Seen};
use crate::screens::NextAircraft;
use crate::steps::Step;

const LINES: usize = 5;
const LINE_SECONDS: f64 = 7.0;
const PRAISE_SECONDS: f64 = 2.5;
const WAVE_SECONDS: f64 = 4.0;
/// In a match of more than this many, the feed tells only of kills within that range.
const CROWD: usize = 24;
const NEAR_M: f64 = 1500.0;

pub fn plugin(app: &mut App) {
    app.init_for_one_round::<Feed>().add_systems(
        Update,
        (gather.in_set(Step::Look), (draw_news, draw_wait).in_set(Layer::Instruments)),
    );
}

/// Each item has its time.
#[derive(Resource, Default)]
pub struct Feed {
    /// Newest first.
    lines: VecDeque<(f64, Vec4, String)>,
    praise: Option<(f64, String)>,
    points: Option<(f64, String)>,
    wave: Option<(f64, String)>,
    squadron: Option<(f64, String)>,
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
    let (me, roster, now) =
        (seen.view.me.unwrap_or(Seat::NOBODY), &seen.view.roster, |words: String| {
            Some((seen.seconds, words))
        });
    let is_near = |kill: &Kill| {
        seen.own().is_some_and(|own| own.flight.position.distance(kill.position) < NEAR_M)
    };
    for event in &seen.news {
        match event {
            ViewEvent::Joined(name) => feed.tell(&seen, QUIET, format!("{name} joined")),
            ViewEvent::Left(name) => feed.tell(&seen, QUIET, format!("{name} left")),
            ViewEvent::Kill(kill) if kill.victim.seat == me => {
                feed.epitaph = story(kill, &seen);
                feed.tell(&seen, FOE, story(kill, &seen));
            }
            ViewEvent::Kill(kill) if kill.killer == Some(me) => {
                feed.praise = now(format!("{} shot down", seen.name(kill.victim.seat)));
                feed.tell(&seen, GOLD, story(kill, &seen));
            }
            ViewEvent::Kill(kill) if roster.pilots().len() <= CROWD || is_near(kill) => {
                feed.tell(&seen, INK, story(kill, &seen))
            }
            ViewEvent::BailedOut(Kill { killer: Some(killer), .. }, name) if *killer == me => {
                feed.praise = now(format!("{name} bailed out"));
                feed.tell(&seen, GOLD, format!("You made {name} bail out"));
            }
            // Without a killer, it is enough to say that they left.
            ViewEvent::BailedOut(Kill { killer: Some(killer), .. }, name) => {
                feed.tell(&seen, INK, format!("{} made {name} bail out", seen.name(*killer)))
            }
            ViewEvent::Ended(ObjectEnd { kind, fate, .. }) => match *fate {
                Fate::Destroyed { by } if by == Some(me) => {
                    feed.praise = now(format!("{} destroyed", capitalised(kind.name())))
                }
                Fate::Destroyed { by: Some(by) } if kind.is_structure() => {
                    feed.tell(&seen, INK, format!("{} destroyed a {kind}", seen.name(by)))
                }
                Fate::Taken { by } if by == me => {
                    feed.praise = now(kind
                        .spec()
                        .pickup
                        .as_ref()
                        .map(|pickup| pickup.taken_words.clone())
                        .unwrap_or_default())
                }
                _ => {}
            },
            ViewEvent::Points { points, combo: combo @ 2.. } => {
                feed.points = now(format!("+{points}   COMBO ×{combo}"))
            }
            ViewEvent::Points { points, .. } => feed.points = now(format!("+{points}")),
            ViewEvent::Wave(wave) => {
                (feed.wave, feed.squadron) =
                    (now(format!("WAVE {}", wave.number)), wave.squadron.clone().and_then(now))
            }
            _ => {}
        }
    }
}

fn story(kill: &Kill, seen: &Seen) -> String {
    let name =
        |seat, own: &'static str| if Some(seat) == seen.view.me { own } else { seen.name(seat) };
    let (subject, object) = (name(kill.victim.seat, "You"), name(kill.victim.seat, "you"));
    match (kill.cause, kill.killer.map(|killer| name(killer, "You"))) {
        (Cause::Collision(other), _) => format!("{subject} collided with {}", name(other, "you")),
        (Cause::Rammed(kind), _) => format!("{subject} flew into the {kind}"),
        (Cause::BailedOut, _) => format!("{subject} bailed out"),
        (Cause::Blast(kind), _) if !kind.is_weapon() => {
            kind.describe_kill(&kind.spec().title, object)
        }
        (Cause::Guns, Some(killer)) => format!("{killer} shot {object} down"),
        (Cause::Blast(kind), Some(killer)) => kind.describe_kill(killer, object),
        (Cause::Crash(_), Some(killer)) => format!("{killer} forced {object} down"),
        (Cause::Guns | Cause::Blast(_), None) => format!("{subject} went down"),
        (Cause::Crash(Surface::Water), None) => format!("{subject} hit the water"),
        (Cause::Crash(Surface::Land), None) => format!("{subject} crashed"),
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
    for (item, lasts, down, size, colour) in [
        (&feed.wave, WAVE_SECONDS, 0.15, TITLE, INK),
        (&feed.squadron, WAVE_SECONDS, 0.205, LARGE, FOE),
        (&feed.praise, PRAISE_SECONDS, 0.32, LARGE, GOLD),
        (&feed.points, PRAISE_SECONDS, 0.365, LARGE - 5.0, INK),
    ] {
        if let Some((since, words)) = item.as_ref().filter(|item| left(item.0, lasts) > 0.0) {
            pen.text(
                page * Vec2::new(0.5, down),
                Align::Centre,
                size,
                faded(colour, left(*since, lasts)),
                words,
            );
        }
    }
}

fn draw_wait(
    (seen, feed, next): (Res<Seen>, Res<Feed>, Res<NextAircraft>),
    actions: Actions,
    mut pen: Pen,
) {
    let wait = match seen.view.waiting {
        None => return,
        Some(Waiting::Seconds(seconds)) => {
            format!("Back in the air in {:.0}", seconds.ceil().max(1.0))
        }
        Some(Waiting::ForTheNextWave) => "You fly with the next wave".to_owned(),
    };
    let headline = if feed.epitaph.is_empty() { "Stand by" } else { &feed.epitaph };
    let aircraft = capitalised(&seen.view.level.aircraft[next.kind].name);
    let (at, change) = (
        pen.page() * Vec2::new(0.5, 0.78),
        format!("{aircraft}  ·  {} for another aircraft", actions.label(Action::NextAircraft)),
    );
    let wide = width(headline, LARGE).max(width(&change, BODY - 1.0)) + 48.0;
    pen.cover(Rect::from_center_size(at + Vec2::Y * 24.0, Vec2::new(wide, 100.0)), PANEL);
    pen.text(at, Align::Centre, LARGE, INK, headline);
    pen.text(at + Vec2::Y * 30.0, Align::Centre, BODY, GOLD, wait);
    pen.text(at + Vec2::Y * 54.0, Align::Centre, BODY - 1.0, QUIET, change);
}
