//! The report: what the class misunderstands, who is stuck, and a grid of pupils and exercises.

use std::borrow::Cow;

use actix_web::HttpResponse;
use actix_web::web::Query;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::accounts::UserId;
use crate::app::classes::reports::{each_pupil, is_open_to};
use crate::app::{App, Error, Result};
use crate::classroom::report::{
    self, LATELY_DAYS, Learner, Misconception, Outcome, misconceptions,
};
use crate::classroom::{Assignment, AssignmentId, Class};
use crate::clock::{self, DAY};
use crate::drills::Drill;
use crate::i18n::Language;
use crate::lessons::Lesson;
use crate::phrase;
use crate::progress::{AttemptId, marks};
use crate::web::classes::Teaching;
use crate::web::classes::reports::mistake_name;

/// Exercises in the homework that one click sets.
const CURE_SIZE: usize = 8;

/// With neither, the latest homework. The lesson `all` is the whole course.
#[derive(Deserialize)]
pub struct View {
    assignment: Option<AssignmentId>,
    lesson: Option<String>,
}

#[derive(Serialize)]
struct Grid {
    title: String,
    assignment: Option<AssignmentId>,
    columns: Vec<String>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    id: UserId,
    label: String,
    solved: usize,
    cells: Vec<(Outcome, Option<AttemptId>)>,
}

struct Reporter<'a> {
    app: &'a App,
    class: &'a Class,
    language: Language,
    learners: Vec<Learner<'a>>,
    assignments: Vec<Assignment>,
}

pub async fn page(it: Teaching, Query(view): Query<View>) -> Result<HttpResponse> {
    let gather = move |app: &App, class: &Class, language| {
        let learners = each_pupil(class, |pupil| Ok(Learner::load(&app.store, pupil)?))?;
        let assignments = Assignment::all(&app.store, class.id)?;
        let reporter = Reporter { app, class, language, learners, assignments };
        let grid = reporter.grid(view)?;
        let titled = |it: &Assignment| json!({ "id": it.id, "title": it.title });
        let findings = json!({
            "misconceptions": reporter.misconceptions(),
            "stuck": reporter.stuck(),
            "course": grid.is_none().then(|| reporter.course()),
            "assignments": reporter.assignments.iter().map(titled).collect::<Value>(),
        });
        Ok((grid, findings))
    };
    let (grid, findings) = it.gather(gather).await?;
    it.page("classes/report.html")?
        .with("grid", &grid)
        .with("findings", &findings)
        .with("days", &LATELY_DAYS)
        .render()
}

