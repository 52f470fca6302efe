### Every word that a player reads or hears. Keep them short and kind: a child should manage them.
### "Moves" counts one side's own discs. $who is you, computer, or between two players red or yellow.
### The computer is always called Yellow. Messages with no full stop are notes, labels or headings.

## Screens and buttons

play = Play
puzzles = Puzzles
learn = Learn
record = Record
how-to-play = How to play
settings = Settings
sound = Sound
haptics = Vibration
threats = Show threats
threats-detail = Marks the holes that would make four. A win with this on does not count as your fastest.
opponent = Opponent
more = More options
back = Back
close = Close
done = Done
saved-games = Saved games
dismiss = OK
undo = Undo
new-game = New game
hint = Hint
review = Review
# Buttons share a row in threes, so these should be a word or two.
step-back = Back
step-forward = Forward
try-from-here = Try from here
next = Next
try-again = Try again
start-again = Start again
aim-tip = Slide to aim, let go to drop
terminal-keys = 1 to 7 drop a disc, u undoes, h gives a hint, n starts a new game, q quits

## Opponents

easy-name = Easy
easy-description = Slips up now and then
normal-name = Normal
normal-description = Blocks you and plans a little
hard-name = Hard
hard-description = Looks many moves ahead
perfect-name = Perfect
perfect-description = Never makes a mistake
two-name = Two players
two-description = Take turns on this device

## The note under the grid

turn =
    { $who ->
       *[you] Your turn
        [computer] Yellow is thinking…
        [red] Red’s turn
        [yellow] Yellow’s turn
    }
won =
    { $who ->
        [you] You won in { moves }
        [red] Red won in { moves }
       *[yellow] Yellow won in { moves }
    }
draw = It’s a draw
moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
not-saved = This game is not being saved
practice = Practice: the first result stands
fastest-yet = Your fastest win on { $level }
wins-in-a-row = That makes { $streak } wins in a row
perfect-starts = Perfect wins every game it starts
perfect-replies = You start, so Perfect can be beaten

## Why an action was refused

no-such-column = There is no column { $column }
column-full = Column { $column } is full
game-over = This game is over
out-of-turn = Wait for Yellow to move
nothing-to-undo = There is nothing to undo
already-new = This game is already new
just-looking = This board is just for looking at
not-over = This game is not over yet
nothing-to-open = There is nothing to open there

## Before giving up a game

give-up-title = Start a new game?
give-up-loses = This game will count as a loss.
give-up-clears = This game will be cleared, and will not count.
keep-playing = Keep playing

## The record

summary-none = No games yet
summary = Won { $won } of { $played }
summary-streak = { summary } · streak { $streak }
summary-fastest = { summary } · fastest { moves }
summary-two = Yellow { $lost } · Red { $won } · Drawn { $drawn }
figure-played = Played
figure-won = Won
figure-lost = Lost
figure-drawn = Drawn
figure-streak = Streak
figure-best-streak = Best streak
figure-fastest = Fastest win
figure-yellow = Yellow won
figure-red = Red won
no-win-yet = None yet
recent =
    { $count ->
        [one] Last game
       *[other] Last { $count } games
    }
recent-spoken = { recent }: won { $won }, lost { $lost }, drawn { $drawn }
recent-spoken-two = { recent }: Yellow { $lost }, Red { $won }, drawn { $drawn }
past-games = Past games
past-draw = A draw
past-left = You left this game
show-more = Show more
earlier-games =
    { $count ->
        [one] 1 earlier game
       *[other] { $count } earlier games
    }

## For screen readers

red = red
yellow = yellow
drop-here = drop a disc
column =
    { $count ->
        [0] Column { $column }, empty
        [6] Column { $column }, full. From the bottom: { $discs }
       *[other] Column { $column }. From the bottom: { $discs }
    }
hole-empty = Column { $column }, row { $row }: empty
hole-filled = Column { $column }, row { $row }: { $colour }
hole-last = { hole-filled }, last move
hole-winning = { hole-filled }, in the winning line
mark-best = A best move
mark-mistake = A mistake
mark-played = The move that was played
mark-threat =
    { $who ->
        [red] Red would make four here, and it is playable now
       *[yellow] Yellow would make four here, and it is playable now
    }
mark-waiting-threat =
    { $who ->
        [red] Red would make four here, but it is not playable yet
       *[yellow] Yellow would make four here, but it is not playable yet
    }
solved = Solved
spoken-dropped =
    { $who ->
        [you] You played column { $column }, row { $row }
        [red] Red played column { $column }, row { $row }
       *[yellow] Yellow played column { $column }, row { $row }
    }
