## Everywhere

cancel = 取消
close = 关闭
close-button =
    .aria-label = { close }
dismiss = 关闭提示
undo = 撤销
done = 完成
automatic = 自动
show-more = 显示更多
rule = 规则
encoding = 编码
move-pass = 停一手
count-moves = { $count } 手
count-games = { $count } 局
black-chance = 黑方胜率
pentad-thinking = Pentad 思考中…
offline = Pentad 未在运行。重新启动“pentad board”后，本页即可继续。
changed-elsewhere = 另一个窗口修改了这局棋。
stale = 另一个窗口修改了这局棋，因此未执行该操作
copied = 已复制。
copy-refused = 浏览器不允许本页复制以下内容：{ $text }

## The header and the menu

play = 对弈
open = 打开
open-button = { open }
    .aria-label = { open }
    .title = { open } (Ctrl+O)
save-button = 保存
    .aria-label = { save-button }
    .title = { save-button } (Ctrl+S)
set-up-button = 摆棋
    .aria-label = { set-up-button }
    .title = { set-up-heading }
more-button = 更多
    .aria-label = { more-button }
menu =
    .aria-label = { more-button }
new-board = 新建空棋盘
play-from-here = 从当前局面对弈
as-puzzle = 作为习题来解
copy-moves = 复制着法
copy-nothing = 没有可复制的着法。
copy-without-set-up = 着法已复制，但不含摆放的棋子：用“保存”可保留它们。
rotate = 旋转
    .title = 旋转 90 度 (R)
mirror = 左右翻转
    .title = 左右互换
flip = 上下翻转
    .title = 上下互换
rows-switch = 第 1 行在下方
numbers-switch = 显示手数
taps-switch = 点两次落子
engine-lines = 引擎候选数
theme = 主题
theme-light = 浅色
theme-dark = 深色
language = 语言
model-made = 译文由 AI 模型生成。
language-unavailable = 暂时无法加载该语言。

## The board

board =
    .aria-label = 棋盘。用方向键或输入坐标选点，再按 Enter。
bar =
    .aria-label = { black-chance }
bar-chance = { black-chance }：{ $percent }%

# A win in so many moves, as wide as a stone.
badge-win = 胜{ $moves }
to-move = 轮到{ SIDE($color) }
forbidden-to-black = 黑方禁手
legend-rule = { NAME("rule", $rule) } { $size }
legend-assumed = { NAME("rule", $rule) }（推定）{ $size }
point-empty = 空
click-to-label = 点击交叉点以添加标签
click-to-mark = 点击交叉点以添加标记
pass = 停一手
welcome = 落子即可开始分析，或者：
play-pentad = 与 Pentad 对弈
open-game = 打开棋谱

## A new game

play-dialog =
    .aria-label = { play-pentad }
your-colour =
    .aria-label = 你执哪一方
random = 随机
strength = 棋力
strength-first = 入门
strength-beginner = 初级
strength-casual = 中级
strength-strong = 高级
strength-very-strong = 高手
strength-full = 全力
board-size = 棋盘
size-example =
    .placeholder = 15 或 20x15
opening-rule = 开局规则
no-opening-rule = 无
clock = 计时
no-clock = 不计时
with-clock = 计时
minutes = 每方分钟数
increment = 每手加秒
swap-note = 黑方先落子，之后双方可能交换。
start-here = 从棋盘上的局面开始
start-game = 开始对局
finish-set-up = 请先点“完成”结束摆棋。
play-from-end = 该局面已终局：请退回一手。

## A game

game-card =
    .aria-label = 对局
kept-game-card =
    .aria-label = 暂停的对局
you = 你
your-move = 轮到你了。
earlier-position = 这是之前的局面。
game-won = 你赢了！
game-lost = Pentad 获胜
game-drawn = 和棋
take-back = 悔棋
    .title = 悔棋 (U)
hint = 提示
    .title = 提示 (H)
hint-thinking = 思考中…
resign = 认输
resign-sure = 确定？
leave = 分析
    .title = 暂停对局并分析
review = 复盘
rematch = 再来一局
resume = 回到对局

## Puzzles, and second tries

puzzle = 习题
puzzle-number = 第 { $number } 题，共 { $count } 题
retry-heading = 从失误中学习
try-prompt = 请在棋盘上落子。
try-good = 好棋。
try-unproved = 未能证明。
try-solved = 解对了！
try-failed = 不是这一手。
try-again = 再试一次
solution = 答案
next-mistake = 下一处失误
next-puzzle = 下一题
back-to-analysis = 回到分析

## Setting up a position

set-up-heading = 摆放局面
brush =
    .aria-label = 点击时放置
erase = 擦除
turn = 先行方
width = 宽
height = 高
clear = 清空
set-up-help = 点击棋子可将其拿掉。右键放置另一方的棋子。
stones-outside = 这个大小的棋盘放不下 { $count } 颗棋子。
set-up-dropped = 已放弃摆棋。

## The engine's card

engine-card =
    .aria-label = 分析
engine = 引擎
engine-switch =
    .aria-label = { engine }
    .title = { engine } (L)
engine-off = 已关闭
engine-thinking = 思考中
engine-depth = 深度 { $depth }
engine-speed = { $thousands } kn/s
deeper = 继续加深
game-over = 对局结束
figure-chance = { SIDE($color) } { $percent }%
figure-win = { SIDE($color) } { $moves } 手胜
outcome-wins = { SIDE($color) }胜 { $percent }%
outcome-draws = 和棋 { $percent }%
worth-win = 胜 { $moves }
worth-loss = 负 { $moves }
line-play = 下 { $move }，{ $worth }
line-threat = 威胁 { $move }，{ $worth }
threat = 威胁
    .title = { key-threat } (X)
