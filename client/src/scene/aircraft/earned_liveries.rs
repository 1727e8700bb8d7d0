//! The colours of the liveries that pilots earn.
//!
//! Nose, tips, rudder and markings still take the team's colour, so none of these is a strong blue or
//! orange.

use tallyho_sim::aircraft::shape::Livery;
use tallyho_sim::colour::Colour;
use tallyho_sim::insignia::Paint;

pub fn livery(paint: Paint) -> Livery {
    let colours: [u32; 4] = match paint {
        Paint::Trainer => [0xf1f0e6, 0xe4e04a, 0xe9e673, 0x16324d],
        Paint::Racer => [0x14573a, 0xf2efe2, 0xf2efe2, 0x10261f],
        Paint::Desert => [0xd9cba6, 0x5e4f3a, 0xe8e2d2, 0x2a2418],
        Paint::Glacier => [0xf4f8fa, 0xa5c6c4, 0xd5e0e3, 0x1d4a52],
        Paint::Midnight => [0x1b1b24, 0x4b3d66, 0x2c2c36, 0x6a5420],
        Paint::Heron => [0x8f979c, 0x17191c, 0xf6f6f2, 0x16222b],
        Paint::Gold => [0xcdb964, 0x1a1814, 0xeee3b4, 0x14120c],
    };
    let [top, pattern, belly, glass] = colours.map(|hex| {
        let [_, red, green, blue] = hex.to_be_bytes();
        Colour([red, green, blue])
    });
    Livery { top, pattern, belly, glass }
}
