//! Lists as solvers, logs, spreadsheets and language models write them. Most spell the shortest
//! solution of bicolour 1 (AB, CA, BC) or of classic 2 (AB, AC, BC).

use crate::run::{Scratch, feed, shipped_with};

const ONE: &str = "--sizes 1";
const TWO: &str = "--puzzle classic --sizes 2";
pub const OPTIMAL: &str = "optimal 3";
pub const REFUSED: &str = "unreadable";

/// The verdict, and the count of legal moves if there is one.
pub fn verdict(flags: &str, list: &str) -> String {
    let ran = shipped_with(&format!("check --json {flags} -"), list);
    let (json, is_refused) = (ran.json(), ran.status == Some(2));
    assert_eq!(is_refused, json["error"].is_string(), "{ran:?}");
    let verdict = json["verdict"].as_str().unwrap();
    if is_refused { verdict.to_owned() } else { format!("{verdict} {}", json["moves"]) }
}

#[track_caller]
pub fn assert_all(flags: &str, expected: &str, lists: &[&str]) {
    let verdicts = lists.iter().map(|list| (list, verdict(flags, list)));
    assert_eq!(verdicts.filter(|it| it.1 != expected).collect::<Vec<_>>(), []);
}

#[test]
fn json_gives_its_moves_from_one_place() {
    assert_all(
        ONE,
        OPTIMAL,
        &[
            r#"{"moves":["AB","CA","BC"],"optimal":["AC"]}"#,
            r#"{"best":{"moves":["AC"]},"moves":"AB CA BC"}"#,
            r#"{"game":{"moves":[[0,1],[2,0],[1,2]]},"tags":["x"]}"#,
            "{'moves': [('A','B'),('C','A'),('B','C'),], 'ok': True, 'x': None, 't': NaN}",
            "[{'from': 'A', 'to': 'B', 't': 1.2}, {'from': 'C', 'to': 'A', 't': 2.1}, \
             {'from': 'B', 'to': 'C', 't': 3}]",
            r#"[{from: "A", to: "B"}, {from: "C", to: "A"}, {from: "B", to: "C"}]"#,
            "Here it is:\n```json\n{\"moves\": [\n [\"A\",\"B\"], // one\n [\"C\",\"A\"], \
             # two\n [\"B\",\"C\"],\n]}\n```\nDone.",
            r#"{"1":"AB","2":"CA","3":"BC"}"#,
            concat!(
                r#"{"step_1":{"from":"A","to":"B"},"step_2":{"from":"C","#,
                r#""to":"A"},"step_3":{"from":"B","to":"C"}}"#
            ),
            r#"[{"step":1,"move":[0,1]},{"step":2,"move":[2,0]},{"step":3,"move":[1,2]}]"#,
            concat!(
                r#"[{"move":{"from":"A","to":"B"}},{"move":{"from":"C","#,
                r#""to":"A"}},{"move":{"from":"B","to":"C"}}]"#
            ),
            concat!(
                r#"[{"fromPeg":"Peg 1","toPeg":"Peg 2"},{"fromPeg":"Peg 3","#,
                r#""toPeg":"Peg 1"},{"fromPeg":"Peg 2","toPeg":"Peg 3"}]"#
            ),
            "{\"type\":\"start\"}\n{\"from\":\"A\",\"to\":\"B\"}\n\
             {\"from\":\"C\",\"to\":\"A\"}\n{\"from\":\"B\",\"to\":\"C\"}\n\
             {\"type\":\"end\"}",
            "{\"from\":\"A\",\"to\":\"B\"},\n{\"from\":\"C\",\"to\":\"A\"},\n\
             {\"from\":\"B\",\"to\":\"C\"}",
            r#"[[["A","B"],["C","A"],["B","C"]]]"#,
            r#"[{"id":7,"moves":["AB","CA","BC"]}]"#,
            r#"{"result":[[0,1],[2,0],[1,2]],"n":1}"#,
            r#"{"moves":3,"solution":["A->B","C->A","B->C"]}"#,
            r#"{"moves":"1. A -> B # ok\n2. C \u2192 A\n3. B \\to C"}"#,
            r#"["A","B","C","A","B","C"]"#,
            "[12,31,23]",
            "[\"A\",\"B\"]\n[\"C\",\"A\"]\n[\"B\",\"C\"]",
            "[0,1]\n[2,0]\n[1,2]",
            "[0.0, 1.0]\n[2.0, 0.0]\n[1.0, 2.0]",
            "0.0,1.0\n2.0,0.0\n1.0,2.0",
            r#"["1t//1a","/1t/1a","1a/1t/","1a//1t"]"#,
            r#"{"from":"A","to":"C","moves":["AB","CA","BC"]}"#,
            r#"[["teal",1,"A","B"],["amber",1,"C","A"],["teal",1,"B","C"]]"#,
            r#"[{"start":0,"end":1},{"start":2,"end":0},{"start":1,"end":2}]"#,
            concat!(
                r#"[{"from":"A","to":"B","start":5,"end":9,"source":"mouse"},"#,
                r#"{"from":"C","to":"A"},{"from":"B","to":"C"}]"#
            ),
            r#"["AB","CA","BC""#,
            "moves = [AB, CA, BC]",
            r#"{"moves": [AB, CA, BC]}"#,
            "<answer>[[0,1],[2,0],[1,2]]</answer>",
            r#"{"moves":"12-31-23"}"#,
            "1. {\"from\":\"A\",\"to\":\"B\"}\n2. {\"from\":\"C\",\"to\":\"A\"}\n\
             3. {\"from\":\"B\",\"to\":\"C\"}",
            r#"{"solution":{"moves":["AB","CA","BC"],"count":3}}"#,
        ],
    );
}

