//! Bytes to lines of text, in UTF-8 or UTF-16 and with any kind of line ending.

use super::fault::{Fault, LONGEST_LINE};

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

#[derive(Default)]
pub struct Lines {
    /// Known after two bytes.
    encoding: Option<Encoding>,
    line: Vec<u8>,
    after_carriage_return: bool,
    /// Set once an overlong line is reported, while the rest of it is thrown away.
    skipping: bool,
}

/// The lines of a whole file. One that is too long is left out.
pub fn lines_of(bytes: &[u8]) -> Vec<String> {
    let mut lines = Lines::default();
    let mut all: Vec<_> = bytes.iter().filter_map(|&byte| lines.push(byte)?.ok()).collect();
    all.extend(lines.finish());
    all
}

impl Lines {
    /// Takes one byte, and gives the line that it completes.
    pub fn push(&mut self, byte: u8) -> Option<Result<String, Fault>> {
        self.line.push(byte);
        let encoding = match (self.encoding, &self.line[..]) {
            (Some(encoding), _) => encoding,
            (None, [0xFF, 0xFE] | [1..=255, 0]) => Encoding::Utf16 { big_endian: false },
            (None, [0xFE, 0xFF] | [0, 1..=255]) => Encoding::Utf16 { big_endian: true },
            (None, [b'\n' | b'\r'] | [_, _]) => Encoding::Utf8,
            (None, _) => return None,
        };
        self.encoding = Some(encoding);
        let (unit, width) = match (encoding, &self.line[..]) {
            (Encoding::Utf8, _) => (byte.into(), 1),
            (Encoding::Utf16 { big_endian }, &[.., a, b]) if self.line.len().is_multiple_of(2) => {
                (code_unit([a, b], big_endian), 2)
            }
            _ => return None,
        };
        let follows_return = std::mem::replace(&mut self.after_carriage_return, unit == 0x0D);
        if matches!(unit, 0x0A | 0x0D) {
            self.line.truncate(self.line.len() - width);
            let line = self.take_text();
            let ignored = std::mem::take(&mut self.skipping) || (follows_return && unit == 0x0A);
            return (!ignored).then_some(Ok(line));
        }
        if self.line.len() > LONGEST_LINE {
            let fault =
                if is_binary(&self.take_text()) { Fault::Binary } else { Fault::LineTooLong };
            return (!std::mem::replace(&mut self.skipping, true)).then_some(Err(fault));
        }
        None
    }

    /// The last line, if it had no ending.
    pub fn finish(&mut self) -> Option<String> {
        (!self.skipping && !self.line.is_empty()).then(|| self.take_text())
    }

    fn take_text(&mut self) -> String {
        let bytes = std::mem::take(&mut self.line);
        match self.encoding {
            Some(Encoding::Utf16 { big_endian }) => {
                let units = bytes.as_chunks().0.iter().map(|&pair| code_unit(pair, big_endian));
                char::decode_utf16(units).map(|c| c.unwrap_or('\u{FFFD}')).collect()
            }
            _ => String::from_utf8_lossy(&bytes).into_owned(),
        }
    }
}

fn code_unit(pair: [u8; 2], big_endian: bool) -> u16 {
    if big_endian { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) }
}

/// Undoes what editors and spreadsheets do to typed text.
pub fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{FEFF}' | '\u{200B}' | '\u{1A}' => return None,
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => ' ',
        '−' | '–' | '—' => '-',
        '“' | '”' | '‘' | '’' | '`' | '\'' => '"',
        '·' => '.',
        '\u{FF01}'..='\u{FF5E}' => char::from((symbol as u32 - 0xFEE0) as u8),
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257F}' => '+',
        other => other,
    })
}

/// Whether a line has more control characters or broken ones than a stray byte would explain.
pub fn is_binary(text: &str) -> bool {
    let controls =
        text.bytes().filter(|byte| *byte < 0x20 && !b"\t\x0C\x1A\x1B".contains(byte)).count();
    let broken = text.matches('\u{FFFD}').count();
    controls >= 3 || broken >= 8 && 3 * broken > text.chars().count().min(512)
}
