## Lessons

lesson-board-title = 棋盘
lesson-board =
    棋盘是一张方格纸，每个格子用两个数来表示：x 是第几列，y 是第几行。它们都从 0 数起，所以宽为 5 时，最右边一列是 x = 4。注意 y 是向下增大的，和数学课上相反。
    { "" }
    请你写：`is_inside`。(x, y) 在棋盘上就返回真，否则返回假。棋盘的大小已经存在 `width` 和 `height` 里了。
lesson-board-in-c = 在 C 里写作 game->width；“并且”写作 &&。
lesson-board-in-python = 在方法里写作 self.width。
lesson-board-in-rust = 在方法里写作 self.width。
lesson-board-nudge = 一个格子可能从四个方向出界。每个方向写一个比较。
lesson-board-more = x 要大于等于 0 且小于 `width`，y 要大于等于 0 且小于 `height`。把四个条件用“并且”连起来返回。
lesson-snake-title = 一条蛇
lesson-snake =
    蛇就是一串格子，第一个是蛇头 @，最后一个是蛇尾。开局时它有 `length` 节，横躺在中间一行（y = `height` / 2，向下取整），尾巴在 x = 0，头朝右。
    { "" }
    请你写：加一个变量来存这串格子，在 `__init__` 里填好，再让 `body` 把它们交出来。数组、链表都可以。
    做完之后，在项目文件夹里运行 tanchishe learn play，就能看到它。
lesson-snake-in-c = 蛇最长有 width * height 节。用 calloc 申请，别忘了在 free_game 里释放。
lesson-snake-nudge = 第 i 节（蛇头是第 0 节）的 x 是多少？用图里的三节试一试。
lesson-snake-more = 第 i 节是 (`length` - 1 - i, `height` / 2)。也可以写一个“在最前面加一格”的函数，让 x 从 0 循环到 `length` - 1 去调用它，下一课正好还用得上。
lesson-moving-title = 前进
lesson-moving =
    蛇看起来每一节都在动，其实只有两头在变：前面多出一个新的蛇头，后面少了一节蛇尾，中间的格子还是那些。
    { "" }
    请你写：`step`，让蛇向右走一格。先算出新蛇头的位置，把它加到最前面，再去掉最后一节。现在还不用管墙。
lesson-moving-nudge = 新蛇头就在旧蛇头的右边。它的 x 和 y 各是多少？
lesson-moving-more = 新蛇头是 (x + 1, y)。用数组的话，从最后一节开始，让每一节等于它前面那一节，最后再把新蛇头写进第 0 个。
lesson-turning-title = 转弯，但不能掉头
lesson-turning =
    按键并不让蛇移动，只是改变它的朝向；下一次 `step` 才朝那边走。向上是 y - 1，向下是 y + 1。蛇不能掉头，否则会一头撞上自己的脖子，所以相反方向的按键要忽略。
    { "" }
    请你写：加一个变量记住朝向，开局是 `RIGHT`。`turn` 改变它，`step` 按它来算新蛇头。
lesson-turning-nudge = `turn` 只做一件事：新方向不和现在的朝向相反，就记下来。
lesson-turning-more = 相反的只有两对：`UP` 和 `DOWN`，`LEFT` 和 `RIGHT`。在 `step` 里，按朝向给蛇头的 x 或 y 加 1 或减 1。
lesson-walls-title = 墙
lesson-walls =
    棋盘外面就是墙。要先看再走：算出新蛇头之后先检查，撞墙了就把 `state` 设为 `LOST`，蛇留在原地。这样蛇永远不会出现在棋盘外面。
    { "" }
    请你写：在 `step` 里用上第 1 课的 `is_inside`。游戏结束之后，`step` 什么都不该再做。
lesson-walls-nudge = `step` 需要两处提前返回。一处在最开头，另一处在哪里？
lesson-walls-more = 开头：`state` 不是 `PLAYING` 就返回。算出新蛇头之后、改动身体之前：它不在棋盘上，就设为 `LOST` 并返回。
lesson-eating-title = 吃东西，长身体
lesson-eating =
    变长不需要在尾巴后面再接一节。平时是加一个头、去一个尾；吃到食物时只加头、不去尾，蛇自然就长了一节。
    { "" }
    请你写：在 `step` 里，新蛇头和 `food` 在同一格时保留蛇尾。现在由检查程序替你摆放食物，第 8 课再自己来。没有食物时，`food` 是 `None`。
lesson-eating-nudge = 不用加新的动作，只要让已有的一个动作有时不做。
lesson-eating-more = 先比较新蛇头和 `food`，x 和 y 都相同才算吃到。没吃到才去掉蛇尾；不管吃没吃到，都加上新蛇头。
lesson-biting-title = 咬到自己，追着尾巴
lesson-biting =
    新蛇头落在自己身上，和撞墙一样：`LOST`，蛇留在原地。但有一个例外，很多教程都写错了：蛇尾在同一步里就会离开，所以走进蛇尾那一格是安全的。右图的蛇可以一直这样绕圈。
    { "" }
    请你写：在 `step` 里加上这个检查。最好单独写一个函数，判断某一格在不在蛇身上，后面还会用到。
lesson-biting-nudge = 检查要放在改动身体之前。哪一节不用比较？
lesson-biting-more = 新蛇头在蛇身上，并且不是最后一节，就设为 `LOST` 并返回。食物不会在蛇身上，所以追尾巴的那一步一定不会变长。
lesson-food-title = 放食物，以及满棋盘
lesson-food =
    食物要落在空格上，而且每个空格的机会一样。可以随机抽格子，抽到蛇身就重抽；也可以列出所有空格再挑一个。小心：蛇占满棋盘时没有空格，重抽会永远停不下来。这时玩家赢了。
    { "" }
    请你写：`place_food`。没有空格时，把 `food` 设为 `None`，`state` 设为 `WON`。开局时调用它，每次吃到食物后也调用它。
