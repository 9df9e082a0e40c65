//! One entry's words, gathered into moves.
//!
//! A move has places for two pegs, a disc and a step number. A value goes where its label or its
//! column says. With neither, it is one of the numbers that lead each move, then the peg left,
//! then the peg landed on. A value whose place is taken begins the next move.

use super::symbols::Symbols;
use super::{Token, Word};
use crate::error::reason;
use crate::list::{Entries, Fault, Listed, Name, Piece, Read, Role, Span};
use crate::puzzle::MAX_SIZES;
use crate::text::{Reason, Remedy};

pub const TWO_PEGS: &str = "a move needs two pegs";

fn no_peg() -> Reason {
    reason!("this names no peg; ", Remedy::setting("pegs"), " gives other names for them")
}

/// A move with some of its places filled.
#[derive(Default)]
struct Partial {
    span: Option<Span>,
    leads: usize,
    from: Option<(Name, Span)>,
    to: Option<(Name, Span)>,
    /// What stands between the two pegs.
    joint: Symbols,
    /// Whether a word, or else a column, says which peg is which.
    is_labelled: bool,
    is_directed: bool,
    /// Whether it is only `on` that names the peg landed on.
    is_on: bool,
    /// How many of its pegs are in brackets.
    bracketed: u8,
    height: Option<u8>,
    size: Option<u8>,
    colour: Option<u8>,
    step: Option<u32>,
}

struct Grammar<'a, 'o> {
    entries: &'a mut Entries<'o>,
    piece: Piece<'a>,
    partial: Partial,
    /// What stands between the pegs of the entry's first move, where it is all that pairs them.
    joiner: Option<&'a str>,
    /// The first word since the last value, where the text of a new move begins.
    lead_in: Option<Span>,
    /// The last peg of the move before, and the symbols since the last peg of any.
    last_peg: Option<Span>,
    symbols: Symbols,
}

/// Adds an entry's moves. Its values take these columns in turn, if there are any.
pub(super) fn read(
    entries: &mut Entries,
    piece: Piece,
    tokens: &[Token],
    columns: &[Role],
) -> Read {
    let (partial, joiner, lead_in, last_peg, symbols) = Default::default();
    let mut grammar = Grammar { entries, piece, partial, joiner, lead_in, last_peg, symbols };
    let mut columns =
        columns.iter().copied().filter(|&role| role != Role::Colour).cycle().peekable();
    let mut label = None;
    for (index, &token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).map(|next| (*next, piece.between(token.span, next.span)));
        if grammar.is_article(token, next) {
            continue;
        }
        grammar.symbols.add(token.after);
        grammar.lead_in.get_or_insert(token.span);
        let is_number = || token.number(piece).is_some();
        match token.word {
            Word::Label(_) | Word::On => label = Some(token.word),
            Word::Colour(colour) => {
                grammar.disc(token.span, None, Some(colour))?;
                // The number in `teal 1` is a size, unless it is `1 teal` or `teal 1 3`.
                let is_size = next.is_some_and(|(next, gap)| {
                    next.number(piece).is_some() && gap.chars().count() < 2
                }) && grammar.partial.size.is_none()
                    && columns.peek().is_none()
                    && tokens[index..]
                        .iter()
                        .filter(|later| later.word.is_value())
                        .nth(2)
                        .is_some();
                label = is_size.then_some(Word::Label(Role::Disc));
            }
            Word::Disc(size, colour) => {
                grammar.disc(token.span, Some(size.into()), colour)?;
                columns.next_if_eq(&Role::Disc);
                label = None;
            }
            _ if matches!(next, Some((Token { word: Word::Unit(_), .. }, " "))) && is_number() => {
                return token.span.fault("this is a count, not part of a move");
            }
            Word::Unit(_) | Word::Filler | Word::Position => {}
            _ => {
                let is_numbering = |next: &Role| grammar.is_numbering(token, label, *next);
                let column = columns.next_if(|next| !is_numbering(next));
                grammar.value(token, label.take(), column)?;
            }
        }
    }
    grammar.finish()
}

/// Checks a number that is a disc's size.
pub fn size(span: Span, number: u32) -> Result<u8, Fault> {
    if !(1..=MAX_SIZES as u32).contains(&number) {
        return span.fault(format!("sizes are 1, the smallest, to {MAX_SIZES}"));
    }
    Ok(number as u8)
}

impl Entries<'_> {
    /// The name in a word that must be a peg. A number or a letter may be one that does not exist.
    pub fn name(&mut self, piece: Piece, token: Token) -> Result<Name, Fault> {
        let name = match (token.word, token.text(piece).as_bytes()) {
            (Word::Peg(name), _) => return Ok(name),
            (_, [name]) => name.to_ascii_uppercase(),
            (_, [b'-' | b'1'..=b'9', .., b'0'..=b'9']) if token.word.is_value() => b'9',
            (Word::Unknown, _) => return token.span.fault(no_peg()),
            _ => return token.span.fault("expected one peg here"),
        };
        self.unsettled.stranger.get_or_insert(token.span);
        Ok(name)
    }
}

