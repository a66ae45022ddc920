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

## An opening

task-place = { $number }手目（{ SIDE($color) }）を{ $zone }打ってください。
task-swap = 黒か白を選んでください。
task-swap-or-add = 黒か白を選ぶか、2石を足して Pentad に選ばせてください。
task-swap-or-offer = 黒か白を選ぶか、黒のまま五珠を{ $count }題、盤上に示してください。
task-name = 五珠の題数をいくつにしますか？
task-offer = 白に選ばせる五珠を示してください（{ $count }題中、残り{ $missing }題）。
task-keep = 残す五珠を選んでください。
zone-anywhere = 好きな所に
zone-centre = 天元に
zone-within = 中央{ $side }×{ $side }の内側に
zone-outside = 中央{ $side }×{ $side }の外側に
choice-swap = 交替して{ SIDE($color) }を持つ
choice-stay = { SIDE($color) }のまま
choice-add = 2石を足す
opening-pending = 開局の手順がまだ終わっていません
opening-over = 開局の手順は終わっています
opening-unexpected = 開局規定により、今は別の選択が必要です
opening-zone = { $number }手目は{ $zone }打ちます。{ $point } には打てません
opening-number = 題数は{ $least }から{ $most }までです
offer-twice = { $point } はすでに示しています
offer-mirrored = { $point } は { $earlier } と対称で、同形です
offer-absent = { $point } は示された五珠ではありません
pass-in-opening = 開局の手順中はパスできません

## What Pentad does, or would do

play-engine-did = Pentad：{ $deed }。
hint-opening = Pentad なら：{ $deed }。
turn-steps = { $steps }
turn-plays = { $points } に着手
turn-passes = パス
turn-swaps = 交替
turn-stays = 交替なし
turn-adds = 2石を追加
turn-names = { $count }題を指定
turn-offers = { $points } を提示
turn-keeps = { $points } を選択
play-new-color = あなたは{ SIDE($color) }になりました。
hint-move = { $point } はどうでしょう。
hint-chance = { $point } はどうでしょう。勝率は { $chance } です。
hint-deleted = より良い変化は削除されています

## Moves that are refused

move-forbidden = { $point } は禁手です（{ $foul }）
move-forbidden-all = { $point } は禁手です（{ $foul }）。他の点もすべて禁手なので、パスしてください
move-after-end = { $point } は終局後の手です
move-out-of-turn = { SIDE($color) }の { $point } は手番が違います
point-occupied = { $point } にはすでに石があります
point-set-twice = { $point } に石が2回置かれています
point-off-board = { $point } は { $size } の盤の外です
pass-renju-only = パスできるのは連珠だけです
pass-too-early = 最初の{ $count }手はパスできません
play-over = 対局は終わっています（{ $result }）
play-engines-turn = Pentad の手番です
play-no-take-back = 戻せる手がありません
play-no-size = 盤の大きさを選んでください
size-unreadable = 大きさは 15 や 20x15 のように入力してください
size-unsupported = 盤の縦横は{ $least }路から{ $most }路までです
opening-no-room = { $size } の盤は{ NAME("opening-rule", $rule) }には小さすぎます
play-ended = この局面は終局しています。1手戻してください
play-unfinished = 先に対局を終えるか、中断してください
play-none-kept = 再開できる対局がありません
play-none = 対局中ではありません
play-no-decision = 今は選ぶことがありません
play-no-move = 打つ手がありません
play-late-click = 対局は終わっています。別の手を試すには、1手戻すか解析に移ってください

## The solver

job-game-over = 対局は終わっています
solve-progress = 探索中… { NUMBER($millions, maximumFractionDigits: 1) }百万局面
solve-by-fours = 四追い勝ち
solve-by-threes = 追い勝ち
solve-wins = { SIDE($color) }に{ $means }があります。
solve-wins-in = { SIDE($color) }に{ $means }があります（最短{ $count }手）。
solve-none = { SIDE($color) }に{ $means }はありません。
solve-unknown = { $count }秒では{ SIDE($color) }の結論が出ませんでした。
prove-no-win = 証明する勝ちが見つかりませんでした
prove-no-proof = 表示できる証明がありません

## A review

