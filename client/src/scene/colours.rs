//! The colours that tell teams and pilots apart.

use glam::Vec3;
use tallyho_client_core::view::AircraftView;
use tallyho_sim::colour::Colour;
use tallyho_sim::ids::Team;

/// For pilots without a team, by seat.
const SEAT_COLOURS: [[u8; 3]; 8] = [
    [0xd8, 0x2f, 0x26],
    [0xf5, 0xb8, 0x16],
    [0x1f, 0x9e, 0x5c],
    [0x8a, 0x45, 0xd0],
    [0x12, 0xa9, 0xc4],
    [0xe8, 0x4f, 0x9b],
    [0xf0, 0x74, 0x18],
    [0x2b, 0x5f, 0xd9],
];

pub fn team_colour(team: Team) -> Vec3 {
    Colour(match team {
        Team::Blue => [0x2b, 0x7f, 0xf0],
        Team::Orange => [0xff, 0x80, 0x14],
    })
    .linear()
}

/// The colour of an aircraft's accent paint: its team's, or else its seat's.
pub fn accent(aircraft: &AircraftView) -> Vec3 {
    aircraft.team.map_or_else(|| seat_colour(aircraft.id.seat.index()), team_colour)
}

pub fn seat_colour(index: usize) -> Vec3 {
    Colour(SEAT_COLOURS[index % SEAT_COLOURS.len()]).linear()
}
