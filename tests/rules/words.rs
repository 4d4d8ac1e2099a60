use ratsu::explain;
use ratsu::i18n::Language;
use ratsu::rules::Play;

use crate::history;

fn said(fen: &str, moves: &str, mv: &str, language: Language) -> String {
    let mut history = history(fen, Play::Free, moves);
    match history.play(mv.parse().unwrap()) {
        Ok(_) => explain::last_move(&history).and(explain::situation(&history)).words(language),
        Err(refusal) => explain::refusal(history.now(), &refusal).words(language),
    }
}

#[test]
fn every_refusal_has_whole_words_in_every_language() {
    for language in Language::all() {
        assert_eq!(language.faults(), [""; 0]);
        for row in include_str!("../cases/judge.tsv")
            .lines()
            .skip(1)
            .filter(|row| !row.contains("refuse-position"))
        {
            let fields: Vec<_> = row.split('\t').collect();
            let words = said(fields[1], fields[2], fields[3], language);
            assert!(
                !words.contains(['{', '(']) && (fields[4] == "legal" || words.len() > 20),
                "{row}: {words}"
            );
        }
    }
}

#[test]
fn a_refusal_names_the_pieces_and_squares() {
    assert_eq!(
        said("k7/8/8/8/1b6/8/3N4/4K3 w", "", "d2f3", Language::english()),
        "Your knight on d2 is pinned. If it moved there, the bishop on b4 would attack your king."
    );
}

#[test]
fn a_mate_accounts_for_every_square_and_defence() {
    assert_eq!(
        said("6rk/6pp/8/4N3/8/8/8/K6R w", "", "e5g6", Language::english()),
        "Checkmate! The knight on g6 attacks the black king. The king’s own pieces stand on g7, h7 and g8. \
         The pawn on h7 cannot help: the rook on h1 pins it. \
         Nothing can capture the knight, and a knight’s check cannot be blocked."
    );
}

#[test]
fn a_mere_check_names_each_way_out() {
    assert_eq!(
        said("6k1/5pp1/4n3/8/8/8/8/R5K1 w", "", "a1a8", Language::english()),
        "Check! The rook on a8 attacks the black king. It is not mate. \
         The king on g8 can escape to h7. The knight on e6 can block on d8."
    );
}

#[test]
fn an_unknown_language_falls_back_to_english() {
    assert_eq!(Language::negotiate("xx, en-GB;q=0.8"), Language::english());
    assert_eq!(Language::negotiate(""), Language::english());
}