impl Grammar<'_, '_> {
    /// The `a` of `a disc` is no peg.
    fn is_article(&self, token: Token, next: Option<(Token, &str)>) -> bool {
        let is_noun = |word| matches!(word, Word::Label(Role::Disc) | Word::Colour(_));
        matches!(token.word, Word::Peg(_))
            && next.is_some_and(|(next, gap)| is_noun(next.word) && gap == " ")
            && token.text(self.piece) == "a"
            && self.partial.from.is_none()
    }

    /// Whether a value numbers the list, which the columns need not mention.
    fn is_numbering(&self, token: Token, label: Option<Word>, column: Role) -> bool {
        let is_marked = || self.piece.after(token.span).text.starts_with(['.', ')', ':']);
        match label {
            Some(Word::Label(Role::Step)) => !matches!(column, Role::Step | Role::Skip),
            _ => label.is_none() && self.wants_lead() && is_marked(),
        }
    }

    fn is_whole(&self) -> bool {
        self.partial.from.is_some() && self.partial.to.is_some()
    }

    fn wants_lead(&self) -> bool {
        self.entries.width > if self.is_whole() { 0 } else { self.partial.leads }
    }

    fn value(&mut self, token: Token, label: Option<Word>, column: Option<Role>) -> Read {
        if column == Some(Role::Skip) {
            return Ok(());
        }
        let role = match label {
            Some(Word::Label(role)) => Some(role),
            Some(_) => Some(Role::To),
            None => column,
        };
        let number = role.and_then(|_| token.number(self.piece));
        match role {
            Some(Role::Disc) if number.is_some() => return self.disc(token.span, number, None),
            Some(Role::Step) if number.is_some() => {
                self.finish_if(self.partial.step.is_some())?;
                self.partial.step = number;
            }
            Some(role @ (Role::From | Role::To)) => {
                if role == Role::To && self.partial.is_on && self.partial.from.is_none() {
                    self.partial.from = self.partial.to.take();
                }
                let place = if role == Role::From { self.partial.from } else { self.partial.to };
                self.finish_if(place.is_some())?;
                let name = self.entries.name(self.piece, token)?;
                self.peg(role, name, token);
                self.partial.is_directed = true;
                self.partial.is_labelled |= label.is_some();
                self.partial.is_on = label == Some(Word::On);
            }
            _ => self.unlabelled(token)?,
        }
        self.cover(token.span);
        Ok(())
    }

    fn unlabelled(&mut self, token: Token) -> Read {
        let Token { span, word, .. } = token;
        let known = self.stranger(token);
        if known.unwrap_or(word) == Word::Unknown {
            return span.fault("this is no peg, colour or known word");
        }
        self.finish_if(self.is_whole())?;
        if self.wants_lead() {
            let Some(number) = token.number(self.piece) else {
                return span.fault("expected a number here, as before the other moves");
            };
            self.entries.unsettled.leads.push(number);
            self.entries.unsettled.has_true_lead |= !matches!(word, Word::Pair(..));
            self.partial.leads += 1;
            return Ok(());
        }
        if known.is_some() {
            self.entries.unsettled.stranger.get_or_insert(span);
        }
        match (known.unwrap_or(word), self.partial.from, self.partial.to) {
            (Word::Peg(name), None, _) => self.peg(Role::From, name, token),
            (Word::Peg(name), Some(_), _) => self.peg(Role::To, name, token),
            (Word::Pair(from, to) | Word::Group(from, _, to), None, None) => {
                if token.after.left && !self.piece.before(span).text.ends_with(['<', '«']) {
                    return span.doubt("an arrow points left before this, so the order is unclear");
                }
                (self.partial.from, self.partial.to) = (Some((from, span)), Some((to, span)));
                self.partial.is_directed = true;
                self.partial.height =
                    if let Word::Group(_, height, _) = word { Some(height) } else { None };
            }
            (Word::Number, ..) => return span.fault(no_peg()),
            _ => return self.finish(),
        }
        Ok(())
    }

