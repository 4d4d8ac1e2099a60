//! Setting homework, and finding what a pupil has to do.

use std::collections::HashSet;

use jiff::civil::Date;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Repeat;
use crate::accounts::{User, UserId};
use crate::app::users::tidy_name;
use crate::app::{App, Error, Kind, Result};
use crate::classroom::assignment::{Levelled, MOST_ASSIGNMENTS, MOST_EXERCISES};
use crate::classroom::{Assignment, AssignmentId, Class, ClassId};
use crate::clock;
use crate::drills::Drill;
use crate::progress::marks;
use crate::store::{Batch, Read};

/// What a teacher asks for. Any mix of the kinds will do.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Homework {
    pub title: String,
    /// `lesson/rook`, or the class's own `class/ID/ID`.
    pub lessons: Vec<String>,
    pub exercises: Vec<String>,
    pub drills: Vec<Practice>,
    pub puzzles: Option<Levelled>,
    /// None for the whole class.
    pub pupils: Option<Vec<UserId>>,
    /// `YYYY-MM-DD`
    pub due: Option<String>,
}

/// So many new exercises of one drill.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Practice {
    pub kind: String,
    pub count: usize,
}

/// An assignment as it stands for one pupil.
pub struct Work {
    pub class: ClassId,
    pub assignment: Assignment,
    pub solved: usize,
}

fn check_size(count: usize) -> Result<()> {
    if count > MOST_EXERCISES {
        return Err(Kind::TooLarge.error("homework-too-long").with("most", MOST_EXERCISES));
    }
    Ok(())
}

fn due_date(text: Option<&str>) -> Result<Option<Date>> {
    let date = text.filter(|text| !text.is_empty()).map(str::parse).transpose();
    date.map_err(|_| Kind::Invalid.error("bad-date"))
}

fn unknown(id: &str) -> Error {
    Kind::NotFound.error("not-for-homework").with("id", id.chars().take(80).collect::<String>())
}

impl App {
    pub async fn set_homework(
        &self,
        teacher: UserId,
        class: ClassId,
        homework: Homework,
        repeat: Repeat,
    ) -> Result<AssignmentId> {
        let mut assignment = self.assemble(teacher, class, homework)?;
        let mut set = move |batch: &mut Batch, class: &Class| {
            if let Some(chosen) = &mut assignment.pupils {
                chosen.sort();
                chosen.dedup();
                if chosen.is_empty() || chosen.iter().any(|&id| class.pupil(id).is_none()) {
                    return Err(Kind::Invalid.error("bad-pupils"));
                }
            }
            let earlier = Assignment::all(batch, class.id)?;
            if earlier.len() >= MOST_ASSIGNMENTS {
                return Err(Kind::TooLarge
                    .error("too-much-homework")
                    .with("most", MOST_ASSIGNMENTS));
            }
            assignment.number = earlier.first().map_or(0, |latest| latest.number + 1);
            batch.put(&Assignment::key(class.id, assignment.id), &assignment)?;
            Ok(assignment.id)
        };
        self.in_class(teacher, class, move |batch, class| {
            repeat.once(batch, teacher, |batch| set(batch, class))
        })
        .await
    }

