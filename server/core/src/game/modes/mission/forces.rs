//! The groups that a mission has sent in, and what is left of each.
//!
//! Everything is asked of the match as it now stands. So it does not matter when a target was
//! destroyed, and a name that is no longer in the sky simply has no targets.

use std::collections::BTreeMap;

use glam::DVec3;
use tallyho_sim::events::Fate;
use tallyho_sim::ids::{ObjectId, Target};
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;
use tallyho_sim::tick::ticks;
use tallyho_sim::units::UnitId;

use super::squadron::{self, Member};
use crate::game::spawn_points::SpawnPoint;
use crate::game::units::{self, Voyage};
use crate::game::{MatchState, seating};
use crate::missions::{GroupSpec, Layout, Name, Script, TargetSpec};

/// A dead pilot keeps their seat this long, so that clients see the wreck and its last shots land.
const WRECK_TICKS: i32 = ticks(2.0);
/// A unit starts this far into its journey, so that all of a convoy is on its way out.
const HEAD_START_SECONDS: f64 = 8.0;

#[derive(Default)]
pub(super) struct Forces(BTreeMap<Name, Group>);

struct Group {
    members: Members,
    /// How many aircraft it had, and how many of them have left at the end of their route.
    aircraft_sent: usize,
    departed: usize,
}

enum Members {
    Unit(UnitId),
    Squadron(Vec<Member>),
    /// One for each of the file's kinds.
    Targets(Vec<Option<ObjectId>>),
    Withdrawn,
}

/// How the groups stood at a checkpoint.
#[derive(Clone, Debug)]
pub(super) struct Remnants(Vec<(Name, Remnant)>);

#[derive(Clone, Debug)]
enum Remnant {
    /// How long it has been under way, and whether each part stands.
    Unit(f64, Vec<bool>),
    /// Each aircraft with its waypoint.
    Squadron(Vec<(SpawnPoint, usize)>),
    Targets(Vec<bool>),
    Gone,
}

/// How some groups stand.
#[derive(Default)]
pub(super) struct Count {
    /// Those that are still there.
    pub targets: Vec<Target>,
    pub destroyed: usize,
    /// Those that have come to the end of their route, whether they then left or stayed.
    pub arrived: usize,
    /// Those that left there.
    pub departed: usize,
    /// A group that is named has yet to be sent.
    pub is_incomplete: bool,
}

impl Forces {
    /// A group is sent only once.
    pub fn send(&mut self, name: &Name, script: &Script, layout: &Layout, state: &mut MatchState) {
        let Some(spec) = script.group(name).filter(|_| !self.0.contains_key(name)) else { return };
        let whole = match spec {
            GroupSpec::Unit(_) => Remnant::Unit(HEAD_START_SECONDS, Vec::new()),
            GroupSpec::Targets(targets) => Remnant::Targets(vec![true; targets.kinds.len()]),
            GroupSpec::Squadron(squadron) => {
                let places = squadron::formation(squadron, layout, state);
                Remnant::Squadron(places.into_iter().map(|place| (place, 0)).collect())
            }
        };
        self.place(name, spec, &whole, layout, state);
    }

    pub fn restore(
        &mut self,
        remnants: &Remnants,
        script: &Script,
        layout: &Layout,
        state: &mut MatchState,
    ) {
        for (name, remnant) in &remnants.0 {
            if let Some(spec) = script.group(name) {
                self.place(name, spec, remnant, layout, state);
            }
        }
    }

    fn place(
        &mut self,
        name: &Name,
        spec: GroupSpec,
        remnant: &Remnant,
        layout: &Layout,
        state: &mut MatchState,
    ) {
        let members = match (spec, remnant) {
            (GroupSpec::Unit(unit), Remnant::Unit(head_start_seconds, standing)) => {
                let voyage = Voyage {
                    route: layout.unit_routes[name],
                    speed_mps: unit.speed_mps.unwrap_or(unit.kind.spec().speed_mps),
                    head_start_seconds: *head_start_seconds,
                };
                let id = units::launch(state, unit.kind, Some(spec.side()), voyage);
                id.inspect(|&id| remove_lost_parts(id, standing, state))
                    .map_or(Members::Withdrawn, Members::Unit)
            }
            (GroupSpec::Targets(targets), Remnant::Targets(standing)) => {
                Members::Targets(add_targets(targets, standing, &layout.target_sites[name], state))
            }
            (GroupSpec::Squadron(squadron), Remnant::Squadron(places)) => {
                let seated = (1..).zip(places).filter_map(|(number, &(spawn, waypoint))| {
                    let number = (places.len() > 1).then_some(number);
                    Some(Member { id: squadron::seat(squadron, number, spawn, state)?, waypoint })
                });
                Members::Squadron(seated.collect())
            }
            _ => Members::Withdrawn,
        };
        let aircraft_sent = if let Members::Squadron(all) = &members { all.len() } else { 0 };
        self.0.insert(name.clone(), Group { members, aircraft_sent, departed: 0 });
    }

