## Lessons

lesson-board-title = 棋盤
lesson-board =
    棋盤是一張方格紙，每個格子用兩個數來表示：x 是第幾直行，y 是第幾橫列。它們都從 0 數起，所以寬為 5 時，最右邊一直行是 x = 4。注意 y 是向下增大的，和數學課上相反。
    { "" }
    請你寫：`is_inside`。(x, y) 在棋盤上就回傳真，否則回傳假。棋盤的大小已經存在 `width` 和 `height` 裡了。
lesson-board-in-c = 在 C 裡寫作 game->width；「並且」寫作 &&。
lesson-board-in-python = 在方法裡寫作 self.width。
lesson-board-in-rust = 在方法裡寫作 self.width。
lesson-board-nudge = 一個格子可能從四個方向出界。每個方向寫一個比較。
lesson-board-more = x 要大於等於 0 且小於 `width`，y 要大於等於 0 且小於 `height`。把四個條件用「並且」連起來回傳。
lesson-snake-title = 一條蛇
lesson-snake =
    蛇就是一串格子，第一個是蛇頭 @，最後一個是蛇尾。開局時它有 `length` 節，橫躺在中間一橫列（y = `height` / 2，無條件捨去），尾巴在 x = 0，頭朝右。
    { "" }
    請你寫：加一個變數來存這串格子，在 `__init__` 裡填好，再讓 `body` 把它們交出來。陣列、鏈結串列都可以。
    做完之後，在專案資料夾裡執行 tanchishe learn play，就能看到它。
lesson-snake-in-c = 蛇最長有 width * height 節。用 calloc 配置，別忘了在 free_game 裡釋放。
lesson-snake-nudge = 第 i 節（蛇頭是第 0 節）的 x 是多少？用圖裡的三節試一試。
lesson-snake-more = 第 i 節是 (`length` - 1 - i, `height` / 2)。也可以寫一個「在最前面加一格」的函式，讓 x 從 0 依序到 `length` - 1 去呼叫它，下一課正好還用得上。
lesson-moving-title = 前進
lesson-moving =
    蛇看起來每一節都在動，其實只有兩頭在變：前面多出一個新的蛇頭，後面少了一節蛇尾，中間的格子還是那些。
    { "" }
    請你寫：`step`，讓蛇向右走一格。先算出新蛇頭的位置，把它加到最前面，再去掉最後一節。現在還不用管牆。
lesson-moving-nudge = 新蛇頭就在舊蛇頭的右邊。它的 x 和 y 各是多少？
lesson-moving-more = 新蛇頭是 (x + 1, y)。用陣列的話，從最後一節開始，讓每一節等於它前面那一節，最後再把新蛇頭寫進第 0 個。
lesson-turning-title = 轉彎，但不能掉頭
lesson-turning =
    按鍵並不讓蛇移動，只是改變它的朝向；下一次 `step` 才朝那邊走。向上是 y - 1，向下是 y + 1。蛇不能掉頭，否則會一頭撞上自己的脖子，所以相反方向的按鍵要忽略。
    { "" }
    請你寫：加一個變數記住朝向，開局是 `RIGHT`。`turn` 改變它，`step` 按它來算新蛇頭。
lesson-turning-nudge = `turn` 只做一件事：新方向不和現在的朝向相反，就記下來。
lesson-turning-more = 相反的只有兩對：`UP` 和 `DOWN`，`LEFT` 和 `RIGHT`。在 `step` 裡，按朝向給蛇頭的 x 或 y 加 1 或減 1。
lesson-walls-title = 牆
lesson-walls =
    棋盤外面就是牆。要先看再走：算出新蛇頭之後先檢查，撞牆了就把 `state` 設為 `LOST`，蛇留在原地。這樣蛇永遠不會出現在棋盤外面。
    { "" }
    請你寫：在 `step` 裡用上第 1 課的 `is_inside`。遊戲結束之後，`step` 什麼都不該再做。
