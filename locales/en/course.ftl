chapter-pieces = The board and the pieces
chapter-king-and-special-moves = Check and special moves
chapter-first-game = Your first game
chapter-endings = How a game ends
chapter-good-moves = Finding good moves
chapter-tactics = Clever tricks
chapter-mating = Giving mate
chapter-more = More lessons
