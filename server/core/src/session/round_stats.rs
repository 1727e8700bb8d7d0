//! Logs each person's part in a round, for the server's statistics.
//!
//! An entry is logged when the round ends or is cut short, and whenever a person gives up a seat
//! before that. Each kill and death is in exactly one entry. Guests have no statistics, and a
//! league's warm-up adds none.

use tallyho_sim::round::Score;

use super::{ClientInfo, Link, RoomState, league};

#[derive(Clone, Debug, PartialEq)]
pub struct RoundStats {
    pub identity: [u8; 32],
    pub name: String,
    /// Kills and deaths are those since the person's last entry in this round.
    pub kills: u32,
    pub deaths: u32,
    /// For the whole round so far: points in a mode that has them, and otherwise kills.
    pub score: u32,
    /// The person had a seat when the round came to its proper end.
    pub finished: bool,
}

/// The entries that have yet to be stored.
#[derive(Default)]
pub(super) struct RoundStatsLog {
    entries: Vec<RoundStats>,
}

impl RoundStatsLog {
    pub fn take(&mut self) -> Vec<RoundStats> {
        std::mem::take(&mut self.entries)
    }
}

/// `finished` is false for a round that is cut short.
pub(super) fn log_everyone(state: &mut RoomState<impl Link>, finished: bool) {
    let entries = state.seated().filter_map(|(seat, client)| {
        let score = state.game.pilot(seat)?.info.score;
        new_entry(state, client, score, finished)
    });
    let entries: Vec<RoundStats> = entries.collect();
    state.round_stats.entries.extend(entries);
}

/// Call it before the person's progress is saved, because the old progress says what is logged.
pub(super) fn log_leaver(state: &mut RoomState<impl Link>, client: &ClientInfo, score: Score) {
    let entry = new_entry(state, client, score, false);
    state.round_stats.entries.extend(entry);
}

/// `None` if there is nothing to log.
fn new_entry(
    state: &RoomState<impl Link>,
    client: &ClientInfo,
    score: Score,
    finished: bool,
) -> Option<RoundStats> {
    let identity = client.identity.filter(|_| !league::is_warm_up(state))?;
    let round = state.game.round();
    let earlier = state.saved_progress.find(client, round.number);
    let logged = earlier.map_or(Score::default(), |progress| progress.score);
    // While a result is shown, its round has been logged already.
    let has_nothing_new = state.game.is_truce() || score == logged;
    if has_nothing_new && !finished {
        return None;
    }
    Some(RoundStats {
        identity,
        name: client.name().to_owned(),
        kills: score.kills - logged.kills,
        deaths: score.deaths - logged.deaths,
        score: score.counted(round.terms.scoring),
        finished,
    })
}
