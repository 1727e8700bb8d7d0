//! Flies the pilot's aircraft with the server's bot code, which here sees only the predicted world.

use tallyho_sim::bots::{Bot, Contact, ContactIndex, Situation, Skill};
use tallyho_sim::controls::Controls;
use tallyho_sim::ids::Target;
use tallyho_sim::random::hash;
use tallyho_sim::roster::Roster;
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
        mut own: AircraftView,
        tick: Tick,
        world: &PredictedWorld,
        info: &MatchInfo,
    ) -> Controls {
        let level = info.level();
        let roster = info.roster();
        own.team = roster.team(info.seat());
        self.contacts.clear();
        self.contacts.extend(world.aircraft().iter().map(|aircraft| contact(aircraft, roster)));
        self.contact_index.rebuild(&self.contacts);
        self.bot.fly(&Situation {
            tick,
            me: &contact(&own, roster),
            flight: &own.flight,
            aircraft: &level.aircraft[own.kind],
            types: &level.aircraft,
            airspace: &level.airspace,
            contacts: &self.contacts,
            contact_index: &self.contact_index,
            objects: world.objects(),
            weapons: world.own().weapons(),
            terms: &level.round.terms,
        })
    }

    /// What the bot is attacking.
    pub fn target(&self) -> Option<Target> {
        self.bot.target()
    }
}

fn contact(aircraft: &AircraftView, roster: &Roster) -> Contact {
    let is_person = roster.pilot(aircraft.id.seat).is_some_and(|pilot| !pilot.bot);
    Contact::of(aircraft, aircraft.team, is_person)
}
