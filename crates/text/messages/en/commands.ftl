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
flag-theme = fields, coast, orchard, castle, mirrors, volcano, dark, console, worm, sprint, arcade or contrast
flag-case = Play the puzzle on the board and food of this JSON case
flag-case-file = A case as JSON, or - for standard input
flag-food = Food in order of appearance, as [[row,column],...]
flag-moves = U D L R turn; outside the puzzle . goes straight and + - shift gear; - alone reads standard input
flag-trace = Draw the board after each move
flag-json = Print JSON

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
