## Everywhere

cancel = Hủy
close = Đóng
close-button =
    .aria-label = { close }
dismiss = Bỏ qua
undo = Hoàn tác
done = Xong
automatic = Tự động
show-more = Xem thêm
rule = Luật
encoding = Bảng mã
move-pass = bỏ lượt
count-moves = { $count } nước
count-games = { $count } ván
black-chance = Cơ hội thắng của Đen
pentad-thinking = Pentad đang nghĩ…
offline = Pentad không chạy. Hãy khởi động lại “pentad board”, trang này sẽ tiếp tục.
changed-elsewhere = Một cửa sổ khác đã thay đổi ván này.
stale = một cửa sổ khác đã thay đổi ván này nên thao tác chưa được thực hiện
copied = Đã sao chép.
copy-refused = Trình duyệt không cho trang sao chép nội dung này: { $text }

## The header and the menu

play = Chơi
open = Mở
open-button = { open }
    .aria-label = { open }
    .title = { open } (Ctrl+O)
save-button = Lưu
    .aria-label = { save-button }
    .title = { save-button } (Ctrl+S)
set-up-button = Xếp cờ
    .aria-label = { set-up-button }
    .title = { set-up-heading }
more-button = Thêm
    .aria-label = { more-button }
menu =
    .aria-label = { more-button }
new-board = Bàn cờ mới
play-from-here = Chơi từ thế cờ này
as-puzzle = Giải như bài tập
copy-moves = Sao chép các nước đi
copy-nothing = Không có nước nào để sao chép.
copy-without-set-up = Đã sao chép các nước đi, trừ các quân xếp sẵn: hãy dùng Lưu để giữ chúng.
rotate = Xoay
    .title = Xoay 90 độ (R)
mirror = Lật ngang
    .title = Trái sang phải
flip = Lật dọc
    .title = Trên xuống dưới
rows-switch = Hàng 1 ở dưới
numbers-switch = Số thứ tự nước đi
taps-switch = Chạm hai lần để đi
engine-lines = Số biến của máy
theme = Giao diện
theme-light = Sáng
theme-dark = Tối
language = Ngôn ngữ
model-made = Bản dịch do mô hình AI thực hiện.
language-unavailable = Hiện không tải được ngôn ngữ đó.

## The board

board =
    .aria-label = Bàn cờ. Chọn điểm bằng phím mũi tên hoặc gõ tọa độ, rồi nhấn Enter.
bar =
    .aria-label = { black-chance }
bar-chance = { black-chance }: { $percent }%

# A win in so many moves, as wide as a stone.
badge-win = T{ $moves }
to-move = Lượt { SIDE($color) }
forbidden-to-black = Đen bị cấm
legend-rule = { NAME("rule", $rule) } { $size }
legend-assumed = { NAME("rule", $rule) } (giả định) { $size }
point-empty = trống
click-to-label = Bấm vào điểm để gắn nhãn
click-to-mark = Bấm vào điểm để đánh dấu
pass = Bỏ lượt
welcome = Đặt một quân để bắt đầu phân tích, hoặc:
play-pentad = Chơi với Pentad
open-game = Mở ván cờ

## A new game

play-dialog =
    .aria-label = { play-pentad }
your-colour =
    .aria-label = Màu quân của bạn
random = Ngẫu nhiên
strength = Sức cờ
strength-first = Mới tập
strength-beginner = Sơ cấp
strength-casual = Nghiệp dư
strength-strong = Mạnh
strength-very-strong = Rất mạnh
strength-full = Hết sức
board-size = Bàn cờ
size-example =
    .placeholder = 15 hoặc 20x15
opening-rule = Luật khai cuộc
no-opening-rule = Không
clock = Đồng hồ
no-clock = Không
with-clock = Có tính giờ
minutes = Số phút mỗi bên
increment = Giây cộng mỗi nước
swap-note = Đen đặt quân đầu tiên. Sau đó hai bên có thể đổi màu.
start-here = Bắt đầu từ thế cờ trên bàn
start-game = Bắt đầu ván
finish-set-up = Hãy bấm Xong để kết thúc xếp cờ trước.
play-from-end = Thế cờ này đã kết thúc: hãy lùi một nước.

## A game

game-card =
    .aria-label = Ván cờ
kept-game-card =
    .aria-label = Ván đang tạm dừng
