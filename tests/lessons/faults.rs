use ratsu::i18n::Language;

use crate::{LESSON, load, places};

#[test]
fn each_slip_is_named_on_its_line() {
    for (right, slip, fault) in [
        ("+++\ntitle", "title", "1 lesson-no-front-matter"),
        ("title", "icon = 'horse'\ntitle", "2 lesson-unknown"),
        ("\"one\"", "“one”", "8 lesson-curly-quotes"),
        ("\"one\"", "one", "8 lesson-syntax"),
        ("\"one\"", "\"a/b\"", "8 lesson-bad-name"),
        ("id = \"one\"\n", "", "7 flaw-missing"),
        ("R7 w", "R8 w", "9 lesson-bad-fen"),
        ("\"collect\"", "\"colect\"", "10 lesson-unknown"),
        ("\"a6\"", "\"a9\"", "11 lesson-bad-value"),
        ("[\"a6\"]", "[]", "7 flaw-starts-solved"),
        ("R7 w", "B7 w", "7 flaw-unsolvable"),
        ("text =", "moves = \"Rb2\"\ntext =", "12 lesson-bad-move"),
        ("```exercise", "```excercise", "7 lesson-unknown"),
        ("Täht.\"\n```", "Täht.\"", "7 lesson-unclosed-block"),
    ] {
        assert_eq!(places(&load(LESSON.replacen(right, slip, 1)).1), [fault], "{slip}");
    }
}

#[test]
fn all_faults_come_at_once_and_an_unknown_key_gets_a_suggestion() {
    let (_, faults) = load(
        LESSON.replace("title", "titel").replace("text", "txet = 1\nsaef")
            + &LESSON[LESSON.find("```").unwrap()..],
    );
    assert_eq!(
        places(&faults),
        [
            "1 flaw-missing",
            "2 lesson-unknown",
            "13 lesson-unknown",
            "12 lesson-unknown",
            "16 lesson-duplicate-id"
        ]
    );
    let suggests = |index: usize, key: &str| {
        faults[index].remedy(Language::english()).starts_with(&format!("Did you mean “{key}”?"))
    };
    assert!(suggests(1, "title") && suggests(2, "safe") && suggests(3, "text"));
}

#[test]
fn a_lesson_loads_as_notepad_saves_it() {
    let windows = LESSON.replace('\n', "\r\n");
    let utf16: Vec<u8> =
        format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = windows.chars().map(|letter| letter as u8).collect();
    for bytes in [
        format!("\u{feff}\r\n{windows}").into_bytes(),
        utf16,
        latin,
        LESSON.replace('\n', "\r").into_bytes(),
    ] {
        let (course, faults) = load(bytes);
        let words = &course.lesson("mine").unwrap().original;
        assert_eq!(
            (places(&faults).len(), words.title.as_str(), words.steps[0].text.as_deref()),
            (0, "Õun", Some("Täht."))
        );
    }
}

#[test]
fn prose_is_sanitised_and_moves_are_no_list() {
    let prose = "<script>alert(1)</script>\n\n[a](javascript:alert(1)) <b onclick=x>b</b> ![c](http://other.example/c.png)\n\n1. e4 e5\n\nSteps:\n\n1. Look";
    let html =
        load(LESSON.replace("Prose.", prose)).0.lesson("mine").unwrap().original.steps[0].html();
    assert!(
        ["script", "onclick", "other.example"].iter().all(|danger| !html.contains(danger)),
        "{html}"
    );
    assert!(
        html.contains("<b>b</b>")
            && html.contains("<p>1. e4 e5</p>")
            && html.contains("<li>Look</li>"),
        "{html}"
    );
}
