//! Contacts in order from west to east, so that a bot finds the nearest without looking at them all.

use glam::{DVec3, Vec3};

use super::Contact;

/// Reaches are stretched by this, which covers what single precision loses.
const ROUNDING: f64 = 1.01;

#[derive(Default)]
pub struct ContactIndex {
    /// Each position, with its place among the contacts.
    marks: Vec<(Vec3, u32)>,
    origin: DVec3,
}

impl ContactIndex {
    pub fn redraw(&mut self, contacts: &[Contact]) {
        self.origin = contacts.first().map_or(DVec3::ZERO, |first| first.position);
        let positions = contacts.iter().map(|contact| (contact.position - self.origin).as_vec3());
        self.marks.clear();
        self.marks.extend(positions.zip(0..));
        self.marks.sort_unstable_by(|one, other| one.0.x.total_cmp(&other.0.x));
    }

    /// Shows `visit` the places of contacts around a point. It answers with the square of the
    /// distance beyond which it wants no more, and is shown all that are within that.
    pub(super) fn around(&self, point: DVec3, mut visit: impl FnMut(usize) -> f64) {
        let point = (point - self.origin).as_vec3();
        let (west, east) =
            self.marks.split_at(self.marks.partition_point(|mark| mark.0.x < point.x));
        let (mut west, mut east, mut reach) = (west.iter().rev(), east.iter(), f32::INFINITY);
        loop {
            let is_in_strip =
                |mark: &&(Vec3, u32)| (mark.0.x - point.x) * (mark.0.x - point.x) < reach;
            let pair = [west.next().filter(is_in_strip), east.next().filter(is_in_strip)];
            if pair == [None, None] {
                return;
            }
            for &(position, place) in pair.into_iter().flatten() {
                if position.distance_squared(point) < reach {
                    reach = (ROUNDING * visit(place as usize)) as f32;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::{AircraftId, Seat};
    use crate::random::Random;

    #[test]
    fn it_shows_the_nearest_wherever_the_crowd_is_and_few_of_the_rest() {
        let mut random = Random::new(1);
        for centre in [0.0, 1e9] {
            let mut contact = |seat| Contact {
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
                form: None,
                pursuers: 0,
            };
            let (contacts, mut contact_index) =
                (Vec::from_iter((0..500).map(&mut contact)), ContactIndex::default());
            contact_index.redraw(&contacts);
            for point in (0..100).map(|_| contact(0).position) {
                let square = |one: &Contact| one.position.distance_squared(point);
                let (mut least, mut shown) = (f64::MAX, 0);
                contact_index.around(point, |place| {
                    (least, shown) = (least.min(square(&contacts[place])), shown + 1);
                    least
                });
                assert_eq!(least, contacts.iter().map(square).fold(f64::MAX, f64::min));
                assert!(shown < 25, "{shown}");
            }
        }
    }
}
