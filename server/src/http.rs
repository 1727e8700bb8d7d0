//! The HTTP routes: health, status, metrics, the leaderboard, past rounds and admin commands. They run on a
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
use axum::{Extension, Json, Router, middleware};
use serde::Serialize;
use serde_json::json;
use tower_http::services::ServeDir;

use crate::console::{Console, Issuer};
use crate::invitations::InvitationSource;
use crate::net::ServerHandle;
use crate::replays;
use crate::status::Status;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
     img-src 'self' data:; frame-ancestors 'none'; form-action 'none'; base-uri 'none'";

struct AppState {
    server: ServerHandle,
    console: Arc<Console>,
    invitations: InvitationSource,
    map_cache: page::MapCache,
}

/// Serves requests until the match ends.
pub(crate) async fn serve(
    listener: std::net::TcpListener,
    console: Arc<Console>,
    admin_token: String,
) -> io::Result<()> {
    let server = console.server.clone();
    let app = AppState {
        server: server.clone(),
        console: console.clone(),
        invitations: console.invitations.clone(),
        map_cache: page::MapCache::default(),
    };
    // A replay holds the chat, and where everyone was a moment ago.
    let replays = Router::new()
        .nest_service("/replays", ServeDir::new(console.data_dir.join(replays::FOLDER)))
        .route_layer(middleware::from_extractor::<admin::RequireToken>());
    let routes = page::routes()
        .merge(replays)
        .route("/rounds", get(get_rounds))
        .route("/healthz", get(get_health))
        .route("/status", get(get_status))
        .route("/metrics", get(get_metrics))
        .route("/leaderboard", get(get_leaderboard))
        .route("/admin", admin::route(move |line| console.run(line, &Issuer::Token)))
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
    Json(&app.console.statistics.listings().leaderboard).into_response()
}

async fn get_rounds(State(app): State<Arc<AppState>>) -> Response {
    let folder = app.console.data_dir.join(replays::FOLDER);
    let listings = app.console.statistics.listings();
    let rounds = listings.rounds.iter().map(|round| {
        let mut shown = json!(**round);
        // An old replay may have been deleted, to make room.
        shown["replay"] =
            json!(round.value.replay.as_ref().filter(|name| folder.join(name).exists()));
        shown
    });
    Json(Vec::from_iter(rounds)).into_response()
}
