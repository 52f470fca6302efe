use std::io::{BufRead, BufReader, Write};

use crate::{run, start};

#[test]
fn status_names_the_winner_and_the_cells() {
    let draw = "617315721371413543521632362446574577645622";
    let run = run("status", None, format!("-\n1212121\n71122334\n{draw}\n"));
    assert!(run.out.lines().eq([
        "- playing",
        "1212121 first 1,1 1,2 1,3 1,4",
        "71122334 second 1,1 2,1 3,1 4,1",
        &format!("{draw} draw"),
    ]));
}

#[test]
fn a_bad_line_is_reported_and_the_batch_goes_on() {
    let run = run("status", None, b"4444444\n48\n4\xff\n\n44\n");
    assert_eq!(run.out, "4444444 illegal\n48 illegal\n4\u{fffd} illegal\n illegal\n44 playing\n");
    assert!(
        run.errors.starts_with(
            "four: line 1: disc 7 cannot be played: column 4 is full\nfour: line 2: '8'"
        )
    );
    assert!(!run.succeeded);
}

#[test]
fn a_file_from_windows_reads_like_a_clean_one() {
    let run = run("status", None, "\u{feff}44\r\n 45 \r\n-");
    assert_eq!((&*run.out, run.succeeded), ("44 playing\n45 playing\n- playing\n", true));
}

#[test]
fn each_answer_comes_before_the_next_line_is_read() {
    let mut child = start("move --level normal", None);
    writeln!(child.stdin.as_ref().unwrap(), "17171").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(answer, "17171 1");
    assert!(child.wait().unwrap().success());
}

#[test]
fn move_draws_on_one_random_stream() {
    let moves = |seed| run(&format!("move --level easy --seed {seed}"), None, "-\n".repeat(30)).out;
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
    assert!(moves(1).lines().any(|line| line != moves(1).lines().next().unwrap()));
}

#[test]
fn a_finished_game_has_no_move_and_no_score() {
    for command in ["move --level perfect", "solve"] {
        let run = run(command, None, "1212121\n");
        assert_eq!(
            (&*run.out, &*run.errors),
            ("1212121 illegal\n", "four: line 1: the game is over\n")
        );
    }
}

#[test]
fn solve_prints_scores_nodes_and_time() {
    let fields = |arguments, moves| -> Vec<Vec<String>> {
        run(arguments, None, moves)
            .out
            .lines()
            .map(|line| line.split(' ').map(Into::into).collect())
            .collect()
    };
    let opening = &fields("solve --columns", "-\n")[0];
    assert_eq!(opening[..3], ["-", "1", "0"]);
    assert_eq!(opening[4..], ["-2", "-1", "0", "1", "0", "-1", "-2"]);
    assert_eq!(fields("solve --columns", "444444\n")[0][7], "x");

    let twice = fields("solve --no-book", "3346515772\n3346515772\n");
    assert_eq!(
        (twice[0].len(), &twice[0][..3]),
        (4, &twice[1][..3]),
        "the table is emptied for each line"
    );
    assert_ne!(twice[0][2], "0");
}

#[test]
fn hint_prints_a_column_and_its_reason() {
    let run = run("hint", None, "121212\n17171\n4455\n-\n3444\n14\n1212121\n");
    assert!(run.out.lines().eq([
        "121212 1 wins-now",
        "17171 1 blocks",
        "4455 3 two-threats",
        "- 4 wins",
        "3444 4 draws",
        "14 4 resists",
        "1212121 illegal",
    ]));
    assert!(!run.succeeded);
}

#[test]
fn review_prints_the_places_of_the_mistakes() {
    let run = run("review", None, "4455667\n-\n8\n");
    assert!(run.out.lines().eq([
        r#"{"moves":"4455667","mistakes":[3,4]}"#,
        r#"{"moves":"-","mistakes":[]}"#,
        "8 illegal",
    ]));
}

#[test]
fn explain_prints_the_slip_or_the_story_of_each_finished_game() {
    let draw = "617315721371413543521632362446574577645622";
    let run = run("explain", None, format!("43431343\n436657554534463747\n{draw}\n44\n"));
    let lines: Vec<_> = run.out.lines().collect();
    let start =
        r#"{"moves":"43431343","place":7,"idea":"missed-block","better":3,"line":"43431343","#;
    assert!(
        lines[0].starts_with(start) && lines[0].ends_with(r#"Column 3 would have stopped it."}"#)
    );
    assert!(lines[1].contains(r#""place":5,"idea":"forcing","better":7,"line":null,"#));
    assert!(lines[2].contains(r#""place":null,"idea":null,"better":null,"line":null,"#));
    assert_eq!(
        (lines[3], &*run.errors, run.succeeded),
        ("44 illegal", "four: line 4: the game is not over\n", false)
    );
}

#[test]
fn read_prints_each_game_as_columns_and_says_why_it_refuses_one() {
    let run = run("read", None, "\u{feff}1. d1 d2 2. e1 c1\r\n[3, 3, 0]\n-\n4 4 9\n\n");
    assert_eq!(run.out, "4453\n441\n-\n4 4 9 illegal\n illegal\n");
    assert_eq!(
        run.errors,
        "four: line 4: Move 3: “9” is not a column.\nfour: line 5: There are no moves to read.\n"
    );
    assert!(!run.succeeded);
}

#[test]
fn puzzles_prints_four_fields_for_each() {
    let run = run("puzzles", None, "");
    assert!(run.succeeded && run.out.lines().count() >= 500);
    assert!(run.out.lines().all(|line| line.split(' ').count() == 4));
}