review-game-changed = 振り返りの途中で棋譜が変更されました
label-losing = 敗着
label-losing-decision = 敗因の選択
label-blunder = 大悪手
label-mistake = 悪手
label-missed-win = 勝ち逃し
label-slower-win = 遠回りの勝ち
label-allowed-win = 追い勝ちを許す手
label-forbidden = 禁手
label-unproved = 未証明
remark-label = （{ $label }）
win-five = 五連
win-counted = { $count }手の必勝手順
win-forced = 必勝手順
remark-missed = { SIDE($player) }は{ $win }を逃しました。
remark-slower = { SIDE($player) }の勝ちは変わりませんが、{ $win }を逃しました。
remark-may-win = { SIDE($player) }には{ $win }がありました。この手でも勝てるかもしれません。
remark-allowed = { SIDE($winner) }に{ $win }を許します。
remark-may-lose = { SIDE($winner) }に{ $win }を許しますが、どの手でも負けかもしれません。
remark-forbidden = { $foul }の禁手です。
remark-chance = { SIDE($player) }の勝率：{ $before } → { $after }。
remark-own-chance = この対局者の勝率：{ $before } → { $after }。
remark-instead = 「{ $own }」より「{ $better }」が優りました。
remark-instead-met = 「{ $own }」には「{ $answer }」で応じられるため、「{ $better }」が優りました。
deed-steps = { $deeds }
deed-place = { $points } に着手
deed-take = { SIDE($color) }を持つ
deed-add = 2石を追加
deed-name = { $count }題を指定
deed-offer = { $points } を提示
deed-keep = { $points } を選択
advice-better = この方が良い。
advice-other = またはこの手。

## Puzzles, and second tries

task-play = { SIDE($color) }先。
task-win = { SIDE($color) }先{ SIDE($color) }勝ち。
task-unclear = { SIDE($color) }先。Pentad は必勝手順を見つけていません。
task-lost = { SIDE($color) }先ですが、どう打っても{ SIDE($winner) }の勝ちです。
task-retry = { SIDE($color) }はここで { $name } と打ちました。より良い手を探してください（{ $number }/{ $count }）。
exercise-ended = { $result }。
try-allows-win = これで{ SIDE($color) }の必勝になりました。
try-has-win = あなたの必勝です。
try-no-win = どちらにも必勝手順は見つかりません。
try-same = Pentad と同じ手です。
try-slower = それでも勝ちですが、{ $win }を逃しています。
try-misses = { $win }を逃します。勝率は { $chance } です。
try-wins-too = それでも勝ちです。
try-may-win = 勝率は { $chance } ですが、この手の勝ちは証明できませんでした。
try-worse = 勝率は { $chance } です。もっと良い手があります。
try-good-too = それも良い手です。勝率は { $chance } です。
try-no-gain = 勝率は { $chance } です。実戦の手より良いとは言えません。
try-win = あなたの勝ちです。
try-wins-within = あと{ $count }手以内で勝てます。
try-still-win = まだ勝ちがあります。
try-win-gone = 勝ちが消えました。勝率は { $chance } です。
try-quiet = 追い勝ちはありませんが、呼珠で勝てるかもしれません。
try-win-unproved = まだ勝ちがあるかどうか、証明できませんでした。
try-allows = { SIDE($color) }に{ $win }を許します。
try-loses = それは即負けです。
try-no-mistake = 再挑戦する悪手はもうありません
try-take-back = 先に1手戻すか、次へ進んでください
puzzle-not-open = 問題が開かれていません
puzzle-none-here = ここに問題はありません。問題のファイルを開くか、局面を作ってください
puzzle-ended = この局面は終局しています。問題の開始局面まで戻してください
puzzle-last = これが最後の問題でした

## The tree

outline-end = 終局
outline-set-up = 配置
edit-gone = その手はもう棋譜にありません
edit-point-taken = 着手の点にすでに石があります
edit-off-board = そこは盤の外です
edit-delete-start = 開始局面は削除できません
edit-restored-already = その削除はすでに取り消されています

## Stored work

title-analysis = 解析
title-game = Pentad との対局
title-proof = 証明
title-pasted = 貼り付けた棋譜
title-damaged = 破損した棋譜
summary-board = { NAME("rule", $rule) } { $size }
summary-moves = { $count }手
summary-lines = { $count }変化
summary-games = { $count }局
work-none = 何も開かれていません
work-deleted = この棋譜は削除されています
work-beyond-recall = その棋譜はもう元に戻せません
work-unknown = このアドレスに当たる棋譜は保存されていません
work-unreadable = Pentad の編集履歴 { $copy } を読み込めません
work-cut = Pentad の編集履歴 { $copy } が壊れていました。破損より前の編集は残っています
work-copy = Pentad が保存した { $title } の控え { $copy } が{ $fault }。元のファイルをもう一度開くと、編集内容が戻ります
work-copy-altered = 書き換えられています
work-copy-missing = 見つかりません
work-no-file = ファイルが指定されていません
work-too-new = バージョン { $version } は、この Pentad では読めません

