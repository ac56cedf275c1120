## Errors in input

verbatim = { $text }
error-within = { $place }: { $problem }
place-line-column = line { $line }, column { $column }
place-standard-input = standard input
error-encoding = this is not UTF-8 text (perhaps GBK or Big5); save the file as UTF-8
error-not-text = this is not a text file
error-long-list = a list may have at most { $max } items
error-file-name = the name '{ $name }' is not UTF-8 (perhaps GBK or Big5), so the file is skipped; rename it
error-number = '{ $value }' is not a whole number from { $min } to { $max }
error-size = '{ $value }' is not a size such as 20x15
error-choice = '{ $value }' is not one of { $choices }
error-move = move { $number } is '{ $value }', not one of { $known }
error-too-big = larger than the limit of { $mib } MiB
error-not-found = no such file or folder
error-not-a-terminal = the game needs a terminal for both input and output; 'tanchishe simulate' runs without one
error-needs-moves = give a case file, or --moves; see 'tanchishe simulate --help'
error-needs-size = the puzzle needs a board: give --size, such as --size 3x2
error-conflict = cannot be used with { $other }
setup-side = each side of the board must be from { $min } to { $max }
setup-off-board = { $cell } is off the board
setup-overlap = two things lie on { $cell }
setup-broken-snake = a snake's cells must form one unbroken line
setup-snake-count = a game has from 1 to { $max } snakes
setup-too-few-starts = the level has too few starts for that many snakes
setup-no-room = the snakes leave no room for food
setup-listed-food = the puzzle's listed food needs one snake, one food at a time and an open board
setup-twisted-list = the puzzle's listed food takes no twist; choose another mode, such as classic
setup-mirror-rival = mirror brings a second snake of its own, so it takes no second player or rival
case-empty = the case is empty
case-json = broken JSON: { $detail }
case-no-arguments = the list of calls needs a list of their arguments after it
case-extra = there is more after the end of the case
case-expected = expected { $what }, found { $value }
case-a-list = a list
case-a-string = a string
case-one-move = one move
case-counts = { $calls } calls, but { $lists } lists of arguments
case-food = food { $number }, { $value }, is not a [row, column] on the { $size } board, so it and those after it are never eaten
case-no-key = the case has no '{ $key }'
case-differs = its output has { $expected } after move { $number }, but the right score is { $actual }
case-output-count = its output has { $count } scores for { $moves } moves

## Menus

game-name = Snake
language-name = English
welcome = Welcome to Snake!
menu = Menu
menu-continue = Continue
menu-play = Play
menu-mode = Mode
menu-speed = Speed
menu-language = Language
menu-theme = Theme
menu-settings = Settings
menu-sound = Sound
menu-motion = Motion
menu-help = How to play
menu-exit = Quit
on = On
off = Off
ok = OK
cancel = Cancel
back = Back
hint-welcome = Up/Down: move   Enter: choose   Q: quit
hint-list = Up/Down: move   Enter: choose   Esc: back
hint-entry = Enter: OK   Esc: cancel

## Modes, speeds and themes

mode-classic = Classic
mode-classic-line = Eat, grow, and keep off the walls.
mode-console = Console
mode-console-line = Nine gears: the faster you go, the more you score.
mode-console-notes =
    Walls and your own body kill.
    Faster scores more.
mode-worm = Worm
mode-worm-line = A big board, and sixteen cells long from the start.
mode-sprint = Sprint
mode-sprint-line = Very fast and very wide. The head lunges at food.
mode-arcade = Arcade
mode-arcade-line = Every bite makes you faster, and scores more.
mode-arcade-cheer = You can go faster than that!
mode-puzzle = Puzzle
mode-puzzle-line = No clock: one move for each key press.
speed-normal = Normal
speed-brisk = A bit fast
speed-fast = Very fast
speed-fastest = Super fast
speed-gentle = A bit slow
speed-slow = Very slow
speed-slowest = Super slow
speed-custom = Custom
speed-own = Set by the mode
speed-gear = Gear { $gear }
speed-rising = { $speed } cells/s
speed-per-move = Key by key
speed-next-game = The new speed applies from the next game.
milliseconds = { $count } ms
entry-speed = Milliseconds a move, from 1 to 60000. Fewer is faster.
theme-auto = The mode's own
theme-classic = Classic
theme-console = Console
theme-worm = Worm
theme-sprint = Sprint
theme-arcade = Arcade
theme-contrast = High contrast

