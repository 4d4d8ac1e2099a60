nav-rules = Rules
rules-title = The rules of chess
rules-lead = All the rules on one page, as the lessons teach them and as the FIDE Laws of Chess have them. Green crosses show where a piece may go, and the last move is highlighted.
rules-contents = Contents
rules-print = Print
rules-play = Play a game
rules-practise = Practise

certificate-title = Chess certificate
certificate-get = Get your certificate
certificate-name = Your name
certificate-passed = has passed the test of the chapter
certificate-stars = { $stars } of { $most } stars
certificate-signature = Signature
certificate-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
certificate-waiting = Your certificate is waiting
certificate-to-do = Finish the test of “{ $chapter }” to get it. So far you have solved { $solved } of { $exercises }.
certificate-to-test = Go to the test

author-faults = Your content folder has faults. Until they are mended, the last good version of each file is shown.
