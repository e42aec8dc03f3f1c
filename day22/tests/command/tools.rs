//! `trace`, `explain`, `draw`, `generate` and `completions`.

use serde_json::json;

use crate::*;

const TINY: &str = "  ....\n  ....\n  ..\n  ..\n....\n....\n.#\n..\n\nL3R1";

#[test]
fn trace_has_a_line_for_each_instruction() {
    day22(&["trace"]).stdin(TINY).assert().success().stdout_eq(concat!(
        "  step  instruction    row  column  facing\n",
        "     0            -      1       3  east\n",
        "     1            L      1       3  north\n",
        "     2            3      7       1  east    seam B from face 1 (north edge) ",
        "to face 6 (west edge); wall at row 7, column 2\n",
        "     3            R      7       1  south\n",
        "     4            1      8       1  south\n",
    ));
    let lines = parse_json_lines(
        &day22(&["trace", "--json", "--part", "1"]).stdin(TINY).assert().success(),
    );
    let start = json!({
        "step": 0, "instruction": null, "row": 1, "column": 3, "facing": "east",
        "seams": [], "wall": null,
    });
    assert_eq!(lines[0], start);
    assert_eq!((&lines[2]["row"], &lines[2]["seams"][0]["to"]["row"]), (&json!(4), &json!(6)));
}

#[test]
fn explain_lists_fourteen_edges() {
    let run = day22(&["explain", FULL]).assert().success();
    let seams = get_stdout(&run)
        .lines()
        .filter(|line| line.ends_with("same") || line.ends_with("reversed"));
    let seams: Vec<Vec<_>> = seams.map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(seams.len(), 14);
    assert!(seams.contains(&vec!["2", "east", "5", "east", "west", "reversed"]));
}

#[test]
fn explain_gives_the_seams_as_json() {
    let cube = &parse_json_lines(&day22(&["explain", "--json", FULL]).assert().success())[0];
    let seam = json!({ "face": 2, "edge": "east", "to_face": 5, "to_edge": "east", "facing": "west", "reversed": true, "formula": "(149 - r, 99)" });
    assert_eq!(
        (&cube["side"], &cube["faces"][5]["row"], &cube["seams"][2]),
        (&json!(50), &json!(151), &seam)
    );
}

#[test]
fn drawing_shows_selected_moves_with_the_last_facing() {
    let draw = |moves| {
        day22(&["draw", "--part", "1", "--moves", moves]).stdin("......\n......\n\n4RR2L1").assert()
    };
    draw("..").success().stdout_eq(">>v<<.\n..v...\n");
    draw("2..2").success().stdout_eq("..v<<.\n......\n");
    draw("4..").code(1);
    draw("2..1").code(2);
}

#[test]
fn piped_drawing_is_plain() {
    let drawing = "  ^...\n  ....\n  ..\n  ..\n....\n....\nv#\nv.\n";
    day22(&["draw"]).stdin(TINY).assert().success().stdout_eq(snapbox::Data::text(drawing).raw());
    let cycle =
        day22(&["draw", "--part", "1"]).stdin("...\n\n1000000000000000000").assert().success();
    cycle.stdout_eq(">>>\n");
}

#[test]
fn explain_svg_has_each_seam_letter_on_two_edges() {
    let run = day22(&["explain", "--svg", "-", FULL]).assert().success();
    // The legend has one more `A`.
    let counts = ["A", "B", "C", "D", "E", "F", "G", "H"]
        .map(|letter| get_stdout(&run).matches(&format!(">\n{letter}\n<")).count());
    assert_eq!(counts, [3, 2, 2, 2, 2, 2, 2, 0]);
}

/// Evaluates one coordinate of a formula, such as `149 - r`, for `tile`.
fn evaluate_term(term: &str, tile: day22::Point2D) -> i32 {
    let parse_operand = |operand: &str| match operand {
        "r" => tile.y,
        "c" => tile.x,
        number => number.parse().unwrap(),
    };
    match term.split(' ').collect::<Vec<_>>()[..] {
        [operand] => parse_operand(operand),
        [left, "+", right] => parse_operand(left) + parse_operand(right),
        [left, "-", right] => parse_operand(left) - parse_operand(right),
        _ => panic!("invalid term {term:?}"),
    }
}

