//! Joins the fragments of a WebSocket message, which actix leaves to its users.

use parlor_shared::limits::KIB;
use parlor_shared::protocol::Refusal;

pub struct Fragments {
    max_kib: usize,
    bytes: Vec<u8>,
    /// The rest of the message is dropped as it arrives.
    overflowed: bool,
}

impl Fragments {
    pub fn new(max_kib: usize) -> Self {
        Self { max_kib, bytes: Vec::new(), overflowed: false }
    }

    pub fn too_large(&self) -> Refusal {
        Refusal::MessageTooLarge { max_kib: self.max_kib }
    }

    pub fn push(&mut self, fragment: &[u8]) {
        self.overflowed |= self.bytes.len() + fragment.len() > self.max_kib * KIB;
        if !self.overflowed {
            self.bytes.extend_from_slice(fragment);
        }
    }

    /// The whole message, once its last fragment has been pushed.
    pub fn finish(&mut self) -> Result<Vec<u8>, Refusal> {
        let Self { bytes, overflowed, .. } = std::mem::replace(self, Self::new(self.max_kib));
        if overflowed { Err(self.too_large()) } else { Ok(bytes) }
    }
}