spoken-lifted =
    { $count ->
        [one] One disc taken back
       *[other] { $count } discs taken back
    }

## Trouble with saved games

warning-disk-full = This device is full, so your game is not saved. Play on: it will be saved once there is room.
warning-save-failed = Your game could not be saved. Play on: we will keep trying.
warning-in-use = Four in a Row is already open somewhere else. What you play here will not be saved.
warning-newer-state = Your games were saved by a newer version. They are safe, but what you play now will not be saved until you update.
warning-unreadable-state = Your saved games could not be read. They are untouched, but what you play now will not be saved.
warning-unreadable-log = Your past games could not be read, so the record is incomplete. They are untouched.
warning-newer-games = Some past games were saved by a newer version. They are safe, and will count again when you update.
warning-damaged = Part of your saved games was damaged. The rest has been loaded, and nothing was thrown away.

## How to play

help-goal-title = Make a line of four
help-goal = Get four of your discs in a line: across, up or slanting. If the grid fills and nobody has, it’s a draw.
help-dropping-title = Drop a disc
help-dropping = Tap a column, or slide to aim and let go. The disc falls to the lowest empty hole. To change your mind, slide well off the board before you let go.
help-turns-title = Take turns
help-turns = Against the computer you are Red, and you take turns to start. With two players, Yellow starts. If you change opponent, your game waits for you.
help-undo-title = Undo and New game
help-undo = Undo as often as you like. Once a game has ended its result stands, and playing on is practice. Leaving a game against the computer with New game counts as a loss.
help-keys-title = With a keyboard
help-keys = ← and → aim. Enter, Space or ↓ drops the disc. 1 to 7 drop it straight into a column.

## Hints and threats. Here $who is the opponent: red or yellow.

hint-coming = Looking for a hint…
hint-wins-now = Column { $column } wins now
hint-blocks =
    { $who ->
        [red] Column { $column } blocks a four for Red
       *[yellow] Column { $column } blocks a four for Yellow
    }
hint-two-threats = Column { $column } makes two threats at once
hint-only-safe = Column { $column } is the only one that does not hand over a win
hint-wins = Column { $column } wins in { moves } at most
hint-draws = Column { $column } holds the draw
hint-resists =
    { $who ->
        [red] Red can force a win. Column { $column } holds out longest
       *[yellow] Yellow can force a win. Column { $column } holds out longest
    }
caution =
    { $who ->
        [red] Careful: after this, Red can make four
       *[yellow] Careful: after this, Yellow can make four
    }

## The review. $move is the number of a move, and $moves a count of them.

review-coming = Looking at the game…
review-turned = The game turned on move { $move }
review-move =
    { $who ->
        [you] Your move { $move }
        [red] Red’s move { $move }
       *[yellow] Yellow’s move { $move }
    }
review-left = You left the game here
review-played =
    { $who ->
        [you] You played column { $column }.
        [red] Red played column { $column }.
       *[yellow] Yellow played column { $column }.
    }

# review-played is followed by one of the messages from here to review-already-lost.
review-allowed-win =
    { $who ->
        [you] That let you { review-force-win }.
        [red] That let Red { review-force-win }.
       *[yellow] That let Yellow { review-force-win }.
    }
review-allowed-draw = That let a win slip to a draw.
review-four = That made four in a row.
review-found-win = Well found: no other column kept the win.
review-found-draw = Well found: no other column held the draw.
review-kept-win = That kept the win in hand.
review-kept-draw = That kept the game level.
review-already-lost = Against best play, no column could save the game here.

review-force-win =
    { $moves ->
        [1] win at once
       *[other] force a win in { moves }
    }
review-better-win =
    { $moves ->
        [1] Column { $column } would have won at once.
       *[other] Column { $column } would have won, in { moves } at most.
    }
review-better-draw = Column { $column } would have held the draw.
review-turned-earlier = The game turned on move { $move }. Step back to see how.
review-no-turn =
    { $who ->
        [you] No move turned this game. You started, and never let the win go.
        [red] No move turned this game. Red started, and never let the win go.
       *[yellow] No move turned this game. Yellow started, and never let the win go.
    }
review-left-winning = Nothing was decided yet. With best play, you could still have won.
review-left-level = Nothing was decided yet. With best play, it was a draw.
review-credit =
    { $who ->
        [you] Well played: you found the only good column on { review-finds }.
        [red] Well played: Red found the only good column on { review-finds }.
       *[yellow] Well played: Yellow found the only good column on { review-finds }.
    }
