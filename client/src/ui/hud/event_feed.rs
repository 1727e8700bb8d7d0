//! The kill feed in the top right corner, and the announcements of the pilot's kills, stunts and
//! points, and of each new wave, in the middle of the page.

use std::collections::VecDeque;

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_language::{Message as Sentence, message, tr, translated};
use tallyho_sim::events::{Cause, Fate, Kill, ObjectEnd};
use tallyho_sim::ids::Seat;
use tallyho_sim::object_kinds::Kind;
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
            ViewEvent::Joined(name) => {
                self.add_line(view, GREY, tr!("hud-feed-joined", name = name))
            }
            ViewEvent::Left(name) => self.add_line(view, GREY, tr!("hud-feed-left", name = name)),
            ViewEvent::Kill(kill) => self.add_kill(view, kill, player),
            ViewEvent::BailedOut(Kill { killer: Some(killer), .. }, name) if *killer == player => {
                self.announce(view, tr!("hud-feed-bailed-out", name = name));
                self.add_line(view, GOLD, tr!("hud-feed-you-made-bail-out", name = name));
            }
            // A bail-out without a killer gets no line, as the pilot's leaving has one.
            ViewEvent::BailedOut(Kill { killer: Some(killer), .. }, name) => {
                self.add_line(
                    view,
                    WHITE,
                    tr!("hud-feed-made-bail-out", killer = view.name(*killer), name = name),
                );
            }
            ViewEvent::ObjectEnded(end) => self.add_object_end(view, end, player),
            ViewEvent::Points { points, combo } => {
                let text = match combo {
                    2.. => format!("+{points}   {}", tr!("hud-feed-combo", multiplier = combo)),
                    _ => format!("+{points}"),
                };
                self.points = Some(TimedText::new(view, text));
            }
            &ViewEvent::Stunt { seat, landmark, pursued } => {
                self.add_stunt(view, seat, landmark, pursued);
            }
            ViewEvent::Wave(wave) => {
                self.wave = Some(TimedText::new(view, tr!("hud-feed-wave", number = wave.number)));
                self.squadron =
                    wave.squadron.as_ref().map(|name| TimedText::new(view, translated(name)));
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
            self.announce(view, tr!("hud-feed-shot-down", name = view.name(kill.victim.seat)));
            self.add_line(view, GOLD, describe_kill(kill, view));
        } else if view.roster().pilots().len() <= MAX_PILOTS_FOR_FULL_FEED || is_nearby {
            self.add_line(view, WHITE, describe_kill(kill, view));
        }
    }

    /// Only a replay shows the stunts of other pilots.
    fn add_stunt(&mut self, view: &MatchView, seat: Seat, landmark: LandmarkKind, pursued: bool) {
        let landmark = translated(landmark);
        if Some(seat) != view.player_seat() {
            self.add_line(
                view,
                WHITE,
                tr!("hud-feed-stunt-by-other", name = view.name(seat), landmark = landmark),
            );
        } else if pursued {
            self.announce(view, tr!("hud-feed-stunt-pursued", landmark = landmark));
            self.add_line(view, GOLD, tr!("hud-feed-stunt-reward").to_owned());
        } else {
            self.announce(view, tr!("hud-feed-stunt", landmark = landmark));
        }
    }

    fn add_object_end(&mut self, view: &MatchView, end: &ObjectEnd, player: Seat) {
        let kind = end.kind;
        match end.fate {
            Fate::Destroyed { by } if by == Some(player) => {
                self.announce(
                    view,
                    tr!("hud-feed-you-destroyed", object = capitalised(&translated(kind))),
                );
            }
            Fate::Destroyed { by: Some(by) } if kind.is_surface_target() => {
                self.add_line(
                    view,
                    WHITE,
                    tr!(
                        "hud-feed-destroyed",
                        name = view.name(by),
                        object = translated(kind.with_article())
                    ),
                );
            }
            Fate::Taken { by } if by == player => {
                let text =
                    kind.spec().pickup.as_ref().map(|pickup| translated(&pickup.taken_words));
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
            InputNotice::Steering(steering) => {
                tr!("hud-feed-steering", steering = steering.label())
            }
            InputNotice::NextAircraft(name) => {
                tr!("hud-feed-next-aircraft", aircraft = capitalised(name))
            }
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
    let victim = view.name(kill.victim.seat);
    let is_player = |seat: Seat| Some(seat) == view.player_seat();
    // The player's part selects a whole sentence, because "you" changes the verb in most languages.
    let you = if is_player(kill.victim.seat) { "victim" } else { "neither" };
    let alone =
        |sentence: Sentence| sentence.format(&[("you", you.into()), ("victim", victim.into())]);
    let by_thing = |sentence: Sentence, thing: &str| with_killer(sentence, you, thing, victim);
    let by_pilot = |sentence: Sentence, killer: Seat| {
        let you = if is_player(killer) { "killer" } else { you };
        with_killer(sentence, you, view.name(killer), victim)
    };
    match (kill.cause, kill.killer) {
        (Cause::Collision(other), _) => by_pilot(message!("hud-kill-collision"), other),
        (Cause::Rammed(kind), _) => {
            tr!("hud-kill-rammed", you = you, victim = victim, object = translated(kind))
        }
        (Cause::BailedOut, _) => alone(message!("hud-kill-bailed-out")),
        (Cause::Blast(kind), _) if !kind.is_weapon() => {
            by_thing(blast_sentence(kind), &translated(&kind.spec().title))
        }
        (Cause::Guns, Some(killer)) => by_pilot(message!("hud-kill-guns"), killer),
        (Cause::Blast(kind), Some(killer)) => by_pilot(blast_sentence(kind), killer),
        (Cause::Crash(_), Some(killer)) => by_pilot(message!("hud-kill-forced-down"), killer),
        (Cause::Blast(kind), None) if kind.is_guided() => {
            by_thing(message!("hud-kill-blast"), &capitalised(&translated(kind.with_article())))
        }
        (Cause::Guns | Cause::Blast(_), None) => alone(message!("hud-kill-went-down")),
        (Cause::Crash(Surface::Water), None) => alone(message!("hud-kill-water")),
        (Cause::Crash(Surface::Land), None) => alone(message!("hud-kill-land")),
        (Cause::Crash(Surface::Landmark), None) => alone(message!("hud-kill-obstacle")),
    }
}

fn with_killer(sentence: Sentence, you: &str, killer: &str, victim: &str) -> String {
    sentence.format(&[("you", you.into()), ("killer", killer.into()), ("victim", victim.into())])
}

/// In English, each says the same as the kind's `kill_words`.
fn blast_sentence(kind: Kind) -> Sentence {
    match kind {
        Kind::Missile => message!("hud-kill-missile"),
        Kind::Bomb => message!("hud-kill-bomb"),
        Kind::Rocket => message!("hud-kill-rockets"),
        Kind::CannonShell => message!("hud-kill-cannon"),
        Kind::LongMissile => message!("hud-kill-long-missile"),
        Kind::Torpedo => message!("hud-kill-torpedo"),
        Kind::Mine => message!("hud-kill-mine"),
        _ => message!("hud-kill-blast"),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_blast_is_described_in_the_words_of_its_spec() {
        for &kind in Kind::ALL {
            let described = |you| with_killer(blast_sentence(kind), you, "Moth", "Wren");
            assert_eq!(described("neither"), kind.describe_kill("Moth", "Wren"));
            assert_eq!(described("killer"), kind.describe_kill("You", "Wren"));
            assert_eq!(described("victim"), kind.describe_kill("Moth", "you"));
        }
    }
}
