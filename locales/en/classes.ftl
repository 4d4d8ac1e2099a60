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
