//! Moves as people write them. Reading the text and finding the move are two steps.

use super::Letters;
use crate::rules::{Castle, Color, Move, Position, Reason, Refusal, Role, Square, Squares, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SanError {
    Unreadable,
    /// The side to move has no such piece where the text says.
    NoSuchPiece(Role),
    /// Each of these pieces could make the move.
    Ambiguous(Squares),
    Illegal(Refusal),
}

/// What the text says, before it meets a position.
#[derive(Clone, Copy, Debug)]
enum Written {
    Castle(Wing),
    Step { role: Option<Role>, from: Squares, to: Square, promotion: Option<Role> },
}

/// The legal move that `text` names, in SAN, long algebraic notation or UCI.
///
/// ```
/// use ratsu::notation::{Letters, san};
/// let knight = san::parse(&ratsu::rules::Position::START, "Nf3", Letters::ENGLISH);
/// assert_eq!(knight.unwrap().to_string(), "g1f3");
/// ```
pub fn parse(position: &Position, text: &str, letters: Letters) -> Result<Move, SanError> {
    let text = text.trim();
    let resolve = |text: &str| parse_as_written(position, text, letters);
    let mut result = resolve(text);
    // Children type "nf3" and "E4". The text as written comes first, so "bxc3" stays a pawn's move.
    if result.is_err() && text.len() <= 16 && uci(text, letters).is_none() {
        for other_case in [capitalised(text), text.to_lowercase()] {
            let other = resolve(&other_case);
            if closeness(&other) > closeness(&result) {
                result = other;
            }
        }
    }
    result
}

/// With no second try in another case, which in a file would make a pawn of the German queen in `Dd4`.
pub(super) fn parse_as_written(
    position: &Position,
    text: &str,
    letters: Letters,
) -> Result<Move, SanError> {
    match uci(text, letters) {
        Some(mv) => position.judge(mv).map_err(SanError::Illegal),
        None => resolve(position, read(text, letters).ok_or(SanError::Unreadable)?),
    }
}

/// `B6f4` is the bishop on the sixth rank, not a move from b6; `B6F4` is that move in capitals.
fn uci(text: &str, letters: Letters) -> Option<Move> {
    let names_piece = text.starts_with(|sign| letters.role(sign).is_some());
    text.parse().ok().filter(|_| !names_piece || !text.contains(char::is_lowercase))
}

/// The move that `text` means, even if it is illegal, so that the referee can say why.
pub fn intended(position: &Position, text: &str, letters: Letters) -> Result<Move, SanError> {
    match parse(position, text, letters) {
        Err(SanError::Illegal(refusal)) => Ok(refusal.tried),
        other => other,
    }
}

fn closeness(result: &Result<Move, SanError>) -> u8 {
    match result {
        Err(SanError::Unreadable) => 0,
        Err(SanError::NoSuchPiece(_)) => 1,
        // A pawn's capture that is refused must not turn into a bishop's.
        Err(SanError::Illegal(refusal)) if refusal.reason <= Reason::WrongShape => 2,
        _ => 3,
    }
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters.flat_map(char::to_lowercase)).collect()
}

fn read(text: &str, letters: Letters) -> Option<Written> {
    const MARKS: [char; 6] = ['+', '#', '!', '?', ' ', '†'];
    let text = text.trim_end_matches(MARKS);
    let text =
        ["e.p.", "e.p", "ep"].iter().find_map(|mark| text.strip_suffix(mark)).unwrap_or(text);
    let text = text.trim_end_matches(MARKS);
    let mut signs: Vec<char> =
        text.chars().filter(|sign| !"-–—x×:=/() ".contains(*sign)).take(8).collect();
    if signs.iter().all(|sign| "Oo0".contains(*sign)) {
        return match signs.len() {
            2 => Some(Written::Castle(Wing::Short)),
            3 => Some(Written::Castle(Wing::Long)),
            _ => None,
        };
    }
    let promotion = match signs.pop_if(|last| !last.is_ascii_digit()) {
        Some(letter) => Some(letters.role(letter.to_ascii_uppercase())?),
        None => None,
    };
    let (role, rest) = match signs.split_first()? {
        (&letter, rest) if letters.role(letter).is_some() => (letters.role(letter), rest),
        ('P', rest) => (Some(Role::Pawn), rest),
        _ => (None, &signs[..]),
    };
    let file = |sign: char| ('a'..='h').contains(&sign).then(|| sign as u8 - b'a');
    let rank = |sign: char| ('1'..='8').contains(&sign).then(|| sign as u8 - b'1');
    let (origin, &[to_file, to_rank]) = rest.split_last_chunk()?;
    let to = Square::at(file(to_file)?, rank(to_rank)?);
    let from = match *origin {
        // A pawn that changes file always names the one it leaves.
        [] if role.is_none_or(|role| role == Role::Pawn) => Squares::file(to.file()),
        [] => Squares::ALL,
        [sign] => file(sign).map(Squares::file).or_else(|| rank(sign).map(Squares::rank))?,
        [from_file, from_rank] => Square::at(file(from_file)?, rank(from_rank)?).into(),
        _ => return None,
    };
    let role = role.or((origin.len() < 2).then_some(Role::Pawn));
    Some(Written::Step { role, from, to, promotion })
}

