## Errors in input

verbatim = { $text }
error-within = { $place }：{ $problem }
place-line-column = 第 { $line } 行第 { $column } 列
place-standard-input = 标准输入
error-encoding = 这不是 UTF-8 文本（可能是 GBK 或 Big5），请另存为 UTF-8
error-not-text = 这不是文本文件
error-long-list = 一个列表最多只能有 { $max } 项
error-file-name = 文件名“{ $name }”不是 UTF-8（可能是 GBK 或 Big5），已跳过，请改名
error-number = “{ $value }”不是 { $min } 到 { $max } 之间的整数
error-size = “{ $value }”不是有效的尺寸，请按 20x15 的格式输入
error-choice = 没有“{ $value }”，可选：{ $choices }
error-move = 第 { $number } 步是“{ $value }”，只能是 { $known }
error-too-big = 超过了 { $mib } MiB 的上限
error-not-found = 找不到该文件或文件夹
error-not-a-terminal = 游戏的输入和输出都必须是终端；没有终端时可以用 tanchishe simulate
error-needs-moves = 请给出用例文件或 --moves，详见 tanchishe simulate --help
error-needs-size = 解谜模式需要棋盘：请用 --size 指定，例如 --size 3x2
error-conflict = 不能和 { $other } 同时使用
setup-side = 棋盘的边长必须在 { $min } 到 { $max } 之间
setup-off-board = { $cell } 在棋盘之外
setup-overlap = { $cell } 上有两样东西重叠
setup-broken-snake = 蛇身必须连成一条线
setup-snake-count = 一局只能有 1 到 { $max } 条蛇
setup-too-few-starts = 关卡的起点不够这么多条蛇用
setup-no-room = 蛇占满了棋盘，没有地方放食物
setup-listed-food = 解谜模式的食物按列表出现，只能有一条蛇、一个食物，且不能用关卡
setup-twisted-list = 解谜模式的食物按列表出现，不能加花样；请换一种模式，如 classic
setup-mirror-rival = “镜像”自带第二条蛇，不能再加玩家或对手
case-empty = 用例是空的
case-json = JSON 有误：{ $detail }
case-no-arguments = 调用列表后面还需要一个参数列表
case-extra = 用例结束后还有多余的内容
case-expected = 这里应该是 { $what }，却是 { $value }
case-a-list = 列表
case-a-string = 字符串
case-one-move = 一步
case-counts = 有 { $calls } 次调用，却有 { $lists } 组参数
case-food = 第 { $number } 个食物 { $value } 不在 { $size } 棋盘上（格式为 [行, 列]），它和后面的食物都吃不到
case-no-key = 用例缺少“{ $key }”
case-differs = 其中的输出在第 { $number } 步是 { $expected }，正确答案是 { $actual }
case-output-count = 其中的输出有 { $count } 个得分，步数却是 { $moves }

## Menus

game-name = 贪吃蛇
language-name = 简体中文
welcome = 欢迎来到贪吃蛇！
menu = 菜单
menu-continue = 继续上一局
menu-play = 开始游戏
menu-mode = 模式
menu-speed = 速度
menu-language = 语言 Language
menu-theme = 主题
menu-settings = 设置
menu-sound = 音效
menu-motion = 动画
menu-help = 玩法说明
menu-exit = 退出
on = 开
off = 关
ok = 确定
cancel = 取消
back = 返回
hint-welcome = 上下键 选择   Enter 确定   Q 退出
hint-list = 上下键 选择   Enter 确定   Esc 返回
hint-entry = Enter 确定   Esc 取消

## Modes, speeds and themes

mode-classic = 经典
mode-classic-line = 越吃越长，小心别撞墙。
mode-console = 换挡
mode-console-line = 九个挡位，跑得越快，得分越高。
mode-console-notes =
    不能撞墙，不能咬自己。
    速度越快，得分越高。
mode-worm = 长蛇
mode-worm-line = 大棋盘，一上来就有十六节。
mode-sprint = 疾速
mode-sprint-line = 场地大，速度快，蛇头会扑向食物。
mode-arcade = 街机
mode-arcade-line = 每吃一口就更快，分也更多。
mode-arcade-cheer = 加油，下一局更精彩！
mode-puzzle = 解谜
mode-puzzle-line = 不计时，按一下走一步。
speed-normal = 正常
speed-brisk = 有点快
speed-fast = 很快
speed-fastest = 超级快
speed-gentle = 有点慢
speed-slow = 很慢
speed-slowest = 超级慢
speed-custom = 自定义
speed-own = 由模式决定
speed-gear = { $gear } 挡
speed-rising = 每秒 { $speed } 格
speed-per-move = 按键才走
speed-next-game = 新的速度从下一局开始生效。
milliseconds = { $count } 毫秒
entry-speed = 每步的毫秒数（1 到 60000）
theme-auto = 跟随模式
theme-classic = 经典
theme-console = 换挡
theme-worm = 长蛇
theme-sprint = 疾速
theme-arcade = 街机
theme-contrast = 高对比度

