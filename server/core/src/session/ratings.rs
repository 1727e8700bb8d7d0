//! Rates each person's skill against other people, by the method of Weng and Lin.
//!
//! Only kills between people at different addresses count, so nothing is gained from bots or from a
//! second key. A round without such a kill is not rated.

use std::collections::BTreeMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use tallyho_sim::events::Kill;
use tallyho_sim::ids::{Seat, Team, are_friends};
use tallyho_sim::round::Winner;

use super::RoomState;
use super::journal::Entry;

type Identity = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// A newcomer's is 25.
    pub mean: f64,
    pub uncertainty: f64,
}

#[derive(Clone, Copy)]
struct Duellist {
    team: Option<Team>,
    /// Kills of people, less deaths by them.
    net_kills: i32,
}

#[derive(Default)]
pub(super) struct Ratings {
    known: BTreeMap<Identity, Rating>,
    /// In this round. They stay after leaving, so that leaving avoids no loss.
    duellists: BTreeMap<Identity, Duellist>,
    /// Those who have left this round while it had teams and no bots. A bot may have their seat now.
    leavers: BTreeMap<Identity, Team>,
}

impl Ratings {
    pub fn new(known: BTreeMap<Identity, Rating>) -> Ratings {
        Ratings { known, ..Ratings::default() }
    }

    /// How far above a newcomer they are rated.
    pub fn edge_of(&self, identity: Option<Identity>) -> f64 {
        identity.map_or(0.0, |identity| self.of(&identity).rating - WengLinRating::new().rating)
    }

    pub fn start_round(&mut self) {
        self.duellists.clear();
        self.leavers.clear();
    }

    fn of(&self, identity: &Identity) -> WengLinRating {
        let known = self.known.get(identity);
        known.map_or_else(WengLinRating::new, |known| WengLinRating {
            rating: known.mean,
            uncertainty: known.uncertainty,
        })
    }
}

pub(super) fn note_kill<L>(state: &mut RoomState<L>, kill: &Kill) {
    let person = |seat: Seat| {
        let pilot = state.game.pilot(seat).filter(|pilot| !pilot.info.bot)?;
        let (_, client) = state.seated().find(|&(taken, _)| taken == seat)?;
        Some((client.identity?, client.address, pilot.info.team))
    };
    let Some(killer) = kill.killer.and_then(person) else { return };
    let Some(victim) = person(kill.victim.seat) else { return };
    if killer.1 == victim.1 || are_friends(killer.2, victim.2) {
        return;
    }
    for ((identity, _, team), change) in [(killer, 1), (victim, -1)] {
        let duellist =
            state.ratings.duellists.entry(identity).or_insert(Duellist { team, net_kills: 0 });
        duellist.net_kills += change;
    }
}

/// Call it before the pilot leaves the seat.
pub(super) fn note_leaver<L>(state: &mut RoomState<L>, seat: Seat, identity: Option<Identity>) {
    let team = state.game.pilot(seat).and_then(|pilot| pilot.info.team);
    let leaver = identity.zip(team).filter(|_| is_between_people(state));
    state.ratings.leavers.extend(leaver);
}

/// With bots in the round, a victory may have been won from them.
fn is_between_people<L>(state: &RoomState<L>) -> bool {
    state.game.pilots().filter(|pilot| pilot.info.bot).count() <= state.ratings.leavers.len()
}

/// Call it when a round has come to its proper end.
pub(super) fn rate_round<L>(state: &mut RoomState<L>, winner: &Winner) {
    let mut duellists = std::mem::take(&mut state.ratings.duellists);
    if duellists.is_empty() {
        return;
    }
    // Each side, with its merit.
    let mut sides: Vec<(Vec<Identity>, i32)> = Vec::new();
    if state.game.teams().is_empty() {
        sides.extend(duellists.iter().map(|(&identity, each)| (vec![identity], each.net_kills)));
    } else {
        let is_between_people = is_between_people(state);
        for (&identity, &team) in state.ratings.leavers.iter().filter(|_| is_between_people) {
            duellists.entry(identity).or_insert(Duellist { team: Some(team), net_kills: 0 });
        }
        for (seat, client) in state.seated().filter(|_| is_between_people) {
            let team = state.game.pilot(seat).and_then(|pilot| pilot.info.team);
            if let Some(identity) = client.identity {
                duellists.entry(identity).or_insert(Duellist { team, net_kills: 0 });
            }
        }
        for team in Team::BOTH {
            let members = duellists.iter().filter(|(_, each)| each.team == Some(team));
            let net_kills = members.clone().map(|(_, each)| each.net_kills).sum();
            let has_won = i32::from(*winner == Winner::Team(team));
            let merit = if is_between_people { has_won } else { net_kills };
            sides.push((members.map(|(&identity, _)| identity).collect(), merit));
        }
        sides.retain(|(members, _)| !members.is_empty());
    }
    let rated = new_ratings(&state.ratings, &sides);
    state.ratings.known.extend(rated.iter().copied());
    let edges = state.seated().map(|(seat, client)| (seat, state.ratings.edge_of(client.identity)));
    for (seat, edge) in Vec::from_iter(edges) {
        state.game.set_edge(seat, edge);
    }
    state.journal.add(Entry::Rated(rated));
}

fn new_ratings(ratings: &Ratings, sides: &[(Vec<Identity>, i32)]) -> Vec<(Identity, Rating)> {
    let rank = |merit: i32| sides.iter().filter(|(_, other)| *other > merit).count() + 1;
    let before = Vec::from_iter(sides.iter().map(|(members, merit)| {
        (Vec::from_iter(members.iter().map(|identity| ratings.of(identity))), rank(*merit))
    }));
    let ranked =
        Vec::from_iter(before.iter().map(|(side, rank)| (&side[..], MultiTeamOutcome::new(*rank))));
    let after = weng_lin_multi_team(&ranked, &WengLinConfig::new()).into_iter().flatten();
    let identities = sides.iter().flat_map(|(members, _)| members.iter().copied());
    identities
        .zip(after.map(|new| Rating { mean: new.rating, uncertainty: new.uncertainty }))
        .collect()
}
