//! Finds the destroyed buildings at any moment of a replay. Frames hold only standing buildings.

use std::io::{Read, Seek};

use tallyho_replay::Replay;
use tallyho_sim::events::{Event, ObjectEnd};
use tallyho_sim::objects::Object;
use tallyho_sim::tick::Tick;

/// More buildings than both bases have. The limit keeps a crafted file from filling the memory.
const MAX_SITES: usize = 32;
/// A rebuilt building stands within this distance of the old one.
const SAME_SITE_M: f64 = 5.0;

/// For each building that is ever destroyed: the first tick at which it is, and its ruin.
#[derive(Default)]
pub(super) struct Ruins(Vec<(Tick, Object)>);

impl Ruins {
    /// Reads all of the replay's events, if its round has bases.
    pub fn find(replay: &mut Replay<impl Read + Seek>) -> Ruins {
        let mut ruins = Ruins::default();
        if replay.header().round.terms.has_bases {
            replay.for_each_event(|tick, event| {
                if let Event::ObjectEnded(ending) = event {
                    ruins.record(tick, ending);
                }
            });
        }
        ruins
    }

    fn record(&mut self, tick: Tick, ObjectEnd { id, kind, team, position, .. }: ObjectEnd) {
        let ruin = Object { id, team, health: 0.0, ..Object::new(kind, position) };
        let is_known = self.0.iter().any(|(_, known)| share_a_site(known, &ruin));
        if kind.is_structure() && !is_known && self.0.len() < MAX_SITES {
            self.0.push((tick, ruin));
        }
    }

    /// The ruins of the buildings that have been destroyed by `now`, and are not standing again.
    pub fn at(&self, now: Tick, standing: &[Object]) -> Vec<Object> {
        let fallen = self.0.iter().filter(|(fell, _)| !fell.is_after(now)).map(|&(_, ruin)| ruin);
        fallen.filter(|ruin| !standing.iter().any(|object| share_a_site(object, ruin))).collect()
    }
}

fn share_a_site(one: &Object, other: &Object) -> bool {
    one.kind == other.kind && one.position.distance(other.position) < SAME_SITE_M
}