    /// A word as pegs of which one does not exist. Unless the pegs' names are given, only
    /// the next in line is taken for that: with three pegs, `1 4`, `14` or `AD`.
    fn stranger(&self, token: Token) -> Option<Word> {
        let options = self.entries.options;
        let next = [b'1', b'A'].map(|first| first + options.puzzle.pegs() as u8);
        let name = |name: u8| options.peg(&[name]).or(next.contains(&name).then_some(name));
        let is_settled = options.pegs.is_some();
        if !matches!(token.word, Word::Number | Word::Unknown) {
            return None;
        }
        match *token.text(self.piece).as_bytes() {
            [b'-', ..] if is_settled => Some(Word::Peg(b'9')),
            [one] if is_settled => Some(Word::Peg(one.to_ascii_uppercase())),
            [one] => name(one).map(Word::Peg),
            [from, to] => Some(Word::Pair(name(from)?, name(to)?)),
            _ => None,
        }
    }

    fn peg(&mut self, role: Role, name: Name, token: Token) {
        let partial = &mut self.partial;
        partial.bracketed += u8::from(token.is_bracketed);
        let place = if role == Role::From { &mut partial.from } else { &mut partial.to };
        *place = Some((name, token.span));
        partial.joint = std::mem::take(&mut self.symbols);
    }

    fn disc(&mut self, span: Span, number: Option<u32>, colour: Option<u8>) -> Read {
        let size = number.map(|number| size(span, number)).transpose()?;
        let is_taken = size.and(self.partial.size).or(colour.and(self.partial.colour)).is_some();
        if is_taken && !self.is_whole() {
            return span.fault("this is a second disc; each move must name both pegs");
        }
        self.finish_if(is_taken)?;
        self.partial.size = size.or(self.partial.size);
        self.partial.colour = colour.or(self.partial.colour);
        self.cover(span);
        Ok(())
    }

    fn cover(&mut self, span: Span) {
        let so_far = self.partial.span.or(self.lead_in.take()).unwrap_or(span);
        self.partial.span = Some(so_far.with(span));
    }

    fn finish_if(&mut self, is_taken: bool) -> Read {
        if is_taken { self.finish() } else { Ok(()) }
    }

    /// Adds the move in hand, which must be whole.
    fn finish(&mut self) -> Read {
        let partial = std::mem::take(&mut self.partial);
        let Partial { span: Some(span), height, size, colour, .. } = partial else { return Ok(()) };
        let (Some((from, from_span)), Some((to, to_span))) = (partial.from, partial.to) else {
            let advice = size.map_or("", |_| "; each move must name both pegs, not only its disc");
            return span.fault(format!("{TWO_PEGS}{advice}"));
        };
        let may_be_position = !partial.is_labelled && !partial.joint.right;
        if may_be_position && self.entries.options.peg_per_disc.is_some() {
            let setting = Remedy::setting("peg_per_disc");
            return span.fault(reason!("expected a peg for each disc, as ", setting, " says"));
        }
        if partial.leads < self.entries.width {
            return span.fault("expected a number before this move, as before the others");
        }
        let is_reversed =
            self.is_reversed(&partial, [from_span, to_span]).or_else(|why| span.fault(why))?;
        let (from, to) = if is_reversed { (to, from) } else { (from, to) };
        // Where a line has one move in brackets and one outside, one of them may explain the other.
        let is_bracketed = partial.bracketed == 2;
        if let Some((last, was)) = self.entries.unsettled.last_move.replace((span, is_bracketed))
            && was != is_bracketed
            && last.range().start >= self.piece.start
            && !self.piece.between(last, span).contains('\n')
        {
            return span.fault("this may be a new move, or may explain the one before it");
        }
        let index = self.entries.moves.len();
        self.entries.unsettled.steps.extend(partial.step.map(|step| (index, step)));
        self.entries.push(Listed { height, size, colour, ..Listed::new(span, from, to) })
    }

    /// Whether what stands between a move's pegs turns it round.
    fn is_reversed(&mut self, partial: &Partial, [from, to]: [Span; 2]) -> Result<bool, &str> {
        let Symbols { left, right, unknown } = partial.joint;
        let is_in_order = from <= to;
        let last_peg = self.last_peg.replace(to);
        if left && right && !partial.is_labelled {
            return Err("an arrow that points both ways is no move");
        } else if left != right && left == is_in_order && (partial.is_labelled || right) {
            return Err("the arrow and the labels disagree");
        } else if unknown && !partial.is_directed {
            return Err("the symbol between these pegs is no arrow that we know");
        } else if !partial.is_directed {
            let between = |first, second| self.piece.between(first, second).trim();
            let is_chain = last_peg.is_some_and(|last| between(last, from) == between(from, to));
            let joiner = if left || right { "->" } else { between(from, to) };
            // `4 Move 1` is a step and a disc.
            let is_doubtful = joiner.ends_with("ove") || is_chain && (left || right);
            if is_doubtful || *self.joiner.get_or_insert(joiner) != joiner {
                return Err("it is unclear which pegs pair up");
            }
        }
        Ok(left && !right && is_in_order)
    }
}
