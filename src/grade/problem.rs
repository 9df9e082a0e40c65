//! One line of a problem set: two positions with a tab between them, or a JSON object.

use super::lines::Object;
use super::many::text;
use crate::error::{Error, fail};
use crate::list::with_nulls;
use crate::puzzle::{Position, Puzzle};
use crate::text::counted;
use crate::typed::PositionReader;

impl PositionReader {
    /// The most bytes in a problem's line.
    pub const MAX_LINE_BYTES: usize = 1 << 20;

    /// Reads a start and a goal from one line. It has a tab between the two, or is a JSON object
    /// with the keys `from` and `to`, or `start` and `goal`, and perhaps `puzzle`. Any further
    /// fields or keys are ignored.
    pub fn read_problem(&self, line: &str) -> Result<(Puzzle, [Position; 2]), Error> {
        if line.len() > Self::MAX_LINE_BYTES {
            fail!(BadInput, "it is over the limit of {}", counted(Self::MAX_LINE_BYTES, "byte"));
        }
        let line = line.trim_start_matches('\u{feff}').trim();
        let json = with_nulls(line);
        match (Object::parse(&json), &Vec::from_iter(line.split('\t'))[..]) {
            (Ok(object), _) => self.read_object(&object),
            (_, [from, to, ..]) => self.read_ends(from, to),
            (Err(fault), _) if line.starts_with('{') => Err(Error::BadInput(fault)),
            _ => fail!(BadInput, "expected two positions with a tab between them, or JSON"),
        }
    }

    fn read_object(&self, object: &Object) -> Result<(Puzzle, [Position; 2]), Error> {
        let value = |keys: &[&str]| match keys.iter().find(|key| object.values(key).count() > 1) {
            Some(key) => fail!(BadInput, "this object has the key {key:?} twice"),
            None => Ok(keys.iter().find_map(|key| object.get(key)).map(text)),
        };
        let (Some(from), Some(to)) = (value(&["from", "start"])?, value(&["to", "goal"])?) else {
            fail!(BadInput, r#"expected the keys "from" and "to""#);
        };
        match value(&["puzzle"])? {
            Some(name) => self.for_puzzle(&name)?.read_ends(&from, &to),
            None => self.read_ends(&from, &to),
        }
    }

    /// Reads a start and a goal, which must be of one puzzle.
    pub fn read_ends(&self, from: &str, to: &str) -> Result<(Puzzle, [Position; 2]), Error> {
        let reader = self.clone().beside([from, to]);
        let (puzzle, from) = reader.read(from).map_err(|error| error.within("FROM"))?;
        let (_, to) = reader.read(to).map_err(|error| error.within("TO"))?;
        Ok((puzzle.clone(), [from, to]))
    }
}
