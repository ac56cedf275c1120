## Errors in input

verbatim = { $text }
error-within = { $place }：{ $problem }
place-line-column = 第 { $line } 行第 { $column } 欄
place-standard-input = 標準輸入
error-encoding = 這不是 UTF-8 文字（可能是 GBK 或 Big5），請另存為 UTF-8
error-not-text = 這不是文字檔
error-long-list = 一個列表最多只能有 { $max } 項
error-file-name = 檔名「{ $name }」不是 UTF-8（可能是 GBK 或 Big5），已略過，請重新命名
error-number = 「{ $value }」不是 { $min } 到 { $max } 之間的整數
error-size = 「{ $value }」不是有效的尺寸，請依 20x15 的格式輸入
error-choice = 沒有「{ $value }」，可選：{ $choices }
error-move = 第 { $number } 步是「{ $value }」，只能是 { $known }
error-too-big = 超過了 { $mib } MiB 的上限
error-not-found = 找不到該檔案或資料夾
error-not-a-terminal = 遊戲的輸入和輸出都必須是終端機；沒有終端機時可以用 tanchishe simulate
error-needs-moves = 請提供測資檔案或 --moves，詳見 tanchishe simulate --help
error-needs-size = 解謎模式需要棋盤：請用 --size 指定，例如 --size 3x2
error-conflict = 不能和 { $other } 同時使用
setup-side = 棋盤的邊長必須在 { $min } 到 { $max } 之間
setup-off-board = { $cell } 在棋盤之外
setup-overlap = { $cell } 上有兩樣東西重疊
setup-broken-snake = 蛇身必須連成一條線
setup-snake-count = 一局只能有 1 到 { $max } 條蛇
setup-too-few-starts = 關卡的起點不夠這麼多條蛇用
setup-no-room = 蛇佔滿了棋盤，沒有地方放食物
setup-listed-food = 解謎模式的食物依清單出現，只能有一條蛇、一個食物，且不能用關卡
setup-twisted-list = 解謎模式的食物按清單出現，不能加花樣；請換一種模式，如 classic
setup-mirror-rival = 「鏡像」自帶第二條蛇，不能再加玩家或對手
case-empty = 測資是空的
case-json = JSON 有誤：{ $detail }
case-no-arguments = 呼叫清單後面還需要一個參數清單
case-extra = 測資結束後還有多餘的內容
case-expected = 這裡應該是 { $what }，卻是 { $value }
case-a-list = 清單
case-a-string = 字串
case-one-move = 一步
case-counts = 有 { $calls } 次呼叫，卻有 { $lists } 組參數
case-food = 第 { $number } 個食物 { $value } 不在 { $size } 棋盤上（格式為 [列, 欄]），它和後面的食物都吃不到
case-no-key = 測資缺少「{ $key }」
case-differs = 其中的輸出在第 { $number } 步是 { $expected }，正確答案是 { $actual }
case-output-count = 其中的輸出有 { $count } 個得分，步數卻是 { $moves }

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
mode-arcade-cheer = 加油，下一局更精彩！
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

## In play

start = 開始
pause = 暫停
resume = 繼續
restart = 再來一局
give-up = 結束本局
give-up-line = 依目前得分結算，之後不能再繼續。
count-in = 準備：{ $count }
input-method = 輸入法正開著。請切換到英文，或用方向鍵轉向。
paused = 已暫停
help = 說明
score = 目前得分
best = 最高得分
final-score = 得分
food-value = 每口得分
length = 長度
prompt-start = 按方向鍵或{ $key }開始
sound-on = 音效已開啟
sound-off = 已靜音
end-wall = 撞牆了
end-mine = 被地雷炸到了
end-self = 咬到自己了
end-snake = 撞到別的蛇了
end-quit = 已結束本局
end-won = 你贏了！
end-cleared = 過關！
end-points = 得分落後，輸了這局
end-no-food = 食物吃完了
two-sentences = { $first }。{ $second }
end-draw = 平手
cheer-record = 新紀錄！真厲害。
cheer-won = 做得漂亮。
cheer-good = 成績不錯，再來一局？
cheer-again = 別灰心，再試一次！
cheer-trial = 試玩不計排名。

## Keys and help

