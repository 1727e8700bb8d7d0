//! A round's beginning, its end, and the result that is shown before the next.

use tallyho_sim::airspace::{Airspace, Arena, RADIUS_FOR_EIGHT_M};
use tallyho_sim::events::Event;
use tallyho_sim::ids::Seat;
use tallyho_sim::random::Seed;
use tallyho_sim::round::{Outcome, Round, Score};
use tallyho_sim::terrain::{Landscape, Terrain};
use tallyho_sim::tick::{Tick, ticks};

use super::modes::{self, Report, Terms, terms_of};
use super::{Game, LOADING_TICKS, Rules};

/// Long enough to read the result and vote.
pub(super) const RESULT_TICKS: i32 = ticks(15.0);

/// From this many aircraft on, working out the ground as they reach it would slow a round's first ticks.
const CROWD: usize = 512;

pub(super) fn prepare(
    rules: &Rules,
    number: u32,
    seed: Seed,
    tick: Tick,
    pilots: usize,
) -> (Round, Airspace) {
    let terms = terms_of(rules.mode);
    let landscape = Landscape { seed, ..rules.landscape.clone() };
    let aircraft = pilots.max(rules.fill());
    let terrain = Terrain::for_aircraft(landscape.clone(), aircraft);
    let suited = Arena::for_aircraft(aircraft, &terrain);
    let least_m = if terms.bases { RADIUS_FOR_EIGHT_M } else { 0.0 };
    let radius_m = rules.arena_radius_m.unwrap_or(suited.radius_m).max(least_m);
    let arena = if terms.bounded { Arena { radius_m, ..suited } } else { Arena::BOUNDLESS };
    if aircraft >= CROWD {
        (rules.run_in_background)(Box::new(terrain.warm_up_job(arena.heart_m())));
    }
    let seconds = rules.round_seconds.unwrap_or(terms.round_seconds);
    let score_limit = rules.score_limit.unwrap_or((terms.score_limit)(aircraft));
    let round = Round {
        number,
        mode: rules.mode,
        landscape,
        time_of_day: rules.time_of_day,
        arena,
        ends: (seconds > 0 && !rules.endless).then(|| tick + ticks(seconds.into())),
        score_limit: (score_limit > 0 && !rules.endless).then_some(score_limit),
        friendly_fire: rules.friendly_fire,
    };
    (round, Airspace { terrain, arena })
}

impl Game {
    pub(super) fn terms(&self) -> &'static Terms {
        terms_of(self.round.mode)
    }

    /// Tells the mode, which may act on the match. What it is told while it acts waits its turn.
    pub(super) fn report(&mut self, report: Report) {
        self.reports.push_back(report);
        if let Some(mut mode) = self.mode.take() {
            while let Some(report) = self.reports.pop_front() {
                match report {
                    Report::Tick => mode.step(self),
                    Report::Won(by, prize) => mode.reward(self, by, prize),
                    Report::Lost(object) => mode.lose(self, &object),
                }
            }
            self.mode = Some(mode);
        }
    }

    /// Sets out what the mode begins with.
    pub(super) fn open_round(&mut self) {
        self.scatter_pickups();
        self.mode = Some(modes::begin(self));
    }

    pub(super) fn run_round(&mut self) {
        match &self.outcome {
            None => self.end_round_if_over(),
            Some(outcome) if outcome.next_round == self.tick => self.start_next_round(),
            Some(_) => {}
        }
    }

    fn end_round_if_over(&mut self) {
        let Some(mode) = &self.mode else { return };
        let won = self.round.score_limit.is_some_and(|limit| mode.best_score(self) >= limit);
        if won || self.round.ends == Some(self.tick) || mode.is_lost(self) {
            let outcome =
                Outcome { winner: mode.winner(self), next_round: self.tick + RESULT_TICKS };
            self.events.push(Event::RoundEnded(outcome.clone()));
            self.outcome = Some(outcome);
        }
    }

    fn start_next_round(&mut self) {
        let seed = Seed::short(self.random.bits());
        self.start_round(seed);
    }

    pub(super) fn start_round(&mut self, seed: Seed) {
        self.dismiss_raiders(|_| true);
        // One whose link is lost gets no aircraft that they could lose without having seen it.
        let connected = self.pilots().filter(|pilot| pilot.lost_link.is_none());
        let present: Vec<Seat> = connected.map(|pilot| pilot.info.seat).collect();
        let number = self.round.number.wrapping_add(1);
        (self.round, self.airspace) = prepare(&self.rules, number, seed, self.tick, present.len());
        self.outcome = None;
        self.team_scores = [0; 2];
        self.bullets.clear();
        self.objects.retain(|_| false);
        self.wave = None;
        self.events.push(Event::RoundStarted(Box::new(self.round.clone())));
        // Everyone leaves the old sky first, so that nobody's new place is chosen by it.
        for pilot in self.seats.iter_mut().flatten() {
            pilot.info.score = Score::default();
            pilot.loading_left_ticks = LOADING_TICKS;
            pilot.aircraft.withdraw(self.tick, Some(self.tick));
        }
        self.open_round();
        for seat in present {
            self.relaunch(seat);
        }
    }
}