threat-caption = 假如{ SIDE($color) }再走一手
solve = 求解
    .title = 寻找必胜 (S)
solving = 求解中…
proving = 证明中…
open-proof = 打开证明
book = 开局库
book-proof = 来自必胜证明

## The moves

moves-card =
    .aria-label = 着法
no-moves = 还没有着法。
forks = 下一手
other-moves = 此处共有 { $count } 种着法：按 ↑ 和 ↓ 查看其他
undo-button =
    .aria-label = { undo }
    .title = { undo } (Ctrl+Z)
redo-button =
    .aria-label = 重做
    .title = 重做 (Ctrl+Y)
promote = 设为主线
    .title = 将此变化设为主线 (P)
delete = 删除
    .title = 删除此手及其后着法 (Delete)
move-deleted = 已删除该手及其后的全部着法。
step-first =
    .aria-label = 开头
    .title = 开头 (Home)
step-back =
    .aria-label = 后退
    .title = 后退 (←)
step-forward =
    .aria-label = 前进
    .title = 前进 (→)
step-last =
    .aria-label = 末尾
    .title = 末尾 (End)

## The game's facts and notes

about-card =
    .aria-label = 对局信息
game-number = 第 { $number } 局，共 { $count } 局
previous-game =
    .aria-label = 上一局
next-game =
    .aria-label = 下一局
black-name =
    .placeholder = { side-black }
    .aria-label = 黑方姓名
white-name =
    .placeholder = { side-white }
    .aria-label = 白方姓名
opening-rule-fact = { opening-rule }：{ NAME("opening-rule", $rule) }
encoding-advice = 如果文字显示有误，请在上方选择编码。
hide-warnings = 隐藏这些警告
notes = 注释
comment =
    .placeholder = 为此局面添加注释
    .aria-label = 注释
copy-comment = 复制我的文字
mark = 标记
    .title = 点击交叉点以添加标记。随时可用右键标记。
label = 标签
    .title = { click-to-label }
label-text =
    .aria-label = 标签文字

## The review

review-card =
    .aria-label = { review }
graph =
    .aria-label = 每手之后的黑方胜率
reviewing =
    .aria-label = 复盘中
review-game = 复盘此局
review-line = 复盘此变化
review-again = 重新复盘
review-stop = 停止复盘
no-mistakes = 没有失误
retry-mistakes = 重试 { $count } 处失误

## Opening

open-dialog =
    .aria-label = { open }
choose-file = 选择文件，或将文件拖到此处
file-kinds = SGF、RenLib、Piskvork、弈心、renju.net、PlayOK 或着法列表
pasted =
    .placeholder = 或粘贴棋谱，例如 h8 i9 g7
    .aria-label = 棋谱文本
pasted-name = 粘贴的文本
open-text = 打开文本
as-puzzles = 作为习题打开，隐藏答案
open-options = 文件未注明时使用的选项
as-in-file = 按文件
size = 大小
size-of-file =
    .placeholder = { as-in-file }
rows = 行号
as-in-format = 按格式
rows-top = 1 在上方
rows-bottom = 1 在下方
encoding-gbk = 简体中文 (GBK)
encoding-big5 = 繁体中文 (Big5)
encoding-japanese = 日文
encoding-korean = 韩文
encoding-cyrillic = 西里尔文
encoding-central = 中欧
encoding-western = 西欧
encoding-baltic = 波罗的海
file-too-large = 无法读取 { $name }：文件超过 { $limit } MiB 的上限
earlier-changes = 你之前对该文件的修改也已载入。
open-afresh = 打开原始文件
recent = 最近的棋谱
recent-delete = 删除 { $name }
recent-restore = 撤销删除 { $name }
deleted-work = 已删除 { $name }。
deleted-items = 已删除 { $count } 项。
games = 对局
games-dialog =
    .aria-label = { games }
games-query =
    .placeholder = 按棋手、赛事、结果或编号搜索
    .aria-label = 搜索对局
damaged = 已损坏

## Saving

save-dialog =
    .aria-label = { save-button }
save-heading = 保存为文件
save-note = 你的修改会随时保存在这里。存为文件即可带到别处。
name = 名称
save-name =
    .title = 文件名
save-format =
    .aria-label = 格式
save-sgf = 全部变化及注释
save-lib = RenLib：全部变化，限 15×15
save-psq = Piskvork：仅主线
save-all = 棋谱集中的所有对局
save-left-out = 这不包含你对另外 { $count } 局的修改。
save-garbled = 该文件的部分文字无法读取，保存后会成为乱码。请先选择编码。
save-file = 保存文件
saved-as = 已保存为 { $name }。

## The keys

keys = 快捷键
keys-dialog =
    .aria-label = { keys }
key-step = 后退或前进一手
key-variation = 上一个或下一个变化
key-ends = 到开头或此变化的末尾
key-board = 操作棋盘：用方向键或输入坐标选点，再按 Enter。按 Esc 退出。
key-engine = 开关引擎
key-best = 下最佳着法
key-threat = 显示对手的威胁
key-solve = 开始求解
key-hint = 对局或习题中的提示
key-undo = 撤销和重做
key-delete = 删除此手，或将其设为主线
key-comment = 写注释
key-mistake = 复盘中的下一处失误
key-numbers = 开关手数显示，以及旋转
key-games = 棋谱集中的上一局或下一局
key-files = 打开和保存。在任意位置粘贴或拖入棋谱即可打开。
key-help = 本表
