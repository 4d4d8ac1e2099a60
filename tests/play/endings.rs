use ratsu::play::Denied;
use ratsu::rules::Color::{Black, White};
use ratsu::rules::{Ending, Reason};

use crate::{START, chess, end, play};

const THERE_AND_BACK: &str = "Nf3 Nf6 Ng1 Ng8 ";

#[test]
fn the_board_ends_a_game_by_itself() {
    assert_eq!(end(&chess(START, "f3 e5 g4 Qh4")), Some(("checkmate", Some(Black))));
    assert_eq!(end(&chess("7k/8/8/6Q1/8/8/8/K7 w", "Qg6")), Some(("stalemate", None)));
    assert_eq!(end(&chess("7k/8/8/8/8/8/r7/KN6 w", "Kxa2")), Some(("insufficient-material", None)));
    assert_eq!(end(&chess(START, &THERE_AND_BACK.repeat(4))), Some(("fivefold-repetition", None)));
    assert_eq!(
        end(&chess("7k/8/8/8/8/8/8/KR6 w - - 149 90", "Rb2")),
        Some(("seventy-five-moves", None))
    );
}

#[test]
fn mate_comes_before_the_move_count() {
    assert_eq!(
        end(&chess("7k/8/6K1/8/8/8/8/1R6 w - - 149 90", "Rb8")),
        Some(("checkmate", Some(White)))
    );
}

#[test]
fn nothing_more_happens_after_a_resignation() {
    let mut game = chess(START, "e4");
    game.resign(White).unwrap();
    assert_eq!(end(&game), Some(("resignation", Some(Black))));
    assert_eq!(game.play("e7e5".parse().unwrap()).unwrap_err().reason, Reason::GameOver);
    assert_eq!(game.resign(Black), Err(Denied::GameOver));
    assert_eq!(game.offer_draw(White), Err(Denied::GameOver));
}

#[test]
fn only_the_other_side_can_accept_an_offer_which_outlasts_the_offerers_move() {
    let mut game = chess(START, "");
    game.offer_draw(White).unwrap();
    assert_eq!(game.answer_draw(White, true), Err(Denied::NoOffer));
    play(&mut game, "e4");
    game.answer_draw(Black, true).unwrap();
    assert_eq!(end(&game), Some(("agreement", None)));
}

#[test]
fn a_move_declines_an_offer() {
    let mut game = chess(START, "e4");
    game.offer_draw(White).unwrap();
    play(&mut game, "e5");
    assert_eq!(game.answer_draw(Black, true), Err(Denied::NoOffer));
}

#[test]
fn a_declined_offer_is_not_repeated_until_both_have_moved() {
    let mut game = chess(START, "");
    game.offer_draw(White).unwrap();
    game.answer_draw(Black, false).unwrap();
    assert_eq!((end(&game), game.declined_offer()), (None, Some(White)));
    assert_eq!(game.offer_draw(White), Err(Denied::AlreadyOffered));
    play(&mut game, "e4 e5");
    assert_eq!(game.offer_draw(White), Ok(()));
}

#[test]
fn crossing_offers_agree() {
    let mut game = chess(START, "e4");
    game.offer_draw(White).unwrap();
    game.offer_draw(Black).unwrap();
    assert_eq!(end(&game), Some(("agreement", None)));
}

#[test]
fn a_third_repetition_is_a_draw_only_if_claimed() {
    assert_eq!(chess(START, THERE_AND_BACK).claim(None), Err(Denied::NothingToClaim));
    let mut game = chess(START, &THERE_AND_BACK.repeat(2));
    assert_eq!((end(&game), game.claims()), (None, vec![Ending::ThreefoldRepetition]));
    game.claim(None).unwrap();
    assert_eq!(end(&game), Some(("threefold-repetition", None)));
}

#[test]
fn a_draw_is_claimed_with_the_move_that_brings_it_about() {
    let mut game = chess(START, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    let back = "f6g8".parse().unwrap();
    assert_eq!(game.claiming_moves(), [(back, Ending::ThreefoldRepetition)]);
    assert_eq!(game.claim(Some("e7e5".parse().unwrap())), Err(Denied::NothingToClaim));
    assert_eq!(game.ply(), 7, "a failed claim plays nothing");
    game.claim(Some(back)).unwrap();
    assert_eq!((end(&game), game.ply()), (Some(("threefold-repetition", None)), 8));
}

#[test]
fn the_fiftieth_quiet_move_can_be_claimed_but_not_a_pawn_move() {
    let mut game = chess("7k/8/8/8/8/8/P7/KR6 w - - 99 70", "");
    assert_eq!(game.claim(Some("a2a3".parse().unwrap())), Err(Denied::NothingToClaim));
    game.claim(Some("b1b2".parse().unwrap())).unwrap();
    assert_eq!(end(&game), Some(("fifty-moves", None)));
}
