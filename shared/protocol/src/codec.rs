//! The one way in which bytes become messages. No other module names bincode.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// bincode allocates what a length claims before it reads on, unless it has a limit. The limit
/// counts decoded widths, so it stands well above the largest message.
const DECODED_BYTES_LIMIT: usize = 1 << 21;

pub trait Message: Serialize + DeserializeOwned {
    const MAX_BYTES: usize;

    /// Whether every value is in range, so that the receiver need not look again.
    fn is_valid(&self) -> bool;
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
    // Enough for any datagram, so that none is copied as it grows.
    let mut bytes = Vec::with_capacity(T::MAX_BYTES.min(1024));
    write(message, &mut bytes);
    bytes
}

/// The length that [`encode`] would give.
pub fn encoded_len<T: Message>(message: &T) -> usize {
    write(message, &mut std::io::sink())
}

fn write<T: Message>(message: &T, out: &mut impl std::io::Write) -> usize {
    bincode::serde::encode_into_std_write(message, out, bincode::config::standard())
        .expect("messages use nothing that bincode cannot write")
}

/// A message for the stream: behind its length, in four little-endian bytes.
pub fn frame<T: Message>(message: &T) -> Vec<u8> {
    let body = encode(message);
    [&(body.len() as u32).to_le_bytes(), &body[..]].concat()
}

pub fn decode<T: Message>(bytes: &[u8]) -> Result<T, DecodeError> {
    if bytes.len() > T::MAX_BYTES {
        return Err(DecodeError::TooLong(bytes.len()));
    }
    let config = bincode::config::standard().with_limit::<DECODED_BYTES_LIMIT>();
    let (message, used): (T, usize) =
        bincode::serde::decode_from_slice(bytes, config).map_err(|_| DecodeError::Unreadable)?;
    if used < bytes.len() {
        return Err(DecodeError::TrailingBytes);
    }
    if message.is_valid() { Ok(message) } else { Err(DecodeError::OutOfRange) }
}
