## The judge

about-judge = 检查你的力扣 353（贪吃蛇）解法
flag-solution-file = 写有 SnakeGame 类的文件
flag-solution-command = 在 -- 后面写一条按协议输入输出的命令
flag-own-case = 只跑这一个用例，逐步对照标准答案：可以是文件、用例文本，或用 - 表示标准输入
flag-timeout = 每个用例的时限，单位为秒（默认 2）
judge-cannot-start = 无法启动 { $command }：{ $cause }
judge-passed = 正确：{ $count } 个用例全部通过。
judge-timing =
    走 { $moves } 步：长度为 { $few } 时用了 { $short } 毫秒，长度为 { $many } 时用了 { $long } 毫秒。
    { $advice }
judge-steady = 每步的开销与蛇的长度无关，是 O(1)。
judge-grows = 建议：每步的开销随长度增长。用双端队列加集合可以做到常数时间，见 docs/judge.zh-CN.md。
judge-untimed = 无法计时：蛇很短时走 { $moves } 步也超时了，可以调大 --timeout。
judge-wrong = 第 { $number } 步答案错误。
judge-too-few = 输出太少：应有 { $moves } 个得分，只有 { $count } 个。
judge-too-much = 输出太多：每步只输出一个得分，不要输出别的。
judge-unreadable = 输出无法识别：“{ $value }”不是得分。调试信息请写到标准错误。
judge-crash = 程序崩溃了（{ $status }）。
judge-hang = 超时：程序在 { $seconds } 秒内没有结束。
judge-board = 第 { $number } 步（{ $letter }）之前的棋盘（@ 蛇头，o 蛇身，* 食物）：
judge-expected = 应为：
judge-actual = 实为：
judge-repeat = 重现方法（加上 --trace 可以看到每一步）：
judge-errors = 程序的错误输出：
judge-no-class = 没有可以评测的类。它应该是这样的：{ $shape }
judge-shape = 评测器按这个样子调用：{ $shape }
judge-no-tool = 评测 { $language } 需要 { $tool }，但 PATH 里没有。可以从 { $page } 获取；Debian 和 Ubuntu 上也可以运行：sudo apt install { $package }
judge-no-language = 类所在的文件必须以 .py、.java、.c、.cpp、.js、.ts、.go 或 .rs 结尾。按协议输入输出的程序请写在 -- 后面
judge-no-lodash = 它用到了 lodash。网站自带这个库，这台电脑上没有。安装方法：npm install --global lodash
judge-other-language = 不支持直接评测 { $language } 的类。遵循协议的程序请写在 -- 之后
judge-extra-word = 多了“{ $value }”：只能写一个文件或一条命令。命令请写在 -- 后面
judge-no-folder = 无法写入 { $folder }：{ $cause }
judge-not-again = 解法加载成功过一次，之后却加载不了了
judge-not-compiled = 解法无法编译：
judge-not-loaded = 解法无法加载：
judge-load-endless = 超时：解法一直没有加载完。类的外面是不是有循环？
judge-not-a-number = move 返回了 { $value }，不是整数。
judge-flood = 输出太多：解法在一局里打印了好几兆字节。
judge-slip = 可能的原因：{ $slip }
judge-paste = 可以粘贴到刷题网站的用例：
judge-paste-both = 可以粘贴到刷题网站，连着运行的两个用例：
judge-paste-file = 用例较长，可以粘贴到刷题网站的两行已存入 { $file }
judge-step = 逐步查看你的类：
judge-reference = 画出正确的每一步：
judge-printed = 它打印了：
judge-columns = { "  " }步数    蛇头             应为     实为
judge-agrees = 正确：每一步都与标准答案一致。
judge-outside = 这个用例超出了题目的限制，评测时不会因为它判错。
cost =
    每步耗时：长度为 { $few } 时 { $short } 纳秒，长度为 { $many } 时 { $long } 纳秒。
    { $advice }
cost-too-slow =
    还没长到 { $many } 就超时了。
    { $advice }
cost-untimed = 无法测量每步的开销：短蛇在 400x302 的棋盘上也没能走完。
advice-long-snake = 建议：蛇还没长到 { $many } 就出错了，所以没有测量每步的开销。题目最多只有 50 个食物。
advice-whole-board = 建议：构造函数为整个棋盘分配了空间，而棋盘最大有 10,000x10,000。只保存蛇身所在的格子就够了。
advice-largest-board = 建议：它在 10,000x10,000 的棋盘上会耗尽时间或内存。只保存蛇身所在的格子就够了。
advice-no-food = 建议：食物列表为空时它会出错。题目保证至少有一个食物。
advice-two-games = 建议：同时进行的两局会互相干扰，说明实例之间共用了状态。刷题网站一次只跑一局。
slip-tail = 蛇头到达之前，蛇尾已经离开了那一格。请先去掉蛇尾，再判断是否咬到自己。
slip-twice = 每吃一个食物长了两节。吃到食物时，要么保留蛇尾，要么补一节，不能两样都做。
slip-rows = 行和列弄反了。食物是 [行, 列]，U 和 D 改变的是行。
slip-sides = 宽和高弄反了。宽是列数，高是行数。
slip-last-food = 最后一个食物。它和别的食物一样算分，吃完之后游戏在没有食物的情况下继续。
slip-wall = 漏判了一面墙。行的范围是 0 到 height - 1，列是 0 到 width - 1。
slip-edge = 墙的位置近了一格。最后一行和最后一列都在棋盘之内。
slip-bite = 蛇头撞上了蛇身却没被发现。请检查蛇身是否每吃一个食物就变长，以及每一格是否都记下了。
slip-left-behind = 蛇尾已经离开的格子仍被当作有蛇。
slip-joined = 两个格子的键相同。如果两个数之间没有分隔符，第 1 行第 11 列和第 11 行第 1 列都是 111。
slip-keys = 空格子被当成了蛇身，常见于两个格子的键相同。row * width + column 不会重复。
slip-order = 提前吃到了后面的食物。棋盘上只有当前的那一个。
slip-eaten = 已经吃掉的食物又被吃了一次。
slip-strings = 对两个 String 用 == 比较的是对象。请改用 equals。
slip-uneaten = 没有吃到食物，或者没有计分。请检查蛇头和食物是怎么比较的。
slip-boxed = 对两个 Integer 用 == 比较的是对象，只在不超过 127 时才成立。请改用 equals 或 int。
slip-is = 对两个数用 is 比较的是对象，只在不超过 256 时才成立。请改用 ==。
slip-shared = 实例之间共用了状态。这个用例单独运行能通过，跟在另一局后面就会出错。请在构造函数里创建每一个字段。
slip-unsteady = 这个用例出错过一次，单独运行时却通过了。请找找跨局保留的状态，或者没有初始化的字段。
