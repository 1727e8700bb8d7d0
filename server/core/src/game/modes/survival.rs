//! Everyone against waves of ever better enemies, for points, until the last person is shot down.

mod drifters;

use std::collections::BTreeMap;

use tallyho_sim::bots::Skill;
use tallyho_sim::events::Event;
use tallyho_sim::ids::{AircraftId, Seat, Team};
use tallyho_sim::objects::Kind;
use tallyho_sim::round::{Wave, Winner};
use tallyho_sim::tick::{Tick, ticks};

use super::{Game, ModeRules, Prize, Terms, ffa};
use crate::game::{LOADING_TICKS, Pilot};

const FIRST_PAUSE_TICKS: i32 = ticks(2.0);
const PAUSE_TICKS: i32 = ticks(6.0);
/// A wreck is told of, and its last shots land, before its pilot leaves.
const WRECK_TICKS: i32 = ticks(2.0);
/// Each prize within this long of the last raises a pilot's multiplier by one.
const COMBO_TICKS: i32 = ticks(15.0);
const BEST_COMBO: u8 = 5;
const MOST_RAIDERS: usize = 96;
/// Raiders start untrained, because a pilot has one life and is outnumbered.
const TRAINED_BY_WAVE: f64 = 12.0;
/// What shooting one down mends, of a whole aircraft.
const SALVAGE: f64 = 0.3;
/// A squadron's name, and what its pilots are called.
const SQUADRONS: [(&str, &str); 6] = [
    ("The Crimson Talons", "Talon"),
    ("The Night Herons", "Heron"),
    ("The Iron Swifts", "Swift"),
    ("The Storm Petrels", "Petrel"),
    ("The Ash Vipers", "Viper"),
    ("The Last Ravens", "Raven"),
];

pub(super) const TERMS: Terms = Terms {
    teams: &[Team::Blue],
    fill: 0,
    round_seconds: 0,
    score_limit: |_| 0,
    respawns: false,
    begin: |game| Box::new(Survival::new(game.tick)),
    ..ffa::TERMS
};

struct Survival {
    wave: u32,
    /// Set between waves.
    next_wave: Option<Tick>,
    /// Since when someone has been there to fly the run.
    boarding: Tick,
    /// Whether a person has flown in this run. Until one has, it lasts as long as any bot does.
    manned: bool,
    /// The multipliers that are running, and when each was last raised. One ends with its aircraft.
    combos: BTreeMap<AircraftId, (u8, Tick)>,
}

fn friends(game: &Game) -> impl Iterator<Item = &Pilot> {
    game.pilots().filter(|pilot| !pilot.raider)
}

impl Survival {
    fn new(now: Tick) -> Survival {
        Survival {
            wave: 0,
            next_wave: Some(now + FIRST_PAUSE_TICKS),
            boarding: now,
            manned: false,
            combos: BTreeMap::new(),
        }
    }

    fn has_fallen(&self, game: &Game) -> bool {
        // One who is loading cannot be hurt, so they do not keep alive a run that others have flown.
        let is_reserve = |pilot: &Pilot| pilot.info.bot || pilot.aircraft.is_holding();
        let stands = |pilot: &Pilot| pilot.is_flying() && !(self.manned && is_reserve(pilot));
        self.wave > 0 && !friends(game).any(stands)
    }

    fn send_wave(&mut self, game: &mut Game) {
        (self.wave, self.next_wave) = (self.wave + 1, None);
        let fallen: Vec<_> =
            friends(game).filter(|pilot| !pilot.is_flying()).map(|pilot| pilot.info.seat).collect();
        fallen.into_iter().for_each(|seat| game.relaunch(seat));

        let (wave, defenders) = (self.wave as usize, friends(game).count());
        let squadron = wave.is_multiple_of(5).then(|| SQUADRONS[(wave / 5 - 1) % SQUADRONS.len()]);
        let announced =
            Wave { number: self.wave, squadron: squadron.map(|(name, _)| name.to_owned()) };
        game.events.push(Event::Wave(announced.clone()));
        game.wave = Some(announced);

        let usual = game.round.landscape.world.usual_aircraft(&game.rules.aircraft);
        let each = if squadron.is_some() { 1 + wave / 5 } else { 1 + wave / 2 };
        let count = (each * (defenders + 1) / 2).min(MOST_RAIDERS);
        let squadron_kind = game.random.index(game.rules.aircraft.len());
        for number in 0..count {
            match squadron {
                Some((_, name)) => game.add_raider(
                    Some(&format!("{name} {}", number + 1)),
                    (Skill::Ace, (0.25 + wave as f64 / 25.0).min(1.0)),
                    squadron_kind,
                ),
                None => {
                    let kind = game.any_aircraft().filter(|_| wave > 1).unwrap_or(usual);
                    let skill = skill_in(wave, number as f64 / count as f64);
                    game.add_raider(
                        None,
                        (skill, ((wave - 1) as f64 / TRAINED_BY_WAVE).min(1.0)),
                        kind,
                    );
                }
            }
        }
        drifters::release(game, self.wave);
    }
}

