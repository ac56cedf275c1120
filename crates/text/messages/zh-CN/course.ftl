## The command

about-learn = 跟着课程写一个自己的贪吃蛇。不带子命令时显示当前这一课，每次保存都会检查
about-learn-start = 新建一个项目
about-learn-check = 检查一次；全部通过时以 0 退出
about-learn-play = 玩你写到现在的游戏
about-learn-hint = 看提示；再运行会多给一些，第三次给出答案
flag-project-folder = 项目所在的文件夹（默认：当前文件夹）
flag-new-folder = 一个新的或空的文件夹
flag-project-language = c、java、python 或 rust
flag-solved = 写出已经完成的项目
course-folder-has-files = 这个文件夹里已经有文件了。请换一个新的或空的文件夹
course-no-project = 这里没有课程项目。新建一个：tanchishe learn start my-snake --in c
course-cannot-watch = 无法监视文件的改动：{ $cause }。可以改用 tanchishe learn check
course-started =
    项目建好了。请用编辑器打开 { $file }，整个课程只需要改这一个文件。
    然后运行下面的命令开始上课，并让它一直开着：
    { "  " }tanchishe learn { $folder }

## Screens

course-step = 第 { $number } 课（共 { $all } 课）：{ $title }
course-all-passed = { $all } 课全部通过！
course-well-done = 通过了，做得好！
course-under-lesson =
    改好 { $file } 后保存，就会自动检查。
    回车：看看现在差在哪里。Ctrl-C：退出。
course-under-failure =
    保存后会再次检查。回车：再看一遍讲解。
    想要提示，请在另一个窗口运行：tanchishe learn hint { $folder }
course-under-error = 改好后保存，就会再次检查。
course-hint-again = 还不够？再运行一次，会多给一些。
course-hint-last = 再运行一次，会给出这一课的答案。
course-solution = 我们的写法如下：+ 是这一课加的行，- 是删掉的行。你的变量名可能不同，请看懂之后自己写一遍。
course-ending = 游戏写完了。它是你的，编译和运行都不再需要 tanchishe：
course-ideas = 接下来可以试试：加上暂停，保存最高分，或者放几堵墙。
course-play-facts =
    规则来自你的代码
    已通过 { $passed }/{ $all } 课
    { "" }
    得分 { $score }
    长度 { $length }
    蛇头 { $head }
course-play-start = 按方向键或空格开始。R 重来，Q 退出。
course-play-keys = 方向键或 WASD 转向，空格暂停，R 重来，Q 退出。
course-play-no-snake = 还没有蛇：做完第 2 课，它就会出现。Q 退出。
course-play-lost = 你的代码说：输了。R 重来，Q 退出。
course-play-won = 你的代码说：赢了！R 重来，Q 退出。

## The finished game

course-game-start = 按方向键开始，Q 退出
course-game-lost = 游戏结束。按方向键再来一局，Q 退出
course-game-won = 你赢了！按方向键再来一局，Q 退出

## Comments in a project

course-note-file =
    贪吃蛇的规则。整个课程只需要改这个文件。
    可以随意添加变量和函数，但请保留已有的名字：检查程序靠它们调用你的代码。
course-note-main = 窗口和键盘，已经写好了。学完课程后这样运行：
course-note-header = snake.c 和 main.c 共用的声明。课程里不需要改它。
course-note-cell = 一个格子用 x 和 y 表示。左上角是 (0, 0)，x 向右增大，y 向下增大。
course-note-direction = 朝每个方向走一格时，x 和 y 的变化。
course-note-screen = 第 13 课会用到：显示棋盘、等待、读取按键。
course-note-read-key = 取出最早按下的键；没有按键时返回 `None`。
course-note-read-key-c = 把最早按下的键存进 *key；没有按键时返回 false。
course-note-no-food = 棋盘上没有食物时，food 就是这个值。
course-note-random = 第 8 课会用到：一个小于 limit 的随机数。
course-note-fields = 需要记住的东西都加在这里。
course-note-new = 第 2 课：开始新的一局。蛇有 length 节，横躺在 y = height / 2 这一行，尾巴在 x = 0。
course-note-free = 申请过的内存，都要在这里释放。
course-note-is-inside = 第 1 课：(x, y) 在棋盘上吗？
course-note-body = 第 2 课：蛇的每一格，蛇头在最前。
course-note-body-c = 第 2 课：把蛇的每一格写进 cells，蛇头在最前，并返回格数。
course-note-step = 第 3、5、6、7 课：蛇向前走一格。
course-note-turn = 第 4、10 课：玩家按了一个方向键。
course-note-place-food = 第 8 课：把食物放到随机的空格上。没有空格就是赢了。
course-note-score = 第 9 课：每个食物 10 分。
course-note-delay = 第 9 课：两步之间隔多少毫秒。
course-note-draw = 第 12 课：把棋盘画成一段文字。
course-note-draw-c = 第 12 课：把棋盘画成字符串，写进 text。text 至少要有 (width + 1) * height + 1 个字符的空间。
course-note-play = 第 13 课：玩一整局。
course-note-play-c = 第 13 课：玩一整局。snake.h 里的三个 screen_ 函数可以直接调用。
course-note-accessors = 其他文件看不到 struct Game 的内部，所以通过这三个函数来访问。
course-note-arrows = 一个方向键会送来好几个字节，这里把它换成 w、a、s、d。
course-note-square-cells = 字符又高又窄，每格画两个字符才是方的。
course-note-two-threads = 按键来自 Swing 的线程，游戏在主线程里读取，所以要用线程安全的队列。

