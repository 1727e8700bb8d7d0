//! The wire forms of a round's terms and objectives.

use glam::DVec3;
use serde::{Deserialize, Serialize};
use tallyho_sim::terms::{
    Briefing, Clock, Contest, Objective, Progress, Scoring, Status, Task, Terms,
};
use tallyho_sim::weapons::WeaponSet;

use crate::wire_form::{WireForm, impl_wire_form};

impl_wire_form! {
    Terms => WireTerms,
    Contest => WireContest,
    Scoring => WireScoring,
    Objective => WireObjective,
    Progress => WireProgress,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Terms")]
struct WireTerms {
    mode: String,
    title: String,
    about: String,
    #[serde(with = "WireForm")]
    contest: Contest,
    #[serde(with = "WireForm")]
    scoring: Scoring,
    has_bases: bool,
    keeps_high_scores: bool,
    weapons: WeaponSet,
    briefing: Option<Box<Briefing>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Contest")]
enum WireContest {
    FreeForAll,
    Teams,
    Cooperative,
    Peaceful,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Scoring")]
enum WireScoring {
    Kills,
    Points,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Objective")]
struct WireObjective {
    text: String,
    place: Option<DVec3>,
    #[serde(with = "WireForm")]
    progress: Option<Progress>,
    status: Status,
    is_optional: bool,
    task: Option<Task>,
    clock: Option<Clock>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Progress")]
struct WireProgress {
    count: u32,
    caption: String,
}
