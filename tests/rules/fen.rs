use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratsu::notation::fen::{self, FenFault};
use ratsu::rules::{Position, SetupFault};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

#[test]
fn the_start_position_is_written_in_full() {
    assert_eq!(fen::write(&Position::START), START);
}

#[test]
fn what_people_paste_is_taken() {
    for text in [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq",
        "  rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR   w\tqkQK  -  0  0\r\n",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR\u{a0}W KQkq – 0 1",
    ] {
        assert_eq!(fen::parse(text), Ok(Position::START), "{text}");
    }
}

#[test]
fn all_faults_are_listed_at_once() {
    let faults = fen::parse("4k3/8/8/8/8/8/8/P2KK3 w q e6 x 1 more").unwrap_err();
    assert!(
        matches!(
            faults[..],
            [
                FenFault::Counter(_),
                FenFault::ExtraField(_),
                FenFault::Setup(SetupFault::ManyKings(..)),
                FenFault::Setup(SetupFault::PawnsOnEndRank(_)),
                FenFault::Setup(SetupFault::CastlingRight(_)),
                FenFault::Setup(SetupFault::EnPassant(_)),
            ]
        ),
        "{faults:?}"
    );
    let faults = fen::parse("4x3/8/8/7/8/8/8/RN2K3Q z KK").unwrap_err();
    assert_eq!(
        faults,
        [
            FenFault::UnknownPiece('x'),
            FenFault::RankWidth { rank: 5, squares: 7 },
            FenFault::RankWidth { rank: 1, squares: 9 },
            FenFault::Turn("z".into()),
            FenFault::Castling("KK".into()),
        ]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_is_read_is_written_back_the_same(
        text in "((8|4[KkPpé]3|[1-9rRnNqQ]{1,4}|r3k2r|R3K2R|3[pP]{2}3)/){7}(8|R3K2R) [wb] (-|[KQkq]{1,2}) (-|[d-e][36]) [0-9]{1,5}"
    ) {
        if let Ok(position) = fen::parse(&text) {
            prop_assert_eq!(fen::parse(&fen::write(&position)), Ok(position));
        }
    }
}
