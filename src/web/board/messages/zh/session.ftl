## Results

verdict-win = { SIDE($winner) }胜
verdict-draw = 和棋
verdict-five = 五连
verdict-full = 棋盘已满
verdict-passed = 双方均停一手
verdict-dead = 已无法连成五子
verdict-forbidden = { $foul }禁手
verdict-crash = { SIDE($loser) }程序崩溃
verdict-hang = { SIDE($loser) }失去响应
verdict-late = { SIDE($loser) }应答超时
verdict-illegal = { SIDE($loser) }下了非法着法
verdict-foul = { SIDE($loser) }下了禁手
verdict-refusal = { SIDE($loser) }拒绝对局
verdict-resigned = { SIDE($loser) }认输
verdict-time = { SIDE($loser) }超时
verdict-forfeit = { SIDE($loser) }弃权
foul-three = 三三
foul-four = 四四
foul-overline = 长连
