//! Reads `routes.txt` and `things.txt`, and makes what a sample request aims at. The load benchmark shares this file.

use std::collections::HashMap;

use serde_json::Value;

/// The columns of `routes.txt`.
pub const ROLES: [&str; 8] = [
    "stranger",
    "guest",
    "pupil",
    "classmate",
    "member",
    "other-teacher",
    "teacher",
    "administrator",
];
/// The pupil's name, and the title of their homework.
pub const SECRET: &str = "Salajane";

const FEN: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w";
/// As it stands in a JSON string.
const SOURCE: &str = concat!(
    r"+++\ntitle = 'Back rank'\n+++\n\n",
    r"Mate.\n\n```exercise\nid = 'mate'\nfen = '<fen>'\ngoal = 'mate'\nmate-in = 1\n```\n\n",
    r"Walk.\n\n```exercise\nid = 'walk'\nfen = '8/8/8/8/8/8/8/R7 w'\ngoal = 'collect'\nstars = ['h8']\n```\n",
);

#[derive(Clone, Copy)]
struct Line([&'static str; 5]);

/// A row of `routes.txt`.
pub struct Sample {
    pub who: &'static str,
    pub method: &'static str,
    pub path: &'static str,
    pub body: &'static str,
    things: &'static str,
}

pub struct Request {
    pub cookie: String,
    pub method: &'static str,
    pub path: String,
    pub body: String,
}

pub trait Transport {
    /// The JSON of a request that must succeed, and the cookie afterwards.
    async fn make(&mut self, request: Request) -> (Value, String);
}

pub struct Stage<T> {
    pub transport: T,
    recipes: Vec<Line>,
    words: HashMap<&'static str, String>,
    made: HashMap<&'static str, (Value, String)>,
}

fn lines(text: &'static str) -> impl Iterator<Item = Line> {
    text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')).map(|line| {
        let mut cells = line.split('|').map(str::trim);
        Line(std::array::from_fn(|_| cells.next().unwrap_or_default()))
    })
}

fn method_and_path(request: &'static str) -> (&'static str, &'static str) {
    let (method, path) = request.split_once(' ').expect("a request is a method and a path");
    (method, path.trim())
}

pub fn samples() -> Vec<Sample> {
    let sample = |Line([who, request, body, things, _])| {
        let (method, path) = method_and_path(request);
        Sample { who, method, path, body, things }
    };
    lines(include_str!("routes.txt")).map(sample).collect()
}

impl Sample {
    /// The roles whose cell passes `test`.
    pub fn roles(&self, test: impl Fn(&char) -> bool) -> Vec<&'static str> {
        let cells = ROLES.into_iter().zip(self.who.chars());
        cells.filter(|(_, cell)| test(cell)).map(|(role, _)| role).collect()
    }

    fn things(&self, sign: char) -> impl Iterator<Item = &'static str> {
        self.things.split_whitespace().filter_map(move |thing| thing.strip_prefix(sign))
    }
}

impl<T: Transport> Stage<T> {
    /// `words` fill placeholders as they are. `other_recipes` replace or add to those of `things.txt`.
    pub fn new(transport: T, words: &[(&'static str, &str)], other_recipes: &'static str) -> Self {
        let mut recipes: Vec<_> = lines(include_str!("things.txt")).collect();
        for other in lines(other_recipes) {
            match recipes.iter_mut().find(|recipe| recipe.0[0] == other.0[0]) {
                Some(recipe) => *recipe = other,
                None => recipes.push(other),
            }
        }
        let source = SOURCE.replace("<fen>", FEN);
        let fixed = [("fen", FEN), ("source", &source), ("secret", SECRET)];
        let words = fixed.iter().chain(words).map(|&(name, word)| (name, word.to_owned()));
        let made = HashMap::from([("stranger", Default::default())]);
        Self { transport, recipes, words: words.collect(), made }
    }

    pub async fn cookie_of(&mut self, role: &str) -> String {
        self.thing(role, role).await.1
    }

    /// The sample as `caller` would send it, with everything that it needs in place.
    pub async fn request(&mut self, sample: &Sample, caller: &str) -> Request {
        let cookie = self.cookie_of(caller).await;
        let (path, body) =
            (self.fill(sample.path, caller).await, self.fill(sample.body, caller).await);
        for needed in sample.things('+') {
            self.thing(needed, caller).await;
        }
        Request { cookie, method: sample.method, path, body }
    }

    /// Forgets what a success of the sample has used up.
    pub fn spend(&mut self, sample: &Sample) {
        for spent in sample.things('-') {
            for Line([name, ..]) in &self.recipes[self.place_of(spent)..] {
                self.made.remove(name);
            }
        }
    }

    fn place_of(&self, name: &str) -> usize {
        let place = self.recipes.iter().position(|recipe| recipe.0[0] == name);
        place.unwrap_or_else(|| panic!("things.txt has no {name}"))
    }

    async fn thing(&mut self, name: &str, caller: &str) -> (Value, String) {
        if let Some(made) = self.made.get(name) {
            return made.clone();
        }
        let Line([name, asker, request, body, pointer]) = self.recipes[self.place_of(name)];
        let (method, path) = method_and_path(request);
        let asker = if asker == "caller" { caller } else { asker };
        let cookie = Box::pin(self.cookie_of(asker)).await;
        let (path, body) = (self.fill(path, caller).await, self.fill(body, caller).await);
        let (answer, cookie) = self.transport.make(Request { cookie, method, path, body }).await;
        let made = (answer.pointer(pointer).cloned().unwrap_or_default(), cookie);
        if !name.starts_with("new-") {
            self.made.insert(name, made.clone());
        }
        made
    }

    async fn fill(&mut self, mut text: &str, caller: &str) -> String {
        let mut filled = String::new();
        while let Some((before, rest)) = text.split_once('<') {
            let (placeholder, rest) = rest.split_once('>').expect("a placeholder is closed");
            let (name, field) = placeholder.split_once('.').unwrap_or((placeholder, "id"));
            let word = match self.words.get(name) {
                Some(word) => word.clone(),
                None if name == "n" => rand::random::<u32>().to_string(),
                None => {
                    let thing = Box::pin(self.thing(name, caller)).await.0;
                    thing[field]
                        .as_str()
                        .unwrap_or_else(|| panic!("no {placeholder} in {thing}"))
                        .to_owned()
                }
            };
            (filled, text) = (filled + before + &word, rest);
        }
        filled + text
    }
}
