//! The rounds that a match can go on to, and which of the host's settings follow it there.

use std::sync::Arc;

use tallyho_sim::events::Choice;
use tallyho_sim::named::choose;
use tallyho_sim::random::{Random, Seed, hash};
use tallyho_sim::terms::Contest;
use tallyho_sim::world::{TimeOfDay, World};

use super::rotation::{Rotation, RotationEntry};
use crate::game::{Mode, Rules};

const CHOICES: usize = 3;

pub(super) struct Playlist {
    worlds: Arc<[World]>,
    /// The host's limit, and the mode that it was meant for. Each mode scores in its own units.
    score_limit: (Mode, Option<u32>),
    /// The host's fills where bots are friends, and where they are rivals.
    fills: [Option<usize>; 2],
    random: Random,
    rotation: Rotation,
    /// The place in it of the round that comes next.
    upcoming: usize,
}

impl Playlist {
    pub fn new(first: &Rules, worlds: Arc<[World]>, rotation: Rotation) -> Playlist {
        Playlist {
            worlds,
            score_limit: (first.mode, first.score_limit),
            // A rotation's fill is for all of its rounds, whichever comes first.
            fills: [first.fill.filter(|_| !rotation.0.is_empty()); 2],
            rotation,
            upcoming: 1,
            random: Random::new(hash(first.landscape.seed.0, 1)),
        }
    }

    /// The rules that follow `now` in a mode and a world, with a fresh seed.
    pub fn next(&mut self, now: &Rules, mode: Option<Mode>, world: Option<&str>) -> Rules {
        let mode = mode.unwrap_or(now.mode);
        self.fills[usize::from(now.mode.contest().has_rivals())] = now.fill;
        let fill = self.fills[usize::from(mode.contest().has_rivals())];
        let (meant_for, limit) = self.score_limit;
        let score_limit = limit.filter(|&limit| mode == meant_for || limit == 0);

        let mut rules = Rules { mode, fill, score_limit, ..now.clone() };
        rules.landscape.seed = Seed::short(self.random.bits());
        if let Some(world) = self.world(world) {
            rules.landscape.world = world.clone();
        }
        rules
    }

    /// Takes the rotation's next round, or one so many further on. `None` if there is no rotation.
    pub fn rotate(&mut self, skipped: usize) -> Option<RotationEntry> {
        let place = (self.upcoming + skipped).checked_rem(self.rotation.0.len())?;
        self.upcoming = place + 1;
        Some(self.rotation.0[place].clone())
    }

    /// The rotation's next few rounds, if there is one.
    pub fn choices(&mut self, now: &Rules) -> Vec<Choice> {
        let fixtures = &self.rotation.0;
        if fixtures.is_empty() {
            return self.surprises(now);
        }
        let coming = fixtures.iter().cycle().skip(self.upcoming).take(CHOICES.min(fixtures.len()));
        let offer = |entry: &RotationEntry| {
            let world = self.world(entry.world.as_deref()).unwrap_or(&now.landscape.world);
            choice(
                entry.mode.unwrap_or(now.mode),
                &world.name,
                entry.time_of_day.unwrap_or(now.time_of_day),
            )
        };
        coming.map(offer).collect()
    }

    fn world(&self, name: Option<&str>) -> Option<&World> {
        Some(&self.worlds[choose(&self.worlds, |world| &world.name, name?).ok()?])
    }

    /// The same again, the same mode elsewhere, and another mode in a third place. `free` is
    /// never the other mode, because it has no end at which to vote again.
    fn surprises(&mut self, now: &Rules) -> Vec<Choice> {
        let here = &now.landscape.world.name;
        let mut worlds: Vec<_> =
            self.worlds.iter().map(|world| &world.name).filter(|&name| name != here).collect();
        let mut times = Vec::from_iter(TimeOfDay::ALL.iter().copied());
        let is_other = |&mode: &Mode| mode != now.mode && mode.contest() != Contest::Peaceful;
        let mut modes = Vec::from_iter(Mode::ALL.iter().copied().filter(is_other));

        let random = &mut self.random;
        let same = choice(now.mode, here, now.time_of_day);
        let others = [Some(now.mode), draw(&mut modes, random)].map(|mode| {
            let world = draw(&mut worlds, random).unwrap_or(here);
            let time_of_day = draw(&mut times, random).unwrap_or(now.time_of_day);
            choice(mode.unwrap_or(now.mode), world, time_of_day)
        });
        [same].into_iter().chain(others).collect()
    }
}

fn choice(mode: Mode, world: &str, time_of_day: TimeOfDay) -> Choice {
    let terms = mode.terms();
    Choice { mode: terms.mode, title: terms.title, world: world.to_owned(), time_of_day }
}

fn draw<T>(hat: &mut Vec<T>, random: &mut Random) -> Option<T> {
    (!hat.is_empty()).then(|| hat.swap_remove(random.index(hat.len())))
}
