### source: 12b3d854

## Every page

site-skip = Liigu sisu juurde
site-menu = Menüü
site-theme = Tumedad värvid
site-needs-scripts = Malelaua näitamiseks vajab Ratsu JavaScripti. Palun lülita see brauseris sisse.
nav-learn = Õpi
nav-board = Laud
who-guest = Külaline
who-not-you = Pole sina?
who-sign-in = Logi sisse

## The course map

home-title = Õpime malet!
home-lead = Käi malenditega ja korja tähti. Kui käik ei ole lubatud, ütleb Ratsu, miks.
home-welcome-back = Tere tulemast tagasi!
home-lead-back = Jätka sealt, kus pooleli jäid, või vali ise õppetund.
home-lead-done = Kõik õppetunnid on läbitud. Kas saad igas kolm tähte?
home-start = Alusta: { $lesson }
home-continue = Jätka: { $lesson }
home-stars =
    { $earned ->
        [one] 1 täht
       *[other] { $earned } tähte
    }
home-lesson-progress = Lahendatud { $solved }/{ $exercises }, tähti { $earned }/3

## A lesson

lesson-speak = Loe ette
lesson-steps = Sammud
lesson-step = { $number }. samm
lesson-end = Õppetunni lõpp
lesson-back = Tagasi
lesson-finished = Said hakkama!
lesson-unfinished = Mõned tähed ootavad sind veel
lesson-rest = Mine korja need ära
lesson-next = Edasi: { $lesson }
lesson-course = Kõik õppetunnid
lesson-reset = Alusta õppetundi otsast
js-step-exercise = { $number }. samm: harjutus, tähti { $earned }/3
js-lesson-stars = Tähti: { $earned }/{ $most }
js-reset-question = Selle õppetunni tähed kustutatakse ja saad need uuesti teenida.
js-reset-yes = Alusta otsast

## A diagram, for a screen reader

diagram-board = Malelaud.
diagram-pieces = { CAP($pieces) }.
diagram-piece = { $piece } väljal { $square }
diagram-crosses = Rohelised ristid: { $squares }.
diagram-barred = Keelatud: { $squares }.
diagram-stars = Tähed: { $squares }.
diagram-highlights = Märgitud: { $squares }.
diagram-arrow = Nool väljalt { $from } väljale { $to }.

## The free board

free-title = Vaba laud
free-moves = Käigud
free-flip = Pööra lauda
free-edit = Sea seis üles
free-start = Algseis
free-mate = Otsi matti
free-share = Jaga linki
free-play = Mängi sellest seisust
free-authors = Õppetunni koostajale
free-copy-diagram = Kopeeri diagrammina
free-copy-exercise = Kopeeri harjutusena
js-free-invitation = Proovi mõnda käiku. Kui see pole lubatud, näed, miks.
js-free-searching = Otsin matti…
js-free-link = Selle seisu link
js-free-block = Kleebi see õppetundi

editor-title = Sea seis üles
editor-pieces = Malendid, mida lauale panna
editor-clear = Tühi laud
editor-turn = Kelle käik on?
editor-castling = Lubatud vangerdused
editor-white-short = Valge, lühike
editor-white-long = Valge, pikk
editor-black-short = Must, lühike
editor-black-long = Must, pikk
editor-fen = Seis tekstina (FEN)

## Accounts

account-name = Nimi
account-password = Parool
account-password-length = Vähemalt { $fewest } märki
account-show-password = Näita parooli
keep-title = Hoia tähed alles
keep-lead = Vali hüüdnimi ja parool. Siis leiad oma tähed üles ka teises arvutis.
keep-has-name = Mul on juba konto
sign-in-guest-note = Külalisena teenitud tähed ei tule sisse logides kaasa.
account-remember = See on minu arvuti: jäta mind meelde
sign-in-no-name = Mul ei ole veel kontot
js-leave-guest-question = Sellel külalisel ei ole veel nime. Kui alustad uue külalisena, kaovad siinsed tähed jäädavalt.
js-leave-guest-yes = Alusta uue külalisena
setup-title = Seadista Ratsu
setup-lead = Loo administraatori konto. Administraator on ühtlasi õpetaja.
setup-submit = Loo konto

## Failures

error-title = See ei õnnestunud
error-home = Tagasi õppetundide juurde
