### The classroom: accounts, homework and reports.

## Why a request failed

error-guests-off = This school has turned guests off. Sign in with your card, or ask your teacher.
error-wrong-card = That is not the code of any card. Look at each sign, and try again.
error-too-many-wrong-cards = Many wrong codes have been tried here. Check yours sign by sign: the right one still works.
error-pupil-archived = This card is not in use any more. Ask your teacher.
error-wrong-class-code = No class is open with that code. Look at the board again, or ask your teacher.
error-use-the-long-code = Too many wrong codes have been tried. Type the long code from the board, or use your card.
error-name-picked = Somebody has already picked that name. If it is yours, tell your teacher.
error-cannot-join = This account cannot join another class. Ask your teacher to move you.
error-bad-invitation = This link does not work any more. It works once, for { $days } days. Ask the administrator for a new one.
error-no-such-teacher = No teacher has that name. The administrator can invite them.
error-last-teacher = A class needs a teacher. Add another one first.
error-too-many-teachers = There is room for at most { $most } teachers.
error-too-many-classes = One person can be in at most { $most } classes.
error-class-full = A class holds at most { $most } pupils, archived ones included. Make a second class for the rest.
error-no-names = No names were found. Put each child’s name on a line of its own.
error-roster-not-text = That file is not plain text. Save the spreadsheet as CSV, or copy its names and paste them here.
error-own-account = This pupil has an account of their own, so only they can do that.
error-bad-title = Homework needs a title of 1 to 80 letters.
error-bad-date = Write the date as year, month and day, such as 2030-09-24.
error-bad-pupils = Choose at least one pupil, and only pupils of this class.
error-empty-homework = Choose something to do first: a lesson, an exercise, a drill or some puzzles.
error-not-for-homework = This class has no lesson or exercise “{ $id }”.
error-homework-too-long = One piece of homework holds at most { $most } exercises.
error-too-much-homework = A class keeps at most { $most } pieces of homework. Delete some old ones.
error-lesson-too-long = A lesson holds at most { $most } positions and { $kilobytes } KB of text. Split it in two.
error-too-many-lessons = A class keeps at most { $most } lessons of its own. Delete one first.
error-lesson-in-homework = The homework “{ $title }” uses this lesson. Delete the homework first.
error-no-positions = No positions were found. Use a PGN, EPD or CSV file, or a FEN on each line.
class-line = Line { $line }: { $text }
error-no-such-puzzles = There are too few puzzles of that kind. Choose a mate in 1 to 5, or fewer of them.

## Classes

classes-nav = Classes
classes-title = Your classes
classes-first = Make your first class
classes-first-lead = Name the class, paste the children’s names, and let them in. Nobody needs an e-mail address.
classes-another = Another class
classes-make = Make the class
classes-choose = Choose the class that this position is for.
class-name = Name of the class
class-name-hint = For example, 3B or Chess club.
class-language = Pupils’ language
class-language-browser = As each browser is set
class-size =
    { $count ->
        [one] 1 pupil
       *[other] { $count } pupils
    }
class-pages = Pages of the class
class-tab-today = Today
class-tab-pupils = Pupils
class-tab-report = Report
class-tab-lessons = Own lessons
class-tab-plans = Lesson plans
class-tab-settings = Settings
class-back = Back to the class
class-save = Save
class-change = Change
class-change-named = Change: { $name }
class-delete = Delete
js-classes--saved = Saved.
js-classes--line = Line { $line }: { $text }

start-pupils = Add the children
start-pupils-lead = Paste their names. Each child gets a card to sign in with.
start-homework = Choose their work
start-homework-lead = It is the first thing they see. Skip this, and they start the course.
start-opening = Let them in
start-opening-lead = Hand out the cards, or show a code and let each child pick their name.
class-do-pupils = Add names
class-do-opening = Let the class in
class-do-opening-lead = A code for the projector
class-do-homework = Set homework
class-do-homework-lead = For now, or for home
class-do-live = Live lesson
class-do-live-lead = Their screens follow yours
class-do-report = See the report
class-do-report-lead = Who needs help with what
class-work-only = Show pupils today’s work only
class-end = End the lesson
class-end-lead = Signs the children out, so that the computers are ready for the next class.
class-end-question = Sign every child of this class out? Their work is saved.
class-ended = The children are signed out.

