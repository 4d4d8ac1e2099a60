### source: 99860384

flaw-lead-in = Sissejuhatuse { $number }. käik ei ole lubatud.
flaw-lead-in-remedy = Paranda see võtme „moves“ väärtuses.
flaw-game-over = Selles seisus on partii juba läbi.
flaw-game-over-remedy = Kontrolli, kelle käik on, ja vaata üle sissejuhatavad käigud.
flaw-starts-solved = Harjutus on juba alguses lahendatud: pole midagi korjata, lüüa, märkida ega üles seada.
flaw-starts-solved-remedy = Muuda seisu või eesmärki.
flaw-unsolvable = Ükski vastus ei täida eesmärki.
flaw-unsolvable-remedy = Proovi seisu lehel /board ning kontrolli, kelle käik on ja kes tohib vangerdada.
flaw-out-of-budget = Harjutus on kiireks kontrollimiseks liiga mahukas ja laps peaks vihjeid ootama.
flaw-out-of-budget-remedy = Kasuta vähem malendeid, tähti või käike.
flaw-shorter-mate = Mati saab panna kiiremini, { $moves } käiguga.
flaw-shorter-mate-remedy = Kirjuta mate-in = { $moves } või muuda seisu.
flaw-no-piece = Väljal { $square } ei ole harjutuseks vajalikku malendit.
flaw-no-piece-remedy = Paranda välja nimi või seis.
flaw-missing = Võti „{ $key }“ on puudu.
flaw-missing-remedy = Lisa plokki rida { $key } = …
flaw-range = Võtme „{ $key }“ väärtus ei ole lubatud vahemikus.
flaw-range-remedy = Kirjuta arv vahemikus 1–{ $most }.
flaw-illegal-move = Üks harjutuses nimetatud käik ei ole lubatud.
flaw-illegal-move-remedy = Proovi seda lehel /board, seal näed põhjust.
flaw-not-in-check = Käigul oleva poole kuningas ei ole tules.
flaw-not-in-check-remedy = Kontrolli, kelle käik on: seda näitab malendite järel w või b.
flaw-no-threat = Eesmärgi täidab iga lubatud käik.
flaw-no-threat-remedy = Muuda seisu nii, et vastane millegagi ähvardaks.
flaw-not-at-home = Ülesseadmise harjutuses peavad kõik malendid seisma algväljadel ja sissejuhatavaid käike olla ei tohi.
flaw-not-at-home-remedy = Võta algseis ja jäta ära malendid, mis tuleb lauale panna.
flaw-no-table = Lõpuni mängimiseks peab käigul oleval poolel olema kuningas ja üks-kaks lippu või vankrit, vastasel aga ainult kuningas.
flaw-no-table-remedy = Muuda malendeid või kirjuta goal = "mate".
flaw-unsearchable = { $cause }
flaw-unsearchable-remedy = Selle eesmärgi jaoks on vaja seisu, mis võiks tekkida päris partiis.

lesson-unreadable = Faili ei saa lugeda: { $cause }
lesson-unreadable-remedy = Kontrolli faili nime ja õigusi.
lesson-too-big = Õppetunnis on üle { $kilobytes } kB teksti või üle { $steps } sammu.
lesson-too-big-remedy = Jaga see mitmeks õppetunniks.
lesson-too-intricate = Selle sammu tekstis on üle { $most } lõigu, loendipunkti, tabelilahtri ja muu vormindatud osa.
lesson-too-intricate-remedy = Kirjuta see lihtsamalt või jaga mitmeks sammuks.
lesson-too-many-keys = Selles plokis on üle { $most } võtme.
lesson-too-many-keys-remedy = Hoia plokis üht seisu ja ainult vajalikke võtmeid.
lesson-bad-name = „{ $name }“ ei sobi id-ks.
lesson-bad-name-remedy = Kasuta kuni 60 tähte, numbrit ja sidekriipsu, näiteks kaks-vankrit.
lesson-no-front-matter = Õppetund ei alga pealkirjaga.
lesson-no-front-matter-remedy = Alusta faili kolme reaga: +++, siis title = "…" ja siis jälle +++.
lesson-empty = Õppetunnis ei ole teksti, diagrammi ega harjutust.
lesson-empty-remedy = Kirjuta midagi teise +++ rea alla.
lesson-unclosed-block = Sellel plokil ei ole lõppu.
lesson-unclosed-block-remedy = Lõpeta plokk reaga, kus on kolm graavist (```).
lesson-syntax = Seda rida ei saa lugeda: { $cause }
lesson-syntax-remedy = Kirjuta iga rida kujul võti = "väärtus" ja pane tekst sirgetesse jutumärkidesse.
lesson-curly-quotes = Sellel real on väärtuse ümber kaarjad jutumärgid.
lesson-curly-quotes-remedy = Kasuta sirgeid jutumärke (") ja lülita tekstiredaktoris jutumärkide automaatne asendamine välja.
lesson-unknown = „{ $name }“ on siin tundmatu.
lesson-unknown-remedy = Kas mõtlesid „{ $suggestion }“? Valikud on: { $known }.
lesson-bad-value = Siin on vigane väärtus: { $cause }
lesson-bad-value-remedy = Iga võtme lubatud väärtused leiad failist docs/goals.md.
lesson-bad-fen = { $cause }
lesson-bad-fen-remedy = Sea seis üles lehel /board ja kopeeri plokk sealt.
lesson-bad-move = Käiku „{ $text }“ ei saa teha. { $cause }
lesson-bad-move-remedy = Kirjuta käigud ingliskeelsete malenditähtedega (KQRBN) või kujul e2e4.
lesson-duplicate-id = Sama id „{ $name }“ on kasutusel kaks korda.
lesson-duplicate-id-remedy = Anna kummalegi oma id: selle järgi peetakse tulemuste arvestust.
lesson-not-found = Õppetundi „{ $name }“ ei ole.
lesson-not-found-remedy = Lisa fail { $name }.md või paranda nimi.
lesson-translation-differs = Siit alates ei vasta tõlke sammud faili { $name }.md sammudele.
lesson-translation-differs-remedy = Hoia diagrammi- ja harjutuseplokid samas järjekorras, jäta id-d samaks ja tõlgi samade võtmete tekstid.
translation-stale = Faili { $name } teksti on pärast tõlkimist muudetud.
translation-stale-remedy = Uuenda tõlget ja kirjuta siis pealkirja alla source = "{ $source }".
translation-missing = Tõlge keelde „{ $language }“ puudub.
translation-missing-remedy = Lisa fail { $language }/{ $name }.

catalogue-unreadable = { $cause }
catalogue-unreadable-remedy = Paranda Fluenti süntaks ja vaata, et ükski teade ei korduks.
catalogue-missing = Need teated on tõlkimata: { $ids }.
catalogue-missing-remedy = Tõlgi need samanimelisest ingliskeelsest failist.
catalogue-extra = Neid teateid ingliskeelses failis ei ole: { $ids }.
catalogue-extra-remedy = Kustuta need või tõsta õigesse faili.
catalogue-stale = Ingliskeelset faili on pärast tõlkimist muudetud.
catalogue-stale-remedy = Uuenda tõlget ja kirjuta siis selle esimeseks reaks: ### source: { $source }

drill-unsound = Reegliharjutust { $name } ei saa koostada.
drill-unsound-remedy = Paranda selle generaator.
