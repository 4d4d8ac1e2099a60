chapter-more = More lessons
chapter-pieces = The board and the pieces
