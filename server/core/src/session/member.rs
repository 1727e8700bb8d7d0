//! One connected pilot or spectator.

use tallyho_sim::events::Event;
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::Tick;

use super::ClientInfo;
use super::chat_limit::ChatLimit;
use super::input_buffer::InputBuffer;
use super::loading::Loading;
use super::pings::AnnouncedPing;
use super::prediction_check::PredictionCheck;
use super::seat_request::SeatRequest;
use crate::link::LinkId;
use crate::replication::Replicator;

/// Everything that lasts as long as one connection. Each part keeps its own fields private.
pub(super) struct Member<L> {
    pub client: ClientInfo,
    pub link: L,
    role: Role,
    pub inputs: InputBuffer,
    pub prediction: PredictionCheck,
    pub loading: Loading,
    pub chat_limit: ChatLimit,
    /// For orders and marks.
    pub signal_limit: ChatLimit,
    pub ping: AnnouncedPing,
    pub replicator: Replicator,
}

pub(super) enum Role {
    Pilot(Seat),
    Spectator(SeatRequest),
}

impl<L> Member<L> {
    /// A member without a seat is a spectator.
    pub fn new(client: ClientInfo, link: L, seat: Option<Seat>, now: Tick) -> Member<L> {
        Member {
            client,
            link,
            role: seat.map_or(Role::Spectator(SeatRequest::default()), Role::Pilot),
            inputs: InputBuffer::default(),
            prediction: PredictionCheck::default(),
            loading: Loading::allowed_from(now),
            chat_limit: ChatLimit::FOR_MEMBER,
            signal_limit: ChatLimit::FOR_MEMBER,
            ping: AnnouncedPing::default(),
            replicator: Replicator::new(now),
        }
    }

    pub fn id(&self) -> LinkId {
        self.client.link
    }

    /// `None` for a spectator.
    pub fn seat(&self) -> Option<Seat> {
        match self.role {
            Role::Pilot(seat) => Some(seat),
            Role::Spectator(_) => None,
        }
    }

    /// `None` for a pilot.
    pub fn seat_request(&self) -> Option<&SeatRequest> {
        match &self.role {
            Role::Pilot(_) => None,
            Role::Spectator(request) => Some(request),
        }
    }

    pub fn seat_request_mut(&mut self) -> Option<&mut SeatRequest> {
        match &mut self.role {
            Role::Pilot(_) => None,
            Role::Spectator(request) => Some(request),
        }
    }

    /// Moves the member to a seat or to the spectators, and tells the client.
    pub fn change_role(&mut self, role: Role) {
        self.role = role;
        self.ping = AnnouncedPing::default();
        self.inputs.reset_controls();
        self.replicator.queue_event(&Event::Seated(self.seat()));
    }

    pub fn start_round(&mut self, now: Tick) {
        self.loading = Loading::allowed_from(now);
        self.inputs.reset_controls();
    }
}
