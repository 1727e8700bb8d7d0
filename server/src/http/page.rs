//! The host's page, and what only it asks for: the map, and where the aircraft are.

use std::io::Cursor;
use std::sync::Arc;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use tallyho_assets::page;
use tallyho_server_core::game::Mode;
use tallyho_sim::bots::Skill;
use tallyho_sim::terrain::{Landscape, Terrain};
use tallyho_sim::world::TimeOfDay;
use tokio::sync::Mutex;

use super::{Host, Site};
use crate::map;
use crate::status::Status;

const MAP_PIXELS: u32 = 768;

/// The last map as a PNG, with what it shows. Anyone may ask for it, so it is drawn only once.
pub(super) type Chart = Arc<Mutex<Option<((Landscape, f64), Vec<u8>)>>>;

pub(super) fn routes() -> Router<Arc<Site>> {
    let file = |sort: &'static str, text: &'static str| {
        get(async move || ([(header::CONTENT_TYPE, format!("text/{sort}; charset=utf-8"))], text))
    };
    Router::new()
        .route("/", file("html", page::HTML))
        .route("/page/style.css", file("css", page::STYLE))
        .route("/page/script.js", file("javascript", page::SCRIPT))
        .route("/page/map.png", get(chart))
        .route("/page/match", get(about))
        .route("/page/sky", get(sky))
}

fn map_width_m(status: &Status) -> f64 {
    2.2 * status.arena.heart_m()
}

async fn about(State(site): State<Arc<Site>>) -> Json<Value> {
    let status = site.remote.latest();
    Json(json!({
        "status": *status,
        // A script's numbers cannot hold every seed.
        "seed": status.seed.to_string(),
        "map_width_m": map_width_m(&status),
        "arena_radius_m": status.arena.radius_m,
        "tick_history": *status.tick_history,
        "modes": Mode::ALL,
        "worlds": Vec::from_iter(site.remote.worlds().iter().map(|world| &world.name)),
        "times": TimeOfDay::ALL,
        "skills": Skill::ALL,
    }))
}

async fn sky(_: Host, State(site): State<Arc<Site>>) -> Json<Value> {
    let status = site.remote.latest();
    let flying = status.pilots.iter().filter_map(|pilot| {
        let [east_m, north_m, bearing] = pilot.track?;
        Some(json!({
            "name": pilot.name, "bot": pilot.bot, "team": pilot.team,
            "east_m": east_m.round(), "north_m": north_m.round(), "heading_deg": bearing.to_degrees().round(),
        }))
    });
    Json(flying.collect())
}

async fn chart(State(site): State<Arc<Site>>) -> Result<impl IntoResponse, StatusCode> {
    // The lock goes with the drawing, which so runs once even if its asker hangs up.
    let mut chart = site.chart.clone().lock_owned().await;
    let status = site.remote.latest();
    let wanted = (status.landscape.clone(), map_width_m(&status));
    let png = tokio::task::spawn_blocking(move || {
        chart.take_if(|(shown, _)| *shown != wanted);
        let (_, png) = chart.get_or_insert_with(|| {
            let picture = map::draw(&Terrain::new(wanted.0.clone()), MAP_PIXELS, wanted.1);
            let mut png = Cursor::new(Vec::new());
            picture.write_to(&mut png, image::ImageFormat::Png).expect("memory takes any picture");
            (wanted, png.into_inner())
        });
        png.clone()
    });
    let png = png.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, "image/png")], png))
}
