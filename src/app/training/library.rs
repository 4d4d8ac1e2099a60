//! The puzzle library of a server or of `ratsu check`, with its faults put into words.

use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::SystemTime;

use crate::explain::{self, import};
use crate::i18n::{Language, Phrase};
use crate::lessons::Fault;
use crate::phrase;
use crate::puzzles::library::{self, Library, Problem, PuzzleFile};

/// The built-in puzzles are read when first needed, so that they do not slow the start.
static BUILT_IN: LazyLock<Library> = LazyLock::new(|| Library::load(&library::built_in_files()).0);

/// The built-in puzzles, and any that a content folder adds.
#[derive(Clone, Default)]
pub struct Puzzles(Option<Arc<WithFolder>>);

struct WithFolder {
    library: Library,
    faults: Vec<Fault>,
    /// The folder's files, each with the time when it was saved.
    read: Vec<(PuzzleFile, Option<SystemTime>)>,
}

impl Puzzles {
    /// A folder's puzzles are proved now, since nobody may have checked them; but not again if they are as `before`.
    pub fn load(content: &Path, before: Option<&Self>) -> Self {
        let folder = content.join("puzzles");
        if !folder.is_dir() {
            return Self::default();
        }
        let own = library::files_at(&folder);
        let read: Vec<_> = own.iter().map(|file| (file.clone(), file.saved())).collect();
        if let Some(Self(Some(same))) = before
            && same.read == read
        {
            return Self(Some(Arc::clone(same)));
        }
        let (mut library, mut faults) = Library::load(&[library::built_in_files(), own].concat());
        faults.extend(library.drop_unsound());
        let faults = faults.into_iter().map(worded).collect();
        Self(Some(Arc::new(WithFolder { library, faults, read })))
    }

    pub fn library(&self) -> &Library {
        self.0.as_ref().map_or_else(|| &*BUILT_IN, |with| &with.library)
    }

    pub fn faults(&self) -> &[Fault] {
        self.0.as_ref().map_or(&[], |with| &with.faults)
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