## In play

start = 开始
pause = 暂停
resume = 继续
restart = 再来一局
give-up = 结束本局
give-up-line = 按当前得分结算，之后不能再继续。
count-in = 准备：{ $count }
input-method = 输入法正开着。请切换到英文，或用方向键转向。
paused = 已暂停
help = 帮助
score = 当前得分
best = 最高得分
final-score = 得分
food-value = 每口得分
length = 长度
prompt-start = 按方向键或{ $key }开始
sound-on = 音效已打开
sound-off = 已静音
end-wall = 撞墙了
end-mine = 被地雷炸到了
end-self = 咬到自己了
end-snake = 撞到别的蛇了
end-quit = 已结束本局
end-won = 你赢了！
end-cleared = 过关！
end-points = 得分落后，输了这局
end-no-food = 食物吃完了
two-sentences = { $first }。{ $second }
end-draw = 平局
cheer-record = 新纪录！真厉害。
cheer-won = 干得漂亮。
cheer-good = 成绩不错，再来一局？
cheer-again = 别灰心，再试一次！
cheer-trial = 试玩不计排名。

## Keys and help

key-arrows = 方向键
key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-space = 空格键
hint-steer = 转向
command-pause = 暂停、继续
command-restart = 结束后再来一局
command-faster = 加速
command-slower = 减速
command-mute = 静音
help-rules = 控制蛇去吃食物，越吃越长。撞墙或咬到自己，游戏就结束；填满整个棋盘就赢了。
help-points = 在换挡和街机模式里，速度越快，得分越高。
help-escape = 暂停或返回
help-faster = 升挡加速（换挡模式）
help-slower = 降挡减速（换挡模式）
help-leave = 立即退出
help-full-screen = 全屏

## The terminal

terminal-too-small = 需要 { $size }
terminal-full-look = 把终端调到 { $size } 可显示完整画面。
terminal-food = 食物
terminal-edge = 边界
terminal-two-players = 两人对战要看到整个棋盘，请把终端调到 { $size }。Esc 返回菜单
terminal-offset = { $way }{ $cells }

## The command line

about-tanchishe = 终端里的贪吃蛇。不带命令时打开主菜单。
about-play = 直接开始新的一局
about-simulate = 不开界面走完给定的步骤，输出每一步后的得分
examples = 示例：
commands = 命令
usage = 用法：
flag-lang = en、zh-CN 或 zh-TW（默认跟随系统）
flag-mode = classic、console、worm、sprint、arcade 或 puzzle
flag-size = 棋盘大小（不含边框），如 20x15
flag-seed = 种子相同，食物就相同
flag-speed = 每步的毫秒数（1 到 60000），或速度的名称，如 fast
flag-wrap = 穿墙：从一边出去，从对边进来
flag-foods = 同时出现的食物数，1 到 1000
flag-twist = 附加的花样，如 walls,poison；blender 按种子挑两到四种
flag-growth = 每吃一个食物增长几节，1 到 1000
flag-theme = classic、console、worm、sprint、arcade 或 contrast
flag-case = 用这个 JSON 用例的棋盘和食物玩解谜模式
flag-case-file = JSON 格式的用例，- 表示标准输入
flag-food = 依次出现的食物，写成 [[行,列],...]
flag-moves = U D L R 转向；解谜模式之外还可用 . 直行、+ - 换挡；单独的 - 表示从标准输入读取
flag-trace = 每一步后画出棋盘
flag-json = 输出 JSON

## The window

about-tanchishe-window = 窗口版贪吃蛇。不带游戏参数时打开主菜单。
window-failed = 无法打开窗口：{ $cause }。可以运行 tanchishe 在终端里玩
window-no-display = 没有图形界面（DISPLAY 和 WAYLAND_DISPLAY 都未设置）
window-no-library = 缺少运行库 { $name }

## Kept games

