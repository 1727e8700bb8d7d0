//! A spatial index of contacts, sorted along the x axis, so that a bot finds the nearest few
//! without testing them all. It also finds a contact by its id.

use glam::{DVec3, Vec3};

use super::Contact;
use crate::ids::AircraftId;

/// Each cutoff is multiplied by this, to cover the rounding error of `f32`.
const ROUNDING_MARGIN: f64 = 1.01;

#[derive(Default)]
pub struct ContactIndex {
    /// In order of x.
    entries: Vec<Entry>,
    /// Positions are stored relative to one of the contacts, so `f32` is precise enough anywhere.
    origin: DVec3,
    /// For each seat, the life of its contact and the index of that contact.
    by_seat: Vec<Option<(u8, u16)>>,
}

#[derive(Clone, Copy)]
struct Entry {
    position: Vec3,
    /// Into the list of contacts.
    index: u32,
}

impl ContactIndex {
    pub fn rebuild(&mut self, contacts: &[Contact]) {
        self.origin = contacts.first().map_or(DVec3::ZERO, |first| first.position);
        self.entries.clear();
        self.entries.extend(contacts.iter().zip(0..).map(|(contact, index)| Entry {
            position: (contact.position - self.origin).as_vec3(),
            index,
        }));
        self.entries.sort_unstable_by(|a, b| a.position.x.total_cmp(&b.position.x));

        self.by_seat.fill(None);
        for (&Contact { id, .. }, index) in contacts.iter().zip(0..) {
            if id.seat.index() >= self.by_seat.len() {
                self.by_seat.resize(id.seat.index() + 1, None);
            }
            self.by_seat[id.seat.index()] = Some((id.life, index));
        }
    }

    /// An index into the list of contacts.
    pub(super) fn find(&self, id: AircraftId) -> Option<usize> {
        let (life, index) = (*self.by_seat.get(id.seat.index())?)?;
        (life == id.life).then_some(index.into())
    }

    /// Sweeps west and east from a point, and calls `visit` with the indices of contacts near it.
    /// `visit` returns a cutoff: the squared distance beyond which it wants no more contacts. Every
    /// contact within the last cutoff is visited.
    pub(super) fn visit_nearby(&self, point: DVec3, mut visit: impl FnMut(usize) -> f64) {
        let point = (point - self.origin).as_vec3();
        let middle = self.entries.partition_point(|entry| entry.position.x < point.x);
        let (west, east) = self.entries.split_at(middle);
        let mut west = west.iter().rev();
        let mut east = east.iter();
        let mut cutoff = f32::INFINITY;
        loop {
            let is_in_strip = |entry: &&Entry| {
                let dx = entry.position.x - point.x;
                dx * dx < cutoff
            };
            let pair = [west.next().filter(is_in_strip), east.next().filter(is_in_strip)];
            if matches!(pair, [None, None]) {
                return;
            }
            for entry in pair.into_iter().flatten() {
                if entry.position.distance_squared(point) < cutoff {
                    cutoff = (ROUNDING_MARGIN * visit(entry.index as usize)) as f32;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::Seat;
    use crate::random::Random;
    use crate::sight::Exposure;

    #[test]
    fn the_nearest_contact_and_few_others_are_visited_even_far_from_the_origin() {
        let mut random = Random::new(1);
        for centre in [0.0, 1e9] {
            let mut random_contact = |seat| Contact {
                id: AircraftId { seat: Seat(seat), life: 0 },
                team: None,
                kind: 0,
                position: DVec3::from_array([2e4, 500.0, 2e4].map(|m| random.between(-m, m)))
                    + centre,
                velocity: DVec3::ZERO,
                nose: DVec3::X,
                health: 1.0,
                protected: false,
                person: false,
                rating: None,
                pursuers: 0,
                exposure: Exposure::Known,
            };
            let contacts = Vec::from_iter((0..500).map(&mut random_contact));
            let mut contact_index = ContactIndex::default();
            contact_index.rebuild(&contacts);
            for point in (0..100).map(|_| random_contact(0).position) {
                let distance_squared = |contact: &Contact| contact.position.distance_squared(point);
                let mut nearest = f64::MAX;
                let mut visits = 0;
                contact_index.visit_nearby(point, |index| {
                    nearest = nearest.min(distance_squared(&contacts[index]));
                    visits += 1;
                    nearest
                });
                assert_eq!(nearest, contacts.iter().map(distance_squared).fold(f64::MAX, f64::min));
                assert!(visits < 25, "{visits}");
            }
        }
    }
}
