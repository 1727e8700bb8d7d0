//! Reads length-prefixed messages, as `tallyho_protocol::frame` writes them, from the reliable stream.

use quinn::{ReadExactError, RecvStream};
use tallyho_protocol::{DecodeError, Message, decode};
use tokio::io::AsyncReadExt;

#[derive(Debug, thiserror::Error)]
pub enum FrameError {
    #[error("the stream ended")]
    Ended,
    #[error(transparent)]
    DecodeError(#[from] DecodeError),
}

/// Not cancel-safe: if the future is dropped part-way, the position in the stream is lost.
pub async fn read_frame<T: Message>(stream: &mut RecvStream) -> Result<T, FrameError> {
    let length = stream.read_u32_le().await.map_err(|_| FrameError::Ended)? as usize;
    // Checked before the buffer is allocated, because the peer chose the length.
    if length > T::MAX_BYTES {
        return Err(DecodeError::TooLong(length).into());
    }
    let mut body = vec![0; length];
    stream.read_exact(&mut body).await.map_err(|_: ReadExactError| FrameError::Ended)?;
    Ok(decode(&body)?)
}
