//! Two teams hold zones, in the air and on the ground, and each zone scores for its owner.
//!
//! A team takes a zone by outnumbering the other in it. One on the ground then gets flak guns, which
//! must be destroyed before it can be taken back.

mod zone_sites;

use glam::{DVec3, Vec3Swizzles};
use tallyho_sim::ids::{ObjectId, Seat, Team};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;
use tallyho_sim::terms::{Capture, Contest, Objective, Scoring, Task, Zone};
use tallyho_sim::tick::ticks;

use super::{MatchState, ModeDefinition, ModeRules, STUNT_POINTS, Victim, ffa, traffic};
use crate::game::{Pilot, scoring};

const CAPTURE_TICKS: i32 = ticks(6.0);
/// The zones are looked at this often, and each that is held scores one at the longer interval.
const CHECK_TICKS: i32 = ticks(0.25);
const SCORING_TICKS: i32 = ticks(4.0);
/// The score that wins, for each zone. A team that holds two of three gets there in six minutes.
const SCORE_PER_ZONE: u32 = 60;
/// A pilot's own points.
const CAPTURE_POINTS: u32 = 200;
const AIRCRAFT_POINTS: u32 = 100;
/// Where a zone's guns stand, from its centre.
const GUN_OFFSETS_M: [DVec3; 2] = [DVec3::new(75.0, 0.0, 20.0), DVec3::new(-75.0, 0.0, -20.0)];

pub(super) const DEFINITION: ModeDefinition = ModeDefinition {
    title: "Conquest",
    about: "Fly in a zone to take it. Each zone that your team holds scores.",
    contest: Contest::Teams,
    scoring: Scoring::Points,
    has_ground_targets: true,
    round_seconds: 720,
    score_limit: |aircraft| SCORE_PER_ZONE * zone_sites::count_for(aircraft) as u32,
    begin: |state| {
        traffic::add(state);
        let sites = zone_sites::choose(state).into_iter();
        let posts = sites.map(|(centre, zone)| Post { centre, zone, guns: Vec::new() }).collect();
        let conquest = Conquest { heading: state.round.objectives().to_vec(), posts };
        conquest.publish(state);
        Box::new(conquest)
    },
    ..ffa::DEFINITION
};

struct Conquest {
    /// The objective that states the score limit, if there is one.
    heading: Vec<Objective>,
    posts: Vec<Post>,
}

/// A zone, and what only the server knows of it.
struct Post {
    centre: DVec3,
    zone: Zone,
    guns: Vec<ObjectId>,
}

impl Post {
    /// A protected aircraft does not count, as it could not be driven out.
    fn occupants(&self, team: Team, state: &MatchState) -> Vec<Seat> {
        state.seats.matching(|pilot: &Pilot| {
            pilot.info.team == Some(team)
                && self.zone.contains(self.centre, pilot.aircraft.flight.position)
                && pilot.is_flying()
                && !pilot.aircraft.protection.is_active(state.tick)
        })
    }

    fn update(&mut self, state: &mut MatchState) {
        self.guns.retain(|&gun| state.objects.get(gun).is_some());
        self.zone.is_guarded = !self.guns.is_empty();
        let inside = Team::BOTH.map(|team| self.occupants(team, state));
        let is_taking = |team: &Team| {
            inside[team.index()].len() > inside[team.other().index()].len()
                && self.zone.owner != Some(*team)
                && !self.zone.is_guarded
        };
        let Some(team) = Team::BOTH.into_iter().find(is_taking) else {
            self.zone.capture = None;
            return;
        };
        let now = state.tick;
        self.zone.capture.take_if(|capture| capture.team != team);
        let capture = Capture { team, began: now, completes: now + CAPTURE_TICKS };
        if !self.zone.capture.get_or_insert(capture).completes.is_after(now) {
            self.hand_to(team, state);
            for &seat in &inside[team.index()] {
                scoring::give_points(state, seat, CAPTURE_POINTS, 1);
            }
        }
    }

    fn hand_to(&mut self, team: Team, state: &mut MatchState) {
        for offset in GUN_OFFSETS_M.into_iter().filter(|_| self.zone.is_on_ground) {
            let site = self.centre + offset;
            let height_m =
                state.round.terrain().ground_m(site.xz()) + Kind::Flak.spec().centre_height_m;
            let gun = Object { team: Some(team), ..Object::new(Kind::Flak, site.with_y(height_m)) };
            self.guns.extend(state.objects.add(gun));
        }
        let is_guarded = !self.guns.is_empty();
        self.zone = Zone { owner: Some(team), capture: None, is_guarded, ..self.zone };
    }
}

impl Conquest {
    fn publish(&self, state: &mut MatchState) {
        let zones = ('A'..).zip(&self.posts).map(|(letter, post)| {
            Objective::new(letter).at(post.centre).asking(Task::Hold(post.zone))
        });
        let objectives = self.heading.iter().cloned().chain(zones).collect();
        state.round.set_objectives(objectives, &mut state.events);
    }
}

impl ModeRules for Conquest {
    fn step(&mut self, state: &mut MatchState) {
        let age = state.tick - state.round.start();
        if state.round.is_truce() || age % CHECK_TICKS != 0 {
            return;
        }
        self.posts.iter_mut().for_each(|post| post.update(state));
        self.publish(state);
        for team in Team::BOTH.into_iter().filter(|_| age % SCORING_TICKS == 0) {
            let held = self.posts.iter().filter(|post| post.zone.owner == Some(team)).count();
            if held > 0 {
                state.round.add_to_team(team, held as u32, &mut state.events);
            }
        }
    }

    fn on_kill(&mut self, state: &mut MatchState, killer: Seat, victim: Victim) {
        scoring::give_points(state, killer, victim.points(AIRCRAFT_POINTS), 1);
    }

    fn on_stunt(&mut self, state: &mut MatchState, seat: Seat) {
        scoring::give_points(state, seat, STUNT_POINTS, 1);
    }
}
