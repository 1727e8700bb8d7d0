//! The automatic camera director in a replay, where it knows of every kill beforehand.
//! `docs/replays.md` defines the measures. They are taken here from whom the camera follows each
//! tick.

use std::io::Cursor;

use tallyho_client_core::director::{Director, Schedule};
use tallyho_client_core::playback::Playback;
use tallyho_client_core::view::ViewEvent;
use tallyho_replay::Replay;
use tallyho_sim::events::{Cause, Kill};
use tallyho_sim::ids::Seat;
use tallyho_sim::tick::{TICK_SECONDS, ticks};
use tallyho_tests::simulated_replay;

/// A kill's scene lasts from this long before it to that long after.
const BEFORE_TICKS: usize = ticks(2.0) as usize;
const AFTER_TICKS: usize = ticks(1.0) as usize;
/// As far as guns and missiles reach.
const NEAR_M: f64 = 1500.0;

type MemoryPlayback = Playback<Cursor<Vec<u8>>>;

fn open(flags: &str, bots: &str, seconds: u32) -> (MemoryPlayback, Schedule) {
    let mut replay = Replay::open(Cursor::new(simulated_replay(flags, bots, seconds))).unwrap();
    let schedule = Schedule::new(&replay.summary().unwrap().kills, replay.header().first_tick);
    (Playback::new(replay), schedule)
}

/// Whom the camera follows at one tick, and their position if they are flying.
struct Subject {
    seat: Seat,
    position: Option<glam::DVec3>,
}

/// What the director showed of a whole replay.
#[derive(Default)]
struct Coverage {
    /// One for each tick.
    subjects: Vec<Subject>,
    /// Each with its tick. A kill is left out unless its whole scene is in the file.
    kills: Vec<(usize, Kill)>,
}

impl Coverage {
    fn of(flags: &str, bots: &str, seconds: u32) -> Coverage {
        let (mut playback, schedule) = open(flags, bots, seconds);
        let mut director = Director::default();
        let mut coverage = Coverage::default();
        let whole_scenes = BEFORE_TICKS..playback.replay().ticks() as usize - AFTER_TICKS;
        while !playback.is_over() {
            let now = coverage.subjects.len();
            for event in playback.take_events() {
                if let ViewEvent::Kill(kill) = event
                    && whole_scenes.contains(&now)
                {
                    coverage.kills.push((now, kill));
                }
            }
            let view = playback.view();
            let shot = director.direct_replay(&view, &schedule);
            let seat = shot.map_or(Seat::NOBODY, |shot| shot.subject.seat);
            let position = view.in_seat(seat).map(|aircraft| aircraft.flight.position);
            coverage.subjects.push(Subject { seat, position });
            playback.advance(1.000_001 * TICK_SECONDS);
        }
        coverage
    }

    /// The camera stays with one of the kill's pilots for the whole scene. That pilot is in the air
    /// until the kill, and near it.
    fn shows(&self, &(when, kill): &(usize, Kill)) -> bool {
        let Subject { seat, position } = self.subjects[when - 1];
        let is_involved = seat == kill.victim.seat
            || Some(seat) == kill.killer
            || kill.cause == Cause::Collision(seat);
        is_involved
            && position.is_some_and(|position| position.distance(kill.position) < NEAR_M)
            && self.subjects[when - BEFORE_TICKS..when + AFTER_TICKS]
                .iter()
                .all(|subject| subject.seat == seat)
            && self.subjects[when - BEFORE_TICKS..when]
                .iter()
                .all(|subject| subject.position.is_some())
    }

    /// The kills whose scenes overlap no other's.
    fn lone_kills(&self) -> Vec<&(usize, Kill)> {
        let overlapping = |when: usize| {
            self.kills
                .iter()
                .filter(|(other, _)| other.abs_diff(when) < BEFORE_TICKS + AFTER_TICKS)
                .count()
        };
        self.kills.iter().filter(|(when, _)| overlapping(*when) == 1).collect()
    }

    /// The most kills that can be picked so that no two of their scenes overlap.
    fn most_without_overlap(&self) -> usize {
        let mut times = Vec::from_iter(self.kills.iter().map(|(when, _)| *when));
        times.dedup_by(|later, kept| *later - *kept < BEFORE_TICKS + AFTER_TICKS);
        times.len()
    }

    /// The length of each shot but the last, which the file's end cuts short.
    fn shots_seconds(&self) -> Vec<f64> {
        let shots = self.subjects.chunk_by(|one, next| one.seat == next.seat);
        let mut lengths = Vec::from_iter(shots.map(|shot| shot.len() as f64 * TICK_SECONDS));
        lengths.pop();
        lengths
    }
}

#[test]
fn the_director_shows_nine_in_ten_kills_that_do_not_overlap() {
    let mut missed = Vec::new();
    for (flags, bots) in [
        ("--mode ffa", "ace:16"),
        ("--mode teams --world canyon", "veteran:8"),
        ("--mode bases --world alpine", "ace:8"),
        ("--mode survival --world moon", "ace:3"),
        ("--mode ffa --world fractal", "ace:3"),
    ] {
        let coverage = Coverage::of(flags, bots, 300);
        let lone = coverage.lone_kills();
        let lone_shown = lone.iter().filter(|kill| coverage.shows(kill)).count();
        let shown = coverage.kills.iter().filter(|kill| coverage.shows(kill)).count();
        let most = coverage.most_without_overlap();
        let shots = coverage.shots_seconds();
        let shortest = shots.iter().copied().fold(f64::MAX, f64::min);
        let mean = shots.iter().sum::<f64>() / shots.len() as f64;
        let report = format!(
            "{flags} {bots}: {lone_shown} of {} lone kills; {shown} of all {}, of which {most} fit \
             without overlap; shots last {mean:.1} s, and at least {shortest:.2} s",
            lone.len(),
            coverage.kills.len(),
        );
        println!("{report}");
        let shows_enough =
            lone.len() >= 5 && 10 * lone_shown >= 9 * lone.len() && 10 * shown >= 9 * most;
        if !shows_enough || shortest < 2.99 || mean < 4.5 {
            missed.push(report);
        }
    }
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn after_a_seek_the_director_chooses_as_if_it_had_just_started() {
    let (mut playback, schedule) = open("--mode ffa", "ace:4", 200);
    let mut director = Director::default();
    for seconds in (0..200).map(|step| f64::from(step * 73 % 200)) {
        playback.seek(ticks(seconds));
        let view = playback.view();
        let afresh = Director::default().direct_replay(&view, &schedule);
        assert_eq!(director.direct_replay(&view, &schedule), afresh, "at {seconds} s");
    }
}
