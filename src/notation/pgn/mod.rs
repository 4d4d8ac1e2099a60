//! PGN, read a game at a time, and written. A bad game is a [`Fault`], and the next one follows.
//!
//! ```
//! use ratsu::notation::pgn;
//! let game = pgn::read("1. e4 {Best by test} e5 (1... c5) 2. Sf3 *".as_bytes()).next().unwrap().unwrap();
//! assert_eq!(pgn::write(&game), "1. e4 {Best by test} 1... e5 (1... c5) 2. Nf3 *\n");
//! ```

mod game;
mod lexer;
mod note;
mod tree;
mod words;
mod write;

use std::io::BufRead;

pub use game::{Game, Ply, Variation};
pub use note::{Note, Paint, Shape};
pub use write::{write, write_moves};

use super::lines::Lines;
use super::{Cause, Fault};
use lexer::{Lexer, Token};

pub(super) use lexer::starts_with_tag;

/// How deep variations may lie within each other.
pub const MAX_DEPTH: usize = 64;
/// The most text that one game may hold.
pub const MAX_GAME_BYTES: usize = 2 << 20;

/// The games of a text; [`text::stream`](super::text::stream) makes one from a file's bytes.
pub fn read<R: BufRead>(text: R) -> Games<R> {
    Games::new(Lines::new(text))
}

pub struct Games<R> {
    lexer: Lexer<R>,
    /// The token that showed the last game to be over.
    ahead: Option<(usize, Token)>,
}

/// One game's text, before its moves are played.
#[derive(Default)]
struct Draft {
    line: Option<usize>,
    tags: Vec<(String, String)>,
    movetext: Vec<(usize, Token)>,
    /// Whether anything but tags has come.
    begun: bool,
    result: Option<&'static str>,
    fault: Option<Fault>,
    bytes: usize,
    depth: usize,
}

impl<R: BufRead> Games<R> {
    pub(super) fn new(lines: Lines<R>) -> Self {
        Self { lexer: Lexer::new(lines), ahead: None }
    }
}

impl<R: BufRead> Iterator for Games<R> {
    type Item = Result<Game, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut draft = Draft::default();
        while draft.result.is_none()
            && let Some((line, token)) = self.ahead.take().or_else(|| self.lexer.next())
        {
            if draft.ends_before(&token) {
                if draft.line.is_some() {
                    self.ahead = Some((line, token));
                    break;
                }
                // Only a remark stood between two games.
                draft = Draft::default();
            }
            draft.add(line, token);
        }
        Some(tree::build(draft.line?, draft))
    }
}

impl Draft {
    fn ends_before(&self, token: &Token) -> bool {
        // A game with no moves may also have no result: then only a repeated tag shows the next one.
        let repeats = |name: &str| {
            ["Event", "FEN"].contains(&name) && self.tags.iter().any(|(other, _)| other == name)
        };
        match token {
            Token::Tag(name, _) => {
                self.begun || repeats(name) || (name == "Event" && self.fault.is_some())
            }
            Token::Fault(Cause::BadTag(_)) => self.begun,
            _ => false,
        }
    }

    fn add(&mut self, line: usize, token: Token) {
        if !matches!(token, Token::Comment(_)) {
            self.line.get_or_insert(line);
        }
        self.begun |= !matches!(token, Token::Tag(..) | Token::Fault(Cause::BadTag(_)));
        match token {
            Token::Open => self.depth += 1,
            Token::Close => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.bytes += token.bytes();
        if self.bytes > MAX_GAME_BYTES {
            self.line.get_or_insert(line);
            self.fault.get_or_insert(Cause::GameTooLong.at(line));
        }
        match token {
            Token::Result(result) => self.result = (self.depth == 0).then_some(result),
            Token::Fault(cause) => drop(self.fault.get_or_insert(cause.at(line))),
            _ if self.bytes > MAX_GAME_BYTES => {}
            Token::Tag(name, value) => self.tags.push((name, value)),
            _ => self.movetext.push((line, token)),
        }
    }
}
