//! What the keys of a diagram or an exercise block mean.

use super::LessonExercise;
use super::fault::Faults;
use super::fields::Fields;
use crate::diagram::Diagram;
use crate::exercise::Exercise;
use crate::explain;
use crate::i18n::{Arg, Phrase};
use crate::notation::{Letters, fen, san};
use crate::phrase;
use crate::rules::{Color, History, Move, Play, Position, Square, Squares};

pub(super) fn diagram(fields: &mut Fields, faults: &mut Faults) -> Option<Diagram> {
    let history = history(fields, faults);
    let [moves_of, attacks_of] =
        ["moves-of", "attacks-of"].map(|key| (key, fields.optional::<Square>(key, faults)));
    let explained = fields.optional("explain", faults).unwrap_or(false);
    let mut diagram = Diagram {
        side: fields.optional("side", faults).unwrap_or(Color::White),
        highlights: fields.optional("squares", faults).unwrap_or_default(),
        stars: fields.optional("stars", faults).unwrap_or_default(),
        arrows: fields.optional("arrows", faults).unwrap_or_default(),
        ..Diagram::of(Position::EMPTY)
    };
    fields.finish(faults);
    let history = history?;
    let position = *history.now();
    for (key, square) in [moves_of, attacks_of] {
        if let Some(square) = square.filter(|&square| position.piece_at(square).is_none()) {
            faults.add(fields.line_of(key), phrase!("flaw-no-piece", square = square));
        }
    }
    diagram.crosses = moves_of.1.map_or(Squares::NONE, |from| position.targets_of(from))
        | attacks_of.1.map_or(Squares::NONE, |from| position.attacks_from(from));
    if explained {
        let marks = explain::situation(&history).marks;
        diagram.barred = marks.barred - position.side(position.turn());
        diagram.arrows.extend(marks.arrows);
    }
    Some(Diagram { position, last_move: history.last_move(), ..diagram })
}

pub(super) fn exercise(
    id: String,
    fields: &mut Fields,
    faults: &mut Faults,
) -> Option<LessonExercise> {
    let history = history(fields, faults);
    let arrows = fields.optional("arrows", faults).unwrap_or_default();
    let dots = fields.optional("dots", faults).unwrap_or(true);
    let readable = goal_moves_to_uci(fields, history.as_ref(), faults);
    let goal = readable.and_then(|()| fields.rest(faults));
    let (history, goal) = history.zip(goal)?;
    let lead_in = history.steps().iter().map(|&(_, mv)| mv).collect();
    let exercise = Exercise { id, fen: *history.start(), lead_in, goal };
    if let Err(flaw) = exercise.inspect() {
        faults.add(fields.line, explain::exercise::flaw(flaw));
        return None;
    }
    Some(LessonExercise { exercise, arrows, dots, line: fields.line })
}

/// `fen`, with the lead-in `moves` played.
fn history(fields: &mut Fields, faults: &mut Faults) -> Option<History> {
    let text: Option<String> = fields.required("fen", faults);
    let moves: String = fields.optional("moves", faults).unwrap_or_default();
    let start = match text?.as_str() {
        "start" => Ok(Position::START),
        text => fen::parse(text),
    };
    let start = start.map_err(|found| {
        for fault in explain::fen_faults(&found) {
            faults.add(fields.line_of("fen"), phrase!("lesson-bad-fen", cause = fault));
        }
    });
    play(start.ok()?, &moves).map_err(|problem| faults.add(fields.line_of("moves"), problem)).ok()
}

/// Authors write `move` and `lines` in SAN, which needs the position; goals hold UCI.
fn goal_moves_to_uci(
    fields: &mut Fields,
    history: Option<&History>,
    faults: &mut Faults,
) -> Option<()> {
    if let Some(text) = fields.optional::<String>("move", faults) {
        let position = history?.now();
        let mv = san::intended(position, &text, Letters::ENGLISH);
        let mv = mv
            .map_err(|error| faults.add(fields.line_of("move"), bad_move(position, &text, &error)))
            .ok()?;
        fields.put("move", mv);
    }
    if let Some(lines) = fields.optional::<Vec<String>>("lines", faults) {
        let start = *history?.now();
        let moves = |line: History| line.steps().iter().map(|&(_, mv)| mv).collect();
        let lines: Result<Vec<Vec<Move>>, _> =
            lines.iter().map(|line| play(start, line).map(moves)).collect();
        let lines = lines.map_err(|problem| faults.add(fields.line_of("lines"), problem)).ok()?;
        fields.put("lines", lines);
    }
    Some(())
}

/// Move numbers are skipped.
fn play(start: Position, moves: &str) -> Result<History, Phrase> {
    let mut history = History::new(start, Play::Free);
    for word in moves.split([' ', ',', '\n', '\t']).filter(|&word| word != "e.p.") {
        let number = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let text = if number.starts_with(['.', '…']) {
            number.trim_start_matches(['.', '…'])
        } else {
            word
        };
        if !text.is_empty() {
            let mv = san::parse(history.now(), text, Letters::ENGLISH)
                .map_err(|error| bad_move(history.now(), text, &error))?;
            history.push(mv);
        }
    }
    Ok(history)
}

fn bad_move(position: &Position, text: &str, error: &san::SanError) -> Phrase {
    let cause =
        Arg::List(explain::san_error(position, text, error).into_iter().map(Arg::from).collect());
    phrase!("lesson-bad-move", text = text.to_owned(), cause = cause)
}
