//! What a teacher does in a live lesson.

use futures_util::future::try_join_all;
use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::Deserialize;

use super::moved_on;
use crate::accounts::{UserId, token_hash};
use crate::app::board::{MOST_MOVES, read_move, read_position};
use crate::app::games::{self, NewGame};
use crate::app::{App, Caller, Error, Kind, Result};
use crate::classroom::Class;
use crate::classroom::live::{
    Activity, Attendance, Deck, Live, MOST_ARROWS, MOST_SLIDES, Pairing, PlanPart, Practice,
    Question, Revealed,
};
use crate::clock;
use crate::drills::Drill;
use crate::notation::Letters;
use crate::play::{GameId, Seat, Table};
use crate::rules::{Move, Position, Refusal, Squares};

/// So many are opened of a drill or of the puzzles.
const A_FEW: usize = 10;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "lowercase")]
pub enum Command {
    Open(Opening),
    Go {
        step: usize,
    },
    Move {
        #[serde(rename = "move")]
        mv: String,
    },
    Undo,
    Draw {
        arrows: Vec<Move>,
        #[serde(default)]
        rings: Squares,
    },
    Flip,
    Ask,
    Reveal,
    Practise(Practice),
    Pair {
        minigame: Option<String>,
        /// None for those who have come to the lesson.
        pupils: Option<Vec<UserId>>,
    },
    Release,
    Part(PlanPart),
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Opening {
    Lesson(String),
    Exercises(Vec<String>),
    Drill(String),
    Mates(u8),
    Fen(String),
}

/// One command's work, before any of it is saved.
struct Draft<'a> {
    app: &'a App,
    teacher: UserId,
    class: &'a Class,
    letters: Letters,
    live: Live,
    seated: Vec<(UserId, GameId)>,
    refused: Option<(Position, Refusal)>,
}

fn not_there() -> Error {
    Kind::NotFound.error("nothing-to-show")
}

impl App {
    /// The first command starts the lesson. An illegal move changes nothing, and comes back with its position.
    pub async fn command(
        &self,
        teacher: UserId,
        class: &Class,
        command: Command,
        letters: Letters,
        key: Option<&str>,
    ) -> Result<Option<(Position, Refusal)>> {
        let (live, key) = (self.live(class.id)?.unwrap_or_default(), key.map(token_hash));
        if key.is_some() && live.key == key {
            return Ok(self.store.settle().await.map(|()| None)?);
        }
        let mut draft =
            Draft { app: self, teacher, class, letters, live, seated: Vec::new(), refused: None };
        draft.apply(command).await?;
        let Draft { live, seated, refused: None, .. } = draft else { return Ok(draft.refused) };
        self.in_class(teacher, class.id, move |batch, class| {
            let now = clock::now();
            if Live::running(batch, class.id, now)?.map_or(0, |it| it.version) != live.version {
                return Err(moved_on());
            }
            for (pupil, game) in seated.into_iter().filter(|(id, _)| class.pupil(*id).is_some()) {
                Attendance::update(batch, pupil, &live, |it| it.seat(live.round, game))?;
            }
            let live = Live { version: live.version + 1, changed: now, key, ..live };
            Ok(batch.put(&Live::key(class.id), &live)?)
        })
        .await?;
        self.wake_class(class);
        Ok(None)
    }

    /// One pupil alone has White against the gentlest computer.
    pub(super) async fn seat_pupils(
        &self,
        caller: UserId,
        pupils: &[UserId],
        minigame: Option<&str>,
        idempotency_key: Option<String>,
    ) -> Result<Table> {
        let computer = Seat::Bot(games::choose_level(1)?);
        let seats = [0, 1].map(|side| pupils.get(side).map_or(computer, |&id| Seat::User(id)));
        let new = NewGame::new(games::choose_game(minigame, None)?, seats);
        self.start_game(Caller::User(caller), NewGame { idempotency_key, ..new }).await
    }
}