# $list is the moves' numbers: "3, 7, 8".
review-finds =
    { $count ->
        [one] move { $list }
       *[other] moves { $list }
    }
# Over each column, with room for about eight letters.
verdict-wins = Wins
verdict-draws = Draws
verdict-loses = Loses
timeline = Who was winning
timeline-ahead =
    { $who ->
        [you] Here, you were winning
        [red] Here, Red was winning
       *[yellow] Here, Yellow was winning
    }
timeline-level = Here, the game was level
practice-title = Practice
does-not-count = This game does not count

## Puzzles. The player is red.

puzzles-for-you = For you
puzzles-by-length = By length
puzzles-by-theme = By theme
pack-daily = Today’s puzzle
solve = Solve it
solve-again = Solve it again
pack-missed = Wins you missed
pack-missed-none = None in your latest games
pack-win-in = Win in { $moves }
pack-progress = { $solved } of { $count } solved
place-in = { $name } · { $place } of { $count }
puzzle-tags = { $grade } · { $theme }
grade =
    { $grade ->
        [1] Gentle
        [2] Tricky
        [3] Tough
       *[4] Fiendish
    }
theme-four = Spot the four
theme-double-threat = Double threats
theme-stacked-threats = Stacked threats
theme-forcing = Forcing moves
theme-quiet = Quiet moves
theme-squeeze = Out of safe moves
theme-missed = From one of your games
# The task in a puzzle, as an instruction.
win-in = Win in { moves }
well-done = Well done!
not-quite = Not quite
refuted-loses =
    { $moves ->
        [1] After column { $column }, Yellow wins in column { $reply }.
       *[other] After column { $column }, Yellow plays column { $reply } and can win in { moves }.
    }
refuted-draws = After column { $column }, Yellow plays column { $reply } and can hold a draw.
refuted-slow = Column { $column } still wins, but too slowly. Yellow plays column { $reply }, and the win is now { moves } away.

## Learn. A lesson has a title and a few sentences about the board beside it. The player is red.

guide = The guide
how-to-win = How to win
chapter-rules-title = The rules
chapter-rules-summary = The grid, turns, and four ways to win
chapter-sense-title = Playing well
chapter-sense-summary = Threats, the centre, and the hole above
chapter-game-title = A first game
chapter-game-summary = Against Easy, just for practice

lesson-grid-title = Discs fall
lesson-grid = The grid has seven columns and six rows. You choose a column, and your disc falls to its lowest empty hole. Try dropping a few.
lesson-turns-title = Take turns
lesson-turns = Red and Yellow drop one disc each, turn by turn. Nobody may pass, and a disc stays where it lands. Here you play both.
lesson-full-title = A full column
lesson-full = Any column with room is allowed. Column 4 is full: try it, and it is still your turn. Nor can you drop out of turn, or after the end.
lesson-across-title = Four across
lesson-across = The first to get four discs in a line wins at once. The line can go across, in any row.
lesson-up-title = Four up
lesson-up = It can go straight up a column.
lesson-rising-title = Four slanting up
lesson-rising = It can climb like stairs. These are the easiest lines to miss.
lesson-falling-title = Four slanting down
lesson-falling = Or it can slant the other way. Any disc can hold up a line, even the other player’s.
lesson-draw-title = A draw
lesson-draw = If all 42 holes fill and nobody has four in a line, it’s a draw.
lesson-threats-title = Threats
lesson-threats = A threat is an empty hole that would make four. Yellow’s is playable: a disc would land there now. Red’s two are waiting for the holes under them to fill.
lesson-win-title = First, can you win?
lesson-win = Start each turn by looking for a four of your own. Yellow has a threat too, but column 3 ends the game first.
lesson-block-title = Second, must you block?
lesson-block = If you cannot win, look for a playable threat against you. Yellow is about to make four in column 5, so you must go there.
lesson-check-title = Then choose, and check
lesson-check = Choose a move, and check what it allows before you drop. Column 4 looks fine, but Yellow would make three with both ends open. Column 3 or 6 stops that.
lesson-centre-title = The centre matters
lesson-centre = There are 69 ways to make four. The middle column is part of 51, and an edge column of only 15. The middle is the one start that can force a win.
lesson-above-title = Mind the hole above
lesson-above = Each disc makes the hole above it playable. If you play column 4 here, Yellow drops on top of you and wins. Play somewhere else.
lesson-game = Now try it all against Easy: win, block, choose, check. Ask for a hint whenever you like.

