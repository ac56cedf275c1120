## A game of the arena

arena-no-log = this is not a log of a Battlesnake game
arena-no-position = this is no position that a game can have
arena-no-sequel = this line does not follow from those before it
arena-won = { $name } wins on turn { $turns }.
arena-draw = A draw on turn { $turns }.
arena-lasted = It lasted until turn { $turns }.
arena-death = { $name } died of its move on turn { $turn }: { $cause }.
arena-probably = probably { $cause }
arena-and-then = { $first } { $second }
cause-hazard = hazard
cause-hunger = hunger
cause-head = head-on
cause-body = other snake
cause-self = own body
cause-wall = wall
arena-turn = Turn
arena-figures = { $health } hp
arena-shout = { $name }: { $text }
arena-your-move = Your move. The others wait for you.
arena-steer = Move
arena-death-unanswered = { $name } gave no valid reply from turn { $from } ({ $reason }), and died on turn { $turn }: { $cause }.
lapse-late = too late
lapse-status = status { $status }: '{ $text }'
lapse-no-move = no move in '{ $text }'
lapse-connection = the connection failed: { $text }
arena-turning-point = { $name } goes wrong on turn { $turn }. Safe there: { $moves }.
