### source: 9feda463

nav-drills = Harjuta
drills-title = Harjuta reeglit
drills-lead = Vali reegel. Seisud ei saa kunagi otsa.
drills-lesson = Vaata õppetundi
drills-advice = Harjuta: { $title }

## Each drill has a title, a line for its card, and a tip that stands beside the board.

drill-square-names = Väljade nimed
drill-square-names-about = Leia väli või ütle selle nimi.
drill-square-names-tip = Enne liini täht, siis rea number.
drill-piece-moves = Kuhu saab käia?
drill-piece-moves-about = Lipp, vanker, oda ja ratsu.
drill-piece-moves-tip = Ka löömine on käik.
drill-king-steps = Kuninga sammud
drill-king-steps-about = Millised väljad on kuningale ohutud?
drill-king-steps-tip = Kuningas ei tohi kunagi astuda rünnatud väljale.
drill-pawn-moves = Etturi käigud
drill-pawn-moves-about = Samm, topeltsamm või löömine?
drill-pawn-moves-tip = Ettur käib otse edasi, aga lööb mööda diagonaali.
drill-castling = Kas tohin vangerdada?
drill-castling-about = Takistada võib neli asja.
drill-castling-tip = Jälgi käike. Enne neid ei olnud sinu kuningas ega vankrid käinud.
drill-en-passant = Möödaminnes löömine
drill-en-passant-about = Nüüd või mitte kunagi?
drill-en-passant-tip = Jälgi käike. Viimane on kõige tähtsam.
drill-out-of-check = Pääse tulest
drill-out-of-check-about = Löö, põgene või kata.
drill-out-of-check-tip = Kas lüüa, põgeneda või katta? Siin aitab ainult üks neist.
drill-pins = Kas malend on seotud?
drill-pins-about = Vaata mööda joont kuningani.
drill-pins-tip = Kujutle, et seda malendit pole. Kas tema kuningas oleks siis rünnaku all?
drill-mate-or-stalemate = Tuli, matt või patt?
drill-mate-or-stalemate-about = Kas partii on läbi?
drill-mate-or-stalemate-tip = Kas kuningas on rünnaku all? Kas leidub mõni lubatud käik?

## The running tally

js-drills--tally = Esimesel katsel õigesti: { $right }/{ $solved }
js-drills--streak = { $count } järjest!
