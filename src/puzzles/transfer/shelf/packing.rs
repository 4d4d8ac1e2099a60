//! A puzzle as about seventy bytes. The layout is that of the shelf's version 1.

use crate::puzzles::{Kind, Puzzle, PuzzleId, Themes};
use crate::rules::{Castle, Color, Move, Piece, Position, Role, Setup, Square, Squares};

const NO_SQUARE: u8 = 64;
/// No move stays on a1.
const NO_MOVE: [u8; 2] = [0, 0];

/// A puzzle that is unpacked only as far as choosing and sorting need.
#[derive(Clone, Copy)]
pub(super) struct Packed<'a> {
    pub id: PuzzleId,
    pub rating: u16,
    pub themes: Themes,
    pub bytes: &'a [u8],
}

/// Where the part starts that [`Packed`] leaves alone: after the length, id, rating and themes.
const HEAD: usize = 2 + 8 + 2 + 16;

pub(super) fn pack(puzzle: &Puzzle, out: &mut Vec<u8>) {
    let mut rest = match puzzle.kind {
        Kind::Tactic => vec![0, 0],
        Kind::Mate(moves) => vec![1, moves],
        Kind::UnprovedMate(moves) => vec![2, moves],
    };
    rest.push(puzzle.keys);
    pack_position(&puzzle.start, &mut rest);
    rest.extend(puzzle.lead_in.map_or(NO_MOVE, pack_move));
    rest.extend(puzzle.line.iter().copied().flat_map(pack_move));
    rest.extend(NO_MOVE);
    rest.extend(puzzle.other_keys.iter().copied().flat_map(pack_move));
    out.extend(((HEAD + rest.len()) as u16).to_be_bytes());
    out.extend(puzzle.id.0.to_be_bytes());
    out.extend(puzzle.rating.to_be_bytes());
    out.extend(puzzle.themes.0.to_be_bytes());
    out.extend(rest);
}

/// The puzzles that lie end to end in `bytes`.
pub(super) fn split(mut bytes: &[u8]) -> impl Iterator<Item = Packed<'_>> {
    std::iter::from_fn(move || {
        let length = u16::from_be_bytes(*bytes.first_chunk()?);
        let whole = bytes.split_off(..usize::from(length))?;
        let mut head = whole.get(2..HEAD)?;
        Some(Packed {
            id: PuzzleId(u64::from_be_bytes(take(&mut head)?)),
            rating: u16::from_be_bytes(take(&mut head)?),
            themes: Themes(u128::from_be_bytes(take(&mut head)?)),
            bytes: whole,
        })
    })
}

impl Packed<'_> {
    /// `None` for damaged bytes.
    pub fn unpack(self) -> Option<Puzzle> {
        let rest = &mut &self.bytes[HEAD..];
        let (kind, keys) = match take(rest)? {
            [0, _, keys] => (Kind::Tactic, keys),
            [1, moves, keys] => (Kind::Mate(moves), keys),
            [2, moves, keys] => (Kind::UnprovedMate(moves), keys),
            _ => return None,
        };
        let start = unpack_position(rest)?;
        let mut next_move = || take(rest).and_then(unpack_move);
        let lead_in = next_move();
        let line = std::iter::from_fn(&mut next_move).collect();
        let other_keys = std::iter::from_fn(next_move).collect();
        let Self { id, rating, themes, .. } = self;
        Some(Puzzle { id, start, lead_in, line, other_keys, kind, keys, themes, rating })
    }
}

pub(super) fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

/// The occupied squares, half a byte for the piece on each, then the rest of a FEN.
fn pack_position(position: &Position, out: &mut Vec<u8>) {
    out.extend(position.occupied().0.to_be_bytes());
    let pieces = position.occupied().iter().filter_map(|square| position.piece_at(square));
    let codes: Vec<_> = pieces.map(|piece| piece.role as u8 * 2 + piece.color as u8).collect();
    out.extend(codes.chunks(2).map(|pair| pair[0] | pair.get(1).map_or(0, |code| code << 4)));
    let rights =
        Castle::all().zip(1..).map(|(castle, bit)| u8::from(position.has_right(castle)) << bit);
    out.push(position.turn() as u8 + rights.sum::<u8>());
    out.push(position.en_passant().map_or(NO_SQUARE, |square| square.index() as u8));
    out.extend([position.halfmoves(), position.fullmoves()].map(u16::to_be_bytes).as_flattened());
}

fn unpack_position(bytes: &mut &[u8]) -> Option<Position> {
    let occupied = Squares(u64::from_be_bytes(take(bytes)?));
    let codes = bytes
        .split_off(..occupied.len().div_ceil(2))?
        .iter()
        .flat_map(|pair| [pair & 15, pair >> 4]);
    let mut board = [None; 64];
    for (square, code) in occupied.iter().zip(codes.map(usize::from)) {
        board[square.index()] = Some(Piece::new(Color::BOTH[code % 2], *Role::ALL.get(code / 2)?));
    }
    let [flags, passed] = take(bytes)?;
    let rights = Castle::all().zip(1..).filter(|(_, bit)| flags >> bit & 1 == 1);
    let setup = Setup {
        board,
        turn: Color::BOTH[usize::from(flags & 1)],
        castling: rights.map(|(castle, _)| castle).collect(),
        en_passant: (passed < NO_SQUARE).then(|| square(passed)),
        halfmoves: u16::from_be_bytes(take(bytes)?),
        fullmoves: u16::from_be_bytes(take(bytes)?),
    };
    setup.check().ok()
}

fn pack_move(mv: Move) -> [u8; 2] {
    let promotion = mv.promotion.map_or(0, |role| role as usize);
    ((promotion << 12 | mv.from.index() << 6 | mv.to.index()) as u16).to_be_bytes()
}

fn unpack_move(bytes: [u8; 2]) -> Option<Move> {
    let code = u16::from_be_bytes(bytes);
    let promotion =
        Role::ALL.get(usize::from(code >> 12)).filter(|&&role| role != Role::Pawn).copied();
    (bytes != NO_MOVE).then(|| Move {
        from: square((code >> 6) as u8),
        to: square(code as u8),
        promotion,
    })
}

fn square(index: u8) -> Square {
    Square::at(index % 8, index / 8 % 8)
}
