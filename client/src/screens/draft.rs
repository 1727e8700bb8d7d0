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
use super::{Depth, Menu, Screen};
use crate::cli::Launch;
use crate::host::{MatchOptions, draw_map};
use crate::hud::theme::{INK, QUIET, faded};

const MAP_PIXELS: u32 = 384;

pub fn plugin(app: &mut App) {
    let game = app.world().resource::<Launch>().game.clone();
    let seed = game.landscape.seed.unwrap_or_else(any_seed).to_string();
    // A folder that cannot be read is told of when the match is started.
    let worlds = game.landscape.worlds().unwrap_or_else(|_| Land::built_in());
    let is_drafting = |menu: Res<Menu>| matches!(menu.shown(), Some(Screen::Host | Screen::Match));
    app.insert_resource(Draft { game, seed, worlds, map: None, mapping: None, mapped: None })
        .add_systems(Update, follow_with_map.run_if(is_drafting).in_set(Depth::Notices));
}

#[derive(Resource)]
pub struct Draft {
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

impl Draft {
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
        form.pen.frame(area.inflate(1.0), 2.0, 2.0, faded(INK, 0.1));
        if let Some(map) = self.map.as_ref().filter(|_| self.game.landscape.seed.is_some()) {
            form.pen.picture(area, map);
        }
        rows.take(2.0);
        form.note(rows, QUIET, &self.game.mode.terms().about);
    }
}

fn follow_with_map(mut draft: ResMut<Draft>, mut images: ResMut<Assets<Image>>) {
    if let Some(map) = draft.mapping.as_mut().and_then(check_ready) {
        draft.map =
            Some(images.add(Image::from_dynamic(map.into(), true, RenderAssetUsages::default())));
        draft.mapping = None;
    }
    let landscape = &draft.game.landscape;
    let wanted = landscape.seed.map(|seed| (landscape.world.clone(), seed, landscape.ruggedness));
    if draft.mapping.is_none()
        && wanted != draft.mapped
        && let Some((name, seed, ruggedness)) = wanted.clone()
    {
        let world =
            draft.worlds.iter().find(|world| world.name.eq_ignore_ascii_case(&name)).cloned();
        draft.mapping = world.map(|world| {
            AsyncComputeTaskPool::get()
                .spawn(async move { draw_map(&world, seed, ruggedness, MAP_PIXELS) })
        });
        draft.mapped = wanted;
    }
}
