//! The line that a host gives to a friend: `tallyho://HOST:PORT/KEY`. For a match that is reached
//! through a directory it is `tallyho://via/HOST:PORT/KEY`, with the directory's address.
//!
//! The port is always written, so an IPv6 address needs no brackets, which a shell would take for a
//! pattern. The key is the server's fingerprint in base 32, and then two check digits, so that a
//! copying mistake is not reported as an impostor.

use tallyho_protocol::directory::{Code, Reachability};

use crate::address::Address;
use crate::quic::Fingerprint;

const SCHEME: &str = "tallyho://";
const VIA: &str = "via/";
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const BITS_PER_DIGIT: usize = 5;
/// Enough for 256 bits. The last digit is padded with zeroes.
const KEY_DIGITS: usize = 52;
const CHECK_DIGITS: usize = 2;
/// The largest prime that the check digits can hold.
const CHECK_MODULUS: usize = 1021;

/// Whether the text begins as an invitation does.
pub fn has_scheme(text: &str) -> bool {
    text.get(..SCHEME.len()).is_some_and(|start| start.eq_ignore_ascii_case(SCHEME))
}

/// The ways to join a server that its host can give to friends.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitations {
    /// The invitation for the local network.
    pub lan: String,
    pub link: BrowserLink,
    pub internet: PortForwarding,
    /// `None` if the server uses no directory.
    pub directory: Option<DirectoryInvitation>,
}

impl Invitations {
    /// The invitation and the link that work from the most places.
    pub fn best(&self) -> (&str, &BrowserLink) {
        let (invitation, link) = match &self.internet {
            PortForwarding::Open { invitation, link } if link.url().is_some() => (invitation, link),
            PortForwarding::Open { invitation, .. } => (invitation, &self.link),
            _ => (&self.lan, &self.link),
        };
        let Some(directory) = &self.directory else { return (invitation, link) };
        match &directory.registration {
            Registration::Accepted(accepted) => {
                let has_no_link = accepted.link.url().is_none() && !directory.is_relay_only;
                (&directory.invitation, if has_no_link { link } else { &accepted.link })
            }
            _ if directory.is_relay_only => (&directory.invitation, &BrowserLink::Off),
            _ => (invitation, link),
        }
    }
}

