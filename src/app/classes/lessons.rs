//! Teachers' own lessons and positions, which only their class can see.

use std::collections::HashMap;
use std::io::Read as _;
use std::sync::{Arc, Mutex, PoisonError};

use super::Repeat;
use crate::accounts::{User, UserId};
use crate::app::{App, Caller, Error, Kind, Result};
use crate::classroom::own_lesson::{self, LessonId, MOST_LESSONS, MOST_STEPS, OwnLesson};
use crate::classroom::{Assignment, Class, ClassId};
use crate::exercise::{Exercise, Flaw};
use crate::lessons::{Fault, Lesson, LessonExercise};
use crate::notation::{self, positions};
use crate::store::{Batch, Read, Stamp};
use crate::{clock, explain, phrase};

pub const MOST_UPLOAD_KILOBYTES: usize = 1024;
const MOST_CACHED: usize = 64;

/// Every answer needs its lesson's words, and reading a lesson takes far longer than judging.
#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<LessonId, (Stamp, Arc<Lesson>)>>);

/// What `ratsu check` would make of a lesson.
pub struct Checked {
    pub lesson: Option<Lesson>,
    /// By line.
    pub faults: Vec<Fault>,
}

/// The exercise with this id, in the shape that `Course::exercise` gives.
pub fn entry_in<'a>(
    lesson: &'a Lesson,
    id: &str,
) -> Option<(&'a Lesson, usize, &'a LessonExercise)> {
    let (step, entry) = lesson.exercises().find(|(_, entry)| entry.exercise.id == id)?;
    Some((lesson, step, entry))
}

fn too_long() -> Error {
    let error = Kind::TooLarge.error("lesson-too-long").with("most", MOST_STEPS);
    error.with("kilobytes", own_lesson::MOST_KILOBYTES)
}

/// A small packed file may hold a vast one.
fn unpacked(file: &[u8]) -> Result<Vec<u8>> {
    let (mut text, most) = (Vec::new(), MOST_UPLOAD_KILOBYTES << 10);
    let read = positions::open(file).and_then(|it| it.take(most as u64 + 1).read_to_end(&mut text));
    match read {
        Ok(length) if length <= most => Ok(text),
        Ok(_) => Err(Kind::TooLarge.error("too-large").with("kilobytes", MOST_UPLOAD_KILOBYTES)),
        Err(_) => Err(Kind::Invalid.error("no-positions")),
    }
}

/// It stops at an exercise that runs out of budget, since each such takes seconds.
fn unproved(lesson: &Lesson) -> Vec<Fault> {
    let (mut faults, too_hard) = (Vec::new(), explain::exercise::flaw(Flaw::OutOfBudget));
    for fault in lesson.exercises().filter_map(|(_, it)| lesson.prove(it).err()) {
        let is_last = fault.problem == too_hard;
        faults.push(fault);
        if is_last {
            break;
        }
    }
    faults
}

impl App {
    /// The last saved first.
    pub fn own_lessons(&self, class: &Class) -> Result<Vec<OwnLesson>> {
        let found = self.store.scan(&OwnLesson::key(class.id, ""))?;
        let mut lessons: Vec<_> = found.into_iter().map(|(_, lesson)| lesson).collect();
        lessons.sort_by_key(|lesson| std::cmp::Reverse(lesson.saved));
        Ok(lessons)
    }

    /// `lesson/rook`, or one of this class's own: `class/ID/ID`.
    pub fn lesson_for(&self, class: ClassId, prefix: &str) -> Option<Arc<Lesson>> {
        if let Some(id) = prefix.strip_prefix("lesson/") {
            return self.content().course.lesson(id).cloned().map(Arc::new);
        }
        let (_, id) = own_lesson::place_of(prefix)?;
        self.own_lesson_of(prefix).filter(|_| prefix == own_lesson::prefix(class, id))
    }

    /// The lesson that a `class/…` id is in. It does not ask who wants it.
    pub(in crate::app) fn own_lesson_of(&self, exercise: &str) -> Option<Arc<Lesson>> {
        let (class, id) = own_lesson::place_of(exercise)?;
        let key = OwnLesson::key(class, id);
        let cache = || self.classrooms.lessons.0.lock().unwrap_or_else(PoisonError::into_inner);
        let stamp = self.store.stamp(key.as_str()).ok()?;
        if let Some((_, lesson)) = cache().get(&id).filter(|(known, _)| *known == stamp) {
            return Some(Arc::clone(lesson));
        }
        let (stored, stamp) = self.store.get_stamped(&key).ok()?;
        let lesson = Arc::new(own_lesson::read(class, id, &stored?.source).0?);
        let mut cache = cache();
        if cache.len() >= MOST_CACHED {
            cache.clear();
        }
        cache.insert(id, (stamp, Arc::clone(&lesson)));
        Some(lesson)
    }

