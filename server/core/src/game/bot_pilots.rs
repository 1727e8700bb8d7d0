//! Shows each bot the sky, and takes its controls for the tick.

use tallyho_sim::bots::{Contact, ContactIndex, Situation, count_pursuers};
use tallyho_sim::ids::are_friends;
use tallyho_sim::sight::{Sight, Visibility};

use super::{MatchState, orders};

/// Both fields are rebuilt every tick. They are kept only to reuse their memory.
#[derive(Default)]
pub(super) struct BotPilots {
    contacts: Vec<Contact>,
    contact_index: ContactIndex,
}

impl BotPilots {
    pub fn choose_controls(&mut self, state: &mut MatchState) {
        let tick = state.tick;
        let truce = state.round.is_truce();
        let visibility = state.rules.visibility;
        self.contacts.clear();
        self.contacts
            .extend(state.seats.flying().map(|pilot| pilot.contact(tick, truce, visibility)));
        let targets = state.seats.flying().filter_map(|pilot| pilot.bot.as_ref()?.target());
        self.contact_index.rebuild(&self.contacts);
        count_pursuers(&mut self.contacts, &self.contact_index, targets);
        let sight = (visibility == Visibility::LineOfSight)
            .then(|| Sight::new(state.round.airspace(), tick).with_smoke(&state.screens));
        let has_enemies =
            self.contacts.windows(2).any(|pair| !are_friends(pair[0].team, pair[1].team));

        for me in &self.contacts {
            let Some(pilot) = state.seats.get(me.id.seat) else { continue };
            let duty = orders::duty_of(pilot, state);
            let Some(pilot) = state.seats.get_mut(me.id.seat) else { continue };
            let Some(bot) = &mut pilot.bot else { continue };
            pilot.controls = bot.fly(&Situation {
                tick,
                me,
                flight: &pilot.aircraft.flight,
                aircraft: &state.rules.aircraft[pilot.aircraft.kind],
                types: &state.rules.aircraft,
                airspace: state.round.airspace(),
                contacts: &self.contacts,
                contact_index: &self.contact_index,
                objects: &state.objects,
                weapons: pilot.aircraft.weapons(tick),
                terms: &state.round.info().terms,
                objectives: if pilot.raider { &[] } else { state.round.objectives() },
                duty,
                sight: sight.as_ref(),
                hotspots: has_enemies.then(|| state.round.hotspots()),
            });
            pilot.target = bot.target();
        }
    }
}
