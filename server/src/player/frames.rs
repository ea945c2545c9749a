//! Joins the fragments of a WebSocket message, which actix leaves to its users.

use parlor_shared::limits::MESSAGE_BYTES;
use parlor_shared::protocol::Refusal;

pub const TOO_LARGE: Refusal = Refusal::MessageTooLarge { max_kib: MESSAGE_BYTES / 1024 };

#[derive(Default)]
pub struct Fragments {
    bytes: Vec<u8>,
    /// The rest of the message is dropped as it arrives.
    overflowed: bool,
}

impl Fragments {
    pub fn push(&mut self, fragment: &[u8]) {
        self.overflowed |= self.bytes.len() + fragment.len() > MESSAGE_BYTES;
        if !self.overflowed {
            self.bytes.extend_from_slice(fragment);
        }
    }

    /// The whole message, once its last fragment has been pushed.
    pub fn finish(&mut self) -> Result<Vec<u8>, Refusal> {
        let Self { bytes, overflowed } = std::mem::take(self);
        if overflowed { Err(TOO_LARGE) } else { Ok(bytes) }
    }
}
