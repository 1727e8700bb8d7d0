//! Stands in for a browser: passes a native pilot's UDP packets through the server's WebSocket.

use std::io::{ErrorKind, IoSliceMut};
use std::net::{SocketAddr, TcpStream, UdpSocket};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use futures_util::FutureExt;
use quinn::AsyncUdpSocket;
use quinn::udp::{RecvMeta, Transmit};
use tallyho_transport::tunnel::TunnelSocket;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

pub type Socket = WebSocket<TcpStream>;

/// The error is the HTTP status.
pub fn open_socket(server: SocketAddr, headers: &[(&'static str, &str)]) -> Result<Socket, u16> {
    let mut request = format!("ws://{server}/tunnel").into_client_request().unwrap();
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    let stream = TcpStream::connect(server).unwrap();
    stream.set_nodelay(true).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    match tungstenite::client(request, stream) {
        Ok((socket, _)) => Ok(socket),
        Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
        Err(error) => panic!("{error}"),
    }
}

/// Returns the address for one pilot to join. The bridge runs until the server closes the WebSocket.
pub fn bridge(socket: Socket) -> SocketAddr {
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = udp.local_addr().unwrap();
    std::thread::spawn(move || relay(&udp, socket));
    address
}

fn relay(udp: &UdpSocket, mut socket: Socket) -> Option<()> {
    let mut packet = [0; 1500];
    let (_, pilot) = udp.peek_from(&mut packet).ok()?;
    udp.set_nonblocking(true).ok()?;
    socket.get_ref().set_nonblocking(true).ok()?;
    let packets = TunnelSocket::new();
    let mut tunnel = packets.open(pilot)?;
    loop {
        while let Ok(length) = udp.recv(&mut packet) {
            let contents = &packet[..length];
            let transmit = Transmit {
                destination: pilot,
                ecn: None,
                contents,
                segment_size: None,
                src_ip: None,
            };
            packets.try_send(&transmit).ok()?;
        }
        while let Some(message) = tunnel.outbound.next_message().now_or_never() {
            socket.send(Message::binary(message?)).ok()?;
        }
        match socket.read() {
            Ok(message) => tunnel.inbound.deliver(&message.into_data()),
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {
                std::thread::sleep(Duration::from_millis(1));
            }
            Err(_) => return None,
        }
        let mut meta = [RecvMeta::default()];
        let mut context = Context::from_waker(Waker::noop());
        if let Poll::Ready(Ok(_)) =
            packets.poll_recv(&mut context, &mut [IoSliceMut::new(&mut packet)], &mut meta)
        {
            udp.send_to(&packet[..meta[0].len], pilot).ok()?;
        }
    }
}
