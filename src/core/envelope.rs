//! The code in a link's fragment: URL-safe Base64 of a version byte, some fields as postcard writes
//! them, and an Adler-32 of all that. The check finds a link that was cut short.

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    Damaged,
    Newer,
}

pub fn is_in_a_code(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

pub fn seal(fields: &impl Serialize) -> String {
    let mut bytes = postcard::to_extend(fields, vec![VERSION]).unwrap_or_default();
    bytes.extend(adler2::adler32_slice(&bytes).to_le_bytes());
    Base64UrlUnpadded::encode_string(&bytes)
}

pub fn open<Fields: DeserializeOwned>(code: &str) -> Result<Fields, BadCode> {
    // A link at the end of a sentence may bring its full stop along.
    let code = code.trim_end_matches(|letter| !is_in_a_code(letter));
    let bytes = Base64UrlUnpadded::decode_vec(code).or(Err(BadCode::Damaged))?;
    match bytes.split_last_chunk() {
        Some((body, check)) if adler2::adler32_slice(body).to_le_bytes() != *check => {
            Err(BadCode::Damaged)
        }
        Some(([VERSION, fields @ ..], _)) => postcard::from_bytes(fields).or(Err(BadCode::Damaged)),
        Some(([_, ..], _)) => Err(BadCode::Newer),
        _ => Err(BadCode::Damaged),
    }
}
