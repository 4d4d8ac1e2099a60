//! What the built-in library promises, and the loader's faults. `ratsu check` proves every puzzle.

use std::sync::LazyLock;

use ratsu::exercise::Flaw;
use ratsu::puzzles::generate::Seen;
use ratsu::puzzles::library::{self, Library, Problem, PuzzleFile};
use ratsu::puzzles::transfer::{Remark, Skip};
use ratsu::puzzles::{Kind, Puzzle, Theme};
use ratsu::rules::Color;

static BUILT_IN: LazyLock<Library> = LazyLock::new(|| {
    let (library, faults) = Library::load(&library::built_in_files());
    assert_eq!(faults, []);
    library
});

fn count(wanted: impl Fn(&Puzzle) -> bool) -> usize {
    BUILT_IN.puzzles().filter(|puzzle| wanted(puzzle)).count()
}

#[test]
fn there_are_enough_of_each_length_for_both_colours() {
    for (moves, least) in [(1, 3000), (2, 3500), (3, 2000), (4, 1000), (5, 500)] {
        let by = |side| count(|it| it.kind == Kind::Mate(moves) && it.position().turn() == side);
        let (white, black) = (by(Color::White), by(Color::Black));
        assert!(white + black >= least, "mate in {moves}: {white} and {black}");
        assert!(white.min(black) >= least * 2 / 5, "mate in {moves}: {white} and {black}");
    }
    assert!(count(Puzzle::is_gentle) >= 1000);
}

#[test]
fn there_are_thirty_of_each_pattern() {
    for pattern in Theme::patterns() {
        assert!(count(|puzzle| puzzle.themes.contains(pattern)) >= 30, "{pattern}");
    }
}

#[test]
fn no_winner_is_far_ahead() {
    for puzzle in BUILT_IN.puzzles() {
        let (position, most) = (puzzle.position(), if puzzle.is_gentle() { 10 } else { 5 });
        assert!(position.lead(position.turn()) <= most, "{}", puzzle.id);
    }
}

#[test]
fn no_puzzle_is_a_near_duplicate() {
    let mut seen = Seen::default();
    for puzzle in BUILT_IN.puzzles() {
        assert!(seen.is_new(puzzle), "{}", puzzle.id);
        seen.add(puzzle);
    }
}

#[test]
fn the_puzzle_of_the_day_does_not_repeat_within_a_year() {
    let year = (0..366).map(|day| BUILT_IN.of_the_day(day).unwrap().id);
    assert_eq!(year.collect::<std::collections::HashSet<_>>().len(), 366);
}

#[test]
fn loading_and_proving_give_every_fault_with_its_line() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let rows = [
        "FEN,Moves",
        "6k1/5ppp/8/8/8/8/8/R3K3 w,Ra8#",
        "6k1/5ppp/8/8/8/8/8/R3K3 w - - 4 9,Ra8#",
        "6k1/5ppp/8/8/8/8/8/1R2K3 w,Rb9",
        "6k1/5ppp/8/8/8/8/8/2R1K3 w,Rc7 Kh8 Rc8#",
        "6k1/5pp1/7p/8/8/8/8/3RK3 w,Rd7 Kh8 Rxf7 Kg8 Rf8+",
        "5k2/5ppp/8/8/8/8/8/R3K3 w,Ra6 Kg8 Ra8#",
    ];
    std::fs::write(&file, rows.join("\n")).unwrap();
    let (mut library, mut faults) = Library::load(&[PuzzleFile::OnDisk(file.path().into())]);
    faults.extend(library.prove().into_iter().filter_map(Result::err));
    let problems: Vec<_> = faults.iter().map(|fault| (fault.line, &fault.problem)).collect();
    let is_right = matches!(
        problems[..],
        [
            (3, Problem::Repeats { line: 2, .. }),
            (4, Problem::Unfit(Skip::Unreadable(_))),
            (5, Problem::Flawed(Flaw::ShorterMate(1))),
            (7, Problem::Flawed(Flaw::Unsolvable)),
        ]
    );
    assert!(is_right, "{problems:?}");
    assert_eq!((library.drop_unsound().len(), library.puzzles().len()), (2, 2));
}

#[test]
fn a_misstated_length_is_a_fault() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "6k1/5ppp/8/8/8/8/8/R3K3 w - - dm 2;").unwrap();
    let (_, faults) = Library::load(&[PuzzleFile::OnDisk(file.path().into())]);
    let stated = Remark::Misstated { stated: 2, found: 1 };
    assert!(matches!(faults[0].problem, Problem::Untrue(_, remark) if remark == stated));
}