class-teachers = Teachers
class-colleague = Another teacher
class-colleague-add = Add
class-colleague-lead = A colleague first needs an invitation from the administrator.
class-teacher-remove-question = Take { $name } off this class?
class-delete-class = Delete the class
class-delete-question = Delete { $name } for good? Its homework, its own lessons and every account that it made are erased, with all the children’s work.

## Where pupils can reach the server

reach-title = Other computers cannot reach Ratsu yet.
reach-fix = The address { $url } works on this computer only, and so do cards and links made now. Stop Ratsu, and start it again with:
reach-not-home = Pupils can reach Ratsu only on this network, not from home. To send work home, print it as a worksheet.

## The list of names

roster-title = Add the children
roster-more = Add more children
roster-paste = Paste or type their names
roster-paste-hint = One child a line. Columns from a spreadsheet work too.
roster-file = Or choose a CSV or text file
roster-empty = The names appear here, for you to check before anyone is added.
roster-skipped = Left out, as they do not look like names
roster-add = Add them and make cards
js-classes--understood = Names found: { $count }
js-classes--namesakes = More than one child is called: { $names }. Add an initial, or they get a number after the name.

pupils-archived = Archived: { $count }
pupil-own-account = Own account
pupil-rename = Rename
pupil-move-to = Move to another class
pupil-move = Move
pupil-archive = Archive
pupil-archive-lead = An archived pupil is out of the class and its reports, but their work is kept.
pupil-restore = Bring back
pupil-export = Export data
pupil-erase = Erase
pupil-erase-question = Erase { $name } and all their work for good?
pupil-remove = Remove
pupil-remove-question = Take { $name } out of the class? They keep their account and their work.

## Cards

cards-title = Print these cards now
cards-once = Ratsu keeps no copy of the codes. Once you close this tab or sign out, they cannot be shown again, and you would have to make new cards.
cards-print = Print the cards
cards-printed = I have printed them
cards-later = Print later, from this tab
cards-waiting = New cards are waiting. They are lost if you close this tab or sign out.
cards-gone-title = No cards are waiting
cards-gone = A card can be shown only when it is made. For a lost one, make a new card: the child keeps all their work.
cards-renew = New card
cards-renew-question = Make a new card for { $name }? The old one stops working.
cards-renew-all = New cards for everyone
cards-renew-all-question = Make new cards for the whole class? All the old cards stop working, and the children are signed out.
cards-go-to = Go to
cards-type = Type the code
js-classes--not-printed = These cards have not been printed from here, and cannot be shown again. Put them away anyway?
js-classes--forget-cards = Put them away
card-title = Sign in with your card
card-code = Type the code on your card
card-go = Go
card-instead = I have a card

## The code on the projector

opening-lead = For ten minutes, a code on the projector lets each child pick their own name. No cards are needed.
opening-open = Show the code
opening-longer = More time
opening-close = Close the class
opening-long-code = Or scan this, or type the long code:
opening-undo-hint = Did a child pick the wrong name? Click it to undo.
js-classes--minutes-left = Open for { $minutes } min
js-classes--arrived = { $count } of { $size } are in
js-classes--undo-question = Sign { $name } out, so that the name can be picked again?
js-classes--undo-pick = Undo the pick
join-title = Join your class
join-code = Type the code on the board
join-instead = I have a class code
join-pick = Find your name
join-own = Join with the stars I already have
join-own-lead = Your teacher will see your name and your work.
join-own-name = Your name, as your teacher knows it
join-own-go = Join the class
join-leave = Leave { $name }
join-leave-question = Leave this class? You keep your stars, and the teacher no longer sees your work.
js-classes--are-you = Are you { $name }?
js-classes--its-me = Yes, that’s me
js-classes--not-me = No

## The administrator

admin-title = Teachers and school settings
admin-role = Administrator
admin-invite = Invite a teacher
admin-invite-link = Give this link to one teacher. It works once, for { $days } days.
admin-reset = Reset password
admin-reset-question = Reset the password of { $name }? The old one stops working at once, and you get a link to give them.
admin-reset-link = Give this link to { $name }. It works once, for { $days } days.
admin-no-password = Has not chosen a new password yet
admin-erase-question = Erase the account of { $name }? A class with no other teacher becomes yours.
admin-guests-title = Guests
admin-guests = Anyone who can reach Ratsu may start as a guest
admin-guests-lead = With this off, only people who have a card or an account can work here.
admin-backup-title = Backup
admin-backup-lead = One file with every account, class and answer. It holds children’s names, so keep it safe.
admin-backup = Download a backup
invitation-title = Your teacher’s account
invitation-lead = You sign in with this name and password. The password needs at least 8 characters.
invitation-submit = Save and sign in

