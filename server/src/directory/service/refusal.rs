//! Why the directory refuses a request. The words go to the host or the pilot, whatever their
//! release, and name no flag of the directory's, because only its operator could use one.

#[derive(Debug, PartialEq, thiserror::Error)]
pub(in crate::directory) enum Refusal {
    #[error(
        "the directory knows no such match; check the code or invitation, and that the match is \
         still running"
    )]
    NoSuchMatch,
    #[error("too many wrong codes came from your address; wait a minute and try again")]
    Guessing,
    #[error(
        "too many requests reached the directory from your address; wait a moment and try again"
    )]
    Throttled,
    #[error("the directory is too busy; try again later")]
    Busy,
    #[error("the directory takes at most {0} matches from one address; end another first")]
    CrowdedAddress(usize),
    #[error("the directory has all the {0} matches that it takes; try again later")]
    Full(usize),
    #[error(
        "a later server with the same key has taken this one's place at the directory; stop it, or \
         give it a data folder of its own"
    )]
    KeyInUse,
    #[error("the server's signature is wrong; make sure that it runs an unaltered release")]
    BadSignature,
    #[error(
        "the directory's operator has blocked this server or its address; use another directory"
    )]
    Blocked,
    #[error("the directory has no relay; ask the host to open a port, or to use another directory")]
    NoRelay,
    #[error("the directory's relay has places for {0} pilots, and none is free; try again later")]
    RelayFull(usize),
    #[error(
        "the directory relays at most {0} pilots from one address; try again when one has left"
    )]
    RelayCrowded(usize),
}

impl Refusal {
    /// Each is exported at zero from the start, so that its first refusal shows as an increase.
    pub const LABELS: [&str; 12] = [
        "no_such_match",
        "guessing",
        "throttled",
        "busy",
        "crowded_address",
        "full",
        "key_in_use",
        "bad_signature",
        "blocked",
        "no_relay",
        "relay_full",
        "relay_crowded",
    ];

    pub fn label(&self) -> &'static str {
        match self {
            Refusal::NoSuchMatch => "no_such_match",
            Refusal::Guessing => "guessing",
            Refusal::Throttled => "throttled",
            Refusal::Busy => "busy",
            Refusal::CrowdedAddress(_) => "crowded_address",
            Refusal::Full(_) => "full",
            Refusal::KeyInUse => "key_in_use",
            Refusal::BadSignature => "bad_signature",
            Refusal::Blocked => "blocked",
            Refusal::NoRelay => "no_relay",
            Refusal::RelayFull(_) => "relay_full",
            Refusal::RelayCrowded(_) => "relay_crowded",
        }
    }
}
