//! One request for a directory's list, and the burst of pages that answers it.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use quinn::AsyncUdpSocket;
use tallyho_protocol::directory::{Cookie, Listing, Nonce, Packet, Signal};
use tallyho_transport::directory_socket::{DirectorySocket, unguessable};
use tokio::time::{Instant, timeout_at};

use crate::error::Reason;

const ANSWER_TIMEOUT: Duration = Duration::from_millis(800);
/// A challenge uses up one of these.
const ATTEMPTS: usize = 5;

pub(super) struct Fetcher {
    socket: DirectorySocket,
    directory: SocketAddr,
    cookie: Cookie,
}

#[derive(Default)]
struct Answer {
    listings: Vec<Listing>,
    /// Known from the first page.
    total: Option<usize>,
    challenge: Option<Cookie>,
    failure: Option<Reason>,
}

impl Answer {
    fn is_whole(&self) -> bool {
        self.total.is_some_and(|total| self.listings.len() >= total)
    }
}

impl Fetcher {
    pub async fn new(
        udp: Arc<dyn AsyncUdpSocket>,
        directory: SocketAddr,
    ) -> Result<Fetcher, Reason> {
        let socket = DirectorySocket::new(udp)?;
        socket.ready().await?;
        Ok(Fetcher { socket, directory, cookie: Cookie::default() })
    }

    /// Returns the listings, and whether every page arrived.
    pub async fn fetch(&mut self, filter: &str) -> Result<(Vec<Listing>, bool), Reason> {
        for _ in 0..ATTEMPTS {
            let answer = self.ask(filter).await;
            self.cookie = answer.challenge.unwrap_or(self.cookie);
            if let Some(failure) = answer.failure {
                return Err(failure);
            }
            if answer.total.is_some() {
                let is_whole = answer.is_whole();
                return Ok((answer.listings, is_whole));
            }
        }
        Err(Reason::DirectorySilent)
    }

    async fn ask(&self, filter: &str) -> Answer {
        let nonce = Nonce(unguessable());
        self.socket.signal(self.directory, &Signal::List(nonce, self.cookie, filter.to_owned()));
        let deadline = Instant::now() + ANSWER_TIMEOUT;
        let mut answer = Answer::default();
        while !answer.is_whole() && answer.challenge.is_none() && answer.failure.is_none() {
            let take = |from, packet: Packet| match packet {
                Packet::Signal(Signal::ListPage(page)) if page.nonce == nonce => {
                    answer.total = Some(page.total.into());
                    answer.listings.extend(page.listings);
                }
                Packet::Signal(Signal::Challenge(answered, cookie)) if answered == nonce => {
                    answer.challenge = Some(cookie);
                }
                Packet::Signal(Signal::Refused(answered, words)) if answered == nonce => {
                    answer.failure = Some(Reason::from_directory(&words));
                }
                Packet::OtherVersion { .. } if from == self.directory => {
                    answer.failure = Some(Reason::DirectoryVersion);
                }
                _ => {}
            };
            if timeout_at(deadline, self.socket.receive(take)).await.is_err() {
                break;
            }
        }
        answer
    }
}
