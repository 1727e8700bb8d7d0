//! Relays what members say, and sends the server's own lines.

use tallyho_sim::events::{Chat, Event, MAX_CHAT_CHARS, Speaker};
use tallyho_sim::ids::Team;
use tallyho_sim::text::printable;

use super::chat_limit::{ChatLimit, MEMBER_BURST_LINES, MEMBER_SECONDS_PER_LINE};
use super::members::Members;
use super::{Link, LinkId, RoomState, broadcast, game_events};

/// Passes on a member's line, or tells them why it was not sent. A speaker who has no team is heard
/// by everyone, even if they asked for `team_only`.
pub(super) fn relay(
    state: &mut RoomState<impl Link>,
    room_limit: &mut ChatLimit,
    step: u64,
    from: LinkId,
    text: &str,
    team_only: bool,
) {
    let Some(member) = state.members.get_mut(from) else { return };
    // One character more than fits, so that a long line is refused rather than cut.
    let text = printable(text, MAX_CHAT_CHARS + 1);
    if text.is_empty() {
        return;
    }
    if let Err(refusal) = check_line(&text, &member.chat_limit, room_limit, step) {
        notify(&mut state.members, from, &refusal);
        return;
    }
    member.chat_limit.count_line(step);
    room_limit.count_line(step);

    let speaker = match member.seat() {
        Some(seat) => Speaker::Pilot(seat),
        None => Speaker::Spectator(member.client.name().to_owned()),
    };
    let team = member.seat().and_then(|seat| state.game.pilot(seat)?.info.team);
    deliver(state, speaker, text, team.filter(|_| team_only));
}

/// The error is what the speaker is told.
fn check_line(
    text: &str,
    member_limit: &ChatLimit,
    room_limit: &ChatLimit,
    step: u64,
) -> Result<(), String> {
    if text.chars().count() > MAX_CHAT_CHARS {
        return Err(format!("Not sent: a line has at most {MAX_CHAT_CHARS} characters."));
    }
    if !member_limit.allows_line(step) {
        return Err(format!(
            "Not sent: you can say {MEMBER_BURST_LINES} lines at once, and then one every \
             {MEMBER_SECONDS_PER_LINE} seconds."
        ));
    }
    if !room_limit.allows_line(step) {
        return Err("Not sent: too many are talking; try again in a moment.".to_owned());
    }
    Ok(())
}

/// To one team, or else to everyone.
fn deliver(state: &mut RoomState<impl Link>, from: Speaker, text: String, to: Option<Team>) {
    // Clients have to know first who is in the speaker's seat, and on which team.
    game_events::dispatch(state);
    let line = Event::Chat(Chat { from, text, team_only: to.is_some() });
    match to {
        Some(team) => broadcast::to_team(state, &line, team),
        None => broadcast::to_everyone(state, &line),
    }
}

/// A line from the server to everyone.
pub(super) fn announce(state: &mut RoomState<impl Link>, text: &str) {
    let text = printable(text, MAX_CHAT_CHARS);
    if !text.is_empty() {
        broadcast::to_everyone(state, &from_server(&text));
    }
}

/// A line from the server to one member.
pub(super) fn notify<L>(members: &mut Members<L>, to: LinkId, text: &str) {
    if let Some(member) = members.get_mut(to) {
        member.replicator.queue_event(&from_server(text));
    }
}

pub(super) fn from_server(text: &str) -> Event {
    Event::Chat(Chat { from: Speaker::Server, text: text.to_owned(), team_only: false })
}
