//! What snapshots tell pilots, the dead and spectators of an aircraft that is hidden.

use glam::{DVec3, Vec3Swizzles};
use tallyho_protocol::{Attention, Snapshot, Timestamp};
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::{Target, Team};
use tallyho_sim::maths::direction;
use tallyho_sim::object_kinds::{Kind, Weapon};
use tallyho_sim::objects::Object;
use tallyho_sim::random::Random;
use tallyho_sim::sight::Visibility;

use super::*;

/// Keeps the newest snapshot.
#[derive(Clone, Default)]
struct Screen(Rc<RefCell<Option<Snapshot>>>);

impl Link for Screen {
    fn send_snapshot(&self, bytes: Vec<u8>) {
        self.0.replace(Some(decode(&bytes).unwrap()));
    }

    fn send_events(&self, _: Vec<u8>) -> bool {
        true
    }

    fn close(&self, _: CloseReason) {}

    fn round_trip(&self) -> Duration {
        Duration::ZERO
    }
}

struct Person {
    screen: Screen,
    /// Where their aircraft is held, if it is.
    place: Option<DVec3>,
    controls: Controls,
    attention: Attention,
}

/// People beside a mountain. The first three have a seat, and the last is a spectator.
struct Scene {
    room: Room<Screen>,
    people: [Person; 4],
    /// On the far side of the mountain from the seeker, who starts with the hider in view.
    behind: DVec3,
    /// Above `behind`, and in view from both sides.
    above: DVec3,
}

/// In teams, the seeker and the third are blue.
const SEEKER: usize = 0;
const HIDER: usize = 1;
const THIRD: usize = 2;
const SPECTATOR: usize = 3;

#[derive(Debug, PartialEq)]
enum Told {
    Nothing,
    Unmarked,
    Marked,
}

impl Scene {
    fn new(mode: Mode, visibility: Visibility) -> Scene {
        let mut world = World::built_in().into_iter().find(|one| one.name == "alpine").unwrap();
        world.sky.clouds = 0.0;
        let rules = Rules::new(mode, Landscape::new(world, Seed(1), 2.0));
        let mut room = room(Rules { fill: Some(0), visibility, ..rules }, 0);
        let [in_front, behind, above] = either_side_of_a_mountain(room.game());
        let places = [Some(in_front), Some(above), Some(in_front + DVec3::Y * 30.0), None];
        let people = std::array::from_fn(|index| {
            let screen = Screen::default();
            let mut client = moth(LinkId(index as u64), index == SPECTATOR);
            client.identity = None;
            client.hello.team = Some(if index == HIDER { Team::Orange } else { Team::Blue });
            room.admit(client, screen.clone()).unwrap();
            let attention = Attention::Present;
            Person { screen, place: places[index], controls: Controls::CRUISE, attention }
        });
        let mut scene = Scene { room, people, behind, above };
        scene.run(1.0);
        assert_eq!([SEEKER, SPECTATOR].map(|to| scene.told(to)), [Told::Marked, Told::Marked]);
        scene
    }

    /// The hider has been behind the mountain for 3 s.
    fn hidden(mode: Mode) -> Scene {
        let mut scene = Scene::new(mode, Visibility::LineOfSight);
        scene.people[HIDER].place = Some(scene.behind);
        scene.run(3.0);
        scene
    }

    fn run(&mut self, seconds: f64) {
        for _ in 0..ticks(seconds) {
            for (index, person) in self.people.iter().enumerate() {
                let game = &mut self.room.state.game;
                if let Some(place) = person.place {
                    game.place(Seat(index as u16), place, DVec3::X);
                }
                let inputs = Inputs {
                    round: game.round().tag(),
                    tick: game.tick() + 1,
                    controls: vec![person.controls],
                    checksum: None,
                    sent: Timestamp::at(Duration::ZERO),
                    newest_snapshot: person.screen.0.borrow().as_ref().map(|newest| newest.tick),
                    attention: person.attention,
                    target: None,
                    camera_pose: None,
                };
                self.room.receive_inputs(LinkId(index as u64), &inputs, Duration::ZERO);
            }
            self.room.step();
        }
    }

