### source: ac3ed0dc

## Choosing a game

play-nav = Mängi
play-title = Mängi üks partii
play-which = Mida mängime?
play-chess = Male
play-chess-about = Päris partii. Võitmiseks pane kuningale matt.
play-position = Sinu seis
play-position-about = Mängi edasi seisust, mille üles seadsid.
play-against = Kellega?
play-against-bot = Arvutiga
play-against-screen = Sõbraga samas seadmes
play-against-link = Sõbraga teises seadmes
play-level = Kui tugev vastane?
play-level-name = { $level }. tase
play-level-about =
    { $level ->
        [1] Sai käigud alles selgeks ega märka veel paljusid asju.
        [2] Armastab lüüa, aga jätab tihti malendi löögi alla.
        [3] Näeb enamikku ähvardusi, aga mitte kõiki.
        [4] Ettevaatlik. Annab harva midagi ära.
        [5] Mõtleb ette ja seab lõkse.
       *[6] Mängib nii hästi, kui oskab.
    }
play-color = Sinu malendid
play-color-white = Valged
play-color-black = Mustad
play-color-random = Loosiga
play-start = Mängi
play-carry-on = Jätka oma partiid
play-bad-position = Sellest seisust ei saa partiid alustada.
play-set-up = Alusta oma seisust

## Mini-games: `minigame-ID` names the file minigames/ID.toml.

minigame-pawn-race = Etturite võidujooks
minigame-pawn-race-about = Võidab see, kelle ettur jõuab esimesena laua teise otsa.
minigame-rook-against-pawns = Vanker etturite vastu
minigame-rook-against-pawns-about = Kas vanker püüab kõik viis etturit kinni, enne kui mõni lõppu jõuab?
minigame-queen-against-pawns = Lipp etturite vastu
minigame-queen-against-pawns-about = Kas lipp püüab kõik kaheksa etturit kinni, enne kui mõni lõppu jõuab?
minigame-knights-against-pawns = Ratsud etturite vastu
minigame-knights-against-pawns-about = Kas kaks ratsut püüavad kõik neli etturit kinni, enne kui mõni lõppu jõuab?
minigame-first-capture = Esimene löök
minigame-first-capture-about = Hoia oma malendeid. Võidab see, kes lööb esimesena.
minigame-first-check = Esimene tuli
minigame-first-check-about = Ründa kuningat esimesena.

game-goal-promotion = Võidad, kui { NOUN($side) } ettur jõuab laua teise otsa.
game-goal-capture-all = Võidad, kui lööd kõik { NOUN($other, "plural") } malendid.
game-goal-first-capture = Võidad, kui lööd esimesena.
game-goal-first-check = Võidad, kui annad esimesena tuld.
game-goal-stuck-loss = Kes käia ei saa, on kaotanud.
game-goal-stuck-draw = Kui üks mängija käia ei saa, on viik.

minigame-fault = { $problem }
minigame-fault-remedy = Minimängu faili kirjelduse leiad failist docs/play.md.
minigame-fault-unreadable = See ei ole minimängu fail: { $cause }
minigame-fault-no-words = Ingliskeelses kataloogis ei ole teadet „{ $id }“. Lisa see faili locales/en/play.ftl.
minigame-fault-out-of-reach = { CAP(NOUN($side)) } ei saa nende malenditega täita võidutingimust „{ $win }“.
minigame-fault-no-way-to-win = { CAP(NOUN($side, "adessive")) } ei ole ühtegi võidutingimust. Lisa see jaotisse [terms].
minigame-fault-no-first-move = { CAP(NOUN($side)) } on käigul, aga tal pole ühtegi käiku.

## Your games and the totals

play-games = Sinu partiid
play-games-none = Siia tulevad sinu partiid.
play-games-unfinished = Pooleli
play-games-older = Vanemad partiid
play-games-newer = Uuemad partiid
play-totals = Lõpetatud malepartiid
play-totals-result = Tulemus
play-totals-yours = Sinu
play-totals-server = Kõigi
play-totals-white = Valge võidud
play-totals-black = Musta võidud
play-totals-draws = Viigid
play-totals-share = { $count } ({ $percent }%)

## The players

game-player-bot = Arvuti, { $level }. tase
game-player-you = Sina
game-player-guest = Külaline
game-player-free = Vaba koht
game-player-gone = Lahkunud mängija
game-player-side = { CAP(NOUN($side)) }

## During a game