## A failed check

course-not-compiled = 编译没有通过。先改第一个错误，文件名后面的数字就是行号：
course-not-loaded = 文件无法运行。请看最后一行的原因和它上面的行号：
course-wide-mark = 第 { $line } 行有一个全角的“{ $mark }”。代码里的标点必须是英文的：请切换到英文输入法，重新输入。
course-load-endless = 文件一直没有加载完。是不是在函数外面写了循环？
course-case = 新的一局：宽 { $width }，高 { $height }，蛇长 { $length }。
course-tick = { "  " }{ $number }. { $calls }
course-tick-with-food = { "  " }{ $number }. 食物在 ({ $x },{ $y })：{ $calls }
course-before = 最后一步之前
course-expected = 应该是
course-expected-about = 应该大约是
course-got = 你的是
course-is-inside = ({ $x },{ $y }) 在棋盘上，`is_inside` 却说不在。图中的点是棋盘，# 是外面一圈。
course-is-outside = ({ $x },{ $y }) 不在棋盘上，`is_inside` 却说在。图中的点是棋盘，# 是外面一圈。
course-bodies =
    `body` 应该是 { $expected }
    `body` 你的是 { $got }
course-your-food = 你的 `food`：{ $food }
course-draws = 调用 `place_food` { $count } 次，食物落在每一格的次数如下。
course-times = 蛇长 { $few } 时走一步要 { $short } 纳秒，蛇长 { $many } 时要 { $long } 纳秒。
course-loop-story = 第一次等待时，玩家按了三下右、一下上；第三次等待时按了左。你显示的第 { $number } 个画面不对。

## Slips

