### source: 763d4974

## Why a request failed

error-guests-off = Selles koolis ei saa külalisena siseneda. Logi sisse oma kaardiga või küsi õpetajalt.
error-wrong-card = Sellise koodiga kaarti ei ole. Vaata iga märk üle ja proovi uuesti.
error-too-many-wrong-cards = Siin on proovitud palju valesid koode. Kontrolli oma koodi märkhaaval: õige kood töötab ikka.
error-pupil-archived = See kaart ei ole enam kasutusel. Küsi õpetajalt.
error-wrong-class-code = Selle koodiga ei ole ükski klass avatud. Vaata uuesti tahvlile või küsi õpetajalt.
error-use-the-long-code = Proovitud on liiga palju valesid koode. Kirjuta tahvlilt pikk kood või kasuta oma kaarti.
error-name-picked = Keegi on selle nime juba valinud. Kui see on sinu nimi, ütle õpetajale.
error-cannot-join = Selle kontoga ei saa teise klassiga liituda. Palu õpetajal end üle viia.
error-bad-invitation = See link enam ei kehti. Link on ühekordne ja kehtib { $days } päeva. Küsi administraatorilt uus.
error-no-such-teacher = Sellise nimega õpetajat ei ole. Administraator saab talle kutse teha.
error-last-teacher = Klassil peab olema õpetaja. Lisa enne teine õpetaja.
error-too-many-teachers = Õpetajaid võib olla kuni { $most }.
error-too-many-classes = Üks inimene võib olla kuni { $most } klassis.
error-class-full = Klassis võib olla kuni { $most } õpilast, arhiveeritud kaasa arvatud. Loo ülejäänutele teine klass.
error-no-names = Ühtegi nime ei leitud. Kirjuta iga lapse nimi eraldi reale.
error-roster-not-text = See ei ole tekstifail. Salvesta tabel CSV-na või kopeeri sealt nimed ja kleebi siia.
error-own-account = Sellel õpilasel on oma konto, seega saab seda teha ainult tema ise.
error-bad-title = Kodutöö pealkirjas peab olema 1–80 märki.
error-bad-date = Kirjuta kuupäev järjekorras aasta, kuu, päev, näiteks 2030-09-24.
error-bad-pupils = Vali vähemalt üks õpilane. Valida saab ainult selle klassi õpilasi.
error-empty-homework = Vali kõigepealt, mida teha: õppetund, harjutus, reegliharjutus või ülesanded.
error-not-for-homework = Sellel klassil ei ole õppetundi ega harjutust „{ $id }“.
error-homework-too-long = Ühes kodutöös võib olla kuni { $most } harjutust.
error-too-much-homework = Klassil võib olla kuni { $most } kodutööd. Kustuta mõni vana.
error-lesson-too-long = Õppetunnis võib olla kuni { $most } seisu ja { $kilobytes } kB teksti. Jaga see kaheks.
error-too-many-lessons = Klassil võib olla kuni { $most } oma õppetundi. Kustuta enne mõni.
error-lesson-in-homework = See õppetund on kasutusel kodutöös „{ $title }“. Kustuta enne kodutöö.
error-no-positions = Ühtegi seisu ei leitud. Kasuta PGN-, EPD- või CSV-faili või kirjuta igale reale üks FEN.
class-line = Rida { $line }: { $text }
error-no-such-puzzles = Selliseid ülesandeid on liiga vähe. Vali matt 1–5 käiguga või vähenda ülesannete arvu.

## Classes

classes-nav = Klassid
classes-title = Sinu klassid
classes-first = Loo oma esimene klass
classes-first-lead = Anna klassile nimi, kleebi laste nimed ja lase nad sisse. E-posti aadressi pole kellelgi vaja.
classes-another = Uus klass
classes-make = Loo klass
classes-choose = Vali klass, kellele see seis on mõeldud.
class-name = Klassi nimi
class-name-hint = Näiteks 3.b või Malering.
class-language = Õpilaste keel
class-language-browser = Brauseri keele järgi
class-size =
    { $count ->
        [one] 1 õpilane
       *[other] { $count } õpilast
    }
class-pages = Klassi lehed
class-tab-today = Täna
class-tab-pupils = Õpilased
class-tab-report = Aruanne
class-tab-lessons = Oma õppetunnid
class-tab-plans = Tunnikavad
class-tab-settings = Seaded
class-back = Tagasi klassi juurde
class-save = Salvesta
class-change = Muuda
class-change-named = Muuda: { $name }
class-delete = Kustuta
js-classes--saved = Salvestatud.
js-classes--line = Rida { $line }: { $text }

