//! A simulated network for quinn, on tokio's clock. One server stands in the middle, and each
//! household reaches it by a line of its own.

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

/// In a range that is kept for documentation. No packet leaves the process.
pub const SERVER: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1)), 7667);
/// IPv4 and UDP.
const HEADER_BYTES: usize = 28;
/// A narrow line queues this much before it drops, as a home router with a bloated buffer does.
const BUFFER: Duration = Duration::from_secs(3);

/// What a line does to packets. The default does nothing to them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    pub round_trip_ms: f64,
    /// The round trip varies by up to this much either way, which reorders packets.
    pub jitter_ms: f64,
    /// These three hold for each direction apart.
    pub loss_percent: f64,
    pub duplicate_percent: f64,
    pub kbps: Option<f64>,
}

impl Conditions {
    pub const PERFECT: Conditions = Conditions::new(0.0, 0.0, 0.0);
    pub const GOOD: Conditions = Conditions::new(60.0, 5.0, 0.0);
    pub const POOR: Conditions = Conditions::new(150.0, 20.0, 5.0);
    pub const BAD: Conditions = Conditions::new(250.0, 40.0, 10.0);

    pub const fn new(round_trip_ms: f64, jitter_ms: f64, loss_percent: f64) -> Conditions {
        Conditions { round_trip_ms, jitter_ms, loss_percent, duplicate_percent: 0.0, kbps: None }
    }
}

/// What was offered to a line, lost or not, with IPv4 and UDP headers.
#[derive(Clone, Copy, Debug)]
pub struct Traffic {
    pub up_kbps: f64,
    pub down_kbps: f64,
    /// The longest that a packet waited for a narrow line.
    pub longest_queue: Duration,
}

#[derive(Clone, Copy)]
enum Direction {
    Up,
    Down,
}

struct Wire {
    address: IpAddr,
    conditions: Conditions,
    cut: bool,
    random: Random,
    free_at: [Instant; 2],
    counted_from: Instant,
    bytes: [usize; 2],
    longest_queue: Duration,
}

impl Wire {
    /// When each copy of a packet arrives. A lost one has none.
    fn carry(&mut self, direction: Direction, payload: usize) -> Vec<Instant> {
        let (way, bytes, now) = (direction as usize, payload + HEADER_BYTES, Instant::now());
        let Conditions { round_trip_ms, jitter_ms, loss_percent, duplicate_percent, kbps } =
            self.conditions;
        self.bytes[way] += bytes;
        let queue = self.free_at[way] - now;
        if self.cut || queue > BUFFER || self.random.chance(loss_percent / 100.0) {
            return Vec::new();
        }
        self.longest_queue = self.longest_queue.max(queue);
        let sending = kbps.map_or(0.0, |kbps| bytes as f64 * 8e-3 / kbps);
        self.free_at[way] = now + queue + Duration::from_secs_f64(sending);
        let copies = 1 + usize::from(self.random.chance(duplicate_percent / 100.0));
        let arrival = |_| {
            let delay_ms = (round_trip_ms + self.random.between(-jitter_ms, jitter_ms)) / 2.0;
            self.free_at[way] + Duration::from_secs_f64(delay_ms.max(0.0) / 1e3)
        };
        (0..copies).map(arrival).collect()
    }
}

#[derive(Default)]
struct Switch {
    /// By port, which is unique across the network and survives a change of address.
    sockets: HashMap<u16, Weak<Socket>>,
    addresses_given: u32,
    ports_given: u16,
    packets: u64,
}

/// The seed decides what becomes of the n-th packet on each line.
#[derive(Clone)]
pub struct Network {
    seed: u64,
    switch: Arc<Mutex<Switch>>,
}

impl Network {
    pub fn new(seed: u64) -> Network {
        Network { seed, switch: Arc::default() }
    }

    /// A socket at [`SERVER`]. An earlier one is unplugged.
    pub fn server_socket(&self) -> Arc<dyn AsyncUdpSocket> {
        self.plug(SERVER.port(), None)
    }

    /// From now on the server's socket neither sends nor receives.
    pub fn unplug_server(&self) {
        self.switch().sockets.remove(&SERVER.port());
    }

