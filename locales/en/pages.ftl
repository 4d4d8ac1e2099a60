# The words of the course map, the lesson player, the free board and the account pages.

## Every page

site-skip = Skip to the content
site-menu = Menu
site-theme = Dark colours
site-needs-scripts = Ratsu needs JavaScript to show its board. Please turn it on in your browser.
nav-learn = Learn
nav-board = Board
who-guest = Guest
who-not-you = Not you?
who-sign-in = Sign in

## The course map

home-title = Let's learn chess!
home-lead = Move the pieces and collect the stars. If a move is not allowed, Ratsu tells you why.
home-welcome-back = Welcome back!
home-lead-back = Go on where you stopped, or pick any lesson you like.
home-lead-done = You finished every lesson. Can you get three stars in each one?
home-start = Start: { $lesson }
home-continue = Continue: { $lesson }
home-stars =
    { $earned ->
        [one] 1 star
       *[other] { $earned } stars
    }
home-lesson-progress = { $solved } of { $exercises } solved, { $earned } of 3 stars

## A lesson

lesson-speak = Read aloud
lesson-steps = Steps
lesson-step = Step { $number }
lesson-end = End of the lesson
lesson-back = Back
lesson-finished = You did it!
lesson-unfinished = Some stars are still waiting
lesson-rest = Go and get them
lesson-next = Next: { $lesson }
lesson-course = All lessons
lesson-reset = Start this lesson over
js-step-exercise = Step { $number }: exercise, { $earned } of 3 stars
js-lesson-stars = { $earned } of { $most } stars
js-reset-question = This takes away your stars for this lesson, so that you can earn them again.
js-reset-yes = Start over

## A diagram, for a screen reader

diagram-board = A chessboard.
diagram-pieces = { CAP($pieces) }.
diagram-piece = { $piece } on { $square }
diagram-crosses = Green crosses: { $squares }.
diagram-barred = No entry: { $squares }.
diagram-stars = Stars: { $squares }.
diagram-highlights = Marked: { $squares }.
diagram-arrow = An arrow from { $from } to { $to }.

## The free board

free-title = Free board
free-moves = Moves
free-flip = Flip
free-edit = Set up pieces
free-start = Start position
free-mate = Find a mate
free-share = Share link
free-play = Play a game from here
free-authors = For lesson writers
free-copy-diagram = Copy as a diagram
free-copy-exercise = Copy as an exercise
js-free-invitation = Try any move. If it is not allowed, you will see why.
js-free-searching = Looking for a mate…
js-free-link = Link to this board
js-free-block = Paste this into a lesson

editor-title = Set up pieces
editor-pieces = Pieces to put on the board
editor-clear = Empty board
editor-turn = Whose move is it?
editor-castling = Castling still allowed
editor-white-short = White, short
editor-white-long = White, long
editor-black-short = Black, short
editor-black-long = Black, long
editor-fen = Position as text (FEN)

## Accounts

account-name = Name
account-password = Password
account-password-length = At least { $fewest } characters
account-show-password = Show the password
keep-title = Keep my stars
keep-lead = Pick a nickname and a password. Then you can find your stars on another computer, too.
keep-has-name = I already have a name
sign-in-guest-note = Stars that you earned as a guest do not come with you when you sign in.
account-remember = This computer is mine: stay signed in
sign-in-no-name = I have no name here yet
js-leave-guest-question = This guest has no name yet. If you start as a new guest, the stars here are gone for good.
js-leave-guest-yes = Start as a new guest
setup-title = Set up Ratsu
setup-lead = Make the administrator's account. The administrator is a teacher too.
setup-submit = Make the account

## Failures

error-title = That did not work
error-home = Back to the lessons
