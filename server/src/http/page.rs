//! Serves the host's web page, and the routes that only the page uses: the map, the QR code, the
//! match's details, its people and the aircraft's positions. The page's own files are in `assets/page/`.

use std::io::Cursor;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use qrcode::QrCode;
use qrcode::render::svg;
use serde_json::{Value, json};
use tallyho_assets::page;
use tallyho_server_core::game::Mode;
use tallyho_sim::bots::Skill;
use tallyho_sim::terrain::{Landscape, Terrain};
use tallyho_sim::weather::Weather;
use tallyho_sim::world::TimeOfDay;
use tallyho_transport::invitation::{BrowserLink, DirectoryInvitation};
use tokio::sync::Mutex;

use super::admin::RequireToken;
use super::{AppState, static_file};
use crate::map;
use crate::status::Status;

const MAP_PIXELS: u32 = 768;
/// The map shows the arena and a margin around it.
const MAP_WIDTH_IN_ARENA_RADII: f64 = 2.2;

/// The last map that was drawn. Drawing is costly and needs no token, so each map is drawn only
/// once.
pub(super) type MapCache = Arc<Mutex<Option<CachedMap>>>;

pub(super) struct CachedMap {
    landscape: Landscape,
    width_m: f64,
    png: Vec<u8>,
}

impl CachedMap {
    fn draw(landscape: Landscape, width_m: f64) -> CachedMap {
        let picture = map::draw(&Terrain::new(landscape.clone()), MAP_PIXELS, width_m);
        let mut png = Cursor::new(Vec::new());
        picture.write_to(&mut png, image::ImageFormat::Png).expect("writing to memory cannot fail");
        CachedMap { landscape, width_m, png: png.into_inner() }
    }
}

pub(super) fn routes() -> Router<Arc<AppState>> {
    let add_script = |routes: Router<_>, &(path, text): &tallyho_assets::File| {
        routes.route(&format!("/{path}"), static_file("javascript", text))
    };
    page::SCRIPTS
        .iter()
        .fold(Router::new(), add_script)
        .route("/", static_file("html", page::HTML))
        .route("/page/style.css", static_file("css", page::STYLE))
        .route("/page/community", get(get_community))
        .route("/page/map.png", get(get_map))
        .route("/page/link.svg", get(get_link_code))
        .route("/page/match", get(get_match))
        .route("/page/sky", get(get_aircraft_positions))
}

fn map_width_m(status: &Status) -> f64 {
    MAP_WIDTH_IN_ARENA_RADII * status.arena.play_radius_m()
}

async fn get_match(State(app): State<Arc<AppState>>) -> Json<Value> {
    let status = app.server.shared_status();
    let invitations = app.invitations.current();
    let (invitation, link) = invitations.best();
    Json(json!({
        "status": *status,
        // As text, because a JavaScript number cannot hold every 64-bit seed.
        "seed": status.seed.to_string(),
        "progress": status.progress(),
        "invitation": invitation,
        "link": link.url(),
        "no_link": if let BrowserLink::Unavailable(cause) = link { cause } else { "" },
        "directory": invitations.directory.as_ref().map(DirectoryInvitation::describe),
        "map_width_m": map_width_m(&status),
        "arena_radius_m": status.arena.radius_m,
        "tick_history": *status.tick_history,
        // The page fills its menus from these lists, and has none of its own.
        "modes": Mode::ALL,
        "worlds": Vec::from_iter(app.server.worlds().iter().map(|world| world.name.clone())),
        "times": TimeOfDay::ALL,
        "weathers": Weather::ALL,
        "skills": Skill::ALL,
    }))
}

async fn get_community(
    _: RequireToken,
    State(app): State<Arc<AppState>>,
) -> Result<Json<Value>, StatusCode> {
    let overview = tokio::task::spawn_blocking(move || app.console.overview()).await;
    overview.ok().and_then(Result::ok).map(Json).ok_or(StatusCode::SERVICE_UNAVAILABLE)
}

/// The link for browsers, as a QR code.
async fn get_link_code(State(app): State<Arc<AppState>>) -> Result<impl IntoResponse, StatusCode> {
    let invitations = app.invitations.current();
    let (_, link) = invitations.best();
    let code = link.url().and_then(|url| QrCode::new(url).ok()).ok_or(StatusCode::NOT_FOUND)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}

async fn get_aircraft_positions(_: RequireToken, State(app): State<Arc<AppState>>) -> Json<Value> {
    let status = app.server.shared_status();
    let flying = status.pilots.iter().filter_map(|pilot| {
        let position = pilot.map_position?;
        Some(json!({
            "name": pilot.name,
            "bot": pilot.bot,
            "team": pilot.team,
            "east_m": position.east_m.round(),
            "north_m": position.north_m.round(),
            "heading_deg": position.bearing_rad.to_degrees().round(),
        }))
    });
    Json(flying.collect())
}

async fn get_map(State(app): State<Arc<AppState>>) -> Result<impl IntoResponse, StatusCode> {
    // The drawing task owns the lock, so a client that disconnects cannot cause a second drawing.
    let mut cache = app.map_cache.clone().lock_owned().await;
    let status = app.server.shared_status();
    let landscape = status.landscape.clone();
    let width_m = map_width_m(&status);
    let task = tokio::task::spawn_blocking(move || {
        cache.take_if(|map| map.landscape != landscape || map.width_m != width_m);
        cache.get_or_insert_with(|| CachedMap::draw(landscape, width_m)).png.clone()
    });
    let png = task.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, "image/png")], png))
}