    /// A new household, with an address of its own.
    pub fn line(&self, conditions: Conditions) -> Line {
        let (address, now) = (self.new_address(), Instant::now());
        let wire = Wire {
            address: address.into(),
            conditions,
            cut: false,
            random: Random::new(self.seed << 32 | u64::from(address.to_bits())),
            free_at: [now; 2],
            counted_from: now,
            bytes: [0; 2],
            longest_queue: Duration::ZERO,
        };
        Line { network: self.clone(), wire: Arc::new(Mutex::new(wire)) }
    }

    fn switch(&self) -> MutexGuard<'_, Switch> {
        self.switch.lock().unwrap()
    }

    fn new_address(&self) -> Ipv4Addr {
        let mut switch = self.switch();
        switch.addresses_given += 1;
        Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + switch.addresses_given)
    }

    fn plug(&self, port: u16, line: Option<Line>) -> Arc<Socket> {
        let timer = Box::pin(sleep_until(Instant::now()));
        let inbox = Mutex::new(Inbox { packets: BTreeMap::new(), timer, reader: None });
        let socket = Arc::new(Socket { network: self.clone(), port, line, inbox });
        self.switch().sockets.insert(port, Arc::downgrade(&socket));
        socket
    }

    fn socket_at(&self, port: u16) -> Option<Arc<Socket>> {
        self.switch().sockets.get(&port)?.upgrade()
    }

    fn send(&self, from: &Socket, to: SocketAddr, payload: &[u8]) -> Option<()> {
        self.socket_at(from.port).filter(|plugged| std::ptr::eq(&**plugged, from))?;
        let receiver = self.socket_at(to.port()).filter(|socket| socket.address() == to)?;
        let arrivals = match &from.line {
            Some(line) => line.wire().carry(Direction::Up, payload.len()),
            None => receiver.line.as_ref()?.wire().carry(Direction::Down, payload.len()),
        };
        let mut inbox = receiver.inbox.lock().unwrap();
        for arrival in arrivals {
            let mut switch = self.switch();
            switch.packets += 1;
            inbox.packets.insert((arrival, switch.packets), (from.address(), payload.to_vec()));
        }
        inbox.reader.take().map(Waker::wake)
    }
}

/// One household's way to the server.
#[derive(Clone)]
pub struct Line {
    network: Network,
    wire: Arc<Mutex<Wire>>,
}

impl Line {
    pub fn socket(&self) -> Arc<dyn AsyncUdpSocket> {
        let port = {
            let mut switch = self.network.switch();
            switch.ports_given += 1;
            SERVER.port() + switch.ports_given
        };
        self.network.plug(port, Some(self.clone()))
    }

    pub fn set(&self, conditions: Conditions) {
        self.wire().conditions = conditions;
    }

    pub fn cut(&self) {
        self.wire().cut = true;
    }

    pub fn mend(&self) {
        self.wire().cut = false;
    }

    /// As when a laptop goes from one network to another. What is sent to the old address is lost.
    pub fn change_address(&self) {
        self.wire().address = self.network.new_address().into();
    }

    /// The traffic since this was last called.
    pub fn take_traffic(&self) -> Traffic {
        let mut wire = self.wire();
        let time = std::mem::replace(&mut wire.counted_from, Instant::now()).elapsed();
        let kbps = |bytes: usize| bytes as f64 * 8e-3 / time.as_secs_f64();
        let [up_kbps, down_kbps] = std::mem::take(&mut wire.bytes).map(kbps);
        Traffic { up_kbps, down_kbps, longest_queue: std::mem::take(&mut wire.longest_queue) }
    }

    fn wire(&self) -> MutexGuard<'_, Wire> {
        self.wire.lock().unwrap()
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
    /// The server has none.
    line: Option<Line>,
    inbox: Mutex<Inbox>,
}

impl Socket {
    fn address(&self) -> SocketAddr {
        self.line.as_ref().map_or(SERVER, |line| SocketAddr::new(line.wire().address, self.port))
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

#[derive(Debug)]
struct AlwaysWritable;

impl UdpPoller for AlwaysWritable {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
