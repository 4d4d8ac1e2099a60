//! Studies from other programs, turned into lessons: a game of the PGN is a chapter.

mod prose;
mod step;
mod task;
mod walk;

use std::collections::HashMap;

use crate::i18n::Language;
use crate::notation::pgn::Game;
use crate::notation::{Cause, Fault};
use crate::phrase;
use step::{Block, Step};
use task::Task;
use walk::Walk;

/// A longer study becomes several lessons, each within what the loader takes.
const STEPS_A_LESSON: usize = 400;
const BYTES_A_LESSON: usize = super::files::MOST_BYTES / 10 * 9;

pub struct Study {
    /// That of the study's comments, and so of the words that join them.
    language: Language,
    /// As its first game names it.
    title: Option<String>,
    /// The title of a study that is one game.
    event: Option<String>,
    /// Each lesson's steps, as Markdown.
    lessons: Vec<Vec<String>>,
    /// How many exercises have taken each name.
    names: HashMap<String, usize>,
    pub chapters: usize,
}

impl Study {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            title: None,
            event: None,
            lessons: Vec::new(),
            names: HashMap::new(),
            chapters: 0,
        }
    }

    pub fn exercises(&self) -> usize {
        self.names.values().sum()
    }

    /// A set-up position with a solution becomes an exercise; comments and variations follow as diagrams.
    pub fn add(&mut self, game: &Game) -> Result<(), Fault> {
        let (title, name) = names(game);
        self.title = self.title.take().or(title.map(str::to_owned));
        self.event = game.tag("Event").filter(|_| self.chapters == 0).map(str::to_owned);
        let task = Task::of(game);
        let mut walk = Walk::new(game, task.as_ref().map(Task::side), self.language);
        if let Some(task) = task {
            let id = self.free_id(name.as_deref().unwrap_or_default());
            walk.exercise(task.block(&id));
        } else {
            walk.show();
        }
        let mut steps = walk.steps;
        let Some(first) = steps.first_mut() else { return Ok(()) };
        let number = self.chapters + 1;
        let name =
            name.unwrap_or_else(|| self.language.say(&phrase!("study-chapter", number = number)));
        first.prose.insert(0, format!("## {}", prose::escape(&name)));
        let steps: Vec<_> = steps.iter().map(Step::markdown).collect();
        if steps.iter().any(|step| step.len() > BYTES_A_LESSON) {
            return Err(Cause::GameTooLong.at(game.line));
        }
        self.chapters = number;
        self.append(steps);
        Ok(())
    }

    /// A chapter is cut only if it is too long for a lesson of its own.
    fn append(&mut self, steps: Vec<String>) {
        let fits = |lesson: &[String], more: &[String]| {
            lesson.len() + more.len() <= STEPS_A_LESSON
                && lesson.iter().chain(more).map(String::len).sum::<usize>() <= BYTES_A_LESSON
        };
        for piece in steps.chunks(if fits(&[], &steps) { steps.len() } else { 1 }) {
            match self.lessons.last_mut().filter(|lesson| fits(lesson, piece)) {
                Some(lesson) => lesson.extend_from_slice(piece),
                None => self.lessons.push(piece.to_vec()),
            }
        }
    }

    /// From the chapter's name, so that progress survives importing a reordered study.
    fn free_id(&mut self, name: &str) -> String {
        let base = slug(name).unwrap_or_else(|| "exercise".to_owned());
        let count = self.names.entry(base.clone()).and_modify(|count| *count += 1).or_insert(1);
        // No slug has an underscore, so this cannot be another chapter's.
        if *count == 1 { base } else { format!("{base}_{count}") }
    }

    /// The lesson files' texts. `title` serves if the study has none.
    pub fn lessons(&self, title: &str) -> Vec<String> {
        let title = self.title.as_deref().or(self.event.as_deref()).unwrap_or(title);
        let lesson = |(index, steps): (usize, &Vec<String>)| {
            let part = phrase!("study-part", title = title.to_owned(), number = index + 1);
            let title =
                if self.lessons.len() > 1 { self.language.say(&part) } else { title.to_owned() };
            let front =
                Block::default().with("title", title).with("language", self.language.code());
            format!("+++\n{}+++\n\n{}", front.keys(), steps.join("\n"))
        };
        self.lessons.iter().enumerate().map(lesson).collect()
    }
}

/// The study's and the chapter's. Lichess joins both in `Event`; ChessBase users write in the players' fields.
fn names(game: &Game) -> (Option<&str>, Option<String>) {
    let event = game.tag("Event");
    let is_lichess = game.tag("Site").is_some_and(|site| site.contains("/study/"));
    let joined = event.filter(|_| is_lichess).and_then(|event| event.rsplit_once(": "));
    let title =
        game.tag("StudyName").or(game.tag("ChessForgeWorkbook")).or(joined.map(|names| names.0));
    let chapter =
        game.tag("ChapterName").or(game.tag("ChapterTitle")).or(joined.map(|names| names.1));
    let players: Vec<_> =
        ["White", "Black"].into_iter().filter_map(|name| game.tag(name)).collect();
    let players = (!players.is_empty()).then(|| players.join(" – "));
    (title, chapter.map(str::to_owned).or(players).or(event.map(str::to_owned)))
}

/// A name fit for an id or a file, if the text has any letters.
pub fn slug(text: &str) -> Option<String> {
    let text = text.to_lowercase();
    let words: Vec<_> =
        text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug: String = words.join("-").chars().take(48).collect();
    (!slug.is_empty()).then(|| slug.trim_end_matches('-').to_owned())
}
