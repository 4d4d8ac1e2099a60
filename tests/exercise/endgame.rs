use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use ratsu::notation::fen;
use ratsu::rules::{Color, Piece, Position, Role, Setup};
use ratsu::search::mate::Prover;
use ratsu::search::{Budget, endgame};

fn random_positions(army: &[Role], count: usize) -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut place = || {
        let strong = *Color::BOTH.choose(&mut random).unwrap();
        let mut setup = Setup { turn: strong, ..Setup::default() };
        let pieces = army.iter().chain(&[Role::King]).map(|&role| Piece::new(strong, role));
        for (piece, square) in pieces
            .chain([Piece::new(!strong, Role::King)])
            .zip(rand::seq::index::sample(&mut random, 64, 4))
        {
            setup.board[square] = Some(piece);
        }
        setup.check().unwrap()
    };
    std::iter::repeat_with(&mut place)
        .filter(|position| position.check_searchable().is_ok())
        .take(count)
        .collect()
}

#[test]
fn the_tables_agree_with_the_prover() {
    let mut prover = Prover::new();
    for army in
        [&[Role::Rook][..], &[Role::Queen], &[Role::Rook, Role::Rook], &[Role::Queen, Role::Rook]]
    {
        for position in random_positions(army, 150) {
            let by_table = endgame::moves_to_mate(&position).unwrap();
            let by_proof = prover.shortest(&position, 4, &mut Budget::unlimited()).unwrap();
            assert_eq!(
                Some(by_table).filter(|&moves| moves <= 4),
                by_proof,
                "{}",
                fen::write(&position)
            );
        }
    }
}

#[test]
fn the_longest_mates_are_the_known_ones() {
    let longest =
        |army| random_positions(army, 30_000).iter().filter_map(endgame::moves_to_mate).max();
    assert_eq!(
        [longest(&[Role::Rook]), longest(&[Role::Queen]), longest(&[Role::Rook, Role::Rook])],
        [Some(16), Some(10), Some(7)]
    );
}
