## The terminal

terminal-too-small = Needs { $size }
terminal-full-look = A { $size } terminal shows this board in its full look.
terminal-food = Food
terminal-edge = Edge
terminal-two-players = Two players need a { $size } terminal to see this board. Esc: menu
terminal-offset = { $way } { $cells }

## The window

about-tanchishe-window = Snake in a window. With no game flag, opens the main menu.
window-failed = cannot open a window: { $cause }. Run 'tanchishe' to play in the terminal
window-no-display = there is no display (DISPLAY and WAYLAND_DISPLAY are not set)
window-no-library = the library { $name } is missing

## The browser and touch

web-loading = Loading Snake
web-failed = The game could not run. It needs JavaScript and WebAssembly, and must come from a web server.
web-no-download = The game could not be downloaded: game_bg.wasm is missing or blocked. Check the connection, and reload.
web-no-webgl = The game needs WebGL, which this browser lacks or has switched off.
storage-blocked = This browser blocks storage. You can play on, but nothing is kept after you leave.
storage-full = The browser's storage is full. Make room under Your things.
error-unreadable = the file cannot be read
link = the link
link-too-long = longer than the limit of { $max } characters
link-no-level = the campaign has no such level
share = Share this board
download = Download
download-replay = Download the replay
open-replay = Open a replay file
prompt-swipe = Swipe anywhere to start
prompt-swipe-sides = Each player swipes on their own side
seat-left = Left
seat-right = Right
help-swipe = Two quick turns can be one bent stroke.
menu-continue-line = { $rules }; score { $score }
menu-continue-match = { $rules }; rounds { $rounds }
web-select-to-copy = This page may not use the clipboard. Select the text, and copy it.
