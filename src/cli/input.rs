//! Streams the boards of a file, an argument or standard input.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{Done, Failure};
use gridlock::core::reader::{ReadResult, Reader, read_all};

/// Hands `take` the entries in batches, each as soon as it is read, so memory stays constant.
pub fn stream(input: &OsStr, mut take: impl FnMut(Vec<ReadResult>) -> Done) -> Done {
    let unreadable = |error| Failure::Input(format!("cannot read {}: {error}", input.display()));
    let mut source = open(input).map_err(unreadable)?;
    let mut reader = Reader::default();
    let mut buffer = vec![0; 16 * 1024];
    loop {
        match source.read(&mut buffer) {
            Ok(0) => return take(reader.finish()),
            Ok(count) => take(reader.feed(&buffer[..count]))?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(unreadable(error)),
        }
    }
}

fn open(input: &OsStr) -> io::Result<Box<dyn Read + '_>> {
    if input == "-" {
        return Ok(Box::new(io::stdin()));
    }
    let text = input.as_encoded_bytes();
    match File::open(input) {
        Ok(file) => Ok(Box::new(file)),
        Err(error) if looks_like_a_path(input) && !read_all(text).iter().any(Result::is_ok) => {
            Err(error)
        }
        Err(_) => Ok(Box::new(text)),
    }
}

fn looks_like_a_path(input: &OsStr) -> bool {
    let path = Path::new(input);
    let is_extension = |text: &str| {
        (2..=4).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    path.exists()
        || path.components().count() > 1
        || path.extension().and_then(OsStr::to_str).is_some_and(is_extension)
}
