### Every word that a player reads or hears. Keep them short and kind: a child should manage them.
### "Moves" counts one side's own discs. $who is you, computer, or between two players red or yellow.

## Screens and buttons

play = Play
record = Record
how-to-play = How to play
settings = Settings
sound = Sound
haptics = Vibration
opponent = Opponent
more = More options
back = Back
done = Done
saved-games = Saved games
dismiss = OK
undo = Undo
new-game = New game
aim-tip = Slide to aim, let go to drop
terminal-keys = 1 to 7 drop a disc, u undoes, n starts a new game, q quits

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
spoken = { $what }. { $headline }
spoken-with-remark = { $what }. { $remark }. { $headline }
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
help-turns = Against the computer you are red, and you take turns to start. With two players, yellow starts. Each opponent keeps its own game for you.
help-undo-title = Undo and New game
help-undo = Undo as often as you like. Once a game has ended its result stands, and playing on is practice. Leaving a game against the computer with New game counts as a loss.
help-keys-title = With a keyboard
help-keys = ← and → aim. Enter, Space or ↓ drops the disc. 1 to 7 drop it straight into a column.
