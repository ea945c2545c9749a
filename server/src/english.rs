//! The server's own language, for its log and its command line.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use parlor_shared::wording::Wording;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../locales/en");

pub static ENGLISH: LazyLock<Wording> =
    LazyLock::new(|| Wording::new("en", FILES.files().filter_map(|file| file.contents_utf8())));
