//! Table files made by hand, so that a test can put anything at all in one.

use std::collections::BTreeSet;

use hanoi_tables::{Error, Table};

use super::plain::{DEAD_END, IMPOSSIBLE, MOVES, Space, Spec, ends};

/// A payload's fields. An edge is (weight, child).
#[derive(Clone)]
pub struct Forged {
    /// One bit for each allowed move, in format version 2.
    pub moves: Option<u8>,
    /// The fields that only format version 3 has.
    pub more: Option<More>,
    pub name: String,
    pub colours: Vec<String>,
    pub start: Vec<u64>,
    pub goal: Vec<Vec<u64>>,
    pub placements: Vec<Vec<Vec<u8>>>,
    pub layers: Vec<Vec<(u64, u64)>>,
}

#[derive(Clone)]
pub struct More {
    pub pegs: u8,
    pub moves: Vec<(u8, u8)>,
    pub turn: Vec<u8>,
    pub apart: Vec<(u8, u8)>,
    pub barred: Vec<(u8, u8)>,
    pub heights: Vec<u64>,
    /// Those after the first.
    pub goals: Vec<Vec<Vec<u64>>>,
}

impl Forged {
    /// The true table, by the plain search.
    pub fn solved(spec: &Spec, sizes: usize) -> Forged {
        Forged::of(spec, &Space::new(spec, sizes).distances())
    }

    /// The canonical table of any values, given in edge order, less the least of them.
    /// A value may be `DEAD_END` or `IMPOSSIBLE`.
    pub fn of(spec: &Spec, values: &[u64]) -> Forged {
        let texts = spec.placements();
        let number = |text: &str| texts.iter().position(|other| other == text).unwrap() as u64;
        let colours = |peg: Vec<(u8, u8)>| peg.iter().map(|disc| disc.1).collect();

        // Until it is in a layer, an edge to no distance has the greatest weight.
        let leaf = |&value: &u64| match value {
            DEAD_END => (u64::MAX, 1),
            IMPOSSIBLE => (u64::MAX, 2),
            _ => (value, 0),
        };
        let mut layers = Vec::new();
        let mut edges: Vec<(u64, u64)> = values.iter().map(leaf).collect();
        while edges.len() > 1 {
            let lowered = |row: &[(u64, u64)]| {
                let least = row.iter().map(|edge| edge.0).min().unwrap();
                let weight = |weight| if weight == u64::MAX { 0 } else { weight - least };
                (least, row.iter().map(|edge| (weight(edge.0), edge.1)).collect::<Vec<_>>())
            };
            let rows: Vec<_> = edges.chunks(texts.len()).map(lowered).collect();
            let nodes = Vec::from_iter(BTreeSet::from_iter(rows.iter().map(|row| row.1.clone())));
            edges = rows
                .iter()
                .map(|row| (row.0, nodes.binary_search(&row.1).unwrap() as u64))
                .collect();
            layers.push(nodes.concat());
        }
        let bits = (0..6).filter(|&bit| spec.moves.contains(&MOVES[bit])).map(|bit| 1 << bit);
        let choices = |entry: &String| entry.split('|').map(number).collect();
        let mut goals: Vec<Vec<Vec<u64>>> =
            spec.goals().map(|it| it.iter().map(choices).collect()).collect();
        goals.sort();
        let (goal, rules) = (goals.remove(0), &spec.rules);
        let unturned = (0..spec.colours.len() as u8).collect();
        let more = More {
            pegs: spec.pegs() as u8,
            moves: spec.moves.iter().map(|step| ends(step).map(|peg| peg as u8).into()).collect(),
            turn: if rules.turn.is_empty() { unturned } else { rules.turn.clone() },
            apart: rules.apart.iter().copied().collect(),
            barred: rules.barred.iter().copied().collect(),
            heights: rules.heights.iter().map(|&height| height as u64).collect(),
            goals,
        };
        Forged {
            moves: (spec.is_basic() && spec.moves.len() < 6).then(|| bits.sum()),
            more: (!spec.is_basic()).then_some(more),
            name: spec.name.to_owned(),
            colours: spec.colours.iter().map(|name| name.to_string()).collect(),
            start: spec.start.iter().map(|entry| number(entry)).collect(),
            goal,
            placements: spec
                .stacks()
                .into_iter()
                .map(|pegs| pegs.into_iter().map(colours).collect())
                .collect(),
            layers,
        }
    }

