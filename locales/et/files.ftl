### source: 5f7659ea

## A record that cannot be read. $text is a piece of the file.

file-unreadable = Siit edasi ei saa faili lugeda ({ $text }). See võib olla vigane või poolik.
file-overpacked = Lahtipakitud fail on üle { $times } korra suurem, seega jäeti ülejäänu välja. Kui see on malefail, paki see enne lahti.
file-unknown-format = See ei ole PGN, EPD, FEN-ide loend ega FEN-i veeruga CSV. Salvesta tabel CSV-na, ekspordi andmebaas PGN-ina või paki ZIP enne lahti.
file-line-too-long = See rida on pikem kui { $megabytes } MB ja jäeti välja.
file-no-position = Tekstis „{ $text }“ ei ole FEN-i.
file-variant = See partii on malevariandis { $text }. Ratsu mängib ainult tavalist malet.
file-bad-tag = „{ $text }“ ei ole terviklik silt. Silt näeb välja nii: [Event "Klubiõhtu"].
file-unclosed-comment = Siit algaval kommentaaril ei ole lõppu. Lisa selle järele sulg { "}" }.
file-unclosed-variation = Siit algaval variandil ei ole lõppu. Lisa selle järele sulg ).
file-stray-bracket = Sulg { $text } on siin vales kohas.
file-too-deep = Siin on üksteise sees üle { $most } variandi.
file-game-too-long = See partii on pikem kui { $megabytes } MB. Jaga see mitmeks partiiks.
file-not-a-move = „{ $text }“ ei ole inglise, saksa ega eesti malenditähtedega kirjutatud käik.
file-illegal-move = { CAP(NOUN($side)) } ei saa { $number }. käigul käia „{ $text }“.
file-ambiguous-letters = Täht L võib selles partiis tähendada nii oda (saksa keeles) kui ka lippu (eesti keeles). Kirjuta selle asemel B või Q.
file-mate-length = Mati pikkus on täisarv kuni 255, mitte „{ $text }“.
file-rating = Reiting on arv vahemikus 100–3999, mitte „{ $text }“.
file-unpaired-moves = Üks käik on puudu. Lichessi reas on esimene käik vastase ja viimane lahendaja oma.

## Answers of “ratsu solve”.

solve-mate = { CAP(NOUN($side)) } paneb mati { $moves } käiguga: { $line }
solve-some-mate = { CAP(NOUN($side)) } paneb mati hiljemalt { $moves }. käigul: { $line }
solve-keys = { $count } võtmekäiku: { $keys }
solve-none = { CAP(NOUN($side, "adessive")) } ei ole { $moves } käigu piires sundmatti.
solve-unknown = Teadmata: aeg sai otsa.
solve-summary = Matiga: { $mate }. Matita: { $none }. Teadmata: { $unknown }. Vigaseid: { $invalid }.

## Words that join the comments of an imported study. $played is a move with its number.

study-chapter = { $number }. peatükk
study-part = { $title }, { $number }. osa
study-instead = Käigu { $played } asemel:
study-back = Tagasi käigu { $played } juurde.

## Why a record adds no puzzle.

import-whole-game = See on terve partii, mitte üles seatud seis. Et sellest matid kätte saada, vali „Otsi partiidest matte“ või käivita „ratsu puzzles mine“.
import-empty-game = Selles partiis ei ole käike ega üles seatud seisu.
import-game-over = Selles seisus on partii juba läbi.
import-null-move = Selles variandis jätab üks pool käigu vahele, seega ei sobi see ülesandeks.
import-line-too-long = Lahenduses on üle { $most } käigu ja see on ülesande jaoks liiga palju.
import-no-mate = Matti { $moves } käigu piires ei ole ja lahendust pole antud.
import-no-mate-found = Lahendust pole antud ja ka pikk otsing ei leidnud matti. Lisa lahenduse käigud.
import-unwanted = Selle reiting või teema ei ole soovitute hulgas.

## Notes on a puzzle that was kept.

import-misstated = Faili järgi on matt { $stated } käiguga, tegelikult aga { $found } käiguga.
import-other-key = Failis antud esimene käik { $played } ei vii kiireima sundmatini.
import-several-keys = Esimeseks käiguks sobib { $count } eri käiku ja need kõik loetakse õigeks.
import-unproved = See matt on tõestamiseks liiga pikk, seega loetakse lahenduseks failis antud käigud.
import-not-forced = Parima kaitse korral ei saa { $moves } käiguga matti panna, seega loetakse lahenduseks failis antud käigud.

## An import in figures.

import-added =
    { $count ->
        [0] Uusi ülesandeid ei ole.
        [one] 1 uus ülesanne.
       *[other] { $count } uut ülesannet.
    }
import-duplicates = { $count } oli kogus juba olemas.
import-skipped =
    { $count ->
        [one] 1 kirje jäeti vahele.
       *[other] { $count } kirjet jäeti vahele.
    }
import-filtered = { $count } ei vastanud filtrile.

## The upload page.

import-title = Lisa ülesandeid
import-file = Vali fail
import-file-kinds = PGN, EPD või Lichessi ülesannete CSV (ka .zst)
import-paste = Või kleebi PGN või FEN-id (iga FEN eraldi reale)
import-mine = Otsi partiidest matte
import-only-some = Võta ainult osa
import-theme = Teema
import-theme-any = Kõik
import-theme-mate = Kõik matid
import-theme-mate-in = Matt { $moves } käiguga
import-theme-fork = Kahvel
import-theme-pin = Sidumine
import-theme-skewer = Varras
import-theme-discoveredAttack = Avarünnak
import-theme-hangingPiece = Kaitseta malend
import-theme-endgame = Lõppmäng
import-count = Mitu
import-min-rating = Madalaim reiting
import-max-rating = Kõrgeim reiting
import-start = Impordi
import-stop = Peata
import-solve = Mine ülesannete juurde
import-skipped-title = Mis jäi vahele ja miks
import-notes-title = Lisatud märkusega
import-library = Ülesannete kogu
import-library-size = Kaasasolevaid ülesandeid: { $built_in }. Imporditud: { $imported }. Need on ühised kõigile selle serveri kasutajatele.
import-download = Laadi alla { $format }
js-import--running = Kontrollin ja lisan…
js-import--stopping = Peatan…
js-import--stopped = Peatatud enne lõppu
js-import--done = Valmis
js-import--refused = Ei imporditud
js-import--line = Rida { $line }:
js-import--first-only = Näha on ainult esimesed { $most }.
js-import--nothing = Vali fail, mis ei ole tühi, või kleebi mõned seisud.
js-import--too-large = Fail on suurem kui { $gigabytes } GB. Laadi see üles .zst-failiks pakituna või osade kaupa.
js-import--connection-lost = Üleslaadimine katkes. Juba lisatud ülesanded on alles. Ülejäänute lisamiseks impordi fail uuesti.
error-import-too-large = { js-import--too-large }
error-import-running = Teine import on pooleli. Proovi uuesti, kui see on lõppenud.
error-import-ratings = Madalaim reiting on kõrgeimast suurem.
error-import-unknown-theme = Teemat „{ $name }“ ei ole. Kõige sarnasem on { $nearest }.
