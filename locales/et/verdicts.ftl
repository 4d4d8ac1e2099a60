### source: fa5caed1

## A right answer

solved-collect =
    { $count ->
        [one] Said tähe kätte.
       *[other] Said kõik tähed kätte.
    } Tubli!
solved-capture-all = Lõid nad kõik ära. Tubli!
solved-play = Just nii!
solved-mark = Täpselt nii!
solved-question = Õige!
solved-escape = Sinu kuningas on päästetud.
solved-stop-mate = Hästi kaitstud! Nüüd matti ei tule.
solved-safe = Tubli, sinu malendid on väljaspool ohtu.
solved-win = Tubli, võitsid punkte!
solved-claim = Õige! Nõuad viiki ja partii on läbi.
solved-line = Just nii!
solved-set-up = Kõik malendid on omal kohal. Partii võib alata!
solved-fork = Kahvel! { CAP($who) } on korraga rünnaku all.
solved-pin = Sidumine! { CAP($who) } on sinu { NOUN($piece, "comitative") } ühel joonel ning eesmine varjab tagumist.
solved-skewer = Varras! { CAP($who) } on sinu { NOUN($piece, "comitative") } ühel joonel. Kui eesmine ära käib, lööd tagumise.
escaped-capture = Lõid ründaja ära.
escaped-move-away = Ta astus tulest välja.
escaped-block = Katsid tule.

continue-star =
    { $count ->
        [one] Käes! Veel üks täht.
       *[other] Käes! Veel { $count } tähte.
    }
continue-to-stars =
    { $count ->
        [one] Jätka. Üks täht ootab sind.
       *[other] Jätka. Sind ootab { $count } tähte.
    }
continue-captured = Üks on käes! Jätka.
continue-going = Jätka.
continue-right = Õige! Jätka.
continue-claim = See ongi õige käik. Nüüd nõua viiki.
continue-reply = { CAP(NOUN($side)) } vastab käiguga { $reply }.

## A wrong answer. $side is the opponent; its answer is $who going to $to, where it may take $victim.

miss-not-check = See ei ole tuli: ükski sinu malend ei ründa kuningat.
miss-king-escapes = Tuli, aga mitte matt: kuningas põgeneb väljale { $to }.
miss-checker-captured = Tuli, aga mitte matt: { $who } lööb sinu { NOUN($victim, "genitive") } ära.
miss-check-blocked = Tuli, aga mitte matt: { $who } käib väljale { $to } ja katab tule.
miss-slower-mate = Ka see võidab, aga üks käik hiljem: { $who } käib väljale { $to }. Leia kiirem matt.
miss-defended = { CAP(NOUN($side)) } saab end kaitsta: { $who } käib väljale { $to } ja sa ei jõua õigel ajal matti panna.
miss-defended-by-capture = { CAP(NOUN($side)) } saab end kaitsta: { $who } lööb sinu { NOUN($victim, "genitive") } ära ja sa ei jõua õigel ajal matti panna.
miss-out-of-reach =
    { $cause ->
        [pawn] Ettur ei saa kunagi tagasi käia.
        [castling] Kui kuningas või vanker on käinud, ei saa temaga enam vangerdada.
       *[other] See on ummiktee.
    } { $goal ->
        [collect] Pärast seda käiku ei saaks sa kõiki tähti kätte.
        [capture-all] Pärast seda käiku ei saaks sa kõiki malendeid lüüa.
       *[other] Pärast seda käiku ei saaks sa harjutust lõpuni teha.
    }
