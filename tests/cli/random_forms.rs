//! Random games, written in random forms among decoys. Each verdict is that of a plain replay, or
//! a refusal. Where the text cannot show how its pegs are numbered, the verdict says what it assumed.

use fastrand::Rng;
use serde_json::{Map, Value, json};

use crate::run::shipped_with;
use crate::support::plain::{MOVES, Space, bicolour, classic};

/// One move of a game, as a template's placeholders would have it.
struct Step {
    number: usize,
    disc: u8,
    /// What the game calls A, B and C.
    names: [&'static str; 3],
    pegs: [&'static str; 2],
    /// The position afterwards, in two notations.
    after: [String; 2],
}

impl Step {
    fn fill(&self, template: &str) -> String {
        let (number, disc, [from, to]) =
            (self.number.to_string(), self.disc.to_string(), self.pegs);
        let values = [&number, &disc, from, to, &self.after[0], &self.after[1]];
        let names = ["%n", "%d", "%f", "%t", "%p", "%q"].into_iter().zip(values);
        names.fold(template.to_owned(), |text, (name, value)| text.replace(name, value))
    }

    /// The same in JSON, where digits are numbers.
    fn value(&self, template: &str) -> Value {
        let text = self.fill(template);
        text.parse::<u8>().map_or(json!(text), |number| json!(number))
    }
}

fn pick<T: Copy>(random: &mut Rng, choices: &[T]) -> T {
    choices[random.usize(..choices.len())]
}

/// A game that is optimal, wanders or ends in an illegal move, and its verdict, moves and end.
fn game(random: &mut Rng, space: &Space, distances: &[u64]) -> (Vec<Step>, Value) {
    let names = [
        ["A", "B", "C"],
        ["a", "b", "c"],
        ["0", "1", "2"],
        ["1", "2", "3"],
        ["left", "middle", "right"],
    ];
    let (names, length, skill) = (pick(random, &names), random.usize(1..25), random.f32() + 0.5);
    let (mut at, mut steps, mut is_illegal) = (space.start, Vec::new(), false);
    while steps.len() < length && distances[at] > 0 && !is_illegal {
        let best = *space.moves[at].iter().min_by_key(|legal| distances[legal.1]).unwrap();
        let (mut step, mut next) =
            if random.f32() < skill { best } else { pick(random, &space.moves[at]) };
        if !steps.is_empty() && random.u8(..40) == 0 {
            let illegal =
                MOVES.into_iter().find(|it| space.moves[at].iter().all(|legal| legal.0 != *it));
            (step, next, is_illegal) = (illegal.unwrap(), at, true);
        }
        let pegs = [0, 1].map(|end| usize::from(step.as_bytes()[end] - b'A'));
        let disc = space.positions[at][pegs[0]].last().map_or(1, |disc| disc.0);
        let text = space.text(next);
        let stacks = text
            .split('/')
            .map(|peg| peg.split_inclusive(char::is_alphabetic).collect::<Vec<_>>().join(", "));
        let nested = format!("[[{}]]", stacks.collect::<Vec<_>>().join("], [")).replace('d', "");
        steps.push(Step {
            number: steps.len() + 1,
            disc,
            names,
            pegs: pegs.map(|peg| names[peg]),
            after: [text, nested],
        });
        at = next;
    }
    let moves = steps.len() - usize::from(is_illegal);
    let verdict = match distances[at] {
        _ if is_illegal => "illegal",
        0 if moves as u64 == distances[space.start] => "optimal",
        0 => "solved",
        _ => "unfinished",
    };
    (steps, json!([verdict, moves, space.text(at)]))
}

/// Text that looks like moves, comments or broken quoting.
fn decoy(random: &mut Rng) -> &'static str {
    let decoys = [
        "AC",
        "B -> A",
        "12",
        "3",
        "#ffbf00",
        "# AB",
        "a, b",
        "say \"CB\"",
        "[[0,2]]",
        "from A to C",
        "x\nBA",
        "// 13",
        "",
        "é\\",
    ];
    pick(random, &decoys)
}

/// The fields of a move, each a name and a template, and some decoys, in any order.
fn fields(random: &mut Rng) -> Vec<(&'static str, Option<&'static str>)> {
    let pegs = [
        ("from", "to"),
        ("From peg", "To peg"),
        ("src", "dst"),
        ("peg_start", "peg_end"),
        ("Move from", "Move to"),
        ("sourceRod", "targetRod"),
    ];
    let mut fields = match (random.u8(..4), pick(random, &pegs)) {
        (0, _) => vec![("move", Some(pick(random, &["%f-%t", "%f → %t", "%t ← %f", "%f to %t"])))],
        (_, (from, to)) => vec![(from, Some("%f")), (to, Some("%t"))],
    };
    let optional = [
        (pick(random, &["disc", "disk_id", "Disk size"]), Some("%d")),
        (pick(random, &["step", "move_id", "Turn"]), Some("%n")),
        ("board", Some("%q")),
        (pick(random, &["best move", "hint_from", "moves left", "time_to_move"]), None),
        (pick(random, &["peg0", "A", "note", "disk_count", "fill", "start"]), None),
    ];
    fields.extend(optional.into_iter().filter(|_| random.bool()));
    random.shuffle(&mut fields);
    fields
}

fn as_table(random: &mut Rng, steps: &[Step]) -> String {
    let (fields, delimiter) = (fields(random), pick(random, &[",", ";", "\t"]));
    let quoted = |cell: String| match cell.contains([',', '"', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell,
    };
    let mut rows = vec![fields.iter().map(|field| field.0).collect::<Vec<_>>().join(delimiter)];
    for step in steps {
        let cells =
            fields.iter().map(|it| quoted(it.1.map_or(decoy(random).into(), |it| step.fill(it))));
        rows.push(cells.collect::<Vec<_>>().join(delimiter));
        rows.extend((random.u8(..20) == 0).then(|| "# AC was better".to_owned()));
    }
    rows.join("\n")
}

fn as_json(random: &mut Rng, steps: &[Step]) -> String {
    let (fields, shape) = (fields(random), random.u8(..6));
    let mut item = |step: &Step| match shape {
        0 => json!([step.value("%f"), step.value("%t")]),
        1 => json!([step.value("%d"), step.value("%f"), step.value("%t")]),
        2 => step.value("%t ⬅ %f"),
        _ => fields
            .iter()
            .map(|it| (it.0, it.1.map_or(json!(decoy(random)), |it| step.value(it))))
            .collect(),
    };
    let moves: Value = steps.iter().map(&mut item).collect();
    let mut members = vec![
        ("optimal", json!(["AC", "AB"])),
        ("times", json!([12, 21, 3])),
        ("best", json!({"moves": [[0, 2]], "from": "A", "to": "C"})),
        ("note", json!(decoy(random))),
    ];
    members.retain(|_| random.bool());
    members.push((pick(random, &["moves", "moves", "solution", "played"]), moves.clone()));
    random.shuffle(&mut members);
    let object: Map<_, _> = members.into_iter().map(|(key, value)| (key.into(), value)).collect();
    let document = if random.bool() { object.into() } else { moves.clone() };
    match random.u8(..4) {
        0 => moves.as_array().unwrap().iter().map(|item| format!("{item}\n")).collect(),
        1 => format!("{document:#}"),
        _ => document.to_string(),
    }
}

fn as_text(random: &mut Rng, steps: &[Step]) -> String {
    let numbers = ["", "", "", "- ", "%n. ", "%n) ", "Step %n: ", "Move %n: ", "#%n "];
    let moves = [
        "%f %t",
        "%f-%t",
        "%f → %t",
        "%t <- %f",
        "%t ⇦ %f",
        "$%f \\to %t$",
        "(%f, %t)",
        "[%d, %f, %t]",
        "%d: %f -> %t",
        "Move disk %d from peg %f to peg %t.",
        "Move disk # %d from %f to %t",
        "Move the disk on %f to %t",
        "Put disc %d on %t from %f",
    ];
    let endings = ["", "", "", " # not CA", " // 13", ": %q", " %p", "\n%q", "\nState: %p"];
    let template = [&numbers[..], &moves, &endings].map(|choices| pick(random, choices)).concat();
    steps.iter().map(|step| step.fill(&template) + "\n").collect()
}

fn written(random: &mut Rng, steps: &[Step]) -> String {
    let list = pick(random, &[as_table as fn(&mut Rng, &[Step]) -> String, as_json, as_text])(
        random, steps,
    );
    let title =
        pick(random, &["", "", "My solution\n\n", "# AB CA\n", "Saved 2026-01-12 at 12:31\n"]);
    format!("{title}{list}{}", pick(random, &["", "\n", "\nDone!"]))
}

/// An answer that tries another game first.
fn essay(random: &mut Rng, steps: &[Step], other: &[Step]) -> String {
    let mut list = |steps: &[Step], template, [before, between, after]: [&str; 3]| {
        let items: Vec<_> = steps.iter().map(|step| step.fill(template)).collect();
        let close =
            pick(random, &["", "All of it goes from A to C.", "It ends at [[], [], [3, 2, 1]]."]);
        format!("{before}{}{after}\n\n{close}\n", items.join(between))
    };
    let first = list(other, "%n. Move disk %d from %f to %t", ["", "\n", ""]);
    let last = match steps.len() % 3 {
        0 => list(steps, "%n. Move disk %d from %f to %t: %q", ["", "\n   That frees it.\n", ""]),
        1 => list(steps, "[%d, \"%f\", \"%t\"]", ["moves = [", ", ", "]"]),
        _ => list(steps, "  ('%f', '%t'),  # it's disk %d", ["```python\n[\n", "\n", "\n]\n```"]),
    };
    format!("Let me think about 3 pegs.\n\n{first}\nNo, I'll start again:\n\n{last}")
}

fn assert_never_misjudged(flags: &str, write: fn(&mut Rng, &[Step], &[Step]) -> String) {
    let mut random = Rng::with_seed(14);
    for (spec, sizes) in [(classic(), 3), (bicolour(), 2)] {
        let space = Space::new(&spec, sizes);
        let (distances, mut cases) = (space.distances(), Vec::new());
        for _ in 0..3000 {
            let [(steps, expected), (other, _)] =
                [(); 2].map(|()| game(&mut random, &space, &distances));
            let list = write(&mut random, &steps, &other);
            // Pegs 1 and 2 alone do not show that they are counted from 0.
            if steps[0].names[0] == "0" && steps.iter().all(|step| !step.pegs.contains(&"0")) {
                cases.push((json!({"moves": list, "pegs": "012"}), Some(expected)));
                cases.push((json!({"moves": list}), None));
            } else {
                cases.push((json!({"moves": list}), Some(expected)));
            }
        }
        let games: String = cases.iter().map(|it| format!("{}\n", it.0)).collect();
        let arguments =
            format!("check --each --json --puzzle {} --sizes {sizes} {flags} -", spec.name);
        let verdicts = shipped_with(&arguments, games).json_lines();
        let read = verdicts.iter().zip(&cases).filter(|it| it.0["verdict"] != "unreadable");
        for (it, (game, expected)) in read.clone() {
            let found = json!([it["verdict"], it["moves"], it["position"]]);
            match expected {
                Some(expected) => assert_eq!(&found, expected, "{game}\n{it}"),
                None => assert!(it["notes"].to_string().contains("pegs 1 to 3"), "{game}\n{it}"),
            }
        }
        assert_eq!(verdicts.len(), cases.len());
        // Refusing everything would pass so far.
        assert!(read.clone().count() > cases.len() * 8 / 10, "{}", read.count());
    }
}

#[test]
fn a_list_in_any_form_gets_the_plain_verdict_or_none() {
    assert_never_misjudged("", |random, steps, _| written(random, steps));
}

#[test]
fn so_does_the_last_list_of_an_answer() {
    assert_never_misjudged("--last", essay);
    assert_never_misjudged("--last", |random, steps, _| written(random, steps));
}
