//! Passes on what pilots say, within limits that keep it from crowding out the match.

use std::collections::BTreeSet;

use tallyho_protocol::frame;
use tallyho_sim::events::{Chat, Event, MAX_CHAT_CHARS, Speaker};
use tallyho_sim::text::printable;
use tallyho_sim::tick::TICKS_PER_SECOND;

use super::{Link, LinkId, Room};

const PILOT_BURST: u64 = 5;
const PILOT_SECONDS_PER_LINE: u64 = 2;
/// For everyone together, so that a crowd's chat stays a small part of each pilot's traffic.
const ROOM_BURST: u64 = 30;
const ROOM_LINES_PER_SECOND: u64 = 4;

/// A rate of lines that allows a burst. It counts in the room's beats, which go on in a pause.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    burst: u64,
    beats_per_line: u64,
    /// When every line so far will have been paid for.
    paid: u64,
}

impl Allowance {
    pub const PILOT: Allowance = Allowance {
        burst: PILOT_BURST,
        beats_per_line: PILOT_SECONDS_PER_LINE * TICKS_PER_SECOND as u64,
        paid: 0,
    };
    pub const ROOM: Allowance = Allowance {
        burst: ROOM_BURST,
        beats_per_line: TICKS_PER_SECOND as u64 / ROOM_LINES_PER_SECOND,
        paid: 0,
    };

    /// What is left after one more line, if there is room for it.
    fn after_line(self, beat: u64) -> Option<Allowance> {
        let paid = self.paid.max(beat) + self.beats_per_line;
        (paid - beat <= self.burst * self.beats_per_line).then_some(Allowance { paid, ..self })
    }
}

impl<L: Link> Room<L> {
    pub(super) fn announce(&mut self, text: &str) {
        let text = printable(text, MAX_CHAT_CHARS);
        if !text.is_empty() {
            self.tell(&from_server(text), |_| true);
        }
    }

    /// A line from the server to one pilot.
    pub(super) fn whisper(&mut self, to: LinkId, text: String) {
        if let Some(member) = self.members.get_mut(&to) {
            member.unsent.extend(frame(&from_server(text)));
        }
    }

    pub(super) fn chat(&mut self, from: LinkId, text: &str, team_only: bool) {
        let text = printable(text, MAX_CHAT_CHARS + 1);
        let Some(member) = self.members.get_mut(&from).filter(|_| !text.is_empty()) else { return };
        let (seat, name) = (member.seat, member.applicant.hello.name.clone());
        let allowed = [member.chat, self.chat].map(|allowance| allowance.after_line(self.beat));
        let refusal = match allowed {
            _ if text.chars().count() > MAX_CHAT_CHARS => {
                Some(format!("Not sent: a line has at most {MAX_CHAT_CHARS} characters."))
            }
            [None, _] => Some(format!(
                "Not sent: you can say {PILOT_BURST} lines at once, and then one every \
                 {PILOT_SECONDS_PER_LINE} seconds."
            )),
            [_, None] => Some("Not sent: too many are talking; try again in a moment.".to_owned()),
            [Some(own), Some(all)] => {
                (member.chat, self.chat) = (own, all);
                None
            }
        };
        if let Some(words) = refusal {
            return self.whisper(from, words);
        }

        let team = seat.and_then(|seat| self.game.pilot(seat)?.info.team).filter(|_| team_only);
        let hearers = self.game.pilots().filter(|pilot| pilot.info.team == team);
        let hearers: BTreeSet<_> = hearers.map(|pilot| pilot.info.seat).collect();
        // Hearers must know who is in the speaker's seat, and on which side.
        self.spread_events();
        let from = seat.map_or(Speaker::Spectator(name), Speaker::Pilot);
        let line = Chat { from, text, team_only: team.is_some() };
        self.tell(&Event::Chat(line), |seat| team.is_none() || hearers.contains(&seat));
    }
}

fn from_server(text: String) -> Event {
    Event::Chat(Chat { from: Speaker::Server, text, team_only: false })
}