lesson-open-three-title = Open threes
lesson-open-three-summary = Three in a row, with both ends free
lesson-open-three = Make three in a row with a playable hole at each end. Yellow can block only one end, and you take the other.
lesson-double-threat-title = Double threats
lesson-double-threat-summary = One disc that works in two lines
lesson-double-threat = Look for a hole that is in two of your lines. A disc there makes two playable threats, and Yellow cannot block both.
lesson-stacked-threats-title = Stacked threats
lesson-stacked-threats-summary = Make the block help you
lesson-stacked-threats = Get two threats in one column, one on top of the other. When Yellow blocks the lower one, that disc holds up your winning one.
lesson-forcing-title = Forcing moves
lesson-forcing-summary = Leave no choice, move after move
lesson-forcing = A playable threat must be blocked, so you know where Yellow will go. Make a threat with every move, until one cannot be stopped.
lesson-odd-even-title = Odd and even rows
lesson-odd-even-summary = Who runs out of safe moves?
lesson-odd-even = As the grid fills, the player who started tends to get rows 1, 3 and 5, and the other rows 2, 4 and 6. You started. Make a threat in an odd row, then wait: Yellow will have to play under it.

## Moving to another device

transfer = Move to another device
transfer-detail = Export saves your games and puzzles in one file. Import adds that file to what a device already has.
export-games = Export
import-games = Import
exported = The file holds { transfer-tally }.
imported = Added { transfer-tally }.
imported-nothing = That file has nothing new for this device.
export-incomplete = Some saved games could not be read, so the file may lack them.
export-too-large = It is over { $megabytes } MB, which is too large to import. Keep the games on this device too.
import-left-out =
    { $count ->
        [one] 1 game in progress was left out, because its board is in use. The game on this device was kept.
       *[other] { $count } games in progress were left out, because their boards are in use. The games on this device were kept.
    }
# Asked after an import. $name is the opponent, and $own and $other are columns: "4 4 5".
conflict-title = { $name }: which game stays?
conflict = There are two games for this board. Columns played on this device: { $own }. In the other game: { $other }. The one that you let go does not count as a loss.
conflict-own = Keep this one
conflict-other = Take the other
conflict-later = Not now
transfer-tally = { transfer-games }, { transfer-playing } and { transfer-solved }
transfer-games =
    { $games ->
        [one] 1 finished game
       *[other] { $games } finished games
    }
transfer-playing =
    { $playing ->
        [one] 1 game in progress
       *[other] { $playing } games in progress
    }
transfer-solved =
    { $solved ->
        [one] 1 solved puzzle
       *[other] { $solved } solved puzzles
    }
export-failed = The file could not be written there. Your games are safe: please try another place.
import-failed = { import-unreadable } Nothing was changed.
import-refused = { $cause } Nothing was changed.
import-missing = There is no such file.
import-unreadable = That file could not be read.
import-too-large = That file is over { $megabytes } MB, which is too large.
import-empty = That file is empty.
import-not-utf8 = That file is not an export from Four in a Row: it is not UTF-8 text.
import-cut-short = That file is cut short. Please copy or export it again.
import-damaged = That file is damaged at line { $line }.
import-foreign = That file is not an export from Four in a Row.
import-newer = That file is from a newer version. Please update Four in a Row first.
import-illegal-game = Game { $place } in that file is illegal or incomplete.
import-illegal-in-progress = A game in progress in that file is illegal or incomplete.
import-illegal-puzzle = A solved puzzle in that file is not a legal position.
import-too-many-puzzles = That file would bring this device to over { $count } solved puzzles, which is too many.
import-cannot-save = Games cannot be saved here just now.

## About

about = About
version = Version { $version }
privacy = Four in a Row collects nothing and sends nothing. It has no account, no ads and no network access. Your games stay on this device, unless you export them or the device’s own backup copies them.
notices = Open-source notices

## In a browser

board = Board
click-tip = Click a column, or press 1 to 7
copied = Copied. Paste it into a message.
loading = Getting ready…
failed = Something went wrong. Your saved games are safe.
needs-script = The game needs JavaScript. You can read the rules and the strategy guide without it.
rules-and-strategy = Rules and strategy
open-lesson = Open this lesson
warning-storage-refused = This browser is not letting the game save. You can play on, but export your games before you leave.
keep-games = Keep your games
keep-games-detail = Your games are kept in this browser, which may clear them if you stay away for a week or more. To keep them safe, choose Install or Add to Home Screen in the browser’s menu, or export them.
privacy-in-browser = Four in a Row collects nothing and sends nothing. It has no account, no ads and no cookies, and loads only its own files. Your games stay in this browser, unless you export them.
