//! The rounds that a match can go on to, and which of the host's settings carry over to them.

use tallyho_sim::choice::choose;
use tallyho_sim::random::{Random, Seed, hash};
use tallyho_sim::terms::Contest;
use tallyho_sim::weather::Weather;
use tallyho_sim::world::{TimeOfDay, World};

use super::amendments::Amendments;
use super::mission_choices::{self, MissionChoice};
use super::rotation::{Rotation, RotationEntry};
use super::settings::RoomSettings;
use crate::game::{Game, Mode, Rules, Variety};

/// The most rounds of a rotation that one vote offers.
const MAX_ROTATION_CHOICES: usize = 3;

/// A round that a vote offers.
pub(super) struct RoundChoice {
    pub mode: Mode,
    pub world: String,
    pub time_of_day: TimeOfDay,
    pub weather: Weather,
    /// Set in the vote after a mission.
    pub mission: Option<MissionChoice>,
}

impl RoundChoice {
    pub fn same_as(rules: &Rules) -> RoundChoice {
        let Rules { mode, time_of_day, weather, .. } = *rules;
        let world = rules.landscape.world.name.clone();
        RoundChoice { mode, world, time_of_day, weather, mission: None }
    }
}

pub(super) struct Playlist {
    worlds: Vec<World>,
    rotation: Rotation,
    /// The index of the rotation's next round, modulo its length.
    next_in_rotation: usize,
    /// The host's score limit, and the mode that it was set for. Each mode scores in its own units.
    score_limit: Option<u32>,
    score_limit_mode: Mode,
    /// The host's fill is remembered twice: for modes in which bots are rivals, and for the rest.
    fill_with_rivals: Option<usize>,
    fill_with_wingmen: Option<usize>,
    amendments: Option<Amendments>,
    random: Random,
}

impl Playlist {
    pub fn new(first: &Rules, worlds: Vec<World>, rotation: Rotation) -> Playlist {
        // With a rotation, the host's fill is meant for every round, whichever mode comes first.
        let fill = if rotation.0.is_empty() { None } else { first.fill };
        Playlist {
            worlds,
            rotation,
            next_in_rotation: 1,
            score_limit: first.score_limit,
            score_limit_mode: first.mode,
            fill_with_rivals: fill,
            fill_with_wingmen: fill,
            amendments: None,
            random: Random::new(hash(first.landscape.seed.0, 1)),
        }
    }

    /// The rules of the round after `current`, with a fresh seed. `None` keeps the mode or world.
    pub fn next_rules(
        &mut self,
        current: &Rules,
        mode: Option<Mode>,
        world: Option<&str>,
    ) -> Rules {
        let current = &self.take_amended(current);
        let mode = mode.unwrap_or(current.mode);
        *self.fill_for(current.mode) = current.fill;
        let fill = *self.fill_for(mode);
        // 0 is no limit, which means the same in every mode.
        let score_limit =
            self.score_limit.filter(|&limit| mode == self.score_limit_mode || limit == 0);

        let mut rules = Rules { mode, fill, score_limit, checkpoint: None, ..current.clone() };
        rules.landscape.seed = Seed::short(self.random.bits());
        if let Some(world) = self.find_world(world) {
            rules.landscape.world = world.clone();
        }
        rules
    }

    /// The rotation, and the index of its next round.
    pub fn rotation(&self) -> (&Rotation, usize) {
        (&self.rotation, self.next_in_rotation % self.rotation.0.len().max(1))
    }

    /// It starts from its first entry, with the next round.
    pub fn set_rotation(&mut self, rotation: Rotation) {
        self.rotation = rotation;
        self.next_in_rotation = 0;
    }

    /// Takes up what differs between two readings of the host's settings.
    pub fn reconfigure(&mut self, old: &RoomSettings, new: &RoomSettings) {
        self.worlds.clone_from(&new.worlds);
        if old.rotation != new.rotation {
            self.set_rotation(new.rotation.clone());
        }
        let (old, new) = (&old.rules, &new.rules);
        if (old.score_limit, old.mode) != (new.score_limit, new.mode) {
            (self.score_limit, self.score_limit_mode) = (new.score_limit, new.mode);
        }
        let has_rotation = self.has_rotation();
        if old.fill != new.fill && has_rotation {
            (self.fill_with_rivals, self.fill_with_wingmen) = (new.fill, new.fill);
        }
        self.amendments().add_differences(old, new, has_rotation);
    }

    /// What is put in here takes effect with the next round.
    pub fn amendments(&mut self) -> &mut Amendments {
        self.amendments.get_or_insert_default()
    }

    pub fn has_amendments(&self) -> bool {
        self.amendments.is_some()
    }

    fn amended(&self, current: &Rules) -> Rules {
        let Some(amendments) = &self.amendments else { return current.clone() };
        let mut rules = amendments.applied_to(current);
        let name = amendments.world.as_ref().unwrap_or(&current.landscape.world.name);
        if let Some(world) = self.find_world(Some(name)) {
            rules.landscape.world = world.clone();
        }
        rules
    }

