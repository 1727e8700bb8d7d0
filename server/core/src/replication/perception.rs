//! Which enemies one pilot may be told of: those that their side perceives, and as a margin, those
//! that may come into their view before a later snapshot could arrive.
//!
//! Each snapshot tests only the few lines of sight that are most overdue, and keeps the answers.

use glam::DVec3;
use tallyho_sim::ids::{AircraftId, Team, are_friends};
use tallyho_sim::motion::Motion;
use tallyho_sim::sight::{SIGHT_RANGE_M, Sight};
use tallyho_sim::tick::{TICK_SECONDS, Tick, ticks};

use super::entity_cache::AircraftSlots;
use super::priority::closing_ticks;

/// The most enemies that are looked for in one snapshot.
const MAX_TESTS: usize = 8;
/// An enemy this near is looked for once in this many ticks: while hidden, and while in sight.
/// Farther off, the time grows with the range. For a hidden speck it grows faster, up to a limit.
const NEAR_M: f64 = 1200.0;
const HIDDEN_INTERVAL_TICKS: f64 = 6.0;
const IN_SIGHT_INTERVAL_TICKS: f64 = 12.0;
const MAX_HIDDEN_INTERVAL_TICKS: f64 = 60.0;
/// In a crowd the tests fall behind. An enemy who was last seen this long ago counts as hidden.
const MAX_AGE_TICKS: i32 = ticks(1.5);
/// An enemy is still sent for this long after going out of sight, as they may soon be back in it.
const LINGER_TICKS: i32 = ticks(0.6);

/// The wait between two looks at an enemy who is only just beyond sight.
const BEYOND_SIGHT_WAIT_TICKS: i32 = ticks(0.5);

/// Beyond this range an aircraft is a speck, and may appear a moment late.
const MARGIN_RANGE_M: f64 = 2000.0;
/// The margin looks ahead by the round trip, and by this much for the wait between two tests and
/// for lost snapshots.
const EXTRA_LOOKAHEAD_TICKS: i32 = ticks(0.35);
/// A client gains no more margin by pretending to a longer round trip than this.
const MAX_ROUND_TRIP_TICKS: i32 = ticks(0.5);

/// What a client is told of an aircraft.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Disclosure {
    #[default]
    Withheld,
    /// It is drawn, but not marked.
    Margin,
    Perceived,
}

/// What a client is told of an aircraft, and how long it is until that should be asked again.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub disclosure: Disclosure,
    pub wait_ticks: i32,
}

impl Verdict {
    /// Only a change that the [`AircraftSlots`] log can end it.
    pub const KNOWN: Verdict = Verdict { disclosure: Disclosure::Perceived, wait_ticks: i32::MAX };
}

/// The pilot for whom a snapshot is built.
pub(super) struct Viewer {
    pub id: AircraftId,
    pub team: Option<Team>,
    /// `None` for a pilot who no longer sees for themselves.
    pub eye: Option<Motion>,
    pub round_trip_ticks: i32,
}

#[derive(Default)]
pub(super) struct Perception {
    /// The aircraft from which `sightings` were made.
    viewer: Option<AircraftId>,
    /// Indexed by seat.
    sightings: Vec<Sighting>,
    /// Scratch: how overdue each test is, and the slot of its aircraft.
    overdue: Vec<(f64, usize)>,
}

#[derive(Clone, Copy, Default)]
struct Sighting {
    life: u8,
    tested: Option<Tick>,
    is_in_sight: bool,
    sent_until: Option<Tick>,
    disclosure: Disclosure,
    /// The pilot needs no line of sight.
    is_known: bool,
    range_m: f32,
}

impl Perception {
    /// For a slot that was due in the last update.
    pub fn verdict(&self, slot: usize, now: Tick) -> Verdict {
        let sighting = &self.sightings[slot];
        Verdict { disclosure: sighting.disclosure, wait_ticks: sighting.wait_ticks(now) }
    }

