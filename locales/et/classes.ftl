### source: 39e35479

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