    /// Takes a group out of the sky. It then counts as destroyed.
    pub fn withdraw(&mut self, name: &Name, state: &mut MatchState) {
        let Some(group) = self.0.get_mut(name) else { return };
        match std::mem::replace(&mut group.members, Members::Withdrawn) {
            Members::Unit(id) => units::remove(state, id),
            Members::Squadron(all) => {
                let seats = Vec::from_iter(
                    all.iter().filter(|one| is_flying(one, state)).map(|one| one.id.seat),
                );
                seats.into_iter().for_each(|seat| seating::remove(state, seat));
            }
            Members::Targets(all) => {
                for id in all.into_iter().flatten() {
                    state.objects.end(id, Fate::Left, &mut state.events);
                }
            }
            Members::Withdrawn => {}
        }
    }

    /// Forgets what has been destroyed, before its id can be used again, and steers the squadrons.
    pub fn step(&mut self, script: &Script, layout: &Layout, state: &mut MatchState) {
        let now = state.tick;
        for group in self.0.values_mut() {
            match &mut group.members {
                Members::Squadron(all) => all.retain(|member| is_flying(member, state)),
                Members::Targets(all) => all
                    .iter_mut()
                    .for_each(|id| *id = id.filter(|&id| state.objects.get(id).is_some())),
                Members::Unit(_) | Members::Withdrawn => {}
            }
        }
        seating::remove_raiders(state, |pilot| {
            pilot.aircraft.destroyed().is_some_and(|death| now - death >= WRECK_TICKS)
        });
        for (name, spec) in &script.squadrons {
            if !self.0.contains_key(name) {
                continue;
            }
            let quarry = self.count(&spec.attacks, &[], script, layout, state).targets;
            let Some(Group { members: Members::Squadron(all), departed, .. }) =
                self.0.get_mut(name)
            else {
                continue;
            };
            all.retain_mut(|member| {
                let duty = member.next_duty(spec, &quarry, layout, state);
                match (duty, state.seats.get_mut(member.id.seat)) {
                    (Some(duty), Some(pilot)) => pilot.duty = duty,
                    _ => seating::remove(state, member.id.seat),
                }
                *departed += usize::from(duty.is_none());
                duty.is_some()
            });
        }
    }

    /// Counts the wanted `parts` of these groups, or without those their vehicles, targets and aircraft.
    pub fn count(
        &self,
        names: &[Name],
        parts: &[Kind],
        script: &Script,
        layout: &Layout,
        state: &MatchState,
    ) -> Count {
        let mut count = Count::default();
        for name in names {
            let (Some(group), Some(spec)) = (self.0.get(name), script.group(name)) else {
                count.is_incomplete = true;
                continue;
            };
            let targets = group.targets(parts, state);
            let whole = match spec {
                GroupSpec::Squadron(_) => group.aircraft_sent,
                _ => spec.members(parts).len(),
            };
            count.destroyed += whole.saturating_sub(targets.len() + group.departed);
            count.departed += group.departed;
            count.arrived += group.departed
                + match (&group.members, spec) {
                    (Members::Squadron(all), GroupSpec::Squadron(spec)) => {
                        all.iter().filter(|member| member.has_flown_route(spec, layout)).count()
                    }
                    (&Members::Unit(id), _) if has_arrived(id, state) => targets.len(),
                    _ => 0,
                };
            count.targets.extend(targets);
        }
        count
    }

    pub fn unit(&self, name: &Name) -> Option<UnitId> {
        match self.0.get(name)?.members {
            Members::Unit(id) => Some(id),
            _ => None,
        }
    }

