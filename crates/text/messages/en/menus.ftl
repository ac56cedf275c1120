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
mode-arcade-cheer = The faster it gets, the sooner you must turn.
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
size-small = Small
size-normal = Normal
size-large = Large
size-huge = Huge
step-less = Previous: { $what }
step-more = Next: { $what }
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
command-third-up = Up (player 3)
command-third-down = Down (player 3)
command-third-left = Left (player 3)
command-third-right = Right (player 3)
command-fourth-up = Up (player 4)
command-fourth-down = Down (player 4)
command-fourth-left = Left (player 4)
command-fourth-right = Right (player 4)
command-autopilot = Autopilot
command-path = Show path
command-help = Help
settings-default-used = { $problem }; using the default
settings-damaged = broken TOML ({ $detail }); the file is left as it is, and changes are not saved
settings-not-a-table = must be a table
settings-no-such-key = '{ $value }' is not a key
settings-misspelt = '{ $value }' is not a setting; did you mean '{ $guess }'?
settings-wide-sign = { $sign } is a curly quote or a full-width sign; write { $plain } instead. The file is left as it is, and changes are not saved
