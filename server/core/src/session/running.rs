//! What those who run a community do to the room: its people, its league and its settings.

use std::sync::Arc;

use tallyho_protocol::CloseReason;
use tallyho_sim::events::{Role, Series, Wait};
use tallyho_sim::ids::{Seat, Team};

use super::{
    AccessLists, ClientInfo, Entry, Link, LinkId, Room, RoomSettings, Rotation, Sanction, chat,
    game_events, kicks, league, reconfiguring, spectating,
};
use crate::missions::Mission;

/// Someone who is in the match, or whose seat is held.
pub struct Attendee<'a, L> {
    pub client: &'a ClientInfo,
    pub seat: Option<Seat>,
    pub role: Option<Role>,
    /// `None` while their seat is held.
    pub link: Option<&'a L>,
    /// How many ticks were flown without their input. It wraps.
    pub late_inputs: u16,
}

/// People.
impl<L: Link> Room<L> {
    /// Bans and mutes end by this clock.
    pub fn set_clock(&mut self, unix_seconds: u64) {
        self.state.access.set_clock(unix_seconds);
    }

    /// What has happened since this was last called.
    pub fn drain_journal(&mut self) -> impl Iterator<Item = Entry> {
        self.state.journal.drain()
    }

    pub fn attendees(&self) -> impl Iterator<Item = Attendee<'_, L>> {
        let access = &self.state.access;
        let connected =
            self.state.members.all().map(|member| (&member.client, member.seat(), Some(member)));
        let held = self.state.held_seats.all().map(|held| (&held.client, Some(held.seat), None));
        connected.chain(held).map(|(client, seat, member)| Attendee {
            client,
            seat,
            role: access.role_of(client),
            link: member.map(|member| &member.link),
            late_inputs: member.map_or(0, |member| member.inputs.late_count()),
        })
    }

    pub fn is_muted(&self, client: &ClientInfo) -> bool {
        self.state.access.mute_of(client).is_some()
    }

    /// A new ban keeps people from joining, but removes nobody who is here.
    pub fn set_access(&mut self, lists: AccessLists) {
        self.state.access.replace(lists);
        for member in self.state.members.all_mut() {
            member.role = self.state.access.role_of(&member.client);
        }
    }

    /// Removes the person whom a sanction describes, even if their seat is only being held.
    pub fn expel_person(&mut self, person: &Sanction, reason: CloseReason) {
        kicks::expel_person(&mut self.state, person, reason);
    }

    /// Those whom only a vote is keeping out.
    pub fn voted_out(&self) -> Vec<Sanction> {
        self.state.access.voted_out().cloned().collect()
    }

    pub fn overrule_vote(&mut self, ban: &Sanction) {
        self.state.access.overrule_vote(ban);
    }

    /// Removes everyone whom a ban of an address keeps out.
    pub fn expel_address(&mut self, ban: &Sanction) {
        kicks::expel_address(&mut self.state, ban);
    }

    /// Tells the person whether they are muted, if they are connected.
    pub fn tell_of_mute(&mut self, person: &Sanction) {
        if let Some(id) = kicks::find(&self.state, person)
            && !chat::tell_if_muted(&mut self.state, id)
        {
            self.tell(id, "You are no longer muted.");
        }
    }

    /// A line of chat from the server, for one person.
    pub fn tell(&mut self, to: LinkId, text: &str) {
        chat::notify(&mut self.state.members, to, text);
    }
}

/// The league. Each error tells the host why nothing was done.
impl<L: Link> Room<L> {
    pub fn series(&self) -> Option<Series> {
        league::series(&self.state)
    }

    pub fn wait(&self) -> Option<Wait> {
        self.pause.wait(self.state.step).or_else(|| league::wait(&self.state))
    }

    /// Begins a new series with a new warm-up, or with 0 ends the league.
    pub fn set_best_of(&mut self, best_of: u8) -> Result<(), &'static str> {
        if best_of > 0 && self.game().teams().len() != 2 {
            return Err("a league needs a mode with two teams; send \"mode teams\" first");
        }
        league::set_best_of(&mut self.state, &mut self.pause, best_of);
        game_events::dispatch(&mut self.state);
        Ok(())
    }

    pub fn force_start(&mut self) -> Result<(), &'static str> {
        league::force_start(&mut self.state).then_some(()).ok_or("no league is warming up")
    }

    pub fn pause_everyone(&mut self) -> Result<(), &'static str> {
        if self.is_empty() {
            return Err("nobody is flying");
        }
        self.pause.hold_everyone(self.state.step);
        Ok(())
    }

    pub fn resume(&mut self) -> Result<(), &'static str> {
        self.pause.resume(self.state.step).then_some(()).ok_or("the match is not paused")
    }

    /// A spectator is given a seat there, when one is free.
    pub fn put_on_team(&mut self, person: &Sanction, team: Team) -> Result<(), &'static str> {
        if self.game().teams().len() != 2 || self.game().rules().people_vs_bots {
            return Err("people have no teams to choose from in this round");
        }
        let id = kicks::find(&self.state, person);
        let found = self.attendees().find(|each| Some(each.client.link) == id);
        let (client, seat) =
            found.map(|each| (each.client.clone(), each.seat)).ok_or("they have left")?;
        let state = &mut self.state;
        league::place(state, &client, team);
        if let Some(member) = state.members.get_mut(client.link) {
            member.client.hello.team = Some(team);
        }
        match seat {
            Some(seat) => state.game.move_to_team(seat, team),
            None => spectating::ask_to_fly(state, client.link),
        }
        game_events::dispatch(state);
        Ok(())
    }
}

/// Settings.
impl<L: Link> Room<L> {
    /// Takes up what differs between `old`, which was read the last time, and `new`. `missions` are
    /// as their files are now.
    pub fn reconfigure(
        &mut self,
        old: &RoomSettings,
        new: RoomSettings,
        missions: Vec<Arc<Mission>>,
    ) {
        reconfiguring::apply(&mut self.state, &mut self.pause, old, new, missions);
        game_events::dispatch(&mut self.state);
    }

    /// From the next round on. 0 is no limit.
    pub fn set_round_seconds(&mut self, seconds: u32) {
        self.state.playlist.amendments().round_seconds = Some(Some(seconds));
    }

    /// Its entries must have been resolved. The next round is its first.
    pub fn set_rotation(&mut self, rotation: Rotation) {
        self.state.playlist.set_rotation(rotation);
        reconfiguring::reopen_vote(&mut self.state);
    }

    /// With the index of its next round.
    pub fn rotation(&self) -> (&Rotation, usize) {
        self.state.playlist.rotation()
    }
}
