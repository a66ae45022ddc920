## Everywhere

cancel = キャンセル
close = 閉じる
close-button =
    .aria-label = { close }
dismiss = 閉じる
undo = 元に戻す
done = 完了
automatic = 自動
show-more = さらに表示
rule = ルール
encoding = 文字コード
move-pass = パス
count-moves = { $count }手
count-games = { $count }局
black-chance = 黒の勝率
pentad-thinking = Pentad が考えています…
offline = Pentad が動いていません。「pentad board」をもう一度起動すると、続きから使えます。
changed-elsewhere = 別のウィンドウでこの棋譜が変更されました。
stale = 別のウィンドウでこの棋譜が変更されたため、実行しませんでした
copied = コピーしました。
copy-refused = ブラウザがコピーを許可していません：{ $text }

## The header and the menu

play = 対局
open = 開く
open-button = { open }
    .aria-label = { open }
    .title = { open } (Ctrl+O)
save-button = 保存
    .aria-label = { save-button }
    .title = { save-button } (Ctrl+S)
set-up-button = 盤面編集
    .aria-label = { set-up-button }
    .title = { set-up-heading }
more-button = その他
    .aria-label = { more-button }
menu =
    .aria-label = { more-button }
new-board = 新しい盤
play-from-here = この局面から対局
as-puzzle = 詰連珠として解く
copy-moves = 手順をコピー
copy-nothing = コピーする手がありません。
copy-without-set-up = 手順をコピーしました。配置した石は含まれません。石も残すには「保存」を使ってください。
rotate = 回転
    .title = 90度回転 (R)
mirror = 左右反転
    .title = 左右を入れ替える
flip = 上下反転
    .title = 上下を入れ替える
rows-switch = 1行目を下にする
numbers-switch = 手数を表示
taps-switch = 2回タップで着手
engine-lines = 候補手の数
theme = テーマ
theme-light = ライト
theme-dark = ダーク
language = 言語
model-made = この翻訳は AI モデルが作成しました。
language-unavailable = その言語は今は読み込めません。

## The board

board =
    .aria-label = 盤。矢印キーか座標の入力で点を選び、Enter を押します。
bar =
    .aria-label = { black-chance }
bar-chance = { black-chance }：{ $percent }%

# A win in so many moves, as wide as a stone.
badge-win = 勝{ $moves }
to-move = { SIDE($color) }番
forbidden-to-black = 黒の禁手
legend-rule = { NAME("rule", $rule) } { $size }
legend-assumed = { NAME("rule", $rule) }（推定）{ $size }
point-empty = 空点
click-to-label = 点をクリックしてラベルを付けます
click-to-mark = 点をクリックして印を付けます
pass = パス
welcome = 石を置くと解析が始まります。または：
play-pentad = Pentad と対局
open-game = 棋譜を開く

## A new game

play-dialog =
    .aria-label = { play-pentad }
your-colour =
    .aria-label = あなたの手番
random = ランダム
strength = 強さ
strength-first = 入門
strength-beginner = 初級
strength-casual = 中級
strength-strong = 上級
strength-very-strong = 高段者
strength-full = 最強
board-size = 盤の大きさ
size-example =
    .placeholder = 15 または 20x15
opening-rule = 開局規定
no-opening-rule = なし
clock = 持ち時間
no-clock = なし
with-clock = あり
minutes = 持ち時間（分）
increment = 1手ごとの加算（秒）
swap-note = 黒が最初の石を置きます。その後、黒白が交替することがあります。
start-here = 盤上の局面から始める
start-game = 対局開始
finish-set-up = 先に「完了」で盤面編集を終えてください。
play-from-end = この局面は終局しています。1手戻してください。

## A game

game-card =
    .aria-label = 対局
kept-game-card =
    .aria-label = 中断した対局
you = あなた
your-move = あなたの番です。
earlier-position = これは前の局面です。
game-won = あなたの勝ちです！
game-lost = Pentad の勝ち
game-drawn = 満局（引き分け）
take-back = 待った
    .title = 手を戻す (U)
