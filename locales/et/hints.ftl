### source: ef46f766

## The first hint: how to think. It marks $count $squares on the board.

idea-collect = Mine kõigepealt märgitud tähe poole.
idea-capture-all = Mine kõigepealt märgitud malendi poole.
idea-escape = Märgitud malend annab tuld. Kas saad ta ära lüüa, tule katta või põgeneda?
idea-mate =
    { $count ->
        [one] Kuningal ei ole kuhugi põgeneda. Millise tule vastu ta abi ei leia?
       *[other] Kuningas pääseb veel märgitud väljadele. Kuidas need kõik talt ära võtta?
    }
idea-stop-mate = Mida käiks vastane, kui praegu oleks tema kord?
idea-safe = Millist sinu malendit saab lüüa? Vii ta ära, kaitse teda või löö ründaja.
idea-win = Vaata läbi kõik löömised ja kõik tuled. Millisel malendil ei ole kaitsjat?
idea-claim = Loenda! Milline seis on olnud laual kaks korda? Millal viimati löödi või etturiga käidi?
idea-line = Vaata läbi kõik tuled, löömised ja rünnakud.
idea-set-up = Nurkadesse lähevad vankrid, nende kõrvale ratsud ja siis odad. Lipp seisab oma värvi väljal ja etturid on kõige ees.
idea-play-out = Võta kuningalt välju vähemaks ja suru ta laua äärde. Jäta talle kuni matini alati mõni käik.

idea-play-move = Loe ülesanne uuesti läbi. Milline malend saab selle käigu teha?
idea-play-capture = Vaata läbi iga oma malendi teed. Kelle teel seisab vastase malend?
idea-play-double-step = Seda saab teha ainult ettur, kes on algväljal ja kelle ees on kaks vaba välja.
idea-play-en-passant = Milline ettur tegi just topeltsammu? Käi väljale, millest ta üle astus.
idea-play-castle = Kuningas astub kaks sammu vankri poole. Tema tee peab olema vaba ja ohutu.
idea-play-castle-short = Kuningas astub kaks sammu lähema vankri poole. Tema tee peab olema vaba ja ohutu.
idea-play-castle-long = Kuningas astub kaks sammu kaugema vankri poole. Tema tee peab olema vaba ja ohutu.
idea-play-promote = Milline ettur pääseb viimasele reale?
idea-play-promote-queen = Vii ettur viimasele reale ja vali lipp.
idea-play-promote-rook = Vii ettur viimasele reale ja vali vanker.
idea-play-promote-bishop = Vii ettur viimasele reale ja vali oda.
idea-play-promote-knight = Vii ettur viimasele reale ja vali ratsu.
idea-play-check = Millistelt väljadelt saaks mõni sinu malend kuningat rünnata?
idea-play-discovered-check = Üks sinu malend seisab teisel ees. Milline?
idea-play-double-check = Käi ühe malendiga teise eest ära nii, et mõlemad annaksid tuld.
idea-play-checkmate = Ründa kuningat nii, et ta ei pääseks põgenema ja keegi ei saaks teda aidata.
idea-play-stalemate = Võta kuningalt kõik väljad ära, aga teda ennast ära ründa.
idea-play-insufficient-material = Milline on viimane malend, mille abil saaks veel matti panna? Löö see ära.
idea-play-attack = Milliselt väljalt saaks sinu malend teda järgmise käiguga lüüa?
idea-play-defend = Kui ta ära löödaks, siis milline sinu malend saaks vastu lüüa?
idea-play-fork = Leia väli, kust üks malend ründab korraga kahte.
idea-play-pin = Leia kaks malendit, mis on ühel joonel ja millest odavam on ees.
idea-play-skewer = Leia kaks malendit, mis on ühel joonel ja millest kallim on ees.

