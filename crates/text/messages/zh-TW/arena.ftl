## A game of the arena

arena-no-log = 這不是 Battlesnake 對局的日誌
arena-no-position = 這不是對局中可能出現的局面
arena-no-sequel = 這一行與前面的內容接不上
arena-won = { $name } 在第 { $turns } 回合獲勝。
arena-draw = 第 { $turns } 回合平手。
arena-lasted = 堅持到了第 { $turns } 回合。
arena-death = { $name } 在第 { $turn } 回合走完後出局：{ $cause }。
arena-probably = 可能是{ $cause }
arena-and-then = { $first }{ $second }
cause-hazard = 危險區
cause-hunger = 餓死
cause-head = 頭對頭
cause-body = 撞到別的蛇
cause-self = 撞到自己
cause-wall = 撞牆
arena-turn = 回合
arena-figures = 生命 { $health }
arena-shout = { $name }：{ $text }
arena-your-move = 輪到你了，大家都在等你。
arena-steer = 走一步
arena-death-unanswered = { $name } 從第 { $from } 回合起沒有有效回覆（{ $reason }），死於第 { $turn } 回合：{ $cause }。
lapse-late = 超時
lapse-status = 狀態碼 { $status }：「{ $text }」
lapse-no-move = 「{ $text }」裡沒有走法
lapse-connection = 連線失敗：{ $text }
arena-turning-point = { $name } 錯在第 { $turn } 回合，安全的走法是 { $moves }。
