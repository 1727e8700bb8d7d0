//! Plans a replay's shots in advance from its list of kills, so that the camera shows as many of
//! the kills as it can.

use std::collections::BTreeMap;

use tallyho_replay::KillMark;
use tallyho_sim::events::Cause;
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{Tick, ticks};

use super::{LINGER_TICKS, MIN_SHOT_TICKS};

/// The camera arrives this long before a kill. When kills come close together, it arrives later and
/// leaves sooner, down to these minimums.
const LEAD_TICKS: i32 = ticks(5.0);
const MIN_LEAD_TICKS: i32 = ticks(2.0);
const MIN_LINGER_TICKS: i32 = ticks(1.0);
/// Two kills that are closer together than this can both be shown only if they share a pilot.
const MIN_GAP_TICKS: i32 = MIN_LEAD_TICKS + MIN_LINGER_TICKS;
/// A missile can outlive its pilot, so a killer who died this recently may not be in the air.
const MAYBE_DEAD_TICKS: i32 = ticks(8.0);

pub struct Schedule {
    first_tick: Tick,
    /// In order of start, which is also the order of end.
    shots: Vec<PlannedShot>,
}

/// A shot of one kill. Times are ticks since the recording began.
#[derive(Clone, Copy, Debug)]
struct PlannedShot {
    kill: KillMark,
    subject: Seat,
    from: i32,
    until: i32,
}

/// What the schedule asks of the director at one moment.
pub(super) enum Cue {
    /// `target` is the pilot whom the subject is about to shoot down.
    Follow { subject: Seat, target: Option<Seat> },
    /// Do not cut: the next planned shot comes too soon.
    Hold,
    /// Choose as in a live match.
    Free,
}

/// The best sequence of shots that ends with `last`, as a node of a linked list.
#[derive(Clone, Copy)]
struct Sequence {
    last: PlannedShot,
    /// The index of the sequence that this one extends.
    previous: Option<usize>,
    score: Score,
}

/// What a sequence of shots is worth. Each field only breaks a tie in those above it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    kills: u32,
    /// The kills that are seen from behind the killer, who has the victim in view.
    from_the_killer: u32,
    cuts_saved: u32,
}

impl Schedule {
    pub fn new(kills: &[KillMark], first_tick: Tick) -> Schedule {
        let mut kills = kills.to_vec();
        kills.sort_by_key(|kill| kill.ticks);
        let mut shots = best_sequence(candidates(&kills));
        place_cuts(&mut shots);
        Schedule { first_tick, shots }
    }

    pub(super) fn cue(&self, tick: Tick) -> Cue {
        let now = tick - self.first_tick;
        let next = self.shots.partition_point(|shot| shot.until <= now);
        match self.shots.get(next) {
            Some(&PlannedShot { kill, subject, from, .. }) if from <= now => {
                Cue::Follow { subject, target: (kill.victim != subject).then_some(kill.victim) }
            }
            Some(shot) if shot.from - now < MIN_SHOT_TICKS => Cue::Hold,
            _ => Cue::Free,
        }
    }
}

/// A shot of each kill from each pilot who is at the scene. A shot begins no sooner than its
/// subject's last death.
fn candidates(kills: &[KillMark]) -> Vec<PlannedShot> {
    let mut last_deaths = BTreeMap::<Seat, i32>::new();
    let mut shots = Vec::new();
    for simultaneous in kills.chunk_by(|one, other| one.ticks == other.ticks) {
        for &kill in simultaneous {
            let is_flying = |seat: &Seat| {
                last_deaths.get(seat).is_none_or(|death| kill.ticks - death > MAYBE_DEAD_TICKS)
            };
            let attacker = attacker_at_the_scene(&kill).filter(is_flying);
            for subject in [Some(kill.victim), attacker].into_iter().flatten() {
                let from = last_deaths.get(&subject).copied().unwrap_or(0);
                shots.push(PlannedShot { kill, subject, from, until: kill.ticks + LINGER_TICKS });
            }
        }
        last_deaths.extend(simultaneous.iter().map(|kill| (kill.victim, kill.ticks)));
    }
    shots
}

fn attacker_at_the_scene(kill: &KillMark) -> Option<Seat> {
    match kill.cause {
        Cause::Guns => kill.killer,
        Cause::Blast(kind) if kind.is_guided() => kill.killer,
        Cause::Collision(other) => Some(other),
        // Whoever gets the credit for a crash or the like may be far away.
        _ => None,
    }
}

/// The sequence with the best score, by dynamic programming. Each candidate extends either the best
/// sequence that ends in time for a cut, or the latest one that ends on the same pilot.
fn best_sequence(candidates: Vec<PlannedShot>) -> Vec<PlannedShot> {
    let mut sequences = Vec::<Sequence>::new();
    let mut latest_by_subject = BTreeMap::<Seat, usize>::new();
    // This many of `sequences` end in time for a cut to the present candidate.
    let mut ended = 0;
    let mut best_ended = None::<usize>;
    for shot in candidates {
        let ends_in_time =
            |sequence: &Sequence| shot.kill.ticks - sequence.last.kill.ticks >= MIN_GAP_TICKS;
        while sequences.get(ended).is_some_and(ends_in_time) {
            if best_ended.is_none_or(|best| sequences[ended].score >= sequences[best].score) {
                best_ended = Some(ended);
            }
            ended += 1;
        }
        let same_subject = latest_by_subject.insert(shot.subject, sequences.len());
        let cut = extend(&sequences, best_ended, shot);
        let stay = extend(&sequences, same_subject, shot);
        sequences.push(if stay.score > cut.score { stay } else { cut });
    }
    let best = sequences.iter().max_by_key(|sequence| sequence.score);
    let backwards = std::iter::successors(best, |sequence| Some(&sequences[sequence.previous?]));
    let mut shots = Vec::from_iter(backwards.map(|sequence| sequence.last));
    shots.reverse();
    shots
}

/// The sequence at the index `previous`, or an empty one, followed by `shot`.
fn extend(sequences: &[Sequence], previous: Option<usize>, shot: PlannedShot) -> Sequence {
    let before = previous.map(|index| sequences[index]);
    let mut score = before.map_or_else(Score::default, |before| before.score);
    score.kills += 1;
    score.from_the_killer += u32::from(shot.kill.killer == Some(shot.subject));
    score.cuts_saved += u32::from(before.is_some_and(|before| before.last.subject == shot.subject));
    Sequence { last: shot, previous, score }
}

/// Decides when each shot gives way to the next. A gap that is too short for a shot of its own goes
/// to the later shot.
fn place_cuts(shots: &mut [PlannedShot]) {
    let mut free_from = 0;
    for index in 0..shots.len() {
        let next_kill = shots.get(index + 1).map_or(i32::MAX, |next| next.kill.ticks);
        let shot = &mut shots[index];
        let kill = shot.kill.ticks;
        let has_gap = kill - LEAD_TICKS - free_from >= MIN_SHOT_TICKS;
        shot.from = shot.from.max(if has_gap { kill - LEAD_TICKS } else { free_from });
        shot.until = (next_kill - MIN_GAP_TICKS).clamp(kill + MIN_LINGER_TICKS, shot.until);
        free_from = shot.until;
    }
}
