use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ratsu::notation::Letters;
use ratsu::notation::san::{self, SanError};
use ratsu::rules::{Position, Reason, Role};

use crate::position;

const BUSY: &str = "r3k3/1P6/8/3pP3/8/2p2N2/1P1B4/RN2K2R w KQ d6";
const ESTONIAN: Letters = Letters(['K', 'L', 'V', 'O', 'R']);

fn read(text: &str, letters: Letters) -> Result<String, SanError> {
    san::parse(&position(BUSY), text, letters).map(|mv| mv.to_string())
}

#[test]
fn every_usual_spelling_is_read() {
    for (spellings, uci) in [
        (&["O-O", "0-0", "o-o", "O-O+", "O–O", "e1h1"][..], "e1g1"),
        (&["exd6", "exd6 e.p.", "exd6e.p.+", "ed6", "e5:d6", "exd6ep"], "e5d6"),
        (&["b8=Q", "b8Q", "b8q", "b8=Q+", "b7-b8(Q)", "B8=Q", "b7b8Q"], "b7b8q"),
        (&["Ng5", "ng5", "NG5", "Nf3-g5", "♘g5", "Ng5!?", "F3G5"], "f3g5"),
        (&["bxc3"], "b2c3"),
        (&["Bxc3"], "d2c3"),
        (&["be3"], "d2e3"),
    ] {
        for text in spellings {
            assert_eq!(read(text, Letters::ENGLISH).as_deref(), Ok(uci), "{text}");
        }
    }
}

#[test]
fn r_is_the_knight_in_estonian_but_uci_never_changes() {
    assert_eq!(read("Rg5", ESTONIAN).unwrap(), "f3g5");
    assert_eq!(read("b8=R", ESTONIAN).unwrap(), "b7b8n");
    assert_eq!(read("b7b8r", ESTONIAN).unwrap(), "b7b8r");
    assert_eq!(read("Oe3", ESTONIAN).unwrap(), "d2e3");
    assert_eq!(ESTONIAN.respell("Nf3 Rxb8 b8=Q O-O Be3"), "Rf3 Vxb8 b8=L O-O Oe3");
}

#[test]
fn a_piece_letter_and_a_rank_are_not_a_square() {
    let twins = position("8/8/7B/8/Q7/8/Q6B/1N6 w");
    let german = Letters(['K', 'D', 'T', 'L', 'S']);
    let read = |text, letters| san::parse(&twins, text, letters).unwrap().to_string();
    assert_eq!(read("B6f4", Letters::ENGLISH), "h6f4");
    assert_eq!(read("D2a3", german), "a2a3");
    assert_eq!(read("B1C3", Letters::ENGLISH), "b1c3");
}

#[test]
fn each_fault_is_named() {
    assert_eq!(read("Nc3junk", Letters::ENGLISH), Err(SanError::Unreadable));
    assert_eq!(read("Qd4", Letters::ENGLISH), Err(SanError::NoSuchPiece(Role::Queen)));
    let rooks = position("4k3/8/8/8/8/8/4K3/R6R w");
    assert!(matches!(san::parse(&rooks, "Rd1", Letters::ENGLISH), Err(SanError::Ambiguous(_))));
    let blocked = read("O-O-O", Letters::ENGLISH);
    assert!(
        matches!(blocked, Err(SanError::Illegal(refusal)) if refusal.reason == Reason::CastleBlocked)
    );
}

#[test]
fn an_illegal_move_means_the_piece_that_comes_nearest() {
    let meant = san::intended(&Position::START, "Bc4", Letters::ENGLISH);
    assert_eq!(meant.unwrap().to_string(), "f1c4");
}

#[test]
fn a_line_is_numbered() {
    let moves = ["e7e5", "g2g4", "d8h4"].map(|mv| mv.parse().unwrap());
    let start = Position::START.play("f2f3".parse().unwrap());
    assert_eq!(san::write_line(&start, &moves), "1... e5 2. g4 Qh4#");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_a_legal_move_or_an_error(text in "[a-hKQRBNO0-9x=+é♘ -]{0,7}") {
        let position = position(BUSY);
        if let Ok(mv) = san::parse(&position, &text, Letters::ENGLISH) {
            prop_assert!(position.legal_moves().contains(&mv));
        }
    }
}