    /// Only for the class's teachers and pupils.
    pub(in crate::app) fn class_exercise(
        &self,
        user: Option<UserId>,
        id: &str,
    ) -> Option<Exercise> {
        let user = User::load(&self.store, user?).ok()??;
        self.own_class(&user, own_lesson::place_of(id)?.0).ok()?;
        let lesson = self.own_lesson_of(id)?;
        entry_in(&lesson, id).map(|(.., entry)| entry.exercise.clone())
    }

    /// Loads a lesson and proves its exercises.
    pub async fn check_lesson(
        &self,
        teacher: UserId,
        class: ClassId,
        source: String,
    ) -> Result<Checked> {
        let blocks = (source.matches("```").count() + source.matches("~~~").count()) / 2;
        if source.len() > own_lesson::MOST_KILOBYTES << 10 || blocks > MOST_STEPS {
            return Err(too_long());
        }
        let check = move || {
            let (lesson, mut faults) = own_lesson::read(class, LessonId::random(), &source);
            faults.extend(lesson.iter().flat_map(unproved));
            faults.sort_by_key(|fault| fault.line);
            Checked { lesson, faults }
        };
        self.judging.run(Caller::User(teacher), check).await
    }

    /// A new lesson, or with `id` a new text for one. A lesson with a fault is refused.
    pub async fn save_lesson(
        &self,
        teacher: UserId,
        class: ClassId,
        id: Option<LessonId>,
        source: String,
        repeat: Repeat,
    ) -> Result<LessonId> {
        let Checked { lesson, faults } = self.check_lesson(teacher, class, source.clone()).await?;
        let Some(lesson) = lesson.filter(|_| faults.is_empty()) else {
            let said =
                |fault: Fault| phrase!("class-line", line = fault.line, text = fault.problem);
            let sentences = faults.into_iter().take(10).map(said).collect();
            return Err(Kind::Invalid.explained("faulty-lesson", sentences));
        };
        let name = |id: &str| id.rsplit('/').next().unwrap_or_default().to_owned();
        let names: Vec<_> = lesson.exercises().map(|(_, it)| name(&it.exercise.id)).collect();
        let own = OwnLesson {
            id: id.unwrap_or_else(LessonId::random),
            exercises: names.len(),
            title: lesson.original.title,
            saved: clock::now(),
            source,
        };
        let save = move |batch: &mut Batch| {
            let key = OwnLesson::key(class, own.id);
            if id.is_some() && !batch.has(&key)? {
                return Err(Error::not_found());
            }
            if id.is_none() && batch.scan(&OwnLesson::key(class, ""))?.len() >= MOST_LESSONS {
                return Err(Kind::TooLarge.error("too-many-lessons").with("most", MOST_LESSONS));
            }
            batch.put(&key, &own)?;
            for mut assignment in Assignment::all(batch, class)? {
                if assignment.follow_edit(&own_lesson::prefix(class, own.id), &names) {
                    batch.put(&Assignment::key(class, assignment.id), &assignment)?;
                }
            }
            Ok(own.id)
        };
        self.in_class(teacher, class, move |batch, _| repeat.once(batch, teacher, save)).await
    }

    /// Not while homework needs it.
    pub async fn delete_lesson(&self, teacher: UserId, class: ClassId, id: LessonId) -> Result<()> {
        self.in_class(teacher, class, move |batch, _| {
            let (key, prefix) = (OwnLesson::key(class, id), own_lesson::prefix(class, id));
            batch.get(&key)?.ok_or_else(Error::not_found)?;
            for assignment in Assignment::all(batch, class)? {
                if assignment.exercises.iter().any(|exercise| exercise.starts_with(&prefix)) {
                    let error = Kind::Conflict.error("lesson-in-homework");
                    return Err(error.with("title", assignment.title));
                }
            }
            batch.delete(&key);
            Ok(())
        })
        .await
    }

    /// Exercise blocks for the positions of a file, and the records that could not be read.
    pub async fn blocks_of_file(
        &self,
        teacher: UserId,
        file: Vec<u8>,
    ) -> Result<(Vec<String>, Vec<notation::Fault>)> {
        let convert = move || {
            let records: Vec<_> =
                positions::read(&unpacked(&file)?[..]).take(MOST_STEPS + 1).collect();
            if records.len() > MOST_STEPS {
                return Err(too_long());
            }
            let (mut blocks, mut faults) = (Vec::new(), Vec::new());
            for record in records {
                match record.map(|entry| own_lesson::block_of(&entry)) {
                    Ok(block) if blocks.contains(&block) => {}
                    Ok(block) => blocks.push(block),
                    Err(fault) => faults.push(fault),
                }
            }
            if blocks.is_empty() && faults.is_empty() {
                return Err(Kind::Invalid.error("no-positions"));
            }
            Ok((blocks, faults))
        };
        self.judging.run(Caller::User(teacher), convert).await?
    }
}
