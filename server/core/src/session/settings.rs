//! What a host chooses before the room opens.

use std::collections::BTreeMap;

use tallyho_sim::world::World;

use super::{AccessLists, Rating, Rotation, WordFilter};
use crate::game::Rules;

/// All that a server needs to run a match, except its socket and its key.
#[derive(Clone, Debug)]
pub struct RoomSettings {
    pub name: String,
    /// The network layer checks it, before a client reaches the room.
    pub password: Option<String>,
    /// Lines of chat that each newcomer is sent.
    pub greeting: Vec<String>,
    pub limits: Limits,
    /// The rules of the first round.
    pub rules: Rules,
    /// The worlds that later rounds can be flown in.
    pub worlds: Vec<World>,
    /// `rules` must already match its first entry, because the room goes on from the second.
    pub rotation: Rotation,
    pub community: CommunityRules,
    pub access: AccessLists,
    /// By identity.
    pub ratings: BTreeMap<[u8; 32], Rating>,
}

/// How people get along on the server.
#[derive(Clone, Debug, Default)]
pub struct CommunityRules {
    pub is_members_only: bool,
    /// Seats beyond [`Limits::max_pilots`], which only people with a role can take.
    pub reserved_seats: usize,
    pub has_vote_kick: bool,
    pub word_filter: WordFilter,
    /// The number of rounds in a league's series. 0 is no league.
    pub best_of: u8,
    pub spectator_delay_seconds: u16,
}

/// These count people, held seats included, and never bots.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub max_pilots: usize,
    pub max_spectators: usize,
    pub max_per_address: usize,
    /// After this long away from the controls, a pilot becomes a spectator. 0 is never.
    pub idle_seconds: u32,
    /// Whether an idle pilot is disconnected when there is no room for another spectator. A match
    /// that is hosted inside the game would end if that pilot were its host.
    pub disconnects_idle: bool,
}