hint = ヒント
    .title = ヒント (H)
hint-thinking = 思考中…
resign = 投了
resign-sure = 本当に？
leave = 解析
    .title = 対局を中断して解析する
review = 振り返り
rematch = もう一局
resume = 対局に戻る

## Puzzles, and second tries

puzzle = 詰連珠
puzzle-number = 第{ $number }問（全{ $count }問）
retry-heading = 悪手から学ぶ
try-prompt = 盤上に打ってください。
try-good = 好手です。
try-unproved = 証明できません。
try-solved = 正解！
try-failed = この手ではありません。
try-again = もう一度
solution = 解答
next-mistake = 次の悪手
next-puzzle = 次の問題
back-to-analysis = 解析に戻る

## Setting up a position

set-up-heading = 局面を作る
brush =
    .aria-label = クリックで置く石
erase = 消す
turn = 手番
width = 横
height = 縦
clear = 全消去
set-up-help = 石をクリックすると取り除きます。右クリックで反対の色を置きます。
stones-outside = この大きさでは{ $count }個の石が盤の外に出ます。
set-up-dropped = 盤面編集を取り消しました。

## The engine's card

engine-card =
    .aria-label = 解析
engine = エンジン
engine-switch =
    .aria-label = { engine }
    .title = { engine } (L)
engine-off = オフ
engine-thinking = 思考中
engine-depth = 深さ { $depth }
engine-speed = { $thousands } kn/s
deeper = さらに深く
game-over = 終局
figure-chance = { SIDE($color) } { $percent }%
figure-win = { SIDE($color) }の{ $moves }手勝ち
outcome-wins = { SIDE($color) }勝ち { $percent }%
outcome-draws = 満局 { $percent }%
worth-win = 勝ち { $moves }
worth-loss = 負け { $moves }
line-play = { $move } に打つ、{ $worth }
line-threat = 狙いは { $move }、{ $worth }
threat = 狙い
    .title = { key-threat } (X)
threat-caption = { SIDE($color) }がもう一手打てたら
solve = 詰み探索
    .title = 追い勝ちを探す (S)
solving = 探索中…
proving = 証明中…
open-proof = 証明を開く
book = 定石
book-proof = 必勝の証明より

## The moves

moves-card =
    .aria-label = 手順
no-moves = まだ手がありません。
forks = 次の手
other-moves = ここには{ $count }通りの手があります。↑ と ↓ で切り替えます
undo-button =
    .aria-label = { undo }
    .title = { undo } (Ctrl+Z)
redo-button =
    .aria-label = やり直す
    .title = やり直す (Ctrl+Y)
promote = 本譜にする
    .title = この変化を本譜にする (P)
delete = 削除
    .title = この手以降を削除 (Delete)
move-deleted = この手と、その後の手をすべて削除しました。
step-first =
    .aria-label = 最初へ
    .title = 最初へ (Home)
step-back =
    .aria-label = 戻る
    .title = 戻る (←)
step-forward =
    .aria-label = 進む
    .title = 進む (→)
step-last =
    .aria-label = 最後へ
    .title = 最後へ (End)

## The game's facts and notes

about-card =
    .aria-label = 棋譜の情報
game-number = 第{ $number }局（全{ $count }局）
previous-game =
    .aria-label = 前の棋譜
next-game =
    .aria-label = 次の棋譜
black-name =
    .placeholder = { side-black }
    .aria-label = 黒の対局者名
white-name =
    .placeholder = { side-white }
    .aria-label = 白の対局者名
opening-rule-fact = { opening-rule }：{ NAME("opening-rule", $rule) }
encoding-advice = 文字化けしている場合は、上で文字コードを選んでください。
hide-warnings = これらの警告を隠す
notes = メモ
comment =
    .placeholder = この局面へのコメント
    .aria-label = コメント
