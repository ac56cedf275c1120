## The command

about-learn = Write your own Snake, in a course. With no command, shows the lesson and checks each save
about-learn-start = Start a project of your own
about-learn-check = Check once, and exit 0 if every step passes
about-learn-play = Play your game as far as you have written it
about-learn-hint = Show a hint; then more; then the step's solution
flag-project-folder = The project's folder (default: this one)
flag-new-folder = A new or empty folder
flag-project-language = c, java, python or rust
flag-solved = Write the finished project
course-folder-has-files = the folder has files already. Name a new or empty one
course-no-project = there is no project of the course here. Start one with: tanchishe learn start my-snake --in c
course-cannot-watch = cannot watch it for changes: { $cause }. Use tanchishe learn check instead
course-started =
    Your project is ready. Open { $file } in an editor: it is the only file that you change.
    Then begin the course with this command, and leave it running:
    { "  " }tanchishe learn { $folder }

## Screens

course-step = Step { $number } of { $all }: { $title }
course-all-passed = All { $all } steps pass!
course-well-done = That passes. Well done!
course-under-lesson =
    Edit { $file }, and it is checked each time that you save.
    Enter shows what is wrong now. Ctrl-C leaves.
course-under-failure =
    Save to check again. Enter shows the lesson.
    For a hint, in another window: tanchishe learn hint { $folder }
course-under-error = Mend it and save, to check again.
course-hint-again = Run this again for more.
course-hint-last = Run this once more for the step's solution.
course-solution = This is how we wrote it: + marks the lines that this step adds, and - those that it removes. Your names may differ, so read it and then write your own.
course-ending = The game is finished, and it is yours. It builds and runs without tanchishe:
course-ideas = Next you could add a pause, a best score that is kept, or some walls.
course-play-facts =
    Your code is the rules
    { $passed } of { $all } steps pass
    { "" }
    Score { $score }
    Length { $length }
    Head { $head }
course-play-start = An arrow or Space starts. R begins again, and Q leaves.
course-play-keys = Arrows or WASD steer, Space pauses, R begins again, and Q leaves.
course-play-no-snake = There is no snake yet: it comes with step 2. Q leaves.
course-play-lost = Your code says that the game is lost. R begins again, and Q leaves.
course-play-won = Your code says that the game is won! R begins again, and Q leaves.

## The finished game

course-game-start = An arrow starts. Q quits.
course-game-lost = Game over. An arrow plays again. Q quits.
course-game-won = You won! An arrow plays again. Q quits.

## Comments in a project

course-note-file =
    The rules of Snake. This is the only file that the course has you change.
    Add any fields and functions, but keep the names that are here: the check calls them.
course-note-main = The screen and the keys, which are written for you. After the last step, run it like this:
course-note-header = What snake.c and main.c share. The course needs no change here.
course-note-cell = A cell is an x and a y. The top left is (0, 0); x grows to the right, and y grows downward.
course-note-direction = How x and y change with one move in each direction.
course-note-screen = For step 13: show a board, wait, and read a key.
course-note-read-key = Takes the oldest key that was pressed, or returns `None` if there is none.
course-note-read-key-c = Puts the oldest key that was pressed in *key, or returns false if there is none.
course-note-no-food = The value of food while the board has none.
course-note-random = For step 8: a random number below limit.
course-note-fields = Add whatever else the game must remember.
course-note-new = Step 2: a new game. The snake has length cells in row height / 2, with its tail at x = 0.
course-note-free = Frees all the memory that the game has allocated.
course-note-is-inside = Step 1: is (x, y) on the board?
course-note-body = Step 2: the snake's cells, head first.
course-note-body-c = Step 2: writes the snake's cells into cells, head first, and returns how many there are.
course-note-step = Steps 3, 5, 6 and 7: moves the snake by one cell.
course-note-turn = Steps 4 and 10: the player has pressed a direction.
course-note-place-food = Step 8: puts the food on a random free cell. With none left, the game is won.
course-note-score = Step 9: ten points for each food.
course-note-delay = Step 9: the milliseconds between two moves.
course-note-draw = Step 12: the board as text.
course-note-draw-c = Step 12: writes the board into text, as a string. It needs room for (width + 1) * height + 1 characters.
course-note-play = Step 13: plays one whole game.
course-note-play-c = Step 13: plays one whole game, with the three screen_ functions of snake.h.
course-note-accessors = Other files cannot see inside struct Game, so they use these.
course-note-arrows = An arrow arrives as several bytes, and is turned into w, a, s or d here.
course-note-square-cells = A character is tall and narrow, so a square cell takes two.
course-note-two-threads = Swing's thread adds the keys and the main thread takes them, so the queue must be safe for both.

