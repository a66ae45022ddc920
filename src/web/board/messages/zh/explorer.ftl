## The explorer's tab

explorer-title = 棋谱统计
explorer-welcome = 添加你自己的对局或 renju.net 等数据库，即可查看每个局面下出现过的着法。
explorer-add = 添加对局…
explorer-count = { $all } 局中的 { $count } 局
explorer-move = 着法
explorer-games = 局数
explorer-wins = { SIDE($color) }胜
explorer-draws = 和棋
explorer-total = 合计
explorer-tally = { $move }。{ SIDE($color) }：{ $wins } 胜，{ $draws } 和，{ $losses } 负，{ $unknown } 局结果不明。
explorer-all-moves = 全部 { $count } 种着法
explorer-some-unreadable = 有棋谱集无法读取，其中的对局未计入。

## Which games

explorer-filter = 筛选
explorer-clear = 清除筛选
explorer-player = 棋手
explorer-whole-name =
    .placeholder = 完整姓名
explorer-colour = 该棋手执子
explorer-any = 不限
explorer-as-black = 黑方
explorer-as-white = 白方
explorer-since = 起始日期
explorer-until = 截止日期
explorer-date =
    .placeholder = 年-月-日
    .title = 年、月或日：2021、2021-11 或 2021-11-07

## The collections

explorer-collections = 棋谱集
explorer-choose = 选择文件，或拖放到此处
explorer-kinds = renju.net 的 .rif、SGF、PlayOK 导出文件，或 Pentad 能打开的任何文件
explorer-reading = 正在读取 { $name }…
explorer-added = 已从 { $name } 添加 { $count } 局。
explorer-repeat = { $name } 已添加过，其中的对局只计一次。
explorer-remove = 移除
explorer-remove-surely = 确定移除？
explorer-damaged = 已略去 { $count } 局损坏的对局
explorer-doubts = 部分对局有疑点
explorer-garbled = 部分名称无法读取。请在上方选择文件的编码，然后重新添加。

## What Pentad says

explorer-too-large = 其中的对局超过 { $limit } MiB：请拆分为多个文件
explorer-later-version = 它由更新版本的 Pentad 写入
explorer-file-damaged = 文件已损坏
explorer-file-missing = 文件不存在
explorer-unreadable = 请重新添加该棋谱集，因为无法读取 { $file }
explorer-gone = 该棋谱集已被移除
explorer-not-now = 对局或做题期间不能使用棋谱统计
explorer-elsewhere = 该对局没有出现这个局面
