//! No sequence of a client's messages, at any rate, does more for a pilot than flying would.
//!
//! A cheat sends messages at random, in a sky full of aces. A referee, who knows only what a
//! spectator is told and how the aircraft stands, checks every tick against the rules of flying.

use glam::DVec3;
use tallyho_protocol::{Attention, CameraPose, OwnAircraft, Timestamp};
use tallyho_sim::bots::Skill;
use tallyho_sim::controls::{Axis, Controls};
use tallyho_sim::events::{Cause, Fate, Kill};
use tallyho_sim::ids::{AircraftId, Target, Team};
use tallyho_sim::maths::flat;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::random::Random;
use tallyho_sim::tick::Tick;
use tallyho_sim::weapons::WeaponSet;

use super::*;

const SEEDS: u64 = 48;
const MATCH_TICKS: i32 = ticks(120.0);
const REFEREE: LinkId = LinkId(0);

// The rules, as the documentation states them.
const RESPAWN_TICKS: i32 = ticks(3.0);
const PROTECTED_TICKS: i32 = ticks(2.0);
const LOADING_TICKS: i32 = ticks(30.0);
const LINGERING_TICKS: i32 = ticks(30.0);
const CREDIT_TICKS: i32 = ticks(10.0);
/// No snapshot is this late, so a life's number may be reused after it without confusing a client.
const LIFE_UNIQUE_TICKS: i32 = ticks(15.0);
/// The widest holding pattern, and then two seconds of protected flight.
const PROTECTED_RANGE_M: f64 = 1800.0;

struct Cheat {
    random: Random,
    /// `REFEREE` until the first connection.
    link: LinkId,
    /// The chance, in each tick, of a request or of coming or going.
    restlessness: f64,
    attention: Attention,
    controls: Controls,
}

impl Cheat {
    fn new(seed: u64) -> Cheat {
        Cheat {
            random: Random::new(seed),
            link: REFEREE,
            restlessness: [0.003, 0.02, 0.2, 0.9][seed as usize % 4],
            attention: Attention::Loading,
            controls: Controls::CRUISE,
        }
    }

    fn act(&mut self, room: &mut Room<Inbox>) {
        if room.state.members.get(self.link).is_none() || self.link == REFEREE {
            if self.random.chance(self.restlessness.max(0.01)) {
                self.connect(room);
            }
            return;
        }
        while self.random.chance(self.restlessness) {
            self.misbehave(room);
        }
        if self.random.chance(0.02) {
            self.move_controls();
        }
        if self.random.chance(0.9) {
            self.send_inputs(room);
        }
    }

    fn connect(&mut self, room: &mut Room<Inbox>) {
        self.link.0 += 1;
        self.attention = Attention::Loading;
        room.admit(moth(self.link, self.random.chance(0.1)), Inbox::default()).unwrap();
    }

    fn misbehave(&mut self, room: &mut Room<Inbox>) {
        use Attention::*;
        // A more restless cheat leaves in fewer of its actions, or it would hardly ever fly.
        let leaves = self.random.chance(0.001 / self.restlessness * (1.0 - self.restlessness));
        let number = self.random.index(7) as u8;
        let request = match (leaves, self.random.index(5)) {
            (true, 0) => return room.disconnect(self.link, CloseReason::Left),
            (true, 1 | 2) => return room.lose_connection(self.link),
            (true, 3) => return self.connect(room),
            (true, _) => Request::Spectate(true),
            (false, 0) => Request::Spectate(false),
            (false, 1) => Request::Aircraft(number),
            (false, 2) => Request::Team(Team::BOTH[self.random.index(2)]),
            (false, 3) if number < 4 => Request::Vote(number),
            (false, 3) => Request::Chat { text: "Tally ho".to_owned(), team_only: number == 4 },
            (false, _) => {
                self.attention =
                    [Present, Loading, Loading, Absent, DelayingRespawn][self.random.index(5)];
                return;
            }
        };
        room.handle_request(self.link, &request);
    }

