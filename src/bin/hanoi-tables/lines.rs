//! Lines of a stream as they arrive, in bounded memory, whatever the line ends.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

pub struct Lines<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// A longer line is cut to one byte more than this.
    limit: usize,
    line: Vec<u8>,
    /// Whether the last line ended in a carriage return, whose line feed may follow.
    after_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl BufRead + 'a, limit: usize) -> io::Result<Self> {
        // The decoder waits for three bytes, so a shorter first line would go unanswered.
        let input: Box<dyn Read> = match Encoding::for_bom(input.fill_buf()?) {
            None => Box::new(input),
            Some(_) => Box::new(
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
            ),
        };
        let input = BufReader::with_capacity(1 << 16, input);
        Ok(Lines { input, limit, line: Vec::new(), after_return: false })
    }

    /// The next line, without its end. It calls `before_wait` before any read that could block.
    pub fn next(
        &mut self,
        mut before_wait: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<&[u8]>> {
        self.line.clear();
        loop {
            if self.input.buffer().is_empty() {
                before_wait()?;
            }
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!self.line.is_empty()).then_some(&self.line));
            }
            if std::mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            self.line.extend(&buffer[..length.min(self.limit + 1 - self.line.len())]);
            self.after_return = buffer.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(&self.line));
            }
        }
    }
}
