//! Parsers for the values of flags, with errors that say what would be right. Values that need it
//! also have their serialisers here, for `tallyho-server config`.

use std::fmt::Display;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Serialize, Serializer};
use tallyho_sim::events::MAX_CHAT_CHARS;
use tallyho_sim::random::Seed;
use tallyho_sim::terrain::MAX_RUGGEDNESS;
use tallyho_sim::text::{MAX_NAME_CHARS, printable};

pub(super) const RUGGEDNESS_REMEDY: &str = "give a number from 0 (flat) to 2, such as 1.5";
/// The longest time that a flag accepts.
pub const WEEK_SECONDS: u32 = 604_800;
const MAX_WELCOME_LINES: usize = 4;

/// The value of `--http` or `--web`: an address, or `None` for "off".
#[derive(Clone, Copy, Debug)]
pub struct Http(pub Option<SocketAddr>);

impl Http {
    pub const DEFAULT: Http = Http(Some(SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 7668)));
}

impl Serialize for Http {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&self.0.map_or("off".to_owned(), |address| address.to_string()))
    }
}

/// Unlike clap's own parser, this states the range in every error.
pub fn whole_number<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Clone + Display + FromStr + PartialOrd,
{
    move |text| {
        let value = text.trim().parse().ok().filter(|value| range.contains(value));
        value
            .ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
    }
}

pub fn best_of(text: &str) -> Result<u8, &'static str> {
    let rounds =
        text.trim().parse().ok().filter(|&rounds| rounds == 0 || (rounds % 2 == 1 && rounds <= 15));
    rounds.ok_or("give an odd number of rounds from 1 to 15, or 0 for no league")
}

pub(super) fn webhook(text: &str) -> Result<String, &'static str> {
    let url = text.trim().parse::<http::Uri>().ok();
    let url = url.filter(|url| matches!(url.scheme_str(), Some("http" | "https")));
    // The URL is a secret, and after a message that begins with "give" it would be quoted.
    url.map(|url| url.to_string())
        .ok_or("it must be the webhook's whole URL, beginning with https://")
}

pub(super) fn ruggedness(text: &str) -> Result<f64, String> {
    decimal(text, 0.0..=MAX_RUGGEDNESS, RUGGEDNESS_REMEDY)
}

pub(super) fn arena_km(text: &str) -> Result<f64, String> {
    decimal(text, 1.0..=2000.0, "give a radius from 1 to 2000 km, such as 2.5")
}

fn decimal(text: &str, range: RangeInclusive<f64>, remedy: &str) -> Result<f64, String> {
    let comma = if text.contains(',') { ", with a point and not a decimal comma" } else { "" };
    let value = text.trim().parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| format!("{remedy}{comma}"))
}

pub(super) fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.trim().parse().map_err(|_| "give an IP address and a port, as 127.0.0.1:7667 or [::]:7667")
}

pub fn http(text: &str) -> Result<Http, &'static str> {
    if ["off", "false"].iter().any(|off| text.trim().eq_ignore_ascii_case(off)) {
        return Ok(Http(None));
    }
    let remedy = "give an IP address and a port, as 127.0.0.1:7668, or \"off\"";
    Ok(Http(Some(address(text).map_err(|_| remedy)?)))
}

pub(super) fn name(text: &str) -> Result<String, String> {
    // One extra character is kept, so that a long name is refused and not silently cut.
    let name = printable(text, MAX_NAME_CHARS + 1);
    if name.chars().count() > MAX_NAME_CHARS {
        return Err(format!("give at most {MAX_NAME_CHARS} characters"));
    }
    Ok(name)
}

/// The name is checked later, once `--world-dir` has been read.
pub(super) fn world(text: &str) -> Result<String, &'static str> {
    Ok(text.trim().to_lowercase())
}

pub(super) fn welcome(text: &str) -> Result<String, String> {
    let lines = text.lines().map(|line| printable(line, MAX_CHAT_CHARS + 1));
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()));
    if lines.len() > MAX_WELCOME_LINES
        || lines.iter().any(|line| line.chars().count() > MAX_CHAT_CHARS)
    {
        return Err(format!(
            "it has at most {MAX_WELCOME_LINES} lines of {MAX_CHAT_CHARS} characters"
        ));
    }
    Ok(lines.join("\n"))
}

/// TOML's integers are signed, so a seed in the upper half of its range is written as a string.
pub(super) fn serialize_seed<S: Serializer>(
    seed: &Option<Seed>,
    out: S,
) -> Result<S::Ok, S::Error> {
    match seed {
        Some(Seed(number)) if i64::try_from(*number).is_err() => out.collect_str(number),
        _ => seed.serialize(out),
    }
}
