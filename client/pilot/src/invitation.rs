//! Parses what a person pastes or types in order to join: an invitation, which holds the server's
//! address and key, a link to its page for browsers, or a bare address.

use std::fmt;
use std::str::FromStr;

use tallyho_transport::invitation;
use tallyho_transport::quic::Fingerprint;

use crate::address::Address;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    address: Address,
    /// The key in the text of an invitation.
    given_key: Option<Fingerprint>,
    /// The key in an announcement on the local network. Anyone there can claim a key, so a pin
    /// overrides this one. It is never written out, or it could be read back as a given key.
    announced_key: Option<Fingerprint>,
}

impl Invitation {
    /// An invitation to a server that announced itself with this key.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn from_announcement(address: Address, key: Fingerprint) -> Invitation {
        Invitation { address, given_key: None, announced_key: Some(key) }
    }

    pub fn address(&self) -> &Address {
        &self.address
    }

    /// The only key to accept, in place of any pin.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        self.given_key
    }

    pub(crate) fn announced_key(&self) -> Option<Fingerprint> {
        self.announced_key
    }
}

impl From<Address> for Invitation {
    fn from(address: Address) -> Invitation {
        Invitation { address, given_key: None, announced_key: None }
    }
}

impl FromStr for Invitation {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Invitation, Self::Err> {
        let Some((host, port, key)) = invitation::read(text).transpose()? else {
            return host_of_link(text).unwrap_or(text).parse::<Address>().map(Invitation::from);
        };
        Ok(Invitation {
            address: Address::new(&host, port)?,
            given_key: Some(key),
            announced_key: None,
        })
    }
}

/// A server offers its page on its own port unless it is told otherwise, so the link names that too.
/// A link without a port goes through a proxy, and the server is then tried on the usual one.
fn host_of_link(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("http://").or(text.split_once("https://"))?;
    rest.split(['/', '?', '#', ' ']).next()
}

impl fmt::Display for Invitation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let address = &self.address;
        match self.given_key {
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
        Invitation { address: address.parse().unwrap(), given_key: Some(KEY), announced_key: None }
    }

    #[test]
    fn an_invitation_is_read_however_a_chat_program_mangles_it() {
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
    fn a_link_for_browsers_names_its_server() {
        for (link, server) in [
            ("Fly: http://192.0.2.1:9/?name=Moth", "192.0.2.1:9"),
            ("<http://[::1]:9>", "[::1]:9"),
            ("https://example.org/sky/", "example.org:7667"),
        ] {
            assert_eq!(link.parse::<Invitation>().unwrap().to_string(), server);
        }
    }

    #[test]
    fn a_damaged_invitation_is_not_taken_for_a_bare_address() {
        let line = to("example.org:80").to_string();
        for pasted in [&line[..line.len() - 1], "tallyho://example.org:80"] {
            assert!(pasted.parse::<Invitation>().unwrap_err().contains("copy the whole line"));
        }
    }

    #[test]
    fn a_key_that_was_only_announced_is_not_passed_on() {
        let found = Invitation::from_announcement("192.0.2.1".parse().unwrap(), KEY);
        assert_eq!((found.to_string().as_str(), found.fingerprint()), ("192.0.2.1:7667", None));
    }
}