lesson-walls-nudge = `step` 需要兩處提前返回。一處在最開頭，另一處在哪裡？
lesson-walls-more = 開頭：`state` 不是 `PLAYING` 就返回。算出新蛇頭之後、改動身體之前：它不在棋盤上，就設為 `LOST` 並返回。
lesson-eating-title = 吃東西，長身體
lesson-eating =
    變長不需要在尾巴後面再接一節。平時是加一個頭、去一個尾；吃到食物時只加頭、不去尾，蛇自然就長了一節。
    { "" }
    請你寫：在 `step` 裡，新蛇頭和 `food` 在同一格時保留蛇尾。現在由檢查程式替你擺放食物，第 8 課再自己來。沒有食物時，`food` 是 `None`。
lesson-eating-nudge = 不用加新的動作，只要讓已有的一個動作有時不做。
lesson-eating-more = 先比較新蛇頭和 `food`，x 和 y 都相同才算吃到。沒吃到才去掉蛇尾；不管吃沒吃到，都加上新蛇頭。
lesson-biting-title = 咬到自己，追著尾巴
lesson-biting =
    新蛇頭落在自己身上，和撞牆一樣：`LOST`，蛇留在原地。但有一個例外，很多教學都寫錯了：蛇尾在同一步裡就會離開，所以走進蛇尾那一格是安全的。右圖的蛇可以一直這樣繞圈。
    { "" }
    請你寫：在 `step` 裡加上這個檢查。最好單獨寫一個函式，判斷某一格在不在蛇身上，後面還會用到。
lesson-biting-nudge = 檢查要放在改動身體之前。哪一節不用比較？
lesson-biting-more = 新蛇頭在蛇身上，並且不是最後一節，就設為 `LOST` 並返回。食物不會在蛇身上，所以追尾巴的那一步一定不會變長。
lesson-food-title = 放食物，以及滿棋盤
lesson-food =
    食物要落在空格上，而且每個空格的機會一樣。可以隨機抽格子，抽到蛇身就重抽；也可以列出所有空格再挑一個。小心：蛇佔滿棋盤時沒有空格，重抽會永遠停不下來。這時玩家贏了。
    { "" }
    請你寫：`place_food`。沒有空格時，把 `food` 設為 `None`，`state` 設為 `WON`。開局時呼叫它，每次吃到食物後也呼叫它。
lesson-food-in-c = rand() % n 得到 0 到 n - 1。main.c 已經呼叫過 srand，這裡不要再呼叫。
lesson-food-in-java = java.util.Random 的 nextInt(n) 得到 0 到 n - 1。
lesson-food-in-python = random.randrange(n) 得到 0 到 n - 1，random.choice 從列表裡挑一個。
lesson-food-in-rust = 檔案裡的 random_below(n) 得到 0 到 n - 1。
lesson-food-nudge = 先處理滿棋盤。不用找空格，怎樣知道已經沒有空格了？
lesson-food-more = 蛇長等於 `width` * `height` 就是贏了，直接返回。否則反覆抽 x 和 y，直到這一格不在蛇身上。在 `step` 裡，要先加上新蛇頭，再呼叫它。
lesson-score-title = 得分和速度
lesson-score =
    吃得越多，分越高，蛇也越快。兩者都能從同一個數算出來：已經吃了幾個食物。只記這一個數，它們就不會對不上。速度要有上限，否則間隔會減到 0，甚至變成負數。
    { "" }
    請你寫：`score`，每個食物 10 分。`delay`，兩步之間的毫秒數：從 200 開始，每個食物減 10，最少 60。
lesson-score-nudge = 加一個計數的變數。它應該在哪裡加一？
lesson-score-more = 在 `step` 裡吃到食物時加一。`score` 是它的 10 倍；`delay` 是 200 減去它的 10 倍，再和 60 比較，取大的那個。
lesson-quick-keys-title = 連按兩下
lesson-quick-keys =
    玩家想急轉彎時，會在一步之內連按兩下。蛇正向右，按「上」再按「左」：兩次都不算掉頭，可是蛇還沒動，結果就向左咬到了脖子。辦法是讓轉向排隊，每步只執行一個。
    { "" }
    請你寫：`turn` 把按鍵排到隊尾，最多排三個。和前一個方向（佇列裡的最後一個；佇列空時是朝向）相同或相反的鍵不排。`step` 先從隊頭取出一個，作為新的朝向。
