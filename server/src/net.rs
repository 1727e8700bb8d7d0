//! Runs the room on QUIC: one task beats the tick, and one for each connection feeds it.

mod bucket;
mod connection;
mod gate;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use quinn::{AsyncUdpSocket, Endpoint};
use tallyho_shared::protocol::{Farewell, Inputs, Request};
use tallyho_shared::quic::{self, Key};
use tallyho_shared::tick::TICK;
use tallyho_shared::world::World;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep_until, timeout};

use crate::error::{Error, Reason};
use crate::game::Game;
use crate::options::Settings;
use crate::room::{Applicant, LinkId, Order, Room};
use crate::status::{Status, TickTimes};
use connection::QuicLink;
use gate::Gate;

/// After a stall, no more ticks than this are flown in a rush. The rest of the time is given up.
const CATCH_UP_TICKS: u32 = 6;
/// A tick that is later than this spoils the round trips that are being timed.
const STALL_TICKS: u32 = 2;
const STATUS_EVERY_BEATS: u64 = 6;
/// With nobody to fly for, the match stands still and the loop beats this often.
const SLEEPING_BEAT: Duration = Duration::from_secs(1);
/// Room for several ticks of inputs from every seat.
const NEWS_CAPACITY: usize = 8192;
/// How long pilots are given to hear that the server is closing.
const CLOSING_TIME: Duration = Duration::from_secs(1);

/// What connections tell the tick.
enum News {
    Arrived(LinkId, Box<Applicant>, QuicLink),
    Inputs(LinkId, Inputs, Instant),
    Request(LinkId, Request),
    Ended(LinkId, Farewell),
    Lost(LinkId),
}

enum Command {
    Obey(Order),
    Stall(Duration),
    Stop,
}

/// Watches and commands a running match, from any thread. The match ends when the last is dropped.
#[derive(Clone)]
pub struct Remote {
    commands: mpsc::UnboundedSender<Command>,
    status: watch::Receiver<Status>,
    worlds: Arc<[World]>,
}

impl Remote {
    pub fn status(&self) -> Status {
        self.status.borrow().clone()
    }

    /// Those that an order can name.
    pub fn worlds(&self) -> &[World] {
        &self.worlds
    }

    /// It never waits. The order is carried out before the next tick.
    pub fn order(&self, order: Order) -> Result<(), Error> {
        order.check(&self.worlds).map_err(Reason::Options)?;
        self.send(Command::Obey(order));
        Ok(())
    }

    /// Holds up the tick, as an overloaded machine would.
    pub fn stall(&self, time: Duration) {
        self.send(Command::Stall(time));
    }

    pub fn stop(&self) {
        self.send(Command::Stop);
    }

    fn send(&self, command: Command) {
        // A match that has ended needs no more commands.
        self.commands.send(command).ok();
    }
}

/// Sets up a match on the socket, inside a tokio runtime. The future runs it until it is stopped.
pub fn serve(
    socket: Arc<dyn AsyncUdpSocket>,
    key: &Key,
    settings: Settings,
) -> io::Result<(Remote, impl Future<Output = ()> + use<>)> {
    let endpoint = quic::endpoint(socket, Some(key))?;
    let gate = Gate::new(settings.limits.max_per_address, settings.password.as_deref());
    let (game, worlds) = (Game::new(settings.rules, 0), Arc::<[World]>::from(settings.worlds));
    let room = Room::new(settings.name, settings.limits, game, worlds.clone());
    let (commands, orders) = mpsc::unbounded_channel();
    let (publisher, status) = watch::channel(Status::of(&room, &TickTimes::default()));
    Ok((Remote { commands, status, worlds }, run(endpoint, gate, room, orders, publisher)))
}

async fn run(
    endpoint: Endpoint,
    gate: Gate,
    mut room: Room<QuicLink>,
    mut orders: mpsc::UnboundedReceiver<Command>,
    publisher: watch::Sender<Status>,
) {
    let (reporter, mut news) = mpsc::channel(NEWS_CAPACITY);
    let accepting = tokio::spawn(connection::accept_all(endpoint.clone(), gate, reporter));
    let mut times = TickTimes::default();
    let mut due = Instant::now();
    loop {
        let is_asleep = room.is_empty();
        tokio::select! { biased;
            order = orders.recv() => match order {
                Some(Command::Obey(order)) => {
                    room.obey(order);
                    publisher.send_replace(Status::of(&room, &times));
                }
                Some(Command::Stall(time)) => tokio::time::sleep(time).await,
                Some(Command::Stop) | None => break,
            },
            Some(item) = news.recv(), if is_asleep => {
                due = Instant::now();
                pass_on(item, &mut room, due);
            }
            () = sleep_until(due), if is_asleep => {
                publisher.send_replace(Status::of(&room, &times));
                due = Instant::now() + SLEEPING_BEAT;
            }
            () = sleep_until(due), if !is_asleep => {
                let late = due.elapsed();
                if late > TICK * STALL_TICKS {
                    room.note_stall();
                }
                if late > TICK * CATCH_UP_TICKS {
                    due = Instant::now();
                }
                // Inputs that are already in the socket get their turn before the tick takes its.
                let woke = Instant::now();
                tokio::task::yield_now().await;
                let began = std::time::Instant::now();
                while let Ok(item) = news.try_recv() {
                    pass_on(item, &mut room, due);
                }
                room.step();
                times.record(began.elapsed(), late + woke.elapsed());
                if room.beat().is_multiple_of(STATUS_EVERY_BEATS) {
                    publisher.send_replace(Status::of(&room, &times));
                }
                due += TICK;
            }
        }
    }
    accepting.abort();
    let farewell = Farewell::ShuttingDown;
    endpoint.close(farewell.code().into(), farewell.words().as_bytes());
    timeout(CLOSING_TIME, endpoint.wait_idle()).await.ok();
}

fn pass_on(news: News, room: &mut Room<QuicLink>, due: Instant) {
    match news {
        News::Arrived(id, applicant, link) => room.admit(id, *applicant, link),
        News::Inputs(id, inputs, arrived) => room.receive(id, &inputs, due - arrived),
        News::Request(id, request) => room.grant(id, &request),
        News::Ended(id, farewell) => room.remove(id, farewell),
        News::Lost(id) => room.lose(id),
    }
}