    /// The value of every position, in edge order.
    pub fn values(&self) -> Vec<u64> {
        let width = self.placements.len();
        let paths = self.layers.iter().rev().fold(vec![(0, 0)], |paths, layer| {
            let longer = |(sum, node): (u64, u64)| {
                layer[node as usize * width..][..width]
                    .iter()
                    .map(move |edge| (sum + edge.0, edge.1))
            };
            paths.into_iter().flat_map(longer).collect()
        });
        paths.into_iter().map(|(sum, leaf)| [sum, DEAD_END, IMPOSSIBLE][leaf as usize]).collect()
    }

    /// The payload up to its layers.
    pub fn head(&self) -> Vec<u8> {
        let bytes = |bytes: &[u8]| [varint(bytes.len() as u64), bytes.to_vec()].concat();
        let name = bytes(self.name.as_bytes());
        let colours = list(&self.colours, |name| bytes(name.as_bytes()));
        if let Some(more) = &self.more {
            let pairs = |pairs: &[(u8, u8)]| list(pairs, |&(one, other)| vec![one, other]);
            let numbers = |numbers: &Vec<u64>| list(numbers, |&number| varint(number));
            let goals = [std::slice::from_ref(&self.goal), &more.goals].concat();
            return [
                vec![255],
                name,
                colours,
                vec![more.pegs],
                pairs(&more.moves),
                bytes(&more.turn),
                pairs(&more.apart),
                pairs(&more.barred),
                numbers(&more.heights),
                list(&self.placements, |pegs| list(pegs, |peg| bytes(peg))),
                numbers(&self.start),
                list(&goals, |goal| list(goal, numbers)),
            ]
            .concat();
        }
        let numbers = |numbers: &Vec<u64>| list(numbers, |&number| vec![number as u8]);
        [
            self.moves.map_or(Vec::new(), |moves| vec![0, moves]),
            name,
            colours,
            numbers(&self.start),
            list(&self.goal, numbers),
            list(&self.placements, |pegs| pegs.iter().flat_map(|peg| bytes(peg)).collect()),
        ]
        .concat()
    }

    pub fn payload(&self) -> Vec<u8> {
        let edge = |&(weight, child): &(u64, u64)| [varint(child), varint(weight)].concat();
        [self.head(), list(&self.layers, |layer| list(layer, edge))].concat()
    }

    pub fn file(&self) -> Vec<u8> {
        let payload = self.payload();
        if self.moves.is_none() && self.more.is_none() {
            return file_of(&payload);
        }
        let (sum, frame) = (crc32fast::hash(&payload), zstd::bulk::compress(&payload, 1).unwrap());
        let version = if self.more.is_some() { 3 } else { 2 };
        with_header(version, payload.len() as u64, &[&sum.to_le_bytes()[..], &frame].concat())
    }

    pub fn open(&self) -> Result<Table, Error> {
        Table::from_bytes(&self.file())
    }
}

pub fn varint(number: u64) -> Vec<u8> {
    let (tag, length) = match number {
        0..251 => return vec![number as u8],
        251..0x1_0000 => (251, 2),
        0x1_0000..0x1_0000_0000 => (252, 4),
        _ => (253, 8),
    };
    [&[tag], &number.to_le_bytes()[..length]].concat()
}

fn list<T>(items: &[T], encode: impl Fn(&T) -> Vec<u8>) -> Vec<u8> {
    varint(items.len() as u64).into_iter().chain(items.iter().flat_map(encode)).collect()
}

/// A sound file around any payload.
pub fn file_of(payload: &[u8]) -> Vec<u8> {
    with_header(1, payload.len() as u64, &zstd::bulk::compress(payload, 1).unwrap())
}

/// A file with a good checksum around anything.
pub fn with_header(version: u32, length: u64, frame: &[u8]) -> Vec<u8> {
    let checked = [&version.to_le_bytes()[..], &length.to_le_bytes(), frame].concat();
    [b"\x89HTB\r\n\x1a\n", &crc32fast::hash(&checked).to_le_bytes()[..], &checked].concat()
}
