//! The letters that a language gives the pieces.

use crate::rules::Role;

const ROLES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// Capitals for the king, queen, rook, bishop and knight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letters(pub [char; 5]);

impl Letters {
    pub const ENGLISH: Self = Self(['K', 'Q', 'R', 'B', 'N']);
    pub const GERMAN: Self = Self(['K', 'D', 'T', 'L', 'S']);
    pub const ESTONIAN: Self = Self(['K', 'L', 'V', 'O', 'R']);
    const FIGURINES: [Self; 2] = [Self(['♔', '♕', '♖', '♗', '♘']), Self(['♚', '♛', '♜', '♝', '♞'])];

    /// A pawn has no letter.
    pub fn of(self, role: Role) -> Option<char> {
        ROLES.iter().position(|&other| other == role).map(|index| self.0[index])
    }

    /// The piece that a letter of this language, or a figurine, stands for.
    pub fn role(self, letter: char) -> Option<Role> {
        let mut sets = std::iter::once(self).chain(Self::FIGURINES);
        sets.find_map(|set| set.0.iter().position(|&other| other == letter))
            .map(|index| ROLES[index])
    }

    /// Respells English SAN in these letters.
    pub fn respell(self, san: &str) -> String {
        let respell =
            |letter| Self::ENGLISH.role(letter).and_then(|role| self.of(role)).unwrap_or(letter);
        san.chars().map(respell).collect()
    }
}
