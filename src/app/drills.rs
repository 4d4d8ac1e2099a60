//! The drill that cures a mistake.

use super::advice::Link;
use crate::drills::Drill;
use crate::i18n::Language;
use crate::phrase;

/// None for a learner who is already in that drill, in `exercise`.
pub(super) fn link_for(reason: &str, exercise: &str, language: Language) -> Option<Link> {
    let current = Drill::of_id(exercise).map(|(drill, _)| drill);
    let name = Drill::for_reason(reason).filter(|&drill| Some(drill) != current)?.name();
    let title = language.text(&format!("drill-{name}"));
    Some(Link {
        label: language.say(&phrase!("drills-advice", title = title)),
        href: format!("/drills/{name}"),
    })
}
