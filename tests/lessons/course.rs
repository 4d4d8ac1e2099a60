use ratsu::lessons::{Course, Figure, built_in_files};
use ratsu::rules::Reason;
use strum::IntoEnumIterator;

#[test]
fn the_course_is_whole_and_each_chapter_ends_with_a_test() {
    let (course, faults) = Course::load(&built_in_files());
    assert_eq!(faults, []);
    let taught: Vec<_> = course.lessons.iter().filter(|lesson| !lesson.is_test).collect();
    let first: Vec<_> = taught.iter().take(10).map(|lesson| lesson.id.as_str()).collect();
    assert_eq!(
        first,
        [
            "board",
            "rook",
            "bishop",
            "queen",
            "king",
            "knight",
            "pawn",
            "check",
            "castling",
            "en-passant"
        ]
    );
    assert!(
        taught.len() >= 30 && taught.iter().flat_map(|lesson| lesson.exercises()).count() >= 300
    );
    for lesson in taught {
        let has_diagram = lesson.figures.iter().any(|figure| matches!(figure, Figure::Diagram(_)));
        assert!(has_diagram && lesson.exercises().count() >= 8, "{}", lesson.id);
    }
    assert!(
        course.chapters.iter().all(|chapter| course.lessons_of(chapter).last().unwrap().is_test)
    );
}

#[test]
fn each_refusal_that_breaks_a_rule_is_cured_by_one_lesson() {
    let (course, _) = Course::load(&built_in_files());
    for reason in Reason::iter().filter(|reason| {
        !matches!(reason, Reason::GameOver | Reason::EmptySquare | Reason::WrongShape)
    }) {
        let cures = course
            .lessons
            .iter()
            .filter(|lesson| lesson.teaches.iter().any(|code| code == reason.code()));
        assert_eq!(cures.count(), 1, "{reason:?}");
    }
}