## In play

start = Start
pause = Pause
resume = Resume
restart = Restart
give-up = End game
give-up-line = It gets its score, and cannot be continued.
count-in = Get ready: { $count }
input-method = An input method is on. Switch it off, or steer with the arrow keys.
paused = Paused
help = Help
score = Score
best = Best
final-score = Score
food-value = Per food
length = Length
prompt-start = Press a direction key or { $key } to start
sound-on = Sound on
sound-off = Sound off
end-wall = You hit the wall
end-mine = A mine got you
end-self = You bit yourself
end-snake = You hit another snake
end-quit = You ended the game
end-won = You won!
end-cleared = Level cleared!
end-points = You lost on points
end-no-food = No food is left
two-sentences = { $first }. { $second }
end-draw = A draw
cheer-record = New record! Well played.
cheer-won = Beautifully done.
cheer-good = A good run. One more?
cheer-again = Keep going, you'll get there!
cheer-trial = A trial is not ranked.

## Keys and help

key-arrows = Arrows
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-space = Space
hint-steer = Steer
command-pause = Pause, resume
command-restart = Restart after the end
command-faster = Faster
command-slower = Slower
command-mute = Mute
help-rules = Steer the snake to the food, and it grows. Hitting a wall or your own body ends the game. Fill the board to win.
help-points = In Console and Arcade, more speed earns more points.
help-escape = Pause, or go back
help-faster = Gear up (Console)
help-slower = Gear down (Console)
help-leave = Leave at once
help-full-screen = Full screen

## The terminal

terminal-too-small = Needs { $size }
terminal-full-look = A { $size } terminal shows this board in its full look.
terminal-food = Food
terminal-edge = Edge
terminal-two-players = Two players need a { $size } terminal to see this board. Esc: menu
terminal-offset = { $way } { $cells }

## The command line