    /// Looks for the aircraft in the slots that are `due`.
    pub fn update(
        &mut self,
        viewer: &Viewer,
        all: &AircraftSlots,
        due: &[usize],
        sight: &Sight,
        now: Tick,
    ) {
        if self.viewer.replace(viewer.id) != Some(viewer.id) {
            self.sightings.clear();
        }
        self.sightings.resize(all.slot_count(), Sighting::default());

        self.overdue.clear();
        let position = viewer.eye.map(|eye| eye.position);
        for &slot in due {
            let Some(aircraft) = all.get(slot) else { continue };
            let sighting = &mut self.sightings[slot];
            if sighting.life != aircraft.id.life {
                *sighting = Sighting { life: aircraft.id.life, ..Sighting::default() };
            }
            // One who has yet to be looked for grows more overdue too, and so gets a turn.
            sighting.tested.get_or_insert(now.before(MAX_AGE_TICKS));
            let range_m = position.map_or(f64::INFINITY, |at| at.distance(aircraft.position));
            sighting.range_m = range_m as f32;
            sighting.is_known = aircraft.id.seat == viewer.id.seat
                || are_friends(aircraft.team, viewer.team)
                || aircraft.exposure.reaches(range_m);
            if !sighting.is_known && range_m < SIGHT_RANGE_M {
                let urgency = f64::from(sighting.age_ticks(now)) / sighting.interval_ticks();
                if urgency >= 1.0 {
                    self.overdue.push((urgency, slot));
                }
            }
            sighting.disclose(now);
        }

        let Some(eye) = viewer.eye else { return };
        if MAX_TESTS < self.overdue.len() {
            self.overdue.select_nth_unstable_by(MAX_TESTS, |a, b| b.0.total_cmp(&a.0));
        }
        let lookahead_ticks =
            viewer.round_trip_ticks.min(MAX_ROUND_TRIP_TICKS) + EXTRA_LOOKAHEAD_TICKS;
        for enemy in self.overdue.iter().take(MAX_TESTS).filter_map(|&(_, slot)| all.get(slot)) {
            let motion = Motion { position: enemy.position, velocity: enemy.velocity };
            self.sightings[enemy.id.seat.index()].test(eye, motion, lookahead_ticks, sight, now);
        }
    }
}

impl Sighting {
    /// Since the last test.
    fn age_ticks(&self, now: Tick) -> i32 {
        self.tested.map_or(MAX_AGE_TICKS, |tested| now - tested)
    }

    /// Between two tests.
    fn interval_ticks(&self) -> f64 {
        let range_m = f64::from(self.range_m);
        let for_range = (range_m / NEAR_M).max(1.0);
        if self.is_in_sight {
            return IN_SIGHT_INTERVAL_TICKS * for_range;
        }
        let for_speck = (range_m / MARGIN_RANGE_M).max(1.0).powi(2);
        (HIDDEN_INTERVAL_TICKS * for_range * for_speck).min(MAX_HIDDEN_INTERVAL_TICKS)
    }

    fn wait_ticks(&self, now: Tick) -> i32 {
        let beyond_sight_m = f64::from(self.range_m) - SIGHT_RANGE_M;
        if self.is_known {
            return Verdict::KNOWN.wait_ticks;
        }
        if beyond_sight_m >= 0.0 && self.disclosure == Disclosure::Withheld {
            return closing_ticks(beyond_sight_m).max(BEYOND_SIGHT_WAIT_TICKS);
        }
        if beyond_sight_m >= 0.0 {
            return BEYOND_SIGHT_WAIT_TICKS;
        }
        let until_test = self.interval_ticks().ceil() as i32 - self.age_ticks(now);
        let margin_end = self.sent_until.filter(|_| self.disclosure == Disclosure::Margin);
        margin_end.map_or(until_test, |end| until_test.min(end - now))
    }

    fn test(&mut self, eye: Motion, enemy: Motion, lookahead_ticks: i32, sight: &Sight, now: Tick) {
        self.tested = Some(now);
        self.is_in_sight = sight.is_clear(eye.position, enemy.position);
        let is_nearly_clear_after = |ticks: i32| {
            let ahead = |motion: Motion| -> DVec3 {
                motion.position + motion.velocity * f64::from(ticks) * TICK_SECONDS
            };
            sight.is_nearly_clear(ahead(eye), ahead(enemy))
        };
        let is_margin = !self.is_in_sight
            && eye.position.distance(enemy.position) < MARGIN_RANGE_M
            && [lookahead_ticks, 0].into_iter().any(is_nearly_clear_after);
        if is_margin {
            self.sent_until = Some(now + lookahead_ticks.max(LINGER_TICKS));
        }
        self.disclose(now);
    }

    fn disclose(&mut self, now: Tick) {
        let is_fresh = self.tested.is_some_and(|tested| now - tested < MAX_AGE_TICKS);
        self.disclosure = if self.is_known || (self.is_in_sight && is_fresh) {
            self.sent_until = Some(now + LINGER_TICKS);
            Disclosure::Perceived
        } else if self.sent_until.is_some_and(|until| until.is_after(now)) {
            Disclosure::Margin
        } else {
            Disclosure::Withheld
        };
    }
}
