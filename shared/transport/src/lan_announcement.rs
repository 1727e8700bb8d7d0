//! What a server says of its match on the local network, as the pairs of an mDNS TXT record.

use tallyho_sim::text::{MAX_NAME_CHARS, printable};

use crate::quic::Fingerprint;

pub const SERVICE: &str = "_tallyho._udp.local.";

#[derive(Clone, Debug, PartialEq)]
pub struct LanAnnouncement {
    pub protocol: u32,
    pub key: Fingerprint,
    pub name: String,
    /// Text, because another release may have other modes.
    pub mode: String,
    pub world: String,
    pub people: usize,
    pub max_pilots: usize,
    pub needs_password: bool,
}

impl LanAnnouncement {
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        vec![
            ("protocol", self.protocol.to_string()),
            ("key", self.key.to_string()),
            ("name", shown(&self.name)),
            ("mode", shown(&self.mode)),
            ("world", shown(&self.world)),
            ("people", self.people.to_string()),
            ("max", self.max_pilots.to_string()),
            ("password", u8::from(self.needs_password).to_string()),
        ]
    }

    /// Anyone may have written the values. Only the protocol and the key must be there, so that a
    /// match of any release can be listed.
    pub fn read<'a>(value: impl Fn(&str) -> Option<&'a str>) -> Option<LanAnnouncement> {
        let text = |name| shown(value(name).unwrap_or_default());
        let count = |name| value(name).and_then(|text| text.parse::<u16>().ok()).unwrap_or(0);
        Some(LanAnnouncement {
            protocol: value("protocol")?.parse().ok()?,
            key: value("key")?.parse().ok()?,
            name: Some(text("name")).filter(|name| !name.is_empty()).unwrap_or("Tallyho".into()),
            mode: text("mode"),
            world: text("world"),
            people: count("people").into(),
            max_pilots: count("max").into(),
            needs_password: count("password") != 0,
        })
    }
}

fn shown(text: &str) -> String {
    printable(text, MAX_NAME_CHARS)
}