#[test]
fn json_with_no_one_place_or_a_bad_item_is_refused() {
    assert_all(
        ONE,
        REFUSED,
        &[
            r#"{"moves":["AB"],"moves":["AB","CA","BC"]}"#,
            r#"{"a":["AB"],"b":["AB","CA","BC"]}"#,
            r#"{"played":[],"optimal":["AB","CA","BC"]}"#,
            r#"{"moves":null,"optimal":["AB","CA","BC"]}"#,
            r#"{"played":["AB","XX"],"optimal":{"moves":["AB","CA","BC"]}}"#,
            r#"{"played":"AB","optimal":["AB","CA","BC"]}"#,
            "{\"moves\":[\"AB\"]}\n{\"moves\":[\"CA\",\"BC\"]}",
            r#"[["AB","CA"],["BC"]]"#,
            "moves = [[0,1]]\nmoves = [[2,0],[1,2]]",
            r#"["AB",null,"CA","BC"]"#,
            "[[0,1],[2,0],[1,",
            r#"{"moves":["AB","CA","B"#,
            "[[0,1],...,[2,0],[1,2]]",
            "AB\n...\nCA\nBC",
            "[[0,1.5],[2,0]]",
            "[[0,-1],[2,0],[1,2]]",
            r#"{"moves":["AB"],"optimal":["CA","BC"] oops}"#,
            r#"[{"from":"A","to":"B","to":"C"}]"#,
        ],
    );
}

#[test]
fn a_header_chooses_the_columns() {
    assert_all(
        ONE,
        OPTIMAL,
        &[
            "from,to,source\nA,B,mouse\nC,A,key\nB,C,key",
            "note,from,to\n\"two\nlines, AC\",A,B\n#fff,C,A\n\"say \"\"AB\"\"\",B,C",
            "colour,from,to\n#ff0000,A,B\n#ffbf00,C,A\n#008080,B,C",
            "from,to\nA,B # fine, really\n# a comment, with commas\nC,A\nB,C",
            "Move,From,To\nAB,A,B\nCA,C,A\nBC,B,C",
            "Move,From,To\n12,1,2\n31,3,1\n23,2,3",
            "step,from,to\n0,,\n1,A,B\n2,C,A\n3,B,C",
            "# to,from\nB,A\nA,C\nC,B",
            "to from time\n2 1 3\n1 3 1\n3 2 2",
            "Step  To Peg  From Peg\n1 B A\n2 A C\n3 C B",
            "| Step | Move | State |\n|--|--|--|\n| 1 | A → B | x |\n| 2 | C → A | 1 2 |\n\
             | 3 | **B → C** | AC |",
            "id,moves\n7,AB CA BC",
            "t,position\n0.1,1t//1a\n0.2,/1t/1a\n0.3,1a/1t/\n0.5,1a//1t",
            "time_to_move,from,to,distance_to_goal\n3,A,B,2\n1,C,A,1\n2,B,C,0",
            "from;to;t\nA;B;1,5\nC;A;2,1\nB;C;3,2",
            "from, to\nA, B\nC, A\nB, C",
            "from A, to B\nfrom C, to A\nfrom B, to C",
            "Moves, in order:\nAB, CA\nBC",
            "# move, then check\nAB, CA\nBC",
            "A,B,C,from,to\n1,2,3,A,B\n1,1,1,C,A\n2,2,2,B,C",
            "disk_count,from,to\n2,A,B\n2,C,A\n2,B,C",
            "#,from,to\n1,A,B\n2,C,A\n3,B,C",
        ],
    );
}

