use ratsu::notation::pgn::{self, Game, MAX_DEPTH, MAX_GAME_BYTES};
use ratsu::notation::{Cause, Fault, Kind};
use ratsu::rules::Position;

use crate::{BACK_RANK, entry, uci};

pub const ANNOTATED: &str = r#"[Event "The \"club\" final"]
[Result "1-0"]

{[%csl Rf7] [%cal Gd1h5,Bf1c4] Watch f7.} 1. e4 e5 (1... c5 2. Nf3 (2. c3 $14)
2... --) 2. Bc4!? Nc6 3. Qh5 Nf6?? {Too late.} 4. Qxf7# 1-0
"#;

fn games(text: &str) -> Vec<Result<Game, Fault>> {
    pgn::read(text.as_bytes()).collect()
}

fn game(text: &str) -> Game {
    games(text).remove(0).unwrap()
}

fn moves(text: &str) -> String {
    uci(&game(text).main.moves())
}

#[test]
fn tags_notes_glyphs_and_variations_are_read_and_written_back() {
    let read = game(ANNOTATED);
    assert_eq!(read.tag("event"), Some("The \"club\" final"));
    assert_eq!((read.main.intro.text.as_str(), read.main.intro.shapes.len()), ("Watch f7.", 3));
    assert_eq!(uci(&read.main.plies[1].variations[0].plies[1].variations[0].moves()), "c2c3");
    assert_eq!(read.main.plies[5].nags, [4]);
    assert_eq!(pgn::write(&read), ANNOTATED);
}

#[test]
fn moves_are_read_as_programs_and_people_write_them() {
    for text in [
        "1.e4 e5 2.Nf3*",
        "e2e4 e7e5 g1f3",
        "1. e2-e4 1. ... e7–e5 2. ♘f3 1–0",
        "1 e4 ! RR e5$1 +/= ; or c5\n% escaped\n2 Nf3 N",
        "1. e4 {a \\} b} 1…e5 {smile :-\\} 2. Nf3 {[%clk\n0:01:00]}",
        "1. e4 e5 (1... c5 1-0) 2. Sf3",
        "1. e4 e5 2. Rf3",
    ] {
        assert_eq!(moves(text), "e2e4 e7e5 g1f3", "{text}");
    }
}

#[test]
fn piece_letters_are_those_that_make_the_game_legal() {
    assert_eq!(moves("1. e4 e5 2. Lc4"), "e2e4 e7e5 f1c4");
    assert_eq!(moves("1. e4 e5 2. Lh5"), "e2e4 e7e5 d1h5");
    // As a pawn's move, "dd4" would be legal too.
    assert_eq!(moves("[FEN \"7k/8/8/8/Q7/8/3P4/K7 w\"] 1. Dd4"), "a4d4");
    assert_eq!(games("1. e4 e5 2. Le2")[0], Err(Cause::AmbiguousLetters.at(1)));
}

#[test]
fn the_mate_sign_tells_an_estonian_knight_from_an_english_rook() {
    let position = "[FEN \"6rk/6pp/7N/8/8/8/8/K4R2 w\"]";
    assert_eq!(moves(&format!("{position} 1. Rf7#")), "h6f7");
    assert_eq!(moves(&format!("{position} 1. Rf7")), "f1f7");
}

#[test]
fn a_bad_game_names_its_line_and_cause_and_the_next_is_read() {
    let cases = [
        ("[Variant \"Chess960\"]\n1. O-O *", Cause::Variant("Chess960".into()).at(1)),
        ("[FEN \"rk5r/8/8/8/8/8/8/RK5R w HAha\"] *", Cause::Variant("Chess960".into()).at(1)),
        ("1. e4\n{oops e5", Cause::UnclosedComment.at(2)),
        ("1. e4\n(1. d4\nd5 *", Cause::UnclosedVariation.at(2)),
        ("1. e4 ) *", Cause::StrayBracket(')').at(1)),
        (
            "[Site \"a\"]\n[White \"b]\n[Black \"c\"]\n1. e4 *",
            Cause::BadTag("[White \"b]".into()).at(2),
        ),
        (&format!("1. e4 {}", "(1. d4 ".repeat(MAX_DEPTH + 1)), Cause::TooDeep.at(1)),
    ];
    for (bad, fault) in cases {
        let found = games(&format!("{bad}\n\n{ANNOTATED}"));
        assert_eq!((found.len(), &found[0]), (2, &Err(fault)), "{bad}");
        assert_eq!(found[1].as_ref().unwrap().main, game(ANNOTATED).main);
    }
}

#[test]
fn the_move_blamed_is_the_one_where_the_best_letters_fail() {
    let fault = games("1. Sf3 Sf6\n2. Sc3 Ke7").remove(0).unwrap_err();
    assert!(matches!(fault, Fault { line: 2, cause: Cause::Move { text, .. } } if text == "Ke7"));
}

#[test]
fn an_endless_game_is_refused() {
    let found = games(&"e4 {again}\n".repeat(MAX_GAME_BYTES / 8));
    assert!(matches!(found[..], [Err(Fault { cause: Cause::GameTooLong, .. })]));
}

#[test]
fn games_are_told_apart_without_blank_lines_results_or_moves() {
    let text = "{first} [Event \"a\"]\n\n[Site \"b\"] 1. e4 1-0 {over}\u{feff}[Event \"c\"]\n[Event \"d\"] 1. d4\n[Event \"e\"] * 1. c4";
    let names: Vec<_> =
        games(text).into_iter().map(|game| game.unwrap().tag("Event").map(str::to_owned)).collect();
    assert_eq!(
        names,
        [Some("a".into()), Some("c".into()), Some("d".into()), Some("e".into()), None]
    );
}

#[test]
fn users_text_cannot_end_its_tag_or_comment() {
    let name = "x\"]\n[Result \"0-1\\";
    let mut written = Game::new(Position::START, ["e2e4".parse().unwrap()]).with_tag("White", name);
    written.main.intro.text = "} 1. d4 {\n\n[Event \"x\"]".into();
    let read = game(&pgn::write(&written));
    assert_eq!(read.tags, [("White".to_owned(), name.replace('\n', " "))]);
    assert_eq!(read.main.moves(), written.main.moves());
}

#[test]
fn a_game_gives_its_puzzle() {
    let stated =
        entry(format!("[Event \"Mate #3\"]\n[Termination \"mate in 1\"]\n[FEN \"{BACK_RANK}\"] *"));
    assert_eq!((stated.mate_in, stated.kind), (Some(1), Kind::Position));
    let led = entry("[FEN \"7k/5ppp/8/8/8/8/8/R3K3 b\"] 1... Kg8 2. Ra8#");
    assert_eq!(
        (led.lead_in.unwrap().1.to_string(), uci(&led.moves)),
        ("h8g8".into(), "a1a8".into())
    );
    assert_eq!(entry(format!("[FEN \"{BACK_RANK}\"] 1. Rb1 Z0 2. Rb8#")).kind, Kind::Threat);
    assert_eq!(entry(ANNOTATED).kind, Kind::WholeGame);
}
