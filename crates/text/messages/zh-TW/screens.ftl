## The terminal

terminal-too-small = 需要 { $size }
terminal-full-look = 把終端機調到 { $size } 可顯示完整畫面。
terminal-food = 食物
terminal-edge = 邊界
terminal-two-players = 兩人對戰要看到整個棋盤，請把終端機調到 { $size }。Esc 返回選單
terminal-offset = { $way }{ $cells }

## The window

about-tanchishe-window = 視窗版貪吃蛇。不帶遊戲參數時開啟主選單。
window-failed = 無法開啟視窗：{ $cause }。可以執行 tanchishe 在終端機裡玩
window-no-display = 沒有圖形介面（DISPLAY 和 WAYLAND_DISPLAY 都未設定）
window-no-library = 缺少程式庫 { $name }

## The browser and touch

web-loading = 正在載入貪吃蛇
web-failed = 遊戲無法執行。需要 JavaScript 和 WebAssembly，並透過網頁伺服器開啟。
web-no-download = 遊戲下載失敗：game_bg.wasm 不存在或被封鎖。請檢查網路後重新整理。
web-no-webgl = 遊戲需要 WebGL，但這個瀏覽器不支援或已將它關閉。
storage-blocked = 瀏覽器封鎖了儲存空間。可以繼續玩，但離開後不會保留任何內容。
storage-full = 瀏覽器的儲存空間已滿。請到「我的存檔」騰出空間。
error-unreadable = 無法讀取檔案
link = 連結
link-too-long = 超過了 { $max } 個字元的上限
link-no-level = 沒有這個內建關卡
share = 分享這個局面
download = 下載
download-replay = 下載重播
open-replay = 開啟重播檔案
prompt-swipe = 在任意位置滑動即可開始
prompt-swipe-sides = 各自在自己那一側滑動
seat-left = 左邊
seat-right = 右邊
help-swipe = 手指不離開螢幕也可以連續轉向。
menu-continue-line = { $rules }；得分 { $score }
menu-continue-match = { $rules }；比數 { $rounds }
web-select-to-copy = 這個頁面無法使用剪貼簿。請選取文字後複製。