idea-mark-moves = Proovi suundi ükshaaval. Kus peab malend peatuma?
idea-mark-captures = Proovi suundi ükshaaval. Millised vastase malendid jäävad talle teele?
idea-mark-attacks = Kui seal seisaks vastase malend, kas see malend saaks teda lüüa?
idea-mark-attackers = Vaata vastase malendid ükshaaval läbi. Kes neist saaks seda malendit lüüa?
idea-mark-defenders = Kui see malend ära löödaks, siis kes saaks vastu lüüa?
idea-mark-square = Leia laua alumisest servast täht ja siis küljelt number.
idea-mark-file = Liin kulgeb laual alt üles. Leia selle täht laua alumisest servast.
idea-mark-rank = Rida kulgeb laual vasakult paremale. Leia selle number laua küljelt.
idea-mark-diagonals = Diagonaal kulgeb viltu. Selle väljad on ühte värvi ja puutuvad nurkapidi kokku.
idea-mark-pieces = Vaata nii valgeid kui ka musti malendeid.
idea-mark-checkers = Vaata vastase malendid ükshaaval läbi. Kes neist ründab kuningat?
idea-mark-guarded = Pane kuningas mõttes igale naaberväljale. Kas teda rünnataks seal?
idea-mark-pinned = Vaata jooni, mis algavad kummagi kuninga juurest. Milline malend seisab üksi ründaja teel?
idea-mark-hanging = Millised malendid on rünnaku all? Kas nad on kaitstud? Kas ründaja on neist odavam?

idea-ask-square-name = Liigu alla täheni ja siis küljele numbrini.
idea-ask-square-colour = Nurgaväli a1 on tume ja edasi on värvid vaheldumisi.
idea-ask-piece = Vaata malendi pead. Kas näed risti, krooni, müürisakke, teravat mütsi, lakka või palli?
idea-ask-turn = Valge alustab. Kes tegi viimase käigu?
idea-ask-start-position = Alusta nurkadest ja liigu keskele. Kas kumbki lipp on oma värvi väljal?
idea-ask-legal = Kas see malend käib niimoodi? Kas tee on vaba?
idea-ask-castle-short = Kas kuningas või vanker on käinud? Kas tee on vaba? Kas kõik kolm välja on kuningale ohutud?
idea-ask-castle-long = Kas kuningas või vanker on käinud? Kas tee on vaba? Kas kõik kolm välja on kuningale ohutud?
idea-ask-en-passant = Mis oli kõige viimane käik? Kas see oli etturi topeltsamm?
idea-ask-attacked = Kas mõni vastase malend saaks teda lüüa?
idea-ask-defended = Kui ta ära löödaks, kas mõni sõber saaks vastu lüüa?
idea-ask-pinned = Tõsta malend mõttes laualt ära. Kas tema kuningas on nüüd rünnaku all?
idea-ask-status = Esiteks: kas kuningas on rünnaku all? Teiseks: kas üldse saab käia?
idea-ask-draw = Kas käia saab? Kas keegi saaks veel matti panna? Kas see seis on juba laual olnud?
idea-ask-result = Kas laual on matt? Kui ei, siis mida mängijad ütlesid?
idea-ask-notation = Milline malend käib? Kas ta lööb? Kuhu ta jõuab?
idea-ask-value = Ettur on kõige odavam ja lipp kõige kallim.
idea-ask-ahead = Ettur 1, ratsu 3, oda 3, vanker 5, lipp 9. Liida kummagi poole punktid kokku.
idea-ask-trade = Arvuta, mitu punkti sa lööd. Kas vastane saab vastu lüüa?

## The second hint: part of the answer

hint-move-piece = Käi { NOUN($piece, "comitative") }, mis seisab väljal { $square }.
hint-file = Õige väli on { $file }-liinil.
hint-rank = Õige väli on { $rank }. real.
hint-some-squares =
    Leida tuleb { $total } { $total ->
        [one] väli
       *[other] välja
    }. { $count ->
        [one] Siin on üks neist.
       *[other] Siin on neist { $count }.
    }
hint-not-choice = Vastus ei ole „{ $choice }“.

## The third hint: the answer

hint-move = Käi { NOUN($piece, "comitative") } väljalt { $from } väljale { $to }.
hint-promotion = Käi etturiga väljalt { $from } väljale { $to } ja vali { NOUN($piece) }.
hint-squares = Märgi { $squares }.
hint-choice = Õige vastus on „{ $choice }“.
hint-go-back = Sellest seisust ei saa harjutust enam lahendada. Võta käik tagasi või alusta uuesti.
