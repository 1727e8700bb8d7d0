//! Tells each member where they stand, whenever that changes.

use tallyho_sim::events::{Event, Standing, Wait};

use super::pause::Pause;
use super::{RoomState, league};

const INTERVAL_STEPS: u64 = 6;

pub(super) fn announce_changes<L>(state: &mut RoomState<L>, pause: &Pause) {
    if !state.step.is_multiple_of(INTERVAL_STEPS) {
        return;
    }
    let series = league::series(state);
    let shared_wait = pause.wait(state.step).or_else(|| league::wait(state));
    for member in state.members.all_mut() {
        let mut wait = shared_wait;
        if let Some(Wait::ReadyCheck { is_ready, .. }) = &mut wait {
            *is_ready = state.league.is_ready(member.id());
        }
        let delay_seconds = member.delay.as_ref().map_or(0, |line| line.seconds());
        let standing = Standing { role: member.role, wait, series, delay_seconds };
        if std::mem::replace(&mut member.standing, standing) != standing {
            member.replicator.queue_event(&Event::Standing(standing));
        }
    }
}
