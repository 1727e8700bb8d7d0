//! The mode and landscape that a host chooses for a round, with a map as a preview.

use bevy::prelude::*;
use tallyho_language::{tr, translated};
use tallyho_platform::random_number;
use tallyho_server_core::game::Mode;
use tallyho_sim::random::Seed;
use tallyho_sim::round::Round;
use tallyho_sim::terrain::{Landscape, MAX_RUGGEDNESS};
use tallyho_sim::world::World as GameWorld;

use super::form::{Field, Form, Rows, split};
use super::land_map::{Chart, LandMap};
use crate::session::{MatchDefaults, MatchOptions};
use crate::ui::drawing::icons;
use crate::ui::theme::GREY;

const MAP_WIDTH_M: f64 = 6000.0;

pub fn plugin(app: &mut App) {
    let mut game = app.world().resource::<MatchDefaults>().game.clone();
    game.missions.mission = None;
    let seed = game.landscape.seed.unwrap_or_else(random_seed).to_string();
    // If the folder of worlds cannot be read, starting the match reports the error.
    let worlds = game.landscape.worlds().unwrap_or_else(|_| GameWorld::built_in());
    app.insert_resource(RoundSetup { game, seed, is_seed_typed: false, worlds });
}

#[derive(Resource)]
pub struct RoundSetup {
    pub game: MatchOptions,
    /// The text of the seed field, which need not be a valid seed.
    seed: String,
    is_seed_typed: bool,
    worlds: Vec<GameWorld>,
}

fn random_seed() -> Seed {
    Seed::short(random_number())
}

impl RoundSetup {
    pub fn start_from(&mut self, round: &Round) {
        let landscape = &mut self.game.landscape;
        landscape.world = round.landscape.world.name.clone();
        landscape.ruggedness = round.landscape.ruggedness;
        let mode = round.terms.mode.parse().ok().filter(|&mode| mode != Mode::Mission);
        self.game.mode = mode.unwrap_or(self.game.mode);
        self.seed = round.landscape.seed.to_string();
    }

    pub fn edit_mode(&mut self, form: &mut Form, rows: &mut Rows) {
        let title = |&mode: &Mode| translated(mode.terms().title);
        // Missions have a screen of their own.
        let modes = Vec::from_iter(Mode::ALL.iter().copied().filter(|&mode| mode != Mode::Mission));
        if form.main_choice(rows.take(50.0), &mut self.game.mode, &modes, title) {
            // Each mode has its own default number of bots.
            self.game.fill = None;
        }
        // Two lines are kept for it, so that nothing below moves from mode to mode.
        form.note(&mut Rows::new(rows.take(40.0)), GREY, &translated(self.game.mode.terms().about));
    }

    pub fn edit_landscape(&mut self, form: &mut Form, rows: &mut Rows) {
        let landscape = &mut self.game.landscape;
        let names = Vec::from_iter(self.worlds.iter().map(|world| world.name.clone()));
        form.choice(rows.row(), tr!("host-world"), &mut landscape.world, &names, |name| {
            translated(name.as_str())
        });
        let field = Field {
            label: tr!("host-seed"),
            hint: tr!("host-seed-hint"),
            max_chars: 24,
            ..default()
        };
        let [seed_area, shuffle] = split(rows.row(), [2.8, 1.0]);
        let before = self.seed.clone();
        let is_entered = form.field(seed_area, field, &mut self.seed);
        self.is_seed_typed = (self.is_seed_typed || self.seed != before) && !self.seed.is_empty();
        // A gamepad cannot leave the field sideways, so accepting a seed that was offered draws another.
        if form.icon_button(shuffle, icons::DIE, tr!("host-another-seed"))
            || (is_entered && !self.is_seed_typed)
        {
            self.seed = random_seed().to_string();
            self.is_seed_typed = false;
        }
        landscape.seed = self.seed.parse().ok();
        let mut percent = (landscape.ruggedness * 100.0).round() as u16;
        form.slider(
            rows.row(),
            tr!("host-ruggedness"),
            &mut percent,
            0..=100 * MAX_RUGGEDNESS as u16,
            10,
            "%",
        );
        landscape.ruggedness = f64::from(percent) / 100.0;
    }

    pub fn draw_map(&self, form: &mut Form, rows: &mut Rows, map: &mut LandMap) {
        let options = &self.game.landscape;
        let world =
            self.worlds.iter().find(|world| world.name.eq_ignore_ascii_case(&options.world));
        let landscape = world.zip(options.seed).map(|(world, seed)| {
            Landscape::new(world.clone(), seed, options.ruggedness.clamp(0.0, MAX_RUGGEDNESS))
        });
        let area = rows.take(rows.rest().width());
        if let Some(landscape) = landscape {
            map.draw(&mut form.painter, area, Chart::of(landscape, MAP_WIDTH_M));
        }
        rows.take(2.0);
    }
}
