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

## An opening

task-place = 请下第 { $number } 手（{ SIDE($color) }棋子），位置：{ $zone }。
task-swap = 请选择执黑还是执白。
task-swap-or-add = 请选择执黑还是执白，或再摆两子让 Pentad 选。
task-swap-or-offer = 请选择执黑还是执白，或继续执黑并在棋盘上给出 { $count } 个五手打点。
task-name = 黑方须给出几个五手打点？
task-offer = 请给出五手打点供白方选择：共 { $count } 个，还差 { $missing } 个。
task-keep = 请选择保留哪个打点作为第 5 手。
zone-anywhere = 任意
zone-centre = 天元
zone-within = 中心 { $side }×{ $side } 以内
zone-outside = 中心 { $side }×{ $side } 以外
choice-swap = 交换：改为{ SIDE($color) }
choice-stay = 不交换：仍为{ SIDE($color) }
choice-add = 再摆两子
opening-pending = 开局阶段尚未结束
opening-over = 开局阶段已结束
opening-unexpected = 按开局规则，现在应做别的决定
opening-zone = 第 { $number } 手不能下在 { $point }，位置须为{ $zone }
opening-number = 打点数须在 { $least } 到 { $most } 之间
offer-twice = { $point } 已是打点
offer-mirrored = { $point } 与打点 { $earlier } 对称
offer-absent = { $point } 不是打点之一
pass-in-opening = 开局阶段不能停一手

## What Pentad does, or would do

play-engine-did = Pentad：{ $deed }。
hint-opening = 换作 Pentad：{ $deed }。
turn-steps = { $steps }
turn-plays = 落子 { $points }
turn-passes = 停一手
turn-swaps = 交换
turn-stays = 不交换
turn-adds = 再摆两子
turn-names = 指定 { $count } 个打点
turn-offers = 打点 { $points }
turn-keeps = 保留 { $points }
play-new-color = 你现在是{ SIDE($color) }。
hint-move = 试试 { $point }。
hint-chance = 试试 { $point }：你的胜率为 { $chance }。
hint-deleted = 更好的变化已被删除

## Moves that are refused

move-forbidden = { $point } 是禁手（{ $foul }）
move-forbidden-all = { $point } 是禁手（{ $foul }），其余各点也是：你只能停一手
move-after-end = { $point } 在对局结束之后
move-out-of-turn = { SIDE($color) }的 { $point } 不合行棋顺序
point-occupied = { $point } 已有棋子
point-set-twice = { $point } 被摆放了两次
point-off-board = { $point } 在 { $size } 棋盘之外
pass-renju-only = 只有连珠规则允许停一手
pass-too-early = 前 { $count } 手不能停一手
play-over = 对局已结束（{ $result }）
play-engines-turn = 现在轮到 Pentad
play-no-take-back = 没有可以悔的棋
play-no-size = 请选择棋盘大小
size-unreadable = 大小应写作 15 或 20x15 这样的形式
size-unsupported = 棋盘的每条边须在 { $least } 到 { $most } 路之间
opening-no-room = { $size } 的棋盘太小，无法使用{ NAME("opening-rule", $rule) }
play-ended = 该局面已终局：请退回一手
play-unfinished = 请先下完或退出这局棋
play-none-kept = 没有可以继续的对局
play-none = 当前没有对局
play-no-decision = 现在没有需要做的决定
play-no-move = 没有可下的着法
play-late-click = 对局已结束：退回一手或进入分析，才能尝试其他着法

## The solver

job-game-over = 对局已结束
solve-progress = 求解中… 已搜索 { NUMBER($millions, maximumFractionDigits: 1) } 百万个局面
solve-by-fours = 连续冲四胜（VCF）
solve-by-threes = 连续攻击胜（VCT）
solve-wins = { SIDE($color) }有{ $means }。
solve-wins-in = { SIDE($color) }有{ $means }，最快 { $count } 手。
solve-none = { SIDE($color) }没有{ $means }。
solve-unknown = { $count } 秒内未能得出{ SIDE($color) }的结论。
prove-no-win = 没有找到可证明的胜法
prove-no-proof = 没有可显示的证明

## A review

