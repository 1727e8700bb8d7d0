//! One connected pilot or spectator, and what they are sent.

use std::time::Duration;

use tallyho_protocol::{
    Attention, CameraPose, Deadline, Inputs, PackedAircraft, PackedObject, Snapshot, encode,
    encoded_len, frame,
};
use tallyho_sim::events::Event;
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{Tick, ticks};

use super::chat::Allowance;
use super::input_queue::InputQueue;
use super::{Applicant, Link};
use crate::game::{Game, LOADING_TICKS};
use crate::replication::interest::{Interest, Viewpoint, Visible};
use crate::replication::send_rate::SendRate;

/// A pilot who reports no new snapshot for this long is not reading. A link that is dead, even in
/// one direction only, has timed out by then.
const UNREAD_TICKS: i32 = ticks(30.0);

/// A pilot may load once when they join, and once at the start of each round.
#[derive(Clone, Copy)]
enum Loading {
    /// Since this tick.
    Allowed(Tick),
    /// The server flies the aircraft. The tick is that of the first input that asked for it.
    Granted(Tick),
    Over,
}

pub(super) struct Member<L> {
    /// A spectator has none.
    pub seat: Option<Seat>,
    /// When they last gave up a seat, whether that was for being idle, and whether they want another.
    pub benched: Option<Tick>,
    pub was_idle: bool,
    pub wants_seat: bool,
    camera_pose: CameraPose,
    pub applicant: Applicant,
    pub link: L,
    pub inputs: InputQueue,
    /// Framed events. They wait for the next snapshot, to share its packet.
    pub unsent: Vec<u8>,
    pub chat: Allowance,
    pub vote: Option<usize>,
    pub told_ping_ms: Option<u16>,
    pub told_paused: bool,
    loading: Loading,
    interest: Interest,
    rate: SendRate,
    /// The last snapshot's lists, kept only for their memory.
    spare: (Vec<PackedAircraft>, Vec<PackedObject>),
}

impl<L: Link> Member<L> {
    pub fn new(
        seat: Option<Seat>,
        applicant: Applicant,
        link: L,
        welcome: Vec<u8>,
        tick: Tick,
    ) -> Self {
        Member {
            seat,
            benched: None,
            was_idle: false,
            wants_seat: false,
            camera_pose: CameraPose::default(),
            applicant,
            link,
            inputs: InputQueue::default(),
            unsent: welcome,
            chat: Allowance::PILOT,
            vote: None,
            told_ping_ms: None,
            told_paused: false,
            loading: Loading::Allowed(tick),
            interest: Interest::default(),
            rate: SendRate::new(tick),
            spare: Default::default(),
        }
    }

    pub fn receive(&mut self, inputs: &Inputs, game: &mut Game, early: Duration) {
        self.inputs.receive(inputs, game.round().tag(), game.tick() + 1, early);
        self.rate.hear(inputs.seen, game.tick());
        self.camera_pose = inputs.camera_pose.unwrap_or(self.camera_pose);
        let Some(seat) = self.seat else {
            self.wants_seat |= self.was_idle && inputs.attention == Attention::Present;
            return;
        };
        game.set_target(seat, inputs.target);
        if matches!(inputs.attention, Attention::Present | Attention::Loading) {
            game.mark_active(seat);
        }
        if inputs.attention == Attention::Lingering {
            game.put_off_respawn(seat);
        }
        if inputs.round == game.round().tag() {
            self.mind_loading(inputs, seat, game);
        }
    }

    fn mind_loading(&mut self, inputs: &Inputs, seat: Seat, game: &mut Game) {
        match (self.loading, inputs.attention) {
            (Loading::Allowed(since), Attention::Loading) => {
                if game.tick() - since < LOADING_TICKS && game.begin_holding(seat) {
                    self.loading = Loading::Granted(inputs.tick);
                }
            }
            (_, Attention::Loading) | (Loading::Over, _) => {}
            // It was sent before the loading began, and has been overtaken.
            (Loading::Granted(asked), _) if asked.is_after(inputs.tick) => {}
            (Loading::Granted(_), _) => {
                self.loading = Loading::Over;
                game.end_holding(seat);
            }
            // The aircraft may be holding still from this pilot's last connection.
            (Loading::Allowed(_), _) => game.end_holding(seat),
        }
    }

    /// To a seat or to the spectators, and tells them so.
    pub fn move_to(&mut self, seat: Option<Seat>, tick: Tick) {
        (self.seat, self.benched) = (seat, seat.is_none().then_some(tick));
        (self.was_idle, self.wants_seat, self.vote, self.told_ping_ms) = (false, false, None, None);
        self.inputs.forget_controls();
        self.unsent.extend(frame(&Event::Seated(seat)));
    }

    pub fn stand_still(&mut self, tick: Tick) {
        self.rate.stand_still(tick);
    }

    pub fn enter_round(&mut self, tick: Tick) {
        self.loading = Loading::Allowed(tick);
        self.inputs.forget_controls();
    }

    /// Sends the events so far, and a snapshot if the link has room. False if the pilot has fallen
    /// too far behind either.
    pub fn serve(&mut self, game: &Game, visible: &Visible, paused: bool) -> bool {
        self.told_paused = paused;
        if paused {
            self.stand_still(game.tick());
        }
        self.rate.spend(self.unsent.len(), visible.aircraft_count());
        // Events take longer to reach the link, so they start first, or they would miss the packet.
        let keeps_up =
            self.unsent.is_empty() || self.link.send_events(std::mem::take(&mut self.unsent));
        if let Some(budget) = self.rate.budget(game.tick(), visible.aircraft_count()) {
            let snapshot = self.snapshot(game, visible, budget);
            self.link.send_snapshot(encode(&snapshot));
            self.spare = (snapshot.others, snapshot.objects);
        }
        keeps_up && game.tick() - self.rate.seen() < UNREAD_TICKS
    }

    fn snapshot(&mut self, game: &Game, visible: &Visible, budget: usize) -> Snapshot {
        let pilot = self.seat.and_then(|seat| game.pilot(seat));
        let own = pilot.map(|pilot| crate::replication::own_aircraft(game, pilot));
        let (eye, nose) = own
            .map_or((self.camera_pose.position(), self.camera_pose.way()), |own| {
                (own.flight.position, own.flight.nose())
            });
        // With nothing to be in time for, a spectator keeps to the snapshots, and predicts little.
        let leeway = if own.is_some() { 0.0 } else { self.link.round_trip().as_secs_f64() };
        let eased = |due: Deadline| Deadline { leave_by: due.leave_by.shifted(leeway), ..due };
        let (mut others, mut objects) = std::mem::take(&mut self.spare);
        others.clear();
        objects.clear();
        let mut snapshot = Snapshot {
            round: game.round().tag(),
            tick: game.tick(),
            paused: self.told_paused,
            deadline: self.inputs.take_deadline().filter(|_| !self.told_paused).map(eased),
            late_inputs: self.inputs.late(),
            own,
            origin: eye.as_ivec3(),
            others,
            objects,
        };
        if !snapshot.paused {
            let room = budget.saturating_sub(encoded_len(&snapshot));
            let viewpoint = Viewpoint { me: self.seat.unwrap_or(Seat::NOBODY), eye, nose };
            self.interest.fill(&mut snapshot, viewpoint, visible, room);
        }
        snapshot
    }
}
