//! The one loader of puzzle files, for the server, `ratsu check` and the tests.

use super::{Book, Library, PuzzleFile};
use crate::exercise::Flaw;
use crate::notation::{self, Cause, Entry, positions};
use crate::puzzles::transfer::{self, Remark, Skip, Vetted};
use crate::puzzles::{Kind, Puzzle};
use crate::rules::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: String,
    pub line: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// An import would skip the record.
    Unfit(Skip),
    /// An import would correct what the record says.
    Untrue(Box<Position>, Remark),
    Flawed(Flaw),
    /// The same position stands earlier.
    Repeats {
        file: String,
        line: usize,
    },
}

impl Library {
    /// The sound puzzles, and all the faults that show without a proof.
    pub fn load(files: &[PuzzleFile]) -> (Self, Vec<Fault>) {
        let mut library =
            Self { files: files.iter().map(PuzzleFile::name).collect(), ..Self::default() };
        let mut faults = Vec::new();
        for (file, records) in files.iter().map(read).enumerate() {
            let built_in = matches!(files[file], PuzzleFile::BuiltIn(_));
            for (line, record) in records {
                let added =
                    record.and_then(|puzzle| library.add(Book { puzzle, file, line, built_in }));
                faults.extend(added.err().map(|problem| library.fault(file, line, problem)));
            }
        }
        library.books.sort_by_cached_key(|book| (book.puzzle.rating, book.puzzle.id));
        library.index();
        (library, faults)
    }

    pub(super) fn index(&mut self) {
        self.by_id = self.puzzles().zip(0..).map(|(puzzle, at)| (puzzle.id, at)).collect();
    }

    /// A school's copy of a built-in puzzle is no fault.
    fn add(&mut self, book: Book) -> Result<(), Problem> {
        if let Some(&earlier) = self.by_id.get(&book.puzzle.id) {
            let Book { file, line, built_in, .. } = self.books[earlier];
            if built_in && !book.built_in {
                return Ok(());
            }
            return Err(Problem::Repeats { file: self.files[file].clone(), line });
        }
        self.by_id.insert(book.puzzle.id, self.books.len());
        self.books.push(book);
        Ok(())
    }

    pub(super) fn fault(&self, file: usize, line: usize, problem: Problem) -> Fault {
        Fault { file: self.files[file].clone(), line, problem }
    }
}

fn read(file: &PuzzleFile) -> Vec<(usize, Result<Puzzle, Problem>)> {
    let unreadable =
        |notation::Fault { line, cause }| (line, Err(Problem::Unfit(Skip::Unreadable(cause))));
    match file.open() {
        Ok(bytes) => positions::read(bytes)
            .map(|record| record.map_or_else(unreadable, |entry| (entry.line, puzzle(&entry))))
            .collect(),
        Err(error) => vec![unreadable(Cause::Unreadable(error.to_string()).at(1))],
    }
}

/// A line that ends in mate is taken at its word until it is proved. Any other record needs a search at once.
fn puzzle(entry: &Entry) -> Result<Puzzle, Problem> {
    if let Some(moves) = entry.claimed_mate()
        && entry.moves.len() + 1 == 2 * usize::from(moves)
        && entry.line_ends_in_mate()
    {
        entry
            .position
            .check_searchable()
            .map_err(|cause| Problem::Unfit(Skip::Unsearchable(cause)))?;
        return Ok(transfer::puzzle(entry, entry.moves.clone(), Kind::Mate(moves)));
    }
    let Vetted { puzzle, remarks } = transfer::vet(entry).map_err(Problem::Unfit)?;
    let is_correction =
        |remark: &Remark| !matches!(remark, Remark::SeveralKeys(_) | Remark::Unproved);
    remarks
        .into_iter()
        .find(is_correction)
        .map_or(Ok(puzzle), |it| Err(Problem::Untrue(entry.position.into(), it)))
}
