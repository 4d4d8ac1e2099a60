//! Lines of PGN to tokens, each with its line number.

use std::collections::VecDeque;
use std::io::BufRead;

use super::{MAX_GAME_BYTES, words};
use crate::notation::lines::{Line, Lines};
use crate::notation::{Cause, excerpt};

pub(super) enum Token {
    Tag(String, String),
    Move(String),
    Null,
    Nag(u8),
    Comment(String),
    Open,
    Close,
    Result(&'static str),
    Fault(Cause),
}

impl Token {
    /// About as much as it took in the file.
    pub fn bytes(&self) -> usize {
        2 + match self {
            Self::Tag(name, value) => name.len() + value.len(),
            Self::Move(text) | Self::Comment(text) => text.len(),
            _ => 0,
        }
    }
}

pub(super) struct Lexer<R> {
    lines: Lines<R>,
    ready: VecDeque<(usize, Token)>,
    /// A comment that an earlier line opened, with that line's number.
    comment: Option<(usize, String)>,
}

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

impl<R: BufRead> Iterator for Lexer<R> {
    type Item = (usize, Token);

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.lines.next() {
                Some(Ok(line)) => self.scan(&line),
                Some(Err(fault)) => self.ready.push_back((fault.line, Token::Fault(fault.cause))),
                None => return self.abandon_comment(),
            }
        }
        self.ready.pop_front()
    }
}

impl<R: BufRead> Lexer<R> {
    pub fn new(lines: Lines<R>) -> Self {
        Self { lines, ready: VecDeque::new(), comment: None }
    }

    fn abandon_comment(&mut self) -> Option<(usize, Token)> {
        self.comment.take().map(|(line, _)| (line, Token::Fault(Cause::UnclosedComment)))
    }

    fn scan(&mut self, line: &Line) {
        let mut rest = line.text.trim();
        match &self.comment {
            // A forgotten brace must not swallow the games after it.
            Some((_, comment))
                if starts_with_tag(rest)
                    && (comment.ends_with("\n\n") || rest.starts_with("[Event ")) =>
            {
                let fault = self.abandon_comment();
                self.ready.extend(fault);
            }
            Some(_) => rest = self.continue_comment(rest),
            None if rest.starts_with('%') => return,
            None => {}
        }
        while !rest.is_empty() {
            rest = self.token(line.number, rest).trim_start();
        }
    }

    /// Takes what stands at the start of `text`, and returns the rest.
    fn token<'a>(&mut self, line: usize, text: &'a str) -> &'a str {
        let (token, rest) = match text.as_bytes()[0] {
            b'{' => {
                self.comment = Some((line, String::new()));
                return self.continue_comment(&text[1..]);
            }
            b';' => (Token::Comment(text[1..].to_owned()), ""),
            b'(' => (Token::Open, &text[1..]),
            b')' => (Token::Close, &text[1..]),
            b'}' => (Token::Fault(Cause::StrayBracket('}')), &text[1..]),
            b'[' => match tag(text) {
                Some(tag) => tag,
                None if self.ready.is_empty() => (Token::Fault(Cause::BadTag(excerpt(text))), ""),
                None => (Token::Fault(Cause::StrayBracket('[')), &text[1..]),
            },
            _ => {
                let ends = |sign: char| sign.is_whitespace() || "{}()[;$*".contains(sign);
                let end = text.char_indices().skip(1).find(|&(_, sign)| ends(sign));
                let (word, rest) = text.split_at(end.map_or(text.len(), |(index, _)| index));
                self.ready
                    .extend(words::tokens(word.trim()).into_iter().flatten().map(|t| (line, t)));
                return rest;
            }
        };
        self.ready.push_back((line, token));
        rest
    }

    fn continue_comment<'a>(&mut self, text: &'a str) -> &'a str {
        let Some((line, mut comment)) = self.comment.take() else { return text };
        let end = comment_end(text);
        if comment.len() <= MAX_GAME_BYTES {
            comment += &text[..end.unwrap_or(text.len())].replace("\\}", "}");
        }
        match end {
            Some(_) => self.ready.push_back((line, Token::Comment(comment))),
            None if comment.ends_with("\n\n") => self.comment = Some((line, comment)),
            None => self.comment = Some((line, comment + "\n")),
        }
        end.map_or("", |end| &text[end + 1..])
    }
}

/// Some programs write a brace within a comment as `\}`; the real end then follows on that line.
fn comment_end(text: &str) -> Option<usize> {
    let ends_later = |rest: &str| rest.chars().find(|sign| "{}".contains(*sign)) == Some('}');
    let mut braces = text.match_indices('}').map(|(index, _)| index);
    braces.find(|&index| !(text[..index].ends_with('\\') && ends_later(&text[index + 1..])))
}

pub fn starts_with_tag(text: &str) -> bool {
    tag(text.trim_start()).is_some()
}

/// `[Name "value"]`, and what follows it. Quotes within the value need not be escaped.
fn tag(text: &str) -> Option<(Token, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let quoted = rest.trim_start().strip_prefix(QUOTES).filter(|_| !name.is_empty())?;
    let mut value = String::new();
    let mut signs = quoted.chars();
    while let Some(sign) = signs.next() {
        let rest = signs.as_str();
        if QUOTES.contains(&sign)
            && let Some(rest) = rest.trim_start().strip_prefix(']')
        {
            return Some((Token::Tag(name.to_owned(), value), rest));
        }
        let escapes = sign == '\\' && rest.starts_with(['"', '\\']) && rest != "\"]";
        value.push(if escapes { signs.next()? } else { sign });
    }
    None
}
