//! A chapter as steps: a diagram wherever its author had something to say.

use super::prose::escape;
use super::step::{Block, Step};
use super::task::orientation;
use crate::i18n::Language;
use crate::notation::pgn::{Game, Ply, Shape, Variation, write_moves};
use crate::phrase;
use crate::rules::{Color, Move, Position};

/// A variation with more moves than this is hard to follow without its own diagram.
const MOST_PLIES_IN_PROSE: usize = 6;

pub(super) struct Walk<'a> {
    game: &'a Game,
    side: Color,
    language: Language,
    /// The paragraphs of the next step.
    prose: Vec<String>,
    pub steps: Vec<Step>,
}

impl<'a> Walk<'a> {
    pub fn new(game: &'a Game, learner: Option<Color>, language: Language) -> Self {
        let side = learner.or(orientation(game)).unwrap_or(Color::White);
        let texts = [game.tag("Preamble").unwrap_or_default(), &game.main.intro.text];
        Self { game, side, language, prose: texts.map(escape).into(), steps: Vec::new() }
    }

    /// The task first; what the author says about its solution comes after it.
    pub fn exercise(&mut self, block: Block) {
        let Game { start, main, .. } = self.game;
        // An exercise draws arrows only, and before a lead-in they would belong to another position.
        if main.intro.shapes.iter().any(|shape| shape.to.is_none() || start.turn() != self.side) {
            self.diagram(start, None, &main.intro.shapes);
            self.finish(block);
        } else {
            self.finish(block.arrows(&main.intro.shapes));
        }
        if main.plies.iter().any(is_remarked) {
            self.moves(*start, main);
        }
    }

    /// A game with no position, move or word of its own, such as a program's cover page, gives no step.
    pub fn show(&mut self) {
        let Game { start, main, .. } = self.game;
        if *start != Position::START || !main.intro.is_empty() {
            self.diagram(start, None, &main.intro.shapes);
        }
        self.moves(*start, main);
    }

    fn moves(&mut self, start: Position, variation: &Variation) {
        let mut position = start;
        let mut stretches = variation.plies.split_inclusive(is_remarked).peekable();
        while let Some(stretch @ [earlier @ .., last]) = stretches.next() {
            let before = earlier.iter().fold(position, |position, ply| ply.after(&position));
            self.prose.push(self.written(position, stretch));
            let (brief, long): (Vec<_>, Vec<_>) = last
                .variations
                .iter()
                .filter(|other| !other.plies.is_empty())
                .partition(|other| is_brief(other));
            let played = self.language.respell(&write_moves(before, std::slice::from_ref(last)));
            let instead = self.language.say(&phrase!("study-instead", played = played.clone()));
            for other in brief {
                self.prose.push(format!("{instead} {}", self.in_prose(before, other)));
            }
            position = last.after(&before);
            self.diagram(
                if last.mv.is_some() { &before } else { &position },
                last.mv,
                &last.note.shapes,
            );
            for other in &long {
                self.prose
                    .push(format!("{instead} {}", escape(&other.intro.text)).trim_end().to_owned());
                if !other.intro.shapes.is_empty() {
                    self.diagram(&before, None, &other.intro.shapes);
                }
                self.moves(before, other);
            }
            if !long.is_empty() && stretches.peek().is_some() {
                self.prose.push(self.language.say(&phrase!("study-back", played = played)));
            }
        }
    }

    /// Moves in bold, and the comment on the last of them.
    fn written(&self, start: Position, plies: &[Ply]) -> String {
        let comment = plies.last().map(|ply| escape(&ply.note.text)).unwrap_or_default();
        format!("**{}** {comment}", self.language.respell(&write_moves(start, plies)))
            .trim_end()
            .to_owned()
    }

    fn in_prose(&self, mut position: Position, variation: &Variation) -> String {
        let mut parts = vec![escape(&variation.intro.text)];
        for stretch in variation.plies.split_inclusive(is_remarked) {
            parts.push(self.written(position, stretch));
            position = stretch.iter().fold(position, |position, ply| ply.after(&position));
        }
        parts.join(" ").trim_start().to_owned()
    }

    fn diagram(&mut self, before: &Position, last: Option<Move>, shapes: &[Shape]) {
        let block = Block::of("diagram").position(before, last).arrows(shapes).squares(shapes);
        self.finish(if self.side == Color::Black { block.with("side", "black") } else { block });
    }

    fn finish(&mut self, block: Block) {
        self.steps.push(Step { prose: std::mem::take(&mut self.prose), block });
    }
}

fn is_remarked(ply: &Ply) -> bool {
    !ply.note.is_empty() || !ply.variations.is_empty()
}

fn is_brief(variation: &Variation) -> bool {
    let is_plain = |ply: &Ply| ply.variations.is_empty() && ply.note.shapes.is_empty();
    variation.plies.len() <= MOST_PLIES_IN_PROSE
        && variation.intro.shapes.is_empty()
        && variation.plies.iter().all(is_plain)
}
