//! The flags for serving the game to browsers.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use http::Uri;
use serde::{Serialize, Serializer};

use crate::values::{self, Http};

/// A longer link would make a QR code too fine to scan from a screen.
const MAX_URL_BYTES: usize = 200;

#[derive(Args, Clone, Debug, Default, Serialize)]
#[command(next_help_heading = "Browsers")]
pub struct WebOptions {
    /// The TCP address that serves the game to browsers, or "off" [default: that of --bind]
    #[arg(long, env = "TALLYHO_WEB", value_name = "ADDR|off", value_parser = values::http)]
    pub web: Option<Http>,

    /// The game's files for browsers [default: web/ beside this program]
    #[arg(long, env = "TALLYHO_WEB_DIR", value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub web_dir: Option<PathBuf>,

    /// The link to give to browsers, if a proxy is in front
    #[arg(long, env = "TALLYHO_WEB_URL", value_name = "URL", value_parser = url)]
    pub web_url: Option<String>,

    /// The proxies whose X-Forwarded-For is believed [default: with --web-url, any on this machine]
    #[arg(long, env = "TALLYHO_WEB_PROXY", value_name = "IP,...", value_parser = proxies)]
    pub web_proxy: Option<Proxies>,
}

#[derive(Clone, Debug)]
pub struct Proxies(Vec<IpAddr>);

impl Serialize for Proxies {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.iter().map(IpAddr::to_string))
    }
}

impl WebOptions {
    pub fn is_proxy(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        match &self.web_proxy {
            Some(Proxies(listed)) => listed.contains(&address),
            None => self.web_url.is_some() && address.is_loopback(),
        }
    }
}

/// The result ends in a slash, because the page finds its files by relative paths.
pub(super) fn url(text: &str) -> Result<String, String> {
    let is_page = |url: &Uri| {
        matches!(url.scheme_str(), Some("http" | "https"))
            && url.host().is_some_and(|host| !host.is_empty())
            && url.query().is_none()
    };
    match text.trim().parse::<Uri>() {
        Ok(url) if is_page(&url) && text.trim().len() <= MAX_URL_BYTES => {
            Ok(format!("{}/", url.to_string().trim_end_matches('/')))
        }
        _ => Err(format!(
            "give an address of at most {MAX_URL_BYTES} characters and no query, as \
             https://example.org/tallyho/"
        )),
    }
}

pub(super) fn proxies(text: &str) -> Result<Proxies, &'static str> {
    let items = text.split([',', ' ']).filter(|item| !item.is_empty());
    let addresses = items.map(|item| item.parse().map(|ip: IpAddr| ip.to_canonical()));
    let addresses = addresses.collect::<Result<_, _>>();
    addresses.map(Proxies).map_err(|_| "give IP addresses without ports, as 10.0.0.2,10.0.0.3")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_understood_with_or_without_its_last_slash() {
        for typed in
            ["https://example.org/sky", " https://example.org/sky/ ", "HTTPS://example.org/sky"]
        {
            assert_eq!(url(typed).unwrap(), "https://example.org/sky/");
        }
        assert_eq!(url("http://[::1]:80").unwrap(), "http://[::1]:80/");
        for typed in ["example.org", "ftp://example.org", "https://", "https://a b", "http://a/?b"]
        {
            assert!(url(typed).is_err(), "{typed}");
        }
    }
}