fn resolve(position: &Position, written: Written) -> Result<Move, SanError> {
    let color = position.turn();
    let (role, from, to, promotion) = match written {
        Written::Step { role, from, to, promotion } => (role, from, to, promotion),
        Written::Castle(wing) => {
            let king = Castle { color, wing }.king_move();
            if position.king(color).ok_or(SanError::NoSuchPiece(Role::King))? != king.from {
                return Err(SanError::NoSuchPiece(Role::King));
            }
            (Some(Role::King), king.from.into(), king.to, None)
        }
    };
    let candidates = role.map_or(from, |role| from & position.pieces(color, role));
    let verdicts = candidates.iter().map(|from| position.judge(Move { from, to, promotion }));
    let legal: Vec<Move> = verdicts.clone().flatten().collect();
    match legal[..] {
        [mv] => Ok(mv),
        [] => {
            let nearest_miss = verdicts.filter_map(Result::err).max_by_key(|refusal| {
                (refusal.reason, std::cmp::Reverse(refusal.tried.from.distance(to)))
            });
            Err(nearest_miss
                .map_or(SanError::NoSuchPiece(role.unwrap_or(Role::Pawn)), SanError::Illegal))
        }
        _ => Err(SanError::Ambiguous(legal.iter().map(|mv| mv.from).collect())),
    }
}

/// A legal move in English SAN; [`Letters::respell`] gives other languages.
pub fn write(position: &Position, mv: Move) -> String {
    let mut text = match position.castle_of(mv).map(|castle| castle.wing) {
        Some(Wing::Short) => "O-O".to_owned(),
        Some(Wing::Long) => "O-O-O".to_owned(),
        None => write_step(position, mv),
    };
    let after = position.play(mv);
    if after.in_check() {
        text.push(if after.can_move() { '+' } else { '#' });
    }
    text
}

/// Legal moves in turn, numbered: `1. e4 e5 2. Nf3`, or `1... e5 2. Nf3`.
pub fn write_line(start: &Position, moves: &[Move]) -> String {
    let mut position = *start;
    let mut words = Vec::new();
    for &mv in moves {
        match position.turn() {
            Color::White => words.push(format!("{}.", position.fullmoves())),
            Color::Black if words.is_empty() => words.push(format!("{}...", position.fullmoves())),
            Color::Black => {}
        }
        words.push(write(&position, mv));
        position = position.play(mv);
    }
    words.join(" ")
}

fn write_step(position: &Position, mv: Move) -> String {
    let role = position.role_at(mv.from).unwrap_or(Role::Pawn);
    let captures = position.victim(mv).is_some();
    let mut text = String::from_iter(Letters::ENGLISH.of(role));
    if role != Role::Pawn {
        text += &origin(position, role, mv);
    } else if captures {
        text.push(mv.from.file_letter());
    }
    if captures {
        text.push('x');
    }
    text += &mv.to.to_string();
    if let Some(letter) = mv.promotion.and_then(|role| Letters::ENGLISH.of(role)) {
        text.extend(['=', letter]);
    }
    text
}

/// As little of the first square as tells this piece from its like.
fn origin(position: &Position, role: Role, mv: Move) -> String {
    let like = position.pieces(position.turn(), role) - mv.from;
    let rivals = like.filter(|from| position.judge(Move::new(from, mv.to)).is_ok());
    if rivals.is_empty() {
        String::new()
    } else if (rivals & Squares::file(mv.from.file())).is_empty() {
        mv.from.file_letter().to_string()
    } else if (rivals & Squares::rank(mv.from.rank())).is_empty() {
        (mv.from.rank() + 1).to_string()
    } else {
        mv.from.to_string()
    }
}
