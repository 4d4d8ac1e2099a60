use serde_json::json;

use super::{OWN_LESSON, School, column, new_class, text};

#[test]
fn homework_reaches_those_it_is_for_with_the_soonest_due_first() {
    let school = School::start();
    let [mari, kati] = school.enrol(["Mari", "Kati"]);
    let one = ["drill/pins/1", "drill/pins/1"];
    school.set(
        json!({ "title": "Soon", "exercises": one, "due": "2001-02-03", "pupils": [mari.id] }),
    );
    school.set(json!({ "title": "Rook", "lessons": ["lesson/rook"] }));
    let [late] = school.enrol(["Late"]);
    let titles = |child: &super::Child| column(&child.browser.get("/homework").ok(), "title");
    assert_eq!(titles(&mari), json!(["Soon", "Rook"]));
    assert_eq!([titles(&kati), titles(&late)], [json!(["Rook"]), json!(["Rook"])]);

    mari.browser.solve_by_hints("drill/pins/1");
    let finished = &mari.browser.get("/homework").ok()[1];
    assert_eq!(
        json!([finished["title"], finished["solved"], finished["size"]]),
        json!(["Soon", 1, 1])
    );
}

#[test]
fn homework_is_postponed_and_taken_back() {
    let school = School::start();
    let [mari] = school.enrol(["Mari"]);
    let id =
        school.set(json!({ "title": "Rook", "lessons": ["lesson/rook"], "due": "2001-02-03" }));
    let (path, own) =
        (school.at(&format!("/assignments/{id}")), || mari.browser.get("/homework").ok());
    assert_eq!(own()[0]["late"], true);
    school.teacher.patch(&path, json!({ "due": "2999-01-01" })).ok();
    assert_eq!(own()[0]["late"], false);
    school.teacher.delete(&path).ok();
    assert_eq!(own(), json!([]));
}

#[test]
fn bad_homework_is_refused_with_its_cause() {
    let school = School::start();
    let rook = ["lesson/rook"];
    let drill = |count| json!([{ "kind": "pins", "count": count }]);
    for (mut homework, failure) in [
        (json!({}), "422 empty-homework"),
        (json!({ "exercises": ["lesson/rook/nothing"] }), "404 not-for-homework"),
        (json!({ "lessons": rook, "due": "2030-02-30" }), "422 bad-date"),
        (json!({ "lessons": rook, "pupils": ["0000000000000001"] }), "422 bad-pupils"),
        (json!({ "lessons": rook, "drills": drill(200) }), "413 homework-too-long"),
        (json!({ "puzzles": { "mate_in": 40, "count": 5 } }), "422 no-such-puzzles"),
        (json!({ "drills": drill(u64::MAX) }), "413 homework-too-long"),
    ] {
        homework["title"] = "Title".into();
        assert_eq!(school.teacher.post(&school.at("/assignments"), homework).failure(), failure);
    }
    assert_eq!(school.teacher.get(&school.at("/assignments")).ok(), json!([]));
}

#[test]
fn a_teachers_lesson_is_played_by_its_class_alone() {
    let school = School::start();
    let [mari] = school.enrol(["Mari"]);
    let saved = school.teacher.post(&school.at("/lessons"), json!({ "source": OWN_LESSON })).ok();
    let wanted = json!({ "exercise": format!("{}/mate", text(&saved["lesson"])) });
    assert_eq!(mari.browser.post("/attempts", wanted.clone()).ok()["prompt"], "Finish it.");
    for outsider in
        [school.server.client(), school.server.member("Uku"), school.another_teacher("Other")]
    {
        assert_eq!(outsider.post("/attempts", wanted.clone()).failure(), "404 no-such-exercise");
    }
    let elsewhere = format!("{}/assignments", new_class(&school.teacher, "4A"));
    for homework in [
        json!({ "title": "T", "exercises": [wanted["exercise"]] }),
        json!({ "title": "T", "lessons": [saved["lesson"]] }),
    ] {
        assert_eq!(school.teacher.post(&elsewhere, homework).failure(), "404 not-for-homework");
    }

    let path = school.at(&format!("/lessons/{}", text(&saved["id"])));
    let edited = json!({ "source": OWN_LESSON.replace("Finish it.", "Mate!") }).to_string();
    school.teacher.send("PUT", &format!("/api/v1{path}"), &[], edited.as_bytes()).ok();
    assert_eq!(mari.browser.post("/attempts", wanted).ok()["prompt"], "Mate!");
    school.set(json!({ "title": "Own", "lessons": [saved["lesson"]] }));
    assert_eq!(school.teacher.delete(&path).failure(), "409 lesson-in-homework");
}

#[test]
fn a_faulty_lesson_is_previewed_with_its_faults_and_never_saved() {
    let school = School::start();
    let unsolvable = json!({ "source": OWN_LESSON.replace("5ppp", "5pp1") });
    let preview = school.teacher.post(&school.at("/preview"), unsolvable.clone()).ok();
    assert_eq!(column(&preview["faults"], "line"), json!([7]));
    assert!(text(&preview["steps"][0]["prose"]).contains("<em>last</em>"));
    assert_eq!(
        school.teacher.post(&school.at("/lessons"), unsolvable).failure(),
        "422 faulty-lesson"
    );
    let long = json!({ "source": "x".repeat(65 << 10) });
    assert_eq!(school.teacher.post(&school.at("/preview"), long).failure(), "413 lesson-too-long");
}