#[test]
fn a_table_that_may_lose_or_gain_a_move_is_refused() {
    assert_all(
        ONE,
        REFUSED,
        &[
            "from,to,from\nA,B,C",
            "from,to\nA,B,C,A\nB,C",
            "note,from,to\n\"x,A,B\ny,C,A\nz,B,C",
            "note,from,to\nx,A,B\n# y,C,A\nz,B,C",
            "from,to\nA,B\n,\nC,\nB,C",
            "step,from,to\n1,A,B\n2,C,A\n1,B,C",
            "step,from,to\n1,A,B\n2,C,A\n12",
            "id,moves\n1,AB\n2,CA BC",
        ],
    );
}

#[test]
fn arrows_point_the_way_in_any_markup() {
    assert_all(
        ONE,
        OPTIMAL,
        &[
            "A ➡️ B\nC ➜ A\nB ⟹ C",
            "B ⬅️ A\nA ⇦ C\nC <= B",
            "B \\leftarrow A \\\\\nA \\gets C \\\\\nC \\Longleftarrow B",
            "\\begin{align}\n\\text{A} &\\to \\text{B} \\\\\nC &\\rightarrow A \\\\\n\
             B &\\mapsto C\n\\end{align}",
            "A &rarr; B\nC -&gt; A\nC &larr; B",
            r"AB\nCA\nBC",
            "AB -> CA -> BC",
        ],
    );
    assert_all(
        ONE,
        REFUSED,
        &[
            "A ? B\nC ? A\nB ? C",
            "A ↛ B",
            "A ↑ B",
            "A -> B -> C -> A",
            "BC <- CA <- AB",
            "from A <- B",
        ],
    );
}

#[test]
fn step_numbers_are_checked() {
    assert_all(
        ONE,
        OPTIMAL,
        &[
            "### Step 1: A to B\n### Step 2: C to A\n### Step 3: B to C",
            "Step 1\nAB\nStep 2\nCA\nStep 3\nBC",
            "Phase 1:\n1. AB\n2. CA\nPhase 2:\n1. BC",
            "Step 1: AB CA\nStep 2: BC",
            "Step #1: AB\nStep # 2: CA\nStep #3: BC",
        ],
    );
    assert_all(
        ONE,
        REFUSED,
        &[
            "1. AB\n3. BC\n2. CA",
            "1) AB\n2) CA\n4) BC",
            "Move 1: AB\nMove 3: BC\nMove 2: CA",
            "Step 1:\nAB\nStep 3:\nBC",
            "Game 1:\nAB\nGame 2:\nCA\nBC",
        ],
    );
}

#[test]
fn a_position_is_checked_and_never_played() {
    assert_all(
        ONE,
        OPTIMAL,
        &[
            "1t//1a\n/1t/1a\n1a/1t/\n1a//1t",
            "AB /1t/1a\nCA 1a/1t/\nBC 1a//1t",
            "Start: 1t//1a\nGoal: 1a//1t\nAB CA BC",
            "AB CA BC\nGoal: 1a//1t",
        ],
    );
    assert_all(
        TWO,
        OPTIMAL,
        &[
            "Move disk 1 from A to B: A=[2], B=[1], C=[]\nMove disk 2 from A to C: A=[], \
             B=[1], C=[2]\nMove disk 1 from B to C: A=[], B=[], C=[2,1]",
            "Move disk 1 from 0 to 1\nPeg 0: [2]\nPeg 1: [1]\nPeg 2: []\n\
             Move disk 2 from 0 to 2\nPeg 0: []\nPeg 1: [1]\nPeg 2: [2]\n\
             Move disk 1 from 1 to 2\nPeg 0: []\nPeg 1: []\nPeg 2: [2, 1]",
            "1 to 2\nPeg 1: 2\nPeg 2: 1\nPeg 3:\n1 to 3\nPeg 1:\nPeg 2: 1\nPeg 3: 2\n2 to 3",
            "2 1 | |\n2 | 1 |\n| 1 | 2\n| | 2 1",
            "[[2,1],[],[]]\n[[2],[1],[]]\n[[],[1],[2]]\n[[],[],[2,1]]",
            "[[[2,1],[],[]],[[2],[1],[]],[[],[1],[2]],[[],[],[2,1]]]",
            "{\"A\":[2,1],\"B\":[],\"C\":[]}\n{\"A\":[2],\"B\":[1],\"C\":[]}\n\
             {\"A\":[],\"B\":[1],\"C\":[2]}\n{\"A\":[],\"B\":[],\"C\":[2,1]}",
            "Start: [[2,1],[],[]]\nStep 1: [[2],[1],[]]\nStep 2: [[],[1],[2]]\n\
             Step 3: [[],[],[2,1]]",
            "0: [2,1] [] []\n1: [2] [1] []\n2: [] [1] [2]\n3: [] [] [2,1]",
            "[1,0,1] -> [[2],[1],[]]\n[2,0,2] -> [[],[1],[2]]\n[1,1,2] -> [[],[],[2,1]]",
            "AB\nState: ([2], [1], [])\nAC\nBC\nFinal state: [[], [], [2, 1]]",
        ],
    );
    assert_all(ONE, REFUSED, &["AB /1a/1t", "1t//1a\n1a/1t/\n1a//1t"]);
    assert_all(
        TWO,
        REFUSED,
        &["Move disk 1 from 1 to 2: [[2],[2],[]]", "Move disk 1 from 1 to 2: [[2,1],[2,1],[2,1]]"],
    );
    assert_all(TWO, "illegal 1", &["[2,1] [] []\n[2] [1] []\n[] [1,2] []"]);
}

