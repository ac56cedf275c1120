## The command

about-learn = 跟著課程寫一個自己的貪吃蛇。不帶子命令時顯示當前這一課，每次儲存都會檢查
about-learn-start = 新建一個專案
about-learn-check = 檢查一次；全部通過時以 0 退出
about-learn-play = 玩你寫到現在的遊戲
about-learn-hint = 看提示；再執行會多給一些，第三次給出答案
flag-project-folder = 專案所在的資料夾（預設：當前資料夾）
flag-new-folder = 一個新的或空的資料夾
flag-project-language = c、java、python 或 rust
flag-solved = 寫出已經完成的專案
course-folder-has-files = 這個資料夾裡已經有檔案了。請換一個新的或空的資料夾
course-no-project = 這裡沒有課程專案。新建一個：tanchishe learn start my-snake --in c
course-cannot-watch = 無法監視檔案的改動：{ $cause }。可以改用 tanchishe learn check
course-started =
    專案建好了。請用編輯器開啟 { $file }，整個課程只需要改這一個檔案。
    然後執行下面的命令開始上課，並讓它一直開著：
    { "  " }tanchishe learn { $folder }

## Screens

course-step = 第 { $number } 課（共 { $all } 課）：{ $title }
course-all-passed = { $all } 課全部通過！
course-well-done = 通過了，做得好！
course-under-lesson =
    改好 { $file } 後儲存，就會自動檢查。
    Enter：看看現在差在哪裡。Ctrl-C：退出。
course-under-failure =
    儲存後會再次檢查。Enter：再看一遍講解。
    想要提示，請在另一個視窗執行：tanchishe learn hint { $folder }
course-under-error = 改好後儲存，就會再次檢查。
course-hint-again = 還不夠？再執行一次，會多給一些。
course-hint-last = 再執行一次，會給出這一課的答案。
course-solution = 我們的寫法如下：+ 是這一課加的行，- 是刪掉的行。你的變數名可能不同，請看懂之後自己寫一遍。
course-ending = 遊戲寫完了。它是你的，編譯和執行都不再需要 tanchishe：
course-ideas = 接下來可以試試：加上暫停，儲存最高分，或者放幾堵牆。
course-play-facts =
    規則來自你的程式碼
    已通過 { $passed }/{ $all } 課
    { "" }
    得分 { $score }
    長度 { $length }
    蛇頭 { $head }
course-play-start = 按方向鍵或空格開始。R 重來，Q 退出。
course-play-keys = 方向鍵或 WASD 轉向，空格暫停，R 重來，Q 退出。
course-play-no-snake = 還沒有蛇：做完第 2 課，它就會出現。Q 退出。
course-play-lost = 你的程式碼說：輸了。R 重來，Q 退出。
course-play-won = 你的程式碼說：贏了！R 重來，Q 退出。

## The finished game

course-game-start = 按方向鍵開始，Q 退出
course-game-lost = 遊戲結束。按方向鍵再來一局，Q 退出
course-game-won = 你贏了！按方向鍵再來一局，Q 退出

## Comments in a project

course-note-file =
    貪吃蛇的規則。整個課程只需要改這個檔案。
    可以隨意新增變數和函式，但請保留已有的名字：檢查程式靠它們呼叫你的程式碼。
