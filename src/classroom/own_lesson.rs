//! A lesson that a teacher wrote for a class, kept as its Markdown.

use serde::{Deserialize, Serialize};

use super::ClassId;
use crate::accounts::Id;
use crate::clock::Seconds;
use crate::lessons::{self, BlockKind, Fault, Lesson, SourceFile};
use crate::notation::{Entry, fen, san};
use crate::rules::{History, Play};
use crate::store::{Key, Record};

/// In one class.
pub const MOST_LESSONS: usize = 100;
pub const MOST_KILOBYTES: usize = 64;
/// Exercises and diagrams in one lesson, and so positions in one upload.
pub const MOST_STEPS: usize = 100;
/// The longest mate that [`lessons::likely_goal`] looks for.
const LONGEST_FOUND_MATE: u8 = 5;

pub type LessonId = Id<'l'>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OwnLesson {
    pub id: LessonId,
    pub title: String,
    pub exercises: usize,
    pub saved: Seconds,
    pub source: String,
}

impl Record for OwnLesson {}

impl OwnLesson {
    pub fn key(class: ClassId, id: impl std::fmt::Display) -> Key<Self> {
        class.class_key(format_args!("lesson/{id}"))
    }
}

/// What the ids of the lesson's exercises start with.
pub fn prefix(class: ClassId, id: LessonId) -> String {
    format!("class/{class}/{id}")
}

/// The class and the lesson of a prefix, or of an exercise's id.
pub fn place_of(id: &str) -> Option<(ClassId, LessonId)> {
    let mut parts = id.strip_prefix("class/")?.split('/');
    let (class, lesson) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    // Progress hangs on an id, so each has one spelling.
    id.starts_with(&prefix(class, lesson)).then_some((class, lesson))
}

/// By the course's own loader. The exercises are not proved yet.
pub fn read(class: ClassId, id: LessonId, source: &str) -> (Option<Lesson>, Vec<Fault>) {
    let file = SourceFile { name: String::new(), path: String::new(), text: source.to_owned() };
    let mut faults = Vec::new();
    (Lesson::read(&id.to_string(), &prefix(class, id), &file, &mut faults), faults)
}

/// An exercise block for a position of a file: the file's own line, or else the likeliest goal.
pub fn block_of(entry: &Entry) -> String {
    let start = entry.lead_in.map_or(entry.position, |(before, _)| before);
    let mut history = History::new(start, Play::Free);
    if entry.lead_in.is_some_and(|(_, mv)| history.play(mv).is_err()) {
        history = History::new(entry.position, Play::Free);
    }
    let is_short_mate = entry.claimed_mate().is_some_and(|moves| moves <= LONGEST_FOUND_MATE);
    if entry.moves.is_empty() || is_short_mate {
        return lessons::starter_block(BlockKind::Exercise, &history);
    }
    let name = &crate::accounts::token_hash(&fen::write(&entry.position))[..6];
    let line = san::write_line(&entry.position, &entry.moves);
    let keys =
        format!("```exercise\nid = \"position-{name}\"\ngoal = \"line\"\nlines = [\"{line}\"]");
    lessons::starter_block(BlockKind::Diagram, &history).replacen("```diagram", &keys, 1)
}
