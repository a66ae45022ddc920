diagram-png = この局面の画像
diagram-svg = 拡大しても鮮明なベクター図
diagram-numbers = 手数を付ける最初の手
diagram-first =
    .title = 空欄にすると手数を付けません
    .placeholder = なし
diagram-failed = ブラウザで画像を作成できませんでした。.svg をお試しください。
