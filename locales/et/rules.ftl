### source: 78957fa6

## Why a move is refused. Each gets $piece, $from, $to and $side, and the culprits as $who.

refused-game-over =
    { $ending ->
        [checkmate] Laual on matt ja partii on läbi. Rohkem käia ei saa.
        [stalemate] Laual on patt ja partii on läbi. Rohkem käia ei saa.
       *[other] Partii on läbi. Rohkem käia ei saa.
    }
refused-empty-square = Väljal { $from } ei ole malendit. Vali kõigepealt malend.
refused-wrong-side = Praegu on { NOUN($side, "genitive") } käik. { CAP(NOUN($piece)) } väljal { $from } kuulub teisele poolele.
refused-castle-right-lost =
    { $how ->
        [king-moved] Sinu kuningas on juba käinud. Selles partiis ta enam vangerdada ei saa.
        [rook-moved] See vanker on juba käinud. Temaga enam vangerdada ei saa.
        [rook-taken] See vanker löödi ära. Sinnapoole enam vangerdada ei saa.
       *[earlier] Kuningas või see vanker on juba käinud. Sinnapoole enam vangerdada ei saa.
    }
refused-castle-blocked = { CAP($who) } on ees. Vangerdamiseks peavad kõik väljad kuninga ja vankri vahel tühjad olema.
refused-castle-in-check =
    Kui kuningas on tules, ei tohi vangerdada. { CAP($who) } { $count ->
        [one] ründab
       *[other] ründavad
    } sinu kuningat.
refused-castle-through-check =
    Vangerdades läheks sinu kuningas üle välja { $square }. Aga seda välja { $count ->
        [one] ründab
       *[other] ründavad
    } { $who }.
refused-castle-into-check =
    Sinu kuningas jõuaks väljale { $square }. Aga seda välja { $count ->
        [one] ründab
       *[other] ründavad
    } { $who }.
refused-pawn-backward = Ettur käib ainult edasi. Tagasi ega küljele ei käi ta kunagi.
refused-wrong-shape =
    { $piece ->
        [king] Kuningas astub ainult ühe sammu, ükskõik mis suunas.
        [queen] Lipp käib mööda sirget joont: rida, liini või diagonaali.
        [rook] Vanker käib otse üles, alla või küljele ega pööra poolel teel.
        [bishop] Oda käib ainult mööda diagonaali ja jääb alati sama värvi väljadele.
        [knight] Ratsu käik on nagu L-täht: kaks välja otse ja üks kõrvale.
       *[pawn] Ettur astub ühe välja edasi, esimesel käigul võib ka kaks. Lüüa saab ta mööda diagonaali, ühe sammu ettepoole.
    } Väljalt { $from } ta väljale { $to } ei pääse.
refused-pawn-double-step = Kaks sammu korraga tohib ettur astuda ainult oma algväljalt. Ettur väljal { $from } peab käima ühe sammu kaupa.
refused-pawn-blocked = { CAP($who) } on sinu etturil ees. Ettur ei oska hüpata ega otse ette lüüa.
refused-path-blocked = { CAP($who) } on ees. Sinu { NOUN($piece) } ei saa temast üle hüpata.
refused-own-piece = { CAP($who) } on sinu enda malend. Oma malendit lüüa ei saa ja kahekesi ühele väljale ei mahu.
refused-en-passant-not-now = { CAP($who) } ei teinud eelmisel käigul topeltsammu. Möödaminnes tohib lüüa ainult kohe pärast topeltsammu.
refused-pawn-no-capture = Ettur läheb mööda diagonaali ainult siis, kui ta lööb. Väljal { $to } ei ole midagi lüüa.
refused-king-capture = Kuningat ei lööda kunagi. { CAP($who) } võib olla rünnaku all, aga lüüa teda ei tohi.
refused-king-into-check =
    { $danger ->
        [king] Kaks kuningat ei tohi kunagi kõrvuti seista. Väljale { $to } sinu kuningas minna ei saa:
        [defended] Sinu kuningas ei tohi väljal { $to } lüüa:
       *[attacked] Sinu kuningas ei tohi minna väljale { $to }:
    } seal { $count ->
        [one] ründaks
       *[other] ründaksid
    } teda { $who }.
