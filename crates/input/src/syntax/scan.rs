//! Finds the end of a run of like bytes, eight bytes at a time.
//!
//! Each eight are loaded as one little-endian word, and a little arithmetic leaves a bit set in the
//! first byte that ends the run and in none before it. The count of trailing zeros then gives that
//! byte's place, which is what a search byte by byte would find. Runs in a dump are too short for a
//! vector search to pay.

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = EACH_BYTE << 7;

/// How many spaces `bytes` begins with. Indentation is half of a dump.
#[inline]
pub fn spaces(bytes: &[u8]) -> usize {
    run_length(bytes, |word| word ^ repeated(b' '), |byte| *byte != b' ')
}

/// How many bytes come before a quote, a backslash or the end of a line.
#[inline]
pub fn plain_text(bytes: &[u8]) -> usize {
    run_length(
        bytes,
        |word| mark(word, b'"') | mark(word, b'\\') | mark(word, b'\n'),
        |byte| matches!(byte, b'"' | b'\\' | b'\n'),
    )
}

#[inline]
fn repeated(byte: u8) -> u64 {
    EACH_BYTE * u64::from(byte)
}

/// Sets the high bit of the first byte that equals `byte`, and perhaps of later ones. Only a zero
/// byte borrows when one is taken from it, and so gains a high bit that it lacked.
#[inline]
fn mark(word: u64, byte: u8) -> u64 {
    let zeroed = word ^ repeated(byte);
    zeroed.wrapping_sub(EACH_BYTE) & !zeroed & HIGH_BITS
}

#[inline]
fn run_length(bytes: &[u8], stops: impl Fn(u64) -> u64, is_stop: impl Fn(&u8) -> bool) -> usize {
    let (words, rest) = bytes.as_chunks::<8>();
    for (index, word) in words.iter().enumerate() {
        if let marks @ 1.. = stops(u64::from_le_bytes(*word)) {
            return 8 * index + marks.trailing_zeros() as usize / 8;
        }
    }
    8 * words.len() + rest.iter().position(is_stop).unwrap_or(rest.len())
}

/// The extent of a list or a map.
pub struct Extent {
    pub length: usize,
    pub line_ends: u32,
    /// Where its last line begins, if it has a line end.
    pub last_line: usize,
}

/// Measures the collection that `bytes` begins with, looking only at its brackets and strings.
/// Gives `None` where that does not do: at the end of `bytes`, at a comment, or at a mistake.
#[inline]
pub fn collection(bytes: &[u8]) -> Option<Extent> {
    // A stack, with a bit for each open bracket that is set for a brace, under a leading one.
    const NONE_OPEN: u64 = 1;
    let mut open = NONE_OPEN;
    let mut at = 0;
    let mut line_ends = 0;
    let mut last_line = 0;
    loop {
        let byte = *bytes.get(at)?;
        at += 1;
        match byte {
            b'\n' => {
                line_ends += 1;
                last_line = at;
                at += spaces(&bytes[at..]);
            }
            b'"' => at = end_of_string(bytes, at)?,
            b'{' | b'[' if open.leading_zeros() > 0 => open = open << 1 | u64::from(byte == b'{'),
            b'}' | b']' if open & 1 == u64::from(byte == b'}') => {
                open >>= 1;
                if open == NONE_OPEN {
                    return Some(Extent {
                        length: at,
                        line_ends,
                        last_line,
                    });
                }
            }
            b'{' | b'[' | b'}' | b']' | b'/' | b'#' => return None,
            _ => {}
        }
    }
}

/// The place after the closing quote, from the place after the opening one.
#[inline]
fn end_of_string(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += plain_text(bytes.get(at..)?);
        match bytes.get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => return None,
        }
    }
}
