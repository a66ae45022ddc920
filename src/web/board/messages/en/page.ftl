## Everywhere

cancel = Cancel
close = Close
close-button =
    .aria-label = { close }
dismiss = Dismiss
undo = Undo
done = Done
automatic = Automatic
show-more = Show more
rule = Rule
encoding = Encoding
move-pass = pass
count-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
black-chance = Black's win chance
pentad-thinking = Pentad is thinking…
offline = Pentad is not running. Start “pentad board” again, and this page carries on.
changed-elsewhere = Another window has changed this game.
stale = another window has changed this game, so that was not done
copied = Copied.
copy-refused = The browser does not let the page copy this: { $text }

## The header and the menu

play = Play
open = Open
open-button = { open }
    .aria-label = { open }
    .title = { open } (Ctrl+O)
save-button = Save
    .aria-label = { save-button }
    .title = { save-button } (Ctrl+S)
set-up-button = Set up
    .aria-label = { set-up-button }
    .title = { set-up-heading }
more-button = More
    .aria-label = { more-button }
menu =
    .aria-label = { more-button }
new-board = New empty board
play-from-here = Play from this position
as-puzzle = Solve it as a puzzle
copy-moves = Copy the moves
copy-nothing = There are no moves to copy.
copy-without-set-up = The moves are copied, but not the set-up stones: Save keeps those.
rotate = Rotate
    .title = A quarter turn (R)
mirror = Mirror
    .title = Left to right
flip = Flip
    .title = Top to bottom
rows-switch = Row 1 at the bottom
numbers-switch = Move numbers
taps-switch = Tap twice to move
engine-lines = Engine lines
theme = Theme
theme-light = Light
theme-dark = Dark
language = Language
model-made = The translations are model-made.
language-unavailable = That language cannot be loaded now.

## The board

board =
    .aria-label = Board. Choose a point with the arrow keys or type it, then press Enter.
bar =
    .aria-label = { black-chance }
bar-chance = { black-chance }: { $percent }%

# A win in so many moves, as wide as a stone.
badge-win = W{ $moves }
to-move = { SIDE($color) } to move
forbidden-to-black = Forbidden to Black
legend-rule = { $rule } { $size }
legend-assumed = { $rule } (assumed) { $size }
point-empty = empty
click-to-label = Click points to label them
click-to-mark = Click points to mark them
pass = Pass
welcome = Place a stone to start analysing, or:
play-pentad = Play Pentad
open-game = Open a game

## A new game

play-dialog =
    .aria-label = { play-pentad }
your-colour =
    .aria-label = Your colour
random = Random
strength = Strength
strength-first = First steps
strength-beginner = Beginner
strength-casual = Casual
strength-strong = Strong
strength-very-strong = Very strong
strength-full = Full strength
board-size = Board
size-example =
    .placeholder = 15, or 20x15
opening-rule = Opening rule
no-opening-rule = None
clock = Clock
no-clock = None
with-clock = With a clock
minutes = Minutes each
increment = Seconds added a move
swap-note = Black places the first stone. The colours may then change hands.
start-here = Start from the position on the board
start-game = Start the game
finish-set-up = Finish the set-up first, with Done.
play-from-end = This position has ended: go back a move.

## A game

game-card =
    .aria-label = The game
kept-game-card =
    .aria-label = The game that was set aside
you = You
your-move = Your move.
earlier-position = This is an earlier position.
game-won = You win!
game-lost = Pentad wins
game-drawn = A draw
take-back = Undo
    .title = Take it back (U)
hint = Hint
    .title = Hint (H)
hint-thinking = Thinking…
resign = Resign
resign-sure = Sure?
leave = Analyse
    .title = Set the game aside, and analyse it
review = Review
rematch = Rematch
resume = Back to the game

## Puzzles, and second tries

puzzle = Puzzle
puzzle-number = Puzzle { $number } of { $count }
retry-heading = Learn from the mistakes
try-prompt = Play your move on the board.
try-good = Good.
try-unproved = Not proved.
try-solved = Solved!
try-failed = Not this one.
try-again = Try again
solution = Solution
next-mistake = Next mistake
next-puzzle = Next puzzle
back-to-analysis = Back to the analysis

## Setting up a position

set-up-heading = Set up a position
brush =
    .aria-label = A click puts down
erase = Erase
turn = To move
width = Width
height = Height
clear = Clear
set-up-help = Click a stone to take it off. A right click puts down the other colour.
stones-outside =
    { $count ->
        [one] A board of this size leaves out { $count } stone.
       *[other] A board of this size leaves out { $count } stones.
    }
set-up-dropped = The set-up is dropped.

## The engine's card

engine-card =
    .aria-label = Analysis
engine = Engine
engine-switch =
    .aria-label = { engine }
    .title = { engine } (L)
engine-off = Off
engine-thinking = Thinking
engine-depth = Depth { $depth }
engine-speed = { $thousands } kn/s
deeper = Go deeper
game-over = Game over
figure-chance = { SIDE($color) } { $percent }%
figure-win = { SIDE($color) } wins in { $moves }
outcome-wins = { SIDE($color) } wins { $percent }%
outcome-draws = Draw { $percent }%
worth-win = Win { $moves }
worth-loss = Loss { $moves }
line-play = Play { $move }, { $worth }
line-threat = Threat { $move }, { $worth }
threat = Threat
    .title = { key-threat } (X)
