//! Japanese and Chinese share characters but write some differently, so the language chooses which of
//! the system's fonts draws them.

use bevy::prelude::*;
use bevy::text::FontCx;
use parley::FontContext;
use parley::fontique::Script;
use tallyho_language::Language;

use super::text_layout;

const HAN: Script = Script::from_bytes(*b"Hani");

/// Bevy forgets the choice whenever it loads a font, so its fonts are told in every frame.
pub(super) fn follow_language(mut fonts: ResMut<FontCx>, mut chosen_for: Local<Option<Language>>) {
    let language = Language::current();
    // Singapore writes as China does. China's own locale is the default, which is overwritten here.
    let locale = match language {
        Language::Japanese => "ja",
        Language::Chinese => "zh-SG",
        _ => return,
    };
    let choose = |fonts: &mut FontContext| {
        let families = Vec::from_iter(fonts.collection.fallback_families((HAN, locale)));
        if !families.is_empty() {
            fonts.collection.set_fallbacks(HAN, families.into_iter());
        }
    };
    choose(&mut fonts.bypass_change_detection().context);
    if chosen_for.replace(language) != Some(language) {
        text_layout::with_fonts(choose);
    }
}
