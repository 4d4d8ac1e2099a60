use ratsu::puzzles::{Theme, Themes};

use crate::mate;

fn patterns(position: &str, moves: &str) -> String {
    mate(position, moves).themes.patterns().map(Theme::name).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_named_mate_is_recognised() {
    for (name, position, moves) in [
        ("backRankMate", "6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#"),
        ("backRankMate", "r3k3/8/8/8/8/8/5PPP/6K1 b", "Ra1#"),
        ("smotheredMate", "6rk/6pp/8/6N1/8/8/8/4K3 w", "Nf7#"),
        ("arabianMate", "7k/R7/5N2/8/8/8/8/4K3 w", "Rh7#"),
        ("anastasiaMate", "8/4N1pk/8/8/8/R7/8/4K3 w", "Rh3#"),
        ("anastasiaMate", "8/kp1N4/8/8/8/7R/8/4K3 w", "Ra3#"),
        ("hookMate", "R7/4kp2/5N2/4P3/8/8/8/4K3 w", "Re8#"),
        ("bodenMate", "2kr4/3p4/8/8/5B2/8/8/4KB2 w", "Ba6#"),
        ("doubleBishopMate", "7k/7p/8/3B4/8/8/3B4/4K3 w", "Bc3#"),
        ("dovetailMate", "8/8/3p4/2pk4/8/5P2/8/4Q1K1 w", "Qe4#"),
    ] {
        assert_eq!(patterns(position, moves), name, "{position}");
    }
}

#[test]
fn a_mate_on_the_edge_is_not_back_rank_unless_the_kings_own_pieces_shut_it_in() {
    assert_eq!(patterns("6k1/8/6K1/8/8/8/8/R7 w", "Ra8#"), "");
    assert_eq!(patterns("6k1/5pp1/8/8/8/3B4/8/R3K3 w", "Ra8#"), "");
}

#[test]
fn each_idea_is_recognised() {
    for (names, position, moves) in [
        ("smotheredMate sacrifice", "5r1k/6pp/7N/3Q4/8/8/8/4K3 w", "Qg8+ Rxg8 Nf7#"),
        ("doubleCheck discoveredCheck", "3qkb2/3p1p2/8/8/4N3/8/8/K3R3 w", "Nf6#"),
        ("discoveredCheck", "R3B2k/8/7K/8/8/8/8/8 w", "Bf7#"),
        ("quietMove", "7k/8/6K1/8/8/8/8/6R1 w", "Rf1 Kg8 Rf2 Kh8 Rf8#"),
        ("promotion", "7k/P7/6K1/8/8/8/8/8 w", "a8=R#"),
        ("smotheredMate promotion underPromotion", "6nr/5Ppk/6pp/8/8/8/8/K7 w", "f8=N#"),
        ("castling", "4rkr1/4p1p1/8/8/8/8/8/4K2R w K", "O-O#"),
        ("enPassant", "6br/7k/7p/5KpP/8/8/8/B7 w - g6", "hxg6#"),
    ] {
        assert_eq!(patterns(position, moves), names, "{position}");
    }
}

#[test]
fn a_files_word_on_the_length_of_a_mate_is_not_taken() {
    let mut puzzle = mate("6k1/8/6K1/8/8/8/8/R7 w", "Ra8#");
    puzzle.add_themes(Themes::from_names("mateIn3 endgame"));
    assert_eq!(puzzle.themes.to_string(), "endgame mate mateIn1 oneMove");
}

#[test]
fn a_long_sacrifice_is_rated_above_a_plain_back_rank_mate() {
    let plain = mate("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#");
    let deep = mate("4r2k/6pp/8/6N1/2Q5/8/8/6K1 w", "Nf7+ Kg8 Nh6+ Kh8 Qg8+ Rxg8 Nf7#");
    assert!(plain.rating < 800, "{}", plain.rating);
    assert!(deep.rating > 1200, "{}", deep.rating);
}
