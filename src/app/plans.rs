//! Starting a lesson plan: its homework is set, and its first part goes on the projector.

use super::classes::Repeat;
use super::classes::homework::{Homework, Practice as Drilling};
use super::live::{Command, Opening};
use super::{App, Error, Kind, Result};
use crate::accounts::UserId;
use crate::classroom::live::{PlanPart, Practice};
use crate::classroom::plans::{self, Doing, Plan};
use crate::classroom::{Assignment, Class};
use crate::clock::{self, DAY};
use crate::explain;
use crate::i18n::Language;

fn no_such_plan() -> Error {
    Kind::NotFound.error("no-such-plan")
}

pub(super) fn command_for(place: &PlanPart) -> Result<Command> {
    let part = plans::built_in().find(&place.plan).and_then(|plan| plan.parts.get(place.part));
    Ok(match part.ok_or_else(no_such_plan)?.doing.clone() {
        Doing::Show(id) => Command::Open(Opening::Lesson(format!("lesson/{id}"))),
        Doing::Practise(id) => Command::Practise(Practice::Lesson(id)),
        Doing::Drill(kind) => Command::Practise(Practice::Drill(kind)),
        Doing::Mates(moves) => Command::Practise(Practice::Mates(moves)),
        Doing::Play(id) => {
            Command::Pair { minigame: plans::minigame(&id).map(str::to_owned), pupils: None }
        }
    })
}

/// Due in a week.
fn homework_of(plan: &Plan, language: Language) -> Homework {
    let plans::Homework { lessons, drills, puzzles } = &plan.homework;
    Homework {
        title: plan.words(language).title.clone(),
        lessons: lessons.iter().map(|id| format!("lesson/{id}")).collect(),
        drills: drills
            .iter()
            .map(|(kind, &count)| Drilling { kind: kind.clone(), count })
            .collect(),
        puzzles: *puzzles,
        due: Some(clock::date(clock::now() + 7 * DAY).to_string()),
        ..Homework::default()
    }
}

/// The homework that a plan has set, which is known by its title in any language.
pub fn homework_set<'a>(plan: &Plan, assignments: &'a [Assignment]) -> Option<&'a Assignment> {
    let titles: Vec<_> = Language::all().map(|language| &plan.words(language).title).collect();
    assignments.iter().find(|assignment| titles.contains(&&assignment.title))
}

impl App {
    /// Starting it again sets no second homework.
    pub async fn start_plan(
        &self,
        teacher: UserId,
        class: &Class,
        id: &str,
        language: Language,
    ) -> Result<()> {
        let plan = plans::built_in().find(id).ok_or_else(no_such_plan)?;
        // Of two starts at once, the second is refused here, before it could set the homework again.
        let first = Command::Part(PlanPart { plan: plan.id.clone(), part: 0 });
        self.command(teacher, class, first, explain::letters(language), None).await?;
        if homework_set(plan, &Assignment::all(&self.store, class.id)?).is_none() {
            let pupils_language = class.rules.language.as_deref().and_then(Language::find);
            let homework = homework_of(plan, pupils_language.unwrap_or(language));
            self.set_homework(teacher, class.id, homework, Repeat::never()).await?;
        }
        Ok(())
    }
}
