//! YAML to trees.
//!
//! The general parser reads any YAML, at a tenth of the speed of our JSON parser. A dump is large,
//! and kubectl prints it in block style, which its indentation alone can take apart. So a dump is
//! first read that way (`pieces` and `block`). An odd entry goes to the general parser by itself.
//! From the first piece that still cannot be read, or has a mistake in it, the general parser takes
//! over. Every message is therefore its own, and the tests hold the two to the same trees.

mod block;
mod general;
mod lines;
mod pieces;
#[cfg(test)]
mod tests;

use std::io::{BufReader, Read};

use super::{Mode, Pos, Sink, SyntaxError};

const BUFFER_BYTES: usize = 64 << 10;

pub fn parse(input: impl Read, file: u32, mode: Mode, sink: Sink) -> Result<(), SyntaxError> {
    if mode == Mode::Whole {
        return general::parse(input, file, mode, sink);
    }
    let mut input = BufReader::with_capacity(BUFFER_BYTES, input);
    match pieces::read(&mut input, file, sink) {
        Ok(None) => Ok(()),
        Ok(Some(unread)) => general::parse(unread.chain(input), file, mode, sink),
        Err(error) => Err(SyntaxError::new(Pos::whole(file), error.to_string())),
    }
}
