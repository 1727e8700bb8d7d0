//! A simulated network for quinn, on tokio's clock. It is a star: the server is in the middle, and
//! each client has a link to it with its own delay, jitter, loss and bandwidth.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::io::{self, IoSliceMut};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use tallyho_sim::random::Random;
use tokio::time::{Instant, Sleep, sleep_until};

/// The server's address, in a range reserved for documentation. No packet leaves the process.
pub const SERVER: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1)), 7667);
/// The IPv4 and UDP headers of a packet.
const HEADER_BYTES: usize = 28;
/// A link with limited bandwidth drops packets once its queue is this long, like a home router with
/// bufferbloat.
const MAX_QUEUE: Duration = Duration::from_secs(3);

/// What a link does to packets.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    pub round_trip_ms: f64,
    /// The round trip varies by up to this much either way, which reorders packets.
    pub jitter_ms: f64,
    /// Loss and duplication apply to each direction separately.
    pub loss_percent: f64,
    pub duplicate_percent: f64,
    /// Up and down. Both are infinite unless they are set.
    pub kbps: [f64; 2],
}

impl Conditions {
    pub const PERFECT: Conditions = Conditions::new(0.0, 0.0, 0.0);
    pub const GOOD: Conditions = Conditions::new(60.0, 5.0, 0.0);
    pub const POOR: Conditions = Conditions::new(150.0, 20.0, 5.0);
    pub const BAD: Conditions = Conditions::new(250.0, 40.0, 10.0);

    pub const fn new(round_trip_ms: f64, jitter_ms: f64, loss_percent: f64) -> Conditions {
        Conditions {
            round_trip_ms,
            jitter_ms,
            loss_percent,
            duplicate_percent: 0.0,
            kbps: [f64::INFINITY; 2],
        }
    }
}

/// What was sent into a link, including lost packets and IPv4 and UDP headers.
#[derive(Clone, Copy, Debug)]
pub struct Traffic {
    pub up_kbps: f64,
    pub down_kbps: f64,
    /// The longest that a packet waited for bandwidth.
    pub longest_queue: Duration,
}

#[derive(Clone, Copy)]
enum Direction {
    Up,
    Down,
}

/// The arrays are indexed by [`Direction`].
struct LinkState {
    address: IpAddr,
    conditions: Conditions,
    is_cut: bool,
    random: Random,
    /// When the last queued packet will have been sent.
    busy_until: [Instant; 2],
    counted_from: Instant,
    bytes: [usize; 2],
    longest_queue: Duration,
}

impl LinkState {
    /// Sends a packet, and returns when each copy arrives: none if it is lost, two if duplicated.
    fn transmit(&mut self, direction: Direction, payload_bytes: usize) -> Vec<Instant> {
        let direction = direction as usize;
        let bytes = payload_bytes + HEADER_BYTES;
        let now = Instant::now();
        let Conditions { round_trip_ms, jitter_ms, loss_percent, duplicate_percent, kbps } =
            self.conditions;
        self.bytes[direction] += bytes;

        let queue = self.busy_until[direction] - now;
        if self.is_cut || queue > MAX_QUEUE || self.random.chance(loss_percent / 100.0) {
            return Vec::new();
        }
        self.longest_queue = self.longest_queue.max(queue);
        let sending_seconds = kilobits(bytes) / kbps[direction];
        self.busy_until[direction] = now + queue + Duration::from_secs_f64(sending_seconds);

        let copies = 1 + usize::from(self.random.chance(duplicate_percent / 100.0));
        let arrival = |_| {
            let delay_ms = (round_trip_ms + self.random.between(-jitter_ms, jitter_ms)) / 2.0;
            self.busy_until[direction] + Duration::from_secs_f64(delay_ms.max(0.0) / 1e3)
        };
        (0..copies).map(arrival).collect()
    }
}

fn kilobits(bytes: usize) -> f64 {
    bytes as f64 * 8e-3
}

#[derive(Default)]
struct Switch {
    /// By port, which is unique across the network and survives a change of address.
    sockets: HashMap<u16, Weak<Socket>>,
    addresses_given: u32,
    ports_given: u16,
    packets_sent: u64,
}

/// The whole network. Its seed decides the loss and delay of the n-th packet on each link.
#[derive(Clone)]
pub struct Network {
    seed: u64,
    switch: Arc<Mutex<Switch>>,
}

impl Network {
    pub fn new(seed: u64) -> Network {
        Network { seed, switch: Arc::default() }
    }

    /// A socket at [`SERVER`], which replaces any earlier socket there.
    pub fn server_socket(&self) -> Arc<dyn AsyncUdpSocket> {
        self.plug_in(SERVER.port(), None)
    }

    /// From now on the server's socket neither sends nor receives.
    pub fn unplug_server(&self) {
        self.switch().sockets.remove(&SERVER.port());
    }

    /// A new link to the server, with its own IP address.
    pub fn new_link(&self, conditions: Conditions) -> Link {
        let address = self.new_address();
        let now = Instant::now();
        let state = LinkState {
            address: address.into(),
            conditions,
            is_cut: false,
            random: Random::new(self.seed << 32 | u64::from(address.to_bits())),
            busy_until: [now; 2],
            counted_from: now,
            bytes: [0; 2],
            longest_queue: Duration::ZERO,
        };
        Link { network: self.clone(), state: Arc::new(Mutex::new(state)) }
    }