course-note-main = 視窗和鍵盤，已經寫好了。學完課程後這樣執行：
course-note-header = snake.c 和 main.c 共用的宣告。課程裡不需要改它。
course-note-cell = 一個格子用 x 和 y 表示。左上角是 (0, 0)，x 向右增大，y 向下增大。
course-note-direction = 朝每個方向走一格時，x 和 y 的變化。
course-note-screen = 第 13 課會用到：顯示棋盤、等待、讀取按鍵。
course-note-read-key = 取出最早按下的鍵；沒有按鍵時回傳 `None`。
course-note-read-key-c = 把最早按下的鍵存進 *key；沒有按鍵時回傳 false。
course-note-no-food = 棋盤上沒有食物時，food 就是這個值。
course-note-random = 第 8 課會用到：一個小於 limit 的隨機數。
course-note-fields = 需要記住的東西都加在這裡。
course-note-new = 第 2 課：開始新的一局。蛇有 length 節，橫躺在 y = height / 2 這一橫列，尾巴在 x = 0。
course-note-free = 配置過的記憶體，都要在這裡釋放。
course-note-is-inside = 第 1 課：(x, y) 在棋盤上嗎？
course-note-body = 第 2 課：蛇的每一格，蛇頭在最前。
course-note-body-c = 第 2 課：把蛇的每一格寫進 cells，蛇頭在最前，並回傳格數。
course-note-step = 第 3、5、6、7 課：蛇向前走一格。
course-note-turn = 第 4、10 課：玩家按了一個方向鍵。
course-note-place-food = 第 8 課：把食物放到隨機的空格上。沒有空格就是贏了。
course-note-score = 第 9 課：每個食物 10 分。
course-note-delay = 第 9 課：兩步之間隔多少毫秒。
course-note-draw = 第 12 課：把棋盤畫成一段文字。
course-note-draw-c = 第 12 課：把棋盤畫成字串，寫進 text。text 至少要有 (width + 1) * height + 1 個字元的空間。
course-note-play = 第 13 課：玩一整局。
course-note-play-c = 第 13 課：玩一整局。snake.h 裡的三個 screen_ 函式可以直接呼叫。
course-note-accessors = 其他檔案看不到 struct Game 的內部，所以透過這三個函式來存取。
course-note-arrows = 一個方向鍵會送來好幾個位元組，這裡把它換成 w、a、s、d。
course-note-square-cells = 字元又高又窄，每格畫兩個字元才是方的。
course-note-two-threads = 按鍵來自 Swing 的執行緒，遊戲在主執行緒裡讀取，所以要用執行緒安全的佇列。

## A failed check

course-not-compiled = 編譯沒有通過。先改第一個錯誤，檔名後面的數字就是行號：
course-not-loaded = 檔案無法執行。請看最後一行的原因和它上面的行號：
course-wide-mark = 第 { $line } 行有一個全形的「{ $mark }」。程式碼裡的標點必須是英文的：請切換到英文輸入法，重新輸入。
course-load-endless = 檔案一直沒有載入完。是不是在函式外面寫了迴圈？
course-case = 新的一局：寬 { $width }，高 { $height }，蛇長 { $length }。
course-tick = { "  " }{ $number }. { $calls }
course-tick-with-food = { "  " }{ $number }. 食物在 ({ $x },{ $y })：{ $calls }
course-before = 最後一步之前
course-expected = 應該是
course-expected-about = 應該大約是
course-got = 你的是
course-is-inside = ({ $x },{ $y }) 在棋盤上，`is_inside` 卻說不在。圖中的點是棋盤，# 是外面一圈。
course-is-outside = ({ $x },{ $y }) 不在棋盤上，`is_inside` 卻說在。圖中的點是棋盤，# 是外面一圈。
course-bodies =
    `body` 應該是 { $expected }
    `body` 你的是 { $got }
course-your-food = 你的 `food`：{ $food }
course-draws = 呼叫 `place_food` { $count } 次，食物落在每一格的次數如下。
course-times = 蛇長 { $few } 時走一步要 { $short } 奈秒，蛇長 { $many } 時要 { $long } 奈秒。
course-loop-story = 第一次等待時，玩家按了三下右、一下上；第三次等待時按了左。你顯示的第 { $number } 個畫面不對。

## Slips

