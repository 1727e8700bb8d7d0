//! Parses what a person pastes or types in order to join: an invitation, which holds a key and the
//! address of the server or of its directory, a link for browsers, a code, or a bare address.

use std::fmt;
#[cfg(not(target_family = "wasm"))]
use std::net::SocketAddr;
use std::str::FromStr;

use tallyho_protocol::directory::{Code, MatchId};
use tallyho_transport::address::{Address, split_link};
use tallyho_transport::invitation::{self, Written};
use tallyho_transport::quic::Fingerprint;

#[cfg(not(target_family = "wasm"))]
use crate::error::Reason;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    Server {
        address: Address,
        /// The key in the text of an invitation.
        given_key: Option<Fingerprint>,
        /// The key in an announcement on the local network. Anyone there can claim a key, so a pin
        /// overrides this one. It is never written out, or it could be read back as a given key.
        announced_key: Option<Fingerprint>,
    },
    /// Nothing is pinned for such a match. It has no address of its own, and is known by its key.
    Via { directory: Address, wanted: MatchId },
    /// It cannot be joined until [`Invitation::or_directory`] has given it a directory.
    Code(Code),
}

impl Invitation {
    /// An invitation to a server that announced itself with this key.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn from_announcement(address: Address, key: Fingerprint) -> Invitation {
        Invitation::Server { address, given_key: None, announced_key: Some(key) }
    }

    /// The server's own address, under which its key is pinned.
    pub fn address(&self) -> Option<&Address> {
        if let Invitation::Server { address, .. } = self { Some(address) } else { None }
    }

    pub fn directory(&self) -> Option<&Address> {
        if let Invitation::Via { directory, .. } = self { Some(directory) } else { None }
    }

    #[must_use]
    pub fn or_directory(self, directory: Option<Address>) -> Invitation {
        match (self, directory) {
            (Invitation::Code(code), Some(directory)) => {
                Invitation::Via { directory, wanted: MatchId::Code(code) }
            }
            (invitation, _) => invitation,
        }
    }

    /// The only key to accept, in place of any pin.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        match *self {
            Invitation::Server { given_key, .. } => given_key,
            Invitation::Via { wanted: MatchId::Key(key), .. } => Some(Fingerprint(key)),
            _ => None,
        }
    }

    /// What to keep in order to come back to a server that has shown `key`. An address needs no key,
    /// because it has a pin.
    #[must_use]
    pub fn for_next_time(&self, key: Fingerprint) -> Invitation {
        match self.clone() {
            Invitation::Server { address, .. } => address.into(),
            Invitation::Via { directory, .. } => {
                Invitation::Via { directory, wanted: MatchId::Key(key.0) }
            }
            code => code,
        }
    }

    /// A short name for messages and lists.
    pub fn label(&self) -> String {
        match self {
            Invitation::Server { address, .. } => address.to_string(),
            Invitation::Via { directory, .. } => {
                format!("a match at {}", directory.directory_name())
            }
            Invitation::Code(code) => code.to_string(),
        }
    }

    /// The addresses of the server, or of its directory. This may block on a DNS lookup.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn resolve(&self) -> Result<Vec<SocketAddr>, Reason> {
        match self {
            Invitation::Server { address, .. } | Invitation::Via { directory: address, .. } => {
                resolve(address)
            }
            Invitation::Code(code) => Err(Reason::BadOption(format!(
                "a code needs the address of its directory; ask the host, and write it as {code}@example.org"
            ))),
        }
    }
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn resolve(address: &Address) -> Result<Vec<SocketAddr>, Reason> {
    address
        .resolve()
        .map_err(|source| Reason::UnknownHost { host: address.host().to_owned(), source })
}

impl From<Address> for Invitation {
    fn from(address: Address) -> Invitation {
        Invitation::Server { address, given_key: None, announced_key: None }
    }
}

impl FromStr for Invitation {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Invitation, Self::Err> {
        if let Some(Written { address, is_via, key }) = invitation::read(text).transpose()? {
            return Ok(if is_via {
                Invitation::Via { directory: address, wanted: MatchId::Key(key.0) }
            } else {
                Invitation::Server { address, given_key: Some(key), announced_key: None }
            });
        }
        let via = |code, directory| {
            Ok(Invitation::Code(code).or_directory(Some(Address::of_directory(directory)?)))
        };
        // A server or a directory offers its page on its own port unless it is told otherwise, so the
        // link names that too. One without a port goes through a proxy, and the usual port is tried.
        if let Some((host, path)) = split_link(text) {
            return match path.split(['/', '?', '=', '&', '#']).find_map(|part| part.parse().ok()) {
                Some(code) => via(code, host),
                None => host.parse::<Address>().map(Invitation::from),
            };
        }
        if let Some((code, directory)) = text.split_once('@').or(text.split_once(" at ")) {
            return via(code.parse()?, directory);
        }
        let is_meant_as_code = text.contains('-')
            && !text.contains(|letter: char| letter.is_alphabetic() || letter == '.');
        match text.parse() {
            Ok(code) => Ok(Invitation::Code(code)),
            Err(cause) if is_meant_as_code => Err(cause),
            Err(_) => text.parse::<Address>().map(Invitation::from),
        }
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Invitation::Server { address, given_key: Some(key), .. } => {
                out.write_str(&invitation::write(address.host(), address.port(), *key))
            }
            Invitation::Server { address, .. } => address.fmt(out),
            Invitation::Via { directory, wanted: MatchId::Key(key) } => {
                out.write_str(&invitation::write_via(directory, Fingerprint(*key)))
            }
            Invitation::Via { directory, wanted: MatchId::Code(code) } => {
                write!(out, "{code}@{}", directory.directory_name())
            }
            Invitation::Code(code) => code.fmt(out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: Fingerprint = Fingerprint([0xa7; 32]);

    fn to(address: &str) -> Invitation {
        Invitation::Server {
            address: address.parse().unwrap(),
            given_key: Some(KEY),
            announced_key: None,
        }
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
    fn a_code_is_understood_with_its_directory_however_it_is_passed_on() {
        for typed in [
            "4821-0937-5512@Example.org",
            " 4821 0937 5512 @ example.org:7669\n",
            "“482109375512 at example.org”.",
            "Fly! http://example.org:7669/4821-0937-5512?name=Moth",
            "<https://example.org/sky/4821-0937-5512>",
            "http://example.org:7669/play/?code=4821-0937-5512",
        ] {
            let invitation: Invitation = typed.parse().expect(typed);
            assert_eq!(invitation.to_string(), "4821-0937-5512@example.org");
            let kept = invitation.for_next_time(KEY).to_string();
            assert_eq!(kept.parse::<Invitation>().unwrap().fingerprint(), Some(KEY));
        }
    }

    #[test]
    fn a_bare_code_takes_the_players_directory_and_one_that_names_its_own_does_not() {
        let own = || Address::of_directory("own.example").ok();
        for (typed, meant) in [
            ("4821-0937-5512", "4821-0937-5512@own.example"),
            ("4821-0937-5512@other.example:80", "4821-0937-5512@other.example:80"),
        ] {
            assert_eq!(typed.parse::<Invitation>().unwrap().or_directory(own()).to_string(), meant);
        }
        assert!("4821-0937-551".parse::<Invitation>().unwrap_err().contains("twelve digits"));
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
