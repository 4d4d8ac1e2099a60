### source: f64fd766

plans-lead = Kaheteistkümne 45-minutilise tunniga läbib klass kogu kursuse. Kui tundi alustad, ilmub selle esimene osa suurele ekraanile ja lapsed saavad kodutöö, mille tähtaeg on nädala pärast.
plans-start = Alusta
plans-start-named = Alusta: { $title }
plans-next = Järgmine
plans-taught = Kodutöö antud
plans-details = Tunni osad ja märkmed
plans-minutes = { $minutes } min
plans-show = Näitamine: { $name }
plans-practise = Harjutamine: { $name }
plans-play = Mäng: { $name }
plans-homework = Kodutöö
plans-counted = { $name } × { $count }
plans-puzzles = Ülesanded

error-no-such-plan = Sellist tunnikava või tunni osa ei ole.

plan-unreadable = See ei ole tunnikava fail: { $cause }
plan-unreadable-remedy = Tunnikava faili kirjelduse leiad failist docs/live.md.
plan-length = Osad kestavad kokku { $minutes } minutit.
plan-length-remedy = Muuda neid nii, et kokku tuleks { $wanted }.
plan-unknown = Õppetundi, reegliharjutust, mängu ega mati pikkust „{ $name }“ ei ole.
plan-unknown-remedy = Kasuta selle faili nime või aadressi viimast osa.
plan-stray = Selle tõlke jaoks ei ole tunnikava või keelt.
plan-stray-remedy = Pane selle nimeks plans/KEEL/FAIL, kus FAIL on tunnikava enda faili nimi.
plan-notes = Tõlkes on märkmeid { $notes }, aga tunnikavas on osi { $parts }.
plan-notes-remedy = Kirjuta iga osa kohta üks märge, osadega samas järjekorras.

demo-teacher = Näidisõpetaja
demo-class = Näidisklass (demo)
demo-pupil = Näidisõpilane { $number }
demo-homework = Näidiskodutöö: { $lesson }