    fn move_controls(&mut self) {
        let random = &mut self.random;
        self.controls = Controls {
            launch: WeaponSet::NONE
                .with(Weapon::Missile, random.chance(0.5))
                .with(Weapon::Flare, random.chance(0.2)),
            pitch: Axis::new(random.between(-0.05, 0.2)),
            yaw: Axis::new(random.between(-0.3, 0.3)),
            fire: random.chance(0.2),
            boost: random.chance(0.5),
            ..Controls::CRUISE
        };
    }

    fn send_inputs(&mut self, room: &mut Room<Inbox>) {
        let pilots = Vec::from_iter(room.game().pilots());
        let target = pilots[self.random.index(pilots.len())].aircraft.id;
        let inputs = Inputs {
            round: room.game().round().tag().wrapping_sub(self.random.chance(0.02).into()),
            tick: room.game().tick() + (self.random.index(12) as i32 - 2),
            controls: vec![self.controls; 1 + self.random.index(7)],
            checksum: None,
            sent: Timestamp::at(Duration::from_micros(self.random.bits())),
            newest_snapshot: Some(room.game().tick()),
            attention: self.attention,
            target: Some(Target::Aircraft(target)),
            camera_pose: Some(CameraPose::new(DVec3::ZERO, DVec3::X)),
        };
        room.receive_inputs(self.link, &inputs, Duration::ZERO);
    }
}

/// The cheat's aircraft, while everyone can see it in the sky.
#[derive(Clone, Copy)]
struct Airborne {
    id: AircraftId,
    state: OwnAircraft,
}

#[derive(Default)]
struct Referee {
    airborne: Option<Airborne>,
    /// When the cheat last left the sky.
    downed: Option<Tick>,
    /// When the cheat last entered the sky.
    spawned: Tick,
    /// Where the current aircraft's protection began.
    origin: DVec3,
    /// The cheat's recent aircraft, and when each appeared.
    lives: Vec<(Tick, AircraftId)>,
    last_hit: Option<Tick>,
    /// Over the whole round, beyond the two seconds of each spawn.
    extra_protected_ticks: i32,
    /// For how long the cheat has been in the match as a wreck.
    wreck_ticks: i32,
    has_flak: bool,
    seat: Option<Seat>,
    kills: u32,
    deaths: u32,
    /// Deaths for which an attacker had to be credited. It shows that the test meets some.
    credited: u32,
}

impl Referee {
    fn check(&mut self, game: &Game, events: &[Event]) {
        let now = game.tick();
        let deaths_before = self.deaths;
        events.iter().for_each(|event| self.note_event(event));
        let pilot = game.pilots().find(|pilot| !pilot.info.bot);
        if let Some(score) = pilot.map(|pilot| pilot.info.score) {
            assert_eq!([score.kills, score.deaths], [self.kills, self.deaths], "the score");
        }

        let is_wreck = pilot.is_some_and(|pilot| !pilot.is_flying());
        self.wreck_ticks = if is_wreck { self.wreck_ticks + 1 } else { 0 };
        assert!(self.wreck_ticks <= LINGERING_TICKS, "sitting the round out as a wreck");

        let airborne = pilot.filter(|pilot| pilot.is_flying()).map(|pilot| Airborne {
            id: pilot.aircraft.id,
            state: crate::replication::own_aircraft(game, pilot),
        });
        match (self.airborne, airborne) {
            (Some(before), Some(after)) if before.id == after.id => {
                self.check_flight(before, after, now, events)
            }
            (Some(before), Some(after)) => {
                assert!(before.state.protected, "a new aircraft in the middle of a fight");
                self.note_new_aircraft(after, now);
            }
            (Some(before), None) => {
                assert!(
                    before.state.protected || self.deaths > deaths_before,
                    "left the sky without a death"
                );
                self.downed = Some(now);
            }
            (None, Some(after)) => {
                // A message takes effect between two ticks, so the referee sees it one late.
                let is_due = self.downed.is_none_or(|when| now - when >= RESPAWN_TICKS - 1);
                assert!(is_due, "back sooner than a respawn");
                self.spawned = now;
                self.note_new_aircraft(after, now);
            }
            (None, None) => {}
        }
        self.airborne = airborne;
    }

