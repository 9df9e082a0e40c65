//! What a column or a key holds, by its name. Tables, JSON and [`Columns`] share these names.

use std::str::FromStr;

use crate::text::{listed, quoted};

/// Those after `Skip` hold no part of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    From,
    To,
    /// A whole move, or the position after it.
    Move,
    /// A whole game.
    Moves,
    /// The position after a move that other fields give.
    Position,
    Disc,
    Colour,
    Step,
    Skip,
    Start,
    Goal,
    Sizes,
    Puzzle,
}

/// What a user calls each role.
const ROLE_NAMES: [(&str, Role); 13] = [
    ("from", Role::From),
    ("to", Role::To),
    ("move", Role::Move),
    ("moves", Role::Moves),
    ("position", Role::Position),
    ("disc", Role::Disc),
    ("colour", Role::Colour),
    ("step", Role::Step),
    ("skip", Role::Skip),
    ("start", Role::Start),
    ("goal", Role::Goal),
    ("sizes", Role::Sizes),
    ("puzzle", Role::Puzzle),
];

/// The words that name a field, and how surely: the lowest rank wins.
const NAMES: [(Role, u8, &[&str]); 15] = [
    (Role::From, 0, &["from"]),
    (Role::To, 0, &["to"]),
    (Role::From, 1, &["source", "src", "origin", "off"]),
    (Role::To, 1, &["destination", "dest", "dst", "onto", "into"]),
    (Role::To, 2, &["target"]),
    (Role::Move, 3, &["move"]),
    (Role::From, 4, &["start"]),
    (Role::To, 4, &["end"]),
    (Role::Move, 5, &["action"]),
    (Role::Moves, 6, &["moves"]),
    (Role::Move, 8, &["position", "state"]),
    (Role::Disc, 0, &["disc", "disk", "ring", "ball"]),
    (Role::Disc, 1, &["size"]),
    (Role::Colour, 0, &["colour", "color"]),
    (Role::Step, 0, &["step", "turn"]),
];

patterns! {
    /// The words of which a header needs one.
    NEEDED = {
        let needed = NAMES.iter().filter(|&&(role, ..)| role <= Role::Moves && role != Role::To);
        Vec::from_iter(needed.map(|(_, _, words)| words.join("|"))).join("|")
    };
}

/// The rank of a name with one unknown word, such as `from_pin`.
const LOOSE: u8 = 7;

pub(super) const PEG_NOUNS: [&str; 6] = ["peg", "rod", "pole", "post", "tower", "stack"];
const NUMBER_NOUNS: [&str; 7] = ["id", "no", "nr", "num", "number", "index", "idx"];

/// The words of a name, in lower case: `fromPeg` and `From peg` have the same.
pub(super) fn words(name: &str) -> Vec<String> {
    let is_hump = |left: &u8, right: &u8| left.is_ascii_lowercase() && right.is_ascii_uppercase();
    let runs = name.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    let words = runs.flat_map(|run| run.chunk_by(|left, right| !is_hump(left, right)));
    words.map(|run| String::from_utf8_lossy(run).to_ascii_lowercase()).collect()
}

/// The names in a header that has only spaces between them, where `From peg` is one.
pub(super) fn spaced(header: &str) -> Vec<&str> {
    let nouns = || PEG_NOUNS.iter().chain(&NUMBER_NOUNS).chain(&["moved", "#"]);
    let is_noun = |word: &&str| nouns().any(|noun| noun.eq_ignore_ascii_case(word));
    let mut words = header.split_whitespace();
    words.next().into_iter().chain(words.filter(|word| !is_noun(word))).collect()
}

/// What a name stands for, and its rank.
fn meaning(name: &str) -> (Role, u8) {
    let all = words(name);
    let mut words: Vec<&str> = all.iter().map(String::as_str).collect();
    let is_numbered = words.len() > 1 && words.pop_if(|word| NUMBER_NOUNS.contains(word)).is_some()
        || name.trim_end().ends_with('#');
    let of_peg = words.extract_if(.., |word| PEG_NOUNS.contains(word)).count() > 0;
    let name = |word: &str| NAMES.iter().find(|(_, _, words)| words.contains(&word));
    let known = |word: &str| name(word).map_or((Role::Skip, 0), |&(role, rank, _)| (role, rank));
    match words[..] {
        [] | ["move"] if is_numbered && !of_peg => (Role::Step, 1 + u8::from(words.is_empty())),
        [word @ ("start" | "end")] if of_peg => (known(word).0, 2),
        [word] | ["move" | "moved", word] | [word, "moved" | "size"]
            if known(word).0 != Role::Skip =>
        {
            known(word)
        }
        [one, other] => match (known(one), known(other)) {
            ((Role::Disc, _), (Role::Colour, _)) => (Role::Colour, 0),
            ((role @ (Role::From | Role::To), ..4), _) => (role, LOOSE),
            (_, (role @ (Role::From | Role::To), ..4)) => (role, LOOSE),
            _ if one == "move" => (Role::Move, LOOSE),
            _ => (Role::Skip, 0),
        },
        _ => (Role::Skip, 0),
    }
}

/// Whether a name is plainly that of a move, of one of its pegs, or of its number.
pub(super) fn is_of_a_move(name: &str) -> bool {
    matches!(meaning(name), (Role::From | Role::To, ..2) | (Role::Move, ..6) | (Role::Step, ..2))
}