key-arrows = 方向鍵
key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-space = 空白鍵
hint-steer = 轉向
command-pause = 暫停、繼續
command-restart = 結束後再來一局
command-faster = 加速
command-slower = 減速
command-mute = 靜音
help-rules = 控制蛇去吃食物，越吃越長。撞牆或咬到自己，遊戲就結束；填滿整個棋盤就贏了。
help-points = 在換檔和街機模式裡，速度越快，得分越高。
help-escape = 暫停或返回
help-faster = 升檔加速（換檔模式）
help-slower = 降檔減速（換檔模式）
help-leave = 立即離開
help-full-screen = 全螢幕

## The terminal

terminal-too-small = 需要 { $size }
terminal-full-look = 把終端機調到 { $size } 可顯示完整畫面。
terminal-food = 食物
terminal-edge = 邊界
terminal-two-players = 兩人對戰要看到整個棋盤，請把終端機調到 { $size }。Esc 返回選單
terminal-offset = { $way }{ $cells }

## The command line

about-tanchishe = 終端機裡的貪吃蛇。不帶命令時開啟主選單。
about-play = 直接開始新的一局
about-simulate = 不開畫面走完給定的步驟，輸出每一步後的得分
examples = 範例：
commands = 命令
usage = 用法：
flag-lang = en、zh-CN 或 zh-TW（預設跟隨系統）
flag-mode = classic、console、worm、sprint、arcade 或 puzzle
flag-size = 棋盤大小（不含邊框），如 20x15
flag-seed = 種子相同，食物就相同
flag-speed = 每步的毫秒數（1 到 60000），或速度的名稱，如 fast
flag-wrap = 穿牆：從一邊出去，從對邊進來
flag-foods = 同時出現的食物數，1 到 1000
flag-twist = 附加的花樣，如 walls,poison；blender 按種子挑兩到四種
flag-growth = 每吃一個食物增長幾節，1 到 1000
flag-theme = classic、console、worm、sprint、arcade 或 contrast
flag-case = 用這個 JSON 測資的棋盤和食物玩解謎模式
flag-case-file = JSON 格式的測資，- 表示標準輸入
flag-food = 依序出現的食物，寫成 [[列,欄],...]
flag-moves = U D L R 轉向；解謎模式之外還可用 . 直行、+ - 換檔；單獨的 - 表示從標準輸入讀取
flag-trace = 每一步後畫出棋盤
flag-json = 輸出 JSON

## The window

about-tanchishe-window = 視窗版貪吃蛇。不帶遊戲參數時開啟主選單。
window-failed = 無法開啟視窗：{ $cause }。可以執行 tanchishe 在終端機裡玩
window-no-display = 沒有圖形介面（DISPLAY 和 WAYLAND_DISPLAY 都未設定）
window-no-library = 缺少程式庫 { $name }

## Kept games

