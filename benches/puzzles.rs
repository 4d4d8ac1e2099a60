//! Measures computed patterns and ratings against a file of the Lichess puzzle database.
//!
//! `cargo bench --bench puzzles -- FILE` measures on a third of the rows, chosen by their ids.
//! With `--fit` it fits the rating's weights to the other two thirds and prints them.

use std::error::Error;

use cpu_time::ProcessTime;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use ratsu::notation::fen;
use ratsu::puzzles::{Kind, Puzzle, Theme, Themes, difficulty};
use ratsu::rules::Move;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Keeps the weights of rare features small.
const RIDGE: f64 = 3.0;
const BALANCED_DRAWS: usize = 20;

/// A puzzle as Ratsu sees it, and what Lichess says of it.
struct Row {
    name: String,
    puzzle: Puzzle,
    themes: Themes,
    rating: f64,
}

impl Row {
    fn read(record: &csv::StringRecord) -> Fallible<Self> {
        let cell = |index| record.get(index).ok_or("a row is too short");
        let start = fen::parse(cell(1)?).map_err(|faults| format!("{faults:?}"))?;
        let mut line = cell(2)?.split(' ').map(str::parse).collect::<Result<Vec<Move>, _>>()?;
        let (lead_in, themes) = (line.remove(0), Themes::from_names(cell(7)?));
        let mate = Kind::Mate(line.len().div_ceil(2) as u8);
        let kind = if themes.contains(Theme::Mate) { mate } else { Kind::Tactic };
        let puzzle = Puzzle::new(start, Some(lead_in), line, kind);
        Ok(Self { name: cell(0)?.into(), puzzle, themes, rating: cell(3)?.parse()? })
    }

    fn is_held_out(&self) -> bool {
        self.name.bytes().map(u32::from).sum::<u32>() % 3 == 0
    }

    /// The mate's length up to 5, or 0 for another tactic.
    fn length(&self) -> u8 {
        self.puzzle.mate_in().map_or(0, |moves| moves.min(5))
    }
}

fn main() -> Fallible<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let Some(path) = arguments.iter().find(|argument| !argument.starts_with('-')) else {
        println!("Give a Lichess puzzle file: cargo bench --bench puzzles -- FILE [--fit]");
        return Ok(());
    };
    let started = ProcessTime::now();
    let mut reader = csv::Reader::from_path(path)?;
    let rows = reader.records().map(|record| Row::read(&record?)).collect::<Fallible<Vec<_>>>()?;
    let speed = rows.len() as f64 / started.elapsed().as_secs_f64();
    let (held_out, fitted): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.is_held_out());
    if arguments.iter().any(|argument| argument == "--fit") {
        print_weights(&fitted);
    } else {
        println!("{} rows, read, tagged and rated at {speed:.0} a CPU second", rows.len());
        println!("{} rows held out\n", held_out.len());
        print_patterns(&held_out);
        print_ratings(&held_out);
    }
    Ok(())
}

fn print_patterns(rows: &[&Row]) {
    println!("{:18} tagged  recall  precision  first disagreements", "pattern");
    for theme in Theme::patterns() {
        let says = |row: &Row| (row.themes.contains(theme), row.puzzle.themes.contains(theme));
        let count = |answers| rows.iter().filter(|row| says(row) == answers).count() as f64;
        let (both, missed, extra) =
            (count((true, true)), count((true, false)), count((false, true)));
        let (recall, precision) = (100.0 * both / (both + missed), 100.0 * both / (both + extra));
        let differing = rows.iter().filter(|row| says(row).0 != says(row).1);
        let names: Vec<_> = differing.map(|row| row.name.as_str()).take(4).collect();
        let (tagged, names) = (both + missed, names.join(" "));
        println!("{theme:18} {tagged:6} {recall:6.1}% {precision:9.1}%  {names}");
    }
}