you = Bạn
your-move = Đến lượt bạn.
earlier-position = Đây là thế cờ trước đó.
game-won = Bạn thắng!
game-lost = Pentad thắng
game-drawn = Hòa
take-back = Đi lại
    .title = Rút lại nước đi (U)
hint = Gợi ý
    .title = Gợi ý (H)
hint-thinking = Đang nghĩ…
resign = Xin thua
resign-sure = Chắc chứ?
leave = Phân tích
    .title = Tạm dừng ván để phân tích
review = Xem lại
rematch = Đấu lại
resume = Quay lại ván

## Puzzles, and second tries

puzzle = Bài tập
puzzle-number = Bài { $number } / { $count }
retry-heading = Học từ sai lầm
try-prompt = Hãy đi nước của bạn trên bàn cờ.
try-good = Tốt.
try-unproved = Chưa chứng minh được.
try-solved = Đã giải xong!
try-failed = Không phải nước này.
try-again = Thử lại
solution = Lời giải
next-mistake = Sai lầm tiếp theo
next-puzzle = Bài tiếp theo
back-to-analysis = Quay lại phân tích

## Setting up a position

set-up-heading = Xếp thế cờ
brush =
    .aria-label = Bấm để đặt
erase = Xóa
turn = Bên đi
width = Rộng
height = Cao
clear = Xóa hết
set-up-help = Bấm vào quân để gỡ ra. Bấm chuột phải để đặt quân màu kia.
stones-outside = Bàn cỡ này sẽ bỏ mất { $count } quân.
set-up-dropped = Đã bỏ thế cờ đang xếp.

## The engine's card

engine-card =
    .aria-label = Phân tích
engine = Máy
engine-switch =
    .aria-label = { engine }
    .title = { engine } (L)
engine-off = Tắt
engine-thinking = Đang nghĩ
engine-depth = Độ sâu { $depth }
engine-speed = { $thousands } nghìn nút/giây
deeper = Sâu hơn
game-over = Hết ván
figure-chance = { SIDE($color) } { $percent }%
figure-win = { SIDE($color) } thắng sau { $moves }
outcome-wins = { SIDE($color) } thắng { $percent }%
outcome-draws = Hòa { $percent }%
worth-win = Thắng { $moves }
worth-loss = Thua { $moves }
line-play = Đi { $move }, { $worth }
line-threat = Đe dọa { $move }, { $worth }
threat = Đe dọa
    .title = { key-threat } (X)
threat-caption = Nếu { SIDE($color) } được đi tiếp
solve = Giải
    .title = Tìm đường thắng ép (S)
solving = Đang giải…
proving = Đang chứng minh…
open-proof = Mở chứng minh
book = Sách
book-proof = Theo chứng minh

## The moves

moves-card =
    .aria-label = Các nước đi
no-moves = Chưa có nước nào.
forks = Tiếp
other-moves = Một trong { $count } nước ở đây: ↑ và ↓ để xem các nước khác
undo-button =
    .aria-label = { undo }
    .title = { undo } (Ctrl+Z)
redo-button =
    .aria-label = Làm lại
    .title = Làm lại (Ctrl+Y)
promote = Biến chính
    .title = Đặt làm biến chính (P)
delete = Xóa
    .title = Xóa từ nước này trở đi (Delete)
move-deleted = Đã xóa nước này cùng mọi nước sau nó.
step-first =
    .aria-label = Về đầu
    .title = Về đầu (Home)
step-back =
    .aria-label = Lùi
    .title = Lùi (←)
step-forward =
    .aria-label = Tiến
    .title = Tiến (→)
step-last =
    .aria-label = Về cuối
    .title = Về cuối (End)

## The game's facts and notes

about-card =
    .aria-label = Thông tin ván cờ
game-number = Ván { $number } / { $count }
previous-game =
    .aria-label = Ván trước
next-game =
    .aria-label = Ván sau
black-name =
    .placeholder = { side-black }
    .aria-label = Tên bên Đen
white-name =
    .placeholder = { side-white }
    .aria-label = Tên bên Trắng
opening-rule-fact = { opening-rule }: { NAME("opening-rule", $rule) }
encoding-advice = Nếu chữ hiển thị sai, hãy chọn bảng mã ở trên.
hide-warnings = Ẩn các cảnh báo này
notes = Ghi chú
comment =
    .placeholder = Bình luận về thế cờ này
    .aria-label = Bình luận