place-line = 第 { $line } 行
error-expected = 這裡應該是「{ $what }」，卻是「{ $value }」
error-unexpected = 這裡不該有「{ $value }」
error-date = 「{ $value }」不是 2027-01-31T12:00:00Z 這樣的日期
error-name = 名稱須為 1 到 { $max } 個字元，且不含控制字元
error-version = 檔案格式是第 { $found } 版，本程式最高只能讀第 { $known } 版，請更新
error-no-home = 找不到使用者目錄，請設定 TANCHISHE_HOME
error-resume-flags = --resume 依原樣繼續上一局，不能和描述新遊戲的參數同時使用
warning-cannot-save = 無法儲存，但可以繼續玩。{ $problem }
warning-and-more = { $warning }（另有 { $count } 則）
game-kept = 沒玩完的那局已儲存，可以從選單繼續。
game-taken = 這一局已在另一個分頁繼續。
menu-unfinished = 未完成的遊戲
menu-unfinished-line = 繼續或刪除沒玩完的遊戲。
unfinished-none = 沒有其他未完成的遊戲。
delete-game = 刪除這一局
delete-game-line = 刪除後無法復原。
delete-table = 刪除這些紀錄
delete-table-line = 這個榜裡的每一局都會刪除，無法復原。
nothing-to-resume = 沒有未完成的遊戲
replay-not-one = 這不是重播檔：開頭不是 tanchishe replay
replay-cut-short = 檔案不完整：最後一行不是 end
replay-walls = 牆必須對應 { $size } 棋盤的每一格，寫作 # 或 .
replay-portals = 每行傳送門要有兩格，最多 { $max } 對
replay-finished = 這一局已經結束了
replay-unfinished = 這一局還沒有結束
replay-standing = { $outcome }，得分 { $score }，長度 { $length }，共 { $ticks } 步
replay-differs = 檔案記錄為：{ $stated }；實際結果為：{ $actual }
replay-extra-moves = 遊戲結束後還多出 { $count } 步
replay-verified = 驗證通過：{ $standing }
export-done = 已寫入 { $file }
export-too-big = 棋盤是 { $size }，而 GIF 每邊最多只能畫 { $max } 格
export-over-file = 這個檔案不是 GIF，不會覆寫；請用 -o 換個名稱
menu-daily = 每日挑戰
menu-daily-line = 所有玩家同一棋盤，每日更新（UTC）。
menu-scores = 排行榜
menu-scores-line = 玩過的每一局，都能重播。
same-seed = 同一局面重試
watch-replay = 觀看重播
end-running = 這一局還沒玩完
scores-none = 尚無紀錄。
scores-summary = 最高 { $best } 分，共 { $games } 局
scores-more = 更多
scores-rest = 還有 { $count } 局，用 --all 查看
hint-table = 上下鍵 選擇   Enter 觀看重播   Esc 返回
column-rank = 名次
column-score = 得分
column-length = 長度
column-time = 時間
column-outcome = 結果
column-date = 日期
outcome-wall = 撞牆
outcome-mine = 地雷
outcome-self = 咬到自己
outcome-snake = 撞到別的蛇
outcome-quit = 放棄
outcome-won = 獲勝
outcome-lost = 落敗
outcome-draw = 平手
outcome-running = 未完成
list-comma = ，
list = { $list }{ list-comma }{ $next }
rules-wrap = 穿牆
rules-foods = { $count } 個食物
rules-growth = 每次增長 { $count } 節
rules-snakes = { $count } 條蛇
rules-unranked = 不計排名
replay = 重播
replay-again = 再看一次
replay-tempo = 倍速
replay-final = 最終得分
replay-move = 步數
replay-seek = 進度
replay-step = 單步
replay-step-back = 上一步
replay-step-on = 下一步
about-scores = 顯示排行榜
about-replay = 觀看、驗證或匯出重播
about-watch = 在終端機裡觀看重播
about-verify = 驗證重播的步驟能否得出所寫的結果，不符則結束碼為 1
about-export = 把重播匯出為 GIF 動畫
flag-resume = 繼續最近一局未完成的遊戲
flag-all = 列出每一局，而不只是每個榜的前十名
flag-replay-file = 重播檔，路徑可用 tanchishe scores --json 查看
flag-output = 輸出檔案（預設為目前目錄下同名的 .gif）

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
command-autopilot = 自動駕駛
command-path = 顯示路線
command-help = 說明
settings-default-used = { $problem }；已改用預設值
settings-damaged = TOML 有誤（{ $detail }）；檔案保持原樣，變更不會儲存
settings-not-a-table = 必須是一個表格
settings-no-such-key = 「{ $value }」不是按鍵
settings-misspelt = 沒有「{ $value }」這項設定，是不是想寫「{ $guess }」？

## The autopilot

menu-watch = 觀看自動駕駛
menu-watch-line = 上下鍵調倍速，最快幾秒鐘就能看完一局。
autopilot-certain = 必勝
autopilot-uncertain = 不保證獲勝
take-over = 手動接管
help-autopilot = 開關自動駕駛
help-path = 顯示自動駕駛路線
cheer-assisted = 使用了自動駕駛，不計排名。
about-solve = 讓程式不開畫面連玩多局
flag-autopilot = 交給自動駕駛
flag-games = 局數（預設 10）；第 i 局的種子是 SEED + i
flag-agent = autopilot、cycle 或 greedy
flag-threads = 執行緒數（預設每個核心一個）
flag-record = 把每局的重播寫入這個資料夾
solve-wins = { $games } 局贏了 { $won } 局{ $outcomes }
solve-moves = 步數：平均 { $mean }，標準差 { $deviation }；平均得分 { $score }
solve-time = 用時：{ $seconds } 秒
solve-no-guarantee = 在這種規則下，自動駕駛不保證獲勝。

## Custom games and versus

