//! The latest chat and events, for the host's page. They are kept in memory only.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use tallyho_platform::unix_time;
use tallyho_server_core::session::{ChatLine, push_bounded};

const MAX_LINES: usize = 200;

#[derive(Clone, Serialize)]
pub(crate) struct FeedLine {
    unix_seconds: u64,
    is_chat: bool,
    #[serde(flatten)]
    line: ChatLine,
}

#[derive(Clone, Default)]
pub(crate) struct Feed(Arc<Mutex<VecDeque<FeedLine>>>);

impl Feed {
    pub fn add_chat(&self, line: ChatLine) {
        self.add(line, true);
    }

    pub fn add_event(&self, text: String) {
        self.add(ChatLine { name: None, team: None, text }, false);
    }

    /// The oldest first.
    pub fn lines(&self) -> Vec<FeedLine> {
        self.lock().iter().cloned().collect()
    }

    fn add(&self, line: ChatLine, is_chat: bool) {
        let line = FeedLine { unix_seconds: unix_time().as_secs(), is_chat, line };
        push_bounded(&mut self.lock(), line, MAX_LINES);
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<FeedLine>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