refused-check-unanswered =
    Sinu kuningas on tules! Ka pärast seda käiku { $count ->
        [one] ründaks
       *[other] ründaksid
    } teda { $who }.
refused-pinned =
    Sinu { NOUN($piece) } väljal { $from } on seotud. Kui ta sinna käiks, { $count ->
        [one] ründaks
       *[other] ründaksid
    } { $who } sinu kuningat.
refused-promotion-missing = Viimasele reale jõudnud ettur peab moonduma. Vali lipp, vanker, oda või ratsu.
refused-promotion-invalid = Teiseks malendiks moondub ainult ettur, kes jõuab viimasele reale.

## Legal moves

remark-castled =
    { $wing ->
        [short] Lühike vangerdus:
       *[long] Pikk vangerdus:
    } kuningas astub kaks sammu ja vanker hüppab temast üle.
remark-castled-past-attack =
    { CAP($who) } { $count ->
        [one] ründab
       *[other] ründavad
    } välja { $square }, aga see ei sega: sealt läheb üle ainult vanker.
remark-castled-rook-attacked =
    { CAP($who) } { $count ->
        [one] ründas
       *[other] ründasid
    } vankrit, aga see ei sega: ainult kuningas ei tohi ohus olla.
remark-en-passant = Möödaminnes löömine! Ettur oli just teinud topeltsammu väljale { $victim }. Ta löödi nii, nagu oleks ta peatunud väljal { $to }.
remark-captured = { CAP(NOUN($piece)) } lööb väljal { $square } { NOUN($victim, "genitive") }.
remark-promoted = Ettur jõuab viimasele reale ja moondub { NOUN($piece, "translative") }.
remark-double-step = Oma algväljalt tohib ettur astuda kaks sammu korraga.
remark-along-pin = { CAP(NOUN($piece)) } oli seotud, aga mööda sidumisjoont tohib ta käia.

## Check and mate

check-by =
    Tuli! { CAP($who) } { $count ->
        [one] ründab
       *[other] ründavad
    } { NOUN($side, "partitive") } kuningat.
checkmate-by =
    Matt! { CAP($who) } { $count ->
        [one] ründab
       *[other] ründavad
    } { NOUN($side, "partitive") } kuningat.
check-not-mate = See ei ole matt.
way-out-capture = { CAP($who) } saab ründaja ära lüüa.
way-out-move-away = { CAP($who) } saab põgeneda väljale { $to }.
way-out-block = { CAP($who) } saab käia väljale { $to } ja tule katta.
# $many counts the squares.
flight-guarded =
    { CAP($who) } valvab { $many ->
        [one] välja
       *[other] välju
    } { $squares }.
flight-blocked =
    { $count ->
        [one] Väljal { $squares } on kuningal ees tema enda malend.
       *[other] Väljadel { $squares } on kuningal ees tema enda malendid.
    }
mate-double-check = Ühe käiguga ei saa mõlemat ründajat lüüa ega mõlemat tuld katta.
mate-defender-pinned = { CAP(NOUN($piece)) } väljal { $square } ei saa aidata: teda seob { $who }.
mate-no-capture-or-block = Keegi ei saa { NOUN($piece, "partitive") } lüüa ega tuld katta.
mate-no-capture =
    { $piece ->
        [knight] Keegi ei saa ratsut lüüa ja ratsu tuld ei ole võimalik katta.
       *[other] Keegi ei saa { NOUN($piece, "partitive") } lüüa ja tule katmiseks ei ole ruumi.
    }

## Endings

ending-stalemate = Patt: { NOUN($side) } kuningas ei ole tules, aga { NOUN($side, "adessive") } pole ühtegi käiku. See on viik.
stalemate-others-stuck =
    { $count ->
        [one] Ka teine malend ei saa käia.
       *[other] Ka teised malendid ei saa käia.
    }
ending-insufficient-material =
    { $count ->
        [0] Alles on ainult kuningad, seega ei saa kumbki matti panna. See on viik.
        [one] Ainult kuninga ja ühe { NOUN($piece, "comitative") } ei saa kunagi matti panna. See on viik.
       *[other] Kõik odad on sama värvi väljadel, seega ei saa kumbki matti panna. See on viik.
    }
