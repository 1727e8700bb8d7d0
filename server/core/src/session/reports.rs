//! Takes a pilot's report of another, for the host and the moderators.

use tallyho_sim::events::Role;

use super::journal::{Entry, Report};
use super::{ClientInfo, Link, RoomState, chat};

const SECONDS_BETWEEN_REPORTS: u64 = 60;

pub(super) fn file(
    state: &mut RoomState<impl Link>,
    by: &ClientInfo,
    about: &ClientInfo,
    reason: &str,
) -> Result<(), &'static str> {
    if !state.report_cooldowns.try_start(by.address, state.step, SECONDS_BETWEEN_REPORTS) {
        return Err("You can send one report a minute.");
    }
    state.journal.add(Entry::Report(Report {
        by: by.name().to_owned(),
        about: about.name().to_owned(),
        identity: about.identity,
        address: about.address,
        reason: reason.to_owned(),
        chat: state.journal.recent_chat(),
        round: state.game.round().number,
        tick: state.game.tick(),
    }));
    chat::notify(&mut state.members, by.link, "Your report has gone to the host.");

    let moderators = state.members.all().filter(|member| {
        member.role >= Some(Role::Moderator) && ![by.link, about.link].contains(&member.id())
    });
    let notice = format!("{} has reported {}.", by.name(), about.name());
    for id in Vec::from_iter(moderators.map(|member| member.id())) {
        chat::notify(&mut state.members, id, &notice);
    }
    Ok(())
}
