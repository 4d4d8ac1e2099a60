//! Reading plans, and finding all that is wrong with them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::{Doing, Homework, MINUTES, Part, Plan, Plans, Words, minigame};
use crate::drills::Drill;
use crate::i18n::{Language, Phrase, fingerprint};
use crate::lessons::{Course, Fault};
use crate::phrase;
use crate::play::minigames;

const LONGEST_MATE: u8 = 5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    title: String,
    aim: String,
    part: Vec<Spanned<WrittenPart>>,
    homework: Homework,
}

#[derive(Deserialize)]
struct WrittenPart {
    minutes: u16,
    notes: String,
    #[serde(flatten)]
    doing: Doing,
}

fn fault(name: &str, line: usize, problem: Phrase) -> Fault {
    Fault { file: format!("plans/{name}"), line, problem }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn parse<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Fault> {
    toml::from_str(text).map_err(|error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        fault(name, line, phrase!("plan-unreadable", cause = error.message().to_owned()))
    })
}

/// Each file is a name, `ID.toml` or `LANGUAGE/ID.toml`, and a text.
pub fn load(files: impl IntoIterator<Item = (String, String)>) -> Plans {
    let mut files: Vec<_> = files.into_iter().filter(|(name, _)| name.ends_with(".toml")).collect();
    files.sort_by_key(|(name, _)| (name.contains('/'), name.clone()));
    let mut found = Plans::default();
    for (name, text) in files {
        let added = match name.trim_end_matches(".toml").split_once('/') {
            Some((language, id)) => found.translate(&name, language, id, &text),
            None => parse(&name, &text).map(|written| found.add(&name, &text, written)),
        };
        found.faults.extend(added.err());
    }
    found
}

impl Plans {
    fn add(&mut self, name: &str, text: &str, Written { title, aim, part, homework }: Written) {
        let read = |part: Spanned<WrittenPart>| {
            let line = line_at(text, part.span().start);
            let WrittenPart { minutes, notes, doing } = part.into_inner();
            (Part { minutes: minutes.into(), doing, line }, notes)
        };
        let (parts, notes): (Vec<Part>, _) = part.into_iter().map(read).unzip();
        let minutes: u32 = parts.iter().map(|part| part.minutes).sum();
        if minutes != MINUTES {
            let problem = phrase!("plan-length", minutes = minutes, wanted = MINUTES);
            self.faults.push(fault(name, 1, problem));
        }
        let (id, original) =
            (name.trim_end_matches(".toml").into(), Words { title, aim, notes, source: None });
        self.plans.push(Plan { id, parts, homework, original, translations: BTreeMap::new() });
    }

    fn translate(&mut self, name: &str, language: &str, id: &str, text: &str) -> Result<(), Fault> {
        let words: Words = parse(name, text)?;
        let plan = self.plans.iter_mut().find(|plan| plan.id == id);
        let plan = plan.filter(|_| Language::find(language).is_some());
        let plan = plan.ok_or_else(|| fault(name, 1, phrase!("plan-stray")))?;
        let (notes, parts) = (words.notes.len(), plan.parts.len());
        if notes != parts {
            return Err(fault(name, 1, phrase!("plan-notes", notes = notes, parts = parts)));
        }
        plan.translations.insert(language.to_owned(), words);
        Ok(())
    }

    /// Every plan must be in every language, and up to date.
    pub fn translation_faults(&self) -> Vec<Fault> {
        let check = |plan: &Plan, language: &'static str| {
            let (name, Words { title, aim, notes, .. }) =
                (format!("{}.toml", plan.id), &plan.original);
            let source = fingerprint([title, aim].into_iter().chain(notes).map(String::as_str));
            let problem = match plan.translations.get(language) {
                None => phrase!("translation-missing", name = name.clone(), language = language),
                Some(words) if words.source.as_ref() == Some(&source) => return None,
                Some(_) => phrase!("translation-stale", name = name.clone(), source = source),
            };
            Some(fault(&format!("{language}/{name}"), 1, problem))
        };
        let others = || {
            Language::all().filter(|&language| language != Language::english()).map(Language::code)
        };
        self.plans
            .iter()
            .flat_map(|plan| others().filter_map(|language| check(plan, language)))
            .collect()
    }

    /// The faults of the files themselves, and everything that they name but the course lacks.
    pub fn faults_against(&self, course: &Course) -> Vec<Fault> {
        let mut faults = self.faults.clone();
        for Plan { id, parts, homework, .. } in &self.plans {
            let lessons = homework.lessons.iter().cloned().map(Doing::Practise);
            let drills = homework.drills.keys().cloned().map(Doing::Drill);
            let mates = homework.puzzles.and_then(|puzzles| puzzles.mate_in).map(Doing::Mates);
            let at_home = lessons.chain(drills).chain(mates).map(|doing| (1, doing));
            let in_class = parts.iter().map(|part| (part.line, part.doing.clone()));
            faults.extend(in_class.chain(at_home).filter_map(|(line, doing)| {
                let problem = phrase!("plan-unknown", name = missing(doing, course)?);
                Some(fault(&format!("{id}.toml"), line, problem))
            }));
        }
        faults
    }
}

/// The name of what is to be done, if there is no such thing.
fn missing(doing: Doing, course: &Course) -> Option<String> {
    let (exists, name) = match doing {
        Doing::Show(id) | Doing::Practise(id) => (course.lesson(&id).is_some(), id),
        Doing::Drill(kind) => (Drill::named(&kind).is_some(), kind),
        Doing::Mates(moves) => ((1..=LONGEST_MATE).contains(&moves), moves.to_string()),
        Doing::Play(id) => {
            (minigame(&id).is_none_or(|id| minigames::built_in().find(id).is_some()), id)
        }
    };
    (!exists).then_some(name)
}