    /// The most that a person is told of the hider, or of what they have launched, in the next fifth
    /// of a second.
    fn told(&mut self, person: usize) -> Told {
        let hider = Seat(HIDER as u16);
        let mut told = Told::Nothing;
        for _ in 0..6 {
            self.run(2.0 / 60.0);
            let Snapshot { origin, others, objects, .. } =
                self.people[person].screen.0.borrow().clone().unwrap();
            match others.iter().find(|other| other.id_and_position(origin).0 == hider) {
                Some(aircraft) if aircraft.is_perceived() => return Told::Marked,
                Some(_) => told = Told::Unmarked,
                None => {}
            }
            if objects.iter().any(|object| object.unpack(origin).owner == Some(hider)) {
                told = Told::Unmarked;
            }
        }
        told
    }
}

/// Two places 1 km apart with at least 150 m of mountain above the line between them, and one
/// above the second that both can see.
fn either_side_of_a_mountain(game: &Game) -> [DVec3; 3] {
    let terrain = &game.airspace().terrain;
    let mut random = Random::new(1);
    let mut candidate = || {
        let peak = direction(random.between(0.0, 7.0), 0.0) * random.between(0.0, 1500.0);
        let [in_front, behind] = [-500.0, 500.0].map(|south_m| {
            let at = peak + DVec3::Z * south_m;
            at.with_y(terrain.ground_m(at.xz()) + 80.0)
        });
        [in_front, behind, behind + DVec3::Y * 900.0]
    };
    let suits = |&[in_front, behind, above]: &[DVec3; 3]| {
        let lift = DVec3::Y * 150.0;
        let is_blocked_after =
            |east_m| terrain.is_ridge_between(in_front + lift + east_m, behind + lift + east_m);
        [DVec3::ZERO, DVec3::X * 50.0].into_iter().all(is_blocked_after)
            && terrain.sweep(in_front, above).is_none()
    };
    (0..100_000).map(|_| candidate()).find(suits).unwrap()
}

#[test]
fn snapshots_hold_nothing_of_an_enemy_who_has_been_behind_a_mountain_for_three_seconds() {
    for mode in [Mode::Ffa, Mode::Teams] {
        let mut scene = Scene::hidden(mode);
        for _ in 0..25 {
            assert_eq!(
                [SEEKER, SPECTATOR].map(|to| scene.told(to)),
                [Told::Nothing, Told::Nothing]
            );
        }
        scene.people[HIDER].place = Some(scene.above);
        assert_eq!(scene.told(SEEKER), Told::Marked);
    }
}

#[test]
fn an_enemy_who_has_just_gone_out_of_sight_is_sent_but_not_marked() {
    let mut scene = Scene::new(Mode::Ffa, Visibility::LineOfSight);
    scene.people[HIDER].place = Some(scene.behind);
    scene.run(0.4);
    assert_eq!(scene.told(SEEKER), Told::Unmarked);
}

#[test]
fn with_everything_visible_a_mountain_hides_nobody() {
    let mut scene = Scene::new(Mode::Ffa, Visibility::All);
    scene.people[HIDER].place = Some(scene.behind);
    scene.run(3.0);
    assert_eq!([SEEKER, SPECTATOR].map(|to| scene.told(to)), [Told::Marked, Told::Marked]);
}

