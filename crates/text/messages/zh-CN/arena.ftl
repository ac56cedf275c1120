## A game of the arena

arena-no-log = 这不是 Battlesnake 对局的日志
arena-no-position = 这不是对局中可能出现的局面
arena-no-sequel = 这一行与前面的内容接不上
arena-won = { $name } 在第 { $turns } 回合获胜。
arena-draw = 第 { $turns } 回合平局。
arena-lasted = 坚持到了第 { $turns } 回合。
arena-death = { $name } 在第 { $turn } 回合走完后出局：{ $cause }。
arena-probably = 可能是{ $cause }
arena-and-then = { $first }{ $second }
cause-hazard = 危险区
cause-hunger = 饿死
cause-head = 头对头
cause-body = 撞到别的蛇
cause-self = 撞到自己
cause-wall = 撞墙
arena-turn = 回合
arena-figures = 生命 { $health }
arena-shout = { $name }：{ $text }
arena-your-move = 轮到你了，大家都在等你。
arena-steer = 走一步
arena-death-unanswered = { $name } 从第 { $from } 回合起没有有效回复（{ $reason }），死于第 { $turn } 回合：{ $cause }。
lapse-late = 超时
lapse-status = 状态码 { $status }：“{ $text }”
lapse-no-move = “{ $text }”里没有走法
lapse-connection = 连接失败：{ $text }
arena-turning-point = { $name } 错在第 { $turn } 回合，安全的走法是 { $moves }。
