//! The line that a host gives to a friend: `tallyho://HOST:PORT/KEY`.
//!
//! The port is always written, so an IPv6 address needs no brackets, which a shell would take for a
//! pattern. The key is the server's fingerprint in base 32, and then two check digits, so that a
//! copying mistake is not reported as an impostor.

use crate::quic::Fingerprint;

const SCHEME: &str = "tallyho://";
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const BITS_PER_DIGIT: usize = 5;
/// Enough for 256 bits. The last digit is padded with zeroes.
const KEY_DIGITS: usize = 52;
const CHECK_DIGITS: usize = 2;
/// The largest prime that the check digits can hold.
const CHECK_MODULUS: usize = 1021;

/// The ways to join a server that its host can give to friends.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitations {
    /// The invitation for the local network.
    pub lan: String,
    pub link: BrowserLink,
    pub internet: PortForwarding,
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

/// Finds an invitation in pasted text, even if other text surrounds it or it is broken into lines.
/// Returns its host, port and key, or `None` if the text has no `tallyho://` in it.
pub fn read(pasted: &str) -> Option<Result<(String, u16, Fingerprint), &'static str>> {
    let can_be_in_invitation = |one: &char| one.is_alphanumeric() || ":/.-_%".contains(*one);
    let text: String = pasted.to_lowercase().chars().filter(can_be_in_invitation).collect();
    let (_, after_scheme) = text.split_once(SCHEME)?;
    let parsed = parse(after_scheme);
    Some(parsed.ok_or("the invitation is cut short or mistyped; copy the whole line again"))
}

fn parse(after_scheme: &str) -> Option<(String, u16, Fingerprint)> {
    let (address, key) = after_scheme.split_once('/')?;
    let (host, port) = address.rsplit_once(':')?;
    Some((host.to_owned(), port.parse().ok()?, decode_key(key)?))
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
        assert_eq!(read(line), Some(Ok(("192.0.2.1".to_owned(), 7667, key()))));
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