/// What a list's values are. It parses from each value's role in turn, as `disc,from,to`, or from
/// the header or key that holds each thing, as `from=donor,to=recipient`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// What each value of a move is.
    pub(crate) order: Vec<Role>,
    /// Or else, what some headers or keys hold.
    pub(crate) named: Vec<(Role, String)>,
}

impl Columns {
    /// Whether it names a column for a game's puzzle, sizes, start or goal, as only a log has.
    pub fn has_settings(&self) -> bool {
        self.named.iter().any(|(role, _)| *role > Role::Skip)
    }

    /// Whether it says that the entries are moves, and not positions.
    pub(crate) fn gives_moves(&self) -> bool {
        let has = |role| self.name_of(role).is_some();
        let names_moves = has(Role::From) || has(Role::Move);
        self.order.contains(&Role::From) || names_moves && !has(Role::Position)
    }

    pub(crate) fn name_of(&self, role: Role) -> Option<&str> {
        self.named.iter().find(|(told, _)| *told == role).map(|(_, name)| name.as_str())
    }

    pub(crate) fn role_of(&self, name: &str) -> Option<Role> {
        let name = name.trim_matches([' ', '"', '*']);
        self.named.iter().find(|(_, told)| told.eq_ignore_ascii_case(name)).map(|&(role, _)| role)
    }

    /// A name's role and rank. What we were told shuts out its rivals.
    fn meaning(&self, name: &str) -> (Role, u8) {
        let least = self.named.iter().map(|&(role, _)| role).min();
        let has_move = least.is_some_and(|role| role <= Role::Moves);
        let is_rival = |role| match least {
            Some(Role::Move | Role::Moves | Role::Position) if role <= Role::Moves => true,
            _ => self.name_of(role).is_some(),
        };
        match self.role_of(name) {
            Some(Role::Position) if !has_move => (Role::Move, 0),
            Some(role) => (role.min(Role::Skip), 0),
            None => match meaning(name) {
                (role, _) if is_rival(role) => (Role::Skip, 0),
                usual => usual,
            },
        }
    }

    /// Chooses the likeliest name for each part of a move, and skips the rest. It is `None` if
    /// they give no move, and an error if two are equally likely.
    pub(super) fn choose(&self, names: &[&str]) -> Option<Result<Vec<Role>, String>> {
        let mut meanings: Vec<_> = names.iter().map(|name| self.meaning(name)).collect();
        let rank = |meanings: &[(Role, u8)], role| {
            let of_role = meanings.iter().filter(|&&(other, _)| other == role);
            of_role.map(|&(_, rank)| rank).min().unwrap_or(u8::MAX)
        };
        let [from, to, one, many] =
            [Role::From, Role::To, Role::Move, Role::Moves].map(|role| rank(&meanings, role));
        let best = Some(from.max(to).min(one).min(many)).filter(|&best| best < u8::MAX)?;
        let has_pegs = best == from.max(to);
        for meaning in &mut meanings {
            *meaning = match *meaning {
                // Beside the pegs, a field called `move` numbers the moves, or repeats them.
                (Role::Move, 3) if has_pegs => (Role::Step, 3),
                (Role::Move | Role::Moves, rank) if has_pegs || rank > best => (Role::Skip, 0),
                (Role::From | Role::To, _) if !has_pegs => (Role::Skip, 0),
                other => other,
            };
        }
        let mut roles = Vec::new();
        for (name, &(role, its_rank)) in names.iter().zip(&meanings) {
            let is_chosen = role != Role::Skip && its_rank == rank(&meanings, role);
            match roles.iter().position(|&taken| is_chosen && taken == role) {
                None if is_chosen => roles.push(role),
                Some(twin) if role != Role::Step => {
                    let twin = names[twin].trim();
                    return Some(Err(format!("{twin:?} and {:?} are equally likely", name.trim())));
                }
                _ => roles.push(Role::Skip),
            }
        }
        Some(Ok(roles))
    }

    /// Whether a line may have a word that a header needs.
    pub(super) fn may_head(&self, line: &str) -> bool {
        !self.named.is_empty() || NEEDED.is_match(line.as_bytes())
    }
}

/// The role of each name, if every one is known, or is `skip`.
pub(super) fn exactly(names: &[&str]) -> Option<Vec<Role>> {
    let is_known = |name: &&str| meaning(name).0 != Role::Skip || *name == "skip";
    if names.iter().all(is_known) { Columns::default().choose(names)?.ok() } else { None }
}

impl FromStr for Columns {
    type Err = String;

    fn from_str(text: &str) -> Result<Columns, String> {
        let items = text.split(',').map(str::trim);
        let mut columns = Columns::default();
        if !text.contains('=') {
            let expected = "expected from and to, or move, with any of step, disc and skip";
            let order = exactly(&Vec::from_iter(items)).ok_or(expected)?;
            return Ok(Columns { order, ..columns });
        }
        for item in items {
            let (role, name) = item.split_once('=').ok_or("expected ROLE=NAME between commas")?;
            let role = role.trim().replace("disk", "disc").replace("color", "colour");
            let Some(&(_, role)) = ROLE_NAMES.iter().find(|(known, _)| *known == role) else {
                let roles = listed(ROLE_NAMES.map(|(known, _)| known));
                return Err(format!("unknown role {}; the roles are {roles}", quoted(&role)));
            };
            if role != Role::Skip && columns.name_of(role).is_some() {
                return Err(format!("{item} names a role for the second time"));
            }
            columns.named.push((role, name.trim().to_owned()));
        }
        Ok(columns)
    }
}