place-line = 第 { $line } 行
error-expected = 这里应该是“{ $what }”，却是“{ $value }”
error-unexpected = 这里不该有“{ $value }”
error-date = “{ $value }”不是 2027-01-31T12:00:00Z 这样的日期
error-name = 名称须为 1 到 { $max } 个字符，且不含控制字符
error-version = 文件格式是第 { $found } 版，本程序最高只能读第 { $known } 版，请升级
error-no-home = 找不到用户目录，请设置 TANCHISHE_HOME
error-resume-flags = --resume 按原样继续上一局，不能和描述新游戏的参数同时使用
warning-cannot-save = 无法保存，但可以继续玩。{ $problem }
warning-and-more = { $warning }（另有 { $count } 条）
game-kept = 没玩完的那局已保存，可以从菜单继续。
game-taken = 这一局已在另一个标签页继续。
menu-unfinished = 未完成的游戏
menu-unfinished-line = 继续或删除没玩完的游戏。
unfinished-none = 没有其他未完成的游戏。
delete-game = 删除这一局
delete-game-line = 删除后无法恢复。
delete-table = 删除这些记录
delete-table-line = 这个榜里的每一局都会删除，无法恢复。
nothing-to-resume = 没有未完成的游戏
replay-not-one = 这不是回放文件：开头不是 tanchishe replay
replay-cut-short = 文件不完整：最后一行不是 end
replay-walls = 墙必须对应 { $size } 棋盘的每一格，写作 # 或 .
replay-portals = 每行传送门要有两格，最多 { $max } 对
replay-finished = 这一局已经结束了
replay-unfinished = 这一局还没有结束
replay-standing = { $outcome }，得分 { $score }，长度 { $length }，共 { $ticks } 步
replay-differs = 文件记录为：{ $stated }；实际结果为：{ $actual }
replay-extra-moves = 游戏结束后还多出 { $count } 步
replay-verified = 验证通过：{ $standing }
export-done = 已写入 { $file }
export-too-big = 棋盘是 { $size }，而 GIF 每边最多只能画 { $max } 格
export-over-file = 这个文件不是 GIF，不会覆盖；请用 -o 换个名字
menu-daily = 每日挑战
menu-daily-line = 所有玩家同一棋盘，每日更新（UTC）。
menu-scores = 排行榜
menu-scores-line = 玩过的每一局，都能回放。
same-seed = 同一局面重试
watch-replay = 观看回放
end-running = 这一局还没玩完
scores-none = 暂无记录。
scores-summary = 最高 { $best } 分，共 { $games } 局
scores-more = 更多
scores-rest = 还有 { $count } 局，用 --all 查看
hint-table = 上下键 选择   Enter 观看回放   Esc 返回
column-rank = 名次
column-score = 得分
column-length = 长度
column-time = 用时
column-outcome = 结果
column-date = 日期
outcome-wall = 撞墙
outcome-mine = 地雷
outcome-self = 咬到自己
outcome-snake = 撞到别的蛇
outcome-quit = 放弃
outcome-won = 获胜
outcome-lost = 落败
outcome-draw = 平局
outcome-running = 未完成
list-comma = ，
list = { $list }{ list-comma }{ $next }
rules-wrap = 穿墙
rules-foods = { $count } 个食物
rules-growth = 每次增长 { $count } 节
rules-snakes = { $count } 条蛇
rules-unranked = 不计排名
replay = 回放
replay-again = 再看一遍
replay-tempo = 倍速
replay-final = 最终得分
replay-move = 步数
replay-seek = 进度
replay-step = 单步
replay-step-back = 上一步
replay-step-on = 下一步
about-scores = 显示排行榜
about-replay = 观看、验证或导出回放
about-watch = 在终端里观看回放
about-verify = 验证回放的步骤能否得出所写的结果，不符则退出码为 1
about-export = 把回放导出为 GIF 动图
flag-resume = 继续最近一局未完成的游戏
flag-all = 列出每一局，而不只是每个榜的前十名
flag-replay-file = 回放文件，路径可用 tanchishe scores --json 查看
flag-output = 输出文件（默认为当前目录下同名的 .gif）

## Settings