#[test]
fn with_columns_unknown_words_are_filler() {
    assert_all(
        "--puzzle classic --sizes 2 --columns disc,from,to",
        OPTIMAL,
        &[
            "Mueve el disco 1 de A a B\nMueve el disco 2 de A a C\nMueve el disco 1 de B a C",
            "Déplacer le disque 1 de A vers B\nDéplacer le disque 2 de A à C\n\
             Déplacer le disque 1 de B vers C",
            "将盘子1从A移动到B\n将盘子2从A移动到C\n将盘子1从B移动到C",
            "Переместить диск 1 с 1 на 2\nПереместить диск 2 с 1 на 3\n\
             Переместить диск 1 с 2 на 3",
            "Türme von Hanoi\n1. Lege Scheibe 1 von A nach B\n\
             2. Lege Scheibe 2 von A nach C\n3. Lege Scheibe 1 von B nach C",
            "[[1,0,1],[2,0,2],[1,1,2]]",
            "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n",
            "Step 1: 1 A B\nStep 2: 2 A C\nStep 3: 1 B C",
            "1: B <- A\n2: C <- A\n1: C <- B",
            "Schritt 1: Scheibe 1 von A nach B\nSchritt 2: Scheibe 2 von A nach C\n\
             Schritt 3: Scheibe 1 von B nach C",
        ],
    );
    assert_all(
        "--puzzle classic --sizes 2 --columns disc,from,to",
        REFUSED,
        &["Lösung für 2 Scheiben von 1 nach 3\nLege Scheibe 1 von 1 nach 2\n\
             Lege Scheibe 2 von 1 nach 3\nLege Scheibe 1 von 2 nach 3"],
    );
}

#[test]
fn a_peg_that_does_not_exist_is_illegal_once_the_names_are_settled() {
    assert_all(ONE, "illegal 2", &["AB CA BD", "1 2\n3 1\n2 4", "01 20 13"]);
    assert_all("--sizes 1 --pegs 012", "illegal 0", &["[[0,-1]]"]);
    assert_all("--sizes 1 --pegs 123", "illegal 1", &["from,to\n1,2\n3,17"]);
    assert_all("--sizes 1 --pegs ABC", "illegal 0", &["Move from A to E"]);
}

