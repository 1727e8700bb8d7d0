//! Flies the pilot's aircraft with the server's bot code, which here sees only the predicted world.

use tallyho_sim::aircraft_state::AircraftState;
use tallyho_sim::bots::{Bot, Contact, ContactIndex, Duty, Situation, Skill};
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::Target;
use tallyho_sim::random::hash;
use tallyho_sim::roster::Roster;
use tallyho_sim::sight::Exposure;
use tallyho_sim::terms::Objective;
use tallyho_sim::tick::Tick;

use super::match_info::MatchInfo;
use super::predicted_world::PredictedWorld;
use crate::view::AircraftView;

pub(super) struct Autopilot {
    bot: Bot,
    /// Rebuilt every tick, and kept only to reuse their allocations.
    contacts: Vec<Contact>,
    contact_index: ContactIndex,
}

impl Autopilot {
    pub fn new(info: &MatchInfo) -> Autopilot {
        let seed = hash(info.level().round.landscape.seed.0, info.seat().0.into());
        Autopilot {
            bot: Bot::new(Skill::Veteran, seed),
            contacts: Vec::new(),
            contact_index: ContactIndex::default(),
        }
    }

    pub fn fly(
        &mut self,
        own: AircraftView,
        tick: Tick,
        world: &PredictedWorld,
        info: &MatchInfo,
        objectives: &[Objective],
    ) -> Controls {
        let level = info.level();
        let roster = info.roster();
        self.contacts.clear();
        let known = world.contact_log().contacts();
        let perceived = world.aircraft().iter().filter(|one| known.is_perceived(one.id.seat));
        self.contacts.extend(perceived.map(|one| contact(one, roster, Exposure::Known)));
        // The bot searches only for an enemy who is still among its contacts.
        let lost = known.last_seen.iter().map(|seen| contact(&seen.state, roster, Exposure::None));
        self.contacts.extend(lost);
        self.contact_index.rebuild(&self.contacts);
        self.bot.fly(&Situation {
            tick,
            me: &contact(&own, roster, Exposure::Known),
            flight: &own.flight,
            aircraft: &level.aircraft[own.kind],
            types: &level.aircraft,
            airspace: &level.airspace,
            contacts: &self.contacts,
            contact_index: &self.contact_index,
            objects: world.objects(),
            weapons: world.own().weapons(),
            terms: &level.round.terms,
            objectives,
            duty: Duty::Free,
            sight: None,
            hotspots: world.contact_log().hotspots(),
        })
    }

    /// What the bot is attacking.
    pub fn target(&self) -> Option<Target> {
        self.bot.target()
    }
}

fn contact(aircraft: &AircraftState, roster: &Roster, exposure: Exposure) -> Contact {
    let pilot = roster.pilot(aircraft.id.seat);
    let is_person = pilot.is_some_and(|pilot| !pilot.bot);
    Contact::of(aircraft, pilot.and_then(|pilot| pilot.team), is_person, exposure)
}