impl Reporter<'_> {
    /// None for the whole course.
    fn grid(&self, view: View) -> Result<Option<Grid>> {
        let assignment = match (view.assignment, view.lesson.as_deref()) {
            (Some(id), _) => Some(self.app.assignment(self.class, id)?),
            (None, None) => self.assignments.first().cloned(),
            (None, Some("all")) => None,
            (None, Some(prefix)) => {
                let lesson = self.app.lesson_for(self.class.id, prefix);
                return self.of_lesson(&*lesson.ok_or_else(Error::not_found)?).map(Some);
            }
        };
        assignment.map(|assignment| self.of_assignment(&assignment)).transpose()
    }

    fn of_lesson(&self, lesson: &Lesson) -> Result<Grid> {
        let ids: Vec<_> = lesson.exercises().map(|(_, entry)| entry.exercise.id.clone()).collect();
        Ok(Grid {
            title: lesson.words(self.language).title.clone(),
            assignment: None,
            columns: self.names(&ids),
            rows: self.rows(ids.len(), |_| Ok(Some(Cow::Borrowed(&ids))))?,
        })
    }

    fn of_assignment(&self, assignment: &Assignment) -> Result<Grid> {
        let mut columns = self.names(&assignment.exercises);
        columns.resize(assignment.size(), self.language.text("report-own-puzzle"));
        let rows = self.rows(columns.len(), |pupil| {
            let ids =
                assignment.is_for(pupil).then(|| assignment.exercises_of(&self.app.store, pupil));
            Ok(ids.transpose()?.map(Cow::Owned))
        })?;
        Ok(Grid { title: assignment.title.clone(), assignment: Some(assignment.id), columns, rows })
    }

    fn names(&self, exercises: &[String]) -> Vec<String> {
        let name = |id: &String| self.language.say(&self.app.exercise_name(id, self.language));
        exercises.iter().map(name).collect()
    }

    /// A row for each pupil who has exercises.
    fn rows<'b>(
        &self,
        width: usize,
        exercises_of: impl Fn(UserId) -> Result<Option<Cow<'b, [String]>>> + Sync + Send,
    ) -> Result<Vec<Row>> {
        let rows = each_pupil(self.class, |pupil| {
            let Some(ids) = exercises_of(pupil.id)? else { return Ok(None) };
            let marks = marks::of(&self.app.store, pupil.id, ids.iter().map(String::as_str))?;
            let cell = |at: usize| {
                let mark = ids.get(at).and_then(|id| marks.get(id));
                (Outcome::of(mark), mark.map(|mark| mark.attempt))
            };
            let (cells, solved) = ((0..width).map(cell).collect(), report::solved(&marks, &*ids));
            Ok(Some(Row { id: pupil.id, label: pupil.label(), solved, cells }))
        })?;
        Ok(rows.into_iter().flatten().collect())
    }

    /// How much of each lesson each pupil has solved.
    fn course(&self) -> Value {
        let content = self.app.content();
        let lessons = || content.course.lessons.iter().filter(|it| it.exercises().next().is_some());
        let column = |lesson: &Lesson| {
            let title = &lesson.words(self.language).title;
            json!({ "id": lesson.id, "title": title, "size": lesson.exercises().count() })
        };
        let row = |Learner { pupil, lesson_marks, .. }: &Learner| {
            let solved = |lesson: &Lesson| {
                report::solved(lesson_marks, lesson.exercises().map(|(_, it)| &it.exercise.id))
            };
            let cells: Value = lessons().map(solved).collect();
            json!({ "id": pupil.id, "label": pupil.label(), "cells": cells })
        };
        let rows: Value = self.learners.iter().map(row).collect();
        json!({ "columns": lessons().map(column).collect::<Value>(), "rows": rows })
    }

    fn stuck(&self) -> Value {
        let now = clock::now();
        let shown = |learner: &Learner| {
            let latest = learner.recent.first().filter(|(_, id)| is_open_to(self.class, id));
            let name = |id| self.language.say(&self.app.exercise_name(id, self.language));
            json!({
                "id": learner.pupil.id,
                "label": learner.pupil.label(),
                "tries": learner.tally.since_solved,
                "attempt": latest.map(|(attempt, _)| attempt),
                "exercise": latest.map(|(_, id)| name(id)),
            })
        };
        self.learners.iter().filter(|learner| learner.is_stuck(now)).map(shown).collect()
    }

    fn misconceptions(&self) -> Value {
        let found = misconceptions(&self.learners, &self.app.content().course, clock::now());
        let shown = |found: &Misconception| {
            mistake_name(found.reason, self.language)?;
            let (count, met) = (found.pupils.len(), found.met);
            let sentence =
                phrase!(format!("misconception-{}", found.reason), count = count, met = met);
            let cure = self.cure(found);
            Some(json!({
                "sentence": self.language.say(&sentence),
                "count": count,
                "met": met,
                "pupils": found.pupils.iter().map(|pupil| pupil.label()).collect::<Value>(),
                "set": cure.as_ref().and_then(|cure| self.already_set(found, &cure["title"])),
                "cure": cure.as_ref().map(Value::to_string),
                "cure_title": cure.as_ref().map(|cure| &cure["title"]),
            }))
        };
        found.iter().filter_map(shown).collect()
    }

    /// The body of the request that sets these pupils the drill; where there is none, the lesson.
    fn cure(&self, found: &Misconception) -> Option<Value> {
        let mut cure = if let Some(drill) = Drill::for_reason(found.reason) {
            let title = self.language.text(&format!("drill-{}", drill.name()));
            json!({ "title": title, "drills": [{ "kind": drill.name(), "count": CURE_SIZE }] })
        } else if matches!(found.reason, "defended" | "slower-mate") {
            let title = self.language.text("report-cure-mates");
            json!({ "title": title, "puzzles": { "mate_in": 2, "count": CURE_SIZE } })
        } else {
            let content = self.app.content();
            let teaches = |it: &&Lesson| it.teaches.iter().any(|taught| taught == found.reason);
            let lesson = content.course.lessons.iter().find(teaches)?;
            let title = &lesson.words(self.language).title;
            json!({ "title": title, "lessons": [format!("lesson/{}", lesson.id)] })
        };
        cure["pupils"] = json!(found.pupils.iter().map(|pupil| pupil.id).collect::<Vec<_>>());
        Some(cure)
    }

    /// Homework of this title that they were all set in the last week.
    fn already_set(&self, found: &Misconception, title: &Value) -> Option<AssignmentId> {
        let lately = self.assignments.iter().filter(|it| it.set_at + 7 * DAY > clock::now());
        let mut same = lately.filter(|it| *title == it.title);
        same.find(|it| found.pupils.iter().all(|pupil| it.is_for(pupil.id))).map(|it| it.id)
    }
}
