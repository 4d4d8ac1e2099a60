### source: efaa3d55

paper-title = Tööleht
paper-key = Vastused
paper-key-note = Õpetajale. Vastase parim vastukäik on sulgudes.
paper-print = Prindi
paper-per-page = Lehel { $count }
paper-name = Nimi
paper-page = Lk { $page }/{ $pages }
paper-empty = Siin ei ole harjutusi, mida printida.
paper-how-move = Joonista käik noolega.
paper-how-squares = Märgi väli ristiga.
paper-how-choice = Tee linnuke ühte kasti.
paper-how-last = Katkendjoonega väljad näitavad viimast käiku.
paper-play-out = Mängi see seis päris laual lõpuni.
paper-task-set-up = Mõned malendid on puudu. Joonista igaüks tema algväljale.
paper-lead-in =
    { $count ->
        [one] Viimane käik: { $moves }
       *[other] Viimased käigud: { $moves }
    }
paper-no-squares = Mitte ühtegi välja
paper-key-set-up = Nagu sellel diagrammil.
paper-key-any = Sobib ükskõik milline neist: { $answers }
paper-key-open = Õiged on ka teised lahendused, mis ülesande täidavad.
paper-key-unknown = Ratsu ei jõudnud seda õigeks ajaks lahendada.
paper-puzzles = Ülesanded paberil
paper-puzzles-length = Pikkus
paper-puzzles-pattern = Teema
paper-puzzles-any = Kõik
paper-puzzles-count = Mitu
paper-puzzles-make = Koosta tööleht

error-diagrams-a-page = Lehele mahub 6 või 12 diagrammi.
error-too-many-exercises = Vali kuni { $most } harjutust.