none = 無
menu-more = 更多玩法
menu-more-line = 每日挑戰、自訂規則、自動駕駛。
menu-custom = 自訂遊戲
menu-custom-line = 十六種花樣隨意搭配，還能設定棋盤大小、穿牆、食物數量和增長節數。
custom-size = 棋盤大小
custom-wrap = 穿牆
custom-foods = 食物數量
custom-growth = 每次增長
custom-cannot = 無法開始：{ $problem }。
custom-twist = 花樣
twist-clear = 全部關閉
twist-misspelt = 沒有「{ $value }」這種花樣，是不是想寫「{ $guess }」？
twist-peaceful = 和平
twist-peaceful-line = 怎麼都不會輸：前面走不通，蛇就停下等你轉彎。
twist-walls = 砌牆
twist-walls-line = 每吃兩個食物，就多一塊拆不掉的牆。
twist-warp = 躍遷
twist-warp-line = 食物成對出現，吃下一個，就從另一個鑽出來。
twist-poison = 毒果
twist-poison-line = 碰到毒果，蛇會自己亂走八步。
twist-keys = 鑰匙
twist-keys-line = 先去拿鑰匙；沒打開的鎖就是一堵牆。
twist-mirror = 鏡像
twist-mirror-line = 分身和你反向而行，哪一條都不能撞。
twist-flip = 掉頭
twist-flip-line = 每吃一個食物，蛇尾就變成蛇頭。
twist-bonus = 金幣
twist-bonus-line = 每吃五個食物掉一枚金幣，越早拿到越值錢。
twist-flying = 飛果
twist-flying-line = 食物會斜著飛、會反彈，要迎頭攔住它。
twist-feast = 盛宴
twist-feast-line = 好運和倒下的蛇都會帶來食物；迎頭相撞，長的贏。
twist-boxes = 推箱
twist-boxes-line = 把箱子推到標記上，食物就出來了。
twist-mines = 地雷
twist-mines-line = 每吃一個食物埋一顆地雷，倒數完之前離它遠點。
twist-shed = 蛻皮
twist-shed-line = 每吃五個食物，後半截身子就變成石頭。
twist-dark = 黑夜
twist-dark-line = 身邊的光越來越暗，吃到食物才會重新亮起。
twist-trail = 拖尾
twist-trail-line = 尾巴永遠不動，別把自己圍死。
twist-closing = 縮圈
twist-closing-line = 邊界會往裡收，哪條邊在閃就快離開。
twist-blender = 隨機
twist-blender-line = 每局隨機挑兩到四種花樣。
entry-size = 寬和高，如 20x15。
menu-versus = 對戰
menu-versus-line = 和朋友或電腦對戰，先贏三局者勝。
versus-people = 玩家人數
versus-rivals = 電腦對手
versus-strength = 對手強度
strength-easy = 簡單
strength-medium = 中等
strength-hard = 困難
seat-you = 你
seat-rival = 電腦{ $number }
seat-figures = { $score } 分 { $wins }/{ $needed } 勝
seat-tag = { $name }：{ $steering }
snake-green = 綠蛇
snake-yellow = 黃蛇
snake-white = 白蛇
snake-blue = 藍蛇
snake-orange = 橘蛇
snake-pink = 粉紅蛇
fate-wall = { $name }撞牆了
fate-mine = { $name }被地雷炸到了
fate-self = { $name }咬到自己了
fate-snake = { $name }撞到別的蛇了
fate-points = { $name }得分落後
tally = 比數：{ $list }
tally-part = { $name } { $wins } 勝
round-won = { $name }贏了這一局
match-won = { $name }贏得比賽！
match-rule = 先贏三局者勝。
next-round = 下一局
flag-players = 玩家人數，最多 2 人：方向鍵對 WASD
flag-bots = 電腦對手數，連同玩家最多 4 條蛇
flag-strength = 對手強度：easy、medium 或 hard

## Levels

