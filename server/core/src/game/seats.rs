//! The table of pilots, indexed by seat.

use tallyho_sim::ids::{AircraftId, MAX_SEATS, Seat, Team};
use tallyho_sim::pilot_names::NameSkeleton;

use super::Pilot;

#[derive(Default)]
pub(super) struct Seats {
    pilots: Vec<Option<Pilot>>,
    /// The latest life number of each seat. It outlasts the pilot, so that news of an earlier
    /// pilot's aircraft never applies to a later one's.
    lives: Vec<u8>,
    /// The spectators' names.
    reserved_names: Vec<NameSkeleton>,
}

impl Seats {
    pub fn get(&self, seat: Seat) -> Option<&Pilot> {
        self.pilots.get(seat.index())?.as_ref()
    }

    pub fn get_mut(&mut self, seat: Seat) -> Option<&mut Pilot> {
        self.pilots.get_mut(seat.index())?.as_mut()
    }

    /// The pilot in a seat, if they are alive.
    pub fn flying_in(&self, seat: Seat) -> Option<&Pilot> {
        self.get(seat).filter(|pilot| pilot.is_flying())
    }

    pub fn flying_in_mut(&mut self, seat: Seat) -> Option<&mut Pilot> {
        self.get_mut(seat).filter(|pilot| pilot.is_flying())
    }

    pub fn team_of(&self, seat: Seat) -> Option<Team> {
        self.get(seat)?.info.team
    }

    /// Every seat that has been used. It borrows nothing, so the loop may change the match.
    pub fn numbers(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.pilots.len() as u16).map(Seat)
    }

    /// Everyone, in order of seat, with those who are away.
    pub fn all(&self) -> impl Iterator<Item = &Pilot> + Clone {
        self.pilots.iter().flatten()
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Pilot> {
        self.pilots.iter_mut().flatten()
    }

    /// Everyone who is not away.
    pub fn present(&self) -> impl Iterator<Item = &Pilot> + Clone {
        self.all().filter(|pilot| !pilot.is_away())
    }

    /// Everyone who is alive.
    pub fn flying(&self) -> impl Iterator<Item = &Pilot> + Clone {
        self.all().filter(|pilot| pilot.is_flying())
    }

    /// The seats of the present pilots who pass a test.
    pub fn matching(&self, test: impl Fn(&Pilot) -> bool) -> Vec<Seat> {
        self.present().filter(|pilot| test(pilot)).map(|pilot| pilot.info.seat).collect()
    }

    /// The lowest seat that is empty.
    pub fn free_seat(&self) -> Option<Seat> {
        let index = self.pilots.iter().position(Option::is_none).unwrap_or(self.pilots.len());
        (index < MAX_SEATS).then_some(Seat(index as u16))
    }

    /// Puts a pilot in the seat that their info names.
    pub fn insert(&mut self, pilot: Pilot) {
        let index = pilot.info.seat.index();
        if index >= self.pilots.len() {
            self.pilots.resize_with(index + 1, || None);
        }
        self.pilots[index] = Some(pilot);
    }

    pub fn remove(&mut self, seat: Seat) -> Option<Pilot> {
        self.pilots.get_mut(seat.index())?.take()
    }

    /// The id for a seat's next aircraft.
    pub fn next_life(&mut self, seat: Seat) -> AircraftId {
        if seat.index() >= self.lives.len() {
            self.lives.resize(seat.index() + 1, 0);
        }
        let life = &mut self.lives[seat.index()];
        *life = (*life + 1) % AircraftId::LIVES;
        AircraftId { seat, life: *life }
    }

    pub fn reserve_names<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        self.reserved_names = names.into_iter().map(NameSkeleton::of).collect();
    }

    /// Whether a pilot or a spectator has a name that looks like this one.
    pub fn is_name_taken(&self, name: &str) -> bool {
        let skeleton = NameSkeleton::of(name);
        let seated = self.all().map(|pilot| &pilot.name_skeleton);
        seated.chain(&self.reserved_names).any(|taken| taken.resembles(skeleton))
    }
}
