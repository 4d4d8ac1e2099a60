//! Classes and the accounts in them, and a school for the other tests of the classroom.

mod cards;
mod homework;
mod hostile;
mod opening;
mod pupils;
mod reports;
mod staff;

use serde_json::{Value, json};

use crate::server::{Client, PASSWORD, Reply, Server};

/// A server with one class, taught by an invited teacher.
pub struct School {
    pub server: Server,
    pub administrator: Client,
    pub teacher: Client,
    /// `/classes/ID`
    pub class: String,
}

pub struct Child {
    pub id: String,
    pub card: String,
    /// Signed in.
    pub browser: Client,
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).to_owned()
}

/// One field of every item.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

pub fn new_class(teacher: &Client, name: &str) -> String {
    format!("/classes/{}", text(&teacher.post("/classes", json!({ "name": name })).ok()["id"]))
}

fn invited(server: &Server, administrator: &Client, name: &str) -> Client {
    let (token, teacher) =
        (&administrator.post("/invitations", json!({})).ok()["token"], server.client());
    teacher.post("/teachers", json!({ "token": token, "name": name, "password": PASSWORD })).ok();
    teacher
}

impl School {
    pub fn start() -> Self {
        Self::on(Server::start())
    }

    pub fn on(mut server: Server) -> Self {
        let administrator = server.administrator();
        let teacher = invited(&server, &administrator, "Teacher");
        Self { class: new_class(&teacher, "3B"), server, administrator, teacher }
    }

    pub fn another_teacher(&self, name: &str) -> Client {
        invited(&self.server, &self.administrator, name)
    }

    /// A path under the class.
    pub fn at(&self, rest: &str) -> String {
        format!("{}{rest}", self.class)
    }

    pub fn enrol<const N: usize>(&self, names: [&str; N]) -> [Child; N] {
        let cards = self.teacher.post(&self.at("/pupils"), json!({ "names": &names[..] })).ok();
        std::array::from_fn(|at| {
            let (card, browser) = (text(&cards[at]["card"]), self.server.client());
            browser.post("/session", json!({ "card": card })).ok();
            Child { id: text(&cards[at]["id"]), card, browser }
        })
    }

    pub fn sign_in(&self, card: &str) -> Reply {
        self.server.client().post("/session", json!({ "card": card }))
    }

    /// The id of the new assignment.
    pub fn set(&self, homework: Value) -> String {
        text(&self.teacher.post(&self.at("/assignments"), homework).ok()["id"])
    }

    /// The short code.
    pub fn open(&self) -> String {
        text(&self.teacher.post(&self.at("/opening"), json!({})).ok()["code"])
    }
}

impl Client {
    pub fn patch(&self, path: &str, body: Value) -> Reply {
        self.send("PATCH", &format!("/api/v1{path}"), &[], body.to_string().as_bytes())
    }

    pub fn upload(&self, path: &str, file: &[u8]) -> Reply {
        self.send("POST", &format!("/api/v1{path}"), &[], file)
    }

    /// Posts with the same `Idempotency-Key` every time.
    pub fn post_keyed(&self, path: &str, body: &Value) -> Reply {
        let key = [("idempotency-key", "1")];
        self.send("POST", &format!("/api/v1{path}"), &key, body.to_string().as_bytes())
    }

    /// Plays what the third hint shows, until the exercise is solved.
    pub fn solve_by_hints(&self, exercise: &str) {
        let attempt = self.attempt(exercise);
        for _ in 0..100 {
            let hint = self.post(&format!("{attempt}/hint"), json!({})).ok();
            let Some(answer) = hint.get("answer") else { continue };
            if self.post(&format!("{attempt}/answers"), answer.clone()).ok()["verdict"] == "solved"
            {
                return;
            }
        }
        panic!("the hints did not solve {exercise}");
    }
}

/// A mate in one, by a1a8, for a teacher's own lesson.
pub const OWN_LESSON: &str = "+++\ntitle = \"Back rank\"\n+++\n\nLook at the *last* rank.\n\n\
    ```exercise\nid = \"mate\"\nfen = \"6k1/5ppp/8/8/8/8/8/R3K3 w\"\ngoal = \"mate\"\nmate-in = 1\n\
    text = \"Finish it.\"\n```\n";
