//! What a server announces about its match on the local network, in an mDNS TXT record.

use tallyho_sim::text::{MAX_NAME_CHARS, printable};

use crate::quic::Fingerprint;

/// The mDNS service type.
pub const SERVICE: &str = "_tallyho._udp.local.";

#[derive(Clone, Debug, PartialEq)]
pub struct LanAnnouncement {
    /// The server's protocol version.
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
    /// The record's keys and values.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        vec![
            ("protocol", self.protocol.to_string()),
            ("key", self.key.to_string()),
            ("name", sanitised(&self.name)),
            ("mode", sanitised(&self.mode)),
            ("world", sanitised(&self.world)),
            ("people", self.people.to_string()),
            ("max", self.max_pilots.to_string()),
            ("password", u8::from(self.needs_password).to_string()),
        ]
    }

    /// `value` looks up a key in a received record, which anyone may have written. Only `protocol`
    /// and `key` are required, so that a match of any release can be listed.
    pub fn read<'a>(value: impl Fn(&str) -> Option<&'a str>) -> Option<LanAnnouncement> {
        let text = |field| sanitised(value(field).unwrap_or_default());
        let count = |field| value(field).and_then(|text| text.parse::<u16>().ok()).unwrap_or(0);
        let name = text("name");
        Some(LanAnnouncement {
            protocol: value("protocol")?.parse().ok()?,
            key: value("key")?.parse().ok()?,
            name: if name.is_empty() { "Tallyho".to_owned() } else { name },
            mode: text("mode"),
            world: text("world"),
            people: count("people").into(),
            max_pilots: count("max").into(),
            needs_password: count("password") != 0,
        })
    }
}

fn sanitised(text: &str) -> String {
    printable(text, MAX_NAME_CHARS)
}
