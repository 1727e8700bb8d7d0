//! The HTTP routes: health, status, metrics, the leaderboard and admin commands. They run on a
//! thread of their own and read copies of the match's state, so that no request can delay a tick.

pub(crate) mod admin;
pub(crate) mod client;
mod listener;
mod page;

use std::io;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Json, middleware};
use serde::Serialize;
use serde_json::json;

use crate::console::Console;
use crate::invitations::InvitationSource;
use crate::net::ServerHandle;
use crate::status::Status;
use crate::store::Leaderboard;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
     img-src 'self' data:; frame-ancestors 'none'; form-action 'none'; base-uri 'none'";

struct AppState {
    server: ServerHandle,
    leaderboard: Leaderboard,
    invitations: InvitationSource,
    map_cache: page::MapCache,
}

/// Serves requests until the match ends.
pub(crate) async fn serve(
    listener: std::net::TcpListener,
    server: ServerHandle,
    console: Arc<Console>,
    leaderboard: Leaderboard,
    admin_token: String,
    invitations: InvitationSource,
) -> io::Result<()> {
    let map_cache = page::MapCache::default();
    let app = AppState { server: server.clone(), leaderboard, invitations, map_cache };
    let routes = page::routes()
        .route("/healthz", get(get_health))
        .route("/status", get(get_status))
        .route("/metrics", get(get_metrics))
        .route("/leaderboard", get(get_leaderboard))
        .route("/admin", admin::route(move |line| console.run(line)))
        .layer(Extension(admin::Token::new(&admin_token)))
        .layer(middleware::map_response(add_security_headers))
        .with_state(Arc::new(app));
    listener::serve(listener, routes, server.wait_for_end()).await
}

pub(crate) async fn add_security_headers(response: Response) -> impl IntoResponse {
    let headers = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    (headers, response)
}

pub(crate) fn static_file<S: Clone + Send + Sync + 'static>(
    subtype: &'static str,
    text: &'static str,
) -> MethodRouter<S> {
    get(async move || ([(header::CONTENT_TYPE, format!("text/{subtype}; charset=utf-8"))], text))
}

pub(crate) fn error_response(status: StatusCode, message: impl ToString) -> Response {
    (status, Json(json!({ "error": message.to_string() }))).into_response()
}

async fn get_health(State(app): State<Arc<AppState>>) -> (StatusCode, &'static str) {
    if app.server.shared_status().is_fresh() {
        (StatusCode::OK, "ok\n")
    } else {
        (StatusCode::SERVICE_UNAVAILABLE, "the match has stopped ticking\n")
    }
}

async fn get_status(State(app): State<Arc<AppState>>) -> Response {
    #[derive(Serialize)]
    struct Body<'a> {
        #[serde(flatten)]
        status: &'a Status,
        invitation: &'a str,
    }
    let invitations = app.invitations.current();
    let (invitation, _) = invitations.best();
    Json(Body { status: &app.server.shared_status(), invitation }).into_response()
}

async fn get_metrics(State(app): State<Arc<AppState>>) -> impl IntoResponse {
    let text = app.server.metrics().encode(&app.server.shared_status());
    ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text)
}

async fn get_leaderboard(State(app): State<Arc<AppState>>) -> Response {
    let rows = app.leaderboard.borrow().clone();
    Json(&*rows).into_response()
}