copy-comment = 入力した文をコピー
mark = 印
    .title = 点をクリックして印を付けます。右クリックならいつでも付けられます。
label = ラベル
    .title = { click-to-label }
label-text =
    .aria-label = ラベルの文字

## The review

review-card =
    .aria-label = { review }
graph =
    .aria-label = 各手の後の黒の勝率
reviewing =
    .aria-label = 振り返り中
review-game = 対局を振り返る
review-line = この変化を振り返る
review-again = もう一度振り返る
review-stop = 振り返りを中止
no-mistakes = 悪手なし
retry-mistakes = { $count }個の悪手に再挑戦

## Opening

open-dialog =
    .aria-label = { open }
choose-file = ファイルを選ぶか、ここにドロップ
file-kinds = SGF、RenLib、Piskvork、Yixin、renju.net、PlayOK、または手順
pasted =
    .placeholder = または棋譜を貼り付け（例：h8 i9 g7）
    .aria-label = 棋譜のテキスト
pasted-name = 貼り付けた棋譜
open-text = テキストを開く
as-puzzles = 詰連珠として開く（解答を隠す）
open-options = ファイルに記載がない場合の設定
as-in-file = ファイルのとおり
size = 大きさ
size-of-file =
    .placeholder = { as-in-file }
rows = 行番号
as-in-format = 形式のとおり
rows-top = 1が上
rows-bottom = 1が下
encoding-gbk = 中国語 (GBK)
encoding-big5 = 中国語 (Big5)
encoding-japanese = 日本語 (Shift_JIS)
encoding-korean = 韓国語
encoding-cyrillic = キリル文字
encoding-central = 中欧
encoding-western = 西欧
encoding-baltic = バルト諸語
file-too-large = { $name } を読み込めません：上限の { $limit } MiB を超えています
earlier-changes = このファイルへの以前の変更も反映しています。
open-afresh = 変更なしで開く
recent = 最近の棋譜
recent-delete = { $name } を削除
recent-restore = { $name } の削除を取り消す
deleted-work = { $name } を削除しました。
deleted-items = { $count }件を削除しました。
games = 棋譜
games-dialog =
    .aria-label = { games }
games-query =
    .placeholder = 対局者、大会、結果、番号で検索
    .aria-label = 棋譜を検索
damaged = 破損

## Saving

save-dialog =
    .aria-label = { save-button }
save-heading = ファイルに保存
save-note = 作業内容はここに自動で保存されます。ファイルにすると他でも使えます。
name = 名前
save-name =
    .title = ファイル名
save-format =
    .aria-label = 形式
save-sgf = すべての変化とメモ
save-lib = RenLib：すべての変化（15×15）
save-psq = Piskvork：本譜のみ
save-all = 棋譜集のすべての対局
save-left-out = 他の{ $count }局への変更は含まれません。
save-garbled = 読み取れなかった文字があり、文字化けしたまま保存されます。先に文字コードを選んでください。
save-file = 保存する
saved-as = { $name } として保存しました。

## The keys

keys = キー操作
keys-dialog =
    .aria-label = { keys }
key-step = 1手戻る、進む
key-variation = 上または下の変化へ
key-ends = 最初へ、または手順の最後へ
key-board = 盤の操作：矢印キーか座標の入力で点を選び、Enter。Esc で終了。
key-engine = エンジンのオン・オフ
key-best = 最善手を打つ
key-threat = 相手の狙いを表示
key-solve = 詰み探索を実行
key-hint = 対局や詰連珠でのヒント
key-undo = 元に戻す、やり直す
key-delete = 手を削除、または本譜にする
key-comment = コメントを書く
key-mistake = 振り返りの次の悪手へ
key-numbers = 手数の表示切り替え、回転
key-games = 棋譜集の前または次の棋譜へ
key-files = 開く、保存。棋譜はどこに貼り付けてもドロップしても開けます。
key-help = この一覧