start-pupils = Lisa lapsed
start-pupils-lead = Kleebi nende nimed. Iga laps saab sisselogimiseks kaardi.
start-homework = Vali neile töö
start-homework-lead = Seda näevad nad kõigepealt. Kui jätad valimata, alustavad nad kursust.
start-opening = Lase nad sisse
start-opening-lead = Jaga kaardid kätte või näita koodi ja lase igal lapsel oma nimi valida.
class-do-pupils = Lisa nimed
class-do-opening = Lase klass sisse
class-do-opening-lead = Kood ekraanile
class-do-homework = Anna kodutöö
class-do-homework-lead = Kohe või kodus tegemiseks
class-do-live = Ühistund
class-do-live-lead = Lapsed näevad sinu lauda
class-do-report = Vaata aruannet
class-do-report-lead = Kes milles abi vajab
class-work-only = Näita õpilastele ainult tänast tööd
class-end = Lõpeta tund
class-end-lead = Logib lapsed välja, et arvutid oleksid järgmise klassi jaoks valmis.
class-end-question = Kas logida kõik selle klassi lapsed välja? Nende töö on salvestatud.
class-ended = Lapsed on välja logitud.

class-teachers = Õpetajad
class-colleague = Teine õpetaja
class-colleague-add = Lisa
class-colleague-lead = Kolleeg peab enne saama administraatorilt kutse.
class-teacher-remove-question = Kas eemaldada { $name } selle klassi õpetajate hulgast?
class-delete-class = Kustuta klass
class-delete-question = Kas kustutada klass „{ $name }“ jäädavalt? Kustuvad ka selle kodutööd, oma õppetunnid ja kõik klassis loodud kontod koos laste töödega.

## Where pupils can reach the server

reach-title = Teised arvutid ei pääse veel Ratsule ligi.
reach-fix = Aadress { $url } töötab ainult selles arvutis, nagu ka praegu tehtud kaardid ja lingid. Peata Ratsu ja käivita see uuesti käsuga:
reach-not-home = Õpilased pääsevad Ratsule ligi ainult selles võrgus, kodust mitte. Koju andmiseks prindi töö töölehena välja.

## The list of names

roster-title = Lisa lapsed
roster-more = Lisa veel lapsi
roster-paste = Kleebi või kirjuta nende nimed
roster-paste-hint = Iga laps eraldi reale. Sobivad ka tabelist kopeeritud veerud.
roster-file = Või vali CSV- või tekstifail
roster-empty = Nimed ilmuvad siia, et saaksid need enne lisamist üle vaadata.
roster-skipped = Välja jäetud, sest need ei paista olevat nimed
roster-add = Lisa ja tee kaardid
js-classes--understood = Leitud nimesid: { $count }
js-classes--namesakes = Need nimed korduvad: { $names }. Lisa perekonnanime esitäht, muidu pannakse nime järele number.

pupils-archived = Arhiveeritud: { $count }
pupil-own-account = Oma konto
pupil-rename = Muuda nime
pupil-move-to = Vii teise klassi
pupil-move = Vii üle
pupil-archive = Arhiveeri
pupil-archive-lead = Arhiveeritud õpilast klassis ega aruannetes ei näidata, aga tema tööd jäävad alles.
pupil-restore = Taasta
pupil-export = Ekspordi andmed
pupil-erase = Kustuta
pupil-erase-question = Kas kustutada { $name } ja kõik tema tööd jäädavalt?
pupil-remove = Eemalda
pupil-remove-question = Kas eemaldada { $name } klassist? Tema konto ja tööd jäävad alles.

## Cards

cards-title = Prindi need kaardid kohe välja
cards-once = Ratsu ei hoia koode alles. Kui sulged selle vahekaardi või logid välja, ei saa neid enam näidata ja pead tegema uued kaardid.
cards-print = Prindi kaardid
cards-printed = Kaardid on prinditud
cards-later = Prindin hiljem siitsamast
cards-waiting = Uued kaardid ootavad printimist. Kui sulged selle vahekaardi või logid välja, lähevad need kaotsi.
cards-gone-title = Printimist ootavaid kaarte ei ole
cards-gone = Kaarti saab näidata ainult kohe pärast tegemist. Kadunud kaardi asemele tee uus: kõik lapse tööd jäävad alles.
cards-renew = Uus kaart
cards-renew-question = Kas teha õpilasele { $name } uus kaart? Vana kaart kaotab kehtivuse.
cards-renew-all = Kõigile uued kaardid
cards-renew-all-question = Kas teha tervele klassile uued kaardid? Kõik vanad kaardid kaotavad kehtivuse ja lapsed logitakse välja.
cards-go-to = Mine aadressile
cards-type = Kirjuta kood
js-classes--not-printed = Neid kaarte ei ole siit prinditud ja uuesti neid näidata ei saa. Kas panna need ikkagi ära?
js-classes--forget-cards = Pane ära
card-title = Logi sisse oma kaardiga
card-code = Kirjuta kood oma kaardilt
card-go = Edasi
card-instead = Mul on kaart

