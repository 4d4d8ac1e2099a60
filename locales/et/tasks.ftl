### source: 6aadb444
### The task of an exercise whose author has not worded it. Each gets the learner's $side.

task-collect =
    { $count ->
        [one] Korja täht üles.
       *[other] Korja kõik tähed kokku.
    }
task-capture-all = Löö kõik vastase malendid.
task-within =
    { $moves ->
        [one] Sul on üks käik.
       *[other] Sul on { $moves } käiku.
    }
task-stay-safe = Ära lase oma malendeid lüüa.
task-use-piece = Käi { NOUN($piece, "comitative") }.
task-target-piece = Pea silmas { NOUN($piece, "partitive") } väljal { $square }.
task-target-square = Jõua väljale { $square }.
task-escape =
    { CAP(NOUN($side)) } kuningas on tules. { $by ->
        [capture] Löö ründaja ära.
        [move-away] Põgene kuningaga.
        [block] Kata tuli.
       *[any] Päästa ta tulest.
    }
task-mate =
    { $moves ->
        [one] { CAP(NOUN($side, "genitive")) } käik. Pane matt ühe käiguga.
       *[other] { CAP(NOUN($side, "genitive")) } käik. Pane matt { $moves } käiguga.
    }
task-stop-mate = { CAP(NOUN($side, "genitive")) } käik. Ära lase endale matti panna!
task-safe = { CAP(NOUN($side, "genitive")) } käik. Hoia kõik oma malendid alles.
task-win =
    { CAP(NOUN($side, "genitive")) } käik. { $gain ->
        [one] Võida vähemalt üks punkt.
       *[other] Võida vähemalt { $gain } punkti.
    }
task-claim = { CAP(NOUN($side, "genitive")) } käik. Tee käik, millega saad nõuda viiki.
task-claim-rule = Millise reegli järgi saad viiki nõuda?
task-line = { CAP(NOUN($side, "genitive")) } käik. Leia parim käik.
task-set-up =
    { $count ->
        [one] Kus seisab algseisus { NOUN($owner) } { NOUN($piece) }? Märgi tema väli.
       *[other] Kus seisavad algseisus { NOUN($owner, "plural") } { NOUN($piece, "plural") }? Märgi nende väljad.
    }
task-play-out = Pane üksikule kuningale matt. Ta põgeneb nii kaua, kui saab.

task-play-move = Tee käik.
task-play-capture = Löö vastase malend.
task-play-double-step = Tee etturiga topeltsamm.
task-play-en-passant = Löö möödaminnes.
task-play-castle = Vangerda.
task-play-castle-short = Tee lühike vangerdus.
task-play-castle-long = Tee pikk vangerdus.
task-play-promote = Lase etturil moonduda.
task-play-promote-queen = Lase etturil lipuks moonduda.
task-play-promote-rook = Lase etturil vankriks moonduda.
task-play-promote-bishop = Lase etturil odaks moonduda.
task-play-promote-knight = Lase etturil ratsuks moonduda.
task-play-check = Anna tuld.
task-play-discovered-check = Anna avatuld.
task-play-double-check = Anna kaksiktuld.
task-play-checkmate = Pane matt.
task-play-stalemate = Tee patt.
task-play-insufficient-material = Jäta lauale nii vähe malendeid, et kumbki ei saaks matti panna.
task-play-attack = Ründa vastase malendit.
task-play-defend = Kaitse oma malendit.
task-play-fork = Tee kahvel.
task-play-pin = Seo vastase malend.
task-play-skewer = Tee varras.

