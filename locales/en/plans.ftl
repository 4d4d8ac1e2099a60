### Lesson plans, and the sample class of the demo. The plans' own words are in plans/.

plans-lead = Twelve lessons of 45 minutes take a class through the whole course. Starting one puts its first part on the projector and sets its homework, due in a week.
plans-start = Start
plans-start-named = Start: { $title }
plans-next = Next
plans-taught = Homework set
plans-details = Parts and notes
plans-minutes = { $minutes } min
plans-show = Show: { $name }
plans-practise = Practise: { $name }
plans-play = Play: { $name }
plans-homework = Homework
plans-counted = { $name } × { $count }
plans-puzzles = Puzzles

error-no-such-plan = There is no such plan, or no such part of it.

plan-unreadable = This is not a plan file: { $cause }
plan-unreadable-remedy = docs/live.md describes a plan’s file.
plan-length = The parts add up to { $minutes } minutes.
plan-length-remedy = Make them add up to { $wanted }.
plan-unknown = There is no lesson, drill, game or length of mate called “{ $name }”.
plan-unknown-remedy = Use the name of its file, or the last part of its address.
plan-stray = This translation belongs to no plan, or to no language.
plan-stray-remedy = Name it plans/LANGUAGE/FILE, after the plan’s own file.
plan-notes = The translation has { $notes } notes, but the plan has { $parts } parts.
plan-notes-remedy = Give one note for each part, in the same order.

demo-teacher = Sample teacher
demo-class = Sample class (demo)
demo-pupil = Sample pupil { $number }
demo-homework = Sample homework: { $lesson }
