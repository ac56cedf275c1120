## Lessons

lesson-board-title = The board
lesson-board =
    The board is a grid, and two numbers name each cell: x is its column and y its row. Both count from 0, so on a board that is 5 wide the last column is x = 4. Note that y grows downward.
    { "" }
    Your task: `is_inside`. It says whether (x, y) is on the board, whose size is already in `width` and `height`.
lesson-board-in-c = In C that is game->width, and "and" is &&.
lesson-board-in-python = In a method, that is self.width.
lesson-board-in-rust = In a method, that is self.width.
lesson-board-nudge = A cell can be off the board in four ways. Write one comparison for each.
lesson-board-more = x must be at least 0 and below `width`; y at least 0 and below `height`. Join the four with "and", and return that.
lesson-snake-title = A snake
lesson-snake =
    A snake is a list of cells: the head @ comes first, and the tail last. It begins with `length` cells in the middle row (y = `height` / 2, rounded down), with its tail at x = 0 and its head to the right.
    { "" }
    Your task: add a field for the cells, fill it in `__init__`, and have `body` give them. An array or a linked list will do.
    Then run tanchishe learn play in your project's folder, to see it.
lesson-snake-in-c = It can grow to width * height cells. Get them with calloc, and free them in free_game.
lesson-snake-nudge = What is the x of cell number i, if the head is number 0? Try it on the three in the picture.
lesson-snake-more = Cell i is (`length` - 1 - i, `height` / 2). Or write a function that adds a cell at the front, and call it for x from 0 to `length` - 1: the next step needs it too.
lesson-moving-title = Moving
lesson-moving =
    Every cell of a snake seems to move, but only its ends change: a new head appears in front, and the tail goes. The cells between stay where they are.
    { "" }
    Your task: `step` moves the snake one cell to the right. Work out the new head, add it at the front, and remove the last cell. Never mind the walls yet.
lesson-moving-nudge = The new head is just right of the old one. What are its x and y?
lesson-moving-more = The new head is (x + 1, y). With an array, begin at the last cell and give each the value of the one before it; then write the new head at index 0.
lesson-turning-title = Turning, and not backwards
lesson-turning =
    A key does not move the snake. It changes the heading, and the next `step` goes that way. Up is y - 1, and down y + 1. A snake that went backwards would bite its own neck, so the opposite key is ignored.
    { "" }
    Your task: keep a heading, which is `RIGHT` at first. `turn` changes it, and `step` uses it to find the new head.
lesson-turning-nudge = `turn` does one thing: unless the new direction is opposite to the heading, it remembers it.
lesson-turning-more = There are two opposite pairs: `UP` and `DOWN`, and `LEFT` and `RIGHT`. In `step`, the heading says whether x or y gains 1 or loses 1.
lesson-walls-title = Walls
lesson-walls =
    Outside the board is the wall. Look before you move: work out the new head, and if it is in the wall, set `state` to `LOST` and leave the snake as it is. So a snake is never off the board.
    { "" }
    Your task: use your `is_inside` in `step`. Once the game is over, `step` must do nothing.
lesson-walls-nudge = `step` needs two early returns. One is at its very start. Where is the other?
lesson-walls-more = At the start, return unless `state` is `PLAYING`. After you have the new head, and before you change the body: if it is not inside, set `LOST` and return.
lesson-eating-title = Eating and growing
lesson-eating =
    Growing needs no new cell behind the tail. A plain move adds a head and removes the tail. A meal adds the head and keeps the tail, and so the snake is one longer.
    { "" }
    Your task: in `step`, keep the tail if the new head is on `food`. The check puts the food down for you until step 8. While there is none, `food` is `None`.
lesson-eating-nudge = You need no new action. One that you have must sometimes be left out.
lesson-eating-more = Compare the new head with `food`: both x and y must be equal. Remove the tail only if they differ, and add the head either way.
lesson-biting-title = Biting yourself, and following your tail
lesson-biting =
    A head that lands on the body is like a wall: the game is `LOST`, and the snake stays. There is one exception, which many tutorials miss. The tail leaves in the same step, so its cell is safe. The snake on the right can circle for ever.
    { "" }
    Your task: add this check to `step`. Write a function that says whether a cell is on the snake, since later steps need it too.
lesson-biting-nudge = Check before you change the body. Which cell need not be compared?
lesson-biting-more = If the new head is on the snake and is not its last cell, set `LOST` and return. Food is never on the snake, so a step that follows the tail never grows.
lesson-food-title = Placing food, and the full board
lesson-food =
    Food lands on a free cell, and each has the same chance. You can draw cells until one is free, or list the free ones and pick. Take care: on a full board the drawing would never end. That is when the player wins.
    { "" }
    Your task: `place_food`. With no free cell, set `food` to `None` and `state` to `WON`. Call it in a new game, and after each meal.