miss-too-slow = Nii saaksid sul käigud otsa. Otsi lühemat teed.
miss-loses-material = Ettevaatust! { CAP($who) } lööks sinu { NOUN($victim, "genitive") } ära.
miss-loses-material-later = Ettevaatust! { CAP($who) } käiks väljale { $to } ja sa kaotaksid punkte.
miss-allows-mate = Ettevaatust! { CAP($who) } käiks väljale { $to } ja sa saaksid mati.
miss-no-gain = Nii ei võida sa piisavalt: { $who } käib väljale { $to }.
miss-no-gain-at-once = See käik on lubatud, aga võidab liiga vähe. Otsi suuremat saaki.
miss-other-move = See käik on lubatud, aga me otsime teist käiku.
miss-other-piece = Käi seekord { NOUN($piece, "comitative") }.
miss-other-square = See on väli { $to }, aga jõuda tuleb väljale { $square }.
miss-other-target = Selles harjutuses pea silmas { NOUN($piece, "partitive") } väljal { $square }.
miss-promotion-choice = Nii ei jõuaks sa õigel ajal lõpule. Ehk sobib mõni teine uus malend paremini?
miss-other-way-out =
    { $way ->
        [capture] Lõid ründaja ära
        [block] Katsid tule
       *[move-away] Põgenesid kuningaga
    } ja see on lubatud. Aga seekord { $by ->
        [capture] löö ründaja ära.
        [block] kata tuli.
       *[move-away] põgene kuningaga.
    }
miss-no-claim = Pärast seda käiku ei saa viiki nõuda. Otsi teist käiku.
miss-extra-squares =
    { $count ->
        [one] Vaata väli { $squares } uuesti üle.
       *[other] Vaata uuesti: väljad { $squares } ei sobi.
    }
miss-missed-squares =
    { $count ->
        [one] Peaaegu! Üks väli on veel puudu.
       *[other] Otsi edasi: { $count } välja on veel puudu.
    }
miss-wrong-choice = Mitte päris.

miss-not-capture = See käik ei löö midagi. Löömiseks käi väljale, kus seisab vastase malend.
miss-not-double-step = See ei ole topeltsamm. Käi etturiga algväljalt kaks sammu edasi.
miss-not-en-passant = See ei ole möödaminnes löömine, aga seda saab teha ainult kohe. Käi mööda diagonaali äsja käinud etturi selja taha.
miss-not-castle = See ei ole vangerdus. Käi kuningaga kaks sammu vankri poole.
miss-not-castle-short = See ei ole lühike vangerdus. Käi kuningaga kaks sammu lähema vankri poole.
miss-not-castle-long = See ei ole pikk vangerdus. Käi kuningaga kaks sammu kaugema vankri poole.
miss-not-promote = Ükski ettur ei moondunud. Ettur peab jõudma viimasele reale.
miss-not-promote-queen = Nii sa uut lippu ei saanud.
miss-not-promote-rook = Nii sa uut vankrit ei saanud.
miss-not-promote-bishop = Nii sa uut oda ei saanud.
miss-not-promote-knight = Nii sa uut ratsut ei saanud.
miss-not-discovered-check = See ei ole avatuli. Käi ühe malendiga eest ära, nii et teine ründaks kuningat.
miss-not-double-check = See ei ole kaksiktuli. Kuningat peavad ründama kaks malendit korraga.
miss-not-checkmate = See ei ole matt.
miss-not-stalemate = See ei ole patt. Vastasel ei tohi olla ühtegi käiku ja tema kuningas ei tohi olla tules.
miss-not-insufficient-material = Laual on mati jaoks ikka veel piisavalt malendeid.
miss-not-attack = Sealt ei ründa sinu malend kedagi.
miss-not-defend = Pärast seda käiku ei kaitse sinu malendit keegi.
miss-not-fork = See ei ole kahvel. Üks malend peab ründama korraga kahte malendit, mida tasub lüüa.
miss-not-pin = See käik ei seo kedagi. Ründa malendit, mille taga seisab temast kallim malend.
miss-not-skewer = See ei ole varras. Ründa kallist malendit, mille taga on midagi lüüa.

## What decides a question. $truth is the right choice.

