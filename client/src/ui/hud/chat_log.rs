//! What other pilots have said, but for those who are muted.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_sim::events::Speaker;

use crate::frame_steps::FrameStep;
use crate::session::{InitResettingResource, MatchView, Overlay, Session, round_changed};
use crate::ui::UiSound;
use crate::ui::drawing::{Align, Painter, text_width, wrapped};
use crate::ui::theme::{FRIEND, GOLD, MARGIN, PANEL, SMALL, WHITE, faded};

const KEPT_LINES: usize = 8;
const LINE_SECONDS: f64 = 12.0;
const WIDTH: f32 = 330.0;
const SIZE: f32 = SMALL + 1.0;

pub fn plugin(app: &mut App) {
    app.init_resource_per_session::<ChatLog>().add_systems(
        Update,
        (
            forget_at_a_seek.run_if(round_changed).in_set(FrameStep::Reset),
            gather.in_set(FrameStep::React),
        ),
    );
}

#[derive(Resource, Default)]
pub struct ChatLog {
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

impl ChatLog {
    /// Whether the line is shown.
    fn hear(&mut self, seconds: f64, speaker: Option<&str>, text: &str, team_only: bool) -> bool {
        if speaker.is_some_and(|name| self.muted.contains(name)) {
            return false;
        }
        // Only the server's lines are gold, whatever a pilot is called.
        let (colour, words) = match (speaker, team_only) {
            (None, _) => (GOLD, text.to_owned()),
            (Some(name), true) => (FRIEND, format!("{name}, to the team: {text}")),
            (Some(name), false) => (WHITE, format!("{name}: {text}")),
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
fn forget_at_a_seek(session: Res<Session>, mut chat: ResMut<ChatLog>) {
    if session.replay_player.is_some() {
        chat.lines.clear();
    }
}

fn gather(view: Res<MatchView>, mut sounds: MessageWriter<UiSound>, mut chat: ResMut<ChatLog>) {
    for event in &view.live_events {
        if let ViewEvent::Chat { from, name, text, team_only } = event
            && let speaker = match from {
                Speaker::Server => None,
                Speaker::Pilot(_) => Some(name.clone()),
                Speaker::Spectator(_) => Some(format!("{name} (watching)")),
            }
            && (*from == Speaker::Server || !chat.muted.contains(name))
            && chat.hear(view.seconds, speaker.as_deref(), text, *team_only)
        {
            sounds.write(UiSound::Chat);
        }
    }
}

pub(super) fn draw(
    view: Res<MatchView>,
    chat: Res<ChatLog>,
    overlay: Res<Overlay>,
    mut painter: Painter,
) {
    let (is_typing, bottom) = (*overlay == Overlay::Chat, painter.page().y * 0.5);
    for (row, (words, colour, since)) in (0u8..10).zip(chat.rows(WIDTH)) {
        let left = if is_typing { 1.0 } else { (since + LINE_SECONDS - view.seconds) as f32 };
        if left > 0.0 {
            let at = Vec2::new(MARGIN + 7.0, bottom - 20.0 * f32::from(row));
            painter.panel(
                Rect::from_corners(
                    at - Vec2::new(7.0, 10.0),
                    at + Vec2::new(text_width(words, SIZE) + 7.0, 10.0),
                ),
                4.0,
                faded(PANEL, left.min(0.85)),
            );
            painter.text(at, Align::Left, SIZE, faded(colour, left), words);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn muting_hides_what_a_pilot_has_said_and_says_but_never_the_server() {
        let mut chat = ChatLog::default();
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