level = 關卡
goal = 目標
menu-levels = 闖關
menu-levels-line = 內建關卡，還有你自己的關卡。
level-cleared = 已過關
next-level = 下一關
about-level = 列出關卡，或檢查關卡檔
about-list = 列出內建關卡和你自己的關卡
about-check = 畫出關卡，或指出其中的錯誤
flag-level = 關卡名稱，或本遊戲、nsnake、GNOME Nibbles 的關卡檔
level-folder = 你自己的關卡請放在 { $folder }
level-summary = { $name }：{ $size }；牆 { $walls } 格，起點 { $starts } 個，傳送門 { $portals } 對
level-sealed = 提示：有 { $count } 格從任何起點都到不了，那裡不會出現食物
level-big-goal = 提示：還沒吃到 { $goal } 個食物，{ $free } 格就已填滿；填滿也算贏
level-not-found = 沒有這個檔案或關卡，可用 tanchishe level list 查看
level-empty = 關卡是空的
level-unknown = 這不是關卡檔：第一行應為 tanchishe level 1
level-no-map = 沒有地圖，地圖應寫在 map: 這一行下面
level-no-end = 地圖後面缺少 end 這一行
level-twice = { $key } 寫了兩次
level-ragged = 這一行有 { $width } 格，第一行卻有 { $first } 格；行尾的空地請寫成 .
level-tab = 定位字元沒有固定寬度，請每格寫一個字元
level-spaced = 每格只寫一個字元，中間不要加空格；空地請寫成「.」
level-mark = 不認得「{ $value }」：牆用 #，空地用 .，起點用 ^ v < >，傳送門用字母
level-portal = 傳送門 { $mark } 出現了 { $count } 次，必須正好兩次
level-no-start = 地圖上沒有蛇的起點
level-one-way-warp = 傳送點 { $mark } 是單向的，本遊戲不支援，已當作空地
level-random-warp = 傳送點 { $mark } 通往隨機位置，本遊戲不支援，已當作空地
campaign-meadow = 草地
campaign-meadow-line = 繞開中間的石頭，吃到十個食物。
campaign-pillars = 石柱
campaign-pillars-line = 看遠一點，提早轉彎。
campaign-round = 環遊世界
campaign-round-line = 邊界是相通的：從一邊出去就能繞過牆。
campaign-rooms = 雙子房間
campaign-rooms-line = 別堵住等一下要走的門。
campaign-portals = 魔鏡
campaign-portals-line = 從傳送門進去，會從同色的門出來，方向不變。
campaign-cross = 十字路口
campaign-cross-line = 進角落前，先留好迴轉的空間。
campaign-comb = 梳子
campaign-comb-line = 靠邊走，給回程留一條路。
campaign-keep = 城堡
campaign-keep-line = 城門只有一格寬，要從另一個門出去。
campaign-islands = 群島
campaign-islands-line = 記住每扇門通往哪裡，別撞上自己的尾巴。
campaign-reef = 暗礁
campaign-reef-line = 連續急轉彎：連按兩個鍵都會生效。
campaign-spiral = 漩渦
campaign-spiral-line = 進去的路很長，出來就靠傳送門。
campaign-city = 老城
campaign-city-line = 巷子裡沒辦法迴轉，先想好整條路。

## The level editor

menu-editor = 關卡編輯器
menu-editor-line = 畫一個關卡，試玩，儲存。
editor-new = 新增關卡
editor-new-name = 我的關卡
editor-wall = 牆
editor-floor = 擦除
editor-start = 起點
editor-portal = 傳送門
editor-undo = 復原
editor-redo = 重做
editor-pan = 移動
editor-zoom-in = 放大
editor-zoom-out = 縮小
editor-hint-pan = 拖曳可移動畫面，雙指或滾輪可縮放。
menu-draft = 繼續畫關卡
editor-try = 試玩
editor-save = 儲存
editor-name = 名稱
editor-return = 回到編輯器
editor-saved = 已儲存為 { $file }
editor-unsaved = 尚未儲存
editor-unsaved-line = 這個關卡有未儲存的變更。
editor-keep = 繼續編輯
editor-drop = 捨棄變更
editor-no-start = 請先放一個起點。
editor-loose-end = 最後一個傳送門還缺另一端。
editor-too-many-portals = 一個關卡最多 { $max } 對傳送門。
editor-hint-paint = 點選或拖曳即可繪製。
editor-hint-start = 點選一格放置起點，再點選一次改變朝向。
editor-hint-portal = 點選兩個格子，連成一對傳送門。
entry-name = 這個關卡叫什麼？
entry-goal = 吃多少個食物過關，0 表示不設目標。

## The judge

