### Why a request failed. The id is "error-" and the code that the API gives.

error-not-found = There is nothing here.
error-wrong-method = This address does not take that kind of request.
error-malformed = The request cannot be read: { $cause }
error-too-large = The request is larger than the limit of { $kilobytes } KB.
error-too-slow = The request took too long to arrive. Check the connection, and try again.
error-too-much-to-store = That is too much to store in one piece.
error-too-often = That was too many requests at once. Wait a moment, and try again.
error-too-many-streams = Too many live pages are open. Close some tabs.
error-busy = Ratsu is very busy right now. Try again in a moment.
error-out-of-budget = That position is too hard for me to work out quickly, so I cannot say. Try another move.
error-disk-full = The server’s disk is full, so this was not saved. Tell your teacher, and try again later.
error-internal = Something went wrong on the server, and this was not saved. Try again.
error-unknown-host = This server does not answer to that name. Use its address, or start it with --public-url.
error-cross-site = That request came from another site, so it was refused.

error-sign-in-first = Sign in first.
error-not-allowed = Your account may not do that.
error-wrong-name-or-password = That name and password do not match.
error-too-many-guesses = That was too many wrong tries. Wait a minute, and try again.
error-bad-name = A name needs 1 to { $most } letters.
error-bad-password = A password needs { $fewest } to { $most } characters.
error-name-taken = Somebody already has that name. Choose another.
error-already-named = You already have an account. Sign out first to make another.
error-bad-setup-token = This set-up link does not work. Use the newest one that the server printed; it works only once.
error-unknown-language = Ratsu does not speak that language.

error-no-such-exercise = There is no such exercise.
error-one-answer = Send exactly one of move, squares and choice.
error-wrong-kind-of-answer =
    { $input ->
        [move] This exercise is answered with a move.
        [squares] This exercise is answered by marking squares.
       *[choice] This exercise is answered with one of its choices.
    }
error-unknown-choice = That is not one of the choices.
error-already-solved = This exercise is already solved. Start again to have another go.
error-nothing-to-undo = There is no move to take back.
error-attempt-full = You have tried { $most } things here. Start the exercise again.
error-too-many-moves = A position may come with at most { $most } moves.
error-illegal-earlier-move = Move { $number } of the earlier moves is illegal.
