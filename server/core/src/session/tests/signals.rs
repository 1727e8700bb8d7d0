//! Who is sent a pilot's marks, their wingmen's answers, and their insignia.

use glam::IVec3;
use tallyho_sim::events::{Mark, Order};
use tallyho_sim::ids::Team;
use tallyho_sim::insignia::{Emblem, Paint};

use super::*;
use crate::session::chat_limit::MEMBER_BURST_LINES;

const SENDER: LinkId = LinkId(0);
const SPECTATOR: LinkId = LinkId(3);
const MARK: Request = Request::Mark { place: IVec3::new(100, 300, -200), target: None };

/// The inboxes are those of the sender, another who asked for blue, one for orange, and a spectator.
fn room_of_four(mode: Mode, fill: usize) -> (Room<Inbox>, [Inbox; 4]) {
    let mut room = room(Rules { fill: Some(fill), ..rules(mode, 1, 0.0) }, 90);
    let teams = [Some(Team::Blue), Some(Team::Blue), Some(Team::Orange), None];
    let inboxes = std::array::from_fn(|index| {
        let mut client = moth(LinkId(index as _), teams[index].is_none());
        client.identity = Some([index as u8; 32]);
        client.hello.team = teams[index];
        let inbox = Inbox::default();
        room.admit(client, inbox.clone()).unwrap();
        inbox
    });
    (room, inboxes)
}

/// How many such events each has been sent since this was last called.
fn received(
    room: &mut Room<Inbox>,
    inboxes: &[Inbox; 4],
    is_counted: impl Fn(&Event) -> bool,
) -> [usize; 4] {
    (0..ticks(0.5)).for_each(|_| room.step());
    inboxes.each_ref().map(|inbox| inbox.0.take().iter().filter(|event| is_counted(event)).count())
}

fn is_mark(event: &Event) -> bool {
    matches!(event, Event::Mark(_))
}

#[test]
fn a_mark_reaches_its_pilots_team_and_nobody_else() {
    for (mode, expected) in
        [(Mode::Teams, [1, 1, 0, 0]), (Mode::Ffa, [1, 0, 0, 0]), (Mode::Survival, [1, 1, 1, 0])]
    {
        let (mut room, inboxes) = room_of_four(mode, 0);
        room.handle_request(SENDER, &MARK);
        let mark = Event::Mark(Mark {
            by: Seat(0),
            place: glam::DVec3::new(100.0, 300.0, -200.0),
            target: None,
        });
        assert_eq!(received(&mut room, &inboxes, |event| *event == mark), expected, "{mode}");
    }
}

#[test]
fn a_mark_from_a_spectator_or_far_outside_the_world_is_dropped_and_a_flood_is_cut_short() {
    let (mut room, inboxes) = room_of_four(Mode::Teams, 0);
    room.handle_request(SPECTATOR, &MARK);
    room.handle_request(SENDER, &Request::Mark { place: IVec3::MAX, target: None });
    assert_eq!(received(&mut room, &inboxes, is_mark), [0; 4]);

    let (mut room, inboxes) = room_of_four(Mode::Teams, 0);
    (0..100).for_each(|_| room.handle_request(SENDER, &MARK));
    assert_eq!(received(&mut room, &inboxes, is_mark)[1], MEMBER_BURST_LINES as usize);
}

#[test]
fn only_the_pilot_who_gave_an_order_gets_its_answer_or_its_refusal() {
    let (mut room, inboxes) = room_of_four(Mode::Teams, 8);
    room.handle_request(SENDER, &Request::Order(Order::Cover));
    let is_answer =
        |event: &Event| matches!(event, Event::Radio(line) if line.text == "Covering you.");
    assert_eq!(received(&mut room, &inboxes, is_answer), [1, 0, 0, 0]);

    room.handle_request(SENDER, &Request::Order(Order::Attack));
    let is_refusal =
        |event: &Event| matches!(event, Event::Chat(chat) if chat.text.contains("no target"));
    assert_eq!(received(&mut room, &inboxes, is_refusal), [1, 0, 0, 0]);
}

#[test]
fn everyone_is_told_of_a_pilots_new_insignia() {
    let (mut room, inboxes) = room_of_four(Mode::Teams, 0);
    let insignia = Insignia { livery: Some(Paint::Gold), emblem: Some(Emblem::Star) };
    room.handle_request(SENDER, &Request::Insignia(insignia));
    let repainted = Event::Repainted(Seat(0), insignia);
    assert_eq!(received(&mut room, &inboxes, |event| *event == repainted), [1; 4]);
}