    fn switch(&self) -> MutexGuard<'_, Switch> {
        self.switch.lock().unwrap()
    }

    fn new_address(&self) -> Ipv4Addr {
        let mut switch = self.switch();
        switch.addresses_given += 1;
        Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + switch.addresses_given)
    }

    fn plug_in(&self, port: u16, link: Option<Link>) -> Arc<Socket> {
        let timer = Box::pin(sleep_until(Instant::now()));
        let inbox = Mutex::new(Inbox { packets: BTreeMap::new(), timer, reader: None });
        let socket = Arc::new(Socket { network: self.clone(), port, link, inbox });
        self.switch().sockets.insert(port, Arc::downgrade(&socket));
        socket
    }

    fn socket_at(&self, port: u16) -> Option<Arc<Socket>> {
        self.switch().sockets.get(&port)?.upgrade()
    }

    /// Delivers a packet to the inbox at `to`. As with UDP, an undeliverable packet just vanishes.
    fn send(&self, from: &Socket, to: SocketAddr, payload: &[u8]) {
        let is_plugged_in =
            self.socket_at(from.port).is_some_and(|socket| std::ptr::eq(&*socket, from));
        if !is_plugged_in {
            return;
        }
        let Some(receiver) = self.socket_at(to.port()) else { return };
        if receiver.address() != to {
            return;
        }
        let arrivals = match (&from.link, &receiver.link) {
            (Some(link), _) => link.state().transmit(Direction::Up, payload.len()),
            (None, Some(link)) => link.state().transmit(Direction::Down, payload.len()),
            (None, None) => return,
        };
        let mut inbox = receiver.inbox.lock().unwrap();
        for arrival in arrivals {
            let mut switch = self.switch();
            switch.packets_sent += 1;
            inbox
                .packets
                .insert((arrival, switch.packets_sent), (from.address(), payload.to_vec()));
        }
        if let Some(reader) = inbox.reader.take() {
            reader.wake();
        }
    }
}

/// The path between one IP address and the server. Several sockets may share it, as behind a NAT.
#[derive(Clone)]
pub struct Link {
    network: Network,
    state: Arc<Mutex<LinkState>>,
}

impl Link {
    pub fn socket(&self) -> Arc<dyn AsyncUdpSocket> {
        let port = {
            let mut switch = self.network.switch();
            switch.ports_given += 1;
            SERVER.port() + switch.ports_given
        };
        self.network.plug_in(port, Some(self.clone()))
    }

    pub fn set_conditions(&self, conditions: Conditions) {
        self.state().conditions = conditions;
    }

    /// Drops every packet until [`Link::restore`].
    pub fn cut(&self) {
        self.state().is_cut = true;
    }

    pub fn restore(&self) {
        self.state().is_cut = false;
    }

    /// As when a laptop moves to another network. Anything sent to the old address is lost.
    pub fn change_address(&self) {
        self.state().address = self.network.new_address().into();
    }

    /// The traffic since this was last called.
    pub fn take_traffic(&self) -> Traffic {
        let mut state = self.state();
        let elapsed = std::mem::replace(&mut state.counted_from, Instant::now()).elapsed();
        let kbps = |bytes: usize| kilobits(bytes) / elapsed.as_secs_f64();
        let [up_kbps, down_kbps] = std::mem::take(&mut state.bytes).map(kbps);
        Traffic { up_kbps, down_kbps, longest_queue: std::mem::take(&mut state.longest_queue) }
    }

    fn state(&self) -> MutexGuard<'_, LinkState> {
        self.state.lock().unwrap()
    }
}

struct Inbox {
    /// By time of arrival, and then in order of sending.
    packets: BTreeMap<(Instant, u64), (SocketAddr, Vec<u8>)>,
    timer: Pin<Box<Sleep>>,
    reader: Option<Waker>,
}

struct Socket {
    network: Network,
    port: u16,
    /// `None` for the server's socket.
    link: Option<Link>,
    inbox: Mutex<Inbox>,
}

impl Socket {
    fn address(&self) -> SocketAddr {
        self.link.as_ref().map_or(SERVER, |link| SocketAddr::new(link.state().address, self.port))
    }
}

impl fmt::Debug for Socket {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.address().fmt(out)
    }
}

impl AsyncUdpSocket for Socket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(AlwaysWritable)
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        self.network.send(self, transmit.destination, transmit.contents);
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let inbox = &mut *self.inbox.lock().unwrap();
        inbox.reader = Some(context.waker().clone());
        let Some(next) = inbox.packets.first_entry() else { return Poll::Pending };
        let (arrival, _) = *next.key();
        if arrival > Instant::now() {
            inbox.timer.as_mut().reset(arrival);
            std::task::ready!(inbox.timer.as_mut().poll(context));
        }
        let (addr, payload) = next.remove();
        let len = payload.len();
        buffers[0][..len].copy_from_slice(&payload);
        meta[0] = RecvMeta { addr, len, stride: len, ..RecvMeta::default() };
        Poll::Ready(Ok(1))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(self.address())
    }
}

/// For a socket whose sending never blocks.
#[derive(Debug)]
pub struct AlwaysWritable;

impl UdpPoller for AlwaysWritable {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
