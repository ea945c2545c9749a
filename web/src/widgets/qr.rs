use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// `text` as a QR code: dark on white in both themes, since not every camera reads the reverse.
pub fn qr_code(text: &str, label: String) -> Html {
    let Ok(code) = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Medium) else {
        return Html::default();
    };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|x| code.get_module(*x, y)) {
            let _ = write!(path, "M{x} {y}h1v1h-1z");
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}");
    html! { <svg class="qr" viewBox={view_box} role="img" aria-label={label}><path d={path} /></svg> }
}