menu-settings-line = 主题、按键等。
menu-keys = 按键
keys-reset = 恢复默认按键
keys-press = 请按下新的按键。
keys-reserved = { $key } 是菜单专用的键
keys-browsers = { $key } 是浏览器要用的键
settings-lineup = 对战至少要有一名玩家，共 2 到 { $max } 条蛇
keys-clash = { $key } 已用于“{ $command }”
command-up = 向上
command-down = 向下
command-left = 向左
command-right = 向右
command-second-up = 向上（玩家 2）
command-second-down = 向下（玩家 2）
command-second-left = 向左（玩家 2）
command-second-right = 向右（玩家 2）
command-autopilot = 自动驾驶
command-path = 显示路线
command-help = 帮助
settings-default-used = { $problem }；已改用默认值
settings-damaged = TOML 有误（{ $detail }）；文件保持原样，更改不会保存
settings-not-a-table = 必须是一个表
settings-no-such-key = “{ $value }”不是按键
settings-misspelt = 没有“{ $value }”这项设置，是不是想写“{ $guess }”？

## The autopilot

menu-watch = 观看自动驾驶
menu-watch-line = 上下键调倍速，最快几秒钟就能看完一局。
autopilot-certain = 必胜
autopilot-uncertain = 不保证获胜
take-over = 手动接管
help-autopilot = 开关自动驾驶
help-path = 显示自动驾驶路线
cheer-assisted = 使用了自动驾驶，不计排名。
about-solve = 让程序不开界面连玩多局
flag-autopilot = 交给自动驾驶
flag-games = 局数（默认 10）；第 i 局的种子是 SEED + i
flag-agent = autopilot、cycle 或 greedy
flag-threads = 线程数（默认每个核心一个）
flag-record = 把每局的回放写入这个文件夹
solve-wins = { $games } 局赢了 { $won } 局{ $outcomes }
solve-moves = 步数：平均 { $mean }，标准差 { $deviation }；平均得分 { $score }
solve-time = 用时：{ $seconds } 秒
solve-no-guarantee = 在这种规则下，自动驾驶不保证获胜。

## Custom games and versus

none = 无
menu-more = 更多玩法
menu-more-line = 每日挑战、自定义规则、自动驾驶。
menu-custom = 自定义游戏
menu-custom-line = 十六种花样随意搭配，还能设定棋盘大小、穿墙、食物数量和增长节数。
custom-size = 棋盘大小
custom-wrap = 穿墙
custom-foods = 食物数量
custom-growth = 每次增长
custom-cannot = 无法开始：{ $problem }。
custom-twist = 花样
twist-clear = 全部关闭
twist-misspelt = 没有“{ $value }”这种花样，是不是想写“{ $guess }”？
twist-peaceful = 和平
twist-peaceful-line = 怎么都不会输：前面走不通，蛇就停下等你转弯。
twist-walls = 砌墙
twist-walls-line = 每吃两个食物，就多一块拆不掉的墙。
twist-warp = 跃迁
twist-warp-line = 食物成对出现，吃下一个，就从另一个钻出来。
twist-poison = 毒果
twist-poison-line = 碰到毒果，蛇会自己乱走八步。
twist-keys = 钥匙
twist-keys-line = 先去拿钥匙；没打开的锁就是一堵墙。
twist-mirror = 镜像
twist-mirror-line = 分身和你反向而行，哪一条都不能撞。
twist-flip = 掉头
twist-flip-line = 每吃一个食物，蛇尾就变成蛇头。
twist-bonus = 金币
twist-bonus-line = 每吃五个食物掉一枚金币，越早拿到越值钱。
twist-flying = 飞果
twist-flying-line = 食物会斜着飞、会反弹，要迎头拦住它。
twist-feast = 盛宴
twist-feast-line = 好运和倒下的蛇都会带来食物；迎头相撞，长的赢。
twist-boxes = 推箱
twist-boxes-line = 把箱子推到标记上，食物就出来了。
twist-mines = 地雷
twist-mines-line = 每吃一个食物埋一颗地雷，倒数完之前离它远点。
twist-shed = 蜕皮
twist-shed-line = 每吃五个食物，后半截身子就变成石头。
twist-dark = 黑夜
twist-dark-line = 身边的光越来越暗，吃到食物才会重新亮起。
twist-trail = 拖尾
twist-trail-line = 尾巴永远不动，别把自己围死。
twist-closing = 缩圈
twist-closing-line = 边界会往里收，哪条边在闪就快离开。
twist-blender = 随机
twist-blender-line = 每局随机挑两到四种花样。
entry-size = 宽和高，如 20x15。
menu-versus = 对战
menu-versus-line = 和朋友或电脑对战，先赢三局者胜。
versus-people = 玩家人数
versus-rivals = 电脑对手
versus-strength = 对手强度
strength-easy = 简单
strength-medium = 中等
strength-hard = 困难
seat-you = 你
seat-rival = 电脑{ $number }
seat-figures = { $score } 分 { $wins }/{ $needed } 胜
seat-tag = { $name }：{ $steering }
snake-green = 绿蛇
snake-yellow = 黄蛇
snake-white = 白蛇
snake-blue = 蓝蛇
snake-orange = 橙蛇
snake-pink = 粉蛇
fate-wall = { $name }撞墙了
fate-mine = { $name }被地雷炸到了
fate-self = { $name }咬到自己了
fate-snake = { $name }撞到别的蛇了
fate-points = { $name }得分落后
tally = 比分：{ $list }
tally-part = { $name } { $wins } 胜
round-won = { $name }赢了这一局
match-won = { $name }赢得比赛！
match-rule = 先赢三局者胜。
next-round = 下一局
flag-players = 玩家人数，最多 2 人：方向键对 WASD
flag-bots = 电脑对手数，连同玩家最多 4 条蛇
flag-strength = 对手强度：easy、medium 或 hard

