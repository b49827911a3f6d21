//! The event log.

use std::io::{self, Write};

/// One line of the event log.
#[derive(Clone, Copy, Debug)]
pub struct Event<'a>(pub(crate) &'a evictsim_study::Event);

impl<'a> Event<'a> {
    /// From time zero.
    pub fn seconds(self) -> f64 {
        self.0.t
    }

    /// Such as `pod-evicted`. Later releases may add kinds.
    pub fn kind(self) -> &'a str {
        &self.0.event
    }

    /// A field such as `node` or `workload`, if this event has it.
    pub fn field(self, name: &str) -> Option<&'a str> {
        self.0.field(name)
    }
}

/// Writes a line of JSON for each event. An observer cannot stop a run, so the first error is kept
/// for its end.
pub(crate) struct JsonLines<W> {
    pub out: W,
    pub written: io::Result<()>,
    line: Vec<u8>,
}

impl<W: Write> JsonLines<W> {
    pub fn new(out: W) -> JsonLines<W> {
        JsonLines {
            out,
            written: Ok(()),
            line: Vec::new(),
        }
    }

    pub fn write(&mut self, event: Event) {
        if self.written.is_ok() {
            self.written = self.write_line(event);
        }
    }

    fn write_line(&mut self, event: Event) -> io::Result<()> {
        self.line.clear();
        serde_json::to_writer(&mut self.line, event.0)?;
        self.line.push(b'\n');
        self.out.write_all(&self.line)
    }
}