## A failed check

course-not-compiled = It does not compile. Mend the first error first; the number after the file's name is its line:
course-not-loaded = The file could not be run. The last line has the cause, and its place is above it:
course-wide-mark = Line { $line } has a full-width '{ $mark }'. Code needs plain marks: switch your input method to English, and type it again.
course-load-endless = The file never finished loading. Is there a loop outside the functions?
course-case = A new game, { $width } wide and { $height } high, with a snake of { $length }.
course-tick = { "  " }{ $number }. { $calls }
course-tick-with-food = { "  " }{ $number }. with food at ({ $x },{ $y }): { $calls }
course-before = Before
course-expected = Expected
course-expected-about = Expected, roughly
course-got = Got
course-is-inside = ({ $x },{ $y }) is on the board, but `is_inside` says no. A dot is inside, and # outside.
course-is-outside = ({ $x },{ $y }) is off the board, but `is_inside` says yes. A dot is inside, and # outside.
course-bodies =
    `body` should be { $expected }
    `body` gave{ "      " }{ $got }
course-your-food = Your `food`: { $food }
course-draws = `place_food` was called { $count } times. This is how often each cell got the food.
course-times = A step took { $short } ns at length { $few }, and { $long } ns at length { $many }.
course-loop-story = In the first sleep the player pressed Right three times and then Up, and in the third sleep Left. Your board number { $number } is wrong.

## Slips