## Opening a file

cannot-read = { $name } を読み込めません
place-line = { $number }行目
place-byte = { $number }バイト目
place-move = { $number }手目
place-game = 第{ $number }局
file-empty = ファイルが空です
file-zeros = 中身がすべてゼロです。異常終了やダウンロードの失敗が考えられます
file-unknown = テキストでも、Pentad が読める棋譜ファイルでもありません
file-zip = ZIP 書庫かオフィス文書です。中の棋譜ファイルを開いてください
file-archive = 圧縮ファイルです。展開して、中の棋譜ファイルを開いてください
file-picture = 棋譜ファイルではなく、画像か PDF です
file-sqlite = Yixin や Rapfi ではなく、SQLite のデータベースです
file-web-page = 棋譜ファイルではなく、ウェブページです。棋譜そのものをダウンロードするか、手順を貼り付けてください
not-a-move = { $word } は h8 のような手ではありません
move-after-result = 結果の後に手があります
link-empty = リンクに手順が含まれていません。リンク先は取得しません
size-differs = この棋譜の盤は { $chosen } ではなく { $recorded } です
sgf-game-cut = ここから始まる棋譜が、閉じる「)」の前で切れています
sgf-file-cut = ファイルが、閉じる「]」の前で切れています
library-cut = ファイルが変化の途中で切れています
hint-garbled = （{ $encoding } でない文字があります）
hint-game-over = （{ NAME("rule", $rule) }では、{ $result }）
hint-size = （この大きさは推定です）
games-missing = 第{ $number }局はありません。ファイルには{ $count }局あります
games-no-later = この後に読める棋譜はありません
games-no-earlier = この前に読める棋譜はありません
open-no-encoding = 文字コード { $name } は不明です
open-no-variation = { $number }番目の変化はありません。変化は{ $count }通りです
open-edits-elsewhere = 以前の編集はここではなく「最近の棋譜」にあります：{ $cause }
open-edits-misfit = この読み方では、編集した手がファイルにありません
warning-garbled = { $encoding } でない文字があり、読み取れません
warning-several = 複数ある棋譜の第1局です
warning-rule = RU のルール { $name } は不明です
warning-last = { $warning }（以降の警告は省略します）
doubt-foul = { $number }手目は{ $foul }の禁手ですが、対局は続いています
doubt-gap = 番号 { $last } と { $number } の間の手が抜けています
doubt-title = { $place }を題名とみなしました：{ $line }
doubt-encoding = CA の文字コード { $name } は不明です
doubt-bracket = 対応のない「)」があります。この棋譜は変化の一つかもしれません
doubt-game-type = 対局の種類 { $name } は不明です
doubt-no-result = 手順の後に結果がありません。ファイルが途切れているかもしれません
doubt-no-status = 最後に状態の行がありません。ファイルが途切れているかもしれません
doubt-unclosed = 変化が閉じられていません。RenLib で一部だけ保存したものか、途切れたファイルです

## Saving

save-no-format = その形式では保存できません
save-damaged = 壊れた棋譜{ $count }局は含まれません
save-other-edits = 他の棋譜への編集は含まれません：{ $games }
save-letters = { $encoding } にない文字は番号で書きました
save-piskvork-limit = Piskvork はこの盤では{ $count }手で満局とし、それ以降は読み込みません
save-cannot-hold = { $format } に保存できないもの：{ $lost }
lost-variations = 変化
lost-comments = コメント
lost-labels = ラベル
lost-players = 対局者名
lost-result = 結果
lost-rule = ルール
lost-size = 盤の大きさ
lost-times = 各手の消費時間
lost-details = 日付、大会、開局などの情報
lost-board = { $size } の盤（15x15 のみ対応）
lost-set-up = 配置した石（必要に応じてパスを挟み、着手として書きました）
lost-ending = この配置（着手として並べると終局してしまいます）
lost-unlayable = 交互の着手では並べられない配置
lost-main-line = 変化が続く所で終わる本譜（その変化が本譜の続きになります）
lost-off-board = 盤の外のラベルと印
lost-pass = パス（棋譜は{ $number }手目の前で終わります）
lost-removal = 石の除去（その変化はそこで終わります）