## Levels

level = 关卡
goal = 目标
menu-levels = 闯关
menu-levels-line = 内置关卡，还有你自己的关卡。
level-cleared = 已通关
next-level = 下一关
about-level = 列出关卡，或检查关卡文件
about-list = 列出内置关卡和你自己的关卡
about-check = 画出关卡，或指出其中的错误
flag-level = 关卡名，或本游戏、nsnake、GNOME Nibbles 的关卡文件
level-folder = 你自己的关卡请放在 { $folder }
level-summary = { $name }：{ $size }；墙 { $walls } 格，起点 { $starts } 个，传送门 { $portals } 对
level-sealed = 提示：有 { $count } 格从任何起点都到不了，那里不会出现食物
level-big-goal = 提示：还没吃到 { $goal } 个食物，{ $free } 格就已填满；填满也算赢
level-not-found = 没有这个文件或关卡，可用 tanchishe level list 查看
level-empty = 关卡是空的
level-unknown = 这不是关卡文件：第一行应为 tanchishe level 1
level-no-map = 没有地图，地图应写在 map: 这一行下面
level-no-end = 地图后面缺少 end 这一行
level-twice = { $key } 写了两次
level-ragged = 这一行有 { $width } 格，第一行却有 { $first } 格；行尾的空地请写成 .
level-tab = 制表符没有固定宽度，请每格写一个字符
level-spaced = 每格只写一个字符，中间不要加空格；空地请写成“.”
level-mark = 不认识“{ $value }”：墙用 #，空地用 .，起点用 ^ v < >，传送门用字母
level-portal = 传送门 { $mark } 出现了 { $count } 次，必须正好两次
level-no-start = 地图上没有蛇的起点
level-one-way-warp = 传送点 { $mark } 是单向的，本游戏不支持，已当作空地
level-random-warp = 传送点 { $mark } 通往随机位置，本游戏不支持，已当作空地
campaign-meadow = 草地
campaign-meadow-line = 绕开中间的石头，吃到十个食物。
campaign-pillars = 石柱
campaign-pillars-line = 看远一点，提前转弯。
campaign-round = 环游世界
campaign-round-line = 边界是相通的：从一边出去就能绕过墙。
campaign-rooms = 双子房间
campaign-rooms-line = 别堵住等会儿要走的门。
campaign-portals = 魔镜
campaign-portals-line = 从传送门进去，会从同色的门出来，方向不变。
campaign-cross = 十字路口
campaign-cross-line = 进角落前，先留好掉头的地方。
campaign-comb = 梳子
campaign-comb-line = 靠边走，给回程留一条道。
campaign-keep = 城堡
campaign-keep-line = 城门只有一格宽，要从另一个门出去。
campaign-islands = 群岛
campaign-islands-line = 记住每扇门通向哪里，别撞上自己的尾巴。
campaign-reef = 暗礁
campaign-reef-line = 连续急转弯：连按两个键都会生效。
campaign-spiral = 漩涡
campaign-spiral-line = 进去的路很长，出来就靠传送门。
campaign-city = 老城
campaign-city-line = 巷子里没法掉头，先想好整条路。

## The level editor

