//! The shots that a replay's director books beforehand, so as to be there for the kills.

use std::collections::BTreeMap;

use tallyho_replay::KillMark;
use tallyho_sim::events::Cause;
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{Tick, ticks};

use super::{LINGER_TICKS, SHORTEST_SHOT_TICKS};

/// The camera arrives this long before a kill. When kills crowd each other it makes do with less,
/// and leaves sooner too.
const LEAD_TICKS: i32 = ticks(5.0);
const LEAST_LEAD_TICKS: i32 = ticks(2.0);
const LEAST_LINGER_TICKS: i32 = ticks(1.0);
/// Kills that are closer together than this can both be shown only if they share a pilot.
const SCENE_TICKS: i32 = LEAST_LEAD_TICKS + LEAST_LINGER_TICKS;
/// A missile can outlive its pilot. One who died this recently may not be in the air for their kill.
const MAYBE_DOWN_TICKS: i32 = ticks(8.0);

pub struct Schedule {
    first_tick: Tick,
    /// In order of time, as are their ends.
    bookings: Vec<Booking>,
}

/// A shot of one kill. Times are ticks since the recording began.
#[derive(Clone, Copy, Debug)]
struct Booking {
    kill: KillMark,
    subject: Seat,
    from: i32,
    until: i32,
}

/// What the schedule asks for at one moment.
pub(super) enum Cue {
    /// The quarry is the pilot whom the subject is about to shoot down.
    Follow {
        subject: Seat,
        target: Option<Seat>,
    },
    /// A booked shot comes too soon for another before it.
    Hold,
    Free,
}

/// One way to show a kill, at the end of the best run of shots that leads up to it.
#[derive(Clone, Copy)]
struct Choice {
    booking: Booking,
    /// Its place among the choices.
    previous: Option<usize>,
    merit: Merit,
}

/// What a run of shots is worth. Each field only breaks a tie in those above it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    kills: u32,
    /// The kills that are seen from behind the killer, who has the victim in view.
    from_the_killer: u32,
    cuts_saved: u32,
}

impl Schedule {
    /// Books as many of the kills as can be shown.
    pub fn new(kills: &[KillMark], first_tick: Tick) -> Schedule {
        let mut kills = kills.to_vec();
        kills.sort_by_key(|kill| kill.ticks);
        let mut bookings = best_run(candidates(&kills));
        share_out_time(&mut bookings);
        Schedule { first_tick, bookings }
    }

    pub(super) fn cue(&self, tick: Tick) -> Cue {
        let now = tick - self.first_tick;
        let next = self.bookings.partition_point(|booking| booking.until <= now);
        match self.bookings.get(next) {
            Some(&Booking { kill, subject, from, .. }) if from <= now => {
                Cue::Follow { subject, target: (kill.victim != subject).then_some(kill.victim) }
            }
            Some(booking) if booking.from - now < SHORTEST_SHOT_TICKS => Cue::Hold,
            _ => Cue::Free,
        }
    }
}

/// A shot of each kill from each pilot who is there. It begins no sooner than that pilot's last death.
fn candidates(kills: &[KillMark]) -> Vec<Booking> {
    let mut deaths = BTreeMap::<Seat, i32>::new();
    let mut all = Vec::new();
    for at_once in kills.chunk_by(|one, other| one.ticks == other.ticks) {
        for &kill in at_once {
            let is_flying = |seat: &Seat| {
                deaths.get(seat).is_none_or(|death| kill.ticks - death > MAYBE_DOWN_TICKS)
            };
            let other = match kill.cause {
                Cause::Guns => kill.killer,
                Cause::Blast(kind) if kind.is_guided() => kill.killer,
                Cause::Collision(other) => Some(other),
                // Whoever gets the credit for a crash or the like may be far away by now.
                _ => None,
            };
            for subject in [Some(kill.victim), other.filter(is_flying)].into_iter().flatten() {
                let from = deaths.get(&subject).copied().unwrap_or(0);
                all.push(Booking { kill, subject, from, until: kill.ticks + LINGER_TICKS });
            }
        }
        deaths.extend(at_once.iter().map(|kill| (kill.victim, kill.ticks)));
    }
    all
}

/// The run of greatest merit, by dynamic programming: each shot follows either the best run that
/// is over in time for a cut, or the last one that ends on the same pilot.
fn best_run(candidates: Vec<Booking>) -> Vec<Booking> {
    let mut choices = Vec::<Choice>::new();
    let mut last_on = BTreeMap::<Seat, usize>::new();
    // The first `over` choices end in time for a cut to the shot in hand.
    let mut over = 0;
    let mut best_over = None::<usize>;
    for booking in candidates {
        let ends_in_time =
            |choice: &Choice| booking.kill.ticks - choice.booking.kill.ticks >= SCENE_TICKS;
        while choices.get(over).is_some_and(ends_in_time) {
            best_over = best_over.into_iter().chain([over]).max_by_key(|&one| choices[one].merit);
            over += 1;
        }
        let after = |previous: Option<usize>| {
            let before = previous.map(|previous| choices[previous]);
            let mut merit = before.map_or_else(Merit::default, |before| before.merit);
            merit.kills += 1;
            merit.from_the_killer += u32::from(booking.kill.killer == Some(booking.subject));
            merit.cuts_saved +=
                u32::from(before.is_some_and(|before| before.booking.subject == booking.subject));
            Choice { booking, previous, merit }
        };
        let cut = after(best_over);
        let stay = after(last_on.insert(booking.subject, choices.len()));
        choices.push(if stay.merit > cut.merit { stay } else { cut });
    }
    let last = choices.iter().max_by_key(|choice| choice.merit);
    let backwards = std::iter::successors(last, |choice| Some(&choices[choice.previous?]));
    let mut run = Vec::from_iter(backwards.map(|choice| choice.booking));
    run.reverse();
    run
}

/// Settles when each shot gives way to the next. A gap that is too short for a shot of its own goes
/// to the later one.
fn share_out_time(bookings: &mut [Booking]) {
    let mut free_from = 0;
    for index in 0..bookings.len() {
        let next_kill = bookings.get(index + 1).map_or(i32::MAX, |next| next.kill.ticks);
        let booking = &mut bookings[index];
        let kill = booking.kill.ticks;
        let has_gap = kill - LEAD_TICKS - free_from >= SHORTEST_SHOT_TICKS;
        booking.from = booking.from.max(if has_gap { kill - LEAD_TICKS } else { free_from });
        booking.until = (next_kill - SCENE_TICKS).clamp(kill + LEAST_LINGER_TICKS, booking.until);
        free_from = booking.until;
    }
}