    fn note_event(&mut self, event: &Event) {
        match event {
            Event::Joined(pilot) if !pilot.bot => {
                self.seat = Some(pilot.seat);
                self.wreck_ticks = 0;
            }
            Event::Left(seat) if Some(*seat) == self.seat => self.seat = None,
            Event::Kill(kill) if Some(kill.victim.seat) == self.seat => self.check_death(kill),
            Event::Kill(kill) if kill.killer.is_some() && kill.killer == self.seat => {
                self.kills += 1;
            }
            _ => {}
        }
    }

    fn check_death(&mut self, kill: &Kill) {
        self.deaths += 1;
        let is_under_fire = self.last_hit.is_some_and(|hit| kill.tick - hit < CREDIT_TICKS);
        if is_under_fire && !matches!(kill.cause, Cause::Collision(_)) {
            assert!(kill.killer.is_some(), "the attacker was not credited");
            self.credited += 1;
        }
    }

    fn note_new_aircraft(&mut self, new: Airborne, now: Tick) {
        self.lives.retain(|&(when, _)| now - when < LIFE_UNIQUE_TICKS);
        assert!(
            self.lives.iter().all(|&(_, id)| id != new.id),
            "a life's number was reused too soon"
        );
        self.lives.push((now, new.id));
        self.origin = new.state.flight.unwrap().position;
        self.last_hit = None;
    }

    fn check_flight(&mut self, before: Airborne, after: Airborne, now: Tick, events: &[Event]) {
        let taken = Fate::Taken { by: after.id.seat };
        let took_pickup = events
            .iter()
            .any(|event| matches!(event, Event::ObjectEnded(end) if end.fate == taken));
        let before = before.state;
        let after = after.state;
        if !took_pickup {
            let had = before.weapons.stores;
            let has = after.weapons.stores;
            assert!(after.health <= before.health, "repaired by a message");
            assert!(
                has[Weapon::Missile] <= had[Weapon::Missile]
                    && has[Weapon::Flare] <= had[Weapon::Flare],
                "rearmed"
            );
        }
        // Damage from flak credits nobody, and the referee cannot tell it from a hit.
        if after.health < before.health && !self.has_flak {
            self.last_hit = Some(now);
        }
        if after.protected {
            assert!(before.protected, "protected again");
            self.extra_protected_ticks += i32::from(now - self.spawned > PROTECTED_TICKS);
            assert!(self.extra_protected_ticks <= LOADING_TICKS, "protected too long");
            let travelled_m = flat(after.flight.unwrap().position - self.origin).length();
            assert!(travelled_m < PROTECTED_RANGE_M, "{travelled_m:.0} m under protection");
        }
    }
}

/// Returns the number of the cheat's deaths for which an attacker had to be credited.
fn play(seed: u64) -> u32 {
    let mode = [Mode::Ffa, Mode::Teams, Mode::Bases][seed as usize / 4 % 3];
    let rules = Rules {
        fill: Some(6),
        bot_skill: Skill::Ace,
        arena_radius_m: Some(2000.0),
        round_seconds: Some(0),
        score_limit: Some(0),
        ..rules(mode, seed, 0.3)
    };
    let mut room = room(rules, 20);
    let inbox = Inbox::default();
    let spectator = ClientInfo { identity: None, ..moth(REFEREE, true) };
    room.admit(spectator, inbox.clone()).unwrap();

    let mut cheat = Cheat::new(seed);
    let mut referee = Referee { has_flak: mode == Mode::Bases, ..Referee::default() };
    for _ in 0..MATCH_TICKS {
        cheat.act(&mut room);
        room.step();
        // The referee gets events at once, and is never dropped for acknowledging no snapshot.
        let member = room.state.members.get_mut(REFEREE).unwrap();
        assert!(member.replicator.send_events(&inbox, room.state.game.tick()));
        member.replicator.ignore_pending_acks(room.state.game.tick());
        referee.check(room.game(), &inbox.0.take());
    }
    referee.credited
}

#[test]
fn no_sequence_of_messages_does_more_for_a_pilot_than_flying() {
    let credited = (0..SEEDS).map(|seed| {
        println!("seed {seed}");
        play(seed)
    });
    assert!(credited.sum::<u32>() > SEEDS as u32, "the cheat was hardly ever under fire");
}