copy-comment = Sao chép chữ của tôi
mark = Dấu
    .title = Bấm vào điểm để đánh dấu. Bấm chuột phải thì lúc nào cũng được.
label = Nhãn
    .title = { click-to-label }
label-text =
    .aria-label = Chữ của nhãn

## The review

review-card =
    .aria-label = { review }
graph =
    .aria-label = Cơ hội thắng của Đen sau mỗi nước
reviewing =
    .aria-label = Đang xem lại
review-game = Xem lại ván
review-line = Xem lại biến này
review-again = Xem lại lần nữa
review-stop = Dừng xem lại
no-mistakes = Không có sai lầm
retry-mistakes = Sửa { $count } sai lầm

## Opening

open-dialog =
    .aria-label = { open }
choose-file = Chọn tệp, hoặc thả tệp vào đây
file-kinds = SGF, RenLib, Piskvork, Yixin, renju.net, PlayOK, hoặc danh sách nước đi
pasted =
    .placeholder = Hoặc dán ván cờ: h8 i9 g7
    .aria-label = Văn bản ván cờ
pasted-name = Văn bản đã dán
open-text = Mở văn bản
as-puzzles = Mở thành bài tập, ẩn lời giải
open-options = Tùy chọn khi tệp không ghi rõ
as-in-file = Theo tệp
size = Cỡ bàn
size-of-file =
    .placeholder = { as-in-file }
rows = Hàng
as-in-format = Theo định dạng
rows-top = 1 ở trên
rows-bottom = 1 ở dưới
encoding-gbk = Tiếng Trung (GBK)
encoding-big5 = Tiếng Trung (Big5)
encoding-japanese = Tiếng Nhật
encoding-korean = Tiếng Hàn
encoding-cyrillic = Chữ Kirin
encoding-central = Trung Âu
encoding-western = Tây Âu
encoding-baltic = Baltic
file-too-large = không đọc được { $name }: tệp vượt quá giới hạn { $limit } MiB
earlier-changes = Các thay đổi trước đây của bạn với tệp này cũng có ở đây.
open-afresh = Mở bản gốc
recent = Gần đây
recent-delete = Xóa { $name }
recent-restore = Hoàn tác xóa { $name }
deleted-work = Đã xóa { $name }.
deleted-items = Đã xóa { $count } mục.
games = Các ván
games-dialog =
    .aria-label = { games }
games-query =
    .placeholder = Tìm theo kỳ thủ, giải, kết quả hoặc số
    .aria-label = Tìm ván cờ
damaged = Bị hỏng

## Saving

save-dialog =
    .aria-label = { save-button }
save-heading = Lưu thành tệp
save-note = Mọi thay đổi được tự động giữ ở đây. Lưu thành tệp để mang đi nơi khác.
name = Tên
save-name =
    .title = Tên tệp
save-format =
    .aria-label = Định dạng
save-sgf = Cây biến cùng mọi ghi chú
save-lib = RenLib: cây biến, bàn 15×15
save-psq = Piskvork: biến chính
save-all = Mọi ván trong bộ
save-left-out = Sẽ không gồm các thay đổi của bạn ở { $count } ván khác.
save-garbled = Một phần chữ trong tệp không đọc được và sẽ bị lỗi khi lưu. Hãy chọn bảng mã trước.
save-file = Lưu tệp
saved-as = Đã lưu thành { $name }.

## The keys

keys = Phím tắt
keys-dialog =
    .aria-label = { keys }
key-step = Lùi hoặc tiến một nước
key-variation = Biến phía trên hoặc phía dưới
key-ends = Về đầu hoặc cuối biến
key-board = Dùng bàn cờ: chọn điểm bằng phím mũi tên hoặc gõ tọa độ, rồi Enter. Esc để thoát.
key-engine = Bật hoặc tắt máy
key-best = Đi nước tốt nhất
key-threat = Hiện đe dọa của đối thủ
key-solve = Chạy bộ giải
key-hint = Gợi ý trong ván hoặc bài tập
key-undo = Hoàn tác và làm lại
key-delete = Xóa nước đi, hoặc đặt làm biến chính
key-comment = Viết bình luận
key-mistake = Sai lầm tiếp theo khi xem lại
key-numbers = Bật tắt số thứ tự, và xoay bàn
key-games = Ván trước hoặc ván sau trong bộ
key-files = Mở và lưu. Dán hoặc thả ván cờ vào bất cứ đâu để mở.
key-help = Bảng này
