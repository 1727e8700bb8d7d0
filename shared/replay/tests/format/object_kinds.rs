//! A frame gives an object's kind as an index into the header's list of kinds.

use glam::DVec3;
use serde_json::{Value, json};
use tallyho_sim::ids::ObjectId;
use tallyho_sim::object_kinds::Kind;
use tallyho_sim::objects::Object;

use crate::files::*;

/// A replay with one object of each kind, after `edit` has changed its header's list.
fn every_kind(edit: impl Fn(&mut Vec<Value>)) -> Vec<u8> {
    let file = record(&welcome(race_terms()), |_, frame| {
        for (number, &kind) in (0..).zip(Kind::ALL) {
            frame.objects.push(Object { id: ObjectId(number), ..Object::new(kind, DVec3::Y) });
        }
        Vec::new()
    });
    edit_json(&file, HEADER_BLOCK, |header| edit(header["kinds"].as_array_mut().unwrap()))
}

fn kinds_in(file: &[u8]) -> Vec<Kind> {
    let moment = open(file).unwrap().next_moment().unwrap().unwrap();
    moment.frame.objects.iter().map(|object| object.kind).collect()
}

#[test]
fn kinds_are_read_in_the_order_that_the_header_lists() {
    assert_eq!(kinds_in(&every_kind(|_| ())), Kind::ALL);
    let reversed = Vec::from_iter(Kind::ALL.iter().rev().copied());
    assert_eq!(kinds_in(&every_kind(|kinds| kinds.reverse())), reversed);
}

#[test]
fn an_unknown_kind_asks_for_an_update() {
    let file = every_kind(|kinds| kinds.push(json!("kraken")));
    assert_eq!(
        open(&file).err().unwrap().to_string(),
        "has an object, \"kraken\", that this release does not know; update Tallyho"
    );
}
