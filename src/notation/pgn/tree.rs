//! Tokens to a game: every move is played, in the piece letters that make the game legal.

use super::lexer::Token;
use super::{Draft, Game, MAX_DEPTH, Ply, Variation};
use crate::notation::fault::read_fen;
use crate::notation::{Cause, Fault, Letters, excerpt, san};
use crate::rules::{Move, Position};

const ORDINARY_CHESS: [&str; 8] =
    ["", "standard", "normal", "regular", "chess", "classical", "orthodox", "fromposition"];

pub(super) fn build(line: usize, draft: Draft) -> Result<Game, Fault> {
    let mut game = Game { line, tags: draft.tags, ..Game::new(Position::START, []) };
    if let Some(variant) = game.tag("Variant") {
        let name = variant.to_lowercase().replace([' ', '-'], "");
        if !ORDINARY_CHESS.contains(&name.as_str()) {
            return Err(Cause::Variant(excerpt(variant)).at(line));
        }
    }
    if let Some(fault) = draft.fault {
        return Err(fault);
    }
    if let Some(fen) = game.tag("FEN") {
        game.start = read_fen(fen).map_err(|cause| cause.at(line))?;
    }
    game.tags.retain(|(name, _)| !["fen", "setup"].contains(&name.to_lowercase().as_str()));
    if let Some(result) = draft.result.filter(|&result| result != "*")
        && !game.tags.iter().any(|(name, _)| name == "Result")
    {
        game = game.with_tag("Result", result);
    }
    game.main = in_fitting_letters(&game, &draft.movetext)?;
    Ok(game)
}

/// English comes first, as the standard. Where several sets are legal, the marks for check decide.
fn in_fitting_letters(game: &Game, tokens: &[(usize, Token)]) -> Result<Variation, Fault> {
    let attempt = |letters| {
        let mut player = Player { tokens, taken: 0, letters, false_checks: 0 };
        (player.variation(game.start, 0, game.line), player)
    };
    let english = attempt(Letters::ENGLISH);
    if english.0.is_ok() && english.1.false_checks == 0 {
        return english.0;
    }
    let mut attempts = [english, attempt(Letters::GERMAN), attempt(Letters::ESTONIAN)];
    let rank = |(result, player): &(Result<_, _>, Player)| match result {
        Ok(_) => (0, player.false_checks),
        Err(_) => (1, tokens.len() - player.taken),
    };
    attempts.sort_by_key(rank);
    let [best, second, _] = attempts;
    let is_tie = rank(&best) == rank(&second) && best.0.is_ok() && best.0 != second.0;
    if is_tie && best.1.letters != Letters::ENGLISH {
        return Err(Cause::AmbiguousLetters.at(game.line));
    }
    best.0
}

struct Player<'a> {
    tokens: &'a [(usize, Token)],
    taken: usize,
    letters: Letters,
    /// Moves marked as check or mate that are not.
    false_checks: usize,
}

impl Player<'_> {
    /// Reads up to the bracket that closes the one opened at line `opened`.
    fn variation(
        &mut self,
        start: Position,
        depth: usize,
        opened: usize,
    ) -> Result<Variation, Fault> {
        let mut variation = Variation::default();
        let (mut before, mut now) = (start, start);
        while let Some(&(line, ref token)) = self.tokens.get(self.taken) {
            self.taken += 1;
            let mv = match (token, variation.plies.last_mut()) {
                (Token::Move(text), _) => Some(self.find(&now, text).map_err(|c| c.at(line))?),
                (Token::Null, _) => None,
                (Token::Close, _) if depth > 0 => return Ok(variation),
                (Token::Close, _) => return Err(Cause::StrayBracket(')').at(line)),
                (Token::Open, None) => return Err(Cause::StrayBracket('(').at(line)),
                (Token::Open, _) if depth == MAX_DEPTH => return Err(Cause::TooDeep.at(line)),
                (token, last) => {
                    match (token, last) {
                        (Token::Open, Some(ply)) => {
                            ply.variations.push(self.variation(before, depth + 1, line)?);
                        }
                        (Token::Nag(nag), Some(ply)) => ply.nags.push(*nag),
                        (Token::Comment(text), Some(ply)) => ply.note.add(text),
                        (Token::Comment(text), None) => variation.intro.add(text),
                        _ => {}
                    }
                    continue;
                }
            };
            let ply = Ply { mv, ..Ply::default() };
            (before, now) = (now, ply.after(&now));
            variation.plies.push(ply);
        }
        if depth == 0 { Ok(variation) } else { Err(Cause::UnclosedVariation.at(opened)) }
    }

    fn find(&mut self, position: &Position, text: &str) -> Result<Move, Cause> {
        let mv = san::parse_as_written(position, text, self.letters)
            .map_err(|error| Cause::bad_move(text, position, error))?;
        self.false_checks += usize::from(match text.as_bytes().last() {
            Some(b'+') => !position.play(mv).in_check(),
            Some(b'#') => !position.play(mv).is_checkmate(),
            _ => false,
        });
        Ok(mv)
    }
}