lesson-food-in-c = rand() % n gives 0 to n - 1. main.c calls srand once, so do not call it here.
lesson-food-in-java = nextInt(n) of a java.util.Random gives 0 to n - 1.
lesson-food-in-python = random.randrange(n) gives 0 to n - 1, and random.choice picks from a list.
lesson-food-in-rust = The file's random_below(n) gives 0 to n - 1.
lesson-food-nudge = Deal with the full board first. How can you tell that no cell is free, without looking for one?
lesson-food-more = If the length is `width` * `height`, win and return. Otherwise draw x and y until that cell is not on the snake. In `step`, call it only after the new head is added.
lesson-score-title = Score and speed
lesson-score =
    Each meal raises the score and the speed. Both follow from one number, the count of foods eaten. Keep only that, and they can never disagree. The speed needs a limit, or the delay would reach 0 and go below it.
    { "" }
    Your task: `score` is 10 for each food. `delay` is the milliseconds between two steps: 200 at first, 10 less for each food, and never under 60.
lesson-score-nudge = Add a field that counts. Where does it go up?
lesson-score-more = Add one in `step` at each meal. `score` is 10 times the count. `delay` is 200 less 10 times the count, or 60 if that is more.
lesson-quick-keys-title = Two quick keys
lesson-quick-keys =
    For a tight turn, a player presses two keys within one step. Heading right, Up and then Left each look legal; but the snake has not moved, so it goes left into its neck. The cure is a queue, with one turn for each step.
    { "" }
    Your task: `turn` adds the key to a queue of at most three. It skips a key that repeats or reverses the last direction: the queue's last, or the heading if the queue is empty. `step` begins by taking the oldest as the heading.
lesson-quick-keys-nudge = `turn` no longer changes the heading. With which direction must a new key be compared?
lesson-quick-keys-more = In `turn`, take the queue's last, or else the heading. Add the key if it is neither that nor its opposite, and fewer than three wait. In `step`, before you find the new head, take the first if there is one.
lesson-constant-time-title = A move in constant time
lesson-constant-time =
    With n cells, shifting an array takes n moves, and so does searching it: that is O(n). Both can be O(1), the same at any length, which interviews like to ask for:
    { "  " }keep the body in a deque, which adds and removes at either end;
    { "  " }and keep a set or a table of the cells that are taken.
    { "" }
    Your task: make `step` go through the body no more. The check uses a snake of 60000.
lesson-constant-time-in-c = In C, treat the array as a ring: keep the head's index, and lower it for each new head, from 0 round to the end. The table is width * height bools.
lesson-constant-time-in-java = In Java, use an ArrayDeque and a boolean[height][width].
lesson-constant-time-in-python = In Python, use a deque and a set.
lesson-constant-time-in-rust = In Rust, use a VecDeque and a HashSet.
lesson-constant-time-nudge = Only three things touch the body: adding a head, removing the tail, and testing a cell. Make each a function, and then change them one by one.
lesson-constant-time-more = Mark a cell as taken when it becomes the head, and as free when the tail leaves it. A test then only reads the mark. The order matters: remove the tail first, or a snake that follows its tail marks its own head as free.
lesson-drawing-title = Drawing
lesson-drawing =
    The rules are done, and you have drawn nothing yet. That is on purpose: rules that are kept apart from the screen can be tested, and can be given any screen.
    { "" }
    Your task: `draw` turns the board into text, row by row from the top. Each cell is one character: @ for the head, o for the body, * for the food, and a dot if it is free. Each row ends with \n.
lesson-drawing-in-c = Remember the '\0' at the end of the string.
lesson-drawing-nudge = It takes two loops. Text is written row by row, so is the outer one x or y?
lesson-drawing-more = The outer loop is y, and the inner one x. Ask of each cell in turn: is it the head, is it on the snake, is it the food? After the inner loop, add the line end.
lesson-loop-title = The loop
lesson-loop =
    Nearly every game is this loop: show, wait, read the input, update. The screen and the keys are written for you: `show` takes a board and a score, `sleep` waits some milliseconds, and `read_key` takes one key at a time.
    { "" }
    Your task: `play`. For as long as the game is `PLAYING`, sleep for `delay`, give every key that was pressed to `turn`, make a step, and show the board.
lesson-loop-nudge = There is a small loop inside the big one. What does it read?
lesson-loop-more = Show the board once. Then, while `state` is `PLAYING`: `sleep`; `turn` for as long as `read_key` has a key; `step`; and give `show` what `draw` and `score` return.