about-tanchishe = Snake in the terminal. With no command, opens the main menu.
about-play = Go straight to a new board
about-simulate = Play moves without a screen, and print the score after each
examples = Examples:
commands = Commands
usage = Usage:
flag-lang = en, zh-CN or zh-TW (default: the system's)
flag-mode = classic, console, worm, sprint, arcade or puzzle
flag-size = The board's playable cells, such as 20x15
flag-seed = The same seed gives the same food
flag-speed = Milliseconds a move, from 1 to 60000, or a speed's name such as fast
flag-wrap = Join opposite edges
flag-foods = Foods on the board at once, from 1 to 1000
flag-twist = Extra rules, such as walls,poison; blender picks two to four from the seed
flag-growth = Cells grown for a food, from 1 to 1000
flag-theme = classic, console, worm, sprint, arcade or contrast
flag-case = Play the puzzle on the board and food of this JSON case
flag-case-file = A case as JSON, or - for standard input
flag-food = Food in order of appearance, as [[row,column],...]
flag-moves = U D L R turn; outside the puzzle . goes straight and + - shift gear; - alone reads standard input
flag-trace = Draw the board after each move
flag-json = Print JSON

## The window

about-tanchishe-window = Snake in a window. With no game flag, opens the main menu.
window-failed = cannot open a window: { $cause }. Run 'tanchishe' to play in the terminal
window-no-display = there is no display (DISPLAY and WAYLAND_DISPLAY are not set)
window-no-library = the library { $name } is missing

## Kept games

place-line = line { $line }
error-expected = expected '{ $what }', found '{ $value }'
error-unexpected = '{ $value }' does not belong here
error-date = '{ $value }' is not a date such as 2027-01-31T12:00:00Z
error-name = a name has 1 to { $max } characters, and no control characters
error-version = this is format version { $found }, and this program reads up to version { $known }; update Tanchishe
error-no-home = no home folder was found; set TANCHISHE_HOME
error-resume-flags = --resume takes the game up as it was, so it cannot be used with flags that describe a new one
warning-cannot-save = Cannot save, but you can play on. { $problem }
warning-and-more = { $warning } (and { $count } more)
game-kept = The unfinished game is kept. Continue it from the menu.
game-taken = This game has been continued in another tab.
menu-unfinished = Unfinished games
menu-unfinished-line = Continue or delete any game that you have left.
unfinished-none = No other game is unfinished.
delete-game = Delete this game
delete-game-line = It cannot be brought back.
delete-table = Delete these games
delete-table-line = Every game in this table is deleted, and cannot be brought back.
nothing-to-resume = there is no unfinished game
replay-not-one = this is not a replay: it does not start with 'tanchishe replay'
replay-cut-short = the file is cut short: its last line is not 'end'
replay-walls = the walls must be one # or . for each cell of the { $size } board
replay-portals = a portal line has two cells, and there are at most { $max }
replay-finished = this game is already finished
replay-unfinished = this game is not finished
replay-standing = { $outcome }, score { $score }, length { $length }, { $ticks } ticks
replay-differs = it says { $stated }; but its moves give { $actual }
replay-extra-moves = moves left over after the game's end: { $count }
replay-verified = verified: { $standing }
export-done = wrote { $file }
export-too-big = its board is { $size }, and a GIF can show at most { $max } cells a side
export-over-file = this file is not a GIF, so it is not replaced; choose another name with -o
menu-daily = Daily game
menu-daily-line = The same board for everyone, new each day (UTC).
menu-scores = Scores
menu-scores-line = Every game that you have played, with its replay.
same-seed = Same board again
watch-replay = Watch the replay
end-running = The game was left here
scores-none = No finished games yet.
scores-summary = best { $best }, played { $games }
scores-more = More
scores-rest = and { $count } more; see --all
hint-table = Up/Down: move   Enter: watch   Esc: back
column-rank = #
column-score = Score
column-length = Length
column-time = Time
column-outcome = End
column-date = Date
outcome-wall = wall
outcome-mine = mine
outcome-self = self
outcome-snake = snake
outcome-quit = quit
outcome-won = won
outcome-lost = lost
outcome-draw = draw
outcome-running = unfinished
list-comma = ,{ " " }
list = { $list }{ list-comma }{ $next }
rules-wrap = wrap
rules-foods = { $count } foods
rules-growth = growth { $count }
rules-snakes = { $count } snakes
rules-unranked = unranked
replay = Replay
replay-again = Play again
replay-tempo = Pace
replay-final = Final
replay-move = Move
replay-seek = Seek
replay-step = Step
replay-step-back = Step back
replay-step-on = Step on
about-scores = Print the score tables
about-replay = Watch, verify or export a kept game
about-watch = Watch a replay in the terminal
about-verify = Check that a replay's moves give its result; exit 1 if not
about-export = Write a replay as an animated GIF
flag-resume = Take up the newest unfinished game
flag-all = Every game, not just the best ten of each table
flag-replay-file = A replay; 'tanchishe scores --json' gives their paths
flag-output = Where to write it (default: the replay's name with .gif, in this folder)

## Settings

menu-settings-line = Theme, keys and more.
menu-keys = Keys
keys-reset = Reset all keys
keys-press = Press the new key.
keys-reserved = { $key } is kept for the menus
keys-browsers = { $key } is kept for the browser
settings-lineup = versus needs a person, and from 2 to { $max } snakes
keys-clash = { $key } is already used for: { $command }
command-up = Up
command-down = Down
command-left = Left
command-right = Right
command-second-up = Up (player 2)
command-second-down = Down (player 2)
command-second-left = Left (player 2)
command-second-right = Right (player 2)
command-autopilot = Autopilot
command-path = Show path
command-help = Help
settings-default-used = { $problem }; using the default
settings-damaged = broken TOML ({ $detail }); the file is left as it is, and changes are not saved
settings-not-a-table = must be a table
settings-no-such-key = '{ $value }' is not a key
settings-misspelt = '{ $value }' is not a setting; did you mean '{ $guess }'?

## The autopilot

menu-watch = Watch the autopilot
menu-watch-line = Up and Down set the pace, up to a whole game in seconds.
autopilot-certain = sure win
autopilot-uncertain = no guarantee
take-over = Take over
help-autopilot = Autopilot on or off
help-path = Show its path
cheer-assisted = Autopilot games are unranked.
about-solve = Let a bot play many games without a screen
flag-autopilot = Let the autopilot steer
flag-games = How many games (default: 10); game i has seed SEED + i
flag-agent = autopilot, cycle or greedy
flag-threads = Threads to use (default: one for each core)
flag-record = Write each game's replay into this folder
solve-wins = won { $won } of { $games }{ $outcomes }
solve-moves = moves: mean { $mean }, deviation { $deviation }; mean score { $score }
solve-time = time: { $seconds } s
solve-no-guarantee = The autopilot has no guarantee under these rules.

## Custom games and versus

none = None
menu-more = More ways to play
menu-more-line = The daily game, your own rules, the autopilot.
menu-custom = Custom game
menu-custom-line = Sixteen twists to mix, and your own size, wrap, food and growth.
custom-size = Size
custom-wrap = Wrap
custom-foods = Foods
custom-growth = Growth
custom-cannot = Cannot start: { $problem }.
custom-twist = Twists
twist-clear = Turn all off
twist-misspelt = '{ $value }' is not a twist; did you mean '{ $guess }'?
twist-peaceful = Peaceful
twist-peaceful-line = Nothing ends you. The snake waits until you turn.
twist-walls = Walls
twist-walls-line = Every second meal builds a wall that stays.
twist-warp = Warp
twist-warp-line = Eat one food of a pair, and come out on the other.
twist-poison = Poison
twist-poison-line = Touch it, and the snake steers itself for eight moves.
twist-keys = Keys
twist-keys-line = Fetch the key first. Until then the lock is a wall.
twist-mirror = Mirror
twist-mirror-line = Your twin goes the opposite way. Keep both alive.
twist-flip = Flip
twist-flip-line = After each meal, your tail becomes your head.
twist-bonus = Bonus
twist-bonus-line = Every fifth meal drops a coin. Hurry: it loses its worth.
twist-flying = Flying
twist-flying-line = Food flies and bounces. Cut it off.
twist-feast = Feast
twist-feast-line = Extra food, from luck or fallen snakes. Head-on, the longer wins.
twist-boxes = Boxes
twist-boxes-line = Push the box onto its mark, and it opens.
twist-mines = Mines
twist-mines-line = Each meal lays a mine. Be clear of it when the count ends.
twist-shed = Shed
twist-shed-line = Every fifth meal turns your back half to stone.
twist-dark = Dark
twist-dark-line = Your light fades. A meal brings it back.
twist-trail = Trail
twist-trail-line = Your tail never leaves. Don't box yourself in.
twist-closing = Closing
twist-closing-line = The edges move in. Leave the one that blinks.
twist-blender = Blender
twist-blender-line = Two to four twists, new in each game.
entry-size = Width and height, such as 20x15.
menu-versus = Versus
menu-versus-line = Against a friend or the computer. First to three rounds.
versus-people = People
versus-rivals = Computer rivals
versus-strength = Their strength
strength-easy = Easy
strength-medium = Medium
strength-hard = Hard
seat-you = You
seat-rival = Rival { $number }
seat-figures = { $score }, won { $wins }/{ $needed }
seat-tag = { $name }: { $steering }
snake-green = Green
snake-yellow = Yellow
snake-white = White
snake-blue = Blue
snake-orange = Orange
snake-pink = Pink
fate-wall = { $name } hit the wall
fate-mine = A mine got { $name }
fate-self = { $name } bit itself
fate-snake = { $name } hit another snake
fate-points = { $name } lost on points
tally = Rounds: { $list }
tally-part = { $name } { $wins }
round-won = Round winner: { $name }
match-won = Match winner: { $name }!
match-rule = First to three wins.
next-round = Next round
flag-players = People at the keyboard, up to 2: arrows against WASD
flag-bots = Computer rivals; there are at most 4 snakes in all
flag-strength = The rivals' strength: easy, medium or hard

## Levels

level = Level
goal = Goal
menu-levels = Levels
menu-levels-line = A campaign, and your own.
level-cleared = cleared
next-level = Next level
about-level = List the levels, or check a level file
about-list = List the campaign and your own levels
about-check = Draw a level, or say what is wrong with it
flag-level = A level's name, or a file of ours, nsnake's or GNOME Nibbles'
level-folder = Your own levels go in { $folder }
level-summary = { $name }: { $size }; walls { $walls }, starts { $starts }, pairs of portals { $portals }
level-sealed = note: no start reaches { $count } of its cells, so no food appears there
level-big-goal = note: { $free } cells are full before a goal of { $goal } is reached; filling them wins
level-not-found = no such file or level; see 'tanchishe level list'
level-empty = the level is empty
level-unknown = not a level: ours start with 'tanchishe level 1'
level-no-map = there is no map; it goes under a line 'map:'
level-no-end = the map has no line 'end' after it
level-twice = '{ $key }' is given twice
level-ragged = this row has { $width } cells, and the first has { $first }; write floor at a row's end as '.'
level-tab = a tab has no fixed width; use one mark for each cell
level-spaced = write one mark for each cell, with no spaces between them, and floor as '.'
level-mark = '{ $value }' is no mark: use # for a wall, . for floor, ^ v < > for a start, a letter for a portal
level-portal = portal { $mark } appears { $count } times, and needs exactly two ends
level-no-start = the map has no start for a snake
level-one-way-warp = warp { $mark } leads one way only, which this game cannot do; it is floor here
level-random-warp = warp { $mark } leads to a random place, which this game cannot do; it is floor here
campaign-meadow = Meadow
campaign-meadow-line = Eat ten, and steer round the rock.
campaign-pillars = Pillars
campaign-pillars-line = Look ahead, and turn early.
campaign-round = Round the World
campaign-round-line = The edges join: leave by one side to get past the wall.
campaign-rooms = Two Rooms
campaign-rooms-line = Do not block the door that you need next.
campaign-portals = Looking Glass
campaign-portals-line = A portal puts you out of its twin, heading the same way.
campaign-cross = Crossroads
campaign-cross-line = Enter a corner with room to turn round.
campaign-comb = Comb
campaign-comb-line = Keep to one side, and leave a lane for the way back.
campaign-keep = The Keep
campaign-keep-line = The gates are one cell wide: go out by another.
campaign-islands = Islands
campaign-islands-line = Learn where each portal leads, and never meet your own tail.
campaign-reef = Reef
campaign-reef-line = Quick double turns: both keys count.
campaign-spiral = Spiral
campaign-spiral-line = A long way in, and a portal for the way out.
campaign-city = Old Town
campaign-city-line = No room to turn round: plan the whole block.

## The level editor

menu-editor = Level editor
menu-editor-line = Draw a level, try it, save it.
editor-new = New level
editor-new-name = My level
editor-wall = Wall
editor-floor = Erase
editor-start = Start
editor-portal = Portal
editor-undo = Undo
editor-redo = Redo
editor-pan = Move
editor-zoom-in = Zoom in
editor-zoom-out = Zoom out
editor-hint-pan = Drag to move the view. Pinch or scroll to zoom.
menu-draft = Continue drawing
editor-try = Try
editor-save = Save
editor-name = Name
editor-return = Back to editor
editor-saved = Saved as { $file }
editor-unsaved = Unsaved work
editor-unsaved-line = This level has changes that are not saved.
editor-keep = Keep editing
editor-drop = Discard the changes
editor-no-start = Place a start first.
editor-loose-end = The last portal needs its other end.
editor-too-many-portals = A level has at most { $max } pairs of portals.
editor-hint-paint = Tap, click or drag to draw.
editor-hint-start = Pick a cell for a start, and again to turn it.
editor-hint-portal = Pick two cells to join them.
entry-name = What is this level called?
entry-goal = Foods to eat to clear it; 0 for no goal.

## The judge

about-judge = Check your own solution of LeetCode 353, Design Snake Game
flag-solution = The command that runs it, after --
flag-timeout = Seconds allowed for a case (default: 2)
judge-cannot-start = cannot start { $command }: { $cause }
judge-passed = Right: all { $count } cases passed.
judge-timing =
    { $moves } moves took { $short } ms at length { $few }, and { $long } ms at length { $many }.
    { $advice }
judge-steady = The cost of a move does not depend on the length: O(1).
judge-grows = Advice: the cost of a move grows with the length. A deque and a set keep it constant; see docs/judge.md.
judge-untimed = It could not be timed: { $moves } moves took too long even with a short snake. Try a longer --timeout.
judge-wrong = Wrong answer at move { $number }.
judge-too-few = Too little output: { $count } of { $moves } scores.
judge-too-much = Too much output: there must be one score for each move, and nothing else.
judge-unreadable = Unreadable output: '{ $value }' is not a score. Print notes to standard error.
judge-crash = The solution crashed ({ $status }).
judge-hang = Timed out: the solution did not finish in { $seconds } s.
judge-board = The board before move { $number }, { $letter } (@ head, o body, * food):
judge-expected = expected:
judge-actual = actual:{ "  " }
judge-repeat = To repeat it (add --trace to see each move):
judge-errors = Its error output:

## The browser and touch

web-loading = Loading Snake
web-failed = The game could not run. It needs JavaScript and WebAssembly, and must come from a web server.
web-no-download = The game could not be downloaded: game_bg.wasm is missing or blocked. Check the connection, and reload.
web-no-webgl = The game needs WebGL, which this browser lacks or has switched off.
storage-blocked = This browser blocks storage. You can play on, but nothing is kept after you leave.
storage-full = the browser's storage is full. To make room, delete unfinished games, or unranked ones under Scores.
error-unreadable = the file cannot be read
link = the link
link-too-long = longer than the limit of { $max } characters
link-no-level = the campaign has no such level
share = Share this board
share-done = The link is in the address bar, and copied if the browser allows it.
download = Download
download-replay = Download the replay
open-replay = Open a replay file
prompt-swipe = Swipe anywhere to start
prompt-swipe-sides = Each player swipes on their own half
seat-left = Left
seat-right = Right
help-swipe = Two quick turns can be one bent stroke.
menu-continue-line = { $rules }; score { $score }
menu-continue-match = { $rules }; rounds { $rounds }

## Usage, completions and the manual page

options = Options
arguments = Arguments
flag-help = Print help
flag-version = Print the version
usage-unknown = '{ $value }' is not a command or flag here; see --help
usage-misspelt = '{ $value }' is not a command or flag here; did you mean { $guess }?
usage-missing = missing { $what }; see --help
usage-needs-value = needs a value
usage-takes-no-value = takes no value
usage-not-text = an argument is not UTF-8 text
about-completions = Print a script that completes commands in a shell
flag-shell = bash, zsh, fish or powershell
flag-window = For tanchishe-window
about-man = Print the manual page
man-description = DESCRIPTION
man-description-text =
    Steer the snake to the food, and keep it off the walls and its own body.
    Every game is kept, and can be resumed or watched again.
    Arrows, WASD or HJKL steer. Space pauses, O hands over to the autopilot, and ? shows the other keys.
man-environment = ENVIRONMENT
man-environment-text =
    TANCHISHE_HOME replaces the folders for games and settings, which on Linux are ~/.local/share/tanchishe and ~/.config/tanchishe.
    NO_COLOR turns colours off.
man-exit = EXIT STATUS
man-exit-text = 0 on success, 1 when a check finds a difference, and 2 for bad input.
