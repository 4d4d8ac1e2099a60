//! What a pupil does in a live lesson: come to it, and vote in a poll. Other answers are ordinary attempts.

use super::{moved_on, pupils_topic};
use crate::accounts::UserId;
use crate::app::board::read_move;
use crate::app::{App, Result, users};
use crate::classroom::ClassId;
use crate::classroom::live::{Activity, Attendance, Live, Round};
use crate::exercise::{Answer, Exercise};
use crate::notation::Letters;
use crate::rules::{Position, Refusal};

/// The lesson that a pupil is in.
pub struct Following {
    pub class: ClassId,
    pub live: Live,
    pub attendance: Option<Attendance>,
}

impl Following {
    /// Whether [`App::join_live`] has anything left to do.
    pub fn is_behind(&self) -> bool {
        self.attendance.is_none() || self.unanswered().is_some() || self.lacks_game()
    }

    fn unanswered(&self) -> Option<&Exercise> {
        let reply = self.attendance.as_ref().and_then(|it| it.reply(&self.live));
        self.live.open_question()?.exercise.as_ref().filter(|_| reply.is_none())
    }

    fn lacks_game(&self) -> bool {
        matches!(self.live.activity, Activity::Games)
            && self.attendance.as_ref().and_then(|it| it.game(&self.live)).is_none()
    }
}

impl App {
    /// Of two classes with a lesson running, the one whose teacher acted last.
    pub fn following(&self, pupil: UserId) -> Result<Option<Following>> {
        let mut running = Vec::new();
        for class in self.classes_of_pupil(pupil)? {
            running.extend(self.live(class.id)?.map(|live| (class.id, live)));
        }
        let latest = running.into_iter().max_by_key(|(_, live)| live.changed);
        let Some((class, live)) = latest else { return Ok(None) };
        let attendance = Attendance::of(&self.store, pupil, &live)?;
        Ok(Some(Following { class, live, attendance }))
    }

    /// Marks the pupil present, and gives them the attempt or the game that they lack.
    pub async fn join_live(&self, pupil: UserId) -> Result<()> {
        let Some(following) = self.following(pupil)?.filter(Following::is_behind) else {
            return Ok(());
        };
        // Two tabs that join at once get the same attempt, or the same game.
        let key = Some(format!("live-{}", following.live.round));
        let (mut attempt, mut game) = (None, None);
        if let Some(exercise) = following.unanswered() {
            attempt = Some(self.start_attempt(pupil, exercise.clone(), key).await?);
        } else if following.lacks_game() {
            let minigame = following.live.pairing.as_ref().and_then(|it| it.minigame.as_deref());
            game = Some(self.seat_pupils(pupil, &[pupil], minigame, key).await?.id);
        }
        let round = following.live.round;
        self.attend(pupil, following.class, move |attendance, live| {
            if live.round == round {
                attempt.inspect(|attempt| attendance.take_question(live, attempt));
                game.inspect(|&game| attendance.seat(round, game));
            }
        })
        .await
    }

    /// An illegal move is no vote, and comes back with its position.
    pub async fn vote(
        &self,
        pupil: UserId,
        round: Round,
        text: &str,
        letters: Letters,
    ) -> Result<Option<(Position, Refusal)>> {
        let is_polling = move |live: &Live| {
            live.round == round && live.open_question().is_some_and(|it| it.exercise.is_none())
        };
        let following = self.following(pupil)?.filter(|it| is_polling(&it.live));
        let Following { class, live, .. } = following.ok_or_else(moved_on)?;
        let history = self.scene(class, &live)?.history;
        let mv = match history.judge(read_move(history.now(), text, letters)?) {
            Ok(mv) => mv,
            Err(refusal) => return Ok(Some((*history.now(), refusal))),
        };
        let vote = move |attendance: &mut Attendance, live: &Live| {
            if is_polling(live) {
                attendance.vote(live, Answer::Move(mv));
            }
        };
        self.attend(pupil, class, vote).await.map(|()| None)
    }

    /// `change` gets the lesson as it is when the write is made.
    async fn attend(
        &self,
        pupil: UserId,
        class: ClassId,
        change: impl FnOnce(&mut Attendance, &Live) + Send + 'static,
    ) -> Result<()> {
        let write = self.store.write(move |batch| -> Result<()> {
            users::current(batch, pupil)?;
            let Some(live) = Live::running(batch, class, crate::clock::now())? else {
                return Ok(());
            };
            Ok(Attendance::update(batch, pupil, &live, |attendance| change(attendance, &live))?)
        });
        write.await?;
        self.hub.notify(&pupils_topic(pupil));
        self.wake_teachers(pupil);
        Ok(())
    }
}
