//! A class's report as JSON and as CSV, and the replay of an attempt.

use std::collections::{BTreeMap, BTreeSet};

use actix_web::HttpResponse;
use actix_web::http::header::{ContentDisposition, ContentType};
use actix_web::web::Json;
use serde::Serialize;
use serde_json::{Value, json};

use super::Teaching;
use crate::accounts::UserId;
use crate::app::attempts::Outcome;
use crate::app::classes::reports::{each_pupil, is_open_to, outcome_of};
use crate::app::{App, Error, Result};
use crate::classroom::report::{self, spreadsheet};
use crate::classroom::{Assignment, Class};
use crate::clock::{self, MINUTE, Seconds};
use crate::exercise::{Answer, Verdict};
use crate::i18n::{Arg, Language, Phrase};
use crate::progress::{Action, Attempt, marks, tally};
use crate::web::Routes;
use crate::web::attempts::view::{State, Stepped};
use crate::{explain, phrase};

pub fn add(routes: &mut Routes) {
    routes.api("GET /classes/{id}/report", "What each pupil solved and got wrong", as_json);
    routes.api("GET /classes/{id}/report.csv", "The report for a spreadsheet", as_csv);
    routes.api(
        "GET /classes/{id}/pupils/{pupil}/attempts/{attempt}",
        "Everything that a pupil tried in one attempt",
        replay,
    );
}

#[derive(Serialize)]
struct Report {
    pupils: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    id: UserId,
    name: String,
    label: String,
    seconds: Seconds,
    solved: Vec<String>,
    mistakes: BTreeMap<String, u32>,
}

async fn as_json(it: Teaching) -> Result<HttpResponse> {
    let write = |app: &App, class: &Class, _| {
        let pupils = each_pupil(class, |pupil| {
            let tally = tally::get(&app.store, pupil.id)?;
            let mut solved = marks::solved(&app.store, pupil.id)?;
            solved.retain(|id| is_open_to(class, id));
            Ok(Row {
                id: pupil.id,
                name: pupil.name.clone(),
                label: pupil.label(),
                seconds: tally.seconds,
                solved,
                mistakes: tally.mistakes.into_iter().map(|(why, made)| (why, made.count)).collect(),
            })
        })?;
        serde_json::to_vec(&Report { pupils }).map_err(Error::internal)
    };
    Ok(HttpResponse::Ok().content_type(ContentType::json()).body(it.gather(write).await?))
}

async fn as_csv(it: Teaching) -> Result<HttpResponse> {
    let write = |app: &App, class: &Class, language: Language| {
        let separator = language.text("report-csv-separator").bytes().next().unwrap_or(b',');
        spreadsheet::write(&table(app, class, language)?, separator).map_err(Error::internal)
    };
    let name = format!("ratsu-report-{}.csv", clock::date(clock::now()));
    Ok(HttpResponse::Ok()
        .content_type("text/csv; charset=utf-8")
        .insert_header(ContentDisposition::attachment(name))
        .body(it.gather(write).await?))
}

/// A mistake as a heading; none for a mere wrong answer, which tells of no rule.
pub(super) fn mistake_name(reason: &str, language: Language) -> Option<String> {
    let id = format!("mistake-{reason}");
    Language::english().has(&id).then(|| language.text(&id))
}

/// Counts stand alone in their cells: a spreadsheet would read "3/10" as a date.
fn table(app: &App, class: &Class, language: Language) -> Result<Vec<Vec<String>>> {
    let mut assignments = Assignment::all(&app.store, class.id)?;
    assignments.reverse();
    let tallies = each_pupil(class, |pupil| Ok((pupil.id, tally::get(&app.store, pupil.id)?)))?;
    let tallies = BTreeMap::from_iter(tallies);
    let reasons: BTreeSet<_> = tallies.values().flat_map(|tally| tally.mistakes.keys()).collect();

    let fixed = ["report-pupil", "report-solved", "report-minutes", "report-last-active"];
    let mut header = Vec::from(fixed.map(|id| language.text(id)));
    header.extend(assignments.iter().map(|set| {
        language.say(&phrase!("report-csv-homework", title = set.title.clone(), size = set.size()))
    }));
    header.extend(reasons.iter().map(|&why| mistake_name(why, language).unwrap_or(why.clone())));

    let rows = each_pupil(class, |pupil| {
        let tally = &tallies[&pupil.id];
        let last_active =
            (tally.last_active > 0).then(|| clock::date(tally.last_active).to_string());
        let (solved, minutes) =
            (tally.solved.to_string(), tally.seconds.div_ceil(MINUTE).to_string());
        let mut row = vec![pupil.label(), solved, minutes, last_active.unwrap_or_default()];
        let done = report::solved_in_each(&app.store, pupil.id, &assignments)?;
        row.extend(done.iter().map(|done| done.map(|done| done.to_string()).unwrap_or_default()));
        let count = |why| tally.mistakes.get(why).map_or(0, |made| made.count).to_string();
        row.extend(reasons.iter().copied().map(count));
        Ok(row)
    })?;
    Ok([vec![header], rows].concat())
}

async fn replay(it: Teaching) -> Result<Json<Value>> {
    let attempt = it.app.pupils_attempt(&it.class, it.id("pupil")?, it.id("attempt")?)?;
    let go_through = move |app: &App, _: &Class, language: Language| {
        let mut so_far = Attempt { steps: Vec::new(), ..attempt.clone() };
        let start = State::of(app, &so_far, language)?;
        let mut steps = Vec::new();
        for (index, step) in attempt.steps.iter().enumerate() {
            let outcome = outcome_of(&attempt, index)?;
            let label = language.say(&step_name(&so_far, &step.action)?);
            let tried = if let Outcome::Judged(given, _) = &outcome { Some(given) } else { None };
            so_far.steps.push(step.clone());
            let result = Stepped::of(app, &so_far, &outcome, language)?;
            steps.push(
                json!({ "label": label, "after": step.after, "tried": tried, "result": result }),
            );
        }
        Ok(json!({ "start": start, "steps": steps }))
    };
    it.gather(go_through).await.map(Json)
}

fn step_name(before: &Attempt, action: &Action) -> Result<Phrase> {
    let (given, verdict) = match action {
        Action::Answer { given, verdict, .. } => (given, *verdict),
        Action::Hint(level) => return Ok(phrase!("replay-hint", level = *level)),
        Action::Undo => return Ok(phrase!("replay-undo")),
    };
    let run = before.run().map_err(Error::internal)?;
    let answer: Arg = match given {
        // An illegal move has no proper notation.
        Answer::Move(mv) if verdict == Verdict::Illegal => format!("{}–{}", mv.from, mv.to).into(),
        Answer::Move(mv) => explain::written(run.position(), *mv),
        Answer::Squares(squares) if squares.any() => (*squares).into(),
        Answer::Squares(_) => phrase!("replay-no-squares").into(),
        Answer::Choice(_) => explain::exercise::choice(&given.among(run.choices())?).into(),
    };
    Ok(phrase!("replay-answer", answer = answer))
}
