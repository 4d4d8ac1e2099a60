//! A comment's words, and the arrows and marked squares that its commands draw.

use std::fmt;

use crate::rules::Square;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// Paragraphs, with a blank line between them and no other line break.
    pub text: String,
    pub shapes: Vec<Shape>,
}

/// An arrow, or a marked square if `to` is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub paint: Paint,
    pub from: Square,
    pub to: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Green,
    Red,
    Yellow,
    Blue,
}

const PAINTS: [(char, Paint); 4] =
    [('G', Paint::Green), ('R', Paint::Red), ('Y', Paint::Yellow), ('B', Paint::Blue)];

impl Note {
    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.shapes.is_empty()
    }

    /// Adds a comment. Commands other than `[%cal]` and `[%csl]`, such as clocks, are dropped.
    pub(super) fn add(&mut self, mut comment: &str) {
        let mut words = String::new();
        while let Some((before, rest)) = comment.split_once("[%")
            && let Some((command, after)) = rest.split_once(']')
        {
            if let Some(list) = command.strip_prefix("cal").or(command.strip_prefix("csl")) {
                self.shapes.extend(list.split([',', ' ', '\n']).filter_map(Shape::read));
            }
            words.extend([before, " "]);
            comment = after;
        }
        // ChessBase asks for a printed diagram with [#].
        let words = (words + comment).replace("[#]", " ");
        for (index, paragraph) in words.split("\n\n").enumerate() {
            let mut gap = if index == 0 { " " } else { "\n\n" };
            for word in paragraph.split_whitespace() {
                self.text.extend([if self.text.is_empty() { "" } else { gap }, word]);
                gap = " ";
            }
        }
    }
}

impl Shape {
    fn read(text: &str) -> Option<Self> {
        let paint = PAINTS.iter().find(|(letter, _)| text.starts_with(*letter));
        let from = text.get(1..3)?.parse().ok()?;
        let to = match text.get(3..)? {
            "" => None,
            name => Some(name.parse().ok()?).filter(|&to| to != from),
        };
        Some(Self { paint: paint.map_or(Paint::Green, |&(_, paint)| paint), from, to })
    }
}

/// As in a command: `Ge2e4`, `Rf7`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", PAINTS[self.paint as usize].0, self.from)?;
        self.to.map_or(Ok(()), |to| write!(f, "{to}"))
    }
}