## The code on the projector

opening-lead = Suurel ekraanil näidatava koodiga saab iga laps kümne minuti jooksul oma nime valida. Kaarte pole vaja.
opening-open = Näita koodi
opening-longer = Lisa aega
opening-close = Sulge klass
opening-long-code = Või skanni see või kirjuta pikk kood:
opening-undo-hint = Kas laps valis vale nime? Tühistamiseks klõpsa nimel.
js-classes--minutes-left = Avatud veel { $minutes } min
js-classes--arrived = Kohal: { $count }/{ $size }
js-classes--undo-question = Kas logida { $name } välja, et seda nime saaks uuesti valida?
js-classes--undo-pick = Tühista valik
join-title = Liitu oma klassiga
join-code = Kirjuta kood, mida näed tahvlil
join-instead = Mul on klassi kood
join-pick = Leia oma nimi
join-own = Liitu koos seniste tähtedega
join-own-lead = Õpetaja näeb sinu nime ja sinu töid.
join-own-name = Nimi, mille järgi õpetaja sind tunneb
join-own-go = Liitu klassiga
join-leave = Lahku klassist „{ $name }“
join-leave-question = Kas tahad sellest klassist lahkuda? Tähed jäävad sulle alles, aga õpetaja sinu töid enam ei näe.
js-classes--are-you = Kas sina oled { $name }?
js-classes--its-me = Jah, olen küll
js-classes--not-me = Ei

## The administrator

admin-title = Õpetajad ja kooli seaded
admin-role = Administraator
admin-invite = Kutsu õpetaja
admin-invite-link = Anna see link ühele õpetajale. Link on ühekordne ja kehtib { $days } päeva.
admin-reset = Lähtesta parool
admin-reset-question = Kas lähtestada kasutaja { $name } parool? Vana parool kaotab kohe kehtivuse ja sina saad lingi, mille talle edasi annad.
admin-reset-link = Anna see link kasutajale { $name }. Link on ühekordne ja kehtib { $days } päeva.
admin-no-password = Ei ole veel uut parooli valinud
admin-erase-question = Kas kustutada kasutaja { $name } konto? Klassid, millel teist õpetajat ei ole, lähevad sulle üle.
admin-guests-title = Külalised
admin-guests = Igaüks, kes Ratsule ligi pääseb, võib alustada külalisena
admin-guests-lead = Kui see on välja lülitatud, saavad siin töötada ainult need, kellel on kaart või konto.
admin-backup-title = Varukoopia
admin-backup-lead = Kõik kontod, klassid ja vastused ühes failis. Selles on laste nimed, seega hoia seda kindlas kohas.
admin-backup = Laadi varukoopia alla
invitation-title = Sinu õpetajakonto
invitation-lead = Selle nime ja parooliga hakkad sisse logima. Paroolis peab olema vähemalt 8 märki.
invitation-submit = Salvesta ja logi sisse

## Homework

homework-title = Kodutöö
homework-what = Mida teha tuleb?
homework-kind-lessons = Õppetunnid
homework-kind-exercises = Harjutused
homework-kind-drills = Reegliharjutused
homework-kind-puzzles = Ülesanded
homework-kind-own = Minu omad
homework-from-lesson = Õppetunnist
homework-drill-count = Seise igas reegliharjutuses
homework-mate-length = Ülesande liik
homework-mate-in = Matt { $moves } käiguga
homework-levelled = Igale õpilasele tema taseme järgi
homework-levelled-lead = Iga laps saab oma ülesanded, mis on talle parajalt rasked.
homework-how-many = Mitu
homework-choose-puzzles = Või vali kõigile samad ülesanded
homework-level = Raskus
homework-level-easy = Kerge
homework-level-middling = Keskmine
homework-level-hard = Raske
homework-other-puzzles = Näita teisi
homework-puzzle-link = Või kleebi ülesande link
homework-name = Pealkiri
homework-due-field = Tähtaeg (kui on)
homework-everyone = Tervele klassile
homework-some = Ainult neile
homework-set = Anna kodutöö
homework-size =
    { $count ->
        [one] 1 harjutus
       *[other] { $count } harjutust
    }