game-moves = Käigud
game-step-back = Üks käik tagasi
game-step-on = Üks käik edasi
game-flip = Pööra lauda
game-take-back = Võta tagasi
game-offer-draw = Paku viiki
game-accept-draw = Võta viik vastu
game-decline-draw = Mängi edasi
game-join = Astu mängu
game-join-about = Selles partiis on vaba koht.
game-invite = Anna see link sõbrale. Sinuga mängib see, kes avab lingi esimesena ja vajutab „Astu mängu“.
game-invite-link = Selle partii link
game-invite-code = Link QR-koodina
game-invite-local = See link töötab ainult selles arvutis. Kahes seadmes mängimiseks käivita Ratsu võtmega --lan.
review-back = Tagasi partii juurde
game-draw-offered = { CAP(NOUN($side)) } pakub viiki.
game-draw-declined = Viigipakkumist ei võetud vastu ja partii jätkub.
game-draw-declined-by-bot = Arvuti tahab edasi mängida. Ta nõustub viigiga alates 30. käigust, kui ta ei ole ees.
game-hint =
    { $why ->
        [mate] Saad mati panna! Vaata oma { NOUN($piece, "partitive") } väljal { $square }.
        [win] Saad kohe võita! Vaata oma { NOUN($piece, "partitive") } väljal { $square }.
        [answer-check] Sinu { NOUN($piece) } väljal { $square } aitab sul tulest pääseda.
        [capture] Sinu { NOUN($piece) } väljal { $square } saab midagi kasulikult lüüa.
        [promote] Sinu ettur väljal { $square } pääseb viimasele reale.
        [castle] Praegu on hea aeg vangerdada.
        [rescue] Sinu { NOUN($piece) } väljal { $square } on ohus. Leia talle parem koht.
        [check] Sinu { NOUN($piece) } väljal { $square } saab anda kasuliku tule.
       *[improve] Proovi käia { NOUN($piece, "comitative") }, kes seisab väljal { $square }.
    }

js-play--resign = Alistu
js-play--resign-question = Kui alistud, kaotad selle partii. Kas tahad alistuda?
js-play--your-move = Sinu käik
js-play--hint-again = Käigu nägemiseks vajuta veel kord „Vihje“.
js-play--claim = Nõua viiki
js-play--claim-with = Käi { $move } ja nõua viiki
js-play--claim-threefold-repetition = Pärast käiku { $move } on sama seis laual kolmandat korda. Selle käiguga võid nõuda viiki.
js-play--claim-fifty-moves = Pärast käiku { $move } on kumbki pool teinud 50 käiku ilma löömise ja etturikäiguta. Selle käiguga võid nõuda viiki.
js-play--repetitions = Sama seis: { $count }/3
js-play--quiet-moves = Löömise ja etturikäiguta: { $count }/50
js-play--lead = Edu punktides: { $count }
js-play--looking-back = Vaatad varasemat seisu. Mängimiseks liigu viimase käigu juurde.

## The end

game-result-you-win = Sina võitsid!
game-result-wins = { CAP(NOUN($side)) } võitis
game-result-draw = Viik
game-end-resignation = { CAP(NOUN($side)) } alistus.
game-end-no-move =
    { CAP(NOUN($side, "adessive")) } pole ühtegi käiku. { $result ->
        [loss] Selles mängus tähendab see kaotust.
       *[draw] Selles mängus tähendab see viiki.
    }
game-end-promotion = { CAP(NOUN($side)) } ettur jõudis laua teise otsa, väljale { $square }.
game-end-capture-all = { CAP(NOUN($side)) } lõi kõik { NOUN($other, "plural") } malendid.
game-end-first-capture = { CAP(NOUN($side)) } lõi esimesena, väljal { $square }.
game-end-first-check = { CAP(NOUN($side)) } andis esimesena tuld.
game-again = Mängi uuesti
game-other = Teised mängud
game-download = Laadi alla (PGN)

review-title = Õpi sellest partiist
review-clean = Ükski matt ei jäänud märkamata ega ükski malend löögi alla. Hästi mängitud!
review-missed-mate =
    { $number }. käik: { NOUN($side) } käis { $played }, aga oleks saanud { $count ->
        [one] kohe mati panna
       *[other] { $count } käiguga mati panna
    }.
review-allowed-mate =
    { $number }. käik: { $played } andis { NOUN($other, "allative") } võimaluse { $count ->
        [one] kohe matt panna
       *[other] { $count } käiguga matt panna
    }.
review-hanging = { $number }. käik: { $played } jättis { NOUN($side, "genitive") } { NOUN($piece, "genitive") } väljal { $square } löögi alla.

## Why something cannot be done

error-game-over = See partii on läbi.
error-not-your-turn = Praegu ei ole sinu kord. Oota vastase käiku.
error-no-such-game = Sellist partiid ei ole või kuulub see teistele mängijatele.
error-seat-taken = Selles partiis ei ole vaba kohta.
error-not-classmates = Õpilased saavad mängida ainult klassikaaslastega.
error-no-opponent-yet = Keegi ei ole veel mängu astunud.
error-no-offer = Sulle ei ole viiki pakutud.
error-already-offered = Sa just pakkusid viiki. Enne uut pakkumist tee käik.
error-nothing-to-claim = Praegu ei saa viiki nõuda. Selleks peab sama seis olema laual kolm korda või kumbki pool tegema 50 käiku ilma löömise ja etturikäiguta.
error-nothing-to-take-back = Pole käiku, mida tagasi võtta.
error-no-help = Kui vastane mängib teises seadmes, ei saa vihjeid küsida ega käike tagasi võtta.
error-game-changed = Partii on vahepeal edasi läinud. Vaata lauda ja proovi uuesti.
error-game-too-long = Partiis võib olla kuni { $most } käiku. Lepi viiki või alistu.
error-no-such-level = Taset { $level } ei ole. Tasemed on 1–6.
error-no-such-minigame = Minimängu „{ $id }“ ei ole.
error-minigame-position = Minimängul on oma algseis, seega ei saa sellele FEN-i anda.
error-position-over = See partii oleks läbi juba enne algust.
