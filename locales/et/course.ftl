### source: fa2c4f91

chapter-pieces = Malelaud ja malendid
chapter-king-and-special-moves = Tuli ja erilised käigud
chapter-first-game = Sinu esimene partii
chapter-endings = Kuidas partii lõpeb
chapter-good-moves = Kuidas leida häid käike
chapter-tactics = Kavalad nipid
chapter-mating = Matistamine
chapter-more = Veel õppetunde
