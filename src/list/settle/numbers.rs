//! The numbers that come with moves: steps, sizes and a count.

use crate::list::text::{Token, Word};
use crate::list::{Entries, Fault, Listed, MAX_MOVES, Piece, Read, Role, Span};
use crate::text::{Source, counted};

impl Entries<'_> {
    fn span_at(&self, index: usize) -> Span {
        self.moves.get(index).or(self.moves.last()).map_or(Span::default(), |listed| listed.span)
    }

    /// Checks that each step number follows the one before. Each comes after its move's index.
    pub(super) fn check_steps(&self, steps: impl Iterator<Item = (usize, u32)> + Clone) -> Read {
        for ((before, last), (index, step)) in steps.clone().zip(steps.skip(1)) {
            // A step may have several moves, and then the numbers may count either.
            let gain = i64::from(step) - i64::from(last);
            let is_next = gain == 1 || gain > 0 && gain == (index - before) as i64;
            let is_again = gain == 0 && self.options.keep_going;
            let is_afresh = step <= 1 && self.unsettled.parts.binary_search(&index).is_ok();
            if !(is_next || is_again || is_afresh) {
                let expected = "expected one game, in order, with no step left out";
                let message = format!("step {step} follows step {last}; {expected}");
                return Err(Fault { doubts_all: step <= 1, ..self.span_at(index).error(message) });
            }
        }
        Ok(())
    }

    /// Leading numbers that count up are the moves' numbers. Others are the discs' sizes. Says
    /// whether they count from past 1.
    pub(super) fn leads(&mut self, source: &Source) -> Result<bool, Fault> {
        let width = self.width;
        let count = self.moves.len();
        let first = self.span_at(0);
        let leads = std::mem::take(&mut self.unsettled.leads);
        if width * count > 0 && (!self.unsettled.has_true_lead || leads.len() < width * count) {
            return first.fault("the number before this might be a move");
        }
        let (mut has_steps, mut is_late) = (!self.unsettled.steps.is_empty(), false);
        for column in 0..width.min(width * count) {
            let numbers = leads.iter().copied().skip(column).step_by(width).take(count);
            let in_order = self.check_steps(numbers.clone().enumerate());
            let is_last = column + 1 == width;
            let no_size = numbers.clone().zip(&self.moves).position(|lead| !self.may_be_size(lead));
            let may_count = leads[column] <= 1 && !has_steps || no_size.is_some() && count > 1;
            let text = source.get(first.range());
            if column == 0 && is_numbering(text, numbers.clone(), has_steps) {
                // Markdown may number every item `1.`
                let is_markdown =
                    text.starts_with("1.") && numbers.clone().all(|number| number == 1);
                if !is_markdown {
                    in_order?;
                }
            } else if in_order.is_ok() && may_count {
                let note = "Read the number before each move as its step number.";
                self.notes.extend(is_last.then(|| note.into()));
            } else if no_size.is_none() && is_last {
                for (listed, size) in self.moves.iter_mut().zip(numbers) {
                    listed.size = Some(size as u8);
                }
                self.notes.push("Read the number before each move as its disc's size.".into());
                break;
            } else {
                let stray = in_order.err().filter(|_| !has_steps).map(|fault| fault.span);
                let span = stray.max(no_size.map(|index| self.span_at(index))).unwrap_or(first);
                return span.fault("the number here neither counts the moves nor is a size");
            }
            has_steps = true;
            is_late |= leads[column] > 1;
        }
        Ok(is_late)
    }

    /// Where the balls have numbers for names, what was read as a size is a colour.
    pub(super) fn numbered_balls(&mut self) {
        for listed in &mut self.moves {
            let ball = listed.size.and_then(|size| self.options.numbered_ball(size.into()));
            if ball.is_some() && listed.colour.is_none() {
                (listed.size, listed.colour) = (None, ball);
            }
        }
    }

    fn may_be_size(&self, (number, listed): (u32, &Listed)) -> bool {
        let is_size = (1..=self.options.start.sizes() as u32).contains(&number);
        (is_size || self.options.numbered_ball(number).is_some())
            && listed.size.is_none_or(|named| u32::from(named) == number)
    }

    /// A first line of one word is the count of the moves, the first of them, or all of them.
    pub(super) fn lone_first(&mut self, source: &Source, token: Token) -> Read {
        let text = source.get(token.span.range());
        let moves = &self.moves;
        let word = Piece { text, start: token.span.range().start };
        let is_digits = |listed: &Listed| {
            let written = source.get(listed.span.range());
            listed.height.is_some() || written.len() == 2 && written.parse::<u8>().is_ok()
        };
        let line = |listed: &Listed| source.line_at(listed.span.range().start);
        let is_like_the_rest = moves.iter().all(is_digits) && matches!(token.word, Word::Pair(..));
        let is_one_a_line = || moves.windows(2).all(|pair| line(&pair[0]) < line(&pair[1]));
        if text.parse() == Ok(moves.len()) && !(is_like_the_rest && is_one_a_line()) {
            self.notes.push(format!("Read the first number, {text}, as a count.").into());
        } else if is_like_the_rest && let Word::Pair(from, to) = token.word {
            self.moves.insert(0, Listed::new(token.span, from, to));
        } else if let Some(run) = self.run(word).filter(|_| moves.is_empty()) {
            self.notes.push("Read each two characters as a move.".into());
            self.moves = run;
        } else {
            let why = "this is not written like the moves, nor is it their count: the list has";
            return token.span.fault(format!("{why} {}", counted(moves.len(), "move")));
        }
        Ok(())
    }

    /// The moves that a word such as `011220` runs together.
    fn run(&self, word @ Piece { text, .. }: Piece) -> Option<Vec<Listed>> {
        let are_pairs = matches!(self.options.columns.order[..], [] | [Role::From, Role::To]);
        let moves = text.as_bytes().chunks(2).enumerate().map(|(index, pair)| {
            let (from, to) = self.options.pair(pair[0], *pair.get(1)?)?;
            (from != to).then(|| Listed::new(word.span_of(2 * index..2 * index + 2), from, to))
        });
        if are_pairs && text.len() <= 2 * MAX_MOVES { moves.collect() } else { None }
    }
}

/// Whether the first move's text shows a numbered list. `2.` and `2)` do. So does `Move 2:`, unless
/// the numbers go on as a game's discs do.
fn is_numbering(text: &str, numbers: impl Iterator<Item = u32>, has_steps: bool) -> bool {
    let number = text.trim_start_matches(|c: char| !c.is_ascii_digit());
    let head: Vec<u32> = numbers.take(4).collect();
    let are_discs = has_steps || head[1..].contains(&head[0]) && !head.starts_with(&[1, 2, 3]);
    match number.trim_start_matches(|c: char| c.is_ascii_digit()).as_bytes() {
        [b')', ..] => true,
        [b'.', next, ..] => !next.is_ascii_digit(),
        [b':', ..] => number.len() < text.len() && !are_discs,
        _ => false,
    }
}
