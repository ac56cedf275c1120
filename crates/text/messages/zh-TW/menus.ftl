## Menus

game-name = 貪吃蛇
language-name = 繁體中文
welcome = 歡迎來到貪吃蛇！
menu = 選單
menu-continue = 繼續上一局
menu-play = 開始遊戲
menu-mode = 模式
menu-speed = 速度
menu-language = 語言 Language
menu-theme = 主題
menu-settings = 設定
menu-sound = 音效
menu-motion = 動畫
menu-help = 玩法說明
menu-exit = 離開
on = 開
off = 關
ok = 確定
cancel = 取消
back = 返回
hint-welcome = 上下鍵 選擇   Enter 確定   Q 離開
hint-list = 上下鍵 選擇   Enter 確定   Esc 返回
hint-entry = Enter 確定   Esc 取消

## Modes, speeds and themes

mode-classic = 經典
mode-classic-line = 越吃越長，小心別撞牆。
mode-console = 換檔
mode-console-line = 九個檔位，跑得越快，得分越高。
mode-console-notes =
    不能撞牆，不能咬自己。
    速度越快，得分越高。
mode-worm = 長蛇
mode-worm-line = 大棋盤，一開始就有十六節。
mode-sprint = 疾速
mode-sprint-line = 場地大、速度快，蛇頭會撲向食物。
mode-arcade = 街機
mode-arcade-line = 每吃一口就更快，分數也更多。
mode-arcade-cheer = 越快，越要早轉彎。
mode-puzzle = 解謎
mode-puzzle-line = 不計時，按一下走一步。
speed-normal = 正常
speed-brisk = 有點快
speed-fast = 很快
speed-fastest = 超級快
speed-gentle = 有點慢
speed-slow = 很慢
speed-slowest = 超級慢
speed-custom = 自訂
speed-own = 由模式決定
speed-gear = { $gear } 檔
speed-rising = 每秒 { $speed } 格
speed-per-move = 按鍵才走
size-small = 小
size-normal = 標準
size-large = 大
size-huge = 特大
step-less = 上一個：{ $what }
step-more = 下一個：{ $what }
speed-next-game = 新的速度從下一局開始生效。
milliseconds = { $count } 毫秒
entry-speed = 每步的毫秒數（1 到 60000）
theme-auto = 跟隨模式
theme-classic = 經典
theme-console = 換檔
theme-worm = 長蛇
theme-sprint = 疾速
theme-arcade = 街機
theme-contrast = 高對比

## Settings

menu-settings-line = 主題、按鍵等。
menu-keys = 按鍵
keys-reset = 還原預設按鍵
keys-press = 請按下新的按鍵。
keys-reserved = { $key } 是選單專用的鍵
keys-browsers = { $key } 是瀏覽器要用的鍵
settings-lineup = 對戰至少要有一名玩家，共 2 到 { $max } 條蛇
keys-clash = { $key } 已用於「{ $command }」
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
command-autopilot = 自動駕駛
command-path = 顯示路線
command-help = 說明
settings-default-used = { $problem }；已改用預設值
settings-damaged = TOML 有誤（{ $detail }）；檔案保持原樣，變更不會儲存
settings-not-a-table = 必須是一個表格
settings-no-such-key = 「{ $value }」不是按鍵
settings-misspelt = 沒有「{ $value }」這項設定，是不是想寫「{ $guess }」？
settings-wide-sign = { $sign } 是彎引號或全形符號，請改成 { $plain }。檔案保持原樣，改動不會儲存
