//! Bytes to text: UTF-8, or what a byte-order mark says. Nothing is guessed.
//!
//! A byte that is not valid does not stop the reading, since it is most often in a comment. The
//! place of the first is kept for a warning, and each is spelt out in the text, so that two names
//! which differ only in such bytes stay two.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use evictsim_model::{Location, Note};
use memchr::{memchr_iter, memmem, memrchr2};

use super::logs::WithoutLogs;

/// How much of a file is looked at to tell its format.
const START_BYTES: u64 = 4096;
const MARK: &str = "\u{fffd}";

/// A stream of UTF-8, in which bytes that are not valid are left as they were.
pub struct Text<'a> {
    start: Cursor<Vec<u8>>,
    rest: Box<dyn Read + 'a>,
    finder: BadByteFinder,
}

impl<'a> Text<'a> {
    /// What is not text at all is refused with [`ErrorKind::InvalidData`].
    pub fn open(input: impl Read + 'a, most_bytes: u64) -> io::Result<Text<'a>> {
        let (decoded, encoding) = decode(input, most_bytes)?;
        Text::begin(Box::new(decoded), encoding)
    }

    /// As `open`, without the logs that a dump may have among its objects.
    pub fn open_dump(input: impl Read + 'a, most_bytes: u64) -> io::Result<Text<'a>> {
        let (decoded, encoding) = decode(input, most_bytes)?;
        Text::begin(Box::new(WithoutLogs::new(decoded)), encoding)
    }

    fn begin(mut rest: Box<dyn Read + 'a>, encoding: &'static Encoding) -> io::Result<Text<'a>> {
        let mut start = Vec::new();
        rest.by_ref().take(START_BYTES).read_to_end(&mut start)?;
        if start.contains(&0) {
            return Err(io::Error::new(
                ErrorKind::InvalidData,
                "this is not UTF-8 text, as it has zero bytes; unpack it if it is compressed, and \
                 save it as UTF-8 text if it is a workbook or in another encoding, such as UTF-32",
            ));
        }
        Ok(Text {
            start: Cursor::new(start),
            rest,
            finder: BadByteFinder::new(encoding),
        })
    }

    /// The first few lines, for telling the format.
    pub fn start(&self) -> Cow<'_, str> {
        to_str(self.start.get_ref())
    }

    /// The first in what has been read so far.
    pub fn bad_byte(&self) -> Option<BadByte> {
        self.finder.found
    }
}

fn decode(input: impl Read, most_bytes: u64) -> io::Result<(impl Read, &'static Encoding)> {
    let mut input = BufReader::new(Limited {
        input,
        left: most_bytes,
        most: most_bytes,
    });
    let encoding = Encoding::for_bom(input.fill_buf()?).map_or(UTF_8, |(marked, _)| marked);
    let decoded = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input);
    Ok((decoded, encoding))
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = (&mut self.start).chain(&mut self.rest).read(buffer)?;
        if self.finder.found.is_none() && !buffer.is_empty() {
            self.finder.look_at(&buffer[..read]);
        }
        Ok(read)
    }
}

pub struct Decoded {
    pub text: String,
    pub bad_byte: Option<BadByte>,
}

/// The whole text, for files that are small.
pub fn read_all(input: impl Read, most_bytes: u64) -> io::Result<Decoded> {
    let mut input = Text::open(input, most_bytes)?;
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes)?;
    Ok(Decoded {
        text: to_str(&bytes).into_owned(),
        bad_byte: input.bad_byte(),
    })
}

/// A byte that is not valid becomes the replacement character and its value in hexadecimal.
#[inline]
pub fn to_str(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| spell_out(bytes).into(), Cow::Borrowed)
}

#[cold]
fn spell_out(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        for byte in chunk.invalid() {
            text += &format!("{MARK}{byte:02X}");
        }
    }
    text
}

/// The text without the bytes that [`to_str`] spelt out, if it has any.
pub fn without_bad_bytes(text: &str) -> Option<String> {
    if text.is_ascii() {
        return None;
    }
    let (before, after) = text.split_once(MARK)?;
    let mut rest = before.to_string();
    for part in after.split(MARK) {
        let (digits, tail) = part.split_at_checked(2)?;
        u8::from_str_radix(digits, 16).ok()?;
        rest += tail;
    }
    Some(rest)
}

/// Text pasted from a web page has spaces that are not spaces, and marks that cannot be seen.
pub fn without_invisibles(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\u{1a}') {
        return text;
    }
    let visible = text.chars().filter_map(|c| match c {
        '\u{200b}' | '\u{feff}' | '\u{2060}' | '\u{1a}' => None,
        '\u{a0}' | '\u{202f}' | '\u{2007}' => Some(' '),
        other => Some(other),
    });
    visible.collect()
}

