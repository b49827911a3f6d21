//! Tells the files that any release wrote from a user's files of the same names.
//!
//! It goes by how a file begins and ends. A list in the manifest would not do: release 0.1.0 kept
//! none, and a listed file may have been replaced since.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::{CHART, EVENTS, MANIFEST, PAGE, RESULT, RUNS, SERIES, SUMMARY, charts};

/// Enough for the header of a sweep with many varied paths.
const HEAD_BYTES: u64 = 1 << 14;
const TAIL_BYTES: u64 = 64;
/// The signature, and a header that gives a width of 1,760.
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x06\xe0";
/// Where the second chunk's type is. Ours is the pixels; an editor puts chunks of its own first.
const PNG_SECOND_CHUNK: std::ops::Range<usize> = 37..41;

/// Whether the file at `path` is what we write under this name in a folder of results.
pub(super) fn is_ours(name: &str, path: &Path) -> bool {
    let Ok(ends) = Ends::of(path) else {
        return false;
    };
    match name {
        // It has been parsed already.
        MANIFEST => true,
        RESULT => ["scenario", "seed", "trace"]
            .iter()
            .any(|key| ends.may_be_json_with(key)),
        SERIES => ends.may_be_json_with("end"),
        EVENTS => ends.is_event_log(),
        // A sweep checks every line before it adds one.
        RUNS => true,
        SUMMARY => ends.head.contains("runs,passed,passedShare,"),
        PAGE => ends.is_page(),
        CHART => ends.is_svg(),
        _ if !charts::is_chart(name) => false,
        _ if name.ends_with(".png") => ends.is_png(),
        _ => ends.is_svg(),
    }
}

pub(super) fn is_event_log(path: &Path) -> bool {
    Ends::of(path).is_ok_and(|ends| ends.is_event_log())
}

/// The two ends of a file.
struct Ends {
    first_bytes: Vec<u8>,
    /// Both are without white space or a byte-order mark, which a checkout or an editor may change.
    head: String,
    tail: String,
}

impl Ends {
    fn of(path: &Path) -> io::Result<Ends> {
        let mut file = File::open(path)?;
        let mut first_bytes = Vec::new();
        (&file).take(HEAD_BYTES).read_to_end(&mut first_bytes)?;
        let length = file.metadata()?.len();
        file.seek(SeekFrom::Start(length.saturating_sub(TAIL_BYTES)))?;
        let mut last_bytes = Vec::new();
        file.read_to_end(&mut last_bytes)?;
        Ok(Ends {
            head: squeezed(&first_bytes),
            tail: squeezed(&last_bytes),
            first_bytes,
        })
    }

    /// A file that was cut short is ours to make again, too.
    fn may_begin(&self, start: &str) -> bool {
        self.head.starts_with(start) || start.starts_with(&self.head)
    }

    fn may_be_json_with(&self, second_key: &str) -> bool {
        (1..=evictsim_study::FORMAT_VERSION)
            .any(|version| self.may_begin(&format!(r#"{{"version":{version},"{second_key}":"#)))
    }

    fn is_event_log(&self) -> bool {
        let first_event = self.head.split('}').next().unwrap_or_default();
        self.head.is_empty()
            || first_event.starts_with(r#"{"t":"#) && first_event.contains(r#","event":"#)
    }

    fn is_page(&self) -> bool {
        let title = self.head.split_once("</title>");
        self.head.starts_with("<!DOCTYPEhtml>")
            && title.is_some_and(|(top, _)| top.contains("data:,") && top.contains(":evictsim"))
            && self.tail.ends_with("</script></body></html>")
    }

    fn is_svg(&self) -> bool {
        let tag = self.head.split('>').next().unwrap_or_default();
        tag.starts_with(r#"<svgxmlns="http://www.w3.org/2000/svg"width="880""#)
            && tag.contains(r#"sans-serif"stroke-linejoin="round"role="img"aria-label="#)
            && self.tail.ends_with("</svg>")
    }

    fn is_png(&self) -> bool {
        self.first_bytes.starts_with(PNG_START)
            && self.first_bytes.get(PNG_SECOND_CHUNK) == Some(b"IDAT")
    }
}

fn squeezed(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace(|c: char| c.is_whitespace() || c == '\u{feff}', "")
}
