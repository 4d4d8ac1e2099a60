//! The second step after loading: each puzzle is put to the judge that will face the solver.

use rayon::prelude::*;

use super::{Book, Fault, Library, Problem};
use crate::exercise::goals::Mate;
use crate::exercise::{Answer, Exercise, Flaw};
use crate::puzzles::Kind;
use crate::puzzles::transfer::Remark;
use crate::search::Budget;
use crate::search::mate::with_prover;

impl Library {
    /// Each puzzle with the answers that solve it, or its fault, in the order of the files.
    pub fn prove(&self) -> Vec<Result<(Exercise, Vec<Answer>), Fault>> {
        let mut books: Vec<_> = self.books.iter().collect();
        books.sort_by_key(|book| (book.file, book.line));
        books.into_par_iter().with_max_len(16).map(|book| self.prove_book(book)).collect()
    }

    /// Proves the puzzles that are not built in, and drops those that fail.
    pub fn drop_unsound(&mut self) -> Vec<Fault> {
        let fault = |book: &Book| (!book.built_in).then(|| self.prove_book(book).err()).flatten();
        let faults: Vec<_> = self.books.par_iter().map(fault).collect();
        let mut sound = faults.iter().map(Option::is_none);
        self.books.retain(|_| sound.next() == Some(true));
        self.index();
        faults.into_iter().flatten().collect()
    }

    fn prove_book(&self, book: &Book) -> Result<(Exercise, Vec<Answer>), Fault> {
        book.prove().map_err(|problem| self.fault(book.file, book.line, problem))
    }
}

impl Book {
    fn prove(&self) -> Result<(Exercise, Vec<Answer>), Problem> {
        let exercise = self.puzzle.exercise();
        let solution = exercise.prove().map_err(Problem::Flawed)?;
        if let Kind::Mate(moves) = self.puzzle.kind {
            let position = self.puzzle.position();
            let budget = &mut Budget::nodes(Mate::VERDICT_NODES);
            let keys = with_prover(|prover| prover.keys(&position, moves, budget))
                .map_err(|_| Problem::Flawed(Flaw::OutOfBudget))?;
            if let Some(&first) = self.puzzle.line.first().filter(|first| !keys.contains(first)) {
                return Err(Problem::Untrue(position.into(), Remark::OtherKey(first)));
            }
            if self.built_in && keys.len() > 1 {
                return Err(Problem::Untrue(
                    position.into(),
                    Remark::SeveralKeys(keys.len() as u8),
                ));
            }
        }
        Ok((exercise, solution))
    }
}