review-game-changed = 复盘过程中棋谱被修改了
label-losing = 败着
label-losing-decision = 致败的决定
label-blunder = 大恶手
label-mistake = 失误
label-missed-win = 漏胜
label-slower-win = 胜法较慢
label-allowed-win = 让对手必胜
label-forbidden = 禁手
label-unproved = 未证明
remark-label = （{ $label }）
win-five = 五连
win-counted = { $count } 步必胜
win-forced = 必胜
remark-missed = { SIDE($player) }错过了{ $win }。
remark-slower = { SIDE($player) }仍然能胜，但错过了{ $win }。
remark-may-win = { SIDE($player) }本有{ $win }，这一手或许也能胜。
remark-allowed = 此手让{ SIDE($winner) }得以{ $win }。
remark-may-lose = 此手让{ SIDE($winner) }得以{ $win }，但也许怎么下都输。
remark-forbidden = 这是{ $foul }禁手。
remark-chance = { SIDE($player) }胜率：{ $before } → { $after }。
remark-own-chance = 该棋手的胜率：{ $before } → { $after }。
remark-instead = 与其{ $own }，不如{ $better }。
remark-instead-met = 与其{ $own }（对手可{ $answer }），不如{ $better }。
deed-steps = { $deeds }
deed-place = 下 { $points }
deed-take = 选{ SIDE($color) }
deed-add = 再摆两子
deed-name = 指定 { $count } 个打点
deed-offer = 打点 { $points }
deed-keep = 保留 { $points }
advice-better = 更好。
advice-other = 或者这样。

## Puzzles, and second tries

task-play = { SIDE($color) }先。
task-win = { SIDE($color) }先行，取胜。
task-unclear = { SIDE($color) }先。Pentad 未找到必胜。
task-lost = { SIDE($color) }先，但无论怎么下{ SIDE($winner) }都能胜。
task-retry = { SIDE($color) }在此下了 { $name }。请找出更好的着法（{ $number }/{ $count }）。
exercise-ended = { $result }。
try-allows-win = 现在{ SIDE($color) }有必胜。
try-has-win = 你有必胜。
try-no-win = Pentad 未找到任何一方的必胜。
try-same = Pentad 也会这样下。
try-slower = 这样也能胜，但你错过了{ $win }。
try-misses = 这样会错过{ $win }：你的胜率为 { $chance }。
try-wins-too = 这样也能胜。
try-may-win = 你的胜率为 { $chance }，但 Pentad 未能证明这样也能胜。
try-worse = 你的胜率为 { $chance }。还有更好的。
try-good-too = 这样也不错：你的胜率为 { $chance }。
try-no-gain = 你的胜率为 { $chance }：未发现比实战更好。
try-win = 你赢了。
try-wins-within = 你仍能在 { $count } 手内取胜。
try-still-win = 你仍能取胜。
try-win-gone = 必胜已不在：你的胜率为 { $chance }。
try-quiet = 你已没有连续攻击胜，但靠做棋或许还能胜。
try-win-unproved = Pentad 未能证明你仍能取胜。
try-allows = 这样会让{ SIDE($color) }得以{ $win }。
try-loses = 这样立即就输了。
try-no-mistake = 没有可重试的失误了
try-take-back = 请先悔一手，或进入下一题
puzzle-not-open = 没有打开的习题
puzzle-none-here = 这里没有习题：请打开习题文件，或自己摆一题
puzzle-ended = 该局面已终局：请退回到习题的起点
puzzle-last = 这已是最后一题

## The tree

outline-end = 终局
outline-set-up = 摆子
edit-gone = 该着法已不在棋谱中
edit-point-taken = 某一手的位置已有棋子
edit-off-board = 该点在棋盘之外
edit-delete-start = 不能删除起始局面
edit-restored-already = 该删除已经撤销过了

## Stored work

title-analysis = 分析
title-game = 与 Pentad 的对局
title-proof = 证明
title-pasted = 粘贴的文本
title-damaged = 已损坏的棋谱
summary-board = { NAME("rule", $rule) } { $size }
summary-moves = { $count } 手
summary-lines = { $count } 个变化
summary-games = { $count } 局
work-none = 没有打开的棋谱
work-deleted = 该棋谱已被删除
work-beyond-recall = 该棋谱已无法恢复
work-unknown = 该地址不对应任何已保存的棋谱
work-unreadable = 无法读取 Pentad 的修改记录 { $copy }
work-cut = Pentad 的修改记录 { $copy } 已损坏：损坏之前的修改已保留
work-copy = Pentad 保存的 { $title } 副本 { $copy } { $fault }：重新打开原文件即可找回你的修改
work-copy-altered = 已被改动
work-copy-missing = 已丢失
work-no-file = 其中没有注明文件
work-too-new = 其版本为 { $version }，本 Pentad 无法读取