## Homework

homework-title = Homework
homework-what = What should they do?
homework-kind-lessons = Lessons
homework-kind-exercises = Single exercises
homework-kind-drills = Drills
homework-kind-puzzles = Puzzles
homework-kind-own = My own
homework-from-lesson = From the lesson
homework-drill-count = Positions in each drill
homework-mate-length = Kind of puzzle
homework-mate-in = Mate in { $moves }
homework-levelled = At each pupil’s own level
homework-levelled-lead = Every child gets different puzzles, as hard as they can manage.
homework-how-many = How many
homework-choose-puzzles = Or choose the same puzzles for everyone
homework-level = Difficulty
homework-level-easy = Easy
homework-level-middling = Medium
homework-level-hard = Hard
homework-other-puzzles = Show others
homework-puzzle-link = Or paste a puzzle’s link
homework-name = Title
homework-due-field = Due date, if any
homework-everyone = For the whole class
homework-some = Only for
homework-set = Set it
homework-size =
    { $count ->
        [one] 1 exercise
       *[other] { $count } exercises
    }
homework-due = Due:
homework-was-due = Was due:
homework-finished-by = { $count } of { $given } finished
homework-worksheet = Print as a worksheet
homework-try = Try it yourself
homework-delete-question = Take back “{ $title }”? The children keep their stars.
js-classes--none-chosen = Tick anything to begin. Kinds can be mixed.
js-classes--chosen = Exercises chosen: { $count }

work-title = From your teacher
work-today = Today’s work
work-solved = { $count } of { $size } solved
work-finished = All done. Well played!
work-start = Start
work-go-on = Go on
work-again = Look again
work-none = There is nothing to do right now. Your teacher will tell you what comes next.
work-look-again = Check for new work

## A teacher's own lessons

lessons-lead = Your own positions and explanations, which only this class can see. Ratsu works out the solutions and hints.
lessons-new = New lesson or positions
lessons-delete-question = Delete “{ $title }” for good?
lessons-from-board = Use in my class
author-source = The lesson
author-source-hint = Change the title, and write your words above each position. *This* is italic, and **this** is bold.
author-first-title = My positions
author-add = Add positions
author-from-board = Set one up on the board
author-from-board-hint = Then press “Use in my class”.
author-file = Or choose a PGN, EPD, FEN or CSV file
author-paste = Or paste FEN or PGN
author-preview = What pupils will see
author-copy-to = Also save a copy for:
js-classes--proved = All is well. Exercises proved solvable: { $count }
js-classes--faulty = Put these right before saving.
js-classes--no-exercises = There are no exercises yet. Add a position, and Ratsu suggests a task for it.

## Reports

report-misconceptions = What the class misunderstands
report-misconceptions-lead = Among the pupils who met each rule in the last { $days } days.
report-no-misconceptions = No rule has tripped anyone up in the last { $days } days.
report-more = Rarer mistakes
report-cure =
    { $count ->
        [one] Give this pupil practice: { $title }
       *[other] Give these { $count } practice: { $title }
    }
report-cure-set = “{ $title }” is set
report-cure-mates = Mates in two
report-stuck = Who is stuck
report-stuck-lead = Mistakes and hints in a row, with nothing solved.
report-nobody-stuck = Nobody is stuck right now.
report-tries = { $count } tries
report-views = What the table shows
report-course = The whole course
report-csv = Download for Excel
# The sign between cells that Excel expects where this language is spoken: a semicolon where decimals take a comma.
report-csv-separator = ,
report-csv-homework = { $title } (out of { $size })
report-pupil = Pupil
report-solved = Solved
report-minutes = Minutes spent
report-last-active = Last worked
report-cell-hint = Click a square to see what the child tried.
report-in-lesson = { $title } ({ $number })
report-a-puzzle = Puzzle
report-own-puzzle = Own puzzle
report-an-exercise = Exercise
outcome-first-try = First try
outcome-helped = With help
outcome-shown = Answer shown
outcome-unsolved = Not solved yet
outcome-untried = Not started