course-slip-hang = 過了 { $seconds } 秒還沒有返回。找找哪個迴圈停不下來。
course-slip-flood = 它輸出了好幾 MB 文字。找找哪個迴圈在不停地輸出。
course-slip-not-a-number = 這裡應該是整數，得到的卻是 { $value }。是不是漏了 return，或者除法得到了小數？
course-slip-crash = 程式崩潰了。如果下面有說明，先看它指出的那一行；常見的原因是索引越界，或者用了還沒有賦值的變數。
course-slip-freed = 用到了已經 free 的記憶體。先取出要用的值、改好指向它的指標，最後再 free。
course-slip-overrun = 讀寫越過了陣列的邊界。有 n 個元素時，索引是 0 到 n - 1；蛇最長會有 width * height 節。
course-slip-leak = 記憶體洩漏：free_game 之後，還有 { $count } 塊記憶體沒有釋放。每個 malloc 或 calloc 都要有對應的 free。
course-slip-nothing-inside = `is_inside` 還從來不回傳真。請把 x 和 `width` 比較，把 y 和 `height` 比較。
course-slip-sides = 寬和高弄反了。x 和 `width` 比較，y 和 `height` 比較。
course-slip-wall-near = 牆近了一格。第 0 行、第 0 列，還有最後一行、最後一列，都在棋盤上。
course-slip-wall-far = 有一面牆遠了一格，或者漏掉了。x 從 0 到 `width` - 1，y 從 0 到 `height` - 1，四個條件要同時成立。
course-slip-start-length = `body` 給出的格數不對。在 `__init__` 裡記下 `length` 個格子，再由 `body` 全部交出來。
course-slip-tail-first = 順序反了。蛇頭在最右邊，要排在第一個。
course-slip-start-place = 蛇的位置不對。它在 y = `height` / 2（無條件捨去）這一橫列，x 從 `length` - 1 到 0。
course-slip-still = 蛇沒有動。`step` 要在前面加一個新的蛇頭，再去掉蛇尾。
course-slip-head = 蛇頭到了錯誤的格子。每步只走一格：向右是 x + 1，向左是 x - 1，向下是 y + 1，向上是 y - 1。
course-slip-following = 蛇頭對了，身體沒有跟上。如果是逐節挪動，要從尾巴往頭挪，否則還沒用到的值會先被覆蓋。
course-slip-tail-kept = 沒吃到食物，蛇卻變長了。加上蛇頭之後，要去掉蛇尾。
course-slip-shrinks = 蛇變短了。每一步只去掉一節蛇尾，並且要加上新的蛇頭。
course-slip-no-turn = 蛇沒有轉彎。`turn` 要記下新的方向，`step` 要按記下的方向走。
course-slip-upside-down = 上下反了。螢幕上的 y 向下增大，所以向上是 y - 1。
course-slip-reverse = 蛇不能掉頭。和前進方向相反的按鍵，要直接忽略。
course-slip-through-wall = 蛇撞了牆，遊戲卻沒有結束。先算出新的蛇頭，用 `is_inside` 檢查它，不在棋盤上就把 `state` 設為 `LOST`。
course-slip-moved-into-crash = 撞上的那一步，蛇應該留在原地。先檢查，確認安全之後再改動身體。
course-slip-moves-when-over = 遊戲已經結束，卻還有變化。`state` 不是 `PLAYING` 時，`step` 要直接返回。
course-slip-dies-early = 什麼都沒撞到，遊戲卻結束了。是不是先把新蛇頭加進了身體，再拿它和身體比較？或者蛇尾離開的格子還算在身體裡？
course-slip-grows-late = 吃到食物的這一步，蛇就要多佔一格，不能等到下一步。蛇頭和 `food` 在同一格時，不去掉蛇尾就行了。
course-slip-grows-twice = 一個食物長了兩節。保留蛇尾就已經長了一節，不要再補一節。
course-slip-bite = 蛇咬到了自己，遊戲卻沒有結束。新的蛇頭要和身體的每一節比較，只有蛇尾除外。
course-slip-tail = 蛇頭進入的是蛇尾正要離開的格子，這不算咬到自己。比較時請跳過蛇尾。
course-slip-no-food = 新的一局沒有食物。寫好 `place_food`，並在 `__init__` 裡擺好蛇之後呼叫它。
course-slip-food-on-snake = 食物落在了蛇身上，或者沒有放出來。要和蛇的每一節比較；吃到食物後，先加上新蛇頭，再放食物。
course-slip-food-outside = 食物落在了棋盤外面。x 要小於 `width`，y 要小於 `height`，都不能是負數。
course-slip-food-stays = 食物被吃掉之後還在原處。加上新蛇頭之後，呼叫 `place_food`。
course-slip-food-moves = 沒有吃到，食物卻變了。只有吃到時才呼叫 `place_food`。
course-slip-food-same = 食物總是落在同一個地方。要用隨機數，而且不要每次都重設種子：同一秒裡 srand(time(NULL)) 會給出同樣的數。
course-slip-food-never = 有的空格從來得不到食物。檢查隨機數的範圍：第 0 行、第 0 列和最後一行、最後一列都要包括。
course-slip-food-unfair = 每個空格的機會不一樣。抽到蛇身時不要挪到旁邊，要重新抽。
course-slip-full-board = 棋盤滿了，`place_food` 還在不停地找空格。找之前先判斷：蛇長等於 `width` * `height`，就是贏了。
course-slip-no-win = 蛇佔滿了棋盤，這就是贏了。沒有空格可以放食物時，把 `state` 設為 `WON`。
course-slip-early-win = 還有空格，卻已經算贏了。蛇長正好等於 `width` * `height` 才是贏。
course-slip-score = 吃了 { $eaten } 個食物，`score` 應該是 { $expected }，你的是 { $got }。每個食物 10 分，開局的長度不算分。
course-slip-delay = 吃了 { $eaten } 個食物，`delay` 應該是 { $expected }，你的是 { $got }。從 200 開始，每個食物減 10，最少 60。
course-slip-quick-reverse = 兩次很快的按鍵讓蛇掉了頭。把轉向排進佇列，每步只取一個；新的按鍵要和佇列裡最後一個方向比較。
course-slip-queue = 有的轉向丟了、多了或者晚了。每步從隊頭取一個；和前一個方向相同或相反的按鍵不排隊；最多排三個。
course-slip-slow = 蛇越長，走一步就越慢。看看哪裡還在挪動、複製或逐節查詢整個身體：加蛇頭、去蛇尾、查一個格子，都不該用迴圈。
course-slip-draw-nothing = `draw` 還什麼都沒有畫。用兩層迴圈，每個格子寫一個字元。
course-slip-draw-unended = 字串沒有結尾。最後要寫一個 '\0'。
course-slip-draw-line-ends = 字元都對，換行不對。每一行的末尾都要有一個 \n，最後一行也一樣。
course-slip-draw-shape = 行數或每行的長度不對。外層迴圈是 y，內層是 x；每格一個字元，不加空格和邊框。
course-slip-draw-symbols = 有的字元不對。蛇頭是 @，身體是小寫的 o，食物是 *，空格是英文句點。先判斷蛇頭，再判斷身體。
course-slip-loop-nothing = 螢幕上的棋盤沒有變化。`play` 要用一個迴圈，反覆呼叫 `step`，每次都用 `show` 顯示 `draw` 的結果。
course-slip-loop-endless = 迴圈停不下來。每一輪都要呼叫 `step`，`state` 不是 `PLAYING` 時就結束。
course-slip-loop-sleep = 每走一步要呼叫一次 `sleep`，時長是 `delay` 當時的回傳值。
course-slip-loop-keys = 每一輪都要反覆呼叫 `read_key`，直到沒有按鍵為止，把每個鍵交給 `turn`，然後只走一步。每輪只讀一個鍵的話，按住不放的鍵會讓轉向變遲。
course-slip-loop-score = 交給 `show` 的得分不對。它應該是 `score` 的回傳值。
