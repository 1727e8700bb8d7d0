//! The round that a host is putting together, with a map of its landscape.

use std::hash::{BuildHasher, RandomState};

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use tallyho_server_core::game::Mode;
use tallyho_sim::random::Seed;
use tallyho_sim::round::Round;
use tallyho_sim::terrain::MAX_RUGGEDNESS;
use tallyho_sim::world::World as Land;

use super::form::{Field, Form, Rows, split};
use super::{Menu, MenuStep, Screen};
use crate::session::{MatchDefaults, MatchOptions, draw_map};
use crate::ui::theme::{GREY, WHITE, faded};

const MAP_PIXELS: u32 = 384;

pub fn plugin(app: &mut App) {
    let game = app.world().resource::<MatchDefaults>().game.clone();
    let seed = game.landscape.seed.unwrap_or_else(any_seed).to_string();
    // A folder that cannot be read is told of when the match is started.
    let worlds = game.landscape.worlds().unwrap_or_else(|_| Land::built_in());
    let is_setting_up =
        |menu: Res<Menu>| matches!(menu.shown(), Some(Screen::Host | Screen::Match));
    app.insert_resource(RoundSetup { game, seed, worlds, map: None, mapping: None, mapped: None })
        .add_systems(Update, follow_with_map.run_if(is_setting_up).in_set(MenuStep::Finish));
}

#[derive(Resource)]
pub struct RoundSetup {
    pub game: MatchOptions,
    /// As it is typed.
    seed: String,
    worlds: Vec<Land>,
    map: Option<Handle<Image>>,
    mapping: Option<Task<image::RgbImage>>,
    /// The world, seed and ruggedness of the last map that was asked for.
    mapped: Option<(String, Seed, f64)>,
}

fn any_seed() -> Seed {
    Seed::short(RandomState::new().hash_one(()))
}

impl RoundSetup {
    pub fn start_from(&mut self, round: &Round) {
        let landscape = &mut self.game.landscape;
        (landscape.world, landscape.ruggedness) =
            (round.landscape.world.name.clone(), round.landscape.ruggedness);
        self.game.mode = round.terms.mode.parse().unwrap_or(self.game.mode);
        self.seed = round.landscape.seed.to_string();
    }

    pub fn edit(&mut self, form: &mut Form, rows: &mut Rows) {
        if form
            .choice(rows.row(), "Mode", &mut self.game.mode, Mode::ALL, |&mode| mode.terms().title)
        {
            self.game.fill = None;
        }
        let (landscape, names) = (
            &mut self.game.landscape,
            Vec::from_iter(self.worlds.iter().map(|world| world.name.clone())),
        );
        form.choice(rows.row(), "World", &mut landscape.world, &names, String::clone);
        let field = Field { label: "Seed", hint: "A number or a word", max_chars: 24, ..default() };
        let is_entered = form.field(rows.row(), field, &mut self.seed);
        let [_, shuffle] = split(rows.take(28.0), [0.42, 0.58]);
        if form.button(shuffle, "Another landscape") || (is_entered && self.seed.is_empty()) {
            self.seed = any_seed().to_string();
        }
        landscape.seed = self.seed.parse().ok();
        let mut percent = (landscape.ruggedness * 100.0).round() as u16;
        form.slider(
            rows.row(),
            "Ruggedness",
            &mut percent,
            (0..=100 * MAX_RUGGEDNESS as u16, 10),
            "%",
        );
        landscape.ruggedness = f64::from(percent) / 100.0;
    }

    pub fn show_map(&self, form: &mut Form, rows: &mut Rows) {
        let area = rows.take(rows.rest().width());
        form.painter.frame(area.inflate(1.0), 2.0, 2.0, faded(WHITE, 0.1));
        if let Some(map) = self.map.as_ref().filter(|_| self.game.landscape.seed.is_some()) {
            form.painter.picture(area, map);
        }
        rows.take(2.0);
        form.note(rows, GREY, &self.game.mode.terms().about);
    }
}

fn follow_with_map(mut setup: ResMut<RoundSetup>, mut images: ResMut<Assets<Image>>) {
    if let Some(map) = setup.mapping.as_mut().and_then(check_ready) {
        setup.map =
            Some(images.add(Image::from_dynamic(map.into(), true, RenderAssetUsages::default())));
        setup.mapping = None;
    }
    let landscape = &setup.game.landscape;
    let wanted = landscape.seed.map(|seed| (landscape.world.clone(), seed, landscape.ruggedness));
    if setup.mapping.is_none()
        && wanted != setup.mapped
        && let Some((name, seed, ruggedness)) = wanted.clone()
    {
        let world =
            setup.worlds.iter().find(|world| world.name.eq_ignore_ascii_case(&name)).cloned();
        setup.mapping = world.map(|world| {
            AsyncComputeTaskPool::get()
                .spawn(async move { draw_map(&world, seed, ruggedness, MAP_PIXELS) })
        });
        setup.mapped = wanted;
    }
}
