//! Whatever people are called, their names stay text: in every page, file and header.

use serde_json::{Value, json};

use super::{OWN_LESSON, School, column, new_class, text};

/// Each would break out of an element, an attribute, a script, a template or a message.
const HOSTILE: &str = r#"</textarea></script><evil x="'>" evil='{{7*7}}{ $name }"#;
const FORMULAS: [&str; 8] =
    ["=1+1", "+1+1", "-1+1", "@SUM(1)", "\t=1+1", "＝1+1", "\"=1+1", "Mari;=1+1,=2+2"];

#[track_caller]
fn assert_stays_text(page: &str, path: &str) {
    assert!(page.contains("&lt;evil"), "{path} does not show the name at all");
    for escaped in ["<evil", "\" evil=", "evil='"] {
        assert!(!page.contains(escaped), "{path} has {escaped}");
    }
    assert_eq!(
        page.matches("&lt;evil").count(),
        page.matches("{{7*7}}{ $name }").count(),
        "{path}"
    );
}

#[test]
fn hostile_names_stay_text_in_every_page() {
    let mut school = School::start();
    let teacher = school.another_teacher(HOSTILE);
    school.class = new_class(&teacher, HOSTILE);
    new_class(&teacher, HOSTILE);
    school.teacher = teacher;
    let [pupil, archived] = school.enrol([HOSTILE, HOSTILE]);
    let (teacher, member) = (&school.teacher, school.server.member(&format!("{HOSTILE}2")));
    teacher
        .patch(&school.at(&format!("/pupils/{}", archived.id)), json!({ "archived": true }))
        .ok();
    member.post("/join/account", json!({ "code": school.open() })).ok();

    let source = OWN_LESSON.replace("\"Back rank\"", &Value::from(HOSTILE).to_string());
    let lesson = teacher.post(&school.at("/lessons"), json!({ "source": source })).ok();
    let assignment = school.set(json!({ "title": HOSTILE, "lessons": [lesson["lesson"]] }));
    let attempt = pupil.browser.attempt(&format!("{}/mate", text(&lesson["lesson"])));
    (0..5).for_each(|_| drop(pupil.browser.play(&attempt, "a1b2")));

    let ids = [
        ("/classes/{id}", school.class.clone()),
        ("{pupil}", pupil.id.clone()),
        ("{lesson}", text(&lesson["id"])),
        ("{assignment}", assignment),
        ("/attempts/{attempt}", attempt),
    ];
    let routes = ratsu::web::routes().0.into_iter().map(|route| route.path);
    let pages = routes.filter(|path| path.starts_with("/classes"));
    let filled = pages.map(|path| ids.iter().fold(path, |path, (from, to)| path.replace(from, to)));
    let mut paths: Vec<_> = filled.filter(|path| !path.contains('{')).collect();
    assert!(paths.len() >= 15, "{paths:?}");
    paths.push(school.at("/report?lesson=all"));
    for path in &paths {
        let page = teacher.page(path);
        assert!(page.status < 500, "{path}");
        assert_stays_text(&page.text(), path);
    }
    for (visitor, path) in
        [(&pupil.browser, "/"), (&member, "/join"), (&school.administrator, "/admin")]
    {
        assert_stays_text(&visitor.page(path).text(), path);
    }

    let export = teacher.get(&school.at(&format!("/pupils/{}/export", pupil.id)));
    assert_eq!(export.ok()["name"], HOSTILE);
    for file in [export, teacher.get(&school.at("/report.csv"))] {
        assert!(file.header("content-disposition").starts_with("attachment"));
        assert!(!format!("{:?}", file.headers).contains("evil"));
    }
}

#[test]
fn a_teachers_markdown_runs_no_script() {
    let school = School::start();
    let prose = "<script>evil()</script><img src=x onerror=evil()>[click](javascript:evil())";
    let source = json!({ "source": OWN_LESSON.replace("Look at", &format!("Hello {prose}")) });
    let preview = school.teacher.post(&school.at("/preview"), source.clone()).text();
    let id = text(&school.teacher.post(&school.at("/lessons"), source).ok()["id"]);
    for shown in [preview, school.teacher.page(&school.at(&format!("/lessons/{id}"))).text()] {
        assert!(shown.contains("Hello") && !shown.contains("evil"), "{shown}");
    }
}

#[test]
fn no_name_is_a_formula_whichever_separator_the_spreadsheet_expects() {
    let school = School::start();
    school.enrol(FORMULAS);
    school.set(json!({ "title": FORMULAS[0], "lessons": ["lesson/rook"] }));
    let csv = school.teacher.get(&school.at("/report.csv")).text();
    assert_eq!(csv.lines().count(), 1 + FORMULAS.len());
    for cell in csv.split([',', ';', '\t', '\n']) {
        let start = cell.trim_start_matches(['"', ' ']);
        assert!(!start.starts_with(['=', '+', '-', '@', '＝']), "{cell} in {csv}");
    }
    let report = school.teacher.get(&school.at("/report")).ok();
    assert_eq!(column(&report["pupils"], "name"), json!(FORMULAS.map(str::trim)));
}
