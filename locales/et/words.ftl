### source: 4f64b35e
### A piece or a side arrives as a key such as "rook". NOUN($piece) is its nominative,
### NOUN($piece, "genitive") one of its attributes, and CAP(…) adds a capital.

language-name = Eesti
# Kuningas, lipp, vanker, oda, ratsu.
piece-letters = KLVOR

noun-king = kuningas
    .genitive = kuninga
    .partitive = kuningat
    .allative = kuningale
    .adessive = kuningal
    .translative = kuningaks
    .comitative = kuningaga
    .plural = kuningad
    .plural-partitive = kuningaid
noun-queen = lipp
    .genitive = lipu
    .partitive = lippu
    .allative = lipule
    .adessive = lipul
    .translative = lipuks
    .comitative = lipuga
    .plural = lipud
    .plural-partitive = lippe
noun-rook = vanker
    .genitive = vankri
    .partitive = vankrit
    .allative = vankrile
    .adessive = vankril
    .translative = vankriks
    .comitative = vankriga
    .plural = vankrid
    .plural-partitive = vankreid
noun-bishop = oda
    .genitive = oda
    .partitive = oda
    .allative = odale
    .adessive = odal
    .translative = odaks
    .comitative = odaga
    .plural = odad
    .plural-partitive = odasid
noun-knight = ratsu
    .genitive = ratsu
    .partitive = ratsut
    .allative = ratsule
    .adessive = ratsul
    .translative = ratsuks
    .comitative = ratsuga
    .plural = ratsud
    .plural-partitive = ratsusid
noun-pawn = ettur
    .genitive = etturi
    .partitive = etturit
    .allative = etturile
    .adessive = etturil
    .translative = etturiks
    .comitative = etturiga
    .plural = etturid
    .plural-partitive = ettureid
noun-piece = malend
    .genitive = malendi
    .partitive = malendit
    .allative = malendile
    .adessive = malendil
    .translative = malendiks
    .comitative = malendiga
    .plural = malendid
    .plural-partitive = malendeid

# A side’s name is its adjective too: "valge käik", "valget kuningat", "valged malendid".
noun-white = valge
    .genitive = valge
    .partitive = valget
    .allative = valgele
    .adessive = valgel
    .plural = valged
    .plural-comitative = valgetega
noun-black = must
    .genitive = musta
    .partitive = musta
    .allative = mustale
    .adessive = mustal
    .plural = mustad
    .plural-comitative = mustadega

list-and = { $most } ja { $last }
# A list of these is the $who of other messages: a nominative, so always the subject, with its $count.
piece-on = { NOUN($piece) } väljal { $square }
