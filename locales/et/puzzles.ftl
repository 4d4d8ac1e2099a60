### source: 7e23c2cd

## Patterns: a heading, and the sentence that follows a solution which shows it.

pattern-backRankMate = Tagumise rea matt
pattern-backRankMate-shown = See on tagumise rea matt: kuninga enda malendid ei lase teda sealt realt minema.
pattern-smotheredMate = Umbmatt
pattern-smotheredMate-shown = See on umbmatt: ratsu hüppab kohale ja kuningas on oma malendite vahel kinni.
pattern-arabianMate = Araabia matt
pattern-arabianMate-shown = See on araabia matt: vanker ja ratsu püüavad kuninga nurgas lõksu.
pattern-anastasiaMate = Anastasia matt
pattern-anastasiaMate-shown = See on Anastasia matt: ratsu hoiab kuningat laua ääres ja tuli tuleb mööda sama äärt.
pattern-hookMate = Konksmatt
pattern-hookMate-shown = See on konksmatt: ettur kaitseb ratsut ja ratsu kaitseb vankrit.
pattern-bodenMate = Bodeni matt
pattern-bodenMate-shown = See on Bodeni matt: kaks oda püüavad kuninga ristuvate diagonaalide vahele.
pattern-doubleBishopMate = Kahe oda matt
pattern-doubleBishopMate-shown = See on kahe oda matt: odad töötavad kõrvuti, üks heledatel ja teine tumedatel väljadel.
pattern-dovetailMate = Tuvisabamatt
pattern-dovetailMate-shown = See on tuvisabamatt: lipp ei ulatu ainult kahe väljani ja seal seisavad kuninga enda malendid.
pattern-sacrifice = Ohver
pattern-sacrifice-shown = Tõid ohvri: andsid midagi ära, et saada midagi paremat.
pattern-doubleCheck = Kaksiktuli
pattern-doubleCheck-shown = Andsid kaksiktuld: kuningat ründas kaks malendit korraga.
pattern-discoveredCheck = Avatuli
pattern-discoveredCheck-shown = Andsid avatuld: üks malend astus kõrvale ja avas teisele tee.
pattern-quietMove = Vaikne käik
pattern-quietMove-shown = Leidsid vaikse käigu: sa ei andnud tuld ega löönud midagi, aga kaitset ikka ei olnud.
pattern-promotion = Moondumine
pattern-promotion-shown = Võidu tõi moondumine: sinu ettur jõudis lõpuni välja.
pattern-underPromotion = Nõrk moondumine
pattern-underPromotion-shown = Leidsid nõrga moondumise: siin ei olnud lipp parim valik.
pattern-castling = Vangerdus
pattern-castling-shown = Ründasid vangerdusega: kuningas ja vanker käisid korraga.
pattern-enPassant = Möödaminnes löömine
pattern-enPassant-shown = Lõid möödaminnes: sinu ettur lõi etturi, kes oli just tema kõrvale astunud.

## Choosing

puzzles-title = Ülesanded
puzzles-lead = Leia matt! Mida osavamaks saad, seda raskemaks ülesanded lähevad.
puzzles-set-mates = Mulle parajad
puzzles-set-tactics = Muud nipid
puzzles-set-review = Uus võimalus
puzzles-set-games = Märkamata matid
puzzles-set-daily = Päeva ülesanne
puzzles-mate-in = Matt { $moves } käiguga
puzzles-daily-solved = Lahendatud
puzzles-due = Korrata: { $count }
puzzles-missed = Sinu partiidest: { $count }
puzzles-named-mates = Kuulsad matid
puzzles-ideas = Kavalad võtted
puzzles-solved-count = { $solved } lahendatud
puzzles-all = Kõik ülesanded
puzzles-more = Veel ülesandeid
puzzles-start = Alusta
puzzles-none-left =
    { $set ->
        [review] Praegu ei ole midagi korrata. Kui mõni ülesanne läheb valesti, tuleb see veidi hiljem siia tagasi.
        [games] Märkamata matte ei ole. Kui sul jääb partiis matt nägemata, leiad selle siit.
        [daily] See oli tänane ülesanne. Homme tuleb uus.
       *[other] Rohkem selliseid ülesandeid ei ole.
    }

## Solving

js-puzzles--next = Järgmine ülesanne
js-puzzles--review = Kordamine
js-puzzles--again = Juba nähtud
js-puzzles--game = Sinu partiist
js-puzzles--replay = Vaata uuesti
js-puzzles--solution = Lahendus
js-puzzles--difficulty = Raskus { $difficulty }

## Streak and rush

puzzles-streak = Seeria
puzzles-streak-rule = Mitu ülesannet lahendad järjest? Üks vale käik ja seeria on läbi.
puzzles-rush = Kiirvoor
puzzles-rush-rule = Mitu ülesannet lahendad kolme minutiga? Sul on kolm elu.
puzzles-points = Lahendatud:
js-puzzles--best = Sinu rekord: { $best }
js-puzzles--lives = Elusid alles: { $lives }
js-puzzles--result = Vaata tulemust
js-puzzles--outcome = Lahendatud ülesandeid: { $score }
js-puzzles--record = Uus rekord! Lahendatud ülesandeid: { $score }
js-puzzles--once-more = Mängi uuesti
js-puzzles--rung-solved = { $number }. ülesanne: lahendatud
js-puzzles--rung-missed = { $number }. ülesanne: läks valesti. Proovi uuesti

## Progress

puzzles-progress = Minu areng
puzzles-rating = Reiting
puzzles-your-rating = Reiting { $rating }
puzzles-first-try = Lahendatud esimesel katsel
puzzles-best-streak = Pikim seeria
puzzles-best-rush = Parim kiirvoor
puzzles-score = { $solved }/{ $tried }
puzzles-chart =
    Sinu reiting oli alguses { $first } ja on pärast { $count ->
        [one] üht
       *[other] { $count }
    } ülesannet { $last }.
puzzles-by-length = Pikkuse järgi
puzzles-by-pattern = Teema järgi
puzzles-strongest = Sinu tugevaim teema: { $pattern }
puzzles-weakest = Harjuta järgmiseks: { $pattern }
puzzles-no-progress = Lahenda üks ülesanne ja sinu reiting hakkab siin kasvama.

## Errors, and faults in puzzle files

error-mate-length = Vali matt 1, 2, 3, 4 või 5 käiguga.
error-no-sprint = Sa ei ole veel seeriat ega kiirvooru alustanud.
puzzle-file-repeats = Sama seis on juba failis { $file }, real { $line }.
puzzle-file-repeats-remedy = Kustuta üks neist.
puzzle-file-unsound = { $cause }
puzzle-file-unsound-remedy = Paranda ülesanne või kustuta see. Käsk `ratsu solve` näitab, milline matt seisus tegelikult on.
