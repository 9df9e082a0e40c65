//! Free text. The `lexer` cuts it into entries of `words` and `symbols`, and the `grammar` gathers
//! those into moves. An entry that is not moves must be plainly `prose`.

mod foreign;
mod grammar;
mod lexer;
mod prose;
mod symbols;
mod words;

pub(super) use grammar::{TWO_PEGS, size};
pub(super) use lexer::{Lexer, Token, is_comment};
pub(super) use prose::Prose;
pub(super) use words::Word;

use super::fields::{Role, exactly, spaced};
use super::{Entries, Fault, Options, Piece, Read, Span};

/// What a line is, taken alone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(super) enum Glance {
    /// It has no words, or only shows a position.
    Blank,
    Prose,
    /// It might hold a move, and cannot be read.
    Doubt,
    Moves,
}

pub(super) fn glance(line: Piece, options: &Options) -> Glance {
    let mut attempts = (0..3).map(|width| Entries::new(options, width));
    let read = attempts.find_map(|mut entries| entries.text(line).ok().map(|()| entries));
    let Some(Entries { moves, unsettled, .. }) = read else { return Glance::Doubt };
    match unsettled.lone_first.map(|token| token.word) {
        Some(Word::Pair(..)) => Glance::Moves,
        _ if !moves.is_empty() => Glance::Moves,
        _ if unsettled.prose.is_empty() => Glance::Blank,
        _ => Glance::Prose,
    }
}

