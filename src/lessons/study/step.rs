//! A step of a lesson file: paragraphs, then a diagram or an exercise.

use toml::Value;

use crate::notation::pgn::Shape;
use crate::notation::{fen, san};
use crate::rules::{Move, Position};

pub(super) struct Step {
    /// Paragraphs of Markdown.
    pub prose: Vec<String>,
    pub block: Block,
}

#[derive(Default)]
pub(super) struct Block {
    kind: &'static str,
    keys: Vec<(&'static str, Value)>,
}

impl Step {
    pub fn markdown(&self) -> String {
        let paragraphs = self.prose.iter().filter(|paragraph| !paragraph.is_empty());
        let prose: String = paragraphs.map(|paragraph| format!("{paragraph}\n\n")).collect();
        format!("{prose}```{}\n{}```\n", self.block.kind, self.block.keys())
    }
}

impl Block {
    pub fn of(kind: &'static str) -> Self {
        Self { kind, keys: Vec::new() }
    }

    /// A text is kept to one line, so that it cannot end the block.
    #[must_use]
    pub fn with(mut self, key: &'static str, value: impl Into<Value>) -> Self {
        let value = match value.into() {
            Value::String(text) => text.replace(char::is_control, " ").into(),
            other => other,
        };
        self.keys.extend((value != Value::Array(Vec::new())).then_some((key, value)));
        self
    }

    /// The position after `last`, which the board then marks.
    #[must_use]
    pub fn position(self, before: &Position, last: Option<Move>) -> Self {
        let block = self.with("fen", fen::write(before));
        match last {
            Some(mv) => block.with("moves", san::write(before, mv)),
            None => block,
        }
    }

    #[must_use]
    pub fn arrows(self, shapes: &[Shape]) -> Self {
        let arrows =
            shapes.iter().filter_map(|shape| Some(Move::new(shape.from, shape.to?).to_string()));
        self.with("arrows", arrows.collect::<Vec<_>>())
    }

    #[must_use]
    pub fn squares(self, shapes: &[Shape]) -> Self {
        let marked = shapes.iter().filter(|shape| shape.to.is_none());
        self.with("squares", marked.map(|shape| shape.from.to_string()).collect::<Vec<_>>())
    }

    pub fn keys(&self) -> String {
        self.keys.iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
    }
}