    /// Where a place is, or the first thing that is left of a group.
    pub fn locate(&self, name: &Name, layout: &Layout, state: &MatchState) -> Option<DVec3> {
        let of_group =
            || Some(state.motion_of(*self.0.get(name)?.targets(&[], state).first()?)?.position);
        layout.places.get(name).copied().or_else(of_group)
    }

    /// Whether a speaker has the call sign of a squadron, and all of that name have been shot down.
    pub fn has_fallen_silent(&self, speaker: &str, script: &Script) -> bool {
        let named =
            script.squadrons.iter().filter(|(_, spec)| spec.call_sign.as_deref() == Some(speaker));
        let mut sent = named.filter_map(|(name, _)| self.0.get(name)).peekable();
        sent.peek().is_some()
            && sent.all(|group| matches!(&group.members, Members::Squadron(all) if all.is_empty() && group.departed == 0))
    }

    pub fn remnants(&self, state: &MatchState) -> Remnants {
        Remnants(self.0.iter().map(|(name, group)| (name.clone(), group.remnant(state))).collect())
    }
}

impl Group {
    fn targets(&self, parts: &[Kind], state: &MatchState) -> Vec<Target> {
        let objects = match &self.members {
            Members::Squadron(all) if parts.is_empty() => {
                let flying = all.iter().filter(|member| is_flying(member, state));
                return flying.map(|member| Target::Aircraft(member.id)).collect();
            }
            Members::Targets(all) => all.iter().flatten().copied().collect(),
            &Members::Unit(id) => match units::get(state, id) {
                Some(unit) if parts.is_empty() => {
                    let vehicles = unit.kind.spec().vehicles.iter();
                    vehicles.filter_map(|vehicle| unit.object(vehicle.first_part)).collect()
                }
                unit => unit.into_iter().flat_map(|unit| unit.objects()).collect(),
            },
            Members::Squadron(_) | Members::Withdrawn => Vec::new(),
        };
        let is_wanted = |object: &&Object| parts.is_empty() || parts.contains(&object.kind);
        let standing = objects.into_iter().filter_map(|id| state.objects.get(id)).filter(is_wanted);
        standing.map(|object| Target::Object(object.id)).collect()
    }

    fn remnant(&self, state: &MatchState) -> Remnant {
        match &self.members {
            &Members::Unit(id) => {
                match units::get(state, id).filter(|unit| unit.wrecked().is_none()) {
                    Some(unit) => Remnant::Unit(
                        state.tick.seconds_since(unit.departed),
                        (0..unit.parts.len()).map(|part| unit.object(part).is_some()).collect(),
                    ),
                    None => Remnant::Gone,
                }
            }
            Members::Squadron(all) => {
                let flying = all.iter().filter_map(|member| {
                    let motion = state.motion_of(Target::Aircraft(member.id))?;
                    let spawn = SpawnPoint::new(motion.position, motion.velocity);
                    Some((spawn.made_safe(state.round.terrain()), member.waypoint))
                });
                Remnant::Squadron(flying.collect())
            }
            Members::Targets(all) => Remnant::Targets(all.iter().map(Option::is_some).collect()),
            Members::Withdrawn => Remnant::Gone,
        }
    }
}

fn is_flying(member: &Member, state: &MatchState) -> bool {
    state.motion_of(Target::Aircraft(member.id)).is_some()
}

fn has_arrived(id: UnitId, state: &MatchState) -> bool {
    let mut all = state.round.airspace().fleet.units().iter();
    all.any(|placed| {
        placed.unit.id == id
            && state.tick.seconds_since(placed.unit.departed) >= placed.journey_seconds()
    })
}

fn remove_lost_parts(id: UnitId, standing: &[bool], state: &mut MatchState) {
    for part in (0..standing.len()).filter(|&part| !standing[part]) {
        if let Some(object) = units::get(state, id).and_then(|unit| unit.object(part)) {
            state.objects.end(object, Fate::Left, &mut state.events);
            units::lose_part(state, object);
        }
    }
}

fn add_targets(
    spec: &TargetSpec,
    standing: &[bool],
    sites: &[DVec3],
    state: &mut MatchState,
) -> Vec<Option<ObjectId>> {
    let team = Some(GroupSpec::Targets(spec).side());
    let all = spec.kinds.iter().zip(sites).zip(standing);
    let add = |((&kind, &site), &stands)| {
        if stands { state.objects.add(Object { team, ..Object::new(kind, site) }) } else { None }
    };
    all.map(add).collect()
}
