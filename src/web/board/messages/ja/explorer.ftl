## The explorer's tab

explorer-title = 棋譜検索
explorer-welcome = 自分の対局や renju.net などのデータベースを追加すると、各局面で打たれた手が分かります。
explorer-add = 棋譜を追加…
explorer-count = { $all } 局中 { $count } 局
explorer-move = 手
explorer-games = 局数
explorer-wins = { SIDE($color) }の勝ち
explorer-draws = 満局
explorer-total = 合計
explorer-tally = { $move }。{ SIDE($color) }の { $wins } 勝 { $draws } 分 { $losses } 敗、結果不明 { $unknown } 局。
explorer-all-moves = 全 { $count } 手を表示
explorer-some-unreadable = 読み込めない棋譜集があり、その対局は数えていません。

## Which games

explorer-filter = 絞り込み
explorer-clear = 絞り込みを解除
explorer-player = 対局者
explorer-whole-name =
    .placeholder = フルネーム
explorer-colour = その対局者の色
explorer-any = すべて
explorer-as-black = 黒
explorer-as-white = 白
explorer-since = 開始日
explorer-until = 終了日
explorer-date =
    .placeholder = 年-月-日
    .title = 年、月または日：2021、2021-11、2021-11-07

## The collections

explorer-collections = 棋譜集
explorer-choose = ファイルを選ぶか、ここにドロップ
explorer-kinds = renju.net の .rif、SGF、PlayOK の棋譜など、Pentad で開けるファイル
explorer-reading = { $name } を読み込み中…
explorer-added = { $name } から { $count } 局を追加しました。
explorer-repeat = { $name } は追加済みです。対局は一度だけ数えます。
explorer-remove = 削除
explorer-remove-surely = 本当に削除？
explorer-damaged = 壊れた棋譜 { $count } 局を除きました
explorer-doubts = 疑わしい棋譜があります
explorer-garbled = 読めない名前があります。上で文字コードを選び、もう一度追加してください。

## What Pentad says

explorer-too-large = 棋譜が { $limit } MiB を超えています。複数のファイルに分けてください
explorer-later-version = より新しい Pentad が書いたものです
explorer-file-damaged = 壊れています
explorer-file-missing = 見つかりません
explorer-unreadable = { $file } を読めないため、棋譜集を追加し直してください
explorer-gone = その棋譜集は削除されています
explorer-not-now = 対局中や問題の途中では棋譜検索を使えません
explorer-elsewhere = その対局はこの局面になりません