fact-square-name = See väli on { $file }-liinil ja { $rank }. real, seega on selle nimi { $square }.
fact-square-colour =
    { $truth ->
        [light] Väli { $square } on hele.
       *[dark] Väli { $square } on tume.
    }
fact-piece = Väljal { $square } seisab { NOUN($piece) }.
fact-turn = Valge alustab ja edasi käiakse kordamööda. Praegu on { NOUN($side, "genitive") } käik.
fact-start-position =
    { $truth ->
        [yes] Iga malend on oma algväljal ja kumbki lipp seisab oma värvi väljal.
       *[no] Midagi on valesti. Vaata üle { $squares }.
    }
fact-legal = See käik on lubatud.
fact-en-passant-now = Ettur väljal { $from } tohib lüüa väljale { $to }, sest tema kõrval seisev ettur tegi just topeltsammu.
fact-en-passant = Ükski ettur ei seisa äsja topeltsammu teinud etturi kõrval.
fact-attacked =
    { $count ->
        [0] Keegi ei ründa seda { NOUN($piece, "partitive") }.
        [one] Teda ründab { $who }.
       *[other] Teda ründavad { $who }.
    }
fact-defended =
    { $count ->
        [0] Keegi ei kaitse seda { NOUN($piece, "partitive") }.
        [one] Teda kaitseb { $who }.
       *[other] Teda kaitsevad { $who }.
    }
fact-pinned =
    { $count ->
        [0] Kui { NOUN($piece) } kõrvale astuks, ei avaneks tema kuningale ühtegi uut rünnakut.
       *[other] Kui { NOUN($piece) } kõrvale astuks, ründaks tema kuningat { $who }.
    }
fact-status = Keegi ei ründa { NOUN($side, "partitive") } kuningat ja { NOUN($side) } saab käia.
fact-draw =
    Käia saab ja ka matt on veel võimalik. { $times ->
        [one] Täpselt sellist seisu, kus käigul on sama pool, ei ole varem olnud.
       *[other] See seis on laual alles teist korda.
    }
fact-quiet-moves =
    Ilma löömise ja etturikäiguta on kumbki pool teinud { $moves } { $moves ->
        [one] käigu
       *[other] käiku
    }.
fact-result =
    { $event ->
        [white-resigns] Alistuda tähendab alla anda, seega võitis must.
        [black-resigns] Alistuda tähendab alla anda, seega võitis valge.
        [draw-accepted] Mõlemad mängijad on nõus, seega on viik.
        [draw-declined] Viigiga peavad nõus olema mõlemad, seega partii jätkub.
       *[none] Miski ei ole partiid lõpetanud, seega see jätkub.
    }
fact-winner = { CAP(NOUN($side)) } võitis.
fact-notation =
    See käik kirjutatakse { $written }. { $form ->
        [castling] Lühikesel vangerdusel on kaks rõngast, pikal kolm.
        [pawn] Etturil oma tähte ei ole, seega kirjuta ainult väli, kuhu ta jõuab.
        [pawn-capture] Kui lööb ettur, kirjuta liin, kust ta tuleb, siis x ja lõpuks väli, kuhu ta jõuab.
       *[piece] Kõigepealt tuleb malendi täht, löömise korral x ja lõpuks väli, kuhu malend jõuab.
    }
fact-value = { CAP(NOUN($piece, "genitive")) } väärtus punktides on { $truth }.
fact-ahead =
    Valgel on { $white } { $white ->
        [one] punkt
       *[other] punkti
    }, mustal { $black }.
fact-trade =
    See löök annab { $taken } punkti. Kui kõik löögid on tehtud, { $truth ->
        [good-trade] oled võitnud { $net } punkti.
        [bad-trade] oled kaotanud { $net } punkti.
       *[even-trade] on mõlemad kaotanud ühepalju.
    }

## A mistake that has become a habit

advice-habit = Selle reegliga oled juba mitu korda eksinud. Harjuta natuke ja see saab selgeks.
advice-lesson = Õppetund: { $title }
