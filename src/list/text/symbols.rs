//! What the symbols between two words say about direction.

const LEFT: &str = "<«‹◀◁◂◄＜👈←↜↞↢↤↩↼↽⇇⇐⇚⇜⇠⇤⇦⇽⟵⟸⟻⟽⤂⤆⤌⤎⤙⤛⤝⤟⬅⬰⬱⬳⬶⬷⬻⬿⭠⭪⭰⮄⮈⮘⮜⯬￩\
                    🠀🠄🠈🠐🠔🠘🠜🠠🠤🠨🠬🠰🠴🠸🠼🡀🡄🡐🡠🡨🡰🡸🢀🢐🢔🢘↔⟷⇔⟺";
const RIGHT: &str = ">»›▶▷▸►＞👉→↝↠↣↦↪⇀⇁⇉⇒⇛⇝⇢⇥⇨⇰⇾➔➙➛➜➝➞➟➠➡➢➣➤➧➨➩➪➫➬➭➮➯➱➲➳➵➸➺➻➼➽➾⟶⟹⟼⟾⟿⤃⤅⤇⤍⤏⤐⤖⤚⤜⤞⤠⤳\
                     ⭢⭬⭲⮆⮊⮕⮚⮞⯮￫🠂🠆🠊🠒🠖🠚🠞🠢🠦🠪🠮🠲🠶🠺🠾🡂🡆🡒🡢🡪🡲🡺🢂🢒🢖🢚↔⟷⇔⟺";

/// Punctuation that may stand between two pegs, which are then in their order of play.
/// It includes bad bytes, which is what the dashes and quotes of Windows-1252 become.
const PLAIN: &str = ",[]-\".:();=~_/\\|'{}*$&#`\u{1a}‐‑–—−─━│“”‘’，、：；（）\u{200b}\u{fe0e}\u{fe0f}\u{feff}\u{fffd}";

#[derive(Clone, Copy, Debug, Default)]
pub struct Symbols {
    pub(super) left: bool,
    pub(super) right: bool,
    pub(super) unknown: bool,
}

impl Symbols {
    pub(super) fn of(symbol: char) -> Symbols {
        if symbol.is_whitespace() || PLAIN.chars().any(|plain| plain == symbol) {
            return Symbols::default();
        }
        let (left, right) = (LEFT.contains(symbol), RIGHT.contains(symbol));
        Symbols { left, right, unknown: !left && !right }
    }

    pub(super) fn add(&mut self, more: Symbols) {
        self.left |= more.left;
        self.right |= more.right;
        self.unknown |= more.unknown;
    }
}

/// The symbol that the markup at the start of a text stands for, and the markup's length. It may
/// be LaTeX, an HTML entity, a string's escape or a terminal's colour code.
pub(super) fn markup(text: &str) -> Option<(char, usize)> {
    let after = text.strip_prefix(['\\', '&', '\x1b'])?;
    let name = &after[..after.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(after.len())];
    let lower = name.to_ascii_lowercase();
    let symbol = match (text.as_bytes()[0], lower.trim_start_matches("long")) {
        (b'\x1b', _) => {
            let rest =
                after.strip_prefix('[')?.trim_start_matches(|c| matches!(c, '0'..='9' | ';'));
            return rest.starts_with('m').then(|| (' ', text.len() - rest.len() + 1));
        }
        (b'\\', "to" | "rightarrow" | "mapsto" | "implies") | (b'&', "rarr" | "gt") => '→',
        (b'\\', "gets" | "leftarrow" | "mapsfrom") | (b'&', "larr" | "lt") => '←',
        (b'\\', "text" | "textbf" | "texttt" | "mathrm" | "mathbf" | "boxed") => ' ',
        (b'\\', "quad" | "qquad" | "item" | "left" | "right") | (b'&', "nbsp" | "quot") => ' ',
        (b'\\', "begin" | "end") => {
            return Some((' ', after.bytes().take(20).position(|c| c == b'}')? + 2));
        }
        (b'\\', _) if after.starts_with(['n', 'r', 't']) => return Some((' ', 2)),
        (b'\\', _) => {
            let code = u32::from_str_radix(after.strip_prefix('u')?.get(..4)?, 16).ok()?;
            return Some((char::from_u32(code).unwrap_or('?'), 6));
        }
        _ => return None,
    };
    Some((symbol, 1 + name.len()))
}
