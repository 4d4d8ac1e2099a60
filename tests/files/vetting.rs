use ratsu::exercise::Answer;
use ratsu::notation::pgn;
use ratsu::puzzles::transfer::{Format, Mining, Remark, Skip, Vetted, vet};
use ratsu::puzzles::{Kind, Puzzle, Theme};
use ratsu::rules::{Color, Unsearchable};

use crate::tables::ROW;
use crate::{BACK_RANK, MATE_IN_2, entry, uci};

const FORK: &str = "r3k3/8/8/3N4/8/8/7P/4K3 w - -";
const ROOK_ENDING: &str = "8/8/8/4k3/8/8/8/R3K3 w - -";

fn vetted(file: String) -> (Kind, String, Vec<Remark>) {
    let Vetted { puzzle, remarks } = vet(&entry(file)).unwrap();
    (puzzle.kind, uci(&puzzle.line), remarks)
}

#[test]
fn the_length_is_found_where_the_file_omits_or_misstates_it() {
    let misstated = |stated| vec![Remark::Misstated { stated, found: 2 }];
    for (rest, remarks) in
        [("", vec![]), ("bm Re8+;", vec![]), ("dm 1;", misstated(1)), ("dm 4;", misstated(4))]
    {
        assert_eq!(
            vetted(format!("{MATE_IN_2} {rest}")),
            (Kind::Mate(2), "e2e8 c8e8 e1e8".into(), remarks)
        );
    }
}

#[test]
fn a_slow_line_gives_way_to_the_mate() {
    let remarks =
        vec![Remark::Misstated { stated: 2, found: 1 }, Remark::OtherKey("a1b1".parse().unwrap())];
    assert_eq!(
        vetted(format!("{BACK_RANK} pv Rb1 Kh8 Rb8#;")),
        (Kind::Mate(1), "a1a8".into(), remarks)
    );
}

#[test]
fn several_keys_are_noted_and_the_authors_is_shown() {
    let found = vetted("6k1/5ppp/8/8/8/8/8/RR2K3 w - - bm Rb8#;".into());
    assert_eq!(found, (Kind::Mate(1), "b1b8".into(), vec![Remark::SeveralKeys(2)]));
}

#[test]
fn what_cannot_be_proved_is_judged_by_its_line() {
    let long = vetted(format!("{ROOK_ENDING} bm Ra4; dm 15;"));
    assert_eq!(long, (Kind::UnprovedMate(15), "a1a4".into(), vec![Remark::Unproved]));
    let helped = vetted("[FEN \"6k1/5ppp/8/8/8/8/R7/K7 b\"] 1... h6 2. Rb2 Kh7 3. Rb8 *".into());
    assert_eq!(helped, (Kind::Tactic, "h7h6 a2b2 g8h7".into(), vec![]));
    let hopeful = vetted("6k1/5ppp/8/8/8/8/P7/RK6 w - - pv Kb2 Kh8 Rd1 Kg8 Rd8#;".into());
    assert_eq!((hopeful.0, hopeful.2), (Kind::Tactic, vec![Remark::NotForced(3)]));
}

#[test]
fn each_of_a_tactics_best_moves_is_accepted() {
    let exercise = vet(&entry(format!("{FORK} bm Nc7+ Nb6 Nb6;"))).unwrap().puzzle.exercise();
    for (mv, right) in [("d5c7", true), ("d5b6", true), ("h2h3", false)] {
        let mut run = exercise.start().unwrap();
        run.answer(Answer::Move(mv.parse().unwrap())).unwrap();
        assert_eq!(run.is_solved(), right, "{mv}");
    }
}

#[test]
fn each_skipped_record_has_its_cause() {
    for (file, skip) in [
        ("1. e4 e5 *".to_owned(), Skip::WholeGame),
        ("[Event \"Cover\"] *".to_owned(), Skip::Empty),
        ("R5k1/5ppp/8/8/8/8/8/4K3 b".to_owned(), Skip::GameOver),
        ("8/8/8/8/8/8/8/R3K3 w".to_owned(), Skip::Unsearchable(Unsearchable::NoKing(Color::Black))),
        (format!("{FORK} dm 1;"), Skip::NoMate(1)),
        ("[FEN \"4k3/p7/8/8/8/8/P7/4K3 w\"] 1. a4 -- 2. a5".to_owned(), Skip::NullMove),
        (format!("{FORK} pv {};", "Kd1 Kd8 Ke1 Ke8 ".repeat(25)), Skip::LineTooLong),
    ] {
        assert_eq!(vet(&entry(&file)).unwrap_err(), skip, "{file}");
    }
}

#[test]
fn a_rows_rating_and_themes_are_kept_and_patterns_are_added() {
    let puzzle = vet(&entry(ROW.replace("mate mateIn1", "endgame mateIn3"))).unwrap().puzzle;
    assert_eq!((puzzle.rating, puzzle.mate_in()), (1103, Some(1)));
    assert!(
        [Theme::Endgame, Theme::BackRankMate, Theme::MateIn1]
            .iter()
            .all(|&it| puzzle.themes.contains(it))
    );
    assert!(!puzzle.themes.contains(Theme::MateIn3));
}

#[test]
fn every_export_is_imported_as_it_was() {
    for file in [
        ROW,
        MATE_IN_2,
        &format!("{FORK} pv Nc7+ Kd7 Nxa8;"),
        &format!("{ROOK_ENDING} bm Ra4; dm 15;"),
    ] {
        let puzzle = vet(&entry(file)).unwrap().puzzle;
        for format in [Format::Csv, Format::Epd, Format::Pgn] {
            let again = vet(&entry(format.header() + &format.record(&puzzle))).unwrap().puzzle;
            assert!(format != Format::Csv || again.lead_in == puzzle.lead_in);
            assert_eq!(
                Puzzle { start: puzzle.start, lead_in: puzzle.lead_in, ..again },
                puzzle,
                "{format:?}"
            );
        }
    }
}

#[test]
fn mining_takes_a_mate_once_whether_played_or_missed() {
    let mates = |text: &str, only_missed| {
        let game = pgn::read(text.as_bytes()).next().unwrap().unwrap();
        let found = Mining { within: 3, only_missed }.mates_in(&game);
        found.iter().map(|it| uci(&it.puzzle.line)).collect::<Vec<_>>()
    };
    let played = format!("[FEN \"{MATE_IN_2}\"] 1. Re8+ Rxe8 2. Rxe8#");
    assert_eq!(
        (mates(&played, false), mates(&played, true)),
        (vec!["e2e8 c8e8 e1e8".into()], vec![])
    );
    assert_eq!(mates("1. f3 e5 2. g4 d6 3. e4", true), ["d8h4"]);
}