pupil-chart = Solved each day, in the last four weeks
pupil-day = { $date }. Solved: { $solved }. Mistakes: { $mistakes }. Minutes: { $minutes }.
pupil-latest = Latest work
pupil-nothing = Nothing has been tried yet.
pupil-mistakes = Mistakes so far

replay-tries = What the child tried
replay-answer = { $answer }
replay-no-squares = No squares
replay-hint =
    { $level ->
        [3] Answer shown
       *[other] Hint { $level }
    }
replay-undo = Took a move back
js-classes--replay-start = Start
js-classes--replay-lead = Step through to see each try, and what the child was told.

## Each mistake twice: as a heading, and of $count pupils among the $met who met its rule.

mistake-wrong-side = Moving the other side’s piece
misconception-wrong-side = { $count } of { $met } tried to move the other side’s piece
mistake-castle-right-lost = Castling after the king or rook has moved
misconception-castle-right-lost = { $count } of { $met } tried to castle after the king or rook had moved
mistake-castle-blocked = Castling with a piece in between
misconception-castle-blocked = { $count } of { $met } tried to castle with a piece in between
mistake-castle-in-check = Castling out of check
misconception-castle-in-check = { $count } of { $met } tried to castle out of check
mistake-castle-through-check = Castling through check
misconception-castle-through-check = { $count } of { $met } tried to castle through check
mistake-castle-into-check = Castling into check
misconception-castle-into-check = { $count } of { $met } tried to castle into check
mistake-pawn-backward = Moving a pawn back or sideways
misconception-pawn-backward = { $count } of { $met } tried to move a pawn back or sideways
mistake-wrong-shape = Moving a piece as it never moves
misconception-wrong-shape = { $count } of { $met } tried to move a piece as it never moves
mistake-pawn-double-step = A double step by a pawn that has moved
misconception-pawn-double-step = { $count } of { $met } tried a double step with a pawn that had moved
mistake-pawn-blocked = Pushing a pawn into a piece
misconception-pawn-blocked = { $count } of { $met } tried to push a pawn into a piece
mistake-path-blocked = Jumping over a piece
misconception-path-blocked = { $count } of { $met } tried to jump over a piece
mistake-own-piece = Capturing one’s own piece
misconception-own-piece = { $count } of { $met } tried to capture their own piece
mistake-en-passant-not-now = En passant at the wrong time
misconception-en-passant-not-now = { $count } of { $met } tried en passant at the wrong time
mistake-pawn-no-capture = Moving a pawn diagonally with nothing to take
misconception-pawn-no-capture = { $count } of { $met } tried to move a pawn diagonally with nothing to take
mistake-king-capture = Capturing a king
misconception-king-capture = { $count } of { $met } tried to capture a king
mistake-king-into-check = Moving the king into check
misconception-king-into-check = { $count } of { $met } tried to move the king into check
mistake-check-unanswered = Leaving the king in check
misconception-check-unanswered = { $count } of { $met } left their king in check
mistake-pinned = Moving a pinned piece
misconception-pinned = { $count } of { $met } tried to move a pinned piece
mistake-stalemate = Giving stalemate
misconception-stalemate = { $count } of { $met } gave stalemate
mistake-not-check = A mate that is not even check
misconception-not-check = { $count } of { $met } tried to mate without giving check
mistake-king-escapes = Missing the king’s escape
misconception-king-escapes = { $count } of { $met } missed that the king could escape
mistake-checker-captured = Missing that the checking piece can be taken
misconception-checker-captured = { $count } of { $met } missed that the checking piece could be taken
mistake-check-blocked = Missing that the check can be blocked
misconception-check-blocked = { $count } of { $met } missed that the check could be blocked
mistake-slower-mate = A slower mate than asked
misconception-slower-mate = { $count } of { $met } found a slower mate than was asked
mistake-defended = Missing a defence against mate
misconception-defended = { $count } of { $met } missed a defence against their mate
mistake-loses-material = Leaving a piece to be taken
misconception-loses-material = { $count } of { $met } left a piece to be taken
mistake-allows-mate = Allowing a mate
misconception-allows-mate = { $count } of { $met } allowed a mate
