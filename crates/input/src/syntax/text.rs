//! Text as people save it: with a byte-order mark, as UTF-16, or in a Windows code page.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

const SNIFFED_BYTES: u64 = 4096;

/// The start of the text, for telling its format, and the whole of it as UTF-8.
pub fn as_utf8<'a>(
    input: impl Read + 'a,
    most_bytes: u64,
) -> io::Result<(String, Box<dyn Read + 'a>)> {
    let (start, rest) = split_start(Limited {
        input,
        left: most_bytes,
        most: most_bytes,
    })?;
    let refuse = |what: &str| Err(io::Error::other(what.to_string()));
    let (mark, big_endian) = match start[..] {
        [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] => {
            return refuse(
                "this is a compressed file or a workbook; unpack it, or save it as text",
            );
        }
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return refuse("this is UTF-32; save it as UTF-8");
        }
        [0xef, 0xbb, 0xbf, ..] => (3, None),
        [0xff, 0xfe, ..] => (2, Some(false)),
        [0xfe, 0xff, ..] => (2, Some(true)),
        [1..=255, 0, 1..=255, 0, ..] => (0, Some(false)),
        [0, 1..=255, 0, 1..=255, ..] => (0, Some(true)),
        _ if start.contains(&0) => return refuse("this is a binary file, not text"),
        _ => (0, None),
    };
    let whole = Cursor::new(start[mark..].to_vec()).chain(rest);
    let (start, rest): (_, Box<dyn Read>) = match big_endian {
        None => split_start(Box::new(whole) as Box<dyn Read>)?,
        Some(big_endian) => split_start(Box::new(Utf16 {
            input: whole,
            big_endian,
            undecoded: Vec::new(),
            decoded: Cursor::default(),
        }) as Box<dyn Read>)?,
    };
    Ok((
        String::from_utf8_lossy(&start).into_owned(),
        Box::new(Cursor::new(start).chain(rest)),
    ))
}

/// The whole text, for files that are small.
pub fn read_all(input: impl Read, most_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    as_utf8(input, most_bytes)?.1.read_to_end(&mut bytes)?;
    Ok(decode(&bytes).into_owned())
}

/// UTF-8, or failing that Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    const ABOVE_ASCII: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let legacy = |byte: &u8| {
        byte.checked_sub(0x80)
            .and_then(|index| ABOVE_ASCII.chars().nth(index.into()))
            .unwrap_or(char::from(*byte))
    };
    str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(legacy).collect(), Cow::Borrowed)
}

/// Text pasted from a web page has spaces that are not spaces, and marks that cannot be seen.
pub fn without_invisibles(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\u{1a}') {
        return text;
    }
    let visible = text
        .chars()
        .filter(|c| !matches!(c, '\u{200b}' | '\u{feff}' | '\u{2060}' | '\u{1a}'));
    visible
        .map(|c| {
            if matches!(c, '\u{a0}' | '\u{202f}' | '\u{2007}') {
                ' '
            } else {
                c
            }
        })
        .collect()
}

fn split_start<R: Read>(mut input: R) -> io::Result<(Vec<u8>, R)> {
    let mut start = Vec::new();
    input.by_ref().take(SNIFFED_BYTES).read_to_end(&mut start)?;
    Ok((start, input))
}

pub fn too_large(most_bytes: u64) -> io::Error {
    io::Error::other(format!(
        "it is larger than the limit of {} MiB",
        most_bytes >> 20
    ))
}

struct Limited<R> {
    input: R,
    left: u64,
    most: u64,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.input.read(buffer)?;
        self.left = self
            .left
            .checked_sub(read as u64)
            .ok_or_else(|| too_large(self.most))?;
        Ok(read)
    }
}

struct Utf16<R> {
    input: R,
    big_endian: bool,
    undecoded: Vec<u8>,
    decoded: Cursor<Vec<u8>>,
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.position() as usize == self.decoded.get_ref().len() {
            let is_last = self
                .input
                .by_ref()
                .take(1 << 16)
                .read_to_end(&mut self.undecoded)?
                < 1 << 16;
            let unit = if self.big_endian {
                u16::from_be_bytes
            } else {
                u16::from_le_bytes
            };
            let mut units: Vec<u16> = self
                .undecoded
                .as_chunks::<2>()
                .0
                .iter()
                .map(|pair| unit(*pair))
                .collect();
            // The first half of a pair waits for its second.
            units.pop_if(|last| !is_last && (0xd800..0xdc00).contains(last));
            self.undecoded.drain(..2 * units.len());
            self.decoded = Cursor::new(String::from_utf16_lossy(&units).into_bytes());
        }
        self.decoded.read(buffer)
    }
}
