//! The radio lines that wait their turn, so that each can be read before the next.

use std::collections::VecDeque;

use tallyho_sim::events::{Event, Radio};
use tallyho_sim::tick::{Tick, ticks};

use crate::game::MatchState;

#[derive(Default)]
pub(super) struct RadioQueue {
    waiting: VecDeque<Radio>,
    busy_until: Option<Tick>,
}

impl RadioQueue {
    pub fn say(&mut self, line: &Radio) {
        self.waiting.push_back(line.clone());
    }

    /// A line that is no part of the story.
    pub fn announce(&mut self, text: &str) {
        self.say(&Radio { speaker: "Control".to_owned(), text: text.to_owned() });
    }

    pub fn is_quiet(&self, now: Tick) -> bool {
        self.waiting.is_empty() && self.busy_until.is_none_or(|until| !until.is_after(now))
    }

    /// Says the next line once the last has been read. That of a speaker who is gone is dropped.
    pub fn step(&mut self, is_gone: impl Fn(&str) -> bool, state: &mut MatchState) {
        if self.busy_until.is_some_and(|until| until.is_after(state.tick)) || state.round.is_truce()
        {
            return;
        }
        if let Some(line) = self.waiting.pop_front().filter(|line| !is_gone(&line.speaker)) {
            self.busy_until = Some(state.tick + ticks(line.seconds()));
            state.events.push(Event::Radio(line));
        }
    }
}