#[derive(Clone, Copy)]
pub struct BadByte {
    pub line: u32,
    pub column: u32,
    encoding: &'static Encoding,
}

impl BadByte {
    pub fn warning(self) -> Note {
        let encoding = self.encoding.name();
        Note::warning(format!(
            "a byte here is not valid {encoding}: the file is damaged, or in another encoding, \
             such as a Windows code page"
        ))
        .help("save it as UTF-8; until then, text with such bytes is garbled")
    }

    pub fn warning_in(self, file: &str) -> Note {
        self.warning().at(Some(Location {
            file: file.into(),
            line: self.line,
            column: self.column,
        }))
    }
}

struct BadByteFinder {
    encoding: &'static Encoding,
    /// The start of a character that the end of the last buffer cut in two.
    cut_off: Vec<u8>,
    line_feeds: usize,
    carriage_returns: usize,
    bytes_in_line: usize,
    found: Option<BadByte>,
}

impl BadByteFinder {
    fn new(encoding: &'static Encoding) -> BadByteFinder {
        BadByteFinder {
            encoding,
            cut_off: Vec::new(),
            line_feeds: 0,
            carriage_returns: 0,
            bytes_in_line: 0,
            found: None,
        }
    }

    /// No bytes mean the end of the text.
    fn look_at(&mut self, bytes: &[u8]) {
        let is_end = bytes.is_empty();
        let bytes: Cow<[u8]> = if self.cut_off.is_empty() {
            bytes.into()
        } else {
            [&self.cut_off, bytes].concat().into()
        };
        let mut valid = Encoding::utf8_valid_up_to(&bytes);
        let mut is_bad = str::from_utf8(&bytes[valid..])
            .is_err_and(|error| error.error_len().is_some() || is_end);
        // In any other encoding, the decoder has replaced what was not valid.
        if self.encoding != UTF_8
            && let Some(replaced) = memmem::find(&bytes, MARK.as_bytes())
        {
            valid = replaced;
            is_bad = true;
        }
        self.pass(&bytes[..valid]);
        if is_bad {
            // Lines may end in either, or in both.
            let lines = self.line_feeds.max(self.carriage_returns);
            self.found = Some(BadByte {
                line: (lines + 1) as u32,
                column: (self.bytes_in_line + 1) as u32,
                encoding: self.encoding,
            });
        } else {
            self.cut_off = bytes[valid..].to_vec();
        }
    }

    fn pass(&mut self, passed: &[u8]) {
        self.line_feeds += memchr_iter(b'\n', passed).count();
        self.carriage_returns += memchr_iter(b'\r', passed).count();
        self.bytes_in_line = match memrchr2(b'\n', b'\r', passed) {
            Some(line_end) => passed.len() - line_end - 1,
            None => self.bytes_in_line + passed.len(),
        };
    }
}

pub fn too_large(most_bytes: u64) -> io::Error {
    io::Error::other(format!(
        "it is larger than the limit of {} MiB",
        most_bytes >> 20
    ))
}

/// Fails past its limit, where [`Read::take`] would end in silence.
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Read a byte at a time, so that every character is cut in two.
    fn place_of_bad_byte(bytes: &[u8]) -> Option<(u32, u32)> {
        let mut text = Text::open(bytes, u64::MAX).unwrap();
        while text.read(&mut [0]).unwrap() > 0 {}
        text.bad_byte().map(|bad| (bad.line, bad.column))
    }

    #[test]
    fn valid_text_has_no_bad_byte_wherever_it_is_cut() {
        assert_eq!(place_of_bad_byte("é€😀\u{fffd}\n€".as_bytes()), None);
    }

    #[test]
    fn the_first_bad_byte_is_found_with_any_line_ending() {
        assert_eq!(place_of_bad_byte(b"a\n\ncaf\xe9 \n\xe8"), Some((3, 4)));
        assert_eq!(place_of_bad_byte(b"a\r\n\r\ncaf\xe9"), Some((3, 4)));
        assert_eq!(place_of_bad_byte(b"a\r\rcaf\xe2\x82"), Some((3, 4)));
    }

    #[test]
    fn half_a_surrogate_pair_is_a_bad_byte_too() {
        assert_eq!(
            place_of_bad_byte(b"\xff\xfe\n\0a\0\x00\xd8b\0"),
            Some((2, 2))
        );
    }

    #[test]
    fn bad_bytes_are_spelt_out_and_can_be_taken_out_again() {
        let text = to_str(b"Z\xfcrich \xc3\xa9\xa0");
        assert_eq!(text, "Z\u{fffd}FCrich é\u{fffd}A0");
        assert_eq!(without_bad_bytes(&text).unwrap(), "Zrich é");
        assert_eq!(without_bad_bytes("Z\u{fffd}rich é"), None);
    }
}
