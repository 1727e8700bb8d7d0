//! The two faces of the game's typeface, Exo 2. `assets/fonts/build.py` makes their files.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use tallyho_assets::fonts;

use crate::ui::theme::LARGE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    /// Upright and semi-bold, for reading.
    Text,
    /// Italic and extra-bold, for titles, main actions and large figures.
    Display,
}

impl Face {
    pub const ALL: [Face; 2] = [Face::Text, Face::Display];

    /// The face of a text that asks for none. `size` is in page units.
    pub fn for_size(size: f32) -> Face {
        if size >= LARGE { Face::Display } else { Face::Text }
    }

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Face::Text => fonts::TEXT,
            Face::Display => fonts::DISPLAY,
        }
    }

    /// Its name for the shaper that measures text.
    pub(super) fn family(self) -> &'static str {
        match self {
            Face::Text => "Tallyho Text",
            Face::Display => "Tallyho Display",
        }
    }

    /// Its place among Bevy's assets.
    pub(super) fn handle(self) -> Handle<Font> {
        match self {
            Face::Text => Handle::default(),
            Face::Display => uuid_handle!("6f0f6d1e-52c4-4b7a-9c55-7a11e40d15b1"),
        }
    }
}
