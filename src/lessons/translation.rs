//! A translation carries words only, step for step.

use super::document::{BlockKind, Document, Section};
use super::fault::Faults;
use super::{Fault, Figure, Lesson, SourceFile, StepWords, Words};
use crate::phrase;

impl Lesson {
    /// A stale translation is reported and still used; one whose steps differ is not.
    pub(super) fn translate(&mut self, language: &str, file: &SourceFile, found: &mut Vec<Fault>) {
        let faults = &mut Faults { file: &file.path, found };
        let Some(Document { mut front, sections }) = Document::read(&file.text, faults) else {
            return;
        };
        let mut words = Words {
            language: language.to_owned(),
            title: front.required("title", faults).unwrap_or_default(),
            summary: front.optional("summary", faults),
            steps: Vec::new(),
        };
        let source: Option<String> = front.optional("source", faults);
        front.finish(faults);
        let differs = phrase!("lesson-translation-differs", name = self.id.clone());
        let mut line = front.line;
        for mut section in sections {
            let step = StepWords::take(&mut section, faults);
            line = section.line;
            if !self.matches(words.steps.len(), section, &step, faults) {
                return faults.add(line, differs);
            }
            words.steps.push(step);
        }
        if words.steps.len() != self.figures.len() {
            return faults.add(line, differs);
        }
        let fingerprint = self.original.fingerprint();
        if source.as_ref() != Some(&fingerprint) {
            faults.add(
                front.line_of("source"),
                phrase!(
                    "translation-stale",
                    name = format!("{}.md", self.id),
                    source = fingerprint
                ),
            );
        }
        self.translations.insert(language.to_owned(), words);
    }

    fn matches(
        &self,
        step: usize,
        section: Section,
        words: &StepWords,
        faults: &mut Faults,
    ) -> bool {
        let Some((figure, original)) = self.figures.get(step).zip(self.original.steps.get(step))
        else {
            return false;
        };
        let same_figure = match (figure, section.block) {
            // Either has a fault of its own, which has been reported.
            (Figure::None, _) | (_, Some((_, None))) => return true,
            (Figure::Diagram(_), Some((BlockKind::Diagram, Some(fields)))) => {
                fields.finish(faults);
                true
            }
            (Figure::Exercise(entry), Some((BlockKind::Exercise, Some(mut fields)))) => {
                let name: Option<String> = fields.required("id", faults);
                fields.finish(faults);
                name.as_deref() == entry.exercise.id.rsplit('/').next()
            }
            _ => false,
        };
        let shape =
            |step: &StepWords| (step.markdown.is_empty(), step.text.is_some(), step.done.is_some());
        same_figure && shape(words) == shape(original)
    }
}

impl Words {
    /// Changes with the words, but not with the positions.
    fn fingerprint(&self) -> String {
        let steps = self
            .steps
            .iter()
            .flat_map(|step| [Some(&step.markdown), step.text.as_ref(), step.done.as_ref()]);
        let texts = [Some(&self.title), self.summary.as_ref()].into_iter().chain(steps).flatten();
        crate::i18n::fingerprint(texts.map(String::as_str))
    }
}
