use serde_json::json;

use super::{Child, OWN_LESSON, School, column, text};

/// Rh8 mates. White may not castle: the pawn attacks f1.
const CASTLING: &str = "k7/pp6/8/8/8/8/6p1/4K2R w K";

/// The id of a mate in one of the class's own.
fn own_exercise(school: &School, fen: &str) -> String {
    let source = OWN_LESSON.replace("6k1/5ppp/8/8/8/8/8/R3K3 w", fen);
    let saved = school.teacher.post(&school.at("/lessons"), json!({ "source": source })).ok();
    format!("{}/mate", text(&saved["lesson"]))
}

fn back_rank(school: &School) -> String {
    own_exercise(school, "6k1/5ppp/8/8/8/8/8/R3K3 w")
}

/// The path of the attempt.
fn try_moves(child: &Child, exercise: &str, moves: &[&str]) -> String {
    let attempt = child.browser.attempt(exercise);
    for mv in moves {
        child.browser.play(&attempt, mv);
    }
    attempt
}

fn report_page(school: &School) -> String {
    let page = school.teacher.page(&school.at("/report"));
    assert_eq!(page.status, 200);
    page.text()
}

#[test]
fn the_report_lists_what_each_pupil_solved_and_got_wrong_set_or_not() {
    let school = School::start();
    let ([mari, _], exercise) = (school.enrol(["Mari", "Kati"]), back_rank(&school));
    try_moves(&mari, &exercise, &["a1b2", "a1c3", "a1a7", "a1a8"]);
    let pupils = &school.teacher.get(&school.at("/report")).ok()["pupils"];
    assert_eq!(column(pupils, "name"), json!(["Mari", "Kati"]));
    assert_eq!(column(pupils, "solved"), json!([[exercise], []]));
    assert_eq!(column(pupils, "mistakes"), json!([{ "wrong-shape": 2, "not-check": 1 }, {}]));
    assert_eq!(mari.browser.get(&school.at("/report")).failure(), "404 not-found");
}

#[test]
fn the_grid_tells_first_try_from_helped_from_shown() {
    let school = School::start();
    let ([a, b, c, d, _], exercise) = (school.enrol(["A", "B", "C", "D", "E"]), back_rank(&school));
    school.set(json!({ "title": "Mate", "exercises": [exercise] }));
    try_moves(&a, &exercise, &["a1a8"]);
    try_moves(&b, &exercise, &["a1a7", "a1a8"]);
    c.browser.solve_by_hints(&exercise);
    try_moves(&d, &exercise, &["a1a7"]);
    let page = report_page(&school);
    let cells = page.split_once("<tbody>").unwrap().1.split("class=\"outcome ").skip(1);
    let cells: Vec<_> = cells.map(|cell| cell.split('"').next().unwrap()).collect();
    assert_eq!(cells, ["first-try", "helped", "shown", "unsolved", "untried"]);
}

#[test]
fn a_replay_has_every_try_with_what_the_child_was_told() {
    let school = School::start();
    let ([mari], exercise) = (school.enrol(["Mari"]), back_rank(&school));
    let attempt = mari.browser.attempt(&exercise);
    let told = [
        mari.browser.play(&attempt, "a1b2"),
        mari.browser.post(&format!("{attempt}/hint"), json!({})).ok(),
        mari.browser.play(&attempt, "a1a8"),
    ];
    let path = school.at(&format!("/pupils/{}{attempt}", mari.id));
    let steps = &school.teacher.get(&path).ok()["steps"];
    assert_eq!(column(steps, "label"), json!(["a1–b2", "Hint 1", "Ra8#"]));
    assert_eq!(column(steps, "result"), json!(told));
    assert_eq!(school.another_teacher("Other").get(&path).status, 404);
}

#[test]
fn a_misconception_is_counted_among_those_who_met_the_rule() {
    let school = School::start();
    let [a, b, knows, elsewhere, _] = school.enrol(["A", "B", "Knows", "Elsewhere", "Idle"]);
    let exercise = own_exercise(&school, CASTLING);
    try_moves(&a, &exercise, &["e1g1", "e1g1"]);
    try_moves(&b, &exercise, &["e1g1"]);
    knows.browser.solve_by_hints("drill/castling/1");
    elsewhere.browser.solve_by_hints("drill/pins/1");
    let page = report_page(&school);
    assert!(page.contains("2 of 3 tried to castle through check"), "{page}");

    let cure = page.split("data-body=\"").nth(1).unwrap().split('"').next().unwrap();
    school.set(serde_json::from_str(&cure.replace("&quot;", "\"")).unwrap());
    let homework = |child: &Child| child.browser.get("/homework").ok();
    assert!(text(&homework(&b)[0]["exercises"][7]).starts_with("drill/castling/"));
    assert_eq!(homework(&knows), json!([]));
    assert!(!report_page(&school).contains("data-body"), "it is offered once");
}

#[test]
fn a_pupil_is_stuck_until_they_solve_something() {
    let school = School::start();
    let ([mari], exercise) = (school.enrol(["Mari"]), back_rank(&school));
    let attempt = try_moves(&mari, &exercise, &["a1a7"; 5]);
    assert!(report_page(&school).contains("5 tries"));
    mari.browser.play(&attempt, "a1a8");
    assert!(report_page(&school).contains("Nobody is stuck"));
}

#[test]
fn the_csv_has_a_mark_commas_and_a_count_in_each_cell() {
    let school = School::start();
    let ([tonu, _], exercise) = (school.enrol(["Rääk, Tõnu", "Kati"]), back_rank(&school));
    school.set(json!({ "title": "Mate", "exercises": [exercise], "pupils": [tonu.id] }));
    try_moves(&tonu, &exercise, &["a1b2", "a1a8"]);
    let csv = school.teacher.get(&school.at("/report.csv")).text();
    let lines: Vec<_> = csv.split("\r\n").collect();
    let header =
        "Pupil,Solved,Minutes spent,Last worked,Mate (out of 1),Moving a piece as it never moves";
    assert_eq!(lines[0], format!("\u{feff}{header}"));
    assert!(lines[1].starts_with("\"Rääk, Tõnu\",1,") && lines[1].ends_with(",1,1"), "{csv}");
    assert_eq!(lines[2..], ["Kati,0,0,,,0", ""]);
}