threat-caption = If { SIDE($color) } could move again
solve = Solve
    .title = Look for a forced win (S)
solving = Solving…
proving = Proving…
open-proof = Open the proof
book = Book
book-proof = From the proof

## The moves

moves-card =
    .aria-label = Moves
no-moves = No moves yet.
forks = Next
other-moves = One of { $count } moves here: ↑ and ↓ show the others
undo-button =
    .aria-label = { undo }
    .title = { undo } (Ctrl+Z)
redo-button =
    .aria-label = Redo
    .title = Redo (Ctrl+Y)
promote = Main line
    .title = Make this the main line (P)
delete = Delete
    .title = Delete from this move on (Delete)
move-deleted = The move is deleted, with all that followed it.
step-first =
    .aria-label = Start
    .title = Start (Home)
step-back =
    .aria-label = Back
    .title = Back (←)
step-forward =
    .aria-label = Forward
    .title = Forward (→)
step-last =
    .aria-label = End
    .title = End (End)

## The game's facts and notes

about-card =
    .aria-label = About the game
game-number = Game { $number } of { $count }
previous-game =
    .aria-label = Previous game
next-game =
    .aria-label = Next game
black-name =
    .placeholder = { side-black }
    .aria-label = Black's name
white-name =
    .placeholder = { side-white }
    .aria-label = White's name
opening-rule-fact = { opening-rule }: { $rule }
encoding-advice = If the text looks wrong, choose its encoding above.
hide-warnings = Hide these warnings
notes = Notes
comment =
    .placeholder = Comment on this position
    .aria-label = Comment
copy-comment = Copy my text
mark = Mark
    .title = Click points to mark them. A right click does so at any time.
label = Label
    .title = { click-to-label }
label-text =
    .aria-label = The label's text

## The review

review-card =
    .aria-label = { review }
graph =
    .aria-label = Black's win chance after each move
reviewing =
    .aria-label = Reviewing
review-game = Review the game
review-line = Review this line
review-again = Review again
review-stop = Stop the review
no-mistakes = No mistakes
retry-mistakes =
    { $count ->
        [one] Retry { $count } mistake
       *[other] Retry { $count } mistakes
    }

## Opening

open-dialog =
    .aria-label = { open }
choose-file = Choose a file, or drop one here
file-kinds = SGF, RenLib, Piskvork, Yixin, renju.net, PlayOK, or a list of moves
pasted =
    .placeholder = Or paste a game, such as h8 i9 g7
    .aria-label = A game's text
pasted-name = Pasted text
open-text = Open the text
as-puzzles = Open as puzzles, with the answers hidden
open-options = Options for files that do not say
as-in-file = The file's
size = Size
size-of-file =
    .placeholder = { as-in-file }
rows = Rows
as-in-format = The format's
rows-top = 1 at the top
rows-bottom = 1 at the bottom
encoding-gbk = Chinese (GBK)
encoding-big5 = Chinese (Big5)
encoding-japanese = Japanese
encoding-korean = Korean
encoding-cyrillic = Cyrillic
encoding-central = Central European
encoding-western = Western European
encoding-baltic = Baltic
file-too-large = cannot read { $name }: the file is over the limit of { $limit } MiB
earlier-changes = Your earlier changes to this file are here too.
open-afresh = Open it without them
recent = Recent work
recent-delete = Delete { $name }
recent-restore = Undo deleting { $name }
deleted-work = Deleted { $name }.
deleted-items =
    { $count ->
        [one] Deleted { $count } item.
       *[other] Deleted { $count } items.
    }
games = Games
games-dialog =
    .aria-label = { games }
games-query =
    .placeholder = Search by player, event, result or number
    .aria-label = Search the games
damaged = Damaged

## Saving

save-dialog =
    .aria-label = { save-button }
save-heading = Save a file
save-note = Your work is kept here as you go. A file takes it elsewhere.
name = Name
save-name =
    .title = A name for the file
save-format =
    .aria-label = Format
save-sgf = The tree, with all its notes
save-lib = RenLib: the tree, on 15×15
save-psq = Piskvork: the main line
save-all = Every game of the collection
save-left-out =
    { $count ->
        [one] This leaves out your changes to { $count } other game.
       *[other] This leaves out your changes to { $count } other games.
    }
save-garbled = Some of this file's text could not be read, and would be saved garbled. Choose its encoding first.
save-file = Save the file
saved-as = Saved as { $name }.

## The keys

keys = Keys
keys-dialog =
    .aria-label = { keys }
key-step = One move back or forward
key-variation = The variation above or below
key-ends = The start, or the end of the line
key-board = Use the board: choose a point with the arrows, or type it, then Enter. Esc leaves.
key-engine = The engine on or off
key-best = Play the best move
key-threat = Show the opponent's threat
key-solve = Run the solver
key-hint = A hint, in a game or a puzzle
key-undo = Undo, and redo
key-delete = Delete the move, or make it the main line
key-comment = Write a comment
key-mistake = The next mistake of a review
key-numbers = Move numbers on or off, and rotate
key-games = The previous or next game of a collection
key-files = Open and save. Paste or drop a game anywhere to open it.
key-help = This table