lesson-food-in-c = rand() % n 得到 0 到 n - 1。main.c 已经调用过 srand，这里不要再调用。
lesson-food-in-java = java.util.Random 的 nextInt(n) 得到 0 到 n - 1。
lesson-food-in-python = random.randrange(n) 得到 0 到 n - 1，random.choice 从列表里挑一个。
lesson-food-in-rust = 文件里的 random_below(n) 得到 0 到 n - 1。
lesson-food-nudge = 先处理满棋盘。不用找空格，怎样知道已经没有空格了？
lesson-food-more = 蛇长等于 `width` * `height` 就是赢了，直接返回。否则反复抽 x 和 y，直到这一格不在蛇身上。在 `step` 里，要先加上新蛇头，再调用它。
lesson-score-title = 得分和速度
lesson-score =
    吃得越多，分越高，蛇也越快。两者都能从同一个数算出来：已经吃了几个食物。只记这一个数，它们就不会对不上。速度要有上限，否则间隔会减到 0，甚至变成负数。
    { "" }
    请你写：`score`，每个食物 10 分。`delay`，两步之间的毫秒数：从 200 开始，每个食物减 10，最少 60。
lesson-score-nudge = 加一个计数的变量。它应该在哪里加一？
lesson-score-more = 在 `step` 里吃到食物时加一。`score` 是它的 10 倍；`delay` 是 200 减去它的 10 倍，再和 60 比较，取大的那个。
lesson-quick-keys-title = 连按两下
lesson-quick-keys =
    玩家想急转弯时，会在一步之内连按两下。蛇正向右，按“上”再按“左”：两次都不算掉头，可是蛇还没动，结果就向左咬到了脖子。办法是让转向排队，每步只执行一个。
    { "" }
    请你写：`turn` 把按键排到队尾，最多排三个。和前一个方向（队列里的最后一个；队列空时是朝向）相同或相反的键不排。`step` 先从队头取出一个，作为新的朝向。
lesson-quick-keys-nudge = `turn` 不再直接改朝向。新的按键应该和哪个方向比较？
lesson-quick-keys-more = 在 `turn` 里：队列不空就取最后一个，否则取朝向；新键和它既不相同也不相反，并且队列不满三个，才加进去。在 `step` 里：算新蛇头之前，队列不空就取出第一个。
lesson-constant-time-title = 每步只花固定的时间
lesson-constant-time =
    蛇有 n 节时，挪动整个数组要做 n 次，逐节查找也要 n 次，这叫 O(n)。其实两样都能做到 O(1)，也就是和长度无关，面试里常考：
    { "  " }用两头都能直接增删的双端队列来存身体；
    { "  " }再用一个集合或一张表，记下哪些格子被占着。
    { "" }
    请你写：让 `step` 不再遍历身体。检查会用一条 60000 节的蛇。
lesson-constant-time-in-c = 在 C 里，把数组当成一个环：记住蛇头的下标，加蛇头时让它减一，减过 0 就绕到末尾。再申请 width * height 个 bool 当作那张表。
lesson-constant-time-in-java = 在 Java 里，可以用 ArrayDeque 和 boolean[height][width]。
lesson-constant-time-in-python = 在 Python 里，可以用 deque 和 set。
lesson-constant-time-in-rust = 在 Rust 里，可以用 VecDeque 和 HashSet。
lesson-constant-time-nudge = 只有三件事和身体有关：加蛇头、去蛇尾、查一个格子。先把它们各写成一个函数，再逐个换掉。
lesson-constant-time-more = 加蛇头时把那一格记为占用，去蛇尾时记为空闲，查格子就只看这份记录。顺序很重要：先去尾，再加头，否则追尾巴时会把蛇头那一格记成空闲。
lesson-drawing-title = 画出来
lesson-drawing =
    规则写完了，到现在还没有画过任何东西。这是有意的：规则和画面分开，规则才能被检查，画面也才能随便换。
    { "" }
    请你写：`draw`，把棋盘变成一段文字。从上到下一行一行写，每格一个字符：蛇头 @，身体 o，食物 *，空格是英文句点。每行末尾加一个换行符 \n。
lesson-drawing-in-c = 字符串的最后别忘了 '\0'。
lesson-drawing-nudge = 需要两层循环。文字是一行一行写的，那么外层是 x 还是 y？
lesson-drawing-more = 外层是 y，内层是 x。对每一格依次问：是蛇头吗？在蛇身上吗？是食物吗？内层循环结束后加上换行符。
lesson-loop-title = 游戏循环
lesson-loop =
    几乎所有游戏的核心都是这个循环：显示画面，等一会儿，读取输入，更新状态。屏幕和键盘已经替你写好：`show` 显示棋盘和得分，`sleep` 等待若干毫秒，`read_key` 每次取出一个按键。
    { "" }
    请你写：`play`。只要还是 `PLAYING`，就等待 `delay` 毫秒，把这期间所有的按键都交给 `turn`，走一步，再显示。
lesson-loop-nudge = 大循环里还有一个小循环。它读的是什么？
lesson-loop-more = 先显示一次。然后当 `state` 是 `PLAYING` 时重复：`sleep`；只要 `read_key` 还有键就 `turn`；`step`；再把 `draw` 和 `score` 的结果交给 `show`。
