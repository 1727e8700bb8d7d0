//! Cloud, fog and ridges hide an aircraft from locks, seekers, flak and bots.

use glam::{DVec2, Vec3Swizzles};
use tallyho_sim::lock_on::LOCK_SECONDS;
use tallyho_sim::maths::flat;
use tallyho_sim::weather::Cloud;

use super::missiles::beside_a_ridge;
use super::*;

fn in_weather(weather: Weather) -> Rules {
    Rules { weather, ..rules() }
}

impl Game {
    /// The largest cloud near the middle of the arena.
    fn large_cloud(&self) -> Cloud {
        let clouds = self.sight_or_not().air().clouds_near(DVec2::ZERO, 1500.0);
        clouds.max_by(|one, other| one.radius_m.total_cmp(&other.radius_m)).unwrap()
    }

    /// Lines of sight, whatever the rules.
    fn sight_or_not(&self) -> Sight<'_> {
        Sight::new(self.airspace(), self.tick())
    }

    /// The middle of the deck of cloud, in weather that has one.
    fn in_the_deck(&self) -> DVec3 {
        let deck = self.sight_or_not().air().deck;
        DVec3::Y * (deck.base_m + deck.top_m) / 2.0
    }

    /// Runs with each of these aircraft held at a place, on a heading.
    fn hold(&mut self, places: &[(Seat, DVec3, DVec3)], seconds: f64) {
        for _ in 0..ticks(seconds) {
            for &(seat, position, heading) in places {
                self.place(seat, position, heading);
            }
            self.step();
        }
    }

    fn exposure_of(&self, seat: Seat) -> Exposure {
        self.exposure(self.pilot(seat).unwrap())
    }

    fn position_of(&self, seat: Seat) -> DVec3 {
        self.pilot(seat).unwrap().aircraft.flight.position
    }

    fn target_of(&self, seat: Seat) -> Option<Target> {
        self.pilot(seat).unwrap().target
    }

    /// Locks on to a victim in the open, who then moves to cover in the same cone. Returns how much
    /// of the lock is left a fifth of a second later.
    fn lock_after_cover(&mut self, seats: [Seat; 2], [from, open, cover]: [DVec3; 3]) -> u8 {
        let [shooter, victim] = seats;
        self.pilot_mut(shooter).target = Some(self.as_target(victim));
        self.hold(&[(shooter, from, open - from), (victim, open, NORTH)], 1.1 * LOCK_SECONDS);
        assert!(self.weapons(shooter).is_locked());
        self.hold(&[(shooter, from, cover - from), (victim, cover, NORTH)], 0.2);
        self.weapons(shooter).lock
    }
}

#[test]
fn a_cloud_breaks_a_lock_unless_the_host_has_everything_visible() {
    for (visibility, lock) in [(Visibility::LineOfSight, 0), (Visibility::All, u8::MAX)] {
        let (mut game, seats) =
            match_with_people(Rules { visibility, ..in_weather(Weather::Cloudy) });
        let cloud = game.large_cloud();
        let beneath = cloud.centre.with_y(100.0);
        let places = [beneath, beneath + NORTH * 600.0, cloud.centre];
        assert_eq!(game.lock_after_cover(seats, places), lock);
    }
}

#[test]
fn a_ridge_breaks_a_lock() {
    let (mut game, seats, [above, hidden]) = beside_a_ridge();
    assert_eq!(game.lock_after_cover(seats, [above, hidden.with_y(above.y + 200.0), hidden]), 0);
}

#[test]
fn asking_for_a_lock_tells_nothing_of_a_hidden_enemy() {
    let (mut game, [shooter, victim], [above, hidden]) = beside_a_ridge();
    game.pilot_mut(shooter).target = Some(game.as_target(victim));
    for _ in 0..30 {
        game.hold(&[(shooter, above, hidden - above), (victim, hidden, NORTH)], 1.0 / 60.0);
        assert_eq!(game.weapons(shooter).lock, 0);
    }
}

#[test]
fn a_missile_loses_a_pilot_in_fog_unless_it_is_already_near() {
    for (weather, range_m, keeps_target) in
        [(Weather::Clear, 900.0, true), (Weather::Fog, 900.0, false), (Weather::Fog, 400.0, true)]
    {
        let (mut game, [shooter, victim]) = match_with_people(in_weather(weather));
        let low = DVec3::Y * (game.sight_or_not().air().fog.top_m - 30.0);
        game.place(shooter, low, NORTH);
        game.place(victim, low + NORTH * range_m, NORTH);
        let launched = Object::launched(Weapon::Missile, &game.pilot_mut(shooter).aircraft.flight);
        let target = Some(game.as_target(victim));
        game.state.objects.add(Object { owner: Some(shooter), target, ..launched });
        game.run(0.2);
        assert_eq!(game.objects_of(Kind::Missile)[0].target.is_some(), keeps_target, "{weather}");
    }
}