#[test]
fn other_lists_read_as_they_mean_or_not_at_all() {
    assert_all(
        ONE,
        OPTIMAL,
        &[
            "ABCABC",
            "123123",
            "from=A to=B\nfrom=C to=A\nfrom=B to=C",
            "move(a,b).\nmove(c,a).\nmove(b,c).",
            "1.\tAB\n2.\tCA\n3.\tBC",
            "(1) AB\n(2) CA\n(3) BC",
            "AB... CA... BC...",
            "1. (A, B)\n2. (C, A)\n3. (B, C)",
            "1 [A,B]\n2 [C,A]\n3 [B,C]",
            "Move (A,B) then (C,A) then (B,C)",
            "A to B (teal)\nC to A (amber)\nB to C (teal)",
        ],
    );
    assert_all(
        TWO,
        OPTIMAL,
        &[
            "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n",
            "MOVE D1 PEG1 PEG2\nMOVE D2 PEG1 PEG3\nMOVE D1 PEG2 PEG3",
            "Move 1: A->B\nMove 2: A->C\nMove 1: B->C",
            "Move disk 1 from A to B\nMove the disk on top of A onto C\nPut disk 1 on C from B",
            "Move disk number 1 from A to B\nAC\nBC",
            "1 Move disk 1 from A to B\n2 Move disk 2 from A to C\n3 Move disk 1 from B to C",
        ],
    );
    assert_all(
        ONE,
        REFUSED,
        &[
            "Move from A to B (A, B)\nCA",
            r"A \nearrow B",
            "12\n31\n23\n4",
            "Move 3 disks from A to C\nAB CA BC",
            "Moves: AB\nSolution: CA BC",
            r#"{"moves": "AB" "answer": "CA BC"}"#,
        ],
    );
    assert_all(
        TWO,
        REFUSED,
        &[
            "[1,0,1] Move disk 1 from 0 to 1",
            "(move d1 d2 peg2)\n(move d2 peg1 peg3)",
            "Move disk 1 to B\nMove disk 2 to C",
        ],
    );
    assert_all(ONE, "unfinished 0", &["# AB\n# CA"]);
    assert_all(
        ONE,
        "unfinished 1",
        &[r#"{"from":"A","to":"B"}"#, r#"{"moves":"12"}"#, r#"["12"]"#],
    );
    assert_all(
        "--sizes 1 --columns skip,from,to",
        OPTIMAL,
        &[r#"[[null,0,1],["x y",2,0],[1.5,1,2]]"#],
    );
}

#[test]
fn a_reading_that_was_chosen_has_a_note() {
    for (list, note) in [
        ("1 AB\n2 CA\n3 BC", "as its step number"),
        ("1 AB\n1 CA\n1 BC", "as its disc's size"),
        ("step,move\n5,AB\n6,CA\n7,BC", "The steps begin at 5"),
        (r#"{"moves":["AB","CA","BC"],"hint":["AC"],"n":[1]}"#, r#""moves", and ignored "hint"."#),
        (r#"{"moves":["AB","CA","BC"],"old":{"moves":["AC"]}}"#, r#"and ignored "old.moves"."#),
        (r#"{"out":["AB","CA","BC"]}"#, r#"from the key "out"."#),
        (r#"["AB","CA","BC""#, "never closed"),
        ("1t//1a\n/1t/1a\n1a/1t/\n1a//1t", "the positions of a game"),
        ("Start: 1a//1t\nAB CA BC", "shows 1a//1t, and the game starts at 1t//1a"),
    ] {
        shipped_with("check --sizes 1 -", list).says(0, &["Optimal: 3 moves", note]);
    }
}

#[test]
fn a_list_that_is_cut_off_says_how_far_it_was_legal() {
    for list in [
        "[[0,1],[2,0],[1,",
        r#"{"moves":["AB","CA","B"#,
        "{\"from\":\"A\",\"to\":\"B\"}\n{\"from\":\"C\",\"to\":\"A\"}\n{\"from\":\"B\",\"t",
        "from,to\nA,B\nC,A\nB,",
        "1. A to B\n2. C to A\n3. B to",
    ] {
        let ran = shipped_with("check --sizes 1 --json -", list);
        ran.says(2, &["it was legal for 2 moves, to 1a/1t/, at distance 1"]);
        assert_eq!(ran.json()["so_far"]["moves"], 2);
    }
    shipped_with("check --sizes 1 -", "AB AB C").says(1, &["Illegal at move 2", "needs two pegs"]);
}

#[test]
fn what_solve_writes_is_read_whatever_the_colours_are_called() {
    for colours in [["left", "right"], ["a", "b"], ["from", "to"], ["move", "step"], ["ab", "on"]] {
        let (scratch, [x, y]) = (Scratch::new(), colours.map(|name| &name[..1]));
        let patterns = format!("start = [\"{x}//{y}\"]\ngoal = [\"{y}//{x}\"]");
        scratch.write("p.toml", format!("name = \"p\"\ncolours = {colours:?}\n{patterns}"));
        for form in ["words", "words --json"] {
            let list =
                scratch.run(&format!("solve --puzzle p.toml --sizes 2 --notation {form}")).ok();
            let check =
                |list| feed(&mut scratch.command("check --puzzle p.toml --sizes 2 -"), list);
            check(list).says(0, &["Optimal"]);
            check(format!("Move {} 1 from A to B", colours[1]))
                .says(1, &["Illegal at move 1", "the list names"]);
        }
    }
}
