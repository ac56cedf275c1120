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
flag-theme = fields、coast、orchard、castle、mirrors、volcano、dark、console、worm、sprint、arcade 或 contrast
flag-case = 用這個 JSON 測資的棋盤和食物玩解謎模式
flag-case-file = JSON 格式的測資，- 表示標準輸入
flag-food = 依序出現的食物，寫成 [[列,欄],...]
flag-moves = U D L R 轉向；解謎模式之外還可用 . 直行、+ - 換檔；單獨的 - 表示從標準輸入讀取
flag-trace = 每一步後畫出棋盤
flag-json = 輸出 JSON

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
