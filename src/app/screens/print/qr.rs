//! A link as a QR code.

use std::fmt::Write;

use askama::Template;
use askama::filters::HtmlSafe;
use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::text::Text;

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Template)]
#[template(
    source = r#"<svg class="code" viewBox="0 0 {{ side }} {{ side }}" role="img" aria-label="{{ label }}"><path d="{{ path }}"/></svg>"#,
    ext = "html"
)]
pub struct Code {
    side: i32,
    /// The dark modules.
    path: String,
    label: Text,
}

impl HtmlSafe for Code {}

/// `None` if the link is too long for any code.
pub fn code(link: &str, label: Text) -> Option<Code> {
    // A long link gives up some of its error correction, to keep the modules large.
    let correction = if link.len() < 200 { QrCodeEcc::Medium } else { QrCodeEcc::Low };
    let code = QrCode::encode_binary(link.as_bytes(), correction).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        let starts =
            (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y));
        for x in starts {
            let run = (x..).take_while(|&x| code.get_module(x, y)).count();
            write!(path, "M{} {}h{run}v1h-{run}", x + QUIET_ZONE, y + QUIET_ZONE).ok();
        }
    }
    Some(Code { side: code.size() + 2 * QUIET_ZONE, path, label })
}
