//! The puzzle library of a server or of `ratsu check`, with its faults put into words.

use std::path::Path;
use std::sync::LazyLock;

use crate::explain::{self, import};
use crate::i18n::{Language, Phrase};
use crate::lessons::Fault;
use crate::phrase;
use crate::puzzles::library::{self, Library, Problem};

/// The built-in puzzles are read when first needed, so that they do not slow the start.
static BUILT_IN: LazyLock<Library> = LazyLock::new(|| Library::load(&library::built_in_files()).0);

/// The built-in puzzles, and any that a content folder adds.
#[derive(Default)]
pub struct Puzzles(Option<Library>);

impl Puzzles {
    /// A folder's puzzles are proved now, since nobody may have checked them.
    pub fn load(content: Option<&Path>) -> (Self, Vec<Fault>) {
        let folder = content.map(|it| it.join("puzzles")).filter(|folder| folder.is_dir());
        let Some(folder) = folder else { return (Self(None), Vec::new()) };
        let files = [library::built_in_files(), library::files_at(&folder)].concat();
        let (mut library, mut faults) = Library::load(&files);
        faults.extend(library.drop_unsound());
        (Self(Some(library)), faults.into_iter().map(worded).collect())
    }

    pub fn library(&self) -> &Library {
        self.0.as_ref().unwrap_or_else(|| &BUILT_IN)
    }
}

pub fn worded(library::Fault { file, line, problem }: library::Fault) -> Fault {
    let unsound = |sentences: Vec<Phrase>| {
        phrase!("puzzle-file-unsound", cause = Language::english().say_all(&sentences))
    };
    let problem = match problem {
        Problem::Unfit(skip) => unsound(import::skip(&skip)),
        Problem::Untrue(position, remark) => unsound(vec![import::remark(&position, remark)]),
        Problem::Flawed(flaw) => unsound(vec![explain::exercise::flaw(flaw)]),
        Problem::Repeats { file, line } => {
            phrase!("puzzle-file-repeats", file = file, line = line.to_string())
        }
    };
    Fault { file, line, problem }
}
