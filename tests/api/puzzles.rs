use std::collections::BTreeSet;
use std::sync::LazyLock;

use ratsu::app::training::Wish;
use ratsu::app::{App, Content};
use ratsu::clock;
use ratsu::progress::training::{Try, deck};
use ratsu::puzzles::library::{self, Library};
use ratsu::puzzles::transfer::Shelf;
use ratsu::puzzles::{Kind, Puzzle, PuzzleId, Theme};
use ratsu::store::Store;
use serde_json::{Value, json};

use crate::server::{Client, Server};

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::load(&library::built_in_files()).0);

fn puzzle(pick: &Value) -> &'static Puzzle {
    LIBRARY.get(PuzzleId::from_exercise(pick["exercise"].as_str().unwrap()).unwrap()).unwrap()
}

fn next(client: &Client, query: &str) -> &'static Puzzle {
    puzzle(&client.get(&format!("/puzzles/next?{query}")).ok())
}

/// Plays the stored line, and gives the last response.
fn finish(client: &Client, attempt: &str, puzzle: &Puzzle) -> Value {
    let answers = puzzle.line.iter().step_by(2).map(|mv| client.play(attempt, &mv.to_string()));
    let last = answers.collect::<Vec<_>>().pop().unwrap();
    assert_eq!(last["verdict"], "solved", "{}", puzzle.id);
    last
}

fn solve(client: &Client, puzzle: &Puzzle) -> Value {
    finish(client, &client.attempt(&puzzle.id.exercise()), puzzle)
}

/// Gives the attempt's path.
fn miss(client: &Client, puzzle: &Puzzle) -> String {
    let attempt = client.attempt(&puzzle.id.exercise());
    let wrong = puzzle.position().legal_moves().into_iter().find(|&mv| mv != puzzle.line[0]);
    assert_eq!(client.play(&attempt, &wrong.unwrap().to_string())["verdict"], "wrong");
    attempt
}

fn progress(client: &Client) -> Value {
    client.get("/puzzles/progress").ok()
}

#[test]
fn a_beginner_starts_on_gentle_mates_in_one_and_moves_on() {
    let server = Server::start();
    let child = server.client();
    let solved: Vec<_> =
        (0..40).map(|_| next(&child, "")).inspect(|it| _ = solve(&child, it)).collect();
    assert!(solved[..5].iter().all(|puzzle| puzzle.is_gentle() && puzzle.mate_in() == Some(1)));
    assert!(solved[10..].iter().any(|puzzle| !puzzle.is_gentle() && puzzle.mate_in() > Some(1)));
    let record = progress(&child);
    assert_eq!((&record["tried"], &record["solved"]), (&json!(40), &json!(40)));
    assert!(record["rating"].as_u64().unwrap() > 1200, "{record}");
}

#[test]
fn a_length_or_a_pattern_is_served_and_the_pattern_named() {
    let server = Server::start();
    let child = server.client();
    for moves in 1..=5 {
        assert_eq!(next(&child, &format!("mate_in={moves}")).mate_in(), Some(moves));
    }
    for pattern in Theme::patterns() {
        let puzzle = next(&child, &format!("theme={pattern}"));
        assert!(puzzle.themes.contains(pattern));
        assert!(!solve(&child, puzzle)["message"].as_str().unwrap().contains('{'), "{pattern}");
    }
    let said = solve(&child, next(&child, "theme=smotheredMate"));
    assert!(said["message"].as_str().unwrap().contains("This is a smothered mate"), "{said}");
    assert_eq!(child.get("/puzzles/next?mate_in=6").failure(), "422 mate-length");
    assert_eq!(child.get("/puzzles/next?theme=unheardOf").failure(), "400 malformed");
    assert_eq!(child.get("/puzzles/next?set=tactics").ok()["exercise"], Value::Null);
}

#[test]
fn only_the_first_try_is_rated_and_it_outlives_a_crash() {
    let mut server = Server::start();
    let child = server.client();
    let puzzle = next(&child, "");
    let attempt = miss(&child, puzzle);
    let result = child.get(&format!("/puzzles{attempt}")).ok();
    assert!(result["change"].as_i64().unwrap() < 0 && result["replay"].is_null(), "{result}");
    server.restart();
    finish(&child, &attempt, puzzle);
    solve(&child, puzzle);
    let record = progress(&child);
    assert_eq!(record["rating"], result["rating"]);
    assert_eq!(record["themes"]["mateIn1"], json!({ "tried": 1, "solved": 0 }));
    let replay = &child.get(&format!("/puzzles{attempt}")).ok()["replay"];
    assert_eq!(replay["moves"][0]["move"], json!(puzzle.line[0]));
    assert_eq!(
        server.member("Other").get(&format!("/puzzles{attempt}")).failure(),
        "404 not-found"
    );
}

