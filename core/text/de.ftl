### German, model-translated from en.ftl, whose comments say how each message is used. The player is "du".
### disc: Stein, hole: Feld, grid and board: Brett, column: Spalte, row: Reihe, line: Linie, a four: Vierer,
### threat: Drohung, move: Zug, win: Sieg, loss: Niederlage, draw: Unentschieden, streak: Serie,
### hint: Tipp, review: Analyse, puzzle: Rätsel.
### No form of "gewinnen" may follow a number: after a 4 it would spell a toy maker's trademark.

## Screens and buttons

play = Spielen
puzzles = Rätsel
learn = Lernen
record = Bilanz
how-to-play = So geht’s
settings = Einstellungen
sound = Ton
haptics = Vibration
threats = Drohungen zeigen
threats-detail = Markiert die Felder, die einen Vierer ergeben würden. Ein Sieg mit dieser Hilfe zählt nicht als dein schnellster.
opponent = Gegner
more = Weitere Optionen
back = Zurück
close = Schließen
done = Fertig
saved-games = Gespeicherte Spiele
dismiss = OK
undo = Zug zurück
new-game = Neues Spiel
hint = Tipp
review = Analyse
step-back = Zurück
step-forward = Vor
try-from-here = Ab hier üben
next = Weiter
try-again = Noch mal
start-again = Von vorn
aim-tip = Zum Zielen ziehen, dann loslassen
terminal-keys = 1 bis 7 werfen einen Stein ein, u nimmt zurück, h gibt einen Tipp, n startet ein neues Spiel, q beendet

## Opponents

easy-name = Leicht
easy-description = Passt manchmal nicht auf
normal-name = Normal
normal-description = Blockt dich und plant ein wenig
hard-name = Schwer
hard-description = Denkt viele Züge voraus
perfect-name = Perfekt
perfect-description = Macht nie einen Fehler
two-name = Zu zweit
two-description = Abwechselnd an diesem Gerät

## The note under the grid

turn =
    { $who ->
       *[you] Du bist dran
        [computer] Gelb überlegt …
        [red] Rot ist dran
        [yellow] Gelb ist dran
    }
won =
    { $who ->
        [you] Dein Sieg in { moves.dative }
        [red] Sieg für Rot in { moves.dative }
       *[yellow] Sieg für Gelb in { moves.dative }
    }