ending-fivefold-repetition = Sama seis on olnud laual viis korda. See on viik, isegi kui keegi seda ei nõua.
ending-seventy-five-moves = Kumbki pool on teinud 75 käiku ilma löömise ja etturikäiguta. See on viik, isegi kui keegi seda ei nõua.
ending-threefold-repetition = Sama seis oli laual kolm korda ja mängija nõudis viiki.
ending-fifty-moves = Kumbki pool tegi 50 käiku ilma löömise ja etturikäiguta ning mängija nõudis viiki.
ending-resignation = Üks mängija alistus, seega võitis teine.
ending-agreement = Mängijad leppisid viiki.
claim-threefold-repetition = See seis on nüüd laual kolmandat korda, seega võib mängija nõuda viiki.
claim-fifty-moves = Kumbki pool on teinud 50 käiku ilma löömise ja etturikäiguta, seega võib mängija nõuda viiki.

## Positions and moves that cannot be read

fen-empty = Seis on sisestamata. Kirjuta FEN, näiteks 8/8/8/8/3R4/8/8/8 w.
fen-too-long = See on FEN-i jaoks liiga pikk: FEN-is on kõige rohkem { $most } märki.
fen-rank-count = FEN-is on 8 rida, mille vahel on märk /, aga siin on ridu { $count }.
fen-rank-width = { $rank }. real peab olema 8 välja, aga on { $count }.
fen-unknown-piece = „{ $text }“ ei ole malend. FEN-is on ingliskeelsed tähed: valgel KQRBNP ja mustal kqrbnp. Tühje välju märgivad numbrid 1–8.
fen-turn = Käigul olevat poolt märgib w või b, mitte „{ $text }“.
fen-castling = Vangerdusõigusi märgivad tähed KQkq ja nende puudumist märk -, mitte „{ $text }“.
fen-en-passant = Möödaminnes löömise kohal peab olema välja nimi või märk -, mitte „{ $text }“.
fen-counter = Käiguloendur on täisarv kuni 65535, mitte „{ $text }“.
fen-extra-field = FEN-is on kõige rohkem kuus osa, seega on „{ $text }“ üleliigne.
setup-many-kings = { CAP(NOUN($side, "adessive")) } on kuningad väljadel { $squares }. Kummalgi poolel tohib olla ainult üks kuningas.
setup-pawns-on-end-rank = Ettur ei saa kunagi seista esimesel ega viimasel real. Vaata üle { $squares }.
setup-castling-right =
    { CAP(NOUN($side)) } saab teha { $wing ->
        [short] lühikese
       *[long] pika
    } vangerduse ainult siis, kui kuningas on väljal { $king } ja vanker väljal { $rook }.
setup-en-passant = Ükski ettur ei saanud äsja üle välja { $square } astuda, seega ei saa seal möödaminnes lüüa.
unsearchable-no-king = { CAP(NOUN($side, "adessive")) } ei ole kuningat, aga päris partiis on vaja mõlemat kuningat.
unsearchable-too-many-pieces = { CAP(NOUN($side, "adessive")) } on üle 16 malendi. Päris partiis nii olla ei saa.
unsearchable-waiting-side-in-check = { CAP(NOUN($side)) } kuningas on tules, aga käigul on teine pool. Päris partiis nii olla ei saa.
san-unreadable = Ma ei oska käiku „{ $text }“ lugeda. Kirjuta näiteks e4, Rf3 või g1f3.
san-no-such-piece = { CAP(NOUN($side, "adessive")) } ei ole { NOUN($piece, "partitive") }, mis saaks teha käigu „{ $text }“.
san-ambiguous = „{ $text }“ võib tähendada mitut käiku: sinna saavad käia { $who }. Lisa väli, kust malend lahkub.

## Looking for a mate on the free board

mate-found =
    { $moves ->
        [one] { CAP(NOUN($side)) } paneb mati ühe käiguga: { $keys }.
       *[other] { CAP(NOUN($side)) } paneb mati { $moves } käiguga: { $line }. { $count ->
            [one] Ükski teine esimene käik ei vii nii kiiresti matini.
           *[other] Esimeseks käiguks sobivad { $keys }.
        }
    }
mate-none = { CAP(NOUN($side, "adessive")) } ei ole { $moves } käigu piires sundmatti.
mate-unknown = { CAP(NOUN($side, "adessive")) } ei ole { $moves } käigu piires sundmatti. Pikemat matti ei jõua ma siin välja arvutada.
