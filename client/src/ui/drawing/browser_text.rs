//! A page cannot read the system's fonts. So a text that the game's own font cannot draw, such as a
//! name in Japanese, is laid over the game by the browser.

use bevy::prelude::*;
use serde_json::json;

use super::text_layout::is_beyond_fonts;
use super::text_nodes::{QueuedText, TextQueue};
use crate::page;

pub(super) fn show_texts(mut queue: ResMut<TextQueue>, window: Single<&Window>) {
    let to_logical = window.scale_factor().recip();
    let describe = |queued: QueuedText| {
        json!({
            "text": queued.text,
            "left": queued.bounds.min.x * to_logical,
            "top": queued.bounds.min.y * to_logical,
            "size": queued.size * to_logical,
            "colour": Srgba::from(LinearRgba::from_vec4(queued.colour)).to_hex(),
        })
    };
    let texts = queue.texts.extract_if(.., |queued| is_beyond_fonts(&queued.text));
    page::show_texts(&serde_json::Value::from_iter(texts.map(describe)).to_string());
}
