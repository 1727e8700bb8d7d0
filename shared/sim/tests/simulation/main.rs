//! Tests of the simulation through its public API. They share one test binary, which links once.

mod airfields;
mod arena_edge;
mod damage;
mod extreme_aircraft;
mod flight;
mod guns;
mod hovering;
mod landing;
mod performance;
mod places;
mod ratings;
mod scene;
mod spatial_index;
mod steering;
mod terrain;
mod tunnelling;
mod units;
mod wind;