    /// The rules with the amendments, which then no longer wait.
    pub fn take_amended(&mut self, current: &Rules) -> Rules {
        let rules = self.amended(current);
        self.amendments = None;
        rules
    }

    pub fn has_rotation(&self) -> bool {
        !self.rotation.0.is_empty()
    }

    /// Skips so many rounds of the rotation, and takes the next. `None` if there is no rotation.
    pub fn advance_rotation(&mut self, skipped: usize) -> Option<RotationEntry> {
        let index = (self.next_in_rotation + skipped).checked_rem(self.rotation.0.len())?;
        self.next_in_rotation = index + 1;
        Some(self.rotation.0[index].clone())
    }

    /// What the vote after the round that has just ended offers. A rotation goes on from a mission
    /// only once that is won.
    pub fn choices(&mut self, game: &Game) -> Vec<RoundChoice> {
        let rules = &self.amended(game.rules());
        if self.has_rotation() && !mission_choices::is_lost(game) {
            return self.rotation_choices(rules);
        }
        let after_mission = mission_choices::after(game).filter(|_| rules.mode == Mode::Mission);
        after_mission.unwrap_or_else(|| self.random_choices(rules))
    }

    /// The rotation's next few rounds, in order.
    fn rotation_choices(&self, current: &Rules) -> Vec<RoundChoice> {
        let to_choice = |entry: &RotationEntry| {
            let world = self.find_world(entry.world.as_deref()).unwrap_or(&current.landscape.world);
            RoundChoice {
                mode: entry.mode.unwrap_or(current.mode),
                world: world.name.clone(),
                time_of_day: entry.time_of_day.unwrap_or(current.time_of_day),
                weather: entry.weather.unwrap_or(current.weather),
                mission: None,
            }
        };
        let entries = &self.rotation.0;
        let upcoming = entries.iter().cycle().skip(self.next_in_rotation);
        upcoming.take(MAX_ROTATION_CHOICES.min(entries.len())).map(to_choice).collect()
    }

    /// The same again, the same mode in another world, and another mode in a third world. A
    /// peaceful mode is never the other mode, because it has no end at which to vote again, and
    /// nor is a mission.
    ///
    /// Under rules with variety, a change of scene comes first, so it wins if nobody votes.
    fn random_choices(&mut self, current: &Rules) -> Vec<RoundChoice> {
        let current_world = &current.landscape.world.name;
        let world_names = self.worlds.iter().map(|world| &world.name);
        let mut worlds: Vec<_> = world_names.filter(|&name| name != current_world).collect();
        let mut times = TimeOfDay::ALL.to_vec();
        let mut weathers = Weather::ALL.to_vec();
        weathers.retain(|&weather| weather != current.weather);
        let mut modes = Mode::ALL.to_vec();
        modes.retain(|&mode| {
            mode != current.mode && mode != Mode::Mission && mode.contest() != Contest::Peaceful
        });

        let random = &mut self.random;
        let other_mode = remove_random(&mut modes, random).unwrap_or(current.mode);
        let mut elsewhere = |mode| RoundChoice {
            mode,
            world: remove_random(&mut worlds, random).unwrap_or(current_world).clone(),
            time_of_day: remove_random(&mut times, random).unwrap_or(current.time_of_day),
            weather: remove_random(&mut weathers, random).unwrap_or(current.weather),
            mission: None,
        };
        let same_again = RoundChoice {
            mode: current.mode,
            world: current_world.clone(),
            time_of_day: current.time_of_day,
            weather: current.weather,
            mission: None,
        };
        let same_mode = elsewhere(current.mode);
        let variety = current.variety;
        if variety == Variety::default() {
            return vec![same_again, same_mode, elsewhere(other_mode)];
        }
        let varied = |is_varied| if is_varied { &same_mode } else { &same_again };
        let change_of_scene = RoundChoice {
            mode: current.mode,
            world: varied(variety.world).world.clone(),
            time_of_day: varied(variety.time_of_day).time_of_day,
            weather: varied(variety.weather).weather,
            mission: None,
        };
        vec![change_of_scene, same_again, elsewhere(other_mode)]
    }

    fn fill_for(&mut self, mode: Mode) -> &mut Option<usize> {
        if mode.contest().has_rivals() {
            &mut self.fill_with_rivals
        } else {
            &mut self.fill_with_wingmen
        }
    }

    pub fn find_world(&self, name: Option<&str>) -> Option<&World> {
        let index = choose(&self.worlds, |world| &world.name, name?).ok()?;
        Some(&self.worlds[index])
    }
}

fn remove_random<T>(items: &mut Vec<T>, random: &mut Random) -> Option<T> {
    (!items.is_empty()).then(|| items.swap_remove(random.index(items.len())))
}
