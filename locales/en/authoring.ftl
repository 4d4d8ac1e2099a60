### What `ratsu check` tells an author. Each message has a twin that gives the remedy.

flaw-lead-in = Move { $number } of the lead-in is illegal.
flaw-lead-in-remedy = Correct it in “moves”.
flaw-game-over = The game is already over in this position.
flaw-game-over-remedy = Check the side to move, and the lead-in.
flaw-starts-solved = The exercise starts solved: there is nothing to collect, capture, mark or set up.
flaw-starts-solved-remedy = Change the position or the goal.
flaw-unsolvable = No answer meets the goal.
flaw-unsolvable-remedy = Try the position on /board, and check the side to move and the castling rights.
flaw-out-of-budget = The exercise is too big to prove quickly, so hints would keep a child waiting.
flaw-out-of-budget-remedy = Use fewer pieces, stars or moves.
flaw-shorter-mate = There is a shorter mate, in { $moves }.
flaw-shorter-mate-remedy = Write mate-in = { $moves }, or change the position.
flaw-no-piece = The piece that the exercise needs is not on { $square }.
flaw-no-piece-remedy = Correct the square or the position.
flaw-missing = The key “{ $key }” is missing.
flaw-missing-remedy = Add a line { $key } = … to the block.
flaw-range = “{ $key }” is out of range.
flaw-range-remedy = Give a number from 1 to { $most }.
flaw-illegal-move = A move that the exercise names is illegal.
flaw-illegal-move-remedy = Try it on /board, which says why.
flaw-not-in-check = The side to move is not in check.
flaw-not-in-check-remedy = Check the side to move: w or b after the pieces.
flaw-no-threat = Every legal move meets the goal.
flaw-no-threat-remedy = Give the other side a threat.
flaw-not-at-home = A set-up exercise has only pieces on their starting squares, and no lead-in.
flaw-not-at-home-remedy = Begin from the start position, and leave out the pieces to be placed.
flaw-no-table = Playing out needs a king with one or two queens or rooks, to move, against a bare king.
flaw-no-table-remedy = Change the pieces, or use goal = "mate".
flaw-unsearchable = { $cause }
flaw-unsearchable-remedy = This goal needs a position that a real game could reach.

lesson-unreadable = The file cannot be read: { $cause }
lesson-unreadable-remedy = Check its name and its permissions.
lesson-too-big = The lesson is over { $kilobytes } KB or { $steps } steps.
lesson-too-big-remedy = Split it into several lessons.
lesson-too-intricate = This step’s text has over { $most } paragraphs, list items, table cells and other marked-up parts.
lesson-too-intricate-remedy = Write it more plainly, or split it into several steps.
lesson-too-many-keys = This block has over { $most } keys.
lesson-too-many-keys-remedy = Keep one position in a block, and only the keys that it needs.
lesson-bad-name = “{ $name }” cannot be an id.
lesson-bad-name-remedy = Use up to 60 letters, digits and hyphens, such as two-stars.
lesson-no-front-matter = The lesson does not start with its title.
lesson-no-front-matter-remedy = Start the file with three lines: +++, then title = "…", then +++.
lesson-empty = The lesson has no text, diagram or exercise.
lesson-empty-remedy = Write something below the second +++.
lesson-unclosed-block = This block never ends.
lesson-unclosed-block-remedy = End it with a line of three backticks.
lesson-syntax = This line cannot be read: { $cause }
lesson-syntax-remedy = Write each line as key = "value", with straight quotes around text.
lesson-curly-quotes = This line has curly quotes around a value.
lesson-curly-quotes-remedy = Type straight quotes (") instead, and turn off smart quotes in your editor.
lesson-unknown = “{ $name }” is not known here.
lesson-unknown-remedy = Did you mean “{ $suggestion }”? The choices are: { $known }.
lesson-bad-value = A value here is wrong: { $cause }
lesson-bad-value-remedy = docs/goals.md shows what each key takes.
lesson-bad-fen = { $cause }
lesson-bad-fen-remedy = Set up the position on /board, and copy the block from there.
lesson-bad-move = The move “{ $text }” cannot be played. { $cause }
lesson-bad-move-remedy = Write moves with English piece letters (KQRBN), or as e2e4.
lesson-duplicate-id = The id “{ $name }” is used twice.
lesson-duplicate-id-remedy = Give each its own id; progress hangs on it.
lesson-not-found = There is no lesson “{ $name }”.
lesson-not-found-remedy = Add { $name }.md, or correct the name.
lesson-translation-differs = The translation’s steps do not match those of { $name }.md from here on.
lesson-translation-differs-remedy = Keep the same diagram and exercise blocks in the same order, with the same ids and words for the same keys.
translation-stale = The words of { $name } have changed since this translation was made.
translation-stale-remedy = Bring it up to date, then write source = "{ $source }" below its title.
translation-missing = There is no translation into “{ $language }”.
translation-missing-remedy = Add { $language }/{ $name }.

catalogue-unreadable = { $cause }
catalogue-unreadable-remedy = Mend the Fluent syntax, and give each message once.
catalogue-missing = These messages have no translation: { $ids }.
catalogue-missing-remedy = Translate them from the English file of the same name.
catalogue-extra = These messages are not in the English file: { $ids }.
catalogue-extra-remedy = Remove them, or move them to the right file.
catalogue-stale = The English file has changed since this translation was made.
catalogue-stale-remedy = Bring it up to date, then make its first line: ### source: { $source }

drill-unsound = The drill { $name } cannot be set.
drill-unsound-remedy = Mend its generator.
