use ratsu::classroom::roster;
use ratsu::store::Read;
use serde_json::json;

use super::{School, column, new_class};

#[test]
fn a_list_gives_the_same_names_however_it_is_laid_out() {
    for list in [
        "Mari Tamm\nJüri Kask\nAnn-Liis O’Neil",
        "Class 3B\r\rName\rMari Tamm\r\r Jüri  Kask \rAnn-Liis O’Neil\rTotal: 3\r",
        "3.b klass\n1. Mari Tamm\n2) Jüri Kask\n3 Ann-Liis O’Neil",
        "Mari Tamm, Jüri Kask, Ann-Liis O’Neil",
        "Mari\tTamm\nJüri\tKask\nAnn-Liis\tO’Neil",
        "1,3B,Mari,Tamm,F\n2,3B,Jüri,Kask,M\n3,3B,Ann-Liis,O’Neil,F",
        "Students\nGroup;Name;Role\nClass 3B;Mari Tamm;Student\nClass 3B;Jüri Kask;Student\nClass 3B;Ann-Liis O’Neil;Student",
        "Mari Tamm,Student\nJüri Kask,Student\nAnn-Liis O’Neil,Student",
        "Nr,Nimi\n#N/A,Mari Tamm\n2,Jüri Kask\n3,Ann-Liis O’Neil\nKlassijuhataja:,Anne Kask",
        "Mari Tamm;Tiina Tamm\nJüri Kask;Peeter Kask\nAnn-Liis O’Neil;Sam O’Neil",
        "sep=;\nKooli nimekiri, sügis\n;;\nJrk;Perekonnanimi;Eesnimi\n1;Tamm;Mari\n2;Kask;Jüri\n;;\n3;O’Neil;Ann-Liis",
        "Parent name,Student's First Name,LAST_NAME\nA,Mari,Tamm\nB,Jüri,Kask\nC,Ann-Liis,O’Neil",
        "Eesnimi|Õpilase nimi\nMari|Mari Tamm\nJüri|Jüri Kask\nEesnimi|Õpilase nimi\nAnn-Liis|Ann-Liis O’Neil",
        "\"No\", \"Pupil\"\n\"1\", \"Mari Tamm\"\n\"2\", \"Jüri Kask\"\n\"3\", \"Ann-Liis O’Neil\"",
    ] {
        let names = roster::read(list).unwrap().names;
        assert_eq!(names, ["Mari Tamm", "Jüri Kask", "Ann-Liis O’Neil"], "{list}");
    }
}

#[test]
fn odd_lists_lose_no_child() {
    for (list, names) in [
        ("Tamm, Mari", &["Tamm Mari"][..]),
        ("Name\n\"Tamm, Mari\"\n\"Kask, Jüri\"", &["Tamm, Mari", "Kask, Jüri"]),
        ("Mari Klass\n2. Franz List\nmari@school.test", &["Mari Klass", "Franz List"]),
        ("Pupil 1\nPupil 2", &["Pupil 1", "Pupil 2"]),
        ("Mari\nKask, Jüri\nUku", &["Mari", "Kask Jüri", "Uku"]),
        ("\"Mari\nJüri\n李", &["\"Mari", "Jüri", "李"]),
    ] {
        assert_eq!(roster::read(list).unwrap().names, names, "{list}");
    }
}

#[test]
fn a_preview_shows_what_was_understood_and_adds_nobody() {
    let school = School::start();
    let preview = |file: &[u8]| school.teacher.upload(&school.at("/roster"), file);
    let skipped = json!([{ "line": 1, "text": "3B" }, { "line": 3, "text": "Nr, Nimi" }]);
    assert_eq!(
        preview(b"3B\r\n\r\nNr;Nimi\r\n1;T\xf5nu R\xe4\xe4k\r\n").ok(),
        json!({ "names": ["Tõnu Rääk"], "skipped": skipped })
    );
    assert_eq!(preview(b"PK\x03\x04\x14\0\x06\0x").failure(), "422 roster-not-text");
    assert_eq!(preview(b"\n;;\n").failure(), "422 no-names");
    assert_eq!(preview("Mari\n".repeat(201).as_bytes()).failure(), "413 class-full");
    assert_eq!(school.teacher.get(&school.class).ok()["size"], 0);
}

