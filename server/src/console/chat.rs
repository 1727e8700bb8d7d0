//! Runs the commands that moderators type into the game's chat, and answers there.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::thread::{self, JoinHandle};

use super::{Console, Issuer};
use crate::journal::ChatCommand;

/// The game shows about this many lines of chat.
const MAX_REPLY_LINES: usize = 8;

/// The thread ends when the journal does.
pub(crate) fn spawn(
    console: Arc<Console>,
    commands: Receiver<ChatCommand>,
) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().name("moderators".to_owned()).spawn(move || {
        for ChatCommand { from, name, identity, role, line } in commands {
            let reply = console.run(&line, &Issuer::Pilot { name, identity, role });
            let reply = reply.unwrap_or_else(|error| format!("Refused: {error}"));
            let mut lines = Vec::from_iter(reply.lines().map(str::to_owned));
            if lines.len() > MAX_REPLY_LINES {
                let left_out = lines.split_off(MAX_REPLY_LINES - 1).len();
                lines.push(format!("and {left_out} more lines, which the host's page shows"));
            }
            console
                .server
                .queue_action(move |room| lines.iter().for_each(|line| room.tell(from, line)));
        }
    })
}
