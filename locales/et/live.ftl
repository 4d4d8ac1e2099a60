### source: 347db69a

live-title = Ühistund
live-wall = Ülevaade
live-wall-note = Sellel lehel on näha nimed ja vastused. Ära näita seda suurel ekraanil.
live-projector = Suur ekraan
live-choose = Vali…
live-choose-title = Mida klass teeb?
live-choose-plan = Järgi tunnikava
live-choose-material = Õppetund, reegliharjutus või ülesanded
live-choose-show = Näita suurel ekraanil
live-choose-practise = Õpilased teevad ise
live-choose-position = Sea seis üles
live-choose-game = Mäng
live-choose-pair = Jaga klass paaridesse
live-choose-release = Lase õpilastel valida
live-own-lessons = Sinu enda õppetunnid
live-drills = Reegliharjutused
live-puzzles = Ülesanded
live-mates = Matt { $moves } käiguga
live-ask = Küsi klassilt
live-reveal = Näita vastuseid
live-back = Tagasi
live-arrows = Joonista nooli
live-flip = Pööra lauda
live-end = Lõpeta tund
live-results = Partiid
live-white = Valge
live-black = Must
live-result = Tulemus
live-notes = Selle osa märkmed
live-plan-part = Tunni osa
live-next-part = Järgmine osa
live-errand-free = Igaüks valib ise, mida teha.
live-errand-practise = Tee oma ekraanil: { $name }
live-errand-games = Nüüd mängime: { $name }
live-tile-solved = Lahendatud
live-tile-working = Lahendab
live-tile-misses =
    { $count ->
        [one] 1 vale katse
       *[other] { $count } valet katset
    }
live-tile-playing = { $number }. käik

js-live-call = Sinu klassil on praegu ühistund.
js-live-call-join = Liitu
js-live--none = Praegu ühistundi ei ole. Kui õpetaja tundi alustab, avaneb see siin ise.
js-live--not-started = Vali, mida näidata. Sama pilt ilmub ise ka õpilaste ekraanidele.
js-live--watch = Vaata ja kuula.
js-live--poll = Mida sina käiksid? Tee oma käik laual.
js-live--voted = Valisid käigu { $move }. Võid veel ümber mõelda.
js-live--step = { $step } / { $steps }
js-live--present = Kohal: { $present }/{ $pupils }
js-live--answered = Vastanud: { $answered }/{ $present }
js-live--games = Lõppenud partiisid: { $over }/{ $games }
js-live--solved = Lõpuks lahendas: { $count }
js-live--helped = Vihjet kasutas: { $count }
js-live--no-answers = Vastuseid ei ole.
js-live--right = õige
js-live--wrong = vale
js-live--illegal = pole lubatud
js-live--solution = Õige vastus
js-live--absent = Pole kohal
js-live--waiting = Pole veel alustanud
js-live--part = { $label } ({ $minutes } min)
js-live--pair-again = Mõned partiid on veel pooleli. Kas alustada kõigil uut partiid?
js-live--pair-yes = Alusta uusi partiisid
js-live--end-question = Tund lõpeb ja õpilased logitakse välja. Nende töö on salvestatud.
js-live--end-yes = Lõpeta tund

error-lesson-moved-on = Tund läks just edasi. Vaata uuesti lauda.
error-nothing-to-show = Sellist õppetundi, reegliharjutust, ülesannet või sammu ei ole.
error-nothing-to-ask = Selles seisus ei ole käiku, mida küsida.
error-nothing-asked = Küsi kõigepealt klassilt. Siis saad vastuseid näidata.
error-too-many-arrows = Lauale mahub kuni { $most } noolt.
