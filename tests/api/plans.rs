//! Lesson plans: their files, and starting one.

use ratsu::app::Content;
use ratsu::classroom::plans::{self, Doing};
use serde_json::json;

use crate::classes::{School, column, text};

#[test]
fn twelve_sound_plans_cover_the_course_and_each_has_all_four_kinds_of_work() {
    let (course, built_in) = (Content::built_in().course, plans::built_in());
    assert_eq!((built_in.plans.len(), built_in.faults_against(&course)), (12, Vec::new()));
    let mut covered = Vec::new();
    for plan in &built_in.plans {
        let has = |kind: fn(&Doing) -> bool| plan.parts.iter().any(|part| kind(&part.doing));
        assert!(has(|it| matches!(it, Doing::Show(_))), "{}", plan.id);
        assert!(has(|it| matches!(it, Doing::Practise(_))), "{}", plan.id);
        assert!(has(|it| matches!(it, Doing::Play(_))), "{}", plan.id);
        assert!(!plan.homework.lessons.is_empty(), "{}", plan.id);
        covered.extend(&plan.homework.lessons);
        for part in &plan.parts {
            if let Doing::Show(id) | Doing::Practise(id) = &part.doing {
                covered.push(id);
            }
        }
    }
    for lesson in &course.lessons {
        assert!(covered.contains(&&lesson.id), "no plan has {}", lesson.id);
    }
}

#[test]
fn the_loader_reports_every_fault_with_its_place() {
    let plan = "title = 'A'\naim = 'B'\n\n[[part]]\nminutes = 40\nshow = 'roook'\nnotes = 'C'\n\n\
        [homework]\ndrills = { none = 3 }\n";
    let words = "title = 'A'\naim = 'B'\nnotes = []\n";
    let files = [("a", plan), ("b", "title = 'A'\naim = 3"), ("en/a", words), ("en/c", words)];
    let loaded = plans::load(files.map(|(name, text)| (format!("{name}.toml"), text.to_owned())));
    let faults = loaded.faults_against(&Content::built_in().course);
    let places: Vec<_> =
        faults.iter().map(|it| format!("{}:{} {}", it.file, it.line, it.problem.id)).collect();
    let expected = [
        "plans/a.toml:1 plan-length",
        "plans/b.toml:2 plan-unreadable",
        "plans/en/a.toml:1 plan-notes",
        "plans/en/c.toml:1 plan-stray",
        "plans/a.toml:4 plan-unknown",
        "plans/a.toml:1 plan-unknown",
    ];
    assert_eq!(places, expected);

    let faults = |files: &[(&str, &str)]| {
        let loaded =
            plans::load(files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())));
        loaded.translation_faults().into_iter().map(|fault| fault.problem.id).collect::<Vec<_>>()
    };
    assert_eq!(faults(&[("a.toml", plan)]), ["translation-missing"]);
    assert_eq!(
        faults(&[("a.toml", plan), ("et/a.toml", &words.replace("[]", "['C']"))]),
        ["translation-stale"]
    );
}

#[test]
fn every_plan_starts_with_one_request_sets_its_homework_once_and_runs_to_its_end() {
    let school = School::start();
    let [ada] = school.enrol(["Ada"]);
    let listed = school.teacher.get(&school.at("/plans")).ok();
    for plan in listed.as_array().unwrap() {
        let start = school.at(&format!("/plans/{}", text(&plan["id"])));
        assert_eq!(ada.browser.post(&start, json!({})).status, 404);
        assert_eq!([(); 2].map(|()| school.teacher.post(&start, json!({})).status), [204; 2]);
        assert_eq!(school.projector()["plan"]["title"], plan["title"]);
        for part in 0..plan["parts"].as_array().unwrap().len() {
            let command = json!({ "do": "part", "plan": plan["id"], "part": part });
            school.teacher.post(&school.at("/live"), command).ok();
            assert_eq!(ada.browser.page(&text(&ada.join()["href"])).status, 200);
        }
    }
    let mut set = column(&school.teacher.get(&school.at("/assignments")).ok(), "title");
    set.as_array_mut().unwrap().reverse();
    assert_eq!(set, column(&listed, "title"));
    assert_eq!(
        school.teacher.post(&school.at("/plans/none"), json!({})).failure(),
        "404 no-such-plan"
    );
}