#[test]
fn an_illegal_try_costs_nothing_but_a_hint_does() {
    let server = Server::start();
    let child = server.client();
    let puzzle = next(&child, "");
    let [king, enemy] = [puzzle.position().turn(), !puzzle.position().turn()]
        .map(|side| puzzle.position().king(side).unwrap());
    let attempt = child.attempt(&puzzle.id.exercise());
    assert_eq!(child.play(&attempt, &format!("{king}{enemy}"))["verdict"], "illegal");
    finish(&child, &attempt, puzzle);
    let puzzle = next(&child, "");
    child.post(&format!("{}/hint", child.attempt(&puzzle.id.exercise())), json!({})).ok();
    solve(&child, puzzle);
    let record = progress(&child);
    assert_eq!((&record["tried"], &record["solved"]), (&json!(2), &json!(1)));
}

/// Stops the server, and misses two puzzles an hour ago in its store.
fn miss_earlier(server: &mut Server, user: &str, puzzles: [&'static Puzzle; 2]) {
    server.kill();
    let (store, user) = (Store::open(server.data.path()).unwrap(), user.parse().unwrap());
    for puzzle in puzzles {
        let (tried, then) = (Try::Missed, clock::now() - clock::HOUR);
        store
            .write_blocking(move |batch| {
                deck::record(batch, user, &puzzle.id.exercise(), tried, then)
            })
            .unwrap();
    }
    drop(store);
    server.restart();
}

#[test]
fn a_missed_puzzle_comes_back_as_review_between_new_ones() {
    let mut server = Server::start();
    let child = server.member("Child");
    miss(&child, next(&child, ""));
    assert_eq!(child.get("/puzzles/next?set=review").ok()["exercise"], Value::Null);
    let user = child.get("/session").ok()["id"].as_str().unwrap().to_owned();
    let mut long = LIBRARY.puzzles().filter(|puzzle| puzzle.mate_in() == Some(3));
    miss_earlier(&mut server, &user, [(); 2].map(|()| long.next().unwrap()));
    assert_eq!(progress(&child)["due"], 2);
    assert_eq!(child.get("/puzzles/next?mate_in=1").ok()["reason"], "new");
    for reason in ["review", "new", "review", "new", "new"] {
        let pick = child.get("/puzzles/next").ok();
        assert_eq!(pick["reason"], reason);
        solve(&child, puzzle(&pick));
    }
}

#[test]
fn the_server_keeps_a_sprints_score_and_lives() {
    let server = Server::start();
    let child = server.client();
    let current = || puzzle(&child.get("/puzzles/sprint").ok());
    let rush = child.post("/puzzles/sprint", json!({ "race": "rush" })).ok();
    assert!(rush["seconds"].as_u64().is_some_and(|left| (170..=180).contains(&left)));
    let first = current();
    (0..2).for_each(|_| _ = solve(&child, first));
    for _ in 0..3 {
        let puzzle = current();
        finish(&child, &miss(&child, puzzle), puzzle);
    }
    let over = child.get("/puzzles/sprint").ok();
    assert_eq!(
        [&over["score"], &over["lives"], &over["exercise"]],
        [&json!(1), &json!(0), &Value::Null]
    );
    assert_eq!(progress(&child)["tried"], 0);
    assert_eq!(child.post("/puzzles/sprint", json!({ "race": "rush" })).ok()["to_beat"], 1);

    let start = || {
        child
            .send(
                "POST",
                "/api/v1/puzzles/sprint",
                &[("idempotency-key", "one")],
                br#"{"race":"streak"}"#,
            )
            .ok()
    };
    solve(&child, puzzle(&start()));
    assert_eq!(start()["score"], 1);
    child.post(&format!("{}/hint", child.attempt(&current().id.exercise())), json!({})).ok();
    assert_eq!(child.get("/puzzles/sprint").ok()["exercise"], Value::Null);
}

#[test]
fn everyone_gets_the_same_puzzle_of_the_day() {
    let server = Server::start();
    let (child, other) = (server.client(), server.client());
    let daily = next(&child, "set=daily");
    solve(&child, daily);
    assert_eq!(next(&other, "set=daily"), daily);
    assert!(child.page("/puzzles").text().contains(">Solved<"));
    assert!(!other.page("/puzzles").text().contains(">Solved<"));
}

#[test]
fn a_content_folder_adds_its_sound_puzzles() {
    let content = tempfile::TempDir::new().unwrap();
    std::fs::create_dir(content.path().join("puzzles")).unwrap();
    let rows = "FEN,Moves,Themes\nr3k3/8/8/3N4/8/8/8/4K3 w,Nc7+ Kd7 Nxa8,fork\n5k2/5ppp/8/8/8/8/8/R3K3 w,Ra6 Kg8 Ra8#,fork";
    std::fs::write(content.path().join("puzzles/club.csv"), rows).unwrap();
    let server = Server::with_options(&["--content", content.path().to_str().unwrap()]);
    let child = server.client();
    assert_eq!(child.get("/puzzles/next?theme=fork").ok()["exercise"], Value::Null);
    let pick = child.get("/puzzles/next?set=tactics&theme=fork").ok();
    let attempt = child.attempt(pick["exercise"].as_str().unwrap());
    assert_eq!(child.play(&attempt, "Nc7+")["reply"], "e8d7");
    assert_eq!(child.play(&attempt, "Nxa8")["verdict"], "solved");
    assert_eq!(child.get("/puzzles/next?set=tactics").ok()["reason"], "again");
}

#[test]
fn a_mate_missed_in_a_game_waits_until_it_is_solved_and_is_not_rated() {
    let server = Server::start();
    let child = server.client();
    let start = json!({ "opponent": "bot", "level": 1, "color": "white", "fen": "6k1/5ppp/8/8/8/8/8/R3K3 w" });
    let game = format!("/games/{}", child.post("/games", start).ok()["id"].as_str().unwrap());
    child.post(&format!("{game}/moves"), json!({ "move": "Ke2" })).ok();
    child.post(&format!("{game}/resign"), json!({})).ok();
    let pick = child.get("/puzzles/next?set=games").ok();
    assert_eq!(pick["reason"], "game");
    let solved = child.play(&child.attempt(pick["exercise"].as_str().unwrap()), "Ra8#");
    assert!(solved["message"].as_str().unwrap().contains("back-rank mate"), "{solved}");
    assert_eq!(child.get("/puzzles/next?set=games").ok()["exercise"], Value::Null);
    assert_eq!(progress(&child)["tried"], 0);
}

#[test]
fn imported_puzzles_take_turns_with_the_librarys() {
    let data = tempfile::TempDir::new().unwrap();
    let start = ratsu::notation::fen::parse("6rk/6pp/8/6N1/8/8/8/4K3 w").unwrap();
    let imported = Puzzle::rated(start, None, vec!["g5f7".parse().unwrap()], Kind::Mate(1), 650);
    Shelf::open(Store::open(data.path()).unwrap()).unwrap().add([&imported]).unwrap();
    let server = Server::on(data, &[]);
    let child = server.client();
    let pick = || child.get("/puzzles/next?theme=smotheredMate").ok()["exercise"].clone();
    assert!((0..60).any(|_| pick() == imported.id.exercise()));
    solve(&child, &imported);
    assert_eq!(progress(&child)["themes"]["smotheredMate"]["solved"], 1);
    assert!((0..20).all(|_| pick() != imported.id.exercise()));
}

#[test]
fn homework_gets_different_puzzles_of_one_length_at_the_pupils_level() {
    let data = tempfile::TempDir::new().unwrap();
    let app = App::new(Store::open(data.path()).unwrap(), Content::built_in()).unwrap();
    let puzzles = app.puzzles_for(ratsu::accounts::Id(1), Wish::mate_in(2), 10).unwrap();
    assert!(puzzles.iter().all(|it| it.mate_in() == Some(2) && it.is_gentle() && it.rating < 1000));
    assert_eq!(puzzles.iter().map(|it| it.id).collect::<BTreeSet<_>>().len(), 10);
}
