//! Scenes for the scout, made from a middlegame by taking pieces off or moving a few.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::Sort;
use crate::puzzles::{Puzzle, Theme};
use crate::rules::{Castle, Color, Piece, Position, Role, Setup, Square, Squares, between};

/// Whether games seldom get to this sort of mate by themselves.
pub fn is_needed(aim: Sort) -> bool {
    use Theme::{AnastasiaMate, ArabianMate, BodenMate, Castling, EnPassant, UnderPromotion};
    matches!(
        aim,
        Sort::Mate { gentle: true, .. }
            | Sort::Pattern(
                AnastasiaMate | ArabianMate | BodenMate | Castling | EnPassant | UnderPromotion
            )
    )
}

/// A position with the loser to move, from which `aim` is likelier.
pub fn stage(
    aim: Sort,
    position: &Position,
    winner: Color,
    rng: &mut impl Rng,
) -> Option<Position> {
    let staged = match aim {
        Sort::Mate { by_queen, .. } => thin_out(position, winner, by_queen, rng)?,
        Sort::Pattern(theme) => sketch(theme, position, winner, rng)?,
    };
    Some(staged.with_turn(!winner)).filter(|it| it.check_searchable().is_ok())
}

/// An ending of a few of the pieces, each where the game has brought it.
fn thin_out(
    position: &Position,
    winner: Color,
    by_queen: bool,
    rng: &mut impl Rng,
) -> Option<Position> {
    let (pawns, queens) = (position.all(Role::Pawn), position.all(Role::Queen));
    let (ours, theirs) = (position.side(winner), position.side(!winner));
    let king = position.king(!winner)?;
    let heavy = ours & if by_queen { queens } else { position.all(Role::Rook) };
    let mut kept = position.all(Role::King) | some(heavy, 1, rng);
    kept |= some(ours - kept - queens - pawns, rng.random_range(0..=1), rng);
    kept |= some(theirs - kept - pawns, rng.random_range(0..=1), rng);
    let shelter = (theirs & pawns).filter(|pawn| pawn.distance(king) <= 2);
    for extra in [shelter, ours & pawns] {
        kept |= some(extra, rng.random_range(0..=Puzzle::GENTLE_PIECES - kept.len()), rng);
    }
    let ending = heavy.any().then(|| position.without(!kept))?;
    if rng.random_bool(0.5) {
        return Some(ending);
    }
    // In an ending the king joins the attack.
    let near = (!kept).filter(|square| square.distance(king) == 2);
    bring(ending, (Piece::new(winner, Role::King), some(near, 1, rng).first()?))
}

fn some(squares: Squares, count: usize, rng: &mut impl Rng) -> Squares {
    let mut all: Vec<Square> = squares.into();
    all.shuffle(rng);
    all.into_iter().take(count).collect()
}

/// Puts the pieces that a pattern turns on in their places. The attack is left to the game.
fn sketch(
    theme: Theme,
    position: &Position,
    winner: Color,
    rng: &mut impl Rng,
) -> Option<Position> {
    let at = |file, rank| Square::at(file, winner.rank(rank));
    let (ours, theirs) = (|role| Piece::new(winner, role), |role| Piece::new(!winner, role));
    let (king, pawn) = (position.king(!winner)?, theirs(Role::Pawn));
    let wing = |file: u8| if king.file() < 4 { 7 - file } else { file };
    let file = king.file().saturating_add_signed(rng.random_range(-2..=2)).min(7);
    let sideways = *[-1, 1].choose(rng)?;
    let (cleared, places) = match theme {
        Theme::AnastasiaMate => (
            Squares::file(wing(7)) & position.all(Role::Pawn),
            vec![
                (theirs(Role::King), at(wing(7), rng.random_range(6..=7))),
                (pawn, at(wing(6), 6)),
                (ours(Role::Knight), at(wing(4), 6)),
            ],
        ),
        Theme::ArabianMate => (
            Squares::file(wing(6)) & position.all(Role::Pawn),
            vec![(theirs(Role::King), at(wing(7), 7)), (ours(Role::Knight), at(wing(5), 5))],
        ),
        Theme::BodenMate => {
            let (long, short) = (rng.random_range(0..=4), rng.random_range(0..=3));
            (
                between(at(2, 7), at(0, 5)) | between(at(1, 7), at(7, 1)) | at(1, 7),
                vec![
                    (theirs(Role::King), at(2, 7)),
                    (theirs(Role::Rook), at(3, 7)),
                    (theirs(*[Role::Knight, Role::Bishop].choose(rng)?), at(3, 6)),
                    (pawn, at(*[0, 1, 1].choose(rng)?, 6)),
                    (ours(Role::Bishop), at(4 + short, 4 - short)),
                    (ours(Role::Bishop), at(1 + long, 4 - long)),
                ],
            )
        }
        Theme::Castling => {
            let castle = *Castle::both(winner).choose(rng).filter(|&&it| position.has_right(it))?;
            let file = castle.rook_to().file();
            let way = between(castle.king_move().from, castle.rook_from());
            let exposed = at(file, rng.random_range(2..=6)).offset(rng.random_range(-1..=1), 0)?;
            (
                way | Squares::file(file) & position.all(Role::Pawn),
                vec![(theirs(Role::King), exposed)],
            )
        }
        Theme::EnPassant => (
            Squares::from(at(file, 5)) | at(file, 4),
            vec![
                (theirs(Role::King), at(file, 6).offset(*[-1, 1].choose(rng)?, 0)?),
                (pawn, at(file, 6)),
                (ours(Role::Pawn), at(file, 4).offset(sideways, 0)?),
            ],
        ),
        _ => (
            Squares::NONE,
            vec![
                (theirs(Role::King), at(file, 6).offset(2 * sideways, 0)?),
                (ours(Role::Pawn), at(file, 6)),
            ],
        ),
    };
    places.into_iter().try_fold(position.without(cleared), bring)
}

/// Moves the nearest such piece to `square`, in place of whatever stood there.
fn bring(position: Position, (piece, square): (Piece, Square)) -> Option<Position> {
    let could_get_there =
        |from: &Square| piece.role != Role::Bishop || from.is_light() == square.is_light();
    let candidates = position.pieces(piece.color, piece.role).iter().filter(could_get_there);
    let nearest =
        candidates.min_by_key(|it| (it.file().abs_diff(square.file()), it.distance(square)))?;
    let mut setup = Setup::from(&position.without(Squares::from(nearest) | square));
    setup.board[square.index()] = Some(piece);
    setup.check().ok()
}