#[test]
fn names_come_as_a_list_or_as_text_and_one_bad_name_adds_nobody() {
    let school = School::start();
    let add = |names| school.teacher.post(&school.at("/pupils"), json!({ "names": names }));
    assert_eq!(add(json!(["Kati", "x".repeat(81)])).failure(), "422 bad-name");
    assert_eq!(add(json!(vec!["Kati"; 201])).failure(), "413 class-full");
    assert_eq!(
        column(&add(json!("Name\nMari\n\nmari")).ok(), "label"),
        json!(["Mari", "mari (2)"])
    );
    assert_eq!(column(&add(json!([" ", "Mari"])).ok(), "label"), json!(["Mari (3)"]));
    assert_eq!(school.teacher.get(&school.class).ok()["size"], 3);
}

#[test]
fn a_pupil_is_renamed_archived_restored_and_moved_with_their_work() {
    let school = School::start();
    let [mari] = school.enrol(["Mari"]);
    mari.browser.solve_by_hints("drill/pins/1");
    let change = |body| school.teacher.patch(&school.at(&format!("/pupils/{}", mari.id)), body);
    change(json!({ "name": "Maria" })).ok();
    assert_eq!(mari.browser.get("/session").ok()["name"], "Maria");

    change(json!({ "archived": true })).ok();
    assert_eq!(mari.browser.get("/session").status, 401);
    assert_eq!(school.sign_in(&mari.card).failure(), "403 pupil-archived");
    change(json!({ "archived": false })).ok();

    let foreign = new_class(&school.another_teacher("Other"), "5C");
    assert_eq!(change(json!({ "class": foreign.strip_prefix("/classes/") })).status, 404);
    let next = new_class(&school.teacher, "4B");
    change(json!({ "class": next.strip_prefix("/classes/") })).ok();
    assert_eq!(column(&school.teacher.get("/classes").ok(), "size"), json!([0, 1]));
    mari.browser.post("/session", json!({ "card": mari.card })).ok();
    assert_eq!(mari.browser.get("/progress").ok()["solved"]["drill/pins/1"], 1);
}

#[test]
fn an_export_holds_the_work_and_an_erasure_leaves_nothing() {
    let mut school = School::start();
    let [mari, kati] = school.enrol(["Mari", "Kati"]);
    mari.browser.solve_by_hints("drill/pins/1");
    mari.browser.post("/games", json!({ "opponent": "bot", "level": 1, "color": "black" })).ok();
    let pupil = school.at(&format!("/pupils/{}", mari.id));
    let export = school.teacher.get(&format!("{pupil}/export")).ok();
    assert_eq!(export["attempts"][0]["exercise"]["id"], "drill/pins/1");
    assert_eq!(export["games"].as_array().unwrap().len(), 1);
    assert_eq!(export["records"]["tally"]["solved"], 1);

    school.teacher.delete(&pupil).ok();
    assert_eq!(school.sign_in(&mari.card).failure(), "401 wrong-card");
    assert_eq!(column(&school.teacher.get(&school.class).ok()["pupils"], "name"), json!(["Kati"]));
    school.open();
    school.teacher.delete(&school.class).ok();
    assert_eq!(school.teacher.get("/classes").ok(), json!([]));

    school.server.kill();
    let store = ratsu::store::Store::open(school.server.data.path()).unwrap();
    let users = [mari.id, kati.id].map(|id| format!("user/{id}/"));
    for prefix in [&users[0], &users[1], "class/", "card/", "game/", "opening/"] {
        assert_eq!(store.next_child(prefix, "").unwrap(), None, "{prefix}");
    }
}