#[test]
fn flak_neither_fires_at_nor_reports_a_pilot_whom_fog_hides() {
    for (weather, is_seen) in [(Weather::Clear, true), (Weather::Fog, false)] {
        let (mut game, [blue]) =
            match_with_people(Rules { mode: Mode::Teams, ..in_weather(weather) });
        let ground = DVec3::Y * game.airspace().terrain.ground_m(DVec2::ZERO);
        game.state
            .objects
            .add(Object { team: Some(Team::Orange), ..Object::new(Kind::Flak, ground) });
        let mut has_fired = false;
        for _ in 0..30 {
            game.hold(&[(blue, ground + DVec3::new(800.0, 50.0, 0.0), NORTH)], 0.1);
            has_fired |= !game.objects_of(Kind::Shell).is_empty();
        }
        assert_eq!([has_fired, game.exposure_of(blue) == Exposure::Known], [is_seen; 2]);
    }
}

#[test]
fn a_pilot_who_keeps_out_of_the_fight_is_revealed_until_they_score_a_hit() {
    let (mut game, [hider, other]) = match_with_people(rules());
    let apart = [(hider, MID_AIR, NORTH), (other, MID_AIR + DVec3::X * 500.0, NORTH)];
    game.hold(&apart, 44.0);
    assert_eq!(game.exposure_of(hider), Exposure::None);
    game.hold(&apart, 2.0);
    assert_eq!([hider, other].map(|seat| game.exposure_of(seat)), [Exposure::Revealed; 2]);
    game.hit_once(hider, other);
    assert_eq!(
        [hider, other].map(|seat| game.exposure_of(seat)),
        [Exposure::GivenAway, Exposure::Revealed]
    );
}

/// An overcast sky with one person and one bot, and a place in the middle of its deck of cloud.
fn bot_and_person(skill: Skill) -> (Game, [Seat; 2], DVec3) {
    let (mut game, [person]) = match_with_people(in_weather(Weather::Overcast));
    let bot = game.add_bot(skill, Preferences::default()).unwrap();
    let deck = game.in_the_deck();
    (game, [bot, person], deck)
}

#[test]
fn a_bot_attacks_a_pilot_in_cloud_only_if_they_are_very_near_or_fire() {
    for (range_m, fire, is_attacked) in
        [(600.0, false, false), (200.0, false, true), (600.0, true, true)]
    {
        let (mut game, [bot, person], deck) = bot_and_person(Skill::Veteran);
        game.pilot_mut(person).controls.fire = fire;
        game.hold(&[(bot, deck, DVec3::X), (person, deck + NORTH * range_m, NORTH)], 1.0);
        assert_eq!(game.target_of(bot).is_some(), is_attacked, "{range_m} m, firing: {fire}");
    }
}

#[test]
fn a_bot_searches_where_it_last_saw_a_pilot_and_not_where_they_are() {
    let (mut game, [bot, person], deck) = bot_and_person(Skill::Veteran);
    let low = DVec3::Y * 200.0;
    let last_seen = low + DVec3::X * 1200.0;
    game.hold(&[(bot, low, NORTH), (person, last_seen, DVec3::X)], 1.0);
    assert_eq!(game.target_of(bot), Some(game.as_target(person)));
    // It is a jump that no aircraft could make, so that only a bot that cheats would follow it.
    game.hold(&[(person, deck - DVec3::X * 1500.0, NORTH)], 8.0);
    assert_eq!(game.target_of(bot), None);
    assert!(game.position_of(bot).x > 700.0, "{}", game.position_of(bot));
}

#[test]
fn a_bot_with_nobody_to_fight_makes_for_the_last_gunfire() {
    let (mut game, [bot, person], deck) = bot_and_person(Skill::Veteran);
    let gunfire = DVec3::new(-1500.0, 200.0, 0.0);
    game.state.round.note_fighting(gunfire, game.tick());
    game.place(bot, DVec3::Y * 200.0, NORTH);
    game.hold(&[(person, deck + DVec3::X * 1500.0, NORTH)], 12.0);
    assert!(flat(game.position_of(bot) - gunfire).length() < 600.0, "{}", game.position_of(bot));
}

#[test]
fn a_damaged_ace_hides_in_cloud_from_a_pursuer_and_a_veteran_does_not() {
    for (skill, hides) in [(Skill::Ace, true), (Skill::Veteran, false)] {
        let (mut game, [bot, person], _) = bot_and_person(skill);
        let start = DVec3::Y * (game.sight_or_not().air().deck.base_m - 120.0);
        game.state.objects.retain(|_| false);
        game.place(bot, start, NORTH);
        game.place(person, start - NORTH * 700.0, NORTH);
        game.pilot_mut(bot).aircraft.health = 0.3;
        game.run(4.0);
        let is_hidden =
            !game.sight_or_not().is_clear(game.position_of(person), game.position_of(bot));
        assert_eq!(is_hidden, hides, "{skill} at {}", game.position_of(bot).xy());
    }
}
