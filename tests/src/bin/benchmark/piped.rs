//! A server on the simulated link, but in a process of its own, so that its processor time and memory
//! can be told from the pilots'. Each process has a paused clock. They take turns to run for a few
//! milliseconds, and pass that time's packets through a pipe.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::io::{self, BufReader, IoSliceMut, Read, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};
use std::time::{Duration, Instant};

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use serde_json::json;
use tallyho_server::net::serve;
use tallyho_tests::{AlwaysWritable, SERVER, settings};
use tallyho_transport::quic::Key;
use tokio::time::sleep;

/// As long as the real server naps between two batches of packets.
const TURN: Duration = Duration::from_millis(4);

/// A packet, and the address of the pilot who sent it or is to get it.
type Packet = (SocketAddr, Vec<u8>);

/// Takes the place of the server's socket on the network, until the task is dropped.
pub async fn relay(
    socket: Arc<dyn AsyncUdpSocket>,
    mut to_server: impl Write,
    from_server: impl Read,
) {
    let mut from_server = BufReader::new(from_server);
    loop {
        let arrived = poll_fn(|context| Poll::Ready(take_arrived(&*socket, context))).await;
        write_batch(&mut to_server, &arrived);
        for (destination, contents) in &read_batch(&mut from_server).expect("the server runs") {
            let destination = *destination;
            let packet =
                Transmit { destination, contents, ecn: None, segment_size: None, src_ip: None };
            socket.try_send(&packet).unwrap();
        }
        sleep(TURN).await;
    }
}

fn take_arrived(socket: &dyn AsyncUdpSocket, context: &mut Context) -> Vec<Packet> {
    let mut buffer = [0; 1500];
    let mut meta = [RecvMeta::default()];
    let mut packets = Vec::new();
    while socket.poll_recv(context, &mut [IoSliceMut::new(&mut buffer)], &mut meta).is_ready() {
        packets.push((meta[0].addr, buffer[..meta[0].len].to_vec()));
    }
    packets
}

/// The server's process. When its input ends, it writes a report to the file `report`.
pub async fn run_server(flags: &str, report: &std::path::Path) {
    let socket = Arc::new(PipeSocket::default());
    let (server, tick_loop) = serve(socket.clone(), &Key::generate(), settings(flags)).unwrap();
    tokio::spawn(tick_loop);
    while let Ok(packets) = read_batch(&mut io::stdin().lock()) {
        socket.deliver(packets);
        sleep(TURN).await;
        let sent = std::mem::take(&mut socket.0.lock().unwrap().sent);
        write_batch(&mut io::stdout().lock(), &sent);
    }
    let status = server.status();
    let routing_ms =
        socket.0.lock().unwrap().routing.as_secs_f64() * 1e3 / f64::from(status.tick.0);
    let figures = json!({ "round": status.round, "serial_ms": status.serial_tick_ms, "routing_ms": routing_ms });
    std::fs::write(report, figures.to_string()).unwrap();
}

fn write_batch(out: &mut impl Write, packets: &[Packet]) {
    let mut bytes = vec![0; 4];
    for (address, contents) in packets {
        let SocketAddr::V4(address) = address else { panic!("the simulated network is IPv4") };
        bytes.extend(address.ip().octets());
        bytes.extend(address.port().to_le_bytes());
        bytes.extend((contents.len() as u16).to_le_bytes());
        bytes.extend(contents);
    }
    let length = bytes.len() as u32 - 4;
    bytes[..4].copy_from_slice(&length.to_le_bytes());
    out.write_all(&bytes).and_then(|()| out.flush()).unwrap();
}

fn read_batch(input: &mut impl Read) -> io::Result<Vec<Packet>> {
    let mut length = [0; 4];
    input.read_exact(&mut length)?;
    let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
    input.read_exact(&mut bytes)?;
    let mut packets = Vec::new();
    let mut rest = &bytes[..];
    while let Some((&[ip @ .., port_low, port_high, low, high], after)) =
        rest.split_first_chunk::<8>()
    {
        let (contents, after) = after.split_at(u16::from_le_bytes([low, high]).into());
        let port = u16::from_le_bytes([port_low, port_high]);
        packets.push(((Ipv4Addr::from(ip), port).into(), contents.to_vec()));
        rest = after;
    }
    Ok(packets)
}

#[derive(Debug, Default)]
struct PipeSocket(Mutex<Queues>);

#[derive(Debug, Default)]
struct Queues {
    arrived: VecDeque<Packet>,
    reader: Option<Waker>,
    sent: Vec<Packet>,
    /// The time that QUIC has spent on passing packets to their connections, which it does on one
    /// thread. That lies between a read that gives a packet and the next read.
    routing: Duration,
    last_read: Option<Instant>,
}

impl PipeSocket {
    fn deliver(&self, packets: Vec<Packet>) {
        let mut queues = self.0.lock().unwrap();
        queues.arrived.extend(packets);
        if let Some(reader) = queues.reader.take() {
            reader.wake();
        }
    }
}

impl AsyncUdpSocket for PipeSocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(AlwaysWritable)
    }

    fn try_send(&self, transmit: &Transmit) -> io::Result<()> {
        self.0.lock().unwrap().sent.push((transmit.destination, transmit.contents.to_vec()));
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context,
        buffers: &mut [IoSliceMut],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let queues = &mut *self.0.lock().unwrap();
        queues.routing += queues.last_read.take().map(|read| read.elapsed()).unwrap_or_default();
        let count = queues.arrived.len().min(buffers.len());
        if count == 0 {
            queues.reader = Some(context.waker().clone());
            return Poll::Pending;
        }
        for (index, (addr, contents)) in queues.arrived.drain(..count).enumerate() {
            let len = contents.len();
            buffers[index][..len].copy_from_slice(&contents);
            meta[index] = RecvMeta { addr, len, stride: len, ..RecvMeta::default() };
        }
        queues.last_read = Some(Instant::now());
        Poll::Ready(Ok(count))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(SERVER)
    }
}
