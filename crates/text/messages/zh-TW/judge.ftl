## The judge

about-judge = 檢查你的 LeetCode 353（貪吃蛇）解法
flag-solution-file = 寫有 SnakeGame 類別的檔案
flag-solution-command = 在 -- 後面寫一條依協定輸入輸出的命令
flag-own-case = 只跑這一筆測資，逐步對照標準答案：可以是檔案、測資文字，或用 - 表示標準輸入
flag-timeout = 每筆測資的時限，單位為秒（預設 2）
judge-cannot-start = 無法啟動 { $command }：{ $cause }
judge-passed = 正確：{ $count } 筆測資全部通過。
judge-timing =
    走 { $moves } 步：長度為 { $few } 時用了 { $short } 毫秒，長度為 { $many } 時用了 { $long } 毫秒。
    { $advice }
judge-steady = 每步的成本與蛇的長度無關，是 O(1)。
judge-grows = 建議：每步的成本隨長度增加。用雙端佇列加集合可以做到常數時間，見 docs/judge.zh-CN.md。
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
judge-no-class = 沒有可以評測的類別。它應該是這樣的：{ $shape }
judge-shape = 評測器依這個樣子呼叫：{ $shape }
judge-no-tool = 評測 { $language } 需要 { $tool }，但 PATH 裡沒有。可以從 { $page } 取得；Debian 和 Ubuntu 上也可以執行：sudo apt install { $package }
judge-no-language = 類別所在的檔案必須以 .py、.java、.c、.cpp、.js、.ts、.go 或 .rs 結尾。依協定輸入輸出的程式請寫在 -- 後面
judge-no-lodash = 它用到了 lodash。網站內建這個函式庫，這台電腦上沒有。安裝方法：npm install --global lodash
judge-other-language = 不支援直接評測 { $language } 的類別。遵循協定的程式請寫在 -- 之後
judge-extra-word = 多了「{ $value }」：只能寫一個檔案或一條命令。命令請寫在 -- 後面
judge-no-folder = 無法寫入 { $folder }：{ $cause }
judge-not-again = 解法載入成功過一次，之後卻載入不了了
judge-not-compiled = 解法無法編譯：
judge-not-loaded = 解法無法載入：
judge-load-endless = 逾時：解法一直沒有載入完。類別外面是不是有迴圈？
judge-not-a-number = move 回傳了 { $value }，不是整數。
judge-flood = 輸出太多：解法在一局裡印出了好幾 MB。
judge-slip = 可能的原因：{ $slip }
judge-paste = 可以貼到解題網站的測資：
judge-paste-both = 可以貼到解題網站，連著執行的兩筆測資：
judge-paste-file = 測資較長，可以貼到解題網站的兩行已存入 { $file }
judge-step = 逐步查看你的類別：
judge-reference = 畫出正確的每一步：
judge-printed = 它印出了：
judge-columns = { "  " }步數    蛇頭             應為     實為
judge-agrees = 正確：每一步都與標準答案一致。
judge-outside = 這筆測資超出了題目的限制，評測時不會因為它判錯。
cost =
    每步耗時：長度為 { $few } 時 { $short } 奈秒，長度為 { $many } 時 { $long } 奈秒。
    { $advice }
cost-too-slow =
    還沒長到 { $many } 就逾時了。
    { $advice }
cost-untimed = 無法測量每步的成本：短蛇在 400x302 的棋盤上也沒能走完。
advice-long-snake = 建議：蛇還沒長到 { $many } 就出錯了，所以沒有測量每步的成本。題目最多只有 50 個食物。
advice-whole-board = 建議：建構函式為整個棋盤配置了空間，而棋盤最大有 10,000x10,000。只保存蛇身所在的格子就夠了。
advice-largest-board = 建議：它在 10,000x10,000 的棋盤上會耗盡時間或記憶體。只保存蛇身所在的格子就夠了。
advice-no-food = 建議：食物清單為空時它會出錯。題目保證至少有一個食物。
advice-two-games = 建議：同時進行的兩局會互相干擾，表示實例之間共用了狀態。解題網站一次只跑一局。
slip-tail = 蛇頭到達之前，蛇尾已經離開了那一格。請先去掉蛇尾，再判斷是否咬到自己。
slip-twice = 每吃一個食物長了兩節。吃到食物時，要麼保留蛇尾，要麼補一節，不能兩樣都做。
slip-rows = 列和欄弄反了。食物是 [列, 欄]，U 和 D 改變的是列。
slip-sides = 寬和高弄反了。寬是欄數，高是列數。
slip-last-food = 最後一個食物。它和別的食物一樣算分，吃完之後遊戲在沒有食物的情況下繼續。
slip-wall = 漏判了一面牆。列的範圍是 0 到 height - 1，欄是 0 到 width - 1。
slip-edge = 牆的位置近了一格。最後一列和最後一欄都在棋盤之內。
slip-bite = 蛇頭撞上了蛇身卻沒被發現。請檢查蛇身是否每吃一個食物就變長，以及每一格是否都記下了。
slip-left-behind = 蛇尾已經離開的格子仍被當作有蛇。
slip-joined = 兩個格子的鍵相同。如果兩個數之間沒有分隔符號，第 1 列第 11 欄和第 11 列第 1 欄都是 111。
slip-keys = 空格子被當成了蛇身，常見於兩個格子的鍵相同。row * width + column 不會重複。
slip-order = 提前吃到了後面的食物。棋盤上只有目前的那一個。
slip-eaten = 已經吃掉的食物又被吃了一次。
slip-strings = 對兩個 String 用 == 比較的是物件。請改用 equals。
slip-uneaten = 沒有吃到食物，或是沒有計分。請檢查蛇頭和食物是怎麼比較的。
slip-boxed = 對兩個 Integer 用 == 比較的是物件，只在不超過 127 時才成立。請改用 equals 或 int。
slip-is = 對兩個數用 is 比較的是物件，只在不超過 256 時才成立。請改用 ==。
slip-shared = 實例之間共用了狀態。這筆測資單獨執行能通過，跟在另一局後面就會出錯。請在建構函式裡建立每一個欄位。
slip-unsteady = 這筆測資出錯過一次，單獨執行時卻通過了。請找找跨局保留的狀態，或是沒有初始化的欄位。
