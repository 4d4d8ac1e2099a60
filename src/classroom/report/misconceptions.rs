//! The rules that a class gets wrong, each among the pupils who have met it lately.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Learner, is_lately};
use crate::classroom::Pupil;
use crate::clock::Seconds;
use crate::drills::Drill;
use crate::lessons::Course;

/// Any exercise can bring these out, so whoever worked at all has met them.
const EVERYWHERE: &str =
    "wrong-side wrong-shape path-blocked own-piece king-into-check king-capture";
/// Every puzzle can bring these out.
const IN_PUZZLES: &str =
    "stalemate not-check king-escapes checker-captured check-blocked slower-mate defended";

pub struct Misconception<'a> {
    pub reason: &'a str,
    /// Those who made the mistake lately.
    pub pupils: Vec<&'a Pupil>,
    /// They, and the others who had the chance to.
    pub met: usize,
}

/// The most widespread first.
pub fn misconceptions<'a>(
    learners: &'a [Learner],
    course: &Course,
    now: Seconds,
) -> Vec<Misconception<'a>> {
    let reasons: BTreeSet<&String> =
        learners.iter().flat_map(|it| it.tally.mistakes.keys()).collect();
    let tally = |reason: &'a String| {
        let (made, others): (Vec<_>, Vec<_>) =
            learners.iter().partition(|learner| learner.made_lately(reason, now));
        let places = places_of(reason, course);
        let spared = others.iter().filter(|learner| learner.worked_lately_in(&places, now)).count();
        let pupils: Vec<_> = made.iter().map(|learner| learner.pupil).collect();
        Misconception { reason, met: pupils.len() + spared, pupils }
    };
    let mut found: Vec<_> =
        reasons.into_iter().map(tally).filter(|it| !it.pupils.is_empty()).collect();
    found.sort_by_key(|it| (Reverse(it.pupils.len()), it.met));
    found
}

/// What the ids start with of the exercises in which the rule comes up.
fn places_of(reason: &str, course: &Course) -> Vec<String> {
    let is_among = |reasons: &str| reasons.split(' ').any(|listed| listed == reason);
    let lessons =
        course.lessons.iter().filter(|it| it.teaches.iter().any(|taught| taught == reason));
    let mut places: Vec<_> = lessons.map(|lesson| format!("lesson/{}/", lesson.id)).collect();
    if places.is_empty() || is_among(EVERYWHERE) {
        return vec![String::new()];
    }
    places.extend(Drill::for_reason(reason).map(|drill| format!("drill/{}/", drill.name())));
    places.extend(is_among(IN_PUZZLES).then(|| "puzzle/".to_owned()));
    places
}

impl Learner<'_> {
    fn made_lately(&self, reason: &str, now: Seconds) -> bool {
        let latest = self.tally.mistakes.get(reason).and_then(|made| made.latest.first());
        latest.is_some_and(|&at| is_lately(at, now))
    }

    fn worked_lately_in(&self, places: &[String], now: Seconds) -> bool {
        let worked_in = |place: &String| {
            let marks = self.lesson_marks.range::<String, _>(place..);
            let mut marks = marks.take_while(|(id, _)| id.starts_with(place));
            let mut others = self.recent.iter().filter(|(_, id)| !id.starts_with("lesson/"));
            marks.any(|(_, mark)| is_lately(mark.at, now))
                || others.any(|(_, id)| id.starts_with(place))
        };
        is_lately(self.tally.last_active, now) && places.iter().any(worked_in)
    }
}
