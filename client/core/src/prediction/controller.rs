//! Turns the input source into each tick's controls and missile target.

use tallyho_sim::controls::Controls;
use tallyho_sim::flight::steering::hands_off;
use tallyho_sim::holding_pattern::holding_pattern;
use tallyho_sim::ids::Target;
use tallyho_sim::tick::Tick;

use super::autopilot::Autopilot;
use super::match_info::MatchInfo;
use super::predicted_world::PredictedWorld;
use crate::assist::FlightContext;
use crate::input_source::{InputSource, fly_level};
use crate::targeting::locate_among;

pub(super) struct Controller {
    autopilot: Autopilot,
    target: Option<Target>,
}

impl Controller {
    pub fn new(info: &MatchInfo) -> Controller {
        Controller { autopilot: Autopilot::new(info), target: None }
    }

    /// The controls for `tick`, given the world at the end of the tick before.
    pub fn choose(
        &mut self,
        input_source: InputSource,
        tick: Tick,
        world: &PredictedWorld,
        info: &MatchInfo,
    ) -> Controls {
        self.target = None;
        let Some(own) = world.own().unsmoothed() else { return Controls::CRUISE };
        let flight = &own.flight;
        let aircraft = &info.level().aircraft[own.kind];
        let terrain = &info.level().airspace.terrain;
        let context = FlightContext { flight, aircraft, terrain, target: None };
        match input_source {
            InputSource::Person(intent) => {
                self.target = intent.target;
                let locate = |target| locate_among(world.aircraft(), world.objects(), target);
                let target = intent.target.and_then(locate);
                intent.controls(own.id.life, &FlightContext { target, ..context })
            }
            InputSource::FlyLevel | InputSource::DelayingRespawn | InputSource::Watching(_) => {
                fly_level(&context)
            }
            // The server flies the same pattern, so the prediction matches.
            InputSource::Loading => holding_pattern(flight, aircraft, terrain),
            InputSource::Autopilot => {
                let controls =
                    self.autopilot.fly(own, tick, world, info, &info.roster().objectives);
                self.target = self.autopilot.target();
                controls
            }
            InputSource::UnarmedAutopilot if flight.landed => hands_off(flight, aircraft),
            InputSource::UnarmedAutopilot => {
                self.autopilot.fly(own, tick, world, info, &[]).without_attacks()
            }
        }
    }

    /// What missiles are to lock on to, as chosen with the last controls.
    pub fn target(&self) -> Option<Target> {
        self.target
    }
}
