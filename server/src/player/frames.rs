//! Joins the fragments of a WebSocket message, which actix leaves to its users.

use parlor_shared::limits::KIB;
use parlor_shared::protocol::Refusal;

pub struct Fragments {
    max_kib: usize,
    /// `None` between messages.
    bytes: Option<Vec<u8>>,
    /// The rest of the message is dropped as it arrives.
    overflowed: bool,
}

impl Fragments {
    pub fn new(max_kib: usize) -> Self {
        Self { max_kib, bytes: None, overflowed: false }
    }

    pub fn too_large(&self) -> Refusal {
        Refusal::MessageTooLarge { max_kib: self.max_kib }
    }

    pub fn is_midway(&self) -> bool {
        self.bytes.is_some()
    }

    pub fn push(&mut self, fragment: &[u8]) {
        let bytes = self.bytes.get_or_insert_default();
        self.overflowed |= bytes.len() + fragment.len() > self.max_kib * KIB;
        if !self.overflowed {
            bytes.extend_from_slice(fragment);
        }
    }

    /// The whole message, once its last fragment has been pushed.
    pub fn finish(&mut self) -> Result<Vec<u8>, Refusal> {
        let Self { bytes, overflowed, .. } = std::mem::replace(self, Self::new(self.max_kib));
        if overflowed { Err(self.too_large()) } else { Ok(bytes.unwrap_or_default()) }
    }
}
