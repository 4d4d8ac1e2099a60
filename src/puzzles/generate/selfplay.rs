//! One game of the computer against itself, steered towards a sort of mate.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::habit::{Habit, any_sensible};
use super::taste::{MOST_AHEAD, is_calm};
use super::{Sort, staging};
use crate::puzzles::Theme;
use crate::rules::{Color, History, Move, Play, Position, Role, Wing};
use crate::search::bot::{self, Level, Terms};

const LONGEST_GAME: usize = 110;
const SCENES_A_MOVE: usize = 6;
const OPENING: usize = 20;

/// Each move with the position that it was played in.
pub type Game = Vec<(Position, Move)>;

/// A player's habits, the strongest first.
type Player = Vec<Habit>;

pub fn play(aim: Sort, rng: &mut impl Rng) -> Option<Game> {
    let winner = *Color::BOTH.choose(rng)?;
    let mut players = players(aim, rng);
    if winner == Color::Black {
        players.reverse();
    }
    let game = play_game(&players, rng);
    if !staging::is_needed(aim) {
        return Some(game);
    }
    let mut scenes = Game::new();
    for (middlegame, _) in game.iter().skip(OPENING).flat_map(|step| [step; SCENES_A_MOVE]) {
        let Some(scene) = staging::stage(aim, middlegame, winner, rng) else { continue };
        scenes.extend(any_sensible(&scene, |_| true, rng).map(|mv| (scene, mv)));
    }
    Some(scenes)
}

/// The side that is meant to win, and the other.
fn players(aim: Sort, rng: &mut impl Rng) -> [Player; 2] {
    let (short, long) = (Habit::Castles(Wing::Short), Habit::Castles(Wing::Long));
    let attacks = Habit::Attacks(None);
    let with = |role| vec![Habit::Attacks(Some(role)), attacks];
    match aim {
        Sort::Pattern(Theme::Castling) => [vec![Habit::WaitsToCastle, attacks], vec![]],
        Sort::Pattern(Theme::DovetailMate) => [with(Role::Queen), vec![Habit::WalksKing]],
        Sort::Pattern(Theme::DoubleBishopMate) => [with(Role::Bishop), vec![short]],
        Sort::Pattern(Theme::HookMate) => [with(Role::Knight), vec![short]],
        _ => [(); 2].map(|()| match rng.random_range(0..8) {
            0 => vec![attacks],
            1 => vec![long, attacks],
            _ => vec![short, attacks],
        }),
    }
}

fn play_game(players: &[Player; 2], rng: &mut impl Rng) -> Game {
    let (mut game, mut history) = (Game::new(), History::new(Position::START, Play::Game));
    let level = Level::try_from(rng.random_range(2..=3)).unwrap_or(Level::FIRST);
    while game.len() < LONGEST_GAME && history.outcome().is_none() {
        let now = *history.now();
        let habits = &players[now.turn() as usize];
        let in_season =
            |habit: &&Habit| game.len() >= OPENING || !matches!(habit, Habit::Attacks(_));
        let mut urges = [Habit::Develops].iter().chain(habits).filter(in_season);
        let impulse =
            is_calm(&now).then(|| urges.find_map(|habit| habit.impulse(&now, rng))).flatten();
        let thought = || bot::choose(&history, &Terms::CHESS, level, rng.random());
        let Some(mv) = impulse.or_else(thought) else { break };
        let mv = habits.iter().fold(mv, |mv, habit| habit.amend(&now, mv, rng));
        // A mate that is missed leaves the attack going, and more mates to be found.
        let goes_on = |mv| !now.play(mv).is_checkmate();
        let Some(mv) =
            Some(mv).filter(|&mv| goes_on(mv)).or_else(|| any_sensible(&now, goes_on, rng))
        else {
            break;
        };
        game.push((now, mv));
        history.push(mv);
        if now.victim(mv).is_none()
            && let Some(even) = even_out(history.now())
        {
            history = History::new(even, Play::Game);
        }
    }
    game
}

/// A side that is far ahead loses its piece furthest from the fight, as if it had been traded.
fn even_out(position: &Position) -> Option<Position> {
    let leader = Color::BOTH.into_iter().find(|&color| position.lead(color) > MOST_AHEAD)?;
    let king = position.king(!leader)?;
    let pieces = position.side(leader) - position.all(Role::King) - position.all(Role::Pawn);
    let idle = pieces.iter().max_by_key(|square| square.distance(king))?;
    Some(position.without(idle.into())).filter(|even| even.check_searchable().is_ok())
}
