//! The part of a package that players download. The rules are never in it.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use actix_web::web::Bytes;
use parlor_shared::limits::DOWNLOADS_BYTES;
use parlor_shared::protocol::{PackageHash, Refusal};
use tokio::sync::Mutex;

use super::Library;
use crate::package;

/// The downloads under way. A whole class fetching one game shares one copy, which is freed when
/// the last of them has it.
#[derive(Default)]
pub struct Downloads(Mutex<HashMap<PackageHash, Weak<Vec<u8>>>>);

struct Shared(Arc<Vec<u8>>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl Library {
    pub async fn download(&self, hash: &PackageHash) -> Result<Bytes, Refusal> {
        let id = self.store.package_of(hash).await?.ok_or(Refusal::NoSuchGame)?;
        let mut under_way = self.downloads.0.lock().await;
        under_way.retain(|_, bytes| bytes.strong_count() > 0);
        if let Some(bytes) = under_way.get(hash).and_then(Weak::upgrade) {
            return Ok(Bytes::from_owner(Shared(bytes)));
        }
        let held = under_way.values().filter_map(Weak::upgrade).map(|bytes| bytes.len());
        if held.sum::<usize>() > DOWNLOADS_BYTES {
            return Err(Refusal::TooManyDownloads);
        }
        let zip = self.store.package_zip(&id).await?.ok_or(Refusal::NoSuchGame)?;
        let unpacked = tokio::task::spawn_blocking(move || package::bundle(&zip)).await;
        let bundle = unpacked.map_err(|_| Refusal::ServerError)?.map_err(Refusal::Package)?;
        let bytes = Arc::new(bundle.bytes);
        under_way.insert(hash.clone(), Arc::downgrade(&bytes));
        Ok(Bytes::from_owner(Shared(bytes)))
    }
}
