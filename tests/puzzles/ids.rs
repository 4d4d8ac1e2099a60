use ratsu::notation::fen;
use ratsu::puzzles::{PuzzleId, Theme, Themes};
use ratsu::rules::Position;

fn id(position: &str) -> PuzzleId {
    PuzzleId::of(&fen::parse(position).unwrap())
}

#[test]
fn an_id_never_changes() {
    assert_eq!(PuzzleId::of(&Position::START).exercise(), "puzzle/875c5a2f119be9b7");
}

#[test]
fn an_id_counts_only_what_changes_the_moves() {
    let plain = id("4k3/8/8/3pP3/8/8/8/4K2R w - - 0 1");
    assert_eq!(plain, id("4k3/8/8/3pP3/8/8/8/4K2R w - - 7 40"));
    assert_ne!(plain, id("4k3/8/8/3pP3/8/8/8/4K2R b - - 0 1"));
    assert_ne!(plain, id("4k3/8/8/3pP3/8/8/8/4K2R w K - 0 1"));
    assert_ne!(plain, id("4k3/8/8/3pP3/8/8/8/4K2R w - d6 0 1"));
    let pinned = "k3r3/8/8/3pP3/8/8/8/4K3 w -";
    assert_eq!(id(&format!("{pinned} d6 0 1")), id(&format!("{pinned} - 0 1")));
}

#[test]
fn an_id_has_one_spelling() {
    assert_eq!(PuzzleId::from_exercise("puzzle/00000000000000ff"), Some(PuzzleId(255)));
    for other in ["puzzle/ff", "puzzle/00000000000000FF", "puzzle/+0000000000000ff", "lesson/ff"] {
        assert_eq!(PuzzleId::from_exercise(other), None, "{other}");
    }
}

#[test]
fn themes_keep_their_names_and_their_stored_bits() {
    let names = "advancedPawn attackingF2F7 mateIn2 superGM xRayAttack zugzwang";
    assert_eq!(Themes::from_names(&format!("unheardOf {names}")).to_string(), names);
    assert_eq!(Themes::from(Theme::Zugzwang), Themes(1 << 72));
}