lesson-quick-keys-nudge = `turn` 不再直接改朝向。新的按鍵應該和哪個方向比較？
lesson-quick-keys-more = 在 `turn` 裡：佇列不空就取最後一個，否則取朝向；新鍵和它既不相同也不相反，並且佇列不滿三個，才加進去。在 `step` 裡：算新蛇頭之前，佇列不空就取出第一個。
lesson-constant-time-title = 每步只花固定的時間
lesson-constant-time =
    蛇有 n 節時，挪動整個陣列要做 n 次，逐節查詢也要 n 次，這叫 O(n)。其實兩樣都能做到 O(1)，也就是和長度無關，面試裡常考：
    { "  " }用兩頭都能直接增刪的雙端佇列來存身體；
    { "  " }再用一個集合或一張表，記下哪些格子被佔著。
    { "" }
    請你寫：讓 `step` 不再遍歷身體。檢查會用一條 60000 節的蛇。
lesson-constant-time-in-c = 在 C 裡，把陣列當成一個環：記住蛇頭的索引，加蛇頭時讓它減一，減過 0 就繞到末尾。再配置 width * height 個 bool 當作那張表。
lesson-constant-time-in-java = 在 Java 裡，可以用 ArrayDeque 和 boolean[height][width]。
lesson-constant-time-in-python = 在 Python 裡，可以用 deque 和 set。
lesson-constant-time-in-rust = 在 Rust 裡，可以用 VecDeque 和 HashSet。
lesson-constant-time-nudge = 只有三件事和身體有關：加蛇頭、去蛇尾、查一個格子。先把它們各寫成一個函式，再逐個換掉。
lesson-constant-time-more = 加蛇頭時把那一格記為佔用，去蛇尾時記為空閒，查格子就只看這份記錄。順序很重要：先去尾，再加頭，否則追尾巴時會把蛇頭那一格記成空閒。
lesson-drawing-title = 畫出來
lesson-drawing =
    規則寫完了，到現在還沒有畫過任何東西。這是有意的：規則和畫面分開，規則才能被檢查，畫面也才能隨便換。
    { "" }
    請你寫：`draw`，把棋盤變成一段文字。從上到下一行一行寫，每格一個字元：蛇頭 @，身體 o，食物 *，空格是英文句點。每行末尾加一個換行字元 \n。
lesson-drawing-in-c = 字串的最後別忘了 '\0'。
lesson-drawing-nudge = 需要兩層迴圈。文字是一行一行寫的，那麼外層是 x 還是 y？
lesson-drawing-more = 外層是 y，內層是 x。對每一格依次問：是蛇頭嗎？在蛇身上嗎？是食物嗎？內層迴圈結束後加上換行字元。
lesson-loop-title = 遊戲迴圈
lesson-loop =
    幾乎所有遊戲的核心都是這個迴圈：顯示畫面，等一會兒，讀取輸入，更新狀態。螢幕和鍵盤已經替你寫好：`show` 顯示棋盤和得分，`sleep` 等待若干毫秒，`read_key` 每次取出一個按鍵。
    { "" }
    請你寫：`play`。只要還是 `PLAYING`，就等待 `delay` 毫秒，把這期間所有的按鍵都交給 `turn`，走一步，再顯示。
lesson-loop-nudge = 大迴圈裡還有一個小迴圈。它讀的是什麼？
lesson-loop-more = 先顯示一次。然後當 `state` 是 `PLAYING` 時重複：`sleep`；只要 `read_key` 還有鍵就 `turn`；`step`；再把 `draw` 和 `score` 的結果交給 `show`。
