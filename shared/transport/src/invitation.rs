//! The line that a host gives to a friend: `tallyho://HOST:PORT/KEY`.
//!
//! The port is always written, so an IPv6 address needs no brackets, which a shell would take for a
//! pattern. The key is the fingerprint in base 32, and two letters that check it: a slip in copying
//! must not look like an impostor.

use crate::quic::Fingerprint;

const SCHEME: &str = "tallyho://";
const ALPHABET: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz234567";
const KEY_DIGITS: usize = 52;
/// The largest prime that two digits hold.
const CHECK_MODULUS: usize = 1021;

/// `host` is a name, or an IP address without brackets.
pub fn write(host: &str, port: u16, key: Fingerprint) -> String {
    let bit = |at: usize| key.0.get(at / 8).map_or(0, |byte| usize::from(byte >> (7 - at % 8) & 1));
    let digit = |index: usize| (0..5).fold(0, |sum, at| sum << 1 | bit(5 * index + at));
    let mut digits: Vec<usize> = (0..KEY_DIGITS).map(digit).collect();
    digits.extend(check(&digits));
    let letters: String = digits.iter().map(|&digit| char::from(ALPHABET[digit])).collect();
    format!("{SCHEME}{host}:{port}/{letters}")
}

/// Finds an invitation in pasted text, whatever surrounds it or has broken it into lines, and gives
/// its host, port and key. `None` means that the text does not claim to hold one.
pub fn read(pasted: &str) -> Option<Result<(String, u16, Fingerprint), &'static str>> {
    let belongs = |letter: &char| letter.is_alphanumeric() || ":/.-_%".contains(*letter);
    let text: String = pasted.to_lowercase().chars().filter(belongs).collect();
    let (_, rest) = text.split_once(SCHEME)?;
    let parts = rest.split_once('/').and_then(|(address, letters)| {
        let (host, port) = address.rsplit_once(':')?;
        Some((host.to_owned(), port.parse().ok()?, key(letters)?))
    });
    Some(parts.ok_or("the invitation is cut short or mistyped; copy the whole line again"))
}

fn key(letters: &str) -> Option<Fingerprint> {
    let digit = |letter: &u8| ALPHABET.iter().position(|known| known == letter);
    let letters = letters.as_bytes().get(..KEY_DIGITS + 2)?;
    let digits: Vec<usize> = letters.iter().map(digit).collect::<Option<_>>()?;
    let (digits, given) = digits.split_at(KEY_DIGITS);
    let bit = |at: usize| (digits[at / 5] >> (4 - at % 5) & 1) as u8;
    let byte = |index: usize| (0..8).fold(0, |sum, at| sum << 1 | bit(8 * index + at));
    (given == check(digits)).then(|| Fingerprint(std::array::from_fn(byte)))
}

fn check(digits: &[usize]) -> [usize; 2] {
    let sum = digits.iter().fold(1, |sum, digit| (sum * 32 + digit) % CHECK_MODULUS);
    [sum / 32, sum % 32]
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
        for at in line.len() - KEY_DIGITS - 2..line.len() {
            for &letter in ALPHABET.iter().filter(|&&letter| letter != line.as_bytes()[at]) {
                let slip = format!("{}{}{}", &line[..at], char::from(letter), &line[at + 1..]);
                assert!(matches!(read(&slip), Some(Err(_))), "{slip}");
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