menu-editor = 关卡编辑器
menu-editor-line = 画一个关卡，试玩，保存。
editor-new = 新建关卡
editor-new-name = 我的关卡
editor-wall = 墙
editor-floor = 擦除
editor-start = 起点
editor-portal = 传送门
editor-undo = 撤销
editor-redo = 重做
editor-pan = 移动
editor-zoom-in = 放大
editor-zoom-out = 缩小
editor-hint-pan = 拖动可移动画面，双指或滚轮可缩放。
menu-draft = 继续画关卡
editor-try = 试玩
editor-save = 保存
editor-name = 名称
editor-return = 回到编辑器
editor-saved = 已保存为 { $file }
editor-unsaved = 尚未保存
editor-unsaved-line = 这个关卡有未保存的修改。
editor-keep = 继续编辑
editor-drop = 放弃修改
editor-no-start = 请先放一个起点。
editor-loose-end = 最后一个传送门还缺另一端。
editor-too-many-portals = 一个关卡最多 { $max } 对传送门。
editor-hint-paint = 点击或拖动即可绘制。
editor-hint-start = 点一下放置起点，再点一下改变朝向。
editor-hint-portal = 点两个格子，连成一对传送门。
entry-name = 这个关卡叫什么？
entry-goal = 吃多少个食物过关，0 表示不设目标。

## The judge

about-judge = 检查你的力扣 353（贪吃蛇）解法
flag-solution = 运行它的命令，写在 -- 后面
flag-timeout = 每个用例的时限，单位为秒（默认 2）
judge-cannot-start = 无法启动 { $command }：{ $cause }
judge-passed = 正确：{ $count } 个用例全部通过。
judge-timing =
    走 { $moves } 步：长度为 { $few } 时用了 { $short } 毫秒，长度为 { $many } 时用了 { $long } 毫秒。
    { $advice }
judge-steady = 每步的开销与蛇的长度无关，是 O(1)。
judge-grows = 建议：每步的开销随长度增长。用双端队列加集合可以做到常数时间，见 docs/judge.md。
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

## The browser and touch

web-loading = 正在加载贪吃蛇
web-failed = 游戏无法运行。需要 JavaScript 和 WebAssembly，并通过网页服务器打开。
web-no-download = 游戏下载失败：game_bg.wasm 不存在或被拦截。请检查网络后刷新。
web-no-webgl = 游戏需要 WebGL，但这个浏览器不支持或已将它关闭。
storage-blocked = 浏览器禁止了存储。可以继续玩，但离开后不会保留任何内容。
storage-full = 浏览器的存储空间已满。请删除未完成的游戏，或排行榜里不计排名的记录。
error-unreadable = 无法读取文件
link = 链接
link-too-long = 超过了 { $max } 个字符的上限
link-no-level = 没有这个内置关卡
share = 分享这个局面
share-done = 链接已放入地址栏；浏览器允许的话也已复制。
download = 下载
download-replay = 下载回放
open-replay = 打开回放文件
prompt-swipe = 在任意位置滑动即可开始
prompt-swipe-sides = 两人各在自己的半边滑动
seat-left = 左边
seat-right = 右边
help-swipe = 手指不离开屏幕也可以连续转向。
menu-continue-line = { $rules }；得分 { $score }
menu-continue-match = { $rules }；比分 { $rounds }

## Usage, completions and the manual page

options = 选项
arguments = 参数
flag-help = 显示帮助
flag-version = 显示版本
usage-unknown = 这里没有“{ $value }”这个命令或选项；请看 --help
usage-misspelt = 这里没有“{ $value }”这个命令或选项；是不是 { $guess }？
usage-missing = 缺少 { $what }；请看 --help
usage-needs-value = 需要一个值
usage-takes-no-value = 不接受值
usage-not-text = 有一个参数不是 UTF-8 文本
about-completions = 输出 shell 的命令补全脚本
flag-shell = bash、zsh、fish 或 powershell
flag-window = 用于 tanchishe-window
about-man = 输出 man 手册页
man-description = 描述
man-description-text =
    引导蛇吃到食物，不要撞墙，也不要咬到自己。
    每一局都会保存，可以接着玩，也可以回放。
    方向键、WASD 或 HJKL 转向。空格暂停，O 交给自动驾驶，? 显示其他按键。
man-environment = 环境变量
man-environment-text =
    TANCHISHE_HOME 取代存放对局和设置的文件夹；在 Linux 上默认是 ~/.local/share/tanchishe 和 ~/.config/tanchishe。
    NO_COLOR 关闭颜色。
man-exit = 退出状态
man-exit-text = 成功为 0，检查发现差异为 1，输入有误为 2。
