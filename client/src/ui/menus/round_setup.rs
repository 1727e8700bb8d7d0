//! The mode and landscape that a host chooses for a round, with a map as a preview.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use tallyho_platform::random_number;
use tallyho_platform::runtime::in_background;
use tallyho_server_core::game::Mode;
use tallyho_sim::random::Seed;
use tallyho_sim::round::Round;
use tallyho_sim::terrain::{Landscape, MAX_RUGGEDNESS, Terrain, map};
use tallyho_sim::world::World as GameWorld;

use super::form::{Field, Form, Rows, split};
use super::{Menu, MenuStep, Screen};
use crate::session::{MatchDefaults, MatchOptions};
use crate::ui::drawing::icons;
use crate::ui::theme::{GREY, WHITE, faded};

const MAP_PIXELS: u32 = 384;
/// These take a few milliseconds, for which a browser's next frame has to wait.
const ROWS_AT_A_TIME: u32 = 8;
const MAP_WIDTH_M: f64 = 6000.0;

pub fn plugin(app: &mut App) {
    let game = app.world().resource::<MatchDefaults>().game.clone();
    let seed = game.landscape.seed.unwrap_or_else(random_seed).to_string();
    // If the folder of worlds cannot be read, starting the match reports the error.
    let worlds = game.landscape.worlds().unwrap_or_else(|_| GameWorld::built_in());
    let is_setting_up =
        |menu: Res<Menu>| matches!(menu.shown(), Some(Screen::Host | Screen::Match));
    app.insert_resource(RoundSetup {
        game,
        seed,
        is_seed_typed: false,
        worlds,
        map: None,
        map_task: None,
        requested_map: None,
    })
    .add_systems(Update, update_map.run_if(is_setting_up).in_set(MenuStep::Finish));
}

#[derive(Resource)]
pub struct RoundSetup {
    pub game: MatchOptions,
    /// The text of the seed field, which need not be a valid seed.
    seed: String,
    is_seed_typed: bool,
    worlds: Vec<GameWorld>,
    map: Option<Handle<Image>>,
    /// Draws the next map in the background. One runs at a time.
    map_task: Option<Task<image::RgbImage>>,
    requested_map: Option<MapKey>,
}

/// Everything that a map depends on.
#[derive(PartialEq)]
struct MapKey {
    world: String,
    seed: Seed,
    ruggedness: f64,
}

fn random_seed() -> Seed {
    Seed::short(random_number())
}

impl RoundSetup {
    pub fn start_from(&mut self, round: &Round) {
        let landscape = &mut self.game.landscape;
        landscape.world = round.landscape.world.name.clone();
        landscape.ruggedness = round.landscape.ruggedness;
        self.game.mode = round.terms.mode.parse().unwrap_or(self.game.mode);
        self.seed = round.landscape.seed.to_string();
    }

    pub fn edit_mode(&mut self, form: &mut Form, rows: &mut Rows) {
        let title = |&mode: &Mode| mode.terms().title;
        if form.main_choice(rows.take(50.0), &mut self.game.mode, Mode::ALL, title) {
            // Each mode has its own default number of bots.
            self.game.fill = None;
        }
        // Two lines are kept for it, so that nothing below moves from mode to mode.
        form.note(&mut Rows::new(rows.take(40.0)), GREY, &self.game.mode.terms().about);
    }

    pub fn edit_landscape(&mut self, form: &mut Form, rows: &mut Rows) {
        let landscape = &mut self.game.landscape;
        let names = Vec::from_iter(self.worlds.iter().map(|world| world.name.clone()));
        form.choice(rows.row(), "World", &mut landscape.world, &names, String::clone);
        let field = Field { label: "Seed", hint: "A number or a word", max_chars: 24, ..default() };
        let [seed_area, shuffle] = split(rows.row(), [2.8, 1.0]);
        let before = self.seed.clone();
        let is_entered = form.field(seed_area, field, &mut self.seed);
        self.is_seed_typed = (self.is_seed_typed || self.seed != before) && !self.seed.is_empty();
        // A gamepad cannot leave the field sideways, so accepting a seed that was offered draws another.
        if form.icon_button(shuffle, icons::DIE, "Another") || (is_entered && !self.is_seed_typed) {
            self.seed = random_seed().to_string();
            self.is_seed_typed = false;
        }
        landscape.seed = self.seed.parse().ok();
        let mut percent = (landscape.ruggedness * 100.0).round() as u16;
        form.slider(
            rows.row(),
            "Ruggedness",
            &mut percent,
            0..=100 * MAX_RUGGEDNESS as u16,
            10,
            "%",
        );
        landscape.ruggedness = f64::from(percent) / 100.0;
    }

    pub fn draw_map(&self, form: &mut Form, rows: &mut Rows) {
        let area = rows.take(rows.rest().width());
        form.painter.frame(area.inflate(1.0), 2.0, 2.0, faded(WHITE, 0.1));
        if let Some(map) = self.map.as_ref().filter(|_| self.game.landscape.seed.is_some()) {
            form.painter.picture(area, map);
        }
        rows.take(2.0);
    }
}

/// Collects a finished map, and starts on the next if the landscape has changed.
fn update_map(mut setup: ResMut<RoundSetup>, mut images: ResMut<Assets<Image>>) {
    if let Some(map) = setup.map_task.as_mut().and_then(check_ready) {
        setup.map =
            Some(images.add(Image::from_dynamic(map.into(), true, RenderAssetUsages::default())));
        setup.map_task = None;
    }
    if setup.map_task.is_some() {
        return;
    }
    let landscape = &setup.game.landscape;
    let Some(seed) = landscape.seed else { return };
    let ruggedness = landscape.ruggedness;
    let key = MapKey { world: landscape.world.clone(), seed, ruggedness };
    if setup.requested_map.as_ref() == Some(&key) {
        return;
    }
    let world = setup.worlds.iter().find(|world| world.name.eq_ignore_ascii_case(&key.world));
    if let Some(world) = world.cloned() {
        let landscape = Landscape::new(world, seed, ruggedness.clamp(0.0, MAX_RUGGEDNESS));
        setup.map_task = Some(AsyncComputeTaskPool::get().spawn(draw_map(landscape)));
    }
    setup.requested_map = Some(key);
}

async fn draw_map(landscape: Landscape) -> image::RgbImage {
    let terrain = in_background(|| Terrain::new(landscape)).await;
    let mut pixels = Vec::new();
    for first in (0..MAP_PIXELS).step_by(ROWS_AT_A_TIME as usize) {
        let rows = first..first + ROWS_AT_A_TIME;
        let draw_row = |row| map::draw_row(&terrain, MAP_PIXELS, MAP_WIDTH_M, row);
        pixels.extend(in_background(|| Vec::from_iter(rows.flat_map(draw_row))).await);
    }
    image::RgbImage::from_raw(MAP_PIXELS, MAP_PIXELS, pixels).expect("every row has been drawn")
}