#[test]
fn formulas_match_the_walk_on_all_64_nets() {
    for (net, side) in day22::generate::Net::all().into_iter().zip([1, 2, 5].into_iter().cycle()) {
        let text = day22::generate::Recipe { net, side, moves: 1, ..Default::default() }
            .generate()
            .unwrap();
        let report =
            &parse_json_lines(&day22(&["explain", "--json"]).stdin(&text).assert().success())[0];
        let puzzle: day22::Puzzle = text.parse().unwrap();
        let cube = puzzle.cube().unwrap();
        for (index, seam) in cube.seams().enumerate() {
            let formula = report["seams"][index]["formula"].as_str().unwrap();
            let (row, column) = formula.trim_matches(['(', ')']).split_once(", ").unwrap();
            for exit in
                (0..cube.side()).map(|lane| cube.along_edge(cube.ends(seam).0, seam.exit, lane))
            {
                let entry = puzzle.ahead(exit, day22::Part::Two).unwrap().unwrap().location;
                assert_eq!(
                    [row, column].map(|term| evaluate_term(term, exit.location)),
                    [entry.y, entry.x]
                );
            }
        }
    }
}

#[test]
fn every_subcommand_reports_errors_as_json() {
    for arguments in [&["solve"][..], &["trace"], &["explain"], &["diagnose", "--got", "1"]] {
        let invalid = day22(arguments).arg("--json").stdin("..\n\n1x").assert().code(1);
        let object = &parse_json_lines(&invalid)[0];
        assert_eq!((&object["file"], &object["line"]), (&json!("-"), &json!(3)));
        let missing = day22(arguments).args(["--json", "missing.txt"]).assert().code(1);
        assert_contains(parse_json_lines(&missing)[0]["error"].as_str().unwrap(), "cannot read");
    }
}

#[cfg(unix)]
#[test]
fn picture_on_stdout_is_appended_to_a_redirected_file() {
    let log = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&log, "kept\n").unwrap();
    let appending = std::fs::File::options().append(true).open(&log).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_day22"));
    command
        .current_dir(get_workspace_root())
        .args(["draw", "--svg", "/dev/stdout", EXAMPLE])
        .stdout(appending);
    assert!(command.status().unwrap().success());
    assert!(read_file(&log).starts_with("kept\n<svg"), "{}", read_file(&log));
}

#[test]
fn huge_bounding_box_is_not_drawn() {
    let text = format!("{}\n{}\n1", ".".repeat(100_000), ".\n".repeat(100_000));
    assert!(
        get_stderr(&day22(&["draw", "--part", "1"]).stdin(text).assert().code(1)).contains("limit")
    );
}

#[test]
fn generate_reproduces_the_default_input() {
    assert_eq!(get_stdout(&day22(&["generate"]).assert().success()), read_file(FULL));
    let run =
        day22(&["generate", "--net", "example", "--side", "1", "--walls", "0", "--moves", "1"]);
    assert_eq!(get_stdout(&run.assert().success()), "  .\n...\n  ..\n\n1\n");
}

#[test]
fn every_subcommand_has_an_example_and_completions() {
    let completions = day22(&["completions", "bash"]).assert().success();
    assert!(get_stdout(&completions).contains("--svg"));
    let zsh = day22(&["completions", "zsh"]).assert().success();
    assert_contains(get_stdout(&zsh), "|| _files ;|");
    assert!(!get_stdout(&zsh).contains("$line[2]"));
    for name in ["solve", "trace", "explain", "draw", "diagnose", "generate"] {
        let help = day22(&[name, "--help"]).assert().success();
        assert!(get_stdout(&help).contains(&format!("Example:\n  day22 {name} ")));
    }
}