#[test]
fn an_upload_becomes_exercises_that_pass_the_check() {
    let school = School::start();
    let mate = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";
    let file =
        format!("{mate}\n{mate}\n8/8/8/8/8 w\nr3k3/8/8/3N4/8/8/7P/4K3 w - - pv Nc7+ Kd7 Nxa8;\n");
    let read = school.teacher.upload(&school.at("/positions"), file.as_bytes()).ok();
    assert_eq!(column(&read["faults"], "line"), json!([3]));
    let blocks: Vec<String> = serde_json::from_value(read["blocks"].clone()).unwrap();
    let source = format!("+++\ntitle = \"Mine\"\n+++\n{}", blocks.join("\n"));
    let preview = school.teacher.post(&school.at("/preview"), json!({ "source": source })).ok();
    assert_eq!(preview["faults"], json!([]));
    assert!(
        blocks.len() == 2 && blocks[0].contains("mate-in = 1") && blocks[1].contains("Nxa8"),
        "{source}"
    );
}

#[test]
fn each_pupil_is_dealt_puzzles_once_even_one_who_comes_later() {
    let school = School::start();
    let id = school.set(json!({ "title": "Mates", "puzzles": { "mate_in": 2, "count": 3 } }));
    let [late] = school.enrol(["Late"]);
    let dealt = || {
        let page = late.browser.page(&school.at(&format!("/assignments/{id}"))).text();
        let ids =
            page.split("data-exercise=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        ids.map(str::to_owned).collect::<Vec<_>>()
    };
    let first = dealt();
    assert_eq!(first.len(), 3);
    for exercise in &first {
        assert_eq!(
            late.browser.post("/attempts", json!({ "exercise": exercise })).ok()["mate_in"],
            2
        );
        late.browser.solve_by_hints(exercise);
    }
    assert_eq!(dealt(), first);
    assert_eq!(late.browser.get("/homework").ok()[0]["solved"], 3);
}

#[test]
fn a_teacher_chooses_from_a_lessons_exercises_and_from_puzzles() {
    let school = School::start();
    let offered =
        |query| column(&school.teacher.get(&school.at(&format!("/choices?{query}"))).ok(), "id");
    let (puzzles, exercises) = (offered("mate_in=3&level=hard"), offered("lesson=lesson/rook"));
    assert_eq!(offered(&format!("exercise={}", text(&puzzles[0]))), json!([puzzles[0]]));
    school.set(json!({ "title": "Both", "exercises": [puzzles[11], exercises[0]] }));
    assert_eq!(
        school.teacher.post("/attempts", json!({ "exercise": puzzles[11] })).ok()["mate_in"],
        3
    );
}

#[test]
fn homework_is_first_on_the_home_page_and_a_switch_hides_the_rest() {
    let school = School::start();
    let [mari, kati] = school.enrol(["Mari", "Kati"]);
    let id =
        school.set(json!({ "title": "For Mari", "lessons": ["lesson/rook"], "pupils": [mari.id] }));
    let home = || mari.browser.page("/").text();
    assert!(home().find("For Mari").unwrap() < home().find("href=\"/lessons/").unwrap());
    assert_eq!(kati.browser.page(&school.at(&format!("/assignments/{id}"))).status, 404);

    school.teacher.patch(&school.class, json!({ "work_only": true })).ok();
    assert!(home().contains("For Mari"));
    assert!(!home().contains("href=\"/lessons/") && !home().contains("href=\"/play\""));
}

#[test]
fn a_class_has_a_language_which_a_pupils_own_choice_overrides() {
    let school = School::start();
    let [mari] = school.enrol(["Mari"]);
    assert_eq!(
        school.teacher.patch(&school.class, json!({ "language": "xx" })).failure(),
        "422 unknown-language"
    );
    let codes = || ratsu::i18n::Language::all().map(|language| language.code());
    let speaks = |code: &str, browser: &str| {
        let page = mari.browser.send("GET", "/", &[("accept-language", browser)], b"").text();
        page.contains(&format!("<html lang=\"{code}\""))
    };
    for code in codes() {
        school.teacher.patch(&school.class, json!({ "language": code })).ok();
        assert!(codes().all(|browser| speaks(code, browser)));
    }
    mari.browser.post("/language", json!({ "language": "en" })).ok();
    assert!(speaks("en", "et"));
}

#[test]
fn homework_follows_an_edit_of_its_lesson() {
    let school = School::start();
    let saved = school.teacher.post(&school.at("/lessons"), json!({ "source": OWN_LESSON })).ok();
    let exercise = |name| format!("{}/{name}", text(&saved["lesson"]));
    school.set(json!({ "title": "Whole", "lessons": [saved["lesson"]] }));
    school.set(json!({ "title": "Part", "exercises": [exercise("mate"), "drill/pins/1"] }));
    let edited = json!({ "source": OWN_LESSON.replace("id = \"mate", "id = \"other") }).to_string();
    let path = format!("/api/v1{}/lessons/{}", school.class, text(&saved["id"]));
    school.teacher.send("PUT", &path, &[], edited.as_bytes()).ok();
    let set = column(&school.teacher.get(&school.at("/assignments")).ok(), "exercises");
    assert_eq!(set, json!([["drill/pins/1"], [exercise("other")]]));
}

#[test]
fn an_upload_past_a_limit_is_refused() {
    let school = School::start();
    let upload = |file: &[u8]| school.teacher.upload(&school.at("/positions"), file).failure();
    assert_eq!(upload("8/8/8/8/8/8/8/R7 w\n".repeat(101).as_bytes()), "413 lesson-too-long");
    assert_eq!(upload(&zstd::bulk::compress(&vec![b'\n'; 2 << 20], 1).unwrap()), "413 too-large");
    assert_eq!(upload(b""), "422 no-positions");
}
