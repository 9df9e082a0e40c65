//! Lists of positions that give a peg for each disc, and lists that may be such.

use crate::error::reason;
use crate::list::{self, MoveList, Options, Progress};
use crate::text::{Reason, Remedy};
use crate::typed::{DiscOrder, FROM_0, FROM_1, LETTERS};

/// Has `read` try each usual set of names, unless they are known, and gives the best reading.
pub fn with_any_names<'s>(
    options: &Options,
    read: impl Fn(&Options) -> MoveList<'s>,
) -> MoveList<'s> {
    if options.peg_per_disc.is_none() || options.pegs.is_some() {
        return read(options);
    }
    let reading = |set: &str| {
        let names = set[..options.puzzle.pegs()].parse().ok();
        let mut list = read(&Options { pegs: names.as_ref(), ..*options });
        let pegs = Remedy::set("pegs", &list.names);
        list.notes.push(reason!("Read the pegs as ", pegs, " names them."));
        list
    };
    // Of equals, this takes the last.
    let readings = [LETTERS, FROM_0, FROM_1].into_iter().map(reading);
    let reach = |list: &MoveList| {
        let place = list.fault.as_ref().map(|fault| (fault.line, fault.column));
        (place.is_none(), list.moves.len(), place)
    };
    readings.max_by_key(reach).expect("there are three")
}

/// Why a list that is illegal as moves is in doubt, if it is a legal game as a peg for each disc.
pub fn other_reading<'s>(
    list: &MoveList<'s>,
    options: &Options,
    read: impl Fn(&Options) -> MoveList<'s>,
    play: impl Fn(&MoveList) -> Progress,
) -> Option<Reason> {
    // Most lists are plainly moves, and need no second reading.
    let first = |list: &MoveList<'s>| Some(list.source.get(list.moves.first()?.span.range()));
    let is_plain = |text: &str| text.contains(|c| matches!(c, '>' | '→' | 'g'..='z'));
    let values = first(list).filter(|text| !is_plain(text))?.matches(char::is_alphanumeric).count();
    let is_told = options.peg_per_disc.is_some() || *options.columns != list::Columns::default();
    let is_canonical = |listed: &list::Listed| {
        let text = list.source.get(listed.span.range()).as_bytes();
        matches!(text, [from @ b'A'..=b'F', to] if from != to)
    };
    if is_told
        || list.moves.iter().all(is_canonical)
        || list.moves.len() < 2
        || values < options.start.sizes()
        || options.start.sizes() < 2
    {
        return None;
    }
    let orders =
        [(DiscOrder::LargestFirst, "largest-first"), (DiscOrder::SmallestFirst, "smallest-first")];
    let remedies = orders.into_iter().filter_map(|(order, name)| {
        let mut game = with_any_names(&Options { peg_per_disc: Some(order), ..*options }, &read);
        let entries = game.moves.len();
        game.moves.retain(|listed| !listed.is_repeat);
        // One position, and then the same again, is likelier to be a move that was tried twice.
        let is_game = game.moves.len() > 1 || entries == 1;
        let end = |list: &MoveList| list.fault.as_ref().map_or(usize::MAX, |fault| fault.line);
        let is_same_text = game.lines == list.lines && end(&game) >= end(list);
        let are_positions = first(&game).is_some_and(|text| !is_plain(text));
        let is_legal =
            is_game && is_same_text && are_positions && play(&game).legal == game.moves.len();
        is_legal.then(|| Reason::from(Remedy::set("peg_per_disc", name)))
    });
    Some(reason!(
        "this list is illegal as moves, and a legal game as one peg per disc; give ",
        remedies.reduce(|one, other| one + " or " + other)?,
        ", or say with ",
        Remedy::setting("columns"),
        " what the values of a move are",
    ))
}