task-mark-moves = Märgi kõik väljad, kuhu { NOUN($piece) } saab väljalt { $square } käia.
task-mark-captures = Märgi kõik malendid, mida { NOUN($piece) } saab väljalt { $square } lüüa.
task-mark-attacks = Märgi kõik väljad, mida { NOUN($piece) } väljalt { $square } ründab.
task-mark-attackers = Märgi kõik malendid, mis ründavad { NOUN($piece, "partitive") } väljal { $square }.
task-mark-defenders = Märgi kõik malendid, mis kaitsevad { NOUN($piece, "partitive") } väljal { $square }.
task-mark-square = Leia väli { $square }.
task-mark-file = Märgi terve { $file }-liin.
task-mark-rank = Märgi terve { $rank }. rida.
task-mark-diagonals = Märgi kõik teised väljad, mis on väljaga { $square } samal diagonaalil.
task-mark-pieces = Märgi kõik { NOUN($piece, "plural") }.
task-mark-checkers = Märgi kõik malendid, mis annavad tuld.
task-mark-guarded = Märgi { NOUN($side, "genitive") } kuninga kõrval kõik väljad, mida vastane valvab.
task-mark-pinned = Märgi kõik malendid, mis on oma kuninga ees seotud.
task-mark-hanging = Märgi kõik { NOUN($side, "plural") } malendid, mis on ohus.

task-ask-square-name = Mis on märgitud välja nimi?
task-ask-square-colour = Kas väli { $square } on hele või tume?
task-ask-piece = Milline malend seisab väljal { $square }?
task-ask-turn = Kelle käik on?
task-ask-start-position = Kas malendid on õigesti üles seatud?
task-ask-legal = Kas { NOUN($piece) } tohib käia väljalt { $square } väljale { $to }?
task-ask-castle-short = Kas { NOUN($side) } tohib praegu teha lühikese vangerduse? Kui ei, siis miks?
task-ask-castle-long = Kas { NOUN($side) } tohib praegu teha pika vangerduse? Kui ei, siis miks?
task-ask-en-passant = Kas { NOUN($side) } tohib praegu möödaminnes lüüa?
task-ask-attacked = Kas { NOUN($piece) } väljal { $square } on rünnaku all?
task-ask-defended = Kas { NOUN($piece) } väljal { $square } on kaitstud?
task-ask-pinned = Kas { NOUN($piece) } väljal { $square } on oma kuninga ees seotud?
task-ask-status = Käigul on { NOUN($side) }. Mis seis see on?
task-ask-draw = Käigul on { NOUN($side) }. Kas see on viik?
task-ask-result = Mis saab partiist?
task-ask-notation = { CAP(NOUN($piece)) } käib väljalt { $square } väljale { $to }. Kuidas see käik kirja panna?
task-ask-value = Kui palju on väärt { NOUN($piece) } väljal { $square }?
task-ask-ahead = Loe punktid kokku. Kumb pool on ees?
task-ask-trade = { CAP(NOUN($piece)) } lööb väljalt { $square } väljale { $to }. Milline vahetus see on?

event-white-resigns = Valge ütleb: „Ma alistun.“
event-black-resigns = Must ütleb: „Ma alistun.“
event-draw-accepted = Üks mängija pakub viiki ja teine on nõus.
event-draw-declined = Üks mängija pakub viiki, aga teine ei ole nõus.

choice-as-written = { $text }
choice-points =
    { $count ->
        [one] 1 punkt
       *[other] { $count } punkti
    }
choice-yes = Jah
choice-no = Ei
choice-light = Hele
choice-dark = Tume
choice-white = Valge
choice-black = Must
choice-equal = Punkte on võrdselt
choice-king = Kuningas
choice-queen = Lipp
choice-rook = Vanker
choice-bishop = Oda
choice-knight = Ratsu
choice-pawn = Ettur
choice-castle-right-lost = Ei, kuningas või vanker on käinud
choice-castle-blocked = Ei, malend on ees
choice-castle-in-check = Ei, kuningas on tules
choice-castle-through-check = Ei, kuningas läheks üle rünnatud välja
choice-castle-into-check = Ei, kuningas satuks tulle
choice-no-check = Tuld ei ole
choice-check = Tuli
choice-checkmate = Matt
choice-stalemate = Patt
choice-insufficient-material = Matiks liiga vähe malendeid
choice-threefold-repetition = Sama seis kolm korda
choice-fifty-moves = 50 käigu reegel
choice-play-on = Partii jätkub
choice-white-wins = Valge võitis
choice-black-wins = Must võitis
choice-draw = Viik
choice-good-trade = Hea vahetus
choice-even-trade = Võrdne vahetus
choice-bad-trade = Halb vahetus