homework-due = Tähtaeg:
homework-was-due = Tähtaeg oli:
homework-finished-by = Lõpetanud: { $count }/{ $given }
homework-worksheet = Prindi töölehena
homework-try = Proovi ise
homework-delete-question = Kas võtta kodutöö „{ $title }“ tagasi? Laste tähed jäävad alles.
js-classes--none-chosen = Alustuseks märgi midagi. Eri liike võib koos valida.
js-classes--chosen = Valitud harjutusi: { $count }

work-title = Sinu õpetajalt
work-today = Tänane töö
work-solved = Lahendatud { $count }/{ $size }
work-finished = Kõik on tehtud. Tubli!
work-start = Alusta
work-go-on = Jätka
work-again = Vaata uuesti
work-none = Praegu ei ole midagi teha. Õpetaja ütleb, mis edasi saab.
work-look-again = Vaata, kas on uut tööd

## A teacher's own lessons

lessons-lead = Sinu enda seisud ja selgitused, mida näeb ainult see klass. Lahendused ja vihjed leiab Ratsu ise.
lessons-new = Uus õppetund või seisud
lessons-delete-question = Kas kustutada „{ $title }“ jäädavalt?
lessons-from-board = Kasuta oma klassis
author-source = Õppetund
author-source-hint = Muuda pealkirja ja kirjuta iga seisu kohale oma tekst. *Nii* saad kaldkirja ja **nii** paksu kirja.
author-first-title = Minu seisud
author-add = Lisa seise
author-from-board = Sea seis laual üles
author-from-board-hint = Seejärel vajuta „Kasuta oma klassis“.
author-file = Või vali PGN-, EPD-, FEN- või CSV-fail
author-paste = Või kleebi FEN või PGN
author-preview = Mida õpilased näevad
author-copy-to = Salvesta koopia ka klassile:
js-classes--proved = Kõik on korras. Kontrollitud ja lahenduvaid harjutusi: { $count }
js-classes--faulty = Paranda need enne salvestamist.
js-classes--no-exercises = Harjutusi veel ei ole. Lisa seis ja Ratsu pakub sellele ülesande.

## Reports

report-misconceptions = Mida klass valesti mõistab
report-misconceptions-lead = Arvesse lähevad õpilased, kes puutusid reegliga kokku viimase { $days } päeva jooksul.
report-no-misconceptions = Viimase { $days } päeva jooksul ei ole keegi ühegi reegli vastu eksinud.
report-more = Harvemad vead
report-cure =
    { $count ->
        [one] Anna sellele õpilasele harjutada: { $title }
       *[other] Anna { $count } õpilasele harjutada: { $title }
    }
report-cure-set = „{ $title }“ on antud
report-cure-mates = Matt kahe käiguga
report-stuck = Kes on hädas
report-stuck-lead = Järjest vead ja vihjed, aga mitte ühtegi lahendust.
report-nobody-stuck = Praegu ei ole keegi hädas.
report-tries = { $count } katset
report-views = Mida tabel näitab
report-course = Kogu kursus
report-csv = Laadi alla Exceli jaoks
report-csv-separator = ;
report-csv-homework = { $title } (kokku { $size })
report-pupil = Õpilane
report-solved = Lahendatud
report-minutes = Kulunud minuteid
report-last-active = Töötas viimati
report-cell-hint = Klõpsa ruudul, et näha, mida laps proovis.
report-in-lesson = { $title } ({ $number })
report-a-puzzle = Ülesanne
report-own-puzzle = Oma ülesanne
report-an-exercise = Harjutus
outcome-first-try = Esimesel katsel
outcome-helped = Abiga
outcome-shown = Vaatas vastust
outcome-unsolved = Veel lahendamata
outcome-untried = Alustamata

pupil-chart = Viimase nelja nädala lahendused päevade kaupa
pupil-day = { $date }. Lahendatud: { $solved }. Vigu: { $mistakes }. Minuteid: { $minutes }.
pupil-latest = Viimased tööd
pupil-nothing = Veel ei ole midagi proovitud.
pupil-mistakes = Senised vead

replay-tries = Mida laps proovis
replay-answer = { $answer }
replay-no-squares = Ei märkinud ühtegi välja
replay-hint =
    { $level ->
        [3] Vaatas vastust
       *[other] { $level }. vihje
    }
replay-undo = Võttis käigu tagasi
js-classes--replay-start = Algus
js-classes--replay-lead = Liigu samm-sammult edasi, et näha iga katset ja seda, mida lapsele vastati.