/// The skill of a raider who stands at this share of their wave, from its best to its worst.
fn skill_in(wave: usize, rank: f64) -> Skill {
    match (wave as f64 - 5.5) / 5.0 - rank {
        ..0.0 => Skill::Rookie,
        ..1.2 => Skill::Veteran,
        _ => Skill::Ace,
    }
}

fn points_for(game: &Game, prize: Prize) -> u32 {
    match prize {
        Prize::Aircraft(seat) => {
            match game.pilot(seat).and_then(|pilot| Some(pilot.bot.as_ref()?.skill())) {
                Some(Skill::Ace) => 400,
                Some(Skill::Veteran) => 200,
                _ => 100,
            }
        }
        Prize::Object(object) => match object.kind {
            Kind::Saucer => 1000,
            Kind::Airship => 500,
            _ => 50,
        },
    }
}

impl ModeRules for Survival {
    fn step(&mut self, game: &mut Game) {
        let now = game.tick;
        drifters::steer(game);
        game.dismiss_raiders(|raider| {
            raider.aircraft.destroyed.is_some_and(|death| now - death >= WRECK_TICKS)
        });
        if game.is_truce() {
            return;
        }
        let is_at_the_controls =
            |pilot: &Pilot| pilot.is_flying() && !pilot.info.bot && !pilot.aircraft.is_holding();
        self.manned |= self.wave > 0 && friends(game).any(is_at_the_controls);
        let is_loading =
            |pilot: &Pilot| pilot.is_flying() && pilot.aircraft.is_protected(now, false);
        let is_boarding = self.wave == 0 && now - self.boarding < LOADING_TICKS;
        match self.next_wave {
            // A run begins only when there is someone to fly it.
            Some(_) if self.wave == 0 && friends(game).next().is_none() => {
                *self = Survival::new(now)
            }
            // It waits for those who are still loading, but not for ever.
            Some(_) if is_boarding && friends(game).any(is_loading) => {
                self.next_wave = Some(now + FIRST_PAUSE_TICKS)
            }
            _ if self.has_fallen(game) && game.rules.endless => {
                game.dismiss_raiders(|_| true);
                *self = Survival::new(now);
            }
            _ if self.has_fallen(game) => {}
            Some(due) if now.is_after(due) => self.send_wave(game),
            None if !game.pilots().any(|pilot| pilot.raider) => {
                self.next_wave = Some(now + PAUSE_TICKS);
                let standing = friends(game).filter(|pilot| pilot.is_flying());
                let standing: Vec<_> =
                    standing.map(|pilot| (pilot.info.seat, pilot.aircraft.kind)).collect();
                for (seat, kind) in standing {
                    game.refit(seat, 1.0, Some(game.full_stores(kind)));
                }
            }
            _ => {}
        }
    }

    fn reward(&mut self, game: &mut Game, by: Seat, prize: Prize) {
        let Some(pilot) = game.pilot(by).filter(|pilot| !pilot.raider) else { return };
        let (id, now) = (pilot.aircraft.id, game.tick);
        if pilot.is_flying() && matches!(prize, Prize::Aircraft(_)) {
            game.refit(by, SALVAGE, None);
        }
        self.combos.retain(|_, &mut (_, last)| now - last <= COMBO_TICKS);
        let combo = self.combos.get(&id).map_or(1, |&(combo, _)| (combo + 1).min(BEST_COMBO));
        self.combos.insert(id, (combo, now));
        let points = points_for(game, prize) * u32::from(combo);
        game.give_points(by, points, combo);
        game.add_to_team(Team::Blue, points);
    }

    fn is_lost(&self, game: &Game) -> bool {
        self.has_fallen(game)
    }

    fn winner(&self, game: &Game) -> Winner {
        Winner::Fell { wave: self.wave, points: game.team_scores[Team::Blue.index()] }
    }
}
