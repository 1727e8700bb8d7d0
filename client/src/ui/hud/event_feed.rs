//! News in words: the kill feed, the pilot's own kills and points, waves, and the wait to fly again.

use std::collections::VecDeque;

use bevy::prelude::*;
use tallyho_client_core::view::{RespawnWait, ViewEvent};
use tallyho_sim::events::{Cause, Fate, Kill, ObjectEnd};
use tallyho_sim::ids::Seat;
use tallyho_sim::terrain::Surface;

use crate::frame_steps::FrameStep;
use crate::input::{Actions, InputNotice, NextAircraft};
use crate::session::{InitResettingResource, MatchView};
use crate::settings::Action;
use crate::ui::drawing::{Align, Painter, text_width};
use crate::ui::theme::{
    BODY, FOE, GOLD, GREY, LARGE, MARGIN, PANEL, SMALL, TITLE, WHITE, capitalised, faded,
};

const LINES: usize = 5;
const LINE_SECONDS: f64 = 7.0;
const PRAISE_SECONDS: f64 = 2.5;
const WAVE_SECONDS: f64 = 4.0;
/// In a match of more than this many, the feed tells only of kills within that range.
const CROWD: usize = 24;
const NEAR_M: f64 = 1500.0;

pub fn plugin(app: &mut App) {
    app.init_resource_per_round::<EventFeed>()
        .add_systems(Update, (gather_notices, gather).chain().in_set(FrameStep::React));
}

/// Each item has its time.
#[derive(Resource, Default)]
pub struct EventFeed {
    /// Newest first.
    lines: VecDeque<(f64, Vec4, String)>,
    praise: Option<(f64, String)>,
    points: Option<(f64, String)>,
    wave: Option<(f64, String)>,
    squadron: Option<(f64, String)>,
    /// How the pilot's last life ended.
    epitaph: String,
}

impl EventFeed {
    pub fn add_line(&mut self, view: &MatchView, colour: Vec4, words: String) {
        self.lines.push_front((view.seconds, colour, words));
        self.lines.truncate(LINES);
    }
}

fn gather_notices(
    view: Res<MatchView>,
    mut notices: MessageReader<InputNotice>,
    mut feed: ResMut<EventFeed>,
) {
    for notice in notices.read() {
        let words = match notice {
            InputNotice::Steering(steering) => format!("Steering: {steering}"),
            InputNotice::NextAircraft(name) => format!("Your next aircraft: {}", capitalised(name)),
        };
        feed.add_line(&view, GOLD, words);
    }
}

fn gather(view: Res<MatchView>, mut feed: ResMut<EventFeed>) {
    let (me, roster, now) =
        (view.player_seat().unwrap_or(Seat::NOBODY), view.roster(), |words: String| {
            Some((view.seconds, words))
        });
    let is_near = |kill: &Kill| {
        view.own().is_some_and(|own| own.flight.position.distance(kill.position) < NEAR_M)
    };
    for event in &view.live_events {
        match event {
            ViewEvent::Joined(name) => feed.add_line(&view, GREY, format!("{name} joined")),
            ViewEvent::Left(name) => feed.add_line(&view, GREY, format!("{name} left")),
            ViewEvent::Kill(kill) if kill.victim.seat == me => {
                feed.epitaph = story(kill, &view);
                feed.add_line(&view, FOE, story(kill, &view));
            }
            ViewEvent::Kill(kill) if kill.killer == Some(me) => {
                feed.praise = now(format!("{} shot down", view.name(kill.victim.seat)));
                feed.add_line(&view, GOLD, story(kill, &view));
            }
            ViewEvent::Kill(kill) if roster.pilots().len() <= CROWD || is_near(kill) => {
                feed.add_line(&view, WHITE, story(kill, &view))
            }
            ViewEvent::BailedOut(Kill { killer: Some(killer), .. }, name) if *killer == me => {
                feed.praise = now(format!("{name} bailed out"));
                feed.add_line(&view, GOLD, format!("You made {name} bail out"));
            }
            // Without a killer, it is enough to say that they left.
            ViewEvent::BailedOut(Kill { killer: Some(killer), .. }, name) => {
                feed.add_line(&view, WHITE, format!("{} made {name} bail out", view.name(*killer)))
            }
            ViewEvent::ObjectEnded(ObjectEnd { kind, fate, .. }) => match *fate {
                Fate::Destroyed { by } if by == Some(me) => {
                    feed.praise = now(format!("{} destroyed", capitalised(kind.name())))
                }
                Fate::Destroyed { by: Some(by) } if kind.is_structure() => {
                    feed.add_line(&view, WHITE, format!("{} destroyed a {kind}", view.name(by)))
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

fn story(kill: &Kill, view: &MatchView) -> String {
    let name = |seat, own: &'static str| {
        if Some(seat) == view.player_seat() { own } else { view.name(seat) }
    };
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

pub(super) fn draw(view: Res<MatchView>, feed: Res<EventFeed>, mut painter: Painter) {
    let (page, left) =
        (painter.page(), |since: f64, lasts: f64| (2.0 * (since + lasts - view.seconds)) as f32);
    for (row, (since, colour, words)) in
        (0u8..).zip(&feed.lines).filter(|(_, line)| left(line.0, LINE_SECONDS) > 0.0)
    {
        let at = Vec2::new(page.x - MARGIN, MARGIN + 8.0 + 19.0 * f32::from(row));
        painter.text(
            at,
            Align::Right,
            SMALL + 1.0,
            faded(*colour, left(*since, LINE_SECONDS)),
            words,
        );
    }
    for (item, lasts, down, size, colour) in [
        (&feed.wave, WAVE_SECONDS, 0.15, TITLE, WHITE),
        (&feed.squadron, WAVE_SECONDS, 0.205, LARGE, FOE),
        (&feed.praise, PRAISE_SECONDS, 0.32, LARGE, GOLD),
        (&feed.points, PRAISE_SECONDS, 0.365, LARGE - 5.0, WHITE),
    ] {
        if let Some((since, words)) = item.as_ref().filter(|item| left(item.0, lasts) > 0.0) {
            painter.text(
                page * Vec2::new(0.5, down),
                Align::Centre,
                size,
                faded(colour, left(*since, lasts)),
                words,
            );
        }
    }
}

pub(super) fn draw_respawn_wait(
    (view, feed, next): (Res<MatchView>, Res<EventFeed>, Res<NextAircraft>),
    actions: Actions,
    mut painter: Painter,
) {
    let wait = match view.waiting() {
        None => return,
        Some(RespawnWait::Seconds(seconds)) => {
            format!("Back in the air in {:.0}", seconds.ceil().max(1.0))
        }
        Some(RespawnWait::ForTheNextWave) => "You fly with the next wave".to_owned(),
    };
    let headline = if feed.epitaph.is_empty() { "Stand by" } else { &feed.epitaph };
    let aircraft = capitalised(&view.level().aircraft[next.kind].name);
    let (at, change) = (
        painter.page() * Vec2::new(0.5, 0.78),
        format!("{aircraft}  ·  {} for another aircraft", actions.label(Action::NextAircraft)),
    );
    let wide = text_width(headline, LARGE).max(text_width(&change, BODY - 1.0)) + 48.0;
    painter
        .opaque_panel(Rect::from_center_size(at + Vec2::Y * 24.0, Vec2::new(wide, 100.0)), PANEL);
    painter.text(at, Align::Centre, LARGE, WHITE, headline);
    painter.text(at + Vec2::Y * 30.0, Align::Centre, BODY, GOLD, wait);
    painter.text(at + Vec2::Y * 54.0, Align::Centre, BODY - 1.0, GREY, change);
}
