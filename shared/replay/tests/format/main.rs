//! Tests of what a replay stores. Files that are cut, damaged or hostile are tested in the
//! `tallyho-tests` crate, which can record whole matches.

mod files;
mod legacy_modes;
mod object_kinds;
mod stored_events;
mod terms;
