//! Turns messages into bytes and back. No other module names bincode.

use crate::wire_form::{Incoming, Outgoing, WireForm};

/// Without a limit, bincode allocates whatever a length prefix claims before it reads the items.
/// The limit counts decoded sizes, not bytes on the wire, so it is well above the largest message.
const DECODED_BYTES_LIMIT: usize = 1 << 21;
/// Enough for any datagram, so that its buffer is never reallocated.
const INITIAL_CAPACITY_BYTES: usize = 1024;

/// Anything that is sent whole, as a datagram or as a frame on the stream.
pub trait Message: Encoding {
    /// [`decode`] refuses anything longer.
    const MAX_BYTES: usize;

    /// Whether every value is in range. [`decode`] checks this, so the receiver need not.
    fn is_valid(&self) -> bool;
}

/// The datagrams implement this by hand, bit by bit. All else has a [`WireForm`], for bincode.
pub trait Encoding: Sized {
    fn write(&self, out: &mut Vec<u8>);

    /// Also returns how many bytes it has used.
    fn read(bytes: &[u8]) -> Result<(Self, usize), DecodeError>;
}

impl<T: WireForm> Encoding for T {
    fn write(&self, out: &mut Vec<u8>) {
        bincode::serde::encode_into_std_write(Outgoing(self), out, bincode::config::standard())
            .expect("messages use nothing that bincode cannot write");
    }

    fn read(bytes: &[u8]) -> Result<(T, usize), DecodeError> {
        let config = bincode::config::standard().with_limit::<DECODED_BYTES_LIMIT>();
        let (Incoming(value), used_bytes) = bincode::serde::decode_from_slice(bytes, config)
            .map_err(|_| DecodeError::Unreadable)?;
        Ok((value, used_bytes))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("a message of {0} bytes is over the limit")]
    TooLong(usize),
    #[error("a message could not be read")]
    Unreadable,
    #[error("a message has bytes left over")]
    TrailingBytes,
    #[error("a message holds a value out of range")]
    OutOfRange,
}

pub fn encode<T: Message>(message: &T) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(T::MAX_BYTES.min(INITIAL_CAPACITY_BYTES));
    message.write(&mut bytes);
    bytes
}

/// Encodes a message for the stream: its length in four little-endian bytes, and then the message.
pub fn frame<T: Message>(message: &T) -> Vec<u8> {
    let body = encode(message);
    [&(body.len() as u32).to_le_bytes(), &body[..]].concat()
}

/// Reads one message from untrusted bytes, which must hold exactly that message.
pub fn decode<T: Message>(bytes: &[u8]) -> Result<T, DecodeError> {
    if bytes.len() > T::MAX_BYTES {
        return Err(DecodeError::TooLong(bytes.len()));
    }
    let (message, used_bytes) = T::read(bytes)?;
    if used_bytes < bytes.len() {
        return Err(DecodeError::TrailingBytes);
    }
    if message.is_valid() { Ok(message) } else { Err(DecodeError::OutOfRange) }
}
