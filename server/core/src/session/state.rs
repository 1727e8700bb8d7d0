//! The parts of a room that joining, leaving and a change of round all act on.

use tallyho_sim::ids::Seat;
use tallyho_sim::tick::Tick;

use super::access::Access;
use super::cooldowns::Cooldowns;
use super::departures::Departures;
use super::held_seats::HeldSeats;
use super::journal::Journal;
use super::league::League;
use super::members::Members;
use super::playlist::Playlist;
use super::ratings::Ratings;
use super::recording::Recording;
use super::round_stats::RoundStatsLog;
use super::saved_progress::ProgressStore;
use super::vote_kick::VoteKick;
use super::votes::Votes;
use super::{ClientInfo, CommunityRules, Limits, RoomSettings};
use crate::game::Game;
use crate::replication::EntityCache;

/// The fields are open so that a function can borrow several parts at once. Each part keeps its own
/// fields private.
pub(super) struct RoomState<L> {
    pub name: String,
    pub greeting: Vec<String>,
    pub limits: Limits,
    /// The server is about to stop, and takes nobody new.
    pub is_draining: bool,
    pub game: Game,
    /// The game as it was last sent.
    pub entities: EntityCache,
    pub members: Members<L>,
    pub held_seats: HeldSeats,
    pub departures: Departures,
    /// When a person last gave up a seat.
    pub seat_left: Option<Tick>,
    pub saved_progress: ProgressStore,
    pub round_stats: RoundStatsLog,
    pub playlist: Playlist,
    /// Set while a round's result is shown.
    pub votes: Option<Votes>,
    pub recording: Recording,
    /// Counts the room's steps. Unlike the game's tick, it goes on in a pause.
    pub step: u64,
    pub community: CommunityRules,
    pub access: Access,
    pub league: League,
    pub ratings: Ratings,
    pub vote_kick: VoteKick,
    pub report_cooldowns: Cooldowns,
    pub journal: Journal,
}

impl<L> RoomState<L> {
    pub fn new(settings: RoomSettings, records_replays: bool) -> RoomState<L> {
        let RoomSettings {
            name,
            greeting,
            limits,
            rules,
            worlds,
            rotation,
            community,
            access,
            ratings,
            ..
        } = settings;
        let playlist = Playlist::new(&rules, worlds, rotation);
        RoomState {
            name,
            greeting,
            limits,
            is_draining: false,
            game: Game::new(rules, 0),
            entities: EntityCache::default(),
            members: Members::new(),
            held_seats: HeldSeats::default(),
            departures: Departures::default(),
            seat_left: None,
            saved_progress: ProgressStore::default(),
            round_stats: RoundStatsLog::default(),
            playlist,
            votes: None,
            recording: Recording::new(records_replays),
            step: 0,
            community,
            access: Access::new(access),
            league: League::default(),
            ratings: Ratings::new(ratings),
            vote_kick: VoteKick::default(),
            report_cooldowns: Cooldowns::default(),
            journal: Journal::default(),
        }
    }

    /// Pilots, spectators, and people whose seats are held.
    pub fn everyone(&self) -> impl Iterator<Item = &ClientInfo> {
        let connected = self.members.all().map(|member| &member.client);
        connected.chain(self.held_seats.all().map(|held| &held.client))
    }

    /// Pilots, and people whose seats are held.
    pub fn seated(&self) -> impl Iterator<Item = (Seat, &ClientInfo)> {
        let connected = self.members.pilots().map(|(seat, pilot)| (seat, &pilot.client));
        connected.chain(self.held_seats.all().map(|held| (held.seat, &held.client)))
    }

    pub fn has_room_to_fly(&self, client: &ClientInfo) -> bool {
        let reserved = self.access.role_of(client).map_or(0, |_| self.community.reserved_seats);
        self.seated().count() < self.limits.max_pilots + reserved
    }

    pub fn has_room_to_watch(&self) -> bool {
        self.members.spectators().count() < self.limits.max_spectators
    }
}