/// How a match is joined through a directory.
#[derive(Clone, Debug, PartialEq)]
pub struct DirectoryInvitation {
    pub directory: Address,
    /// It is always the same, and works whenever the registration is accepted.
    pub invitation: String,
    /// The host wants the match in the directory's list.
    pub is_public: bool,
    pub is_relay_only: bool,
    pub registration: Registration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Registration {
    /// The directory has not answered yet.
    Asking,
    Accepted(AcceptedRegistration),
    /// Holds the cause and the remedy, in sentences that name no flag. The server keeps trying.
    Failed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct AcceptedRegistration {
    pub code: Code,
    pub link: BrowserLink,
    /// `None` while it is being checked.
    pub reachability: Option<Reachability>,
    /// The directory's operator has taken the match off the list.
    pub is_removed: bool,
    /// The most that the directory relays for one pilot, in each direction. 0 if it has no relay.
    pub relay_kbps: u32,
}

impl DirectoryInvitation {
    /// Tells the host whether pilots can reach the match, and how.
    pub fn describe(&self) -> String {
        let accepted = match &self.registration {
            Registration::Asking => return format!("Calling {}…", self.directory.directory_name()),
            Registration::Failed(advice) => return advice.clone(),
            Registration::Accepted(accepted) => accepted,
        };
        let cap = format!("The relay carries up to {} kbit/s for each pilot.", accepted.relay_kbps);
        let has_relay = accepted.relay_kbps > 0;
        let route = match accepted.reachability {
            None => "Checking from outside how you can be reached…".to_owned(),
            Some(Reachability::Direct) => "Reachable directly: your port is open.".to_owned(),
            Some(Reachability::Punching) => format!(
                "Reachable by punching: your router lets pilots in when they are introduced. {}",
                if has_relay { "The directory relays the few for whom that fails." } else { "For a few that fails, and this directory has no relay." }
            ),
            Some(Reachability::Relay) if !has_relay => {
                "Not reachable: pilots need a relay to get to you, and this directory has none. Use another directory.".to_owned()
            }
            Some(Reachability::Relay) if self.is_relay_only => {
                format!(
                    "Reachable by relay only, as you asked, so your address stays hidden. {cap}"
                )
            }
            Some(Reachability::Relay) => {
                format!(
                    "Reachable by relay: your router lets nobody in, so play takes a detour. {cap}"
                )
            }
        };
        if accepted.is_removed && self.is_public {
            return route + " The directory's operator has taken the match off the list.";
        }
        route
    }
}

/// The address of the page on which a server offers the game.
#[derive(Clone, Debug, PartialEq)]
pub enum BrowserLink {
    /// The host wants no such page.
    Off,
    At(String),
    /// Holds the cause and the remedy.
    Unavailable(String),
}

impl BrowserLink {
    pub fn url(&self) -> Option<&str> {
        if let BrowserLink::At(url) = self { Some(url) } else { None }
    }
}

/// Whether the router forwards the server's ports.
#[derive(Clone, Debug, PartialEq)]
pub enum PortForwarding {
    /// The host has not asked for that.
    Off,
    /// The router has not answered yet.
    Asking,
    /// Holds the invitation and the link with the router's public address.
    Open { invitation: String, link: BrowserLink },
    /// Holds the cause and the remedy. The text names no flag, because the game shows it too. The
    /// router is asked again later.
    Failed(String),
}

/// `host` is a name, or an IP address without brackets.
pub fn write(host: &str, port: u16, key: Fingerprint) -> String {
    format!("{SCHEME}{host}:{port}/{}", encode_key(key))
}

pub fn write_via(directory: &Address, key: Fingerprint) -> String {
    format!("{SCHEME}{VIA}{}:{}/{}", directory.host(), directory.port(), encode_key(key))
}

/// What the text of an invitation holds.
#[derive(Debug, PartialEq)]
pub struct Written {
    pub address: Address,
    /// The address is that of a directory.
    pub is_via: bool,
    pub key: Fingerprint,
}

/// Finds an invitation in pasted text, even if other text surrounds it or it is broken into lines.
/// Returns `None` if the text has no `tallyho://` in it.
pub fn read(pasted: &str) -> Option<Result<Written, &'static str>> {
    let can_be_in_invitation = |one: &char| one.is_alphanumeric() || ":/.-_%".contains(*one);
    let text: String = pasted.to_lowercase().chars().filter(can_be_in_invitation).collect();
    let (_, after_scheme) = text.split_once(SCHEME)?;
    let parsed = parse(after_scheme);
    Some(parsed.ok_or("the invitation is cut short or mistyped; copy the whole line again"))
}

fn parse(after_scheme: &str) -> Option<Written> {
    let after_via = after_scheme.strip_prefix(VIA);
    let (address, key) = after_via.unwrap_or(after_scheme).split_once('/')?;
    let (host, port) = address.rsplit_once(':')?;
    let address = Address::new(host, port.parse().ok()?).ok()?;
    Some(Written { address, is_via: after_via.is_some(), key: decode_key(key)? })
}

fn encode_key(key: Fingerprint) -> String {
    // Bits are numbered from the highest bit of the first byte.
    let bit = |at: usize| key.0.get(at / 8).map_or(0, |byte| usize::from(byte >> (7 - at % 8) & 1));
    let digit = |index: usize| {
        (0..BITS_PER_DIGIT).fold(0, |digit, at| digit << 1 | bit(BITS_PER_DIGIT * index + at))
    };
    let mut digits: Vec<usize> = (0..KEY_DIGITS).map(digit).collect();
    digits.extend(check_digits(&digits));
    digits.iter().map(|&digit| char::from(ALPHABET[digit])).collect()
}

/// Ignores any text that follows the key.
fn decode_key(text: &str) -> Option<Fingerprint> {
    let letters = text.as_bytes().get(..KEY_DIGITS + CHECK_DIGITS)?;
    let digit = |letter: &u8| ALPHABET.iter().position(|known| known == letter);
    let digits: Vec<usize> = letters.iter().map(digit).collect::<Option<_>>()?;
    let (key_digits, given_check) = digits.split_at(KEY_DIGITS);
    if given_check != check_digits(key_digits) {
        return None;
    }
    let bit = |at: usize| {
        let shift = BITS_PER_DIGIT - 1 - at % BITS_PER_DIGIT;
        (key_digits[at / BITS_PER_DIGIT] >> shift & 1) as u8
    };
    let byte = |index: usize| (0..8).fold(0, |byte, at| byte << 1 | bit(8 * index + at));
    Some(Fingerprint(std::array::from_fn(byte)))
}

fn check_digits(digits: &[usize]) -> [usize; CHECK_DIGITS] {
    let base = ALPHABET.len();
    let remainder = digits.iter().fold(1, |sum, digit| (sum * base + digit) % CHECK_MODULUS);
    [remainder / base, remainder % base]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key() -> Fingerprint {
        Fingerprint(std::array::from_fn(|index| (index * 37 + 200) as u8))
    }

    #[test]
    fn invitations_that_have_been_given_out_stay_readable() {
        let line =
            "tallyho://192.0.2.1:7667/zdwren24qgtmx4avhjpyjkoo6mmd2yuhvti7mg2amwfk7vhzdzbqne";
        assert_eq!(write("192.0.2.1", 7667, key()), line);
        let address: Address = "192.0.2.1".parse().unwrap();
        let written = |is_via| Some(Ok(Written { address: address.clone(), is_via, key: key() }));
        assert_eq!(read(line), written(false));

        let line =
            "tallyho://via/192.0.2.1:7667/zdwren24qgtmx4avhjpyjkoo6mmd2yuhvti7mg2amwfk7vhzdzbqne";
        assert_eq!(write_via(&address, key()), line);
        assert_eq!(read(line), written(true));
    }

    #[test]
    fn any_one_wrong_letter_is_noticed() {
        let line = write("host", 1, key());
        for at in line.len() - KEY_DIGITS - CHECK_DIGITS..line.len() {
            for &letter in ALPHABET.iter().filter(|&&letter| letter != line.as_bytes()[at]) {
                let mistyped = format!("{}{}{}", &line[..at], char::from(letter), &line[at + 1..]);
                assert!(matches!(read(&mistyped), Some(Err(_))), "{mistyped}");
            }
        }
    }

    #[test]
    fn a_line_that_is_cut_short_is_noticed() {
        let line = write("host", 1, key());
        for end in SCHEME.len()..line.len() {
            assert!(matches!(read(&line[..end]), Some(Err(_))), "{}", &line[..end]);
        }
    }
}