## Each mistake twice: as a heading, and of $count pupils among the $met who met its rule.

mistake-wrong-side = Vastase malendiga käimine
misconception-wrong-side = { $met } õpilasest { $count } proovis käia vastase malendiga
mistake-castle-right-lost = Vangerdamine, kui kuningas või vanker on käinud
misconception-castle-right-lost = { $met } õpilasest { $count } proovis vangerdada, kui kuningas või vanker oli juba käinud
mistake-castle-blocked = Vangerdamine, kui malend on ees
misconception-castle-blocked = { $met } õpilasest { $count } proovis vangerdada, kui malend oli ees
mistake-castle-in-check = Vangerdamine, kui kuningas on tules
misconception-castle-in-check = { $met } õpilasest { $count } proovis vangerdada, kui kuningas oli tules
mistake-castle-through-check = Vangerdamine üle rünnatud välja
misconception-castle-through-check = { $met } õpilasest { $count } proovis vangerdada üle rünnatud välja
mistake-castle-into-check = Vangerdamine tule alla
misconception-castle-into-check = { $met } õpilasest { $count } proovis vangerdada tule alla
mistake-pawn-backward = Etturiga tagasi või küljele käimine
misconception-pawn-backward = { $met } õpilasest { $count } proovis käia etturiga tagasi või küljele
mistake-wrong-shape = Käik, mida see malend kunagi ei tee
misconception-wrong-shape = { $met } õpilasest { $count } proovis käiku, mida see malend kunagi ei tee
mistake-pawn-double-step = Topeltsamm juba käinud etturiga
misconception-pawn-double-step = { $met } õpilasest { $count } proovis teha topeltsammu juba käinud etturiga
mistake-pawn-blocked = Etturiga edasi käimine, kui malend on ees
misconception-pawn-blocked = { $met } õpilasest { $count } proovis etturiga edasi käia, kui malend oli ees
mistake-path-blocked = Üle malendi hüppamine
misconception-path-blocked = { $met } õpilasest { $count } proovis üle malendi hüpata
mistake-own-piece = Oma malendi löömine
misconception-own-piece = { $met } õpilasest { $count } proovis lüüa oma malendit
mistake-en-passant-not-now = Möödaminnes löömine valel ajal
misconception-en-passant-not-now = { $met } õpilasest { $count } proovis valel ajal möödaminnes lüüa
mistake-pawn-no-capture = Etturi diagonaalkäik ilma löömata
misconception-pawn-no-capture = { $met } õpilasest { $count } proovis käia etturiga mööda diagonaali, kui polnud midagi lüüa
mistake-king-capture = Kuninga löömine
misconception-king-capture = { $met } õpilasest { $count } proovis kuningat lüüa
mistake-king-into-check = Kuningaga tule alla käimine
misconception-king-into-check = { $met } õpilasest { $count } proovis käia kuningaga tule alla
mistake-check-unanswered = Kuninga tulle jätmine
misconception-check-unanswered = { $met } õpilasest { $count } jättis oma kuninga tulle
mistake-pinned = Seotud malendiga käimine
misconception-pinned = { $met } õpilasest { $count } proovis käia seotud malendiga
mistake-stalemate = Pati tegemine
misconception-stalemate = { $met } õpilasest { $count } tegi pati
mistake-not-check = Matikatse ilma tuleta
misconception-not-check = { $met } õpilasest { $count } proovis matti panna ilma tuld andmata
mistake-king-escapes = Ei märka, et kuningas saab põgeneda
misconception-king-escapes = { $met } õpilasest { $count } ei märganud, et kuningas saab põgeneda
mistake-checker-captured = Ei märka, et tuld andva malendi saab lüüa
misconception-checker-captured = { $met } õpilasest { $count } ei märganud, et tuld andva malendi saab lüüa
mistake-check-blocked = Ei märka, et tule saab katta
misconception-check-blocked = { $met } õpilasest { $count } ei märganud, et tule saab katta
mistake-slower-mate = Nõutust aeglasem matt
misconception-slower-mate = { $met } õpilasest { $count } leidis nõutust aeglasema mati
mistake-defended = Ei märka kaitset mati vastu
misconception-defended = { $met } õpilasest { $count } ei märganud kaitset mati vastu
mistake-loses-material = Malendi löögi alla jätmine
misconception-loses-material = { $met } õpilasest { $count } jättis malendi löögi alla
mistake-allows-mate = Mati lubamine
misconception-allows-mate = { $met } õpilasest { $count } lasi endale mati panna
