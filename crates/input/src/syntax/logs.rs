//! Takes out the containers' logs that `kubectl cluster-info dump` prints between its lists.
//!
//! A log can hold any bytes, so it goes before anything else looks at the text. Each of its lines
//! becomes an empty one, which keeps the places after it true. The markers are those of
//! `pkg/cmd/clusterinfo/clusterinfo_dump.go` in kubectl.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

use memchr::memmem;

const START: &[u8] = b"==== START logs for container ";
const END: &[u8] = b"==== END logs for container ";
const CLOSING_LINE: &[u8] = b"Cluster info dumped to ";
/// Longer than any marker.
const MARKER_BYTES: usize = 1024;
const BUFFER_BYTES: usize = 64 << 10;

pub struct WithoutLogs<R> {
    input: BufReader<R>,
    /// To be handed over before any more is read.
    ready: Cursor<Vec<u8>>,
    is_at_line_start: bool,
}

impl<R: Read> WithoutLogs<R> {
    pub fn new(input: R) -> Self {
        WithoutLogs {
            input: BufReader::with_capacity(BUFFER_BYTES, input),
            ready: Cursor::default(),
            is_at_line_start: true,
        }
    }

    /// Adds a line to `line`, or as much of one as a marker could be. Tells how much that was.
    fn read_line(&mut self, line: &mut Vec<u8>) -> io::Result<usize> {
        let mut input = self.input.by_ref().take(MARKER_BYTES as u64);
        input.read_until(b'\n', line)
    }

    /// What stands for the next line, and for the log if it opens one.
    fn examine_line(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        self.read_line(&mut line)?;
        if let Some(container) = line.strip_prefix(START) {
            let lines = self.pass_log(&[END, container.trim_ascii_end()].concat())?;
            return Ok(vec![b'\n'; lines + 1]);
        }
        if line.starts_with(CLOSING_LINE) {
            return Ok(vec![b'\n']);
        }
        self.is_at_line_start = line.ends_with(b"\n");
        Ok(line)
    }

    /// Counts the lines. A log need not end its last, so the marker may come after other text.
    fn pass_log(&mut self, end: &[u8]) -> io::Result<usize> {
        let mut lines = 0;
        let mut tail = Vec::new();
        loop {
            let is_last = self.read_line(&mut tail)? == 0;
            if !is_last && !tail.ends_with(b"\n") {
                tail.drain(..tail.len().saturating_sub(MARKER_BYTES));
                continue;
            }
            lines += 1;
            if tail.trim_ascii_end().ends_with(end) {
                return Ok(lines);
            }
            if is_last {
                let message = "the dump ends inside a container's log, so it was cut short; take \
                               it again";
                return Err(io::Error::new(ErrorKind::InvalidData, message));
            }
            tail.clear();
        }
    }
}

impl<R: Read> Read for WithoutLogs<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let read @ 1.. = self.ready.read(buffer)? {
            return Ok(read);
        }
        let bytes = self.input.fill_buf()?;
        if self.is_at_line_start && matches!(bytes.first(), Some(b'=' | b'C')) {
            self.ready = Cursor::new(self.examine_line()?);
            return self.ready.read(buffer);
        }
        let mut plain = &bytes[..bytes.len().min(buffer.len())];
        for opening in [b"\n=", b"\nC"] {
            if let Some(line_end) = memmem::find(plain, opening) {
                plain = &plain[..=line_end];
            }
        }
        let length = plain.len();
        buffer[..length].copy_from_slice(plain);
        self.is_at_line_start = plain.ends_with(b"\n");
        self.input.consume(length);
        Ok(length)
    }
}
