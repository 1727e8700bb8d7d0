//! What other pilots have said, but for those who are muted.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::events::Speaker;

use super::Layer;
use super::pen::{Align, Pen, width, wrapped};
use super::theme::{FRIEND, GOLD, INK, MARGIN, PANEL, SMALL, faded};
use crate::audio::{Cue, Sound};
use crate::link::{Link, Seen, new_round, new_visit};
use crate::screens::{Menu, Screen};
use crate::steps::Step;

const KEPT_LINES: usize = 8;
const LINE_SECONDS: f64 = 12.0;
const WIDTH: f32 = 330.0;
const SIZE: f32 = SMALL + 1.0;

pub fn plugin(app: &mut App) {
    let forget = |mut chat: ResMut<Chat>| *chat = Chat::default();
    app.init_resource::<Chat>().add_systems(
        Update,
        (
            (forget.run_if(new_visit), forget_at_a_seek.run_if(new_round), gather)
                .chain()
                .in_set(Step::Look),
            draw.in_set(Layer::Instruments),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Chat {
    /// By name, which outlasts a seat.
    pub muted: BTreeSet<String>,
    /// Newest first.
    lines: VecDeque<Line>,
}

struct Line {
    seconds: f64,
    /// `None` for the server.
    speaker: Option<String>,
    colour: Vec4,
    words: String,
}

impl Chat {
    /// Whether the line is shown.
    fn hear(&mut self, seconds: f64, speaker: Option<&str>, text: &str, team_only: bool) -> bool {
        if speaker.is_some_and(|name| self.muted.contains(name)) {
            return false;
        }
        // Only the server's lines are gold, whatever a pilot is called.
        let (colour, words) = match (speaker, team_only) {
            (None, _) => (GOLD, text.to_owned()),
            (Some(name), true) => (FRIEND, format!("{name}, to the team: {text}")),
            (Some(name), false) => (INK, format!("{name}: {text}")),
        };
        self.lines.push_front(Line { seconds, speaker: speaker.map(str::to_owned), colour, words });
        self.lines.truncate(KEPT_LINES);
        true
    }

    /// Newest first, each wrapped to a width, with the time at which it was said.
    pub fn rows(&self, room: f32) -> impl Iterator<Item = (&str, Vec4, f64)> {
        let heard = self
            .lines
            .iter()
            .filter(|line| !line.speaker.as_ref().is_some_and(|name| self.muted.contains(name)));
        heard.flat_map(move |line| {
            wrapped(&line.words, SIZE, room)
                .into_iter()
                .rev()
                .map(|row| (row, line.colour, line.seconds))
        })
    }
}

/// Live chat outlasts a round. A replay's must not outlast a seek, as it may not have been said yet.
fn forget_at_a_seek(link: Res<Link>, mut chat: ResMut<Chat>) {
    if link.projector.is_some() {
        chat.lines.clear();
    }
}

fn gather(seen: Res<Seen>, sound: Res<Sound>, mut chat: ResMut<Chat>) {
    for event in &seen.news {
        if let ViewEvent::Chat { from, name, text, team_only } = event
            && let speaker = match from {
                Speaker::Server => None,
                Speaker::Pilot(_) => Some(name.clone()),
                Speaker::Spectator(_) => Some(format!("{name} (watching)")),
            }
            && (*from == Speaker::Server || !chat.muted.contains(name))
            && chat.hear(seen.seconds, speaker.as_deref(), text, *team_only)
        {
            sound.play([Cue::Chat]);
        }
    }
}

fn draw(seen: Res<Seen>, chat: Res<Chat>, menu: Res<Menu>, mut pen: Pen) {
    let (is_typing, bottom) = (menu.shown() == Some(Screen::Chat), pen.page().y * 0.5);
    for (row, (words, colour, since)) in (0u8..10).zip(chat.rows(WIDTH)) {
        let left = if is_typing { 1.0 } else { (since + LINE_SECONDS - seen.seconds) as f32 };
        if left > 0.0 {
            let at = Vec2::new(MARGIN + 7.0, bottom - 20.0 * f32::from(row));
            pen.panel(
                Rect::from_corners(
                    at - Vec2::new(7.0, 10.0),
                    at + Vec2::new(width(words, SIZE) + 7.0, 10.0),
                ),
                4.0,
                faded(PANEL, left.min(0.85)),
            );
            pen.text(at, Align::Left, SIZE, faded(colour, left), words);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn muting_hides_what_a_pilot_has_said_and_says_but_never_the_server() {
        let mut chat = Chat::default();
        chat.hear(0.0, Some("Loud"), "one", false);
        chat.hear(1.0, Some("Moth"), "two", true);
        chat.muted.insert("Loud".to_owned());
        assert!(
            !chat.hear(2.0, Some("Loud"), "three", false) && chat.hear(3.0, None, "four", false)
        );
        assert_eq!(
            Vec::from_iter(chat.rows(WIDTH).map(|row| row.0)),
            ["four", "Moth, to the team: two"]
        );
    }
}
