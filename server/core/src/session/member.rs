//! One connected pilot or spectator.

use tallyho_sim::events::{Event, Role, Standing};
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::Tick;

use super::ClientInfo;
use super::chat_limit::ChatLimit;
use super::delay_line::DelayLine;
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
    place: Place,
    pub role: Option<Role>,
    /// As the client was last told.
    pub standing: Standing,
    /// The room's step at which they joined.
    pub since_step: u64,
    pub delay: Option<DelayLine>,
    pub inputs: InputBuffer,
    pub prediction: PredictionCheck,
    pub loading: Loading,
    pub chat_limit: ChatLimit,
    /// For orders and marks.
    pub signal_limit: ChatLimit,
    pub ping: AnnouncedPing,
    pub replicator: Replicator,
}

pub(super) enum Place {
    Pilot(Seat),
    Spectator(SeatRequest),
}

impl<L> Member<L> {
    /// A member without a seat is a spectator.
    pub fn new(client: ClientInfo, link: L, seat: Option<Seat>, now: Tick, step: u64) -> Member<L> {
        Member {
            client,
            link,
            place: seat.map_or(Place::Spectator(SeatRequest::default()), Place::Pilot),
            role: None,
            standing: Standing::default(),
            since_step: step,
            delay: None,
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
        match self.place {
            Place::Pilot(seat) => Some(seat),
            Place::Spectator(_) => None,
        }
    }

    /// `None` for a pilot.
    pub fn seat_request(&self) -> Option<&SeatRequest> {
        match &self.place {
            Place::Pilot(_) => None,
            Place::Spectator(request) => Some(request),
        }
    }

    pub fn seat_request_mut(&mut self) -> Option<&mut SeatRequest> {
        match &mut self.place {
            Place::Pilot(_) => None,
            Place::Spectator(request) => Some(request),
        }
    }

    /// Moves the member to a seat or to the spectators, and tells the client.
    pub fn change_place(&mut self, place: Place) {
        self.place = place;
        self.ping = AnnouncedPing::default();
        self.inputs.reset_controls();
        self.replicator.queue_event(&Event::Seated(self.seat()));
    }

    pub fn start_round(&mut self, now: Tick) {
        self.loading = Loading::allowed_from(now);
        self.inputs.reset_controls();
    }
}
