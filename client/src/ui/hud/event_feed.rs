//! The kill feed in the top right corner, and the announcements of the pilot's kills, stunts and
//! points, and of each new wave, in the middle of the page.

use std::collections::VecDeque;

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::events::{Cause, Fate, Kill, ObjectEnd};
use tallyho_sim::ids::Seat;
use tallyho_sim::terrain::Surface;
use tallyho_sim::world::LandmarkKind;

use super::touch_controls::TOP_ROW_HEIGHT;
use crate::frame_steps::FrameStep;
use crate::input::{InputNotice, TouchScreen};
use crate::session::{InitResettingResource, MatchView};
use crate::ui::drawing::{Align, Painter};
use crate::ui::theme::{FOE, GOLD, GREY, LARGE, MARGIN, SMALL, TITLE, WHITE, capitalised, faded};

const MAX_LINES: usize = 5;
const LINE_SECONDS: f64 = 7.0;
const ACHIEVEMENT_SECONDS: f64 = 2.5;
const WAVE_SECONDS: f64 = 4.0;
const FADE_SECONDS: f64 = 0.5;
/// With more pilots than this, the feed lists other pilots' kills only within [`NEARBY_M`].
const MAX_PILOTS_FOR_FULL_FEED: usize = 24;
const NEARBY_M: f64 = 1500.0;

pub fn plugin(app: &mut App) {
    app.init_resource_per_round::<EventFeed>()
        .add_systems(Update, (collect_notices, collect_events).chain().in_set(FrameStep::React));
}

#[derive(Resource, Default)]
pub struct EventFeed {
    /// Newest first.
    lines: VecDeque<(TimedText, Vec4)>,
    /// The player's latest kill, pickup or stunt.
    achievement: Option<TimedText>,
    points: Option<TimedText>,
    wave: Option<TimedText>,
    squadron: Option<TimedText>,
    /// How the player's last life ended.
    last_death: Option<String>,
}

struct TimedText {
    text: String,
    added_seconds: f64,
}

impl TimedText {
    fn new(view: &MatchView, text: String) -> TimedText {
        TimedText { text, added_seconds: view.seconds }
    }

    /// `None` once the text has been shown for `shown_seconds`. Above 1 until it starts to fade.
    fn opacity(&self, view: &MatchView, shown_seconds: f64) -> Option<f32> {
        let opacity = ((self.added_seconds + shown_seconds - view.seconds) / FADE_SECONDS) as f32;
        (opacity > 0.0).then_some(opacity)
    }
}

impl EventFeed {
    pub fn add_line(&mut self, view: &MatchView, colour: Vec4, text: String) {
        self.lines.push_front((TimedText::new(view, text), colour));
        self.lines.truncate(MAX_LINES);
    }

    pub(super) fn last_death(&self) -> Option<&str> {
        self.last_death.as_deref()
    }

    fn announce(&mut self, view: &MatchView, achievement: String) {
        self.achievement = Some(TimedText::new(view, achievement));
    }

    fn add_event(&mut self, view: &MatchView, event: &ViewEvent) {
        let player = view.player_seat().unwrap_or(Seat::NOBODY);
        match event {
            ViewEvent::Joined(name) => self.add_line(view, GREY, format!("{name} joined")),
            ViewEvent::Left(name) => self.add_line(view, GREY, format!("{name} left")),
            ViewEvent::Kill(kill) => self.add_kill(view, kill, player),
            ViewEvent::BailedOut(Kill { killer: Some(killer), .. }, name) if *killer == player => {
                self.announce(view, format!("{name} bailed out"));
                self.add_line(view, GOLD, format!("You made {name} bail out"));
            }
            // A bail-out without a killer gets no line, as the pilot's leaving has one.
            ViewEvent::BailedOut(Kill { killer: Some(killer), .. }, name) => {
                self.add_line(view, WHITE, format!("{} made {name} bail out", view.name(*killer)));
            }
            ViewEvent::ObjectEnded(end) => self.add_object_end(view, end, player),
            ViewEvent::Points { points, combo } => {
                let text = match combo {
                    2.. => format!("+{points}   COMBO ×{combo}"),
                    _ => format!("+{points}"),
                };
                self.points = Some(TimedText::new(view, text));
            }
            &ViewEvent::Stunt { seat, landmark, pursued } => {
                self.add_stunt(view, seat, landmark, pursued);
            }
            ViewEvent::Wave(wave) => {
                self.wave = Some(TimedText::new(view, format!("WAVE {}", wave.number)));
                self.squadron = wave.squadron.clone().map(|name| TimedText::new(view, name));
            }
            _ => {}
        }
    }

    fn add_kill(&mut self, view: &MatchView, kill: &Kill, player: Seat) {
        let is_nearby =
            view.own().is_some_and(|own| own.flight.position.distance(kill.position) < NEARBY_M);
        if kill.victim.seat == player {
            let description = describe_kill(kill, view);
            self.last_death = Some(description.clone());
            self.add_line(view, FOE, description);
        } else if kill.killer == Some(player) {
            self.announce(view, format!("{} shot down", view.name(kill.victim.seat)));
            self.add_line(view, GOLD, describe_kill(kill, view));
        } else if view.roster().pilots().len() <= MAX_PILOTS_FOR_FULL_FEED || is_nearby {
            self.add_line(view, WHITE, describe_kill(kill, view));
        }
    }

