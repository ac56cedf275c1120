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
mode-arcade-cheer = 越快，越要早转弯。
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
size-small = 小
size-normal = 标准
size-large = 大
size-huge = 特大
step-less = 上一个：{ $what }
step-more = 下一个：{ $what }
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
command-third-up = 向上（玩家 3）
command-third-down = 向下（玩家 3）
command-third-left = 向左（玩家 3）
command-third-right = 向右（玩家 3）
command-fourth-up = 向上（玩家 4）
command-fourth-down = 向下（玩家 4）
command-fourth-left = 向左（玩家 4）
command-fourth-right = 向右（玩家 4）
command-autopilot = 自动驾驶
command-path = 显示路线
command-help = 帮助
settings-default-used = { $problem }；已改用默认值
settings-damaged = TOML 有误（{ $detail }）；文件保持原样，更改不会保存
settings-not-a-table = 必须是一个表
settings-no-such-key = “{ $value }”不是按键
settings-misspelt = 没有“{ $value }”这项设置，是不是想写“{ $guess }”？
settings-wide-sign = { $sign } 是弯引号或全角符号，请改成 { $plain }。文件保持原样，改动不会保存
