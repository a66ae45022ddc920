## Results

verdict-win = { SIDE($winner) }の勝ち
verdict-draw = 満局
verdict-five = 五連
verdict-full = 盤が埋まりました
verdict-passed = 両者がパスしました
verdict-dead = もう五連はできません
verdict-forbidden = { $foul }の禁手
verdict-crash = { SIDE($loser) }が異常終了
verdict-hang = { SIDE($loser) }が応答停止
verdict-late = { SIDE($loser) }の応答遅れ
verdict-illegal = { SIDE($loser) }の反則手
verdict-foul = { SIDE($loser) }の禁手
verdict-refusal = { SIDE($loser) }が対局を拒否
verdict-resigned = { SIDE($loser) }が投了
verdict-time = { SIDE($loser) }の時間切れ
verdict-forfeit = { SIDE($loser) }が棄権
foul-three = 三々
foul-four = 四々
foul-overline = 長連
