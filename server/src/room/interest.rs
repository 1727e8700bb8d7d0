//! Chooses which aircraft go into one pilot's snapshot.
//!
//! Each aircraft gains priority with every snapshot, faster the more it matters to this pilot, and
//! loses it all when it is sent. So far ones come seldom, but never starve.

use glam::DVec3;
use tallyho_shared::flight::Flight;
use tallyho_shared::ids::{AircraftId, Seat};
use tallyho_shared::protocol::Quantised;
use tallyho_shared::tick::ticks;

use crate::game::Game;

/// Within this range an aircraft can shoot, be shot, or soon will.
const NEAR_M: f64 = 1100.0;
const FARTHEST_WEIGHT: f64 = 0.02;
/// A death goes out in snapshots for this long, because the stream may be slow to bring it.
const WRECK_TICKS: i32 = ticks(0.25);

/// An aircraft as every pilot's snapshot needs it, worked out once a tick.
pub(super) struct Visible {
    id: AircraftId,
    destroyed: bool,
    position: DVec3,
    nose: DVec3,
    stick: [f32; 2],
    quantised: Quantised,
}

impl Visible {
    pub fn all(game: &Game) -> impl Iterator<Item = Visible> {
        let tick = game.tick();
        let is_news = move |death| tick - death < WRECK_TICKS;
        game.pilots().filter(move |pilot| pilot.aircraft.destroyed.is_none_or(is_news)).map(
            move |pilot| {
                let sighting = pilot.sighting(tick, game.is_truce());
                Visible {
                    id: sighting.id,
                    destroyed: !pilot.is_flying(),
                    position: sighting.flight.position,
                    nose: sighting.flight.nose(),
                    stick: [sighting.controls.pitch, sighting.controls.roll]
                        .map(|axis| axis.get() as f32),
                    quantised: sighting.quantise(),
                }
            },
        )
    }
}

/// What a pilot was last told about one seat.
#[derive(Clone, Copy, Default)]
struct Told {
    priority: f32,
    life: u8,
    destroyed: bool,
    stick: [f32; 2],
}

#[derive(Default)]
pub(super) struct Interest {
    told: Vec<Told>,
    /// Priorities and indices into the visible. Kept only for its memory.
    ranking: Vec<(f32, usize)>,
}

impl Interest {
    /// At most `room` of the others, which are then taken as sent.
    pub fn choose<'a>(
        &'a mut self,
        me: Seat,
        eye: &Flight,
        visible: &'a [Visible],
        room: usize,
    ) -> impl Iterator<Item = &'a Quantised> {
        let seats = visible.last().map_or(0, |last| last.id.seat.index() + 1);
        self.told.resize(seats.max(self.told.len()), Told::default());
        self.ranking.clear();
        let nose = eye.nose();
        for (index, other) in visible.iter().enumerate().filter(|(_, other)| other.id.seat != me) {
            let told = &mut self.told[other.id.seat.index()];
            told.priority += weight(eye.position, nose, other, told);
            self.ranking.push((told.priority, index));
        }
        if room < self.ranking.len() {
            self.ranking.select_nth_unstable_by(room, |one, other| other.0.total_cmp(&one.0));
            self.ranking.truncate(room);
        }
        self.ranking.iter().map(|&(_, index)| {
            let Visible { id, destroyed, stick, ref quantised, .. } = visible[index];
            self.told[id.seat.index()] = Told { priority: 0.0, life: id.life, destroyed, stick };
            quantised
        })
    }
}

fn weight(eye: DVec3, nose: DVec3, other: &Visible, told: &Told) -> f32 {
    let offset = other.position - eye;
    let range = offset.length().max(1.0);
    let nearness = if range < NEAR_M {
        2.0 - range / NEAR_M
    } else {
        (0.5 * (NEAR_M / range) * (NEAR_M / range)).max(FARTHEST_WEIGHT)
    };
    let ahead = (nose.dot(offset) / range - 0.7).max(0.0) * 5.0;
    let threatening = (-other.nose.dot(offset) / range - 0.9).max(0.0) * 10.0;
    // The pilot flies it on with the stick that they were told of, so a moved stick is an error.
    let manoeuvring =
        (other.stick[0] - told.stick[0]).abs() + (other.stick[1] - told.stick[1]).abs();
    let changed =
        if (other.id.life, other.destroyed) == (told.life, told.destroyed) { 0.0 } else { 10.0 };
    (nearness * (1.0 + ahead + threatening)) as f32 * (1.0 + manoeuvring + changed)
}