impl Entries<'_> {
    /// Reads moves, among which there may be positions and prose.
    pub(super) fn text(&mut self, piece: Piece) -> Read {
        let (mut lexer, mut tokens) = (Lexer::new(piece, self.options, false), Vec::new());
        let mut header = Vec::new();
        let mut wordings = Vec::new();
        let told = &self.options.columns.order;
        self.unsettled.is_declared |=
            piece.text.contains("[]") && piece.text.matches('[').count() == 1;
        while lexer.entry(&mut tokens)? {
            let is_first = self.moves.is_empty() && self.unsettled.lone_first.is_none();
            if let Some(columns) = bare_header(piece, &tokens) {
                (header, self.unsettled.is_declared) = (columns, true);
            } else if is_first && self.is_lone(piece, &tokens) {
                self.unsettled.lone_first = Some(tokens[0]);
            } else {
                let columns = if told.is_empty() { &header } else { told };
                for words in tokens.split_inclusive_mut(|token| token.word == Word::Position) {
                    let wording = (!told.is_empty()).then(|| foreign::mute(piece, words, told));
                    let has_moves = self.entry(piece, words, columns)?;
                    if has_moves && let Some(wording) = wording {
                        wordings.push((wording, span_of(words)));
                    }
                }
            }
            tokens.clear();
        }
        foreign::check_ends(&wordings)
    }

    /// Reads a cell or a string, which must be moves or a position.
    pub(super) fn cell(&mut self, cell: Piece) -> Read {
        let is_of_positions = self.moves.is_empty() && !self.shown.is_empty();
        let mut tokens = Lexer::new(cell, self.options, is_of_positions).all()?;
        let told = &self.options.columns.order[..];
        let fits = told.len() == values(&tokens);
        if fits {
            foreign::mute(cell, &mut tokens, told);
        }
        grammar::read(self, cell, &tokens, if fits { told } else { &[] })?;
        self.show(cell, &tokens);
        Ok(())
    }

    /// Reads a JSON array of one move's values.
    pub(super) fn tuple(&mut self, tuple: Piece) -> Read {
        let first = self.moves.len();
        let tokens = Lexer::of_cell(tuple, self.options).all()?;
        grammar::read(self, tuple, &tokens, &self.options.columns.order)?;
        match self.moves.len() - first {
            1 => Ok(()),
            _ => tuple.span().fault("expected one move in these brackets"),
        }
    }

    /// Skips a line that is plainly prose, and otherwise gives the fault.
    pub(super) fn skip_or(&mut self, line: Piece, fault: Fault) -> Read {
        self.unsettled.skipped.get_or_insert(fault.clone());
        self.skip(Prose::of(line, &Lexer::of_cell(line, self.options).all()?).ok_or(fault)?)
    }

    /// Whether an entry is one number, or one run of pegs' names.
    fn is_lone(&self, piece: Piece, tokens: &[Token]) -> bool {
        let [token] = tokens else { return false };
        let text = token.text(piece);
        let is_peg = |name| self.options.peg(&[name]).is_some();
        let is_run = text.len() > 3 && text.bytes().all(is_peg);
        token.word != Word::Position && (token.number(piece).is_some() || is_run)
    }

    /// Reads some words, of which the last may be a position. Says whether they had moves.
    fn entry(&mut self, piece: Piece, tokens: &[Token], columns: &[Role]) -> Result<bool, Fault> {
        let first = self.moves.len();
        let stranger = self.unsettled.stranger;
        let is_total = prose::is_total(piece, tokens);
        let outcome = if is_total { Ok(()) } else { grammar::read(self, piece, tokens, columns) };
        if self.moves.len() > first {
            if first > 0 && prose::has_any(piece, &tokens[..1], &["solution", "answer"]) {
                return span_of(tokens).doubt("this looks like a second list");
            }
            let was_bare = self.unsettled.is_bare || first == 0;
            self.unsettled.is_bare = was_bare && columns.is_empty() && is_bare(piece, tokens);
            self.show(piece, tokens);
            return outcome.map(|()| true);
        }
        self.unsettled.leads.truncate(first * self.width);
        self.unsettled.stranger = stranger;
        match Prose::of(piece, tokens) {
            Some(prose) => self.take_in(piece, tokens, prose).map(|()| false),
            None => outcome.and(span_of(tokens).fault("this might be a move")),
        }
    }

    /// Takes from a line with no move whatever it says of the moves.
    fn take_in(&mut self, piece: Piece, tokens: &[Token], prose: Prose) -> Read {
        let index = self.moves.len();
        let says = |words: &[&str]| prose::has_any(piece, tokens, words);
        match *tokens {
            [.., Token { word: Word::Position, .. }] => {
                if says(&["goal", "target"]) || index > 0 && says(&["start", "initial", "from"]) {
                    return self.skip(Prose::aside(prose.span));
                }
                self.show(piece, tokens);
            }
            [Token { word: Word::Label(Role::Step), .. }, step] if step.word.is_value() => {
                self.unsettled.steps.extend(step.number(piece).map(|step| (index, step)));
            }
            _ => {
                self.unsettled.parts.extend(prose::is_part(piece, tokens).then_some(index));
                self.skip(prose)?;
            }
        }
        Ok(())
    }
}

fn values(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.word.is_value()).count()
}

fn span_of(tokens: &[Token]) -> Span {
    tokens[0].span.with(tokens[tokens.len() - 1].span)
}

/// The columns that an entry such as `Step  From peg  To peg` names.
fn bare_header(piece: Piece, tokens: &[Token]) -> Option<Vec<Role>> {
    if tokens.len() < 2 || values(tokens) > 0 {
        return None;
    }
    let mut names = spaced(piece.at(span_of(tokens)).text);
    names.retain(|name| name.contains(char::is_alphabetic));
    // `Move from` and `Moves` are titles.
    let is_whole = |roles: &[Role]| !roles.contains(&Role::Skip) && !roles.contains(&Role::Moves);
    exactly(&names).filter(|roles| names.len() > 1 && is_whole(roles))
}

/// Whether an entry is single digits with nothing to show which of them pair up.
fn is_bare(piece: Piece, tokens: &[Token]) -> bool {
    let mut gaps = tokens.windows(2).map(|pair| piece.between(pair[0].span, pair[1].span).trim());
    let first = gaps.next();
    tokens.len() > 2
        && tokens.iter().all(|token| matches!(token.text(piece).as_bytes(), [b'0'..=b'9']))
        && gaps.all(|gap| Some(gap) == first)
}
