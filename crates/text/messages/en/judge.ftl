## The judge

about-judge = Check your own solution of LeetCode 353, Design Snake Game
flag-solution-file = A file with your SnakeGame class
flag-solution-command = After --, a command that speaks the protocol
flag-own-case = Play this one case beside the reference: a file, its text, or - for standard input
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
judge-no-class = no class to judge. It needs this shape: { $shape }
judge-shape = The judge calls this shape: { $shape }
judge-no-tool = { $language } needs { $tool }, which is not on the PATH. Get it from { $page } or, on Debian and Ubuntu, with: sudo apt install { $package }
judge-no-language = a class's file must end in .py, .java, .c, .cpp, .js, .ts, .go or .rs. A program that speaks the protocol goes after --
judge-no-lodash = it uses lodash, which the site supplies and this computer lacks. Get it with: npm install --global lodash
judge-other-language = { $language } is not supported as a class. A program that speaks the protocol goes after --
judge-extra-word = unexpected '{ $value }': give one file or one command. A command goes after --
judge-no-folder = cannot write in { $folder }: { $cause }
judge-not-again = the solution loaded once, and then would not load again
judge-not-compiled = The solution does not compile:
judge-not-loaded = The solution could not be loaded:
judge-load-endless = Timed out: the solution never finished loading. Is there a loop outside the class?
judge-not-a-number = move returned { $value }, which is not a whole number.
judge-flood = Too much output: the solution printed megabytes in one game.
judge-slip = Likely slip: { $slip }
judge-paste = To paste into the site:
judge-paste-both = To paste into the site, as two cases in a row:
judge-paste-file = The case is long. Its two lines for the site are in { $file }
judge-step = To follow your class move by move:
judge-reference = To see the right game drawn:
judge-printed = It printed:
judge-columns = { "  " }move    head         expected   actual
judge-agrees = Right: every move agrees with the reference.
judge-outside = This case is outside the problem's own limits, so the judge would fail nobody on it.
cost =
    A move took { $short } ns at length { $few }, and { $long } ns at length { $many }.
    { $advice }
cost-too-slow =
    It ran out of time on the way to length { $many }.
    { $advice }
cost-untimed = The cost of a move could not be measured: a short snake did not get round a 400x302 board.
advice-long-snake = Advice: it goes wrong on the way to length { $many }, so a move's cost was not measured. The problem has at most 50 foods.
advice-whole-board = Advice: the constructor fills in the whole board, which may be 10,000x10,000. Keep only the snake's cells.
advice-largest-board = Advice: it runs out of time or memory on a board of 10,000x10,000. Keep only the snake's cells.
advice-no-food = Advice: it fails with an empty food list. The problem promises at least one food.
advice-two-games = Advice: two games at once disturb each other, so instances share state. The sites play one at a time.
slip-tail = the tail leaves its cell before the head arrives, so take the tail out before you look for a bite.
slip-twice = it grows by two for each food. A meal either keeps the tail or adds one, and not both.
slip-rows = rows and columns are swapped. A food is [row, column], and U and D change the row.
slip-sides = width and height are swapped. The width counts columns, and the height rows.
slip-last-food = the last food. It counts like any other, and the game goes on after it with none.
slip-wall = a wall is missed. Rows run from 0 to height - 1, and columns from 0 to width - 1.
slip-edge = a wall is one cell too near. The last row and the last column are on the board.
slip-bite = the head runs into the body unnoticed. Check that the body grows with each food, and holds every cell.
slip-left-behind = a cell that the tail has left still counts as taken.
slip-joined = two cells share a key. Row 1, column 11 and row 11, column 1 are both 111 unless something stands between the numbers.
slip-keys = a free cell is taken for one of the body's, as when two cells share a key. row * width + column never repeats.
slip-order = a later food is eaten early. Only the current one is on the board.
slip-eaten = a food that was eaten is eaten again.
slip-strings = == on two Strings compares the objects. Use equals.
slip-uneaten = the food is not eaten, or the score not counted. Check how the head is compared with the food.
slip-boxed = == on two Integers compares the objects, which works only up to 127. Use equals, or int.
slip-is = 'is' on two numbers compares the objects, which works only up to 256. Use ==.
slip-shared = instances share state. This case passes alone and fails after another game, so make every field in the constructor.
slip-unsteady = this case failed once, and passed when it ran alone. Look for state that outlives a game, or a field that is never set.