course-slip-hang = 过了 { $seconds } 秒还没有返回。找找哪个循环停不下来。
course-slip-flood = 它输出了好几兆文字。找找哪个循环在不停地输出。
course-slip-not-a-number = 这里应该是整数，得到的却是 { $value }。是不是漏了 return，或者除法得到了小数？
course-slip-crash = 程序崩溃了。如果下面有说明，先看它指出的那一行；常见的原因是下标越界，或者用了还没有赋值的变量。
course-slip-freed = 用到了已经 free 的内存。先取出要用的值、改好指向它的指针，最后再 free。
course-slip-overrun = 读写越过了数组的边界。有 n 个元素时，下标是 0 到 n - 1；蛇最长会有 width * height 节。
course-slip-leak = 内存泄漏：free_game 之后，还有 { $count } 块内存没有释放。每个 malloc 或 calloc 都要有对应的 free。
course-slip-nothing-inside = `is_inside` 还从来不返回真。请把 x 和 `width` 比较，把 y 和 `height` 比较。
course-slip-sides = 宽和高弄反了。x 和 `width` 比较，y 和 `height` 比较。
course-slip-wall-near = 墙近了一格。第 0 行、第 0 列，还有最后一行、最后一列，都在棋盘上。
course-slip-wall-far = 有一面墙远了一格，或者漏掉了。x 从 0 到 `width` - 1，y 从 0 到 `height` - 1，四个条件要同时成立。
course-slip-start-length = `body` 给出的格数不对。在 `__init__` 里记下 `length` 个格子，再由 `body` 全部交出来。
course-slip-tail-first = 顺序反了。蛇头在最右边，要排在第一个。
course-slip-start-place = 蛇的位置不对。它在 y = `height` / 2（向下取整）这一行，x 从 `length` - 1 到 0。
course-slip-still = 蛇没有动。`step` 要在前面加一个新的蛇头，再去掉蛇尾。
course-slip-head = 蛇头到了错误的格子。每步只走一格：向右是 x + 1，向左是 x - 1，向下是 y + 1，向上是 y - 1。
course-slip-following = 蛇头对了，身体没有跟上。如果是逐节挪动，要从尾巴往头挪，否则还没用到的值会先被覆盖。
course-slip-tail-kept = 没吃到食物，蛇却变长了。加上蛇头之后，要去掉蛇尾。
course-slip-shrinks = 蛇变短了。每一步只去掉一节蛇尾，并且要加上新的蛇头。
course-slip-no-turn = 蛇没有转弯。`turn` 要记下新的方向，`step` 要按记下的方向走。
course-slip-upside-down = 上下反了。屏幕上的 y 向下增大，所以向上是 y - 1。
course-slip-reverse = 蛇不能掉头。和前进方向相反的按键，要直接忽略。
course-slip-through-wall = 蛇撞了墙，游戏却没有结束。先算出新的蛇头，用 `is_inside` 检查它，不在棋盘上就把 `state` 设为 `LOST`。
course-slip-moved-into-crash = 撞上的那一步，蛇应该留在原地。先检查，确认安全之后再改动身体。
course-slip-moves-when-over = 游戏已经结束，却还有变化。`state` 不是 `PLAYING` 时，`step` 要直接返回。
course-slip-dies-early = 什么都没撞到，游戏却结束了。是不是先把新蛇头加进了身体，再拿它和身体比较？或者蛇尾离开的格子还算在身体里？
course-slip-grows-late = 吃到食物的这一步，蛇就要多占一格，不能等到下一步。蛇头和 `food` 在同一格时，不去掉蛇尾就行了。
course-slip-grows-twice = 一个食物长了两节。保留蛇尾就已经长了一节，不要再补一节。
course-slip-bite = 蛇咬到了自己，游戏却没有结束。新的蛇头要和身体的每一节比较，只有蛇尾除外。
course-slip-tail = 蛇头进入的是蛇尾正要离开的格子，这不算咬到自己。比较时请跳过蛇尾。
course-slip-no-food = 新的一局没有食物。写好 `place_food`，并在 `__init__` 里摆好蛇之后调用它。
course-slip-food-on-snake = 食物落在了蛇身上，或者没有放出来。要和蛇的每一节比较；吃到食物后，先加上新蛇头，再放食物。
course-slip-food-outside = 食物落在了棋盘外面。x 要小于 `width`，y 要小于 `height`，都不能是负数。
course-slip-food-stays = 食物被吃掉之后还在原处。加上新蛇头之后，调用 `place_food`。
course-slip-food-moves = 没有吃到，食物却变了。只有吃到时才调用 `place_food`。
course-slip-food-same = 食物总是落在同一个地方。要用随机数，而且不要每次都重设种子：同一秒里 srand(time(NULL)) 会给出同样的数。
course-slip-food-never = 有的空格从来得不到食物。检查随机数的范围：第 0 行、第 0 列和最后一行、最后一列都要包括。
course-slip-food-unfair = 每个空格的机会不一样。抽到蛇身时不要挪到旁边，要重新抽。
course-slip-full-board = 棋盘满了，`place_food` 还在不停地找空格。找之前先判断：蛇长等于 `width` * `height`，就是赢了。
course-slip-no-win = 蛇占满了棋盘，这就是赢了。没有空格可以放食物时，把 `state` 设为 `WON`。
course-slip-early-win = 还有空格，却已经算赢了。蛇长正好等于 `width` * `height` 才是赢。
course-slip-score = 吃了 { $eaten } 个食物，`score` 应该是 { $expected }，你的是 { $got }。每个食物 10 分，开局的长度不算分。
course-slip-delay = 吃了 { $eaten } 个食物，`delay` 应该是 { $expected }，你的是 { $got }。从 200 开始，每个食物减 10，最少 60。
course-slip-quick-reverse = 两次很快的按键让蛇掉了头。把转向排进队列，每步只取一个；新的按键要和队列里最后一个方向比较。
course-slip-queue = 有的转向丢了、多了或者晚了。每步从队头取一个；和前一个方向相同或相反的按键不排队；最多排三个。
course-slip-slow = 蛇越长，走一步就越慢。看看哪里还在挪动、复制或逐节查找整个身体：加蛇头、去蛇尾、查一个格子，都不该用循环。
course-slip-draw-nothing = `draw` 还什么都没有画。用两层循环，每个格子写一个字符。
course-slip-draw-unended = 字符串没有结尾。最后要写一个 '\0'。
course-slip-draw-line-ends = 字符都对，换行不对。每一行的末尾都要有一个 \n，最后一行也一样。
course-slip-draw-shape = 行数或每行的长度不对。外层循环是 y，内层是 x；每格一个字符，不加空格和边框。
course-slip-draw-symbols = 有的字符不对。蛇头是 @，身体是小写的 o，食物是 *，空格是英文句点。先判断蛇头，再判断身体。
course-slip-loop-nothing = 屏幕上的棋盘没有变化。`play` 要用一个循环，反复调用 `step`，每次都用 `show` 显示 `draw` 的结果。
course-slip-loop-endless = 循环停不下来。每一轮都要调用 `step`，`state` 不是 `PLAYING` 时就结束。
course-slip-loop-sleep = 每走一步要调用一次 `sleep`，时长是 `delay` 当时的返回值。
course-slip-loop-keys = 每一轮都要反复调用 `read_key`，直到没有按键为止，把每个键交给 `turn`，然后只走一步。每轮只读一个键的话，按住不放的键会让转向变迟。
course-slip-loop-score = 交给 `show` 的得分不对。它应该是 `score` 的返回值。
