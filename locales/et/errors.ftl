### source: 1b397a1f

error-not-found = Siin ei ole midagi.
error-wrong-method = See aadress ei võta sellist päringut vastu.
error-malformed = Päringut ei saa lugeda: { $cause }
error-too-large = Päring on suurem kui lubatud { $kilobytes } kB.
error-too-slow = Päringu saabumine võttis liiga kaua. Kontrolli ühendust ja proovi uuesti.
error-too-much-to-store = Nii palju ei saa korraga salvestada.
error-too-often = Korraga tuli liiga palju päringuid. Oota natuke ja proovi uuesti.
error-too-many-streams = Lahti on liiga palju reaalajas uuenevaid lehti. Sulge mõni vahekaart.
error-busy = Ratsul on praegu väga kiire. Proovi hetke pärast uuesti.
error-out-of-budget = See seis on nii keeruline, et ma ei jõua seda kiiresti läbi arvutada ega oska vastata. Proovi teist käiku.
error-disk-full = Serveri ketas on täis ja salvestada ei saanud. Ütle õpetajale ja proovi hiljem uuesti.
error-internal = Serveris läks midagi valesti ja salvestada ei saanud. Proovi uuesti.
error-unknown-host = Server ei vasta sellele nimele. Kasuta serveri aadressi või käivita see võtmega --public-url.
error-cross-site = See päring tuli teiselt veebilehelt ja lükati tagasi.

error-sign-in-first = Logi kõigepealt sisse.
error-not-allowed = Sinu kontoga ei saa seda teha.
error-wrong-name-or-password = Nimi või parool on vale.
error-too-many-guesses = Valesid katseid oli liiga palju. Oota minut ja proovi uuesti.
error-bad-name = Nimes peab olema 1–{ $most } tähte.
error-bad-password = Paroolis peab olema { $fewest }–{ $most } märki.
error-name-taken = See nimi on juba kellelgi olemas. Vali teine.
error-already-named = Sul on juba konto. Uue tegemiseks logi enne välja.
error-bad-setup-token = See seadistuslink ei kehti. Kasuta kõige uuemat linki, mida server näitas. Seda saab kasutada ainult üks kord.
error-unknown-language = Seda keelt Ratsu ei oska.

error-no-such-exercise = Sellist harjutust ei ole.
error-one-answer = Saada täpselt üks kolmest: move, squares või choice.
error-wrong-kind-of-answer =
    { $input ->
        [move] Selles harjutuses tuleb teha käik.
        [squares] Selles harjutuses tuleb märkida väljad.
       *[choice] Selles harjutuses tuleb valida üks vastus.
    }
error-unknown-choice = Sellist vastust valikus ei ole.
error-already-solved = See harjutus on juba lahendatud. Kui tahad veel proovida, alusta otsast.
error-nothing-to-undo = Pole käiku, mida tagasi võtta.
error-attempt-full = Oled siin teinud juba { $most } katset. Alusta harjutust otsast.
error-too-many-moves = Seisuga võib kaasas olla kuni { $most } käiku.
error-illegal-earlier-move = Varasemate käikude seas on lubamatu { $number }. käik.