fn print_ratings(rows: &[&Row]) {
    let estimate = |row: &Row| f64::from(row.puzzle.rating);
    let groups: Vec<_> = (0..=5).map(|length| of_length(rows, length)).collect();
    println!("\nmate in  rows  Spearman  mean error");
    for (name, group) in ["other", "1", "2", "3", "4", "5+"].iter().zip(&groups) {
        let error: f64 = group.iter().map(|row| (estimate(row) - row.rating).abs()).sum();
        let (count, rho) = (group.len(), spearman(group, estimate));
        println!("{name:7} {count:5} {rho:9.3} {:11.0}", error / count as f64);
    }
    let size = groups[1..].iter().map(Vec::len).min().unwrap_or(0);
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut draw = || -> Vec<&Row> {
        groups[1..].iter().flat_map(|group| group.sample(&mut rng, size).copied()).collect()
    };
    let draws: Vec<_> = (0..BALANCED_DRAWS).map(|_| draw()).collect();
    let mean = |guess: &dyn Fn(&Row) -> f64| {
        draws.iter().map(|rows| spearman(rows, guess)).sum::<f64>() / draws.len() as f64
    };
    let (ours, length) = (mean(&estimate), mean(&|row| row.length().into()));
    println!("balanced, {size} of each length: Spearman {ours:.3} (length alone {length:.3})");
}

fn of_length<'a>(rows: &[&'a Row], length: u8) -> Vec<&'a Row> {
    rows.iter().copied().filter(|row| row.length() == length).collect()
}

fn spearman(rows: &[&Row], guess: impl Fn(&Row) -> f64) -> f64 {
    let guessed = centred_ranks(rows.iter().map(|row| guess(row)).collect());
    let rated = centred_ranks(rows.iter().map(|row| row.rating).collect());
    dot(&guessed, &rated) / (dot(&guessed, &guessed) * dot(&rated, &rated)).sqrt()
}

/// Equal values share the mean of their ranks.
fn centred_ranks(values: Vec<f64>) -> Vec<f64> {
    let mut sorted = values.clone();
    sorted.sort_by(f64::total_cmp);
    let rank = |value| {
        let ends =
            sorted.partition_point(|it| it < value) + sorted.partition_point(|it| it <= value);
        (ends as f64 - sorted.len() as f64) / 2.0
    };
    values.iter().map(rank).collect()
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

fn print_weights(rows: &[&Row]) {
    let mates = fit(&(1..=5).map(|length| of_length(rows, length)).collect::<Vec<_>>());
    let tactics = fit(&[of_length(rows, 0)]);
    println!("feature\tmate\ttactic");
    for ((name, mate), tactic) in difficulty::feature_names().iter().zip(mates).zip(tactics) {
        println!("{name}\t{mate:.1}\t{tactic:.1}");
    }
}

/// Ridge regression, in which each group counts the same whatever its size.
fn fit(groups: &[Vec<&Row>]) -> Vec<f64> {
    let width = difficulty::feature_names().len();
    let mean_size = groups.iter().map(Vec::len).sum::<usize>() as f64 / groups.len() as f64;
    let mut equations = vec![vec![0.0; width + 1]; width];
    for (row, size) in groups.iter().flat_map(|group| group.iter().map(|row| (row, group.len()))) {
        let features = difficulty::features(&row.puzzle).into_iter().map(f64::from);
        let values: Vec<_> = features.chain([row.rating]).collect();
        for (equation, value) in equations.iter_mut().zip(&values) {
            add_scaled(equation, &values, value * mean_size / size as f64);
        }
    }
    (0..width).for_each(|index| equations[index][index] += RIDGE);
    for index in 0..width {
        let pivot = equations[index].clone();
        for (_, equation) in equations.iter_mut().enumerate().filter(|(other, _)| *other != index) {
            let scale = -equation[index] / pivot[index];
            add_scaled(equation, &pivot, scale);
        }
    }
    equations.iter().enumerate().map(|(index, it)| it[width] / it[index]).collect()
}

fn add_scaled(sums: &mut [f64], terms: &[f64], scale: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * scale);
}