    /// Only a replay shows the stunts of other pilots.
    fn add_stunt(&mut self, view: &MatchView, seat: Seat, landmark: LandmarkKind, pursued: bool) {
        let stunt = format!("through the {landmark}");
        if Some(seat) != view.player_seat() {
            self.add_line(view, WHITE, format!("{} flew {stunt}", view.name(seat)));
        } else if pursued {
            self.announce(view, format!("{} under pursuit!", capitalised(&stunt)));
            self.add_line(view, GOLD, "Boost refilled, and every lock on you broken".to_owned());
        } else {
            self.announce(view, capitalised(&stunt));
        }
    }

    fn add_object_end(&mut self, view: &MatchView, end: &ObjectEnd, player: Seat) {
        let kind = end.kind;
        match end.fate {
            Fate::Destroyed { by } if by == Some(player) => {
                self.announce(view, format!("{} destroyed", capitalised(kind.name())));
            }
            Fate::Destroyed { by: Some(by) } if kind.is_surface_target() => {
                self.add_line(
                    view,
                    WHITE,
                    format!("{} destroyed {}", view.name(by), kind.with_article()),
                );
            }
            Fate::Taken { by } if by == player => {
                let text = kind.spec().pickup.as_ref().map(|pickup| pickup.taken_words.clone());
                self.announce(view, text.unwrap_or_default());
            }
            _ => {}
        }
    }
}

fn collect_notices(
    view: Res<MatchView>,
    mut notices: MessageReader<InputNotice>,
    mut feed: ResMut<EventFeed>,
) {
    for notice in notices.read() {
        let text = match notice {
            InputNotice::Steering(steering) => format!("Steering: {steering}"),
            InputNotice::NextAircraft(name) => format!("Your next aircraft: {}", capitalised(name)),
        };
        feed.add_line(&view, GOLD, text);
    }
}

fn collect_events(view: Res<MatchView>, mut feed: ResMut<EventFeed>) {
    for event in &view.live_events {
        feed.add_event(&view, event);
    }
}

fn describe_kill(kill: &Kill, view: &MatchView) -> String {
    let name_or = |seat, pronoun: &'static str| {
        if Some(seat) == view.player_seat() { pronoun } else { view.name(seat) }
    };
    // The victim, as the subject and as the object of a sentence.
    let subject = name_or(kill.victim.seat, "You");
    let object = name_or(kill.victim.seat, "you");
    let killer = kill.killer.map(|killer| name_or(killer, "You"));
    match (kill.cause, killer) {
        (Cause::Collision(other), _) => {
            format!("{subject} collided with {}", name_or(other, "you"))
        }
        (Cause::Rammed(kind), _) => format!("{subject} flew into the {kind}"),
        (Cause::BailedOut, _) => format!("{subject} bailed out"),
        (Cause::Blast(kind), _) if !kind.is_weapon() => {
            kind.describe_kill(&kind.spec().title, object)
        }
        (Cause::Guns, Some(killer)) => format!("{killer} shot {object} down"),
        (Cause::Blast(kind), Some(killer)) => kind.describe_kill(killer, object),
        (Cause::Crash(_), Some(killer)) => format!("{killer} forced {object} down"),
        (Cause::Blast(kind), None) if kind.is_guided() => {
            format!("{} got {object}", capitalised(&kind.with_article()))
        }
        (Cause::Guns | Cause::Blast(_), None) => format!("{subject} went down"),
        (Cause::Crash(Surface::Water), None) => format!("{subject} hit the water"),
        (Cause::Crash(Surface::Land), None) => format!("{subject} crashed"),
        (Cause::Crash(Surface::Landmark), None) => format!("{subject} hit an obstacle"),
    }
}

pub(super) fn draw(
    view: Res<MatchView>,
    feed: Res<EventFeed>,
    touch: Res<TouchScreen>,
    mut painter: Painter,
) {
    let page = painter.page();
    let top = if painter.is_for_touch() { TOP_ROW_HEIGHT } else { MARGIN };
    // A touch screen's further buttons take the place of the lines.
    let is_covered = touch.is_in_use && touch.shows_more;
    for (row, (line, colour)) in (0u8..).zip(&feed.lines).filter(|_| !is_covered) {
        let Some(opacity) = line.opacity(&view, LINE_SECONDS) else { continue };
        let at = Vec2::new(page.x - MARGIN, top + 8.0 + 19.0 * f32::from(row));
        painter.text(at, Align::Right, SMALL + 1.0, faded(*colour, opacity), &line.text);
    }
    for (announcement, shown_seconds, y_fraction, size, colour) in [
        (&feed.wave, WAVE_SECONDS, 0.15, TITLE, WHITE),
        (&feed.squadron, WAVE_SECONDS, 0.205, LARGE, FOE),
        (&feed.achievement, ACHIEVEMENT_SECONDS, 0.32, LARGE, GOLD),
        (&feed.points, ACHIEVEMENT_SECONDS, 0.365, LARGE - 5.0, WHITE),
    ] {
        let Some(announcement) = announcement else { continue };
        let Some(opacity) = announcement.opacity(&view, shown_seconds) else { continue };
        let at = page * Vec2::new(0.5, y_fraction);
        painter.text(at, Align::Centre, size, faded(colour, opacity), &announcement.text);
    }
}
