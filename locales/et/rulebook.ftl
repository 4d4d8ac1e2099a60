### source: 2bb26428

nav-rules = Reeglid
rules-title = Malereeglid
rules-lead = Kõik reeglid ühel lehel, nii nagu neid õpetavad õppetunnid ja sätestavad FIDE malereeglid. Rohelised ristid näitavad, kuhu malend tohib käia, ja viimane käik on esile tõstetud.
rules-contents = Sisukord
rules-print = Prindi
rules-play = Mängi üks partii
rules-practise = Harjuta

certificate-title = Maletunnistus
certificate-get = Võta oma tunnistus
certificate-name = Sinu nimi
certificate-passed = on sooritanud testi peatükis
certificate-stars = Tähti: { $stars }/{ $most }
certificate-signature = Allkiri
certificate-date =
    { $day }. { $month ->
        [1] jaanuar
        [2] veebruar
        [3] märts
        [4] aprill
        [5] mai
        [6] juuni
        [7] juuli
        [8] august
        [9] september
        [10] oktoober
        [11] november
       *[12] detsember
    } { $year }
certificate-waiting = Tunnistus ootab sind
certificate-to-do = Selle saamiseks tee lõpuni peatüki „{ $chapter }“ test. Seni on sul lahendatud { $solved }/{ $exercises }.
certificate-to-test = Mine testi juurde

author-faults = Sinu sisukaustas on vigu. Kuni need on parandamata, näidatakse iga faili viimast korras versiooni.
