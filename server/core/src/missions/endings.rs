//! Finds the objectives and stages that can never end. Every name must have been checked.
//!
//! For each stage, it starts from what is sure to be there, and adds whatever the triggers could
//! then bring, until nothing more follows.

use std::collections::BTreeSet;

use tallyho_sim::data_file::FieldError;
use tallyho_sim::ids::Team;
use tallyho_sim::object_kinds::Weapon;
use tallyho_sim::units::Travel;

use super::check::error;
use super::objective::{Aim, ObjectiveSpec};
use super::script::{GroupSpec, Script, Stage, Trigger};
use super::words::Name;

/// What can come about in one stage.
struct Possible<'a> {
    script: &'a Script,
    stage: &'a Stage,
    /// Whether a trigger may wait on an optional objective, which can end either way.
    counts_on_optional: bool,
    sent: BTreeSet<&'a Name>,
    begun: BTreeSet<&'a Name>,
}

pub(super) fn check(script: &Script) -> Result<(), FieldError> {
    // An earlier stage's trigger may not have fired, so only what stages send is carried over.
    let mut present = BTreeSet::from_iter(&script.start);
    for (index, stage) in script.stages.iter().enumerate() {
        let key = format!("stages[{index}]");
        present.extend(stage.effects().send);
        present.retain(|name| !stage.effects().withdraw.contains(name));
        let [possible, assured] = [true, false].map(|counts_on_optional| {
            let sent = present.clone();
            let mut possible =
                Possible { script, stage, counts_on_optional, sent, begun: BTreeSet::new() };
            possible.follow_triggers();
            possible
        });
        for (index, objective) in stage.objectives.iter().enumerate() {
            let key = format!("{key}.objectives[{index}].{}", objective.aim().key());
            if let Some(cause) = possible.obstacle(objective) {
                return Err(error(key, format!("can never be done: {cause}")));
            }
            if objective.ends_stage() && assured.obstacle(objective).is_some() {
                let cause = "may never be done: it needs a trigger that waits on an optional \
                             objective; make it optional too";
                return Err(error(key, cause));
            }
        }
        let cause = "can never end: it needs an objective that is neither optional, nor a defend or \
                     stay_unseen without for_seconds";
        FieldError::require(stage.objectives.iter().any(ObjectiveSpec::ends_stage), &key, cause)?;
    }
    Ok(())
}

impl Possible<'_> {
    fn follow_triggers(&mut self) {
        // Each pass fires at least one more, or nothing more can follow.
        for _ in &self.stage.triggers {
            for trigger in &self.stage.triggers {
                if self.can_fire(trigger) {
                    self.sent.extend(trigger.effects().send);
                    self.begun.extend(trigger.effects().begin);
                }
            }
        }
    }

    fn can_fire(&self, trigger: &Trigger) -> bool {
        let when = &trigger.when;
        let is = |name: &Option<Name>, test: &dyn Fn(&ObjectiveSpec) -> bool| {
            let mut objectives =
                self.stage.objectives.iter().filter(|one| self.counts_on_optional || !one.optional);
            name.as_ref().is_none_or(|name| objectives.any(|one| one.is_named(name) && test(one)))
        };
        // A constraint is done only as its stage ends, and any other failure ends the mission.
        is(&when.done, &|one| !one.is_constraint() && self.obstacle(one).is_none())
            && is(&when.failed, &|one| one.optional && self.can_begin(one))
            && is(&when.progress, &|one| self.can_progress(one, when.count.unwrap_or(1)))
            && when.destroyed.iter().chain(&when.near).all(|name| self.is_there(name))
            && trigger.after_seconds < self.script.time_limit_seconds
    }

    /// One that is done counts as having made any progress.
    fn can_progress(&self, objective: &ObjectiveSpec, count: u32) -> bool {
        let Aim::Destroy(names) = objective.aim() else {
            return self.obstacle(objective).is_none();
        };
        let sent = names.iter().filter(|name| self.is_there(name));
        let groups = sent.filter_map(|name| self.script.group(name));
        let targets: usize = groups.map(|group| group.members(&objective.parts).len()).sum();
        self.obstacle(objective).is_none()
            || (self.can_begin(objective) && targets >= count as usize)
    }

    fn is_there(&self, name: &Name) -> bool {
        self.sent.contains(name) || self.script.places.contains_key(name)
    }

    fn can_begin(&self, objective: &ObjectiveSpec) -> bool {
        !self.stage.holds_back(objective)
            || objective.name.iter().any(|name| self.begun.contains(name))
    }

    /// Why an objective cannot be done, if it cannot.
    fn obstacle(&self, objective: &ObjectiveSpec) -> Option<String> {
        if !self.can_begin(objective) {
            return Some("no trigger that begins it can fire".to_owned());
        }
        let aim = objective.aim();
        if let Some(absent) = aim.subjects().iter().find(|name| !self.is_there(name)) {
            return Some(format!(
                "neither a stage, nor a trigger of this stage that can fire, sends {absent}"
            ));
        }
        let limit =
            objective.within_seconds.unwrap_or(f64::MAX).min(self.script.time_limit_seconds);
        let lasts =
            if let Aim::Survive { seconds } = aim { Some(seconds) } else { objective.for_seconds };
        if lasts.is_some_and(|seconds| seconds >= limit) {
            return Some(format!("it lasts longer than the {limit} s that it is allowed"));
        }
        match aim {
            Aim::Destroy(names) => self.obstacle_in_groups(names, Team::Orange, objective),
            Aim::Defend(names) => self.obstacle_in_groups(names, Team::Blue, objective),
            Aim::Escort(name) if !self.script.group(name).is_some_and(has_destination) => {
                Some(format!(
                    "{name} never arrives; it must be a unit that moves, or a squadron with a route \
                     that does not circle"
                ))
            }
            Aim::Escort(_) => self.obstacle_in_groups(aim.subjects(), Team::Blue, objective),
            Aim::Decoy { .. } if !self.script.weapons.contains(Weapon::Flare) => {
                Some("weapons leaves out flares".to_owned())
            }
            _ => None,
        }
    }

    fn obstacle_in_groups(
        &self,
        names: &[Name],
        side: Team,
        objective: &ObjectiveSpec,
    ) -> Option<String> {
        let mut count = 0;
        for name in names {
            let group = self.script.group(name)?;
            if group.side() != side {
                return Some(format!("{name} is not on the {side} side"));
            }
            count += group.members(&objective.parts).len();
        }
        let needed = objective.at_least.unwrap_or(1).max(1);
        (count < needed)
            .then(|| format!("it needs {needed} to count, and what it names has {count}"))
    }
}

fn has_destination(group: GroupSpec) -> bool {
    match group {
        GroupSpec::Unit(unit) => unit.kind.spec().travel != Travel::None,
        GroupSpec::Squadron(squadron) => squadron.route.is_some() && !squadron.circles,
        GroupSpec::Targets(_) => false,
    }
}
