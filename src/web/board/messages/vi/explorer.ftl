## The explorer's tab

explorer-title = Tra cứu ván
explorer-welcome = Thêm các ván của bạn hoặc một cơ sở dữ liệu như của renju.net để xem người ta đã đi gì ở mỗi thế cờ.
explorer-add = Thêm ván…
explorer-count = { $count } trong { $all } ván
explorer-move = Nước
explorer-games = Số ván
explorer-wins = { SIDE($color) } thắng
explorer-draws = Hòa
explorer-total = Tổng
explorer-tally = { $move }. { SIDE($color) }: { $wins } thắng, { $draws } hòa, { $losses } thua, { $unknown } không rõ.
explorer-all-moves = Tất cả { $count } nước
explorer-some-unreadable = Có bộ ván không đọc được, nên các ván của nó không được tính.

## Which games

explorer-filter = Bộ lọc
explorer-clear = Xóa bộ lọc
explorer-player = Kỳ thủ
explorer-whole-name =
    .placeholder = Tên đầy đủ
explorer-colour = Màu quân của kỳ thủ
explorer-any = Bất kỳ
explorer-as-black = Đen
explorer-as-white = Trắng
explorer-since = Từ ngày
explorer-until = Đến ngày
explorer-date =
    .placeholder = YYYY-MM-DD
    .title = Năm, tháng hoặc ngày: 2021, 2021-11 hoặc 2021-11-07

## The collections

explorer-collections = Bộ ván
explorer-choose = Chọn tệp hoặc thả vào đây
explorer-kinds = .rif của renju.net, SGF, tệp xuất từ PlayOK, hoặc bất kỳ tệp nào Pentad mở được
explorer-reading = Đang đọc { $name }…
explorer-added = Đã thêm { $count } ván từ { $name }.
explorer-repeat = { $name } đã có sẵn, các ván của nó chỉ được tính một lần.
explorer-remove = Gỡ bỏ
explorer-remove-surely = Gỡ thật chứ?
explorer-damaged = Đã bỏ qua { $count } ván bị hỏng
explorer-doubts = Một số ván có điểm đáng ngờ
explorer-garbled = Một số tên không đọc được. Hãy chọn bảng mã của tệp ở trên rồi thêm lại.

## What Pentad says

explorer-too-large = các ván chiếm hơn { $limit } MiB: hãy chia thành nhiều tệp
explorer-later-version = nó do một phiên bản Pentad mới hơn ghi
explorer-file-damaged = nó bị hỏng
explorer-file-missing = nó không còn nữa
explorer-unreadable = hãy thêm lại bộ ván, vì không đọc được { $file }
explorer-gone = bộ ván đó đã bị gỡ bỏ
explorer-not-now = không thể tra cứu ván khi đang chơi hoặc làm bài tập
explorer-elsewhere = ván đó không đi đến thế cờ này
