//! Worksheets and their keys.

use ratsu::app::Content;
use ratsu::classroom::paper::Solution;
use ratsu::exercise::Exercise;
use serde_json::json;

use crate::classes::School;
use crate::server::Client;

fn printed(client: &Client, path: &str) -> String {
    let page = client.page(path);
    assert_eq!(page.status, 200, "{path}");
    page.text()
}

fn count(page: &str, class: &str) -> usize {
    page.matches(&format!("class=\"{class}")).count()
}

#[test]
fn a_lesson_prints_six_or_twelve_a_page_and_only_a_teacher_gets_its_key() {
    let school = School::start();
    let ([ada], stranger) = (school.enrol(["Ada"]), school.server.client());
    let size = Content::built_in().course.lesson("castling").unwrap().exercises().count();
    for per in [6, 12] {
        let sheet = printed(&stranger, &format!("/lessons/castling/worksheet?per={per}"));
        assert_eq!(
            (count(&sheet, "printed"), count(&sheet, "sheet per-")),
            (size, size.div_ceil(per))
        );
        assert_eq!((count(&sheet, "answer"), count(&sheet, "arrow")), (0, 0));
        assert!(count(&sheet, "lead-in") > 0 && count(&sheet, "boxes") > 0);
    }
    assert_eq!(stranger.page("/lessons/castling/worksheet?per=7").status, 422);
    let key = "/lessons/castling/worksheet/key";
    assert_eq!((stranger.page(key).status, ada.browser.page(key).status), (401, 403));
    assert!(printed(&school.teacher, key).contains("Ke1–g1"));
}

#[test]
fn homework_prints_for_its_class_with_the_same_puzzles_as_its_key() {
    let school = School::start();
    let ([ada], other) = (school.enrol(["Ada"]), school.another_teacher("Other"));
    let id = school.set(json!({ "title": "<b>Mates", "puzzles": { "count": 3, "mate_in": 1 } }));
    let path = school.at(&format!("/assignments/{id}/worksheet"));
    let key = format!("{path}/key");
    let pieces = |page: &str| -> Vec<String> {
        page.split("pieces.svg#").skip(1).map(|rest| rest[..18].to_owned()).collect()
    };
    let (sheet, answers) = (printed(&ada.browser, &path), printed(&school.teacher, &key));
    assert_eq!((count(&sheet, "printed"), count(&answers, "answer")), (3, 3));
    assert_eq!(pieces(&sheet), pieces(&answers));
    assert!(sheet.contains("&lt;b&gt;Mates") && !sheet.contains("<b>Mates"));
    assert_eq!(
        [other.page(&path), other.page(&key), ada.browser.page(&key)].map(|it| it.status),
        [404; 3]
    );
}

#[test]
fn a_choice_of_puzzles_gets_an_address_of_its_own() {
    let school = School::start();
    let made = school.teacher.page("/puzzles/worksheet?mate_in=2&theme=&count=7");
    let sheet = printed(&school.teacher, made.header("location"));
    assert_eq!(count(&sheet, "printed"), 7);
    assert_eq!(school.teacher.page("/puzzles/worksheet?count=49").status, 413);
    assert_eq!(school.teacher.page("/worksheet?exercises=lesson/none/x").status, 404);
}

#[test]
fn a_key_lists_every_right_first_move() {
    let ladder = json!({ "id": "x", "fen": "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", "goal": "mate", "mate-in": 2 });
    let solution = Solution::of(&serde_json::from_value::<Exercise>(ladder).unwrap()).unwrap();
    let mut keys: Vec<_> =
        solution.first_answers().map(|it| it.as_move().unwrap().to_string()).collect();
    keys.sort();
    assert_eq!((keys, solution.is_open), (vec!["a2a7".to_owned(), "b1b7".to_owned()], false));
    assert!(solution.ways.iter().all(|way| way.len() == 2 && way[0].reply.is_some()));
}

#[test]
fn the_judge_accepts_every_way_in_the_key_of_every_lesson() {
    for lesson in &Content::built_in().course.lessons {
        for exercise in lesson.exercises().map(|(_, entry)| &entry.exercise) {
            for way in Solution::of(exercise).expect(&exercise.id).ways {
                let mut run = exercise.start().unwrap();
                for turn in way {
                    assert_eq!(run.answer(turn.answer).unwrap().reply(), turn.reply);
                }
                assert!(run.is_solved(), "{}", exercise.id);
            }
        }
    }
}