    fn assemble(&self, teacher: UserId, class: ClassId, wish: Homework) -> Result<Assignment> {
        let Homework { title, mut lessons, exercises: chosen, drills, puzzles, pupils, due } = wish;
        let levelled = puzzles.map_or(0, |puzzles| puzzles.count);
        [lessons.len(), chosen.len(), levelled].into_iter().try_for_each(check_size)?;
        let mut exercises = Vec::new();
        for prefix in &lessons {
            let lesson = self.lesson_for(class, prefix).ok_or_else(|| unknown(prefix))?;
            exercises.extend(lesson.exercises().map(|(_, entry)| entry.exercise.id.clone()));
        }
        for id in chosen {
            // Pupils could open neither the teacher's games nor another class's positions.
            let asker = id.starts_with(&format!("class/{class}/")).then_some(teacher);
            exercises.push(self.find_exercise(asker, &id).map_err(|_| unknown(&id))?.id);
        }
        for Practice { kind, count } in drills {
            let drill = Drill::named(&kind).ok_or_else(|| unknown(&kind))?;
            check_size(exercises.len().saturating_add(count))?;
            let first = u64::from(rand::random::<u32>());
            exercises.extend((first..).take(count).map(|seed| drill.exercise_id(seed)));
        }
        for list in [&mut lessons, &mut exercises] {
            let mut seen = HashSet::new();
            list.retain(|id| seen.insert(id.clone()));
        }
        if let Some(asked) = puzzles {
            self.hand(teacher, asked, &exercises)?;
        }
        let assignment = Assignment {
            id: AssignmentId::random(),
            title: tidy_name(&title).map_err(|_| Kind::Invalid.error("bad-title"))?,
            set_at: clock::now(),
            number: 0,
            due: due_date(due.as_deref())?,
            puzzles: puzzles.filter(|_| levelled > 0),
            pupils,
            lessons,
            exercises,
        };
        if assignment.size() == 0 {
            return Err(Kind::Invalid.error("empty-homework"));
        }
        check_size(assignment.size()).map(|()| assignment)
    }

    pub fn assignment(&self, class: &Class, id: AssignmentId) -> Result<Assignment> {
        self.store.get(&Assignment::key(class.id, id))?.ok_or_else(Error::not_found)
    }

    /// This assignment, if this user teaches its class or has been set it.
    pub fn own_assignment(
        &self,
        user: &User,
        class: ClassId,
        id: AssignmentId,
    ) -> Result<(Class, Assignment)> {
        let class = self.own_class(user, class)?;
        let assignment = self.assignment(&class, id)?;
        if !super::teaches(user, &class) && !assignment.is_for(user.id) {
            return Err(Error::not_found());
        }
        Ok((class, assignment))
    }

    /// An empty `due` takes the date away.
    pub async fn change_homework(
        &self,
        teacher: UserId,
        class: ClassId,
        id: AssignmentId,
        due: String,
    ) -> Result<()> {
        let (due, key) = (due_date(Some(&due))?, Assignment::key(class, id));
        self.in_class(teacher, class, move |batch, _| {
            let assignment = batch.get(&key)?.ok_or_else(Error::not_found)?;
            Ok(batch.put(&key, &Assignment { due, ..assignment })?)
        })
        .await
    }

    /// What pupils solved stays theirs.
    pub async fn delete_homework(
        &self,
        teacher: UserId,
        class: ClassId,
        id: AssignmentId,
    ) -> Result<()> {
        self.in_class(teacher, class, move |batch, class| {
            let assignment = batch.get(&Assignment::key(class.id, id))?;
            assignment.ok_or_else(Error::not_found)?.delete(batch, class);
            Ok(())
        })
        .await
    }

    /// What is unfinished, the soonest due first; then what was set or finished today.
    pub fn homework_of(&self, pupil: UserId) -> Result<Vec<Work>> {
        let (today, mut works) = (clock::date(clock::now()), Vec::new());
        for class in self.classes_of_pupil(pupil)? {
            let mut set = Vec::new();
            for assignment in Assignment::all(&self.store, class.id)? {
                if assignment.is_for(pupil) {
                    set.push((assignment.exercises_of(&self.store, pupil)?, assignment));
                }
            }
            let ids = set.iter().flat_map(|(exercises, _)| exercises).map(String::as_str);
            let marks = marks::of(&self.store, pupil, ids)?;
            for (exercises, assignment) in set {
                let marked = || exercises.iter().filter_map(|id| marks.get(id));
                let solved = marked().filter(|mark| mark.stars > 0).count();
                let latest = marked().map(|mark| mark.at).fold(assignment.set_at, u64::max);
                if solved < assignment.size() || clock::date(latest) == today {
                    works.push(Work { class: class.id, assignment, solved });
                }
            }
        }
        works.sort_by_key(|Work { assignment, solved, .. }| {
            (*solved == assignment.size(), assignment.due.unwrap_or(Date::MAX))
        });
        Ok(works)
    }
}
