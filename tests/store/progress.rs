use ratsu::accounts::UserId;
use ratsu::clock::{self, DAY, HOUR};
use ratsu::exercise::Verdict;
use ratsu::lessons::{Course, built_in_files};
use ratsu::progress::marks::{self, Help};
use ratsu::progress::tally::{self, Day};
use ratsu::progress::{self, Action, Step, history};

use crate::{store, write};

#[test]
fn work_is_counted_by_day_and_help_only_until_the_first_solution() {
    let ((store, _folder), user) = (store(), UserId::random());
    let exercise = Course::load(&built_in_files())
        .0
        .exercise("lesson/rook/two-stars")
        .unwrap()
        .2
        .exercise
        .clone();
    let noon = |day| 20_000 * DAY + 12 * HOUR + day * DAY;
    for (day, hint) in [(0, Some(1)), (0, Some(3)), (40, None), (41, None)] {
        let exercise = exercise.clone();
        write(&store, move |batch| {
            let mut attempt =
                history::start(batch, user, exercise.clone(), exercise.par(), None, noon(day))?;
            let answers =
                exercise.prove().unwrap().into_iter().zip([Verdict::Continue, Verdict::Solved]);
            let answers = answers.map(|(given, verdict)| Action::Answer {
                given,
                verdict,
                reason: None,
                reply: None,
                habit: false,
            });
            // The last step comes after a long break.
            for (action, after) in
                hint.map(Action::Hint).into_iter().chain(answers).zip([10, 20, HOUR])
            {
                attempt.steps.push(Step { after, seq: None, action });
                progress::record_step(batch, user, &attempt)?;
            }
            Ok(())
        });
    }
    let day = |day, solved, seconds| {
        (clock::date(noon(day)).to_string(), Day { solved, mistakes: 0, seconds })
    };
    assert_eq!(
        tally::days(&store, user, 12).unwrap(),
        [day(0, 2, 400), day(40, 1, 20), day(41, 1, 20)]
    );
    let mark = marks::get(&store, user, &exercise.id).unwrap().unwrap();
    assert_eq!(
        (mark.stars, mark.help, tally::get(&store, user).unwrap().solved),
        (3, Help::Some, 1)
    );
}
