### The live lesson: the projector, the teacher's wall, and a pupil's page.

live-title = Live lesson
live-wall = Class wall
live-wall-note = This page shows names and answers. Keep it off the projector.
live-projector = Projector
live-choose = Choose…
live-choose-title = What shall the class do?
live-choose-plan = Follow a lesson plan
live-choose-material = Lesson, drill or puzzles
live-choose-show = Show on the projector
live-choose-practise = Pupils do it on their own
live-choose-position = Set up a position
live-choose-game = Game
live-choose-pair = Pair the class
live-choose-release = Let pupils choose
live-own-lessons = Your own lessons
live-drills = Drills
live-puzzles = Puzzles
live-mates = Mate in { $moves }
live-ask = Ask the class
live-reveal = Reveal
live-back = Back
live-arrows = Draw arrows
live-flip = Turn the board
live-end = End the lesson
live-results = Games
live-white = White
live-black = Black
live-result = Result
live-notes = Notes for this part
live-plan-part = Part of the plan
live-next-part = Next part
live-errand-free = Everyone chooses what to do.
live-errand-practise = On your own screen: { $name }
live-errand-games = Time to play: { $name }
live-tile-solved = Solved
live-tile-working = Working
live-tile-misses =
    { $count ->
        [one] 1 wrong try
       *[other] { $count } wrong tries
    }
live-tile-playing = Move { $number }

js-live-call = Your class is in a live lesson.
js-live-call-join = Join in
js-live--none = There is no live lesson now. When your teacher starts one, it opens here by itself.
js-live--not-started = Choose what to show. Pupils’ screens will follow by themselves.
js-live--watch = Watch and listen.
js-live--poll = Which move would you play? Make it on the board.
js-live--voted = You chose { $move }. You can still change your mind.
js-live--step = { $step } / { $steps }
js-live--present = Here: { $present } of { $pupils }
js-live--answered = Answered: { $answered } of { $present }
js-live--games = Games finished: { $over } of { $games }
js-live--solved = Solved in the end: { $count }
js-live--helped = Took a hint: { $count }
js-live--no-answers = No answers.
js-live--right = right
js-live--wrong = wrong
js-live--illegal = not allowed
js-live--solution = The answer
js-live--absent = Not here
js-live--waiting = No board yet
js-live--part = { $label } ({ $minutes } min)
js-live--pair-again = Some games are not finished. Start new ones for everyone?
js-live--pair-yes = Start new games
js-live--end-question = This ends the lesson and signs the pupils out. Their work is saved.
js-live--end-yes = End the lesson

error-lesson-moved-on = The lesson has just moved on. Look at the board again.
error-nothing-to-show = There is no such lesson, drill, puzzle or step.
error-nothing-to-ask = There is no move to ask for in this position.
error-nothing-asked = Ask the class first. Then there is something to reveal.
error-too-many-arrows = A board holds up to { $most } arrows.
