//! The simulation as its sibling crates see it. The files share one program, which links once.

mod absurd_aircraft;
mod airfields;
mod arena_edge;
mod damage;
mod flight;
mod guns;
mod hovering;
mod landing;
mod performance;
mod ratings;
mod scene;
mod spatial_index;
mod steering;
mod terrain;
mod tunnelling;
