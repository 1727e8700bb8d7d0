//! The clip for each cue. Clips are rendered once, so that playing many at a time is cheap.

mod chimes;
mod explosions;
mod landing;
mod radio;
mod special_weapons;
mod thunder;
mod weapons;

use std::sync::LazyLock;

use crate::recipe::{Recipe, render};

pub struct Clips {
    pub gun: Clip,
    pub hit_given: Clip,
    pub hit_taken: Clip,
    pub overheat: Clip,
    pub launch: Clip,
    pub flare: Clip,
    pub bomb_away: Clip,
    pub rocket: Clip,
    pub cannon: Clip,
    pub shackle: Clip,
    pub smoke: Clip,
    pub explosion: Clip,
    pub splash: Clip,
    pub blast: Clip,
    pub flak: Clip,
    pub pop: Clip,
    pub thunder: Clip,
    pub touchdown: Clip,
    pub gear: Clip,
    pub kill: Clip,
    pub pickup: Clip,
    pub wave: Clip,
    pub combo: Clip,
    pub stunt: Clip,
    pub radio: Clip,
    pub mark: Clip,
    pub chat: Clip,
    pub click: Clip,
}

pub struct Clip {
    pub recipe: &'static Recipe,
    pub variants: Vec<Vec<f32>>,
}

impl Clip {
    fn new(recipe: &'static Recipe) -> Self {
        Self { recipe, variants: (0..recipe.variants).map(|seed| render(recipe, seed)).collect() }
    }
}

pub fn clips() -> &'static Clips {
    static CLIPS: LazyLock<Clips> = LazyLock::new(|| Clips {
        gun: Clip::new(&weapons::GUN),
        hit_given: Clip::new(&weapons::HIT_GIVEN),
        hit_taken: Clip::new(&weapons::HIT_TAKEN),
        overheat: Clip::new(&weapons::OVERHEAT),
        launch: Clip::new(&weapons::LAUNCH),
        flare: Clip::new(&weapons::FLARE),
        bomb_away: Clip::new(&weapons::BOMB_AWAY),
        rocket: Clip::new(&special_weapons::ROCKET),
        cannon: Clip::new(&special_weapons::CANNON),
        shackle: Clip::new(&special_weapons::SHACKLE),
        smoke: Clip::new(&special_weapons::SMOKE),
        explosion: Clip::new(&explosions::EXPLOSION),
        splash: Clip::new(&explosions::SPLASH),
        blast: Clip::new(&explosions::BLAST),
        flak: Clip::new(&explosions::FLAK),
        pop: Clip::new(&explosions::POP),
        thunder: Clip::new(&thunder::THUNDER),
        touchdown: Clip::new(&landing::TOUCHDOWN),
        gear: Clip::new(&landing::GEAR),
        kill: Clip::new(&chimes::KILL),
        pickup: Clip::new(&chimes::PICKUP),
        wave: Clip::new(&chimes::WAVE),
        combo: Clip::new(&chimes::COMBO),
        stunt: Clip::new(&chimes::STUNT),
        radio: Clip::new(&radio::CALL),
        mark: Clip::new(&chimes::MARK),
        chat: Clip::new(&radio::CHAT),
        click: Clip::new(&chimes::CLICK),
    });
    &CLIPS
}

/// How far the combo's clip is transposed up, for this many kills in a row.
pub fn combo_semitones(kills: u8) -> f32 {
    let steps = chimes::COMBO_SEMITONES;
    steps[usize::from(kills.saturating_sub(2)).min(steps.len() - 1)]
}
