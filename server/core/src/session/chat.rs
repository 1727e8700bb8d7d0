//! Relays what members say, and sends the server's own lines.

use tallyho_protocol::frame;
use tallyho_sim::events::{Chat, Event, MAX_CHAT_CHARS, Speaker};
use tallyho_sim::ids::Team;
use tallyho_sim::text::printable;
use tracing::info;

use super::chat_limit::{ChatLimit, MEMBER_BURST_LINES, MEMBER_SECONDS_PER_LINE};
use super::journal::{ChatLine, Entry};
use super::members::Members;
use super::{Link, LinkId, RoomState, broadcast, game_events};

/// Counts a member's line against their limit, and returns it in printable form. If it is refused,
/// they are told why.
pub(super) fn accept(state: &mut RoomState<impl Link>, from: LinkId, text: &str) -> Option<String> {
    let member = state.members.get_mut(from)?;
    // One character more than fits, so that a long line is refused rather than cut.
    let text = Some(printable(text, MAX_CHAT_CHARS + 1)).filter(|text| !text.is_empty())?;
    if let Err(refusal) = check_line(&text, &member.chat_limit, state.step) {
        notify(&mut state.members, from, &refusal);
        return None;
    }
    member.chat_limit.count_line(state.step);
    Some(text)
}

/// Passes on a line that was accepted, or tells the member why not. A speaker who has no team is heard
/// by everyone, even if they asked for `team_only`.
pub(super) fn relay(
    state: &mut RoomState<impl Link>,
    room_limit: &mut ChatLimit,
    from: LinkId,
    text: String,
    team_only: bool,
) {
    if tell_if_muted(state, from) {
        return;
    }
    if !room_limit.allows_line(state.step) {
        notify(&mut state.members, from, "Not sent: too many are talking; try again in a moment.");
        return;
    }
    room_limit.count_line(state.step);
    let Some(member) = state.members.get(from) else { return };
    let name = member.client.name().to_owned();
    let speaker = member.seat().map_or_else(|| Speaker::Spectator(name.clone()), Speaker::Pilot);
    let team =
        member.seat().and_then(|seat| state.game.pilot(seat)?.info.team).filter(|_| team_only);
    let shown = state.community.word_filter.censor(&text);
    info!(pilot = name, team = team.map(Team::name), text, "chat");
    state.journal.add(Entry::Chat(ChatLine { name: Some(name), team, text }));
    deliver(state, speaker, shown, team);
}

/// Returns whether they are.
pub(super) fn tell_if_muted(state: &mut RoomState<impl Link>, id: LinkId) -> bool {
    let mute = state.members.get(id).and_then(|member| state.access.mute_of(&member.client));
    let Some(details) = mute.map(|mute| mute.details(state.access.unix_seconds())) else {
        return false;
    };
    notify(&mut state.members, id, &format!("You are muted.{details}"));
    true
}

/// The error is what the speaker is told.
fn check_line(text: &str, member_limit: &ChatLimit, step: u64) -> Result<(), String> {
    if text.chars().count() > MAX_CHAT_CHARS {
        return Err(format!("Not sent: a line has at most {MAX_CHAT_CHARS} characters."));
    }
    if !member_limit.allows_line(step) {
        return Err(format!(
            "Not sent: you can say {MEMBER_BURST_LINES} lines at once, and then one every \
             {MEMBER_SECONDS_PER_LINE} seconds."
        ));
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
        state.journal.add(Entry::Chat(ChatLine { name: None, team: None, text }));
    }
}

/// A line from the server to one member.
pub(super) fn notify(members: &mut Members<impl Link>, to: LinkId, text: &str) {
    let Some(member) = members.get_mut(to) else { return };
    let line = from_server(&printable(text, MAX_CHAT_CHARS));
    if member.delay.is_some() {
        // An answer gives nothing away, so it need not wait. A full stream is noticed elsewhere.
        _ = member.link.send_events(frame(&line));
    } else {
        member.replicator.queue_event(&line);
    }
}

pub(super) fn from_server(text: &str) -> Event {
    Event::Chat(Chat { from: Speaker::Server, text: text.to_owned(), team_only: false })
}