## Opening a file

cannot-read = 无法读取 { $name }
place-line = 第 { $number } 行
place-byte = 第 { $number } 字节
place-move = 第 { $number } 手
place-game = 第 { $number } 局
file-empty = 文件是空的
file-zeros = 文件中全是零字节，可能是崩溃或下载失败所致
file-unknown = 这不是文本，也不是 Pentad 认识的棋谱文件
file-zip = 这是 ZIP 压缩包或办公文档：请打开其中的棋谱文件
file-archive = 这是压缩包：请先解压，再打开其中的棋谱文件
file-picture = 这是图片或 PDF，不是棋谱文件
file-sqlite = 这是 SQLite 数据库，不是弈心或 Rapfi 的数据库
file-web-page = 这是网页，不是棋谱文件：请下载棋谱本身，或粘贴其着法
not-a-move = { $word } 不是 h8 这样的着法
move-after-result = 结果之后还有着法
link-empty = 链接中没有着法，也不会从中下载任何内容
size-differs = 该局的棋盘是 { $recorded }，而不是 { $chosen }
sgf-game-cut = 从这里开始的对局缺少结尾的“)”
sgf-file-cut = 文件在结尾的“]”之前中断
library-cut = 文件在棋谱中途中断
hint-garbled = （部分文字不是 { $encoding } 编码）
hint-game-over = （按{ NAME("rule", $rule) }规则，{ $result }）
hint-size = （该大小只是推定的）
games-missing = 没有第 { $number } 局：文件中共有 { $count } 局
games-no-later = 后面没有可读取的对局了
games-no-earlier = 前面没有可读取的对局了
open-no-encoding = 未知的编码 { $name }
open-no-variation = 没有第 { $number } 个变化：棋谱中共有 { $count } 个
open-edits-elsewhere = 你之前的修改不在这里，而在“最近的棋谱”中：{ $cause }
open-edits-misfit = 按这种方式读取，文件中缺少你修改过的着法
warning-garbled = 部分文字不是 { $encoding } 编码，无法显示
warning-several = 这是多局中的第一局
warning-rule = RU 中的规则 { $name } 未知
warning-last = { $warning }（其余疑点不再列出）
doubt-foul = 第 { $number } 手是{ $foul }禁手，但对局仍在继续
doubt-gap = 编号 { $last } 和 { $number } 之间缺少一手
doubt-title = { $place }被当作标题：{ $line }
doubt-encoding = CA 中的编码 { $name } 未知
doubt-bracket = 有一个多余的“)”，这局棋可能是一个变化
doubt-game-type = 未知的对局类型 { $name }
doubt-no-result = 着法之后没有结果，文件可能不完整
doubt-no-status = 末尾没有状态行，文件可能不完整
doubt-unclosed = 棋谱没有结尾：可能是 RenLib 单独保存的变化或分支，也可能是文件不完整

## Saving

save-no-format = 无法写入该格式
save-damaged = 已略去损坏的对局：{ $count } 局
save-other-edits = 未包含你对其他对局的修改：{ $games }
save-letters = { $encoding } 中没有的字符已写成数字
save-piskvork-limit = Piskvork 在这种棋盘上下到 { $count } 手即判和，之后的着法不会载入
save-cannot-hold = { $format } 无法保存：{ $lost }
lost-variations = 变化
lost-comments = 注释
lost-labels = 标签
lost-players = 棋手姓名
lost-result = 结果
lost-rule = 规则
lost-size = 棋盘大小
lost-times = 每手用时
lost-details = 日期、赛事、开局等信息
lost-board = { $size } 的棋盘（仅支持 15x15）
lost-set-up = 摆放的棋子（已写成着法，必要时插入停一手）
lost-ending = 这些摆放的棋子（写成着法会使对局结束）
lost-unlayable = 无法通过轮流落子摆出的棋子
lost-main-line = 在变化仍继续之处结束的主线（该变化将接续主线）
lost-off-board = 棋盘之外的标签和标记
lost-pass = 停一手（棋谱止于第 { $number } 手之前）
lost-removal = 拿掉棋子（这样的变化到此为止）
