//! The recent lines of chat, without those of muted pilots.

use std::collections::{BTreeSet, VecDeque};

use bevy::prelude::*;
use tallyho_client_core::view::ViewEvent;
use tallyho_language::{tr, translated};
use tallyho_sim::events::Speaker;

use crate::frame_steps::FrameStep;
use crate::session::{InitResettingResource, MatchView, Overlay, Session, round_changed};
use crate::ui::UiSound;
use crate::ui::drawing::{Align, Painter, text_width, wrapped};
use crate::ui::theme::{FRIEND, GOLD, MARGIN, PANEL, SMALL, WHITE, faded};

const MAX_MESSAGES: usize = 8;
const MAX_ROWS: u8 = 10;
const MAX_ROWS_FOR_TOUCH: u8 = 4;
/// A message fades out during the last of these seconds.
const SHOWN_SECONDS: f64 = 12.0;
const WIDTH: f32 = 330.0;
const TEXT_SIZE: f32 = SMALL + 1.0;

pub fn plugin(app: &mut App) {
    app.init_resource_per_session::<ChatLog>().add_systems(
        Update,
        (
            clear_after_seek.run_if(round_changed).in_set(FrameStep::Reset),
            collect_messages.in_set(FrameStep::React),
        ),
    );
}

#[derive(Resource, Default)]
pub struct ChatLog {
    /// Pilots are muted by name, because a pilot who rejoins may get another seat.
    pub muted: BTreeSet<String>,
    /// Newest first.
    messages: VecDeque<ChatMessage>,
}

struct ChatMessage {
    received_seconds: f64,
    /// `None` for the server.
    speaker: Option<String>,
    colour: Vec4,
    text: String,
}

/// One row of a wrapped message.
pub struct ChatRow<'a> {
    pub text: &'a str,
    pub colour: Vec4,
    received_seconds: f64,
}

impl ChatLog {
    /// Returns false, and adds nothing, if the speaker is muted.
    fn add(&mut self, seconds: f64, speaker: Option<&str>, text: &str, team_only: bool) -> bool {
        if self.is_muted(speaker) {
            return false;
        }
        // Only the server's lines are gold, so that no pilot's name can imitate them.
        let (colour, text) = match (speaker, team_only) {
            (None, _) => (GOLD, translated(text)),
            (Some(name), true) => (FRIEND, tr!("hud-chat-to-team", name = name, text = text)),
            (Some(name), false) => (WHITE, format!("{name}: {text}")),
        };
        let speaker = speaker.map(str::to_owned);
        self.messages.push_front(ChatMessage { received_seconds: seconds, speaker, colour, text });
        self.messages.truncate(MAX_MESSAGES);
        true
    }

    fn is_muted(&self, speaker: Option<&str>) -> bool {
        speaker.is_some_and(|name| self.muted.contains(name))
    }

    /// The messages wrapped to a width, from the bottom row up.
    pub fn rows(&self, max_width: f32) -> impl Iterator<Item = ChatRow<'_>> {
        let shown =
            self.messages.iter().filter(|message| !self.is_muted(message.speaker.as_deref()));
        shown.flat_map(move |message| {
            let ChatMessage { colour, received_seconds, .. } = *message;
            let lines = wrapped(&message.text, TEXT_SIZE, max_width);
            lines.into_iter().rev().map(move |text| ChatRow { text, colour, received_seconds })
        })
    }
}

/// Live chat is kept from round to round. In a replay, a seek may go back to before it was said.
fn clear_after_seek(session: Res<Session>, mut chat: ResMut<ChatLog>) {
    if session.replay_player.is_some() {
        chat.messages.clear();
    }
}

fn collect_messages(
    view: Res<MatchView>,
    mut sounds: MessageWriter<UiSound>,
    mut chat: ResMut<ChatLog>,
) {
    for event in &view.live_events {
        let ViewEvent::Chat { from, name, text, team_only } = event else { continue };
        let speaker = match from {
            Speaker::Server => None,
            _ if chat.muted.contains(name) => continue,
            Speaker::Pilot(_) => Some(name.clone()),
            Speaker::Spectator(_) => Some(tr!("hud-chat-spectator", name = name)),
        };
        if chat.add(view.seconds, speaker.as_deref(), text, *team_only) {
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
    let is_typing = *overlay == Overlay::Chat;
    // On a touch screen, the log lies between the radar and the stick.
    let (bottom, max_rows) = if painter.is_for_touch() {
        (painter.page().y - 180.0, MAX_ROWS_FOR_TOUCH)
    } else {
        (painter.page().y * 0.5, MAX_ROWS)
    };
    for (index, row) in (0..max_rows).zip(chat.rows(WIDTH)) {
        let seconds_left = (row.received_seconds + SHOWN_SECONDS - view.seconds) as f32;
        let opacity = if is_typing { 1.0 } else { seconds_left };
        if opacity > 0.0 {
            let at = Vec2::new(MARGIN + 7.0, bottom - 20.0 * f32::from(index));
            let background = Rect::from_corners(
                at - Vec2::new(7.0, 10.0),
                at + Vec2::new(text_width(row.text, TEXT_SIZE) + 7.0, 10.0),
            );
            painter.panel(background, 4.0, faded(PANEL, opacity.min(0.85)));
            painter.text(at, Align::Left, TEXT_SIZE, faded(row.colour, opacity), row.text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn muting_hides_a_pilots_old_and_new_messages_but_never_the_servers() {
        let mut chat = ChatLog::default();
        chat.add(0.0, Some("Loud"), "one", false);
        chat.add(1.0, Some("Moth"), "two", true);
        chat.muted.insert("Loud".to_owned());
        assert!(!chat.add(2.0, Some("Loud"), "three", false));
        assert!(chat.add(3.0, None, "four", false));
        assert_eq!(
            Vec::from_iter(chat.rows(WIDTH).map(|row| row.text)),
            ["four", "Moth, to the team: two"]
        );
    }
}
