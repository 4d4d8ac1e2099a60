use ratsu::exercise::Goal;
use ratsu::i18n::Language;
use ratsu::lessons::study::Study;
use ratsu::lessons::{Figure, Lesson, SourceFile};
use ratsu::notation::{pgn, text};

use crate::command::ratsu;
use crate::pgn::ANNOTATED;
use crate::{BACK_RANK, MATE_IN_2, fuzz, uci};

const FORK: &str = r#"[Event "Forks: The knight"]
[Site "https://example.org/study/a"]
[FEN "r3k3/8/8/3N4/8/8/7P/4K3 w"]

{Win the rook. [%cal Gd5c7]} 1. Nc7+! {Both at once. [%csl Ra8,Re8]} (1. Nf6+? {Only a check.}) 1... Kd7 (1... Kf7 2. Nxa8) 2. Nxa8 *
"#;

fn markdown(text: &str) -> Vec<String> {
    let mut study = Study::new(Language::english());
    pgn::read(text.as_bytes()).flatten().for_each(|game| study.add(&game).unwrap());
    study.lessons("Untitled")
}

/// As `ratsu check` loads and proves them.
fn checked(text: &str) -> Vec<Lesson> {
    let check = |text: String| {
        let (file, mut faults) =
            (SourceFile { name: "a.md".into(), path: "a.md".into(), text }, Vec::new());
        let lesson = Lesson::read("a", "lesson/a", &file, &mut faults);
        faults.extend(
            lesson
                .iter()
                .flat_map(|it| it.exercises().filter_map(|(_, entry)| it.prove(entry).err())),
        );
        assert_eq!(faults, [], "{}", file.text);
        lesson.unwrap()
    };
    markdown(text).into_iter().map(check).collect()
}

fn goals(text: &str) -> Vec<Goal> {
    checked(text)[0].exercises().map(|(_, entry)| entry.exercise.goal.clone()).collect()
}

#[test]
fn a_chapter_sets_its_task_and_then_shows_its_comments() {
    let expected = r#"+++
title = "Forks"
language = "en"
+++

## The knight

Win the rook.

```exercise
id = "the-knight"
fen = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1"
goal = "line"
lines = ["1. Nc7+ Kd7 2. Nxa8", "1. Nc7+ Kf7 2. Nxa8"]
arrows = ["d5c7"]
```

**1. Nc7+!** Both at once.

Instead of 1. Nc7+!: **1. Nf6+?** Only a check.

```diagram
fen = "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1"
moves = "Nc7+"
squares = ["a8", "e8"]
```
"#;
    assert!(markdown(FORK)[0].starts_with(expected), "{}", markdown(FORK)[0]);
    assert_eq!(checked(FORK)[0].figures.len(), 4);
}

#[test]
fn a_proved_mate_accepts_every_right_move_and_an_unforced_one_is_a_line() {
    assert_eq!(
        goals(&format!("[FEN \"{MATE_IN_2}\"] 1. Re8+ Rxe8 2. Rxe8#"))[0].mate_in(),
        Some(2)
    );
    assert_eq!(goals(&format!("[FEN \"{BACK_RANK}\"] {{Mate in one!}} *"))[0].mate_in(), Some(1));
    assert_eq!(goals(&format!("[FEN \"{BACK_RANK}\"] 1. Rb1 Kh8 2. Rb8#"))[0].name(), "line");
}

#[test]
fn the_board_that_faces_the_second_player_makes_the_first_move_a_lead_in() {
    let lesson = checked("[ChapterMode \"gamebook\"]\n[Orientation \"black\"]\n1. e4 c5 2. Nf3 d6")
        .remove(0);
    assert_eq!(uci(&lesson.exercises().next().unwrap().1.exercise.lead_in), "e2e4");
}

#[test]
fn a_game_is_shown_with_its_arrows_and_variations() {
    let lesson = checked(ANNOTATED).remove(0);
    let Figure::Diagram(first) = &lesson.figures[0] else { panic!() };
    assert_eq!((uci(&first.arrows), first.highlights.len()), ("d1h5 f1c4".into(), 1));
    assert!(lesson.original.steps.iter().any(|step| step.markdown.contains("**2. c3**")));
    assert_eq!(
        (lesson.exercises().count(), lesson.original.title.as_str()),
        (0, "The \"club\" final")
    );
}

#[test]
fn an_authors_text_stays_text() {
    let comment = "+++\n\n```exercise\n\n# a *b* <script>c</script> [d](e)\n\n1. f &lt; <b>g</b>";
    let html = checked(&format!("{{{comment}}} 1. e4"))[0].original.steps[0].html();
    let paragraphs = [
        "+++",
        "```exercise",
        "# a *b* &lt;script&gt;c&lt;/script&gt; [d](e)",
        "1. f &amp;lt; <b>g</b>",
    ];
    assert!(html.ends_with(&paragraphs.map(|text| format!("<p>{text}</p>\n")).concat()), "{html}");
}

#[test]
fn a_long_study_becomes_several_lessons_with_every_exercise() {
    let lessons = checked(&FORK.repeat(130));
    assert_eq!(
        lessons.iter().map(|lesson| lesson.exercises().count()).collect::<Vec<_>>(),
        [100, 30]
    );
    assert_eq!(lessons[1].original.title, "Forks, part 2");
}

#[test]
fn whatever_is_read_of_a_damaged_study_passes_check() {
    let mutants = fuzz::mutants(FORK, 1000).chain(fuzz::mutants(ANNOTATED, 1000));
    assert!(mutants.map(|mutant| checked(&text::decode(&mutant)).len()).sum::<usize>() > 200);
}

#[test]
fn the_command_keeps_good_chapters_and_never_overwrites_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lessons/forks.md");
    let call = ["lessons", "import", "-", "--out", file.to_str().unwrap()];
    let run = ratsu(&call, &format!("[Variant \"Atomic\"] *\n{FORK}"));
    assert!(run.status == 1 && run.err.starts_with("-:1: This game is Atomic."), "{}", run.err);
    assert_eq!(ratsu(&call, ANNOTATED).status, 2);
    assert_eq!(
        ratsu(&["check", call[4], "--json"], "").each("exercise")[0],
        "lesson/forks/the-knight"
    );
}
