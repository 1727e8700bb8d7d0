//! Whatever a person pastes or types in order to join: an invitation, or a bare address.

use std::fmt;
use std::str::FromStr;

use tallyho_transport::invitation;
use tallyho_transport::quic::Fingerprint;

use crate::address::Address;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    address: Address,
    given: Option<Fingerprint>,
    /// Anyone on the local network can claim a key. So this one yields to a pin, and is never
    /// written out, lest it be read back as one that a friend gave.
    heard: Option<Fingerprint>,
}

impl Invitation {
    /// To a server that announced itself with this key.
    pub(crate) fn overheard(address: Address, key: Fingerprint) -> Invitation {
        Invitation { address, given: None, heard: Some(key) }
    }

    pub fn address(&self) -> &Address {
        &self.address
    }

    /// The only key to accept, in place of any pin.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.given
    }

    pub(crate) fn heard(&self) -> Option<Fingerprint> {
        self.heard
    }
}

impl From<Address> for Invitation {
    fn from(address: Address) -> Invitation {
        Invitation { address, given: None, heard: None }
    }
}

impl FromStr for Invitation {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Invitation, Self::Err> {
        let Some((host, port, key)) = invitation::read(text).transpose()? else {
            return text.parse::<Address>().map(Invitation::from);
        };
        Ok(Invitation { address: Address::new(&host, port)?, given: Some(key), heard: None })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let address = &self.address;
        match self.given {
            Some(key) => out.write_str(&invitation::write(address.host(), address.port(), key)),
            None => address.fmt(out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: Fingerprint = Fingerprint([0xa7; 32]);

    fn to(address: &str) -> Invitation {
        Invitation { address: address.parse().unwrap(), given: Some(KEY), heard: None }
    }

    #[test]
    fn an_invitation_survives_a_chat() {
        for address in ["192.0.2.1:7667", "example.org:80", "[2001:db8::1]:7667", "[::1]:9"] {
            let line = to(address).to_string();
            let (head, tail) = line.split_at(20);
            for pasted in [
                line.clone(),
                line.to_uppercase(),
                format!("  {line}\r\n"),
                format!("\"{line}\""),
                format!("“{line}”."),
                format!("<{line}>"),
                format!("`{line}`"),
                format!("**{line}**"),
                format!("{head} \n {tail}"),
                format!("> {head}\n> {tail}"),
                format!("{head}\u{200b}\u{ad}{tail}"),
                format!("Come on, tallyho join {line} and bring a wingman!"),
                line.chars().flat_map(|letter| [letter, ' ']).collect(),
            ] {
                assert_eq!(pasted.parse(), Ok(to(address)), "{pasted:?}");
            }
        }
    }

    #[test]
    fn an_invitation_holds_nothing_that_a_shell_would_touch() {
        let line = to("[2001:db8::1]:7667").to_string();
        assert!(line.chars().all(|c| c.is_ascii_alphanumeric() || ":/.".contains(c)), "{line}");
    }

    #[test]
    fn a_bare_address_is_an_invitation_without_a_key() {
        let bare: Invitation = " <Tallyho:9> ".parse().unwrap();
        assert_eq!((bare.to_string().as_str(), bare.fingerprint()), ("tallyho:9", None));
    }

    #[test]
    fn a_damaged_invitation_is_not_taken_for_a_bare_address() {
        let line = to("example.org:80").to_string();
        for pasted in [&line[..line.len() - 1], "tallyho://example.org:80"] {
            assert!(pasted.parse::<Invitation>().unwrap_err().contains("copy the whole line"));
        }
    }

    #[test]
    fn a_key_that_was_only_heard_is_not_passed_on() {
        let heard = Invitation::overheard("192.0.2.1".parse().unwrap(), KEY);
        assert_eq!((heard.to_string().as_str(), heard.fingerprint()), ("192.0.2.1:7667", None));
    }
}