draw = Unentschieden
moves =
    { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
    .dative =
        { $moves ->
            [one] 1 Zug
           *[other] { $moves } Zügen
        }
not-saved = Dieses Spiel wird nicht gespeichert
practice = Übung: Das erste Ergebnis zählt
fastest-yet = Dein schnellster Sieg auf { $level }
wins-in-a-row = Das sind { $streak } Siege in Folge
perfect-starts = Wenn Perfekt anfängt, gewinnt es immer
perfect-replies = Du fängst an, also ist Perfekt besiegbar

## Why an action was refused

no-such-column = Es gibt keine Spalte { $column }
column-full = Spalte { $column } ist voll
game-over = Dieses Spiel ist vorbei
out-of-turn = Warte, bis Gelb gespielt hat
nothing-to-undo = Es gibt nichts zurückzunehmen
already-new = Dieses Spiel ist schon neu
just-looking = Dieses Brett ist nur zum Anschauen
not-over = Dieses Spiel ist noch nicht vorbei
nothing-to-open = Dort gibt es nichts zu öffnen

## Before giving up a game

give-up-title = Neues Spiel starten?
give-up-loses = Dieses Spiel zählt dann als Niederlage.
give-up-clears = Dieses Spiel wird gelöscht und zählt nicht.
keep-playing = Weiterspielen

## The record

summary-none = Noch keine Spiele
summary = Siege: { $won } von { $played }
summary-streak = { summary } · Serie: { $streak }
summary-fastest = { summary } · Rekord: { moves }
summary-two = Gelb { $lost } · Rot { $won } · Unentschieden { $drawn }
figure-played = Spiele
figure-won = Siege
figure-lost = Niederlagen
figure-drawn = Unentschieden
figure-streak = Serie
figure-best-streak = Beste Serie
figure-fastest = Schnellster Sieg
figure-yellow = Siege für Gelb
figure-red = Siege für Rot
no-win-yet = Noch keiner
recent =
    { $count ->
        [one] Letztes Spiel
       *[other] Letzte { $count } Spiele
    }
recent-spoken = { recent }. Siege: { $won }, Niederlagen: { $lost }, Unentschieden: { $drawn }
recent-spoken-two = { recent }. Gelb: { $lost }, Rot: { $won }, Unentschieden: { $drawn }
past-games = Frühere Spiele
past-draw = Unentschieden
past-left = Du hast dieses Spiel verlassen
show-more = Mehr zeigen
earlier-games =
    { $count ->
        [one] 1 älteres Spiel
       *[other] { $count } ältere Spiele
    }

## For screen readers

red = rot
yellow = gelb
drop-here = Stein einwerfen
column =
    { $count ->
        [0] Spalte { $column }, leer
        [6] Spalte { $column }, voll. Von unten: { $discs }
       *[other] Spalte { $column }. Von unten: { $discs }
    }
hole-empty = Spalte { $column }, Reihe { $row }: leer
hole-filled = Spalte { $column }, Reihe { $row }: { $colour }
hole-last = { hole-filled }, letzter Zug
hole-winning = { hole-filled }, in der Siegeslinie
mark-best = Einer der besten Züge
mark-mistake = Ein Fehler
mark-played = Der gespielte Zug
mark-threat =
    { $who ->
        [red] Rot hätte hier einen Vierer, und das Feld ist jetzt spielbar
       *[yellow] Gelb hätte hier einen Vierer, und das Feld ist jetzt spielbar
    }
mark-waiting-threat =
    { $who ->
        [red] Rot hätte hier einen Vierer, aber das Feld ist noch nicht spielbar
       *[yellow] Gelb hätte hier einen Vierer, aber das Feld ist noch nicht spielbar
    }
solved = Gelöst
spoken-dropped =
    { $who ->
        [you] Du hast Spalte { $column }, Reihe { $row } gespielt
        [red] Rot hat Spalte { $column }, Reihe { $row } gespielt
       *[yellow] Gelb hat Spalte { $column }, Reihe { $row } gespielt
    }
spoken-lifted =
    { $count ->
        [one] Ein Stein zurückgenommen
       *[other] { $count } Steine zurückgenommen
    }

## Trouble with saved games

warning-disk-full = Der Speicher dieses Geräts ist voll, darum ist dein Spiel nicht gespeichert. Spiel ruhig weiter: Es wird gespeichert, sobald Platz ist.
warning-save-failed = Dein Spiel konnte nicht gespeichert werden. Spiel ruhig weiter: Wir versuchen es immer wieder.
warning-in-use = Four in a Row ist schon woanders geöffnet. Was du hier spielst, wird nicht gespeichert.
warning-newer-state = Deine Spiele wurden von einer neueren Version gespeichert. Sie sind sicher, aber was du jetzt spielst, wird nicht gespeichert, bis du die App aktualisierst.
warning-unreadable-state = Deine gespeicherten Spiele konnten nicht gelesen werden. Sie bleiben unverändert, aber was du jetzt spielst, wird nicht gespeichert.
warning-unreadable-log = Deine früheren Spiele konnten nicht gelesen werden, darum ist die Bilanz unvollständig. Sie bleiben unverändert.
warning-newer-games = Einige frühere Spiele wurden von einer neueren Version gespeichert. Sie sind sicher und zählen wieder, wenn du die App aktualisierst.
warning-damaged = Ein Teil deiner gespeicherten Spiele war beschädigt. Der Rest wurde geladen, und nichts wurde gelöscht.

## How to play

help-goal-title = Bilde einen Vierer
help-goal = Bring vier deiner Steine in eine Linie: waagerecht, senkrecht oder schräg. Ist das Brett voll und niemand hat es geschafft, endet das Spiel unentschieden.
help-dropping-title = Wirf einen Stein ein
help-dropping = Tippe auf eine Spalte, oder zieh den Finger zum Zielen und lass los. Der Stein fällt ins unterste freie Feld. Willst du doch nicht, zieh den Finger weit vom Brett weg, bevor du loslässt.
help-turns-title = Immer abwechselnd
help-turns = Gegen den Computer bist du Rot, und ihr fangt abwechselnd an. Zu zweit fängt Gelb an. Wenn du den Gegner wechselst, wartet dein Spiel auf dich.
help-undo-title = „Zug zurück“ und „Neues Spiel“
help-undo = Nimm Züge zurück, sooft du willst. Ist ein Spiel zu Ende, bleibt sein Ergebnis stehen, und Weiterspielen ist Übung. Verlässt du ein Spiel gegen den Computer mit „Neues Spiel“, zählt es als Niederlage.
help-keys-title = Mit Tastatur
help-keys = Mit ← und → zielst du. Eingabetaste, Leertaste oder ↓ wirft den Stein ein. 1 bis 7 werfen ihn direkt in eine Spalte.

## Hints and threats

hint-coming = Ein Tipp wird gesucht …
hint-wins-now = Spalte { $column } bringt sofort den Sieg
hint-blocks =
    { $who ->
        [red] Spalte { $column } blockt einen Vierer von Rot
       *[yellow] Spalte { $column } blockt einen Vierer von Gelb
    }
hint-two-threats = Spalte { $column } schafft zwei Drohungen zugleich
hint-only-safe = Nur Spalte { $column } schenkt dem Gegner keinen Sieg
hint-wins = Spalte { $column } bringt den Sieg in höchstens { moves.dative }
hint-draws = Spalte { $column } hält das Unentschieden
hint-resists =
    { $who ->
        [red] Rot kann den Sieg erzwingen. Spalte { $column } hält am längsten stand
       *[yellow] Gelb kann den Sieg erzwingen. Spalte { $column } hält am längsten stand
    }
caution =
    { $who ->
        [red] Vorsicht: Danach kann Rot einen Vierer bilden
       *[yellow] Vorsicht: Danach kann Gelb einen Vierer bilden
    }

## The review

review-coming = Die Analyse läuft …
review-turned = Das Spiel kippte im { $move }. Zug
review-move =
    { $who ->
        [you] Dein { $move }. Zug
        [red] { $move }. Zug von Rot
       *[yellow] { $move }. Zug von Gelb
    }
review-left = Hier hast du das Spiel verlassen
review-played =
    { $who ->
        [you] Du hast Spalte { $column } gespielt.
        [red] Rot hat Spalte { $column } gespielt.
       *[yellow] Gelb hat Spalte { $column } gespielt.
    }

review-allowed-win =
    { $who ->
        [you] Dadurch konntest du { review-force-win }.
        [red] Dadurch konnte Rot { review-force-win }.
       *[yellow] Dadurch konnte Gelb { review-force-win }.
    }
review-allowed-draw = So wurde aus einem Sieg ein Unentschieden.
review-four = Das ergab einen Vierer.
review-found-win = Gut gesehen: Keine andere Spalte hielt den Sieg fest.
review-found-draw = Gut gesehen: Keine andere Spalte hielt das Unentschieden.
review-kept-win = Dieser Zug hielt den Sieg fest.
review-kept-draw = So blieb das Spiel ausgeglichen.
review-already-lost = Gegen die besten Züge konnte hier keine Spalte das Spiel retten.

review-force-win =
    { $moves ->
        [1] sofort gewinnen
       *[other] den Sieg in { moves.dative } erzwingen
    }
review-better-win =
    { $moves ->
        [1] Spalte { $column } hätte sofort den Sieg gebracht.
       *[other] Spalte { $column } hätte den Sieg gebracht, in höchstens { moves.dative }.
    }
review-better-draw = Spalte { $column } hätte das Unentschieden gehalten.
review-turned-earlier = Das Spiel kippte im { $move }. Zug. Geh zurück und sieh dir an, wie.
review-no-turn =
    { $who ->
        [you] Kein Zug hat dieses Spiel gekippt. Du hast angefangen und den Sieg nie aus der Hand gegeben.
        [red] Kein Zug hat dieses Spiel gekippt. Rot hat angefangen und den Sieg nie aus der Hand gegeben.
       *[yellow] Kein Zug hat dieses Spiel gekippt. Gelb hat angefangen und den Sieg nie aus der Hand gegeben.
    }
review-left-winning = Noch war nichts entschieden. Mit den besten Zügen hättest du noch gewinnen können.
review-left-level = Noch war nichts entschieden. Mit den besten Zügen wäre es unentschieden ausgegangen.
review-credit =
    { $who ->
        [you] Gut gespielt: Du hast in { review-finds } die einzige gute Spalte gefunden.
        [red] Gut gespielt: Rot hat in { review-finds } die einzige gute Spalte gefunden.
       *[yellow] Gut gespielt: Gelb hat in { review-finds } die einzige gute Spalte gefunden.
    }
review-finds =
    { $count ->
        [one] Zug { $list }
       *[other] den Zügen { $list }
    }
# A verdict over a column has room for about eight letters, too few for "Unentschieden" or "Niederlage",
# so the three verdicts use chess words.
verdict-wins = Sieg
verdict-draws = Remis
verdict-loses = Verlust
timeline = Wer auf Siegkurs war
timeline-ahead =
    { $who ->
        [you] Hier warst du auf Siegkurs
        [red] Hier war Rot auf Siegkurs
       *[yellow] Hier war Gelb auf Siegkurs
    }
timeline-level = Hier war das Spiel ausgeglichen
practice-title = Übung
does-not-count = Dieses Spiel zählt nicht

## Puzzles

puzzles-for-you = Für dich
puzzles-by-length = Nach Anzahl der Züge
puzzles-by-theme = Nach Thema
pack-daily = Rätsel des Tages
solve = Lösen
solve-again = Noch einmal lösen
pack-missed = Verpasste Siege
pack-missed-none = Keine in deinen letzten Spielen
pack-win-in = Sieg in { moves.dative }
pack-progress = { $solved } von { $count } gelöst
place-in = { $name } · { $place } von { $count }
puzzle-tags = { $grade } · { $theme }
grade =
    { $grade ->
        [1] Einfach
        [2] Knifflig
        [3] Schwer
       *[4] Teuflisch
    }
theme-four = Finde den Vierer
theme-double-threat = Doppelte Drohungen
theme-stacked-threats = Gestapelte Drohungen
theme-forcing = Zwingende Züge
theme-quiet = Stille Züge
theme-squeeze = Kein sicherer Zug mehr
theme-missed = Aus einem deiner Spiele
win-in = Gewinne in { moves.dative }
well-done = Gut gemacht!
not-quite = Nicht ganz
refuted-loses =
    { $moves ->
        [1] Nach Spalte { $column } holt Gelb in Spalte { $reply } den Sieg.
       *[other] Nach Spalte { $column } spielt Gelb Spalte { $reply } und kann in { moves.dative } gewinnen.
    }
refuted-draws = Nach Spalte { $column } spielt Gelb Spalte { $reply } und kann ein Unentschieden halten.
refuted-slow = Spalte { $column } führt immer noch zum Sieg, aber zu langsam. Gelb spielt Spalte { $reply }, und der Sieg ist jetzt { moves } entfernt.

## Learn

guide = Die Anleitung
how-to-win = So gewinnst du
chapter-rules-title = Die Regeln
chapter-rules-summary = Das Brett, die Züge und vier Wege zum Sieg
chapter-sense-title = Gut spielen
chapter-sense-summary = Drohungen, die Mitte und das Feld darüber
chapter-game-title = Ein erstes Spiel
chapter-game-summary = Gegen Leicht, nur zur Übung

lesson-grid-title = Steine fallen
lesson-grid = Das Brett hat sieben Spalten und sechs Reihen. Du wählst eine Spalte, und dein Stein fällt in ihr unterstes freies Feld. Wirf ruhig ein paar ein.
lesson-turns-title = Immer abwechselnd
lesson-turns = Rot und Gelb werfen abwechselnd je einen Stein ein. Niemand darf aussetzen, und ein Stein bleibt, wo er landet. Hier spielst du für beide.
lesson-full-title = Eine volle Spalte
lesson-full = Jede Spalte mit Platz ist erlaubt. Spalte 4 ist voll: Probier sie aus, und du bist immer noch dran. Du kannst auch nichts einwerfen, wenn du nicht dran bist oder das Spiel vorbei ist.
lesson-across-title = Vier waagerecht
lesson-across = Wer zuerst vier Steine in einer Linie hat, gewinnt sofort. Die Linie kann waagerecht liegen, in jeder Reihe.
lesson-up-title = Vier senkrecht
lesson-up = Sie kann in einer Spalte gerade nach oben gehen.
lesson-rising-title = Vier schräg nach oben
lesson-rising = Sie kann wie eine Treppe steigen. Solche Linien übersieht man am leichtesten.
lesson-falling-title = Vier schräg nach unten
lesson-falling = Oder sie neigt sich zur anderen Seite. Jeder Stein kann eine Linie stützen, auch einer des Gegners.
lesson-draw-title = Unentschieden
lesson-draw = Sind alle 42 Felder voll und niemand hat einen Vierer, endet das Spiel unentschieden.
lesson-threats-title = Drohungen
lesson-threats = Eine Drohung ist ein freies Feld, das einen Vierer ergeben würde. Die von Gelb ist spielbar: Ein Stein würde jetzt dort landen. Die beiden von Rot warten, bis die Felder darunter voll sind.
lesson-win-title = Erstens: Kannst du gewinnen?
lesson-win = Such vor jedem Zug zuerst nach einem eigenen Vierer. Gelb hat auch eine Drohung, aber Spalte 3 beendet das Spiel vorher.
lesson-block-title = Zweitens: Musst du blocken?
lesson-block = Wenn du nicht gewinnen kannst, such nach einer spielbaren Drohung gegen dich. Gelb hat gleich einen Vierer in Spalte 5, also musst du dort spielen.
lesson-check-title = Dann wählen und prüfen
lesson-check = Wähle einen Zug und prüfe vor dem Einwerfen, was er zulässt. Spalte 4 sieht gut aus, aber Gelb bekäme einen Dreier mit zwei offenen Enden. Spalte 3 oder 6 verhindert das.
lesson-centre-title = Die Mitte zählt
lesson-centre = Es gibt 69 mögliche Vierer. Die mittlere Spalte gehört zu 51 davon, eine Spalte am Rand nur zu 15. Nur wer in der Mitte anfängt, kann von Beginn an den Sieg erzwingen.
lesson-above-title = Achte auf das Feld darüber
lesson-above = Jeder Stein macht das Feld über sich spielbar. Wenn du hier Spalte 4 spielst, wirft Gelb einen Stein auf deinen und gewinnt. Spiel woanders.
lesson-game = Probier jetzt alles gegen Leicht aus: gewinnen, blocken, wählen, prüfen. Hol dir einen Tipp, wann immer du willst.

lesson-open-three-title = Offene Dreier
lesson-open-three-summary = Drei in einer Linie, beide Enden frei
lesson-open-three = Bilde einen Dreier mit einem spielbaren Feld an jedem Ende. Gelb kann nur ein Ende blocken, und du nimmst das andere.
lesson-double-threat-title = Doppelte Drohungen
lesson-double-threat-summary = Ein Stein, der in zwei Linien wirkt
lesson-double-threat = Such ein Feld, das in zwei deiner Linien liegt. Ein Stein dort schafft zwei spielbare Drohungen, und Gelb kann nicht beide blocken.
lesson-stacked-threats-title = Gestapelte Drohungen
lesson-stacked-threats-summary = Gelb blockt und hilft dir damit
lesson-stacked-threats = Schaffe zwei Drohungen in einer Spalte, direkt übereinander. Wenn Gelb die untere blockt, stützt dieser Stein deinen Siegstein.
lesson-forcing-title = Zwingende Züge
lesson-forcing-summary = Lass Gelb keine Wahl, Zug um Zug
lesson-forcing = Eine spielbare Drohung muss geblockt werden, also weißt du, wo Gelb spielen wird. Schaffe mit jedem Zug eine Drohung, bis eine nicht mehr zu stoppen ist.
lesson-odd-even-title = Gerade und ungerade Reihen
lesson-odd-even-summary = Wem gehen die sicheren Züge aus?
lesson-odd-even = Wenn sich das Brett füllt, gehen die Reihen 1, 3 und 5 meist an den, der angefangen hat, und die Reihen 2, 4 und 6 an den anderen. Du hast angefangen. Schaffe eine Drohung in einer ungeraden Reihe und warte: Gelb wird darunter spielen müssen.

## Moving to another device

transfer = Auf ein anderes Gerät umziehen
transfer-detail = Der Export speichert deine Spiele und Rätsel in einer Datei. Der Import fügt diese Datei zu dem hinzu, was ein Gerät schon hat.
export-games = Export
import-games = Import
exported = Die Datei enthält { transfer-tally }.
imported = Hinzugefügt: { transfer-tally }.
imported-nothing = Diese Datei enthält nichts Neues für dieses Gerät.
export-incomplete = Einige gespeicherte Spiele waren nicht lesbar und fehlen vielleicht in der Datei.
export-too-large = Sie hat über { $megabytes } MB und ist zu groß für den Import. Behalte die Spiele auch auf diesem Gerät.
import-left-out =
    { $count ->
        [one] 1 laufendes Spiel wurde ausgelassen, weil sein Brett belegt ist. Das Spiel auf diesem Gerät bleibt erhalten.
       *[other] { $count } laufende Spiele wurden ausgelassen, weil ihre Bretter belegt sind. Die Spiele auf diesem Gerät bleiben erhalten.
    }
conflict-title = { $name }: Welches Spiel bleibt?
conflict = Für dieses Brett gibt es zwei Spiele. Gespielte Spalten auf diesem Gerät: { $own }. Im anderen Spiel: { $other }. Das Spiel, das du weglässt, zählt nicht als Niederlage.
conflict-own = Dieses behalten
conflict-other = Das andere nehmen
conflict-later = Nicht jetzt
transfer-tally = { transfer-games }, { transfer-playing } und { transfer-solved }
transfer-games =
    { $games ->
        [one] 1 beendetes Spiel
       *[other] { $games } beendete Spiele
    }
transfer-playing =
    { $playing ->
        [one] 1 laufendes Spiel
       *[other] { $playing } laufende Spiele
    }
transfer-solved =
    { $solved ->
        [one] 1 gelöstes Rätsel
       *[other] { $solved } gelöste Rätsel
    }
export-failed = Die Datei konnte dort nicht gespeichert werden. Deine Spiele sind sicher: Versuch es bitte an einem anderen Ort.
import-failed = { import-unreadable } Nichts wurde geändert.
import-refused = { $cause } Nichts wurde geändert.
import-missing = Diese Datei gibt es nicht.
import-unreadable = Diese Datei konnte nicht gelesen werden.
import-too-large = Diese Datei hat über { $megabytes } MB und ist damit zu groß.
import-empty = Diese Datei ist leer.
import-not-utf8 = Diese Datei ist kein Export aus Four in a Row: Sie ist kein UTF-8-Text.
import-cut-short = Diese Datei ist abgeschnitten. Bitte kopiere oder exportiere sie noch einmal.
import-damaged = Diese Datei ist in Zeile { $line } beschädigt.
import-foreign = Diese Datei ist kein Export aus Four in a Row.
import-newer = Diese Datei stammt aus einer neueren Version. Bitte aktualisiere zuerst Four in a Row.
import-illegal-game = Spiel { $place } in dieser Datei verstößt gegen die Regeln oder ist unvollständig.
import-illegal-in-progress = Ein laufendes Spiel in dieser Datei verstößt gegen die Regeln oder ist unvollständig.
import-illegal-puzzle = Ein gelöstes Rätsel in dieser Datei ist keine gültige Stellung.
import-too-many-puzzles = Mit dieser Datei hätte das Gerät über { $count } gelöste Rätsel. Das sind zu viele.
import-cannot-save = Spiele können hier gerade nicht gespeichert werden.

## About

about = Über die App
version = Version { $version }
privacy = Four in a Row sammelt nichts und sendet nichts. Es gibt kein Konto, keine Werbung und keinen Netzzugriff. Deine Spiele bleiben auf diesem Gerät, außer du exportierst sie oder die Datensicherung des Geräts kopiert sie.
notices = Open-Source-Hinweise

## In a browser

board = Spielbrett
click-tip = Klick auf eine Spalte oder drück 1 bis 7
copied = Kopiert. Füge es in eine Nachricht ein.
loading = Gleich geht’s los…
failed = Etwas ist schiefgegangen. Deine gespeicherten Spiele sind sicher.
needs-script = Das Spiel braucht JavaScript. Die Regeln und die Strategie kannst du auch ohne lesen.
rules-and-strategy = Regeln und Strategie
open-lesson = Diese Lektion öffnen
warning-storage-refused = Dieser Browser lässt das Spiel nichts speichern. Du kannst weiterspielen, aber exportiere deine Spiele, bevor du gehst.
keep-games = Spiele behalten
keep-games-detail = Deine Spiele liegen in diesem Browser. Er kann sie löschen, wenn du eine Woche oder länger nicht da warst. Damit sie sicher sind, wähle im Menü des Browsers „Installieren“ oder „Zum Home-Bildschirm“, oder exportiere sie.
privacy-in-browser = Four in a Row sammelt nichts und sendet nichts. Es gibt kein Konto, keine Werbung und keine Cookies, und es lädt nur seine eigenen Dateien. Deine Spiele bleiben in diesem Browser, außer du exportierst sie.
