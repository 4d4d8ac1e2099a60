use std::process::Command;

use ratsu::i18n::Language;
use ratsu::lessons::Overlay;
use tempfile::TempDir;

use crate::{LESSON, places, save};

#[test]
fn a_broken_file_keeps_its_last_good_version_while_the_others_change() {
    let folder = TempDir::new().unwrap();
    let mut overlay = Overlay::new(folder.path());
    save(folder.path(), "mine.md", LESSON);
    overlay.load();
    save(folder.path(), "mine.md", LESSON.replace("Õun", "Broken").replace("R7", "B7"));
    save(folder.path(), "rook.md", LESSON);
    for _ in 0..2 {
        let (course, faults) = overlay.load();
        assert_eq!(places(&faults), ["7 flaw-unsolvable"]);
        for (id, language) in ["mine", "rook"]
            .into_iter()
            .flat_map(|id| Language::all().map(move |language| (id, language)))
        {
            assert_eq!(course.lesson(id).unwrap().words(language).title, "Õun");
        }
    }
}

#[test]
fn a_translation_must_match_its_lesson_and_be_up_to_date() {
    let folder = TempDir::new().unwrap();
    let faults_of = |lesson: &str, translation: &str| {
        save(folder.path(), "mine.md", lesson);
        save(folder.path(), "en/mine.md", translation);
        Overlay::new(folder.path()).load().1
    };
    let lesson = LESSON.replace("+++\n\n", "language = \"et\"\n+++\n\n");
    let translation =
        "+++\ntitle = \"Apple\"\n+++\nWords.\n```exercise\nid = \"one\"\ntext = \"A star.\"\n```\n";
    let remedy = faults_of(&lesson, translation)[0].remedy(Language::english());
    let fresh = translation
        .replace("title", &format!("source = \"{}\"\ntitle", remedy.split('"').nth(1).unwrap()));
    assert_eq!(places(&faults_of(&lesson.replace("a6", "a7"), &fresh)), [""; 0]);
    assert_eq!(
        places(&faults_of(&lesson.replace("Prose", "New prose"), &fresh)),
        ["2 translation-stale"]
    );
    assert_eq!(
        places(&faults_of(&lesson, &fresh.replace("\"one\"", "\"two\""))),
        ["6 lesson-translation-differs"]
    );
    assert_eq!(
        places(&faults_of(&lesson, &fresh.replace("text", "fen = \"start\"\ntext"))),
        ["8 lesson-unknown"]
    );
}

#[test]
fn a_new_folder_and_the_guides_lesson_pass_check_and_a_broken_one_does_not() {
    let parent = TempDir::new().unwrap();
    let ratsu = |arguments: &[&str]| {
        Command::new(env!("CARGO_BIN_EXE_ratsu"))
            .current_dir(&parent)
            .args(arguments)
            .output()
            .unwrap()
    };
    assert_eq!(
        [ratsu(&["new", "mine"]), ratsu(&["new", "mine"])].map(|run| run.status.code()),
        [Some(0), Some(1)]
    );
    let guide = include_str!("../../docs/writing-lessons.md");
    save(
        &parent.path().join("mine"),
        "guide.md",
        guide.split("````").nth(1).unwrap().trim_start_matches("markdown"),
    );
    let checked = ratsu(&["check", "mine", "--json"]);
    let printed = String::from_utf8(checked.stdout).unwrap();
    assert_eq!(
        (checked.status.code(), printed.lines().count()),
        (Some(0), 4),
        "{}",
        String::from_utf8_lossy(&checked.stderr)
    );
    assert!(printed.starts_with(r#"{"exercise":"lesson/guide/two-stars","goal":"collect","fen":"8/8/8/8/8/8/8/R7 w - - 0 1","solution":[{"move":"a1a6"},{"move":"a6f6"}]}"#));
    save(&parent.path().join("mine"), "broken.md", LESSON.replace("R7", "B7"));
    let broken = ratsu(&["check", "mine/lessons/broken.md"]);
    assert_eq!(broken.status.code(), Some(1));
    assert!(
        String::from_utf8(broken.stderr)
            .unwrap()
            .contains("broken.md:7: No answer meets the goal.\n  remedy: ")
    );
    assert_eq!(ratsu(&["check", "missing"]).status.code(), Some(1));
}
