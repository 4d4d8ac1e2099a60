### Reading, solving and importing users' chess files.

## A record that cannot be read. $text is a piece of the file.

file-unreadable = The file cannot be read from here on ({ $text }). It may be damaged or cut short.
file-overpacked = The file unpacks to over { $times } times its size, so the rest was left out. If it is a chess file, unpack it first.
file-unknown-format = This is not PGN, EPD, a list of FENs or a CSV with a FEN column. Save a spreadsheet as CSV, export a database as PGN, and unpack a ZIP first.
file-line-too-long = This line is longer than { $megabytes } MB, so it was left out.
file-no-position = There is no FEN in “{ $text }”.
file-variant = This game is { $text }. Ratsu plays ordinary chess only.
file-bad-tag = “{ $text }” is not a whole tag. A tag looks like [Event "Club night"].
file-unclosed-comment = The comment that starts here never ends. Add a { "}" } after it.
file-unclosed-variation = The variation that starts here never ends. Add a ) after it.
file-stray-bracket = The bracket { $text } is out of place here.
file-too-deep = Variations lie more than { $most } deep within each other here.
file-game-too-long = This game is longer than { $megabytes } MB. Split it into several games.
file-not-a-move = “{ $text }” is not a move in English, German or Estonian piece letters.
file-illegal-move = { CAP(NOUN($side)) } cannot play “{ $text }” at move { $number }.
file-ambiguous-letters = The letter L could be the German bishop or the Estonian queen in this game. Write B or Q instead.
file-mate-length = The length of a mate is a whole number up to 255, not “{ $text }”.
file-rating = A rating is a number from 100 to 3999, not “{ $text }”.
file-unpaired-moves = A move is missing. A Lichess row has the opponent’s move first and the solver’s move last.

## Answers of “ratsu solve”.

solve-mate = { CAP(NOUN($side)) } mates in { $moves }: { $line }
solve-some-mate = { CAP(NOUN($side)) } mates in { $moves } at most: { $line }
solve-keys = { $count } keys: { $keys }
solve-none = { CAP(NOUN($side)) } has no mate within { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
solve-unknown = Unknown: the time ran out.
solve-summary = Mate: { $mate }. No mate: { $none }. Unknown: { $unknown }. Invalid: { $invalid }.

## Words that join the comments of an imported study. $played is a move with its number.

study-chapter = Chapter { $number }
study-part = { $title }, part { $number }
study-instead = Instead of { $played }:
study-back = Back to { $played }.

## Why a record adds no puzzle.

import-whole-game = This is a whole game, with no position set up. To take the mates in it, choose “Find the mates in games”, or run “ratsu puzzles mine”.
import-empty-game = This game has no moves, and no position set up.
import-game-over = The game is already over in this position.
import-null-move = In this line one side passes (a null move), so it cannot be played as a puzzle.
import-line-too-long = The solution has more than { $most } moves, which is too many for a puzzle.
import-no-mate = There is no mate within { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, and no solution is given.
import-no-mate-found = No solution is given, and a long search found no mate. Add the moves of the solution.
import-unwanted = Its rating or theme is not among those asked for.

## Notes on a puzzle that was kept.

import-misstated = The file has mate in { $stated }, but it is mate in { $found }.
import-other-key = The file’s first move, { $played }, does not force the fastest mate.
import-several-keys = { $count } first moves solve it, and each is accepted.
import-unproved = This mate is too long to prove, so the file’s moves count as the solution.
import-not-forced = Against the best defence there is no mate in { $moves }, so the file’s moves count as the solution.

## An import in figures.

import-added = { $count ->
        [0] No new puzzles.
        [one] 1 new puzzle.
       *[other] { $count } new puzzles.
    }
import-duplicates = { $count ->
        [one] 1 was already in the library.
       *[other] { $count } were already in the library.
    }
import-skipped = { $count ->
        [one] 1 record was skipped.
       *[other] { $count } records were skipped.
    }
import-filtered = { $count ->
        [one] 1 did not match the filter.
       *[other] { $count } did not match the filter.
    }

## The upload page.

import-title = Add puzzles
import-file = Choose a file
import-file-kinds = PGN, EPD, or the Lichess puzzle CSV (also as .zst)
import-paste = Or paste FENs, one a line, or PGN
import-mine = Find the mates in games
import-only-some = Take only some
import-theme = Theme
import-theme-any = Any
import-theme-mate = Any mate
import-theme-mate-in = Mate in { $moves }
import-theme-fork = Fork
import-theme-pin = Pin
import-theme-skewer = Skewer
import-theme-discoveredAttack = Discovered attack
import-theme-hangingPiece = Undefended piece
import-theme-endgame = Endgame
import-count = How many
import-min-rating = Lowest rating
import-max-rating = Highest rating
import-start = Import
import-stop = Stop
import-solve = Go to the puzzles
import-skipped-title = Skipped, and why
import-notes-title = Kept, with a note
import-library = The library
import-library-size = Built-in puzzles: { $built_in }. Imported: { $imported }. Everyone on this server shares them.
import-download = Download { $format }
js-import--running = Proving and adding…
js-import--stopping = Stopping…
js-import--stopped = Stopped early
js-import--done = Done
js-import--refused = Not imported
js-import--line = Line { $line }:
js-import--first-only = Only the first { $most } are listed.
js-import--nothing = Choose a file that is not empty, or paste some positions.
js-import--too-large = The file is larger than { $gigabytes } GB. Upload it packed as .zst, or in parts.
js-import--connection-lost = The upload broke off. What was added is kept: import the file again to add the rest.
error-import-too-large = { js-import--too-large }
error-import-running = Another import is running. Try again when it has finished.
error-import-ratings = The lowest rating is above the highest.
error-import-unknown-theme = There is no theme “{ $name }”. The nearest is { $nearest }.
