## The terminal

terminal-too-small = 需要 { $size }
terminal-full-look = 把终端调到 { $size } 可显示完整画面。
terminal-food = 食物
terminal-edge = 边界
terminal-two-players = 两人对战要看到整个棋盘，请把终端调到 { $size }。Esc 返回菜单
terminal-offset = { $way }{ $cells }

## The window

about-tanchishe-window = 窗口版贪吃蛇。不带游戏参数时打开主菜单。
window-failed = 无法打开窗口：{ $cause }。可以运行 tanchishe 在终端里玩
window-no-display = 没有图形界面（DISPLAY 和 WAYLAND_DISPLAY 都未设置）
window-no-library = 缺少运行库 { $name }

## The browser and touch

web-loading = 正在加载贪吃蛇
web-failed = 游戏无法运行。需要 JavaScript 和 WebAssembly，并通过网页服务器打开。
web-no-download = 游戏下载失败：game_bg.wasm 不存在或被拦截。请检查网络后刷新。
web-no-webgl = 游戏需要 WebGL，但这个浏览器不支持或已将它关闭。
storage-blocked = 浏览器禁止了存储。可以继续玩，但离开后不会保留任何内容。
storage-full = 浏览器的存储空间已满。请到“我的存档”腾出空间。
error-unreadable = 无法读取文件
link = 链接
link-too-long = 超过了 { $max } 个字符的上限
link-no-level = 没有这个内置关卡
share = 分享这个局面
download = 下载
download-replay = 下载回放
open-replay = 打开回放文件
prompt-swipe = 在任意位置滑动即可开始
prompt-swipe-sides = 各自在自己那一侧滑动
seat-left = 左边
seat-right = 右边
help-swipe = 手指不离开屏幕也可以连续转向。
menu-continue-line = { $rules }；得分 { $score }
menu-continue-match = { $rules }；比分 { $rounds }
web-select-to-copy = 这个页面无法使用剪贴板。请选中文字后复制。