about-judge = 檢查你的 LeetCode 353（貪吃蛇）解法
flag-solution = 執行它的命令，寫在 -- 後面
flag-timeout = 每筆測資的時限，單位為秒（預設 2）
judge-cannot-start = 無法啟動 { $command }：{ $cause }
judge-passed = 正確：{ $count } 筆測資全部通過。
judge-timing =
    走 { $moves } 步：長度為 { $few } 時用了 { $short } 毫秒，長度為 { $many } 時用了 { $long } 毫秒。
    { $advice }
judge-steady = 每步的成本與蛇的長度無關，是 O(1)。
judge-grows = 建議：每步的成本隨長度增加。用雙端佇列加集合可以做到常數時間，見 docs/judge.md。
judge-untimed = 無法計時：蛇很短時走 { $moves } 步也逾時了，可以調大 --timeout。
judge-wrong = 第 { $number } 步答案錯誤。
judge-too-few = 輸出太少：應有 { $moves } 個得分，只有 { $count } 個。
judge-too-much = 輸出太多：每步只輸出一個得分，不要輸出別的。
judge-unreadable = 輸出無法辨識：「{ $value }」不是得分。除錯訊息請寫到標準錯誤。
judge-crash = 程式當掉了（{ $status }）。
judge-hang = 逾時：程式在 { $seconds } 秒內沒有結束。
judge-board = 第 { $number } 步（{ $letter }）之前的棋盤（@ 蛇頭，o 蛇身，* 食物）：
judge-expected = 應為：
judge-actual = 實為：
judge-repeat = 重現方法（加上 --trace 可以看到每一步）：
judge-errors = 程式的錯誤輸出：

## The browser and touch

web-loading = 正在載入貪吃蛇
web-failed = 遊戲無法執行。需要 JavaScript 和 WebAssembly，並透過網頁伺服器開啟。
web-no-download = 遊戲下載失敗：game_bg.wasm 不存在或被封鎖。請檢查網路後重新整理。
web-no-webgl = 遊戲需要 WebGL，但這個瀏覽器不支援或已將它關閉。
storage-blocked = 瀏覽器封鎖了儲存空間。可以繼續玩，但離開後不會保留任何內容。
storage-full = 瀏覽器的儲存空間已滿。請刪除未完成的遊戲，或排行榜裡不計排名的紀錄。
error-unreadable = 無法讀取檔案
link = 連結
link-too-long = 超過了 { $max } 個字元的上限
link-no-level = 沒有這個內建關卡
share = 分享這個局面
share-done = 連結已放入網址列；瀏覽器允許的話也已複製。
download = 下載
download-replay = 下載重播
open-replay = 開啟重播檔案
prompt-swipe = 在任意位置滑動即可開始
prompt-swipe-sides = 兩人各在自己的半邊滑動
seat-left = 左邊
seat-right = 右邊
help-swipe = 手指不離開螢幕也可以連續轉向。
menu-continue-line = { $rules }；得分 { $score }
menu-continue-match = { $rules }；比數 { $rounds }

## Usage, completions and the manual page

options = 選項
arguments = 引數
flag-help = 顯示說明
flag-version = 顯示版本
usage-unknown = 這裡沒有「{ $value }」這個命令或選項；請看 --help
usage-misspelt = 這裡沒有「{ $value }」這個命令或選項；是不是 { $guess }？
usage-missing = 缺少 { $what }；請看 --help
usage-needs-value = 需要一個值
usage-takes-no-value = 不接受值
usage-not-text = 有一個引數不是 UTF-8 文字
about-completions = 輸出 shell 的自動完成指令碼
flag-shell = bash、zsh、fish 或 powershell
flag-window = 用於 tanchishe-window
about-man = 輸出 man 手冊頁
man-description = 描述
man-description-text =
    引導蛇吃到食物，不要撞牆，也不要咬到自己。
    每一局都會儲存，可以接著玩，也可以重播。
    方向鍵、WASD 或 HJKL 轉向。空白鍵暫停，O 交給自動駕駛，? 顯示其他按鍵。
man-environment = 環境變數
man-environment-text =
    TANCHISHE_HOME 取代存放對局和設定的資料夾；在 Linux 上預設是 ~/.local/share/tanchishe 和 ~/.config/tanchishe。
    NO_COLOR 關閉顏色。
man-exit = 結束狀態
man-exit-text = 成功為 0，檢查發現差異為 1，輸入有誤為 2。