impl Draft<'_> {
    async fn apply(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Open(opening) => {
                self.live.deck = self.deck(opening)?;
                self.live.show(0);
            }
            Command::Go { step } if step < self.scene()?.steps => self.live.show(step),
            Command::Go { .. } => return Err(not_there()),
            Command::Move { mv } => self.play(&mv)?,
            Command::Undo => self.change_moves(|moves| moves.truncate(moves.len().max(1) - 1)),
            Command::Draw { arrows, .. } if arrows.len() > MOST_ARROWS => {
                return Err(Kind::TooLarge.error("too-many-arrows").with("most", MOST_ARROWS));
            }
            Command::Draw { arrows, rings } => {
                (self.live.sketch.arrows, self.live.sketch.rings) = (arrows, rings);
            }
            Command::Flip => self.live.sketch.flipped ^= true,
            Command::Ask => self.ask()?,
            Command::Reveal => self.reveal().await?,
            Command::Practise(practice) => self.practise(practice)?,
            Command::Pair { minigame, pupils } => self.pair(minigame, pupils).await?,
            Command::Release => self.live.begin(Activity::Free),
            Command::Part(place) => {
                Box::pin(self.apply(crate::app::plans::command_for(&place)?)).await?;
                self.live.plan = Some(place);
            }
        }
        Ok(())
    }

    fn scene(&self) -> Result<super::Scene> {
        self.app.scene(self.class.id, &self.live)
    }

    fn deck(&self, opening: Opening) -> Result<Deck> {
        let exercises = match opening {
            Opening::Fen(fen) => return read_position(&fen).map(Deck::Position),
            Opening::Lesson(prefix) => {
                self.app.lesson_for(self.class.id, &prefix).ok_or_else(not_there)?;
                return Ok(Deck::Lesson(prefix));
            }
            Opening::Exercises(ids) if ids.len() > MOST_SLIDES => {
                return Err(Kind::TooLarge.error("too-many-exercises").with("most", MOST_SLIDES));
            }
            Opening::Exercises(ids) => {
                ids.iter().map(|id| self.app.find_exercise(Some(self.teacher), id)).collect()
            }
            Opening::Drill(kind) => {
                let drill = Drill::named(&kind).ok_or_else(not_there)?;
                Ok((0..A_FEW).map(|_| drill.exercise(rand::random::<u32>().into())).collect())
            }
            Opening::Mates(moves) => Ok(self.app.easy_mates(Some(moves), A_FEW, rand::random())),
        };
        Some(exercises?).filter(|it| !it.is_empty()).map(Deck::Exercises).ok_or_else(not_there)
    }

    fn play(&mut self, text: &str) -> Result<()> {
        if self.live.sketch.moves.len() >= MOST_MOVES {
            return Err(Kind::TooLarge.error("too-many-moves").with("most", MOST_MOVES));
        }
        let history = self.scene()?.history;
        match history.judge(read_move(history.now(), text, self.letters)?) {
            Ok(mv) => self.change_moves(|moves| moves.push(mv)),
            Err(refusal) => self.refused = Some((*history.now(), refusal)),
        }
        Ok(())
    }

    /// Another position ends a question, and wipes the arrows.
    fn change_moves(&mut self, change: impl FnOnce(&mut Vec<Move>)) {
        let sketch = &mut self.live.sketch;
        change(&mut sketch.moves);
        (sketch.arrows, sketch.rings) = Default::default();
        if !matches!(self.live.activity, Activity::Show) {
            self.live.begin(Activity::Show);
        }
    }

    fn ask(&mut self) -> Result<()> {
        let scene = self.scene()?;
        if scene.exercise.is_none() && scene.history.now().legal_moves().is_empty() {
            return Err(Kind::Conflict.error("nothing-to-ask"));
        }
        if self.live.open_question().is_none() {
            self.live.begin(Activity::Ask(Question { exercise: scene.exercise, revealed: None }));
        }
        Ok(())
    }

    async fn reveal(&mut self) -> Result<()> {
        let asked = self.live.question().ok_or_else(|| Kind::Conflict.error("nothing-asked"))?;
        let Question { exercise, revealed: None } = asked.clone() else { return Ok(()) };
        let solution = match &exercise {
            Some(exercise) => self.app.solution(self.teacher, exercise.clone()).await?,
            None => None,
        };
        let tally = self.app.register_of(self.class, Some(&self.live))?.tally(&self.live);
        let revealed = Some(Revealed { tally, solution });
        self.live.activity = Activity::Ask(Question { exercise, revealed });
        Ok(())
    }

    fn practise(&mut self, practice: Practice) -> Result<()> {
        let exists = match &practice {
            Practice::Lesson(id) => self.app.content().course.lesson(id).is_some(),
            Practice::Drill(kind) => Drill::named(kind).is_some(),
            Practice::Mates(moves) => !self.app.easy_mates(Some(*moves), 1, 0).is_empty(),
        };
        exists.then(|| self.live.begin(Activity::Practise(practice))).ok_or_else(not_there)
    }

    async fn pair(&mut self, minigame: Option<String>, chosen: Option<Vec<UserId>>) -> Result<()> {
        games::choose_game(minigame.as_deref(), None)?;
        let register = self.app.register_of(self.class, Some(&self.live))?;
        let mut pupils = chosen.unwrap_or_else(|| register.present().map(|(id, _)| id).collect());
        pupils.sort();
        pupils.dedup();
        if pupils.iter().any(|&id| self.class.pupil(id).is_none()) {
            return Err(Kind::Invalid.error("bad-pupils"));
        }
        pupils.shuffle(&mut rand::rng());
        let seat = |pair| self.app.seat_pupils(self.teacher, pair, minigame.as_deref(), None);
        for table in try_join_all(pupils.chunks(2).map(seat)).await? {
            self.seated.extend(table.users().into_iter().map(|pupil| (pupil, table.id)));
        }
        self.live.begin(Activity::Games);
        self.live.pairing = Some(Pairing { round: self.live.round, minigame });
        Ok(())
    }
}
