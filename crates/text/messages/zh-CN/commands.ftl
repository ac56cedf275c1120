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
flag-theme = fields、coast、orchard、castle、mirrors、volcano、dark、console、worm、sprint、arcade 或 contrast
flag-case = 用这个 JSON 用例的棋盘和食物玩解谜模式
flag-case-file = JSON 格式的用例，- 表示标准输入
flag-food = 依次出现的食物，写成 [[行,列],...]
flag-moves = U D L R 转向；解谜模式之外还可用 . 直行、+ - 换挡；单独的 - 表示从标准输入读取
flag-trace = 每一步后画出棋盘
flag-json = 输出 JSON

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
