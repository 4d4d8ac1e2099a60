//! One pupil's page, and the replay of one of their attempts.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use actix_web::HttpResponse;
use jiff::ToSpan;
use serde_json::{Value, json};

use crate::accounts::UserId;
use crate::app::classes::pupils::on_roll;
use crate::app::classes::reports::is_open_to;
use crate::app::{App, Result};
use crate::classroom::report::{self, Outcome};
use crate::classroom::{Assignment, Class};
use crate::clock::{self, MINUTE};
use crate::i18n::Language;
use crate::progress::{marks, tally};
use crate::web::classes::reports::mistake_name;
use crate::web::classes::{Teaching, class, homework};

const CHART_DAYS: i32 = 28;
const LATEST_SHOWN: usize = 20;

pub async fn page(it: Teaching) -> Result<HttpResponse> {
    let pupil = on_roll(&it.class, it.id("pupil")?)?;
    let id = pupil.id;
    let gather = move |app: &App, class: &Class, language| {
        let tally = tally::get(&app.store, id)?;
        let mut mistakes: Vec<_> = (tally.mistakes.iter())
            .filter_map(|(reason, made)| Some((mistake_name(reason, language)?, made.count)))
            .collect();
        mistakes.sort_by_key(|&(_, count)| Reverse(count));
        Ok(json!({
            "solved": tally.solved,
            "minutes": tally.seconds.div_ceil(MINUTE),
            "last_active": (tally.last_active > 0).then(|| clock::date(tally.last_active).to_string()),
            "mistakes": mistakes,
            "chart": chart(app, id)?,
            "homework": homework(app, class, id)?,
            "latest": latest(app, class, id, language)?,
        }))
    };
    let work = it.gather(gather).await?;
    it.page("classes/pupil.html")?.with("pupil", &class::pupil(pupil)).with("work", &work).render()
}

/// A bar for each day up to today, its height in hundredths of the tallest.
fn chart(app: &App, pupil: UserId) -> Result<Value> {
    let (worked, today) =
        (BTreeMap::from_iter(tally::days(&app.store, pupil, 2)?), clock::date(clock::now()));
    let day = |ago: i32| {
        let date = today.saturating_sub(ago.days()).to_string();
        (worked.get(&date).copied().unwrap_or_default(), date)
    };
    let days: Vec<_> = (0..CHART_DAYS).rev().map(day).collect();
    let most = days.iter().map(|(day, _)| day.solved).max().unwrap_or(0).max(1);
    let bar = |(day, date): (tally::Day, String)| {
        json!({
            "date": date,
            "solved": day.solved,
            "mistakes": day.mistakes,
            "minutes": day.seconds.div_ceil(MINUTE),
            "height": (100 * day.solved).div_ceil(most),
        })
    };
    Ok(days.into_iter().map(bar).collect())
}

fn homework(app: &App, class: &Class, pupil: UserId) -> Result<Value> {
    let assignments = Assignment::all(&app.store, class.id)?;
    let solved = report::solved_in_each(&app.store, pupil, &assignments)?;
    let shown = |(assignment, solved): (&Assignment, Option<usize>)| {
        let mut shown = homework::summary(class.id, assignment);
        shown["solved"] = solved?.into();
        Some(shown)
    };
    Ok(assignments.iter().zip(solved).filter_map(shown).take(LATEST_SHOWN).collect())
}

fn latest(app: &App, class: &Class, pupil: UserId, language: Language) -> Result<Value> {
    let marks = marks::all(&app.store, pupil)?;
    let mut marks: Vec<_> = marks.iter().filter(|(id, _)| is_open_to(class, id)).collect();
    marks.sort_by_key(|(_, mark)| Reverse((mark.at, mark.attempt)));
    let shown = |(id, mark): (&String, &marks::Mark)| {
        json!({
            "name": language.say(&app.exercise_name(id, language)),
            "outcome": Outcome::of(Some(mark)),
            "attempt": mark.attempt,
            "date": clock::date(mark.at).to_string(),
        })
    };
    Ok(marks.into_iter().take(LATEST_SHOWN).map(shown).collect())
}

pub async fn replay(it: Teaching) -> Result<HttpResponse> {
    let (pupil, language) = (on_roll(&it.class, it.id("pupil")?)?, it.visitor.language);
    let attempt = it.app.pupils_attempt(&it.class, pupil.id, it.id("attempt")?)?;
    it.page("classes/replay.html")?
        .with("pupil", &class::pupil(pupil))
        .with("exercise", &language.say(&it.app.exercise_name(&attempt.exercise.id, language)))
        .render()
}
