//! Tests of what a replay stores. Files that are cut, damaged or hostile are tested in the
//! `tallyho-tests` crate, which can record whole matches.

mod before_terms;
mod files;
mod object_kinds;
mod stored_events;
mod terms;
