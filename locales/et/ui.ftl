### source: 9d2f74ac

## The connection

js-offline = Ühendus katkes. Proovin uuesti… Sinu töö on alles.
js-failure = Midagi läks valesti. Palun proovi uuesti.
js-cancel = Loobu

## The board

js-board = Malelaud
js-board-keys = Laual saad liikuda nooleklahvidega. Enter võtab malendi kätte ja paneb maha. Käigu võid ka kirjutada.
js-board-type = Kirjuta käik või väli ja vajuta Enter
js-board-selected = Valitud: { $piece } väljal { $square }.
js-board-dots = Saab käia: { $squares }.
js-board-moved = { $piece } väljalt { $from } väljale { $to }.
js-captured = Löödud:

js-piece-wk = valge kuningas
js-piece-wq = valge lipp
js-piece-wr = valge vanker
js-piece-wb = valge oda
js-piece-wn = valge ratsu
js-piece-wp = valge ettur
js-piece-bk = must kuningas
js-piece-bq = must lipp
js-piece-br = must vanker
js-piece-bb = must oda
js-piece-bn = must ratsu
js-piece-bp = must ettur

js-square-selected = valitud
js-square-dot = siia saab käia
js-square-star = täht
js-square-focus = vaata siia
js-square-check = tules
js-square-marked = märgitud
js-square-ringed = ringiga märgitud
js-square-cross = roheline rist
js-square-barred = keelatud
js-square-last = viimane käik

js-promote = Milleks sinu ettur moondub?
js-promote-q = Lipp
js-promote-r = Vanker
js-promote-b = Oda
js-promote-n = Ratsu

js-editor-hand = Liiguta malendeid
js-editor-trash = Eemalda malendeid

## Exercises

js-undo = Võta tagasi
js-restart = Otsast
js-hint = Vihje
js-show-me = Näita ette
js-done = Valmis
js-retry = Proovi uuesti
js-next = Edasi
js-choices = Vastused
js-par = Käike: { $made }. Piisab { $par } käigust.
js-stars = Tähti: { $earned }/3
js-solved-before = See on sul lahendatud!

## Dialogs

js-copy = Kopeeri
js-copied = Kopeeritud.
js-close = Sulge

## Games

js-turn-white = Valge käik
js-turn-black = Musta käik
