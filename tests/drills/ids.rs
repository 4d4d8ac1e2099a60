use ratsu::drills::{self, Drill};
use sha2::{Digest, Sha256};

/// Homework names its drills by id, so a change to a generator changes homework that is already set.
#[test]
fn a_seed_keeps_its_exercise_from_release_to_release() {
    let exercises: Vec<_> =
        Drill::all().flat_map(|drill| (0..20).map(move |seed| drill.exercise(seed))).collect();
    let digest = Sha256::digest(serde_json::to_vec(&exercises).unwrap());
    assert_eq!(hex::encode(&digest[..8]), "50c73da6feba4136");
}

#[test]
fn an_exercise_is_found_by_its_id() {
    for drill in Drill::all() {
        let exercise = drill.exercise(u64::MAX);
        assert_eq!(drills::find(&exercise.id), Some(exercise));
    }
}

#[test]
fn an_id_has_one_spelling() {
    for id in ["drill/pins/07", "drill/pins/+7", "drill/pins/-1", "drill/pins/", "drill/forks/7"] {
        assert_eq!(drills::find(id), None, "{id}");
    }
}

#[test]
fn a_mistake_leads_to_the_drill_of_its_rule() {
    assert_eq!(Drill::for_reason("castle-through-check"), Some(Drill::Castling));
    assert_eq!(Drill::for_reason("pawn-no-capture"), Some(Drill::PawnMoves));
    assert_eq!(Drill::for_reason("king-escapes"), Some(Drill::MateOrStalemate));
    assert_eq!(Drill::for_reason("empty-square"), None);
    assert_eq!(Drill::for_reason("loses-material"), None);
}
