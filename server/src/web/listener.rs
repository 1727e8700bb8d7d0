//! Accepts browsers' TCP connections, and limits their number, their header size and their time.
//! A connection that becomes a WebSocket leaves these limits for a tunnel's.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router, middleware};
use futures_util::StreamExt;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{Domain, Socket, Type};
use tallyho_server_options::WebOptions;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::connection_slots::ConnectionSlots;

const MAX_HEAD_BYTES: usize = 16 << 10;
const HEAD_TIMEOUT: Duration = Duration::from_secs(5);
/// A download that takes no further piece for this long has stalled.
const STALL_TIMEOUT: Duration = Duration::from_secs(30);
/// Enough to download the game at 100 kbit/s.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(12 * 60);
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(100);
const BACKLOG: i32 = 256;

/// If bound to `[::]`, it serves both IP versions, as the UDP socket does.
pub(crate) fn bind(address: SocketAddr) -> io::Result<std::net::TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // So that a server can restart at once. On Windows this would let two share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

/// Each request gets the peer's `SocketAddr` as an extension. This returns only if it cannot start.
pub(crate) async fn serve(
    listener: std::net::TcpListener,
    routes: Router,
    slots: Arc<ConnectionSlots>,
    options: &WebOptions,
) -> io::Result<()> {
    let listener = TcpListener::from_std(listener)?;
    let routes = routes.layer(middleware::map_response(forbid_sniffing));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Most likely the system is out of file descriptors, which is temporary.
            sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        // A proxy speaks for many addresses.
        let address = Some(peer.ip()).filter(|&ip| !options.is_proxy(ip));
        let Some(slot) = slots.take(address) else { continue };
        let exchange = serve_connection(stream, routes.clone().layer(Extension(peer)));
        tokio::spawn(async move {
            timeout(CONNECTION_TIMEOUT, exchange).await.ok();
            drop(slot);
        });
    }
}

async fn forbid_sniffing(response: Response) -> impl IntoResponse {
    ([(header::X_CONTENT_TYPE_OPTIONS, "nosniff")], response)
}

async fn serve_connection(stream: TcpStream, routes: Router) {
    // Otherwise TCP would hold back a snapshot until the one before it is acknowledged.
    stream.set_nodelay(true).ok();
    let progress = Arc::new(Notify::new());
    let reporter = progress.clone();
    let routes = routes.layer(middleware::map_response(move |response| {
        std::future::ready(report_progress(response, reporter.clone()))
    }));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEAD_TIMEOUT).max_buf_size(MAX_HEAD_BYTES);
    let exchange = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    let stalled = async { while timeout(STALL_TIMEOUT, progress.notified()).await.is_ok() {} };
    tokio::select! {
        _ = exchange.with_upgrades() => {}
        () = stalled => {}
    }
}

/// hyper takes a body's next piece only when the browser has read enough of the earlier ones.
fn report_progress(response: Response, progress: Arc<Notify>) -> Response {
    if response.status().is_informational() {
        return response;
    }
    progress.notify_one();
    // Such a body is in memory, and comes as one piece. Left as it is, it keeps its Content-Length.
    if response.body().size_hint().exact().is_some() {
        return response;
    }
    response.map(|body| {
        Body::from_stream(body.into_data_stream().inspect(move |_| progress.notify_one()))
    })
}