course-slip-hang = It had not returned after { $seconds } s. Look for a loop that never ends.
course-slip-flood = It printed megabytes. Look for a loop that prints and never ends.
course-slip-not-a-number = A whole number was needed, but it gave { $value }. Is a return missing, or did a division give a fraction?
course-slip-crash = It crashed. If there is a report below, begin at the line that it names. The usual causes are an index out of range, and a field that was never set.
course-slip-freed = Memory was used after it was freed. Take what you need from it and mend the pointers to it first, and free it last.
course-slip-overrun = It read or wrote past the end of an array. With n items, an index runs from 0 to n - 1, and the snake can grow to width * height cells.
course-slip-leak = A leak: after free_game, blocks of memory that were never freed: { $count }. Each malloc or calloc needs its free.
course-slip-nothing-inside = `is_inside` never says yes. Compare x with `width`, and y with `height`.
course-slip-sides = Width and height are swapped. x goes with `width`, and y with `height`.
course-slip-wall-near = A wall is one cell too near. Row 0, column 0 and the last row and column are all on the board.
course-slip-wall-far = A wall is one cell too far, or missing. x runs from 0 to `width` - 1, and y from 0 to `height` - 1. All four tests must hold.
course-slip-start-length = `body` has the wrong number of cells. Store `length` cells in `__init__`, and have `body` give them all.
course-slip-tail-first = The order is reversed. The head is the rightmost cell, and it comes first.
course-slip-start-place = The snake lies in the wrong place. Its row is `height` / 2, rounded down, and x runs from `length` - 1 to 0.
course-slip-still = The snake did not move. `step` must add a new head in front, and take the tail away.
course-slip-head = The head went to the wrong cell. It moves by one: right is x + 1, left x - 1, down y + 1, and up y - 1.
course-slip-following = The head is right, but the body did not follow it. If you shift the cells, begin at the tail, or each one overwrites the next.
course-slip-tail-kept = The snake grew without eating. When a head is added, the tail must go.
course-slip-shrinks = The snake shrank. Each step takes away one tail, and adds one head.
course-slip-no-turn = The snake did not turn. `turn` must remember the new direction, and `step` must use it.
course-slip-upside-down = Up and down are swapped. On a screen y grows downward, so up is y - 1.
course-slip-reverse = A snake cannot go backwards. Ignore a key that is the opposite of its direction.
course-slip-through-wall = The snake hit the wall, and the game went on. Work out the new head, ask `is_inside` about it, and set `state` to `LOST` if it is outside.
course-slip-moved-into-crash = In the step that crashes, the snake must stay as it was. Check first, and change the body only once the move is safe.
course-slip-moves-when-over = The game is over, and it still changed. Unless `state` is `PLAYING`, `step` must return at once.
course-slip-dies-early = The game ended with nothing in the way. Is the new head compared with a body that already has it, or with a cell that the tail has left?
course-slip-grows-late = The snake must cover one more cell in the very step that eats, and not a step later. When the new head is on `food`, simply keep the tail.
course-slip-grows-twice = It grew by two for one food. Keeping the tail is the growth, so do not add a tail as well.
course-slip-bite = The snake bit itself, and the game went on. Compare the new head with every cell of the body but the tail.
course-slip-tail = The head entered the cell that the tail is leaving, and that is no bite. Leave the tail out when you compare.
course-slip-no-food = A new game has no food. Write `place_food`, and call it in `__init__` once the snake is there.
course-slip-food-on-snake = The food is on the snake, or missing. Compare it with every cell; and after a meal, add the new head before you place the food.
course-slip-food-outside = The food is off the board. x must be below `width` and y below `height`, and neither is negative.
course-slip-food-stays = The food was eaten, and is still there. Call `place_food` once the new head is added.
course-slip-food-moves = The food changed without being eaten. Call `place_food` only after a meal.
course-slip-food-same = The food keeps landing in one place. Use a random number, and do not seed it each time: within one second, srand(time(NULL)) gives the same numbers.
course-slip-food-never = Some free cells never get the food. Check the range of your random numbers: it must take in the first and the last row and column.
course-slip-food-unfair = The free cells do not have the same chance. If you draw a cell of the snake, draw again rather than move along.
course-slip-full-board = The board is full, and `place_food` looks for a free cell for ever. Ask first: if the snake's length is `width` * `height`, the game is won.
course-slip-no-win = The snake fills the board, which wins the game. When no cell is free for food, set `state` to `WON`.
course-slip-early-win = The game was won with a cell still free. It takes a length of exactly `width` * `height`.
course-slip-score = With { $eaten } eaten, `score` should be { $expected }, and it is { $got }. Each food gives 10, and the first length gives nothing.
course-slip-delay = With { $eaten } eaten, `delay` should be { $expected }, and it is { $got }. It starts at 200, and loses 10 for each food, down to 60.
course-slip-quick-reverse = Two quick keys turned the snake back on itself. Put the turns in a queue, take one for each step, and compare a new key with the last one in the queue.
course-slip-queue = A turn was lost, added or late. Each step takes the oldest one; a key that repeats or reverses the one before it does not join the queue; and at most three wait.
course-slip-slow = The longer the snake, the slower a step. Something still shifts, copies or searches the whole body: adding a head, removing a tail and testing a cell each need no loop.
course-slip-draw-nothing = `draw` gives nothing yet. Use two loops, and write one character for each cell.
course-slip-draw-unended = The string has no end. Write a '\0' after its last character.
course-slip-draw-line-ends = The cells are right, and the line ends are not. Each row ends in one \n, the last one too.
course-slip-draw-shape = The rows have the wrong number or length. The outer loop is y and the inner one x, with one character for each cell, and no spaces or border.
course-slip-draw-symbols = Some characters are wrong. The head is @, the body a small o, the food * and a free cell a dot. Test for the head before the body.
course-slip-loop-nothing = The board on the screen never changes. `play` needs a loop that calls `step`, and gives `show` a new `draw` each time.
course-slip-loop-endless = The loop does not end. Call `step` each time round, and stop once `state` is not `PLAYING`.
course-slip-loop-sleep = Call `sleep` once for each step, with what `delay` returns at that moment.
course-slip-loop-keys = Each time round, call `read_key` until it has no more, give every key to `turn`, and then make one step. With one key a round, a key that is held down makes every turn late.
course-slip-loop-score = `show` was given the wrong score. Give it what `score` returns.
