//! `stats` and `export`.

use crate::run::{Scratch, feed, project, shipped};
use crate::support::plain::{Space, bicolour, classic, tricolour};

fn squeezed(text: &str) -> Vec<String> {
    text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn each_format_gives_the_same_figures() {
    let rows = |format| squeezed(&shipped(&format!("stats --sizes 2-3 --format {format}")).ok());
    assert_eq!(rows("text")[2], "bicolour 3 6 1,728 29 30 8");
    assert_eq!(rows("markdown")[3], "| bicolour | 3 | 6 | 1,728 | 29 | 30 | 8 |");
    assert_eq!(rows("latex")[6], r"bicolour & 3 & 6 & 1,728 & 29 & 30 & 8 \\");
    assert!(rows("csv")[2].starts_with("bicolour,3,6,1728,29,30,4,"));
    assert_eq!(shipped("stats --sizes 2-3 --format json").json()[1]["minimum"], 29);

    let csv = shipped("stats --format csv");
    assert_eq!(csv.out, std::fs::read_to_string(project("data/minimum-moves.csv")).unwrap());
    assert!(csv.err.contains("import their columns as text"));
}

#[test]
fn a_b_file_runs_from_one_with_no_gap() {
    assert!(shipped("stats --format b-file").ok().starts_with("1 3\n2 10\n3 29\n4 67\n"));
    assert_eq!(
        shipped("stats --puzzle classic --sizes 1-2 --format b-file --column distance_sum").ok(),
        "1 2\n2 18\n"
    );
    shipped("stats --format b-file --sizes 2-5").says(2, &["--sizes 1-5"]);
}

#[test]
fn a_b_file_ends_with_a_note_before_a_term_that_is_not_known() {
    let scratch = Scratch::with("--puzzle classic --sizes 1-22 --method layered");
    let ran = scratch.run("stats --puzzle classic --format b-file --column optimal-solutions");
    assert_eq!((ran.status, ran.out.lines().last()), (Some(0), Some("20 1")));
    assert!(ran.err.contains("ends before classic 21, which is past the limit"), "{ran:?}");
}

#[test]
fn one_column_can_be_had_in_every_format() {
    let rows = |format| {
        squeezed(&shipped(&format!("stats --sizes 3 --column farthest --format {format}")).ok())
    };
    assert_eq!(rows("text"), ["puzzle sizes farthest", "bicolour 3 4"]);
    assert_eq!(rows("markdown")[2], "| bicolour | 3 | 4 |");
    assert_eq!(rows("csv"), ["puzzle,sizes,farthest", "bicolour,3,4"]);
    assert_eq!(rows("json"), [r#"[{"puzzle":"bicolour","sizes":3,"farthest":"4"}]"#]);
    assert_eq!(
        rows("latex")[2..5],
        [r"puzzle & sizes & farthest \\", r"\hline", r"bicolour & 3 & 4 \\"]
    );
}

#[test]
fn one_table_shows_its_histogram_and_a_farthest_position() {
    let lines = squeezed(&shipped("stats --puzzle classic --sizes 2").ok());
    assert!(
        lines.contains(&"Farthest, at distance 3: 4 positions. The first is /2d/1d".to_owned())
    );
    assert_eq!(lines.last().unwrap(), &format!("3 4 {}", "#".repeat(40)));

    let binned = squeezed(&shipped("stats --sizes 6").ok());
    let bars = binned.iter().skip_while(|line| *line != "distance positions").skip(1);
    let counts =
        bars.map(|bar| bar.split(' ').nth(1).unwrap().replace(',', "").parse::<u64>().unwrap());
    assert_eq!(counts.sum::<u64>(), 12_u64.pow(6));
}

#[test]
fn a_range_with_gaps_in_a_named_folder_names_the_missing_tables() {
    let scratch = Scratch::with("--sizes 2");
    scratch.run("generate --sizes 5").ok();
    assert_eq!(scratch.run("stats --puzzle bicolour").ok().lines().count(), 3);
    scratch
        .run("stats --sizes 1-6 --data data")
        .says(2, &["bicolour 1, 3-4, 6;", "generate --puzzle bicolour --sizes 1-6"]);
    scratch.run("stats --format b-file --data data").says(2, &["bicolour 1, 3-4;"]);
    scratch.run("stats --plot growth.svg --data data").says(2, &["bicolour 3-4;"]);
    scratch.run("stats --puzzle classic --data data").says(2, &["generate --puzzle classic"]);
}

#[test]
fn a_damaged_index_is_reported_and_not_printed() {
    Scratch::new().run("stats --data data").says(2, &["index.json", "generate"]);
    for (old, new, is_forged, expected) in [
        ("\"minimum\": 3", "\"minimum\": 2", false, "does not match its sum"),
        ("\"minimum\": 3", "\"minimum\": ", false, "line 13"),
        (
            "\"puzzle\": \"bicolour\"",
            "\"puzzle\": \"=cmd|<b>\\\\input\"",
            true,
            "malformed \"puzzle\"",
        ),
        ("\"positions\": \"12\"", "\"positions\": \"=1+1\"", true, "malformed \"positions\""),
        ("bicolour/01.histogram.csv", "../secret", true, "malformed \"histogram\""),
    ] {
        let scratch = Scratch::with("--sizes 1");
        scratch.edit("data/index.json", old, new);
        if is_forged {
            scratch.forge_sums();
        }
        let ran = scratch.run("stats --format csv");
        ran.says(2, &["index.json", expected]);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn a_plot_is_a_histogram_for_one_table_and_growth_for_a_range() {
    let scratch = Scratch::with("--sizes 1-3");
    scratch.run("stats --sizes 3 --plot one.svg").ok();
    scratch.run("stats --plot all.svg").ok();
    let (one, all) = (scratch.text("one.svg"), scratch.text("all.svg"));
    assert!(one.starts_with("<svg") && one.contains("the start: 29 moves"));
    assert_eq!(one.matches("fill=\"#0F948C\"").count(), 31);
    assert!(all.contains("bicolour, 1 to 3 sizes") && all.contains("eccentricity"));
    scratch.run("stats --plot plot.png").says(2, &[".svg"]);
}

#[test]
fn a_puzzle_that_begins_solved_and_has_an_awkward_name_prints_and_plots() {
    let scratch = Scratch::new();
    scratch
        .write("p.toml", "name = 'a--b'\ncolours = ['x']\nstart = ['x//']\ngoal = ['x//|/x/|//x']");
    scratch.run("generate --puzzle p.toml --sizes 1-2").ok();
    scratch.run("stats --format latex").says(0, &["a-{}-{}b"]);
    for sizes in ["1", "1-2"] {
        scratch.run(&format!("stats --puzzle a--b --sizes {sizes} --plot p.svg")).ok();
        assert!(scratch.text("p.svg").contains("a--b") && !scratch.text("p.svg").contains("NaN"));
    }
}

#[test]
fn an_export_is_every_distance_in_position_order() {
    let scratch = Scratch::new();
    for (spec, sizes) in [(bicolour(), 3), (tricolour(), 2), (classic(), 1)] {
        let mut export = scratch
            .command(&format!("export --puzzle {} --sizes {sizes} --out t.bin --data", spec.name));
        feed(export.arg(project("data")), "").ok();
        let expected =
            Space::new(&spec, sizes).distances().into_iter().flat_map(|d| (d as u16).to_le_bytes());
        assert!(scratch.read("t.bin").into_iter().eq(expected));
    }
}

#[test]
fn an_export_past_the_limit_is_refused_with_its_size() {
    let scratch = Scratch::new();
    scratch
        .run("export --sizes 9 --out t.bin")
        .says(2, &["10,319,560,704 bytes", "limit of 4,294,967,296"]);
    scratch.run("export --puzzle classic --sizes 19 --out t.npy").says(2, &["4,649,045,868 bytes"]);
    scratch
        .run("export --puzzle classic --sizes 18 --out t.npy --data data")
        .says(2, &["there is no table"]);
    scratch.run("export --sizes 1 --out t.txt").says(2, &[".npy or .dot"]);
    assert!(scratch.files().is_empty());
}