#[test]
fn firing_or_a_launch_gives_a_hidden_pilot_away_for_less_than_three_seconds() {
    let firing = Controls { fire: true, ..Controls::CRUISE };
    let flare = Controls { launch: Weapon::Flare.into(), ..Controls::CRUISE };
    for controls in [firing, flare] {
        let mut scene = Scene::hidden(Mode::Ffa);
        scene.people[HIDER].controls = controls;
        scene.run(1.0 / 60.0);
        scene.people[HIDER].controls = Controls::CRUISE;
        assert_eq!(scene.told(SEEKER), Told::Marked);
        // The flare still burns.
        scene.run(2.6);
        assert_eq!(scene.told(SEEKER), Told::Nothing);
    }
}

#[test]
fn a_hidden_pilots_missile_is_still_sent_to_its_target_after_it_has_lost_them() {
    let mut scene = Scene::hidden(Mode::Ffa);
    let [seeker, hider] = [SEEKER, HIDER].map(|index| Seat(index as u16));
    let target = Target::Aircraft(scene.room.game().pilot(seeker).unwrap().aircraft.id);
    let missile = Object::new(Kind::Missile, scene.above);
    let missile = Object {
        owner: Some(hider),
        target: Some(target),
        velocity: (scene.people[SEEKER].place.unwrap() - scene.above).normalize() * 200.0,
        ticks_left: Some(ticks(5.0)),
        ..missile
    };
    scene.room.state.game.add_object(missile);
    assert_eq!(scene.told(SEEKER), Told::Unmarked);
    scene.room.state.game.break_missile_locks();
    assert_eq!([SEEKER, THIRD].map(|to| scene.told(to)), [Told::Unmarked, Told::Nothing]);
}

#[test]
fn a_side_shares_what_it_sees_but_a_rival_and_a_spectator_learn_nothing_by_it() {
    for (mode, told) in [(Mode::Teams, Told::Marked), (Mode::Ffa, Told::Nothing)] {
        let mut scene = Scene::hidden(mode);
        scene.people[THIRD].place = Some(scene.above);
        scene.run(0.5);
        assert_eq!(scene.told(THIRD), Told::Marked);
        assert_eq!(scene.told(SEEKER), told);
        assert_eq!(scene.told(SPECTATOR), told);
    }
}

#[test]
fn a_wreck_keeps_no_watch_for_its_side() {
    let mut scene = Scene::hidden(Mode::Teams);
    scene.people[THIRD].place = Some(scene.above);
    scene.run(0.5);
    scene.people[THIRD].place = None;
    scene.people[THIRD].attention = Attention::DelayingRespawn;
    scene.room.state.game.wreck(Seat(THIRD as u16));
    scene.run(2.0);
    assert_eq!([SEEKER, THIRD].map(|to| scene.told(to)), [Told::Nothing, Told::Marked]);
    scene.run(3.0);
    assert!(!scene.room.game().pilot(Seat(THIRD as u16)).unwrap().is_flying());
    assert_eq!(scene.told(THIRD), Told::Nothing);
}

#[test]
fn a_spectator_is_shown_a_hidden_pilot_once_no_person_has_flown_against_them_for_a_while() {
    let mut scene = Scene::hidden(Mode::Ffa);
    for person in [SEEKER, THIRD] {
        scene.people[person].place = None;
        scene.room.disconnect(LinkId(person as u64), CloseReason::Left);
    }
    // Either of them could be that spectator, and come back with what they learned.
    scene.run(29.0);
    assert_eq!(scene.told(SPECTATOR), Told::Nothing);
    scene.run(1.0);
    assert_eq!(scene.told(SPECTATOR), Told::Marked);
}

#[test]
fn a_pilot_who_hides_for_long_is_shown_to_everyone_and_is_told_so() {
    let mut scene = Scene::hidden(Mode::Ffa);
    let is_warned = |scene: &Scene| {
        scene.people[HIDER].screen.0.borrow().as_ref().unwrap().own.unwrap().revealed
    };
    scene.run(38.0);
    assert!(scene.told(SEEKER) == Told::Nothing && !is_warned(&scene));
    scene.run(4.0);
    assert!(scene.told(SEEKER) == Told::Marked && is_warned(&scene));
}
