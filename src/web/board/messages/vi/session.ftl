## Results

verdict-win = { SIDE($winner) } thắng
verdict-draw = Hòa
verdict-five = năm quân liền
verdict-full = bàn cờ đã đầy
verdict-passed = cả hai bên bỏ lượt
verdict-dead = không thể có năm quân liền nữa
verdict-forbidden = phạm nước cấm { $foul }
verdict-crash = { SIDE($loser) } gặp sự cố
verdict-hang = { SIDE($loser) } ngừng phản hồi
verdict-late = { SIDE($loser) } trả lời muộn
verdict-illegal = { SIDE($loser) } đi nước không hợp lệ
verdict-foul = { SIDE($loser) } đi nước cấm
verdict-refusal = { SIDE($loser) } từ chối chơi
verdict-resigned = { SIDE($loser) } xin thua
verdict-time = { SIDE($loser) } hết giờ
verdict-forfeit = { SIDE($loser) } bị xử thua
foul-three = đôi ba
foul-four = đôi bốn
foul-overline = hàng quá năm

## An opening

task-place = Đặt nước thứ { $number }, quân { SIDE($color) }, { $zone }.
task-swap = Hãy chọn màu quân.
task-swap-or-add = Hãy chọn màu quân, hoặc đặt thêm hai quân để Pentad chọn.
task-swap-or-offer = Hãy chọn màu quân, hoặc giữ Đen và đề xuất { $count } nước thứ năm trên bàn.
task-name = Đen phải đề xuất bao nhiêu nước thứ năm?
task-offer = Đề xuất các nước thứ năm cho Trắng chọn: còn { $missing } trên { $count }.
task-keep = Hãy chọn đề xuất được giữ làm nước thứ 5.
zone-anywhere = ở bất kỳ đâu
zone-centre = ở chính giữa
zone-within = trong vùng { $side }×{ $side } trung tâm
zone-outside = ngoài vùng { $side }×{ $side } trung tâm
choice-swap = Đổi màu: cầm { SIDE($color) }
choice-stay = Giữ { SIDE($color) }
choice-add = Đặt thêm hai quân
opening-pending = khai cuộc chưa kết thúc
opening-over = khai cuộc đã kết thúc
opening-unexpected = luật khai cuộc đang yêu cầu một quyết định khác
opening-zone = nước thứ { $number } phải { $zone }, còn { $point } thì không
opening-number = số nước thứ năm phải từ { $least } đến { $most }
offer-twice = { $point } đã được đề xuất
offer-mirrored = { $point } đối xứng với đề xuất { $earlier }
offer-absent = { $point } không nằm trong các đề xuất
pass-in-opening = không được bỏ lượt trong khai cuộc

## What Pentad does, or would do

play-engine-did = Pentad { $deed }.
hint-opening = Ở vị trí của bạn, Pentad { $deed }.
turn-steps = { $steps }
turn-plays = đi { $points }
turn-passes = bỏ lượt
turn-swaps = đổi màu
turn-stays = không đổi màu
turn-adds = đặt thêm hai quân
turn-names = yêu cầu { $count } nước thứ năm
turn-offers = đề xuất { $points }
turn-keeps = giữ { $points }
play-new-color = Bây giờ bạn cầm { SIDE($color) }.
hint-move = Hãy thử { $point }.
hint-chance = Hãy thử { $point }: cơ hội của bạn là { $chance }.
hint-deleted = biến tốt hơn đã bị xóa

## Moves that are refused

move-forbidden = { $point } là nước cấm ({ $foul })
move-forbidden-all = { $point } là nước cấm ({ $foul }), mọi điểm khác cũng vậy: bạn phải bỏ lượt
move-after-end = { $point } nằm sau khi ván đã kết thúc
move-out-of-turn = { SIDE($color) } đi { $point } không đúng lượt
point-occupied = { $point } đã có quân
point-set-twice = { $point } được xếp hai lần
point-off-board = { $point } nằm ngoài bàn { $size }
pass-renju-only = chỉ Renju mới cho bỏ lượt
pass-too-early = không được bỏ lượt trong { $count } nước đầu
play-over = ván đã kết thúc ({ $result })
play-engines-turn = đang là lượt của Pentad
play-no-take-back = không có nước nào để đi lại
play-no-size = hãy chọn cỡ bàn
size-unreadable = cần cỡ bàn dạng 15 hoặc 20x15
size-unsupported = mỗi cạnh bàn phải từ { $least } đến { $most }
opening-no-room = bàn { $size } quá nhỏ cho luật { NAME("opening-rule", $rule) }
play-ended = thế cờ này đã kết thúc: hãy lùi một nước
play-unfinished = hãy chơi xong hoặc rời ván trước
play-none-kept = không có ván nào để chơi tiếp
play-none = hiện không có ván nào đang chơi
play-no-decision = hiện không có gì cần quyết định
play-no-move = không có nước nào để đi
play-late-click = ván đã kết thúc: hãy lùi một nước hoặc phân tích để thử nước khác

## The solver

job-game-over = ván đã kết thúc
solve-progress = Đang giải… { NUMBER($millions, maximumFractionDigits: 1) } triệu thế cờ
solve-by-fours = chuỗi nước bốn (VCF)
solve-by-threes = chuỗi nước ba và bốn (VCT)
solve-wins = { SIDE($color) } thắng bằng { $means }.
solve-wins-in = { SIDE($color) } thắng bằng { $means }, nhanh nhất sau { $count } nước.
solve-none = { SIDE($color) } không thắng ép được bằng { $means }.
solve-unknown = Không có kết luận cho { SIDE($color) } sau { $count } giây.
prove-no-win = không tìm thấy đường thắng để chứng minh
prove-no-proof = không có chứng minh để hiển thị

## A review

review-game-changed = ván đã thay đổi trong lúc xem lại
label-losing = nước dẫn đến thua
label-losing-decision = quyết định dẫn đến thua
label-blunder = sai lầm nặng
label-mistake = sai lầm
label-missed-win = bỏ lỡ cơ hội thắng
label-slower-win = thắng chậm hơn
label-allowed-win = để đối thủ thắng ép
label-forbidden = nước cấm
label-unproved = chưa chứng minh
remark-label = ({ $label })
win-five = nước năm quân liền
win-counted = đường thắng ép trong { $count } nước
win-forced = đường thắng ép
remark-missed = { SIDE($player) } đã bỏ lỡ { $win }.
remark-slower = { SIDE($player) } vẫn thắng, nhưng đã bỏ lỡ { $win }.
remark-may-win = { SIDE($player) } đã có { $win }, và nước này cũng có thể thắng.
remark-allowed = Nước này để { SIDE($winner) } có { $win }.
remark-may-lose = Nước này để { SIDE($winner) } có { $win }, nhưng có thể nước nào cũng thua.
remark-forbidden = Đây là nước cấm { $foul }.
remark-chance = Cơ hội của { SIDE($player) }: { $before } → { $after }.
remark-own-chance = Cơ hội của kỳ thủ: { $before } → { $after }.
remark-instead = Thay vì { $own }, { $better } thì tốt hơn.
remark-instead-met = Thay vì { $own }, để đối thủ đáp lại bằng cách { $answer }, { $better } thì tốt hơn.
deed-steps = { $deeds }
deed-place = đặt { $points }
deed-take = cầm { SIDE($color) }
deed-add = đặt thêm hai quân
deed-name = yêu cầu { $count } nước thứ năm
deed-offer = đề xuất { $points }
deed-keep = giữ { $points }
advice-better = Tốt hơn.
advice-other = Hoặc nước này.

## Puzzles, and second tries

task-play = { SIDE($color) } đi trước.
task-win = { SIDE($color) } đi trước và thắng.
task-unclear = { SIDE($color) } đi trước. Pentad không thấy đường thắng ép.
task-lost = { SIDE($color) } đi trước, nhưng đi nước nào { SIDE($winner) } cũng thắng.
task-retry = Ở đây { SIDE($color) } đã đi { $name }. Hãy tìm nước tốt hơn ({ $number }/{ $count }).
exercise-ended = { $result }.
try-allows-win = Bây giờ { SIDE($color) } có đường thắng ép.
try-has-win = Bạn có đường thắng ép.
try-no-win = Pentad không thấy bên nào thắng ép.
try-same = Pentad cũng đi như vậy.
try-slower = Nước đó cũng thắng, nhưng bạn bỏ lỡ { $win }.
try-misses = Nước đó bỏ lỡ { $win }: cơ hội của bạn là { $chance }.
try-wins-too = Nước đó cũng thắng.
try-may-win = Cơ hội của bạn là { $chance }, nhưng Pentad chưa chứng minh được nước này cũng thắng.
try-worse = Cơ hội của bạn là { $chance }. Còn nước tốt hơn.
try-good-too = Nước đó cũng tốt: cơ hội của bạn là { $chance }.
try-no-gain = Cơ hội của bạn là { $chance }: không thấy hơn nước đã đi trong ván.
try-win = Bạn thắng.
try-wins-within = Bạn vẫn thắng, trong vòng { $count } nước.
try-still-win = Bạn vẫn thắng.
try-win-gone = Đã mất đường thắng: cơ hội của bạn là { $chance }.
try-quiet = Bạn không thắng được bằng chuỗi nước ba và bốn, nhưng có thể thắng bằng nước chờ.
try-win-unproved = Pentad chưa chứng minh được bạn vẫn thắng.
try-allows = Nước đó để { SIDE($color) } có { $win }.
try-loses = Nước đó thua ngay.
try-no-mistake = không còn sai lầm nào để sửa
try-take-back = hãy đi lại một nước trước, hoặc sang bài tiếp theo
puzzle-not-open = chưa mở bài tập nào
puzzle-none-here = ở đây không có bài tập: hãy mở tệp bài tập hoặc tự xếp một thế cờ
puzzle-ended = thế cờ này đã kết thúc: hãy quay về chỗ bài tập bắt đầu
puzzle-last = đó là bài cuối cùng

## The tree

outline-end = hết
outline-set-up = xếp cờ
edit-gone = nước đó không còn trong cây biến
edit-point-taken = điểm của một nước đi đã có quân
edit-off-board = điểm đó nằm ngoài bàn cờ
edit-delete-start = không thể xóa thế cờ ban đầu
edit-restored-already = thao tác xóa đó đã được hoàn tác

## Stored work

title-analysis = Phân tích
title-game = Ván với Pentad
title-proof = Chứng minh
title-pasted = Văn bản đã dán
title-damaged = Bản lưu bị hỏng
summary-board = { NAME("rule", $rule) } { $size }
summary-moves = { $count } nước
summary-lines = { $count } biến
summary-games = { $count } ván
work-none = chưa mở gì cả
work-deleted = bản lưu này đã bị xóa
work-beyond-recall = không thể khôi phục bản lưu đó nữa
work-unknown = địa chỉ không ứng với bản lưu nào
work-unreadable = không đọc được danh sách chỉnh sửa của Pentad, { $copy }
work-cut = danh sách chỉnh sửa của Pentad, { $copy }, bị hỏng: các chỉnh sửa trước chỗ hỏng vẫn còn
work-copy = bản sao { $title } của Pentad, { $copy }, { $fault }: hãy mở lại bản gốc, các chỉnh sửa sẽ trở lại
work-copy-altered = đã bị thay đổi
work-copy-missing = đã bị mất
work-no-file = nó không ghi tên tệp nào
work-too-new = phiên bản của nó là { $version }, Pentad này không đọc được

## Opening a file

cannot-read = không đọc được { $name }
place-line = dòng { $number }
place-byte = byte { $number }
place-move = nước { $number }
place-game = ván { $number }
file-empty = tệp trống
file-zeros = tệp chỉ chứa toàn số không, như sau sự cố hoặc tải xuống thất bại
file-unknown = đây không phải văn bản, cũng không phải loại tệp ván cờ mà Pentad biết
file-zip = đây là tệp nén ZIP hoặc tài liệu văn phòng: hãy mở tệp ván cờ bên trong
file-archive = đây là tệp nén: hãy giải nén rồi mở tệp ván cờ bên trong
file-picture = đây là ảnh hoặc PDF, không phải tệp ván cờ
file-sqlite = đây là cơ sở dữ liệu SQLite, không phải của Yixin hay Rapfi
file-web-page = đây là trang web, không phải tệp ván cờ: hãy tải chính ván cờ về, hoặc dán các nước đi
not-a-move = { $word } không phải nước đi dạng h8
move-after-result = có nước đi nằm sau kết quả
link-empty = liên kết không chứa nước đi, và không có gì được tải từ đó
size-differs = bàn của ván này là { $recorded }, không phải { $chosen }
sgf-game-cut = ván bắt đầu ở đây bị cắt trước dấu “)” kết thúc
sgf-file-cut = tệp bị cắt trước dấu “]” kết thúc
library-cut = tệp bị cắt giữa cây biến
hint-garbled = (một phần chữ không theo bảng mã { $encoding })
hint-game-over = (theo luật { NAME("rule", $rule) }, { $result })
hint-size = (cỡ bàn này chỉ là giả định)
games-missing = không có ván { $number }: tệp có { $count } ván
games-no-later = không còn ván nào phía sau đọc được
games-no-earlier = không còn ván nào phía trước đọc được
open-no-encoding = không biết bảng mã { $name }
open-no-variation = không có biến { $number }: cây có { $count } biến
open-edits-elsewhere = các chỉnh sửa trước của bạn không ở đây mà ở mục Gần đây: { $cause }
open-edits-misfit = đọc theo cách này, tệp thiếu các nước mà bạn đã sửa
warning-garbled = một phần chữ không theo bảng mã { $encoding } nên bị mất
warning-several = đây là ván đầu trong nhiều ván
warning-rule = không biết luật { $name } trong RU
warning-last = { $warning } (danh sách cảnh báo dừng ở đây)
doubt-foul = nước { $number } là nước cấm { $foul }, nhưng ván vẫn tiếp tục
doubt-gap = thiếu một nước giữa số { $last } và { $number }
doubt-title = { $place } được coi là tiêu đề: { $line }
doubt-encoding = không biết bảng mã { $name } trong CA
doubt-bracket = có dấu “)” thừa, nên ván này có thể là một biến
doubt-game-type = không biết loại ván { $name }
doubt-no-result = không có kết quả sau các nước đi, tệp có thể bị cắt
doubt-no-status = không có dòng trạng thái ở cuối, tệp có thể bị cắt
doubt-unclosed = cây biến chưa đóng, như ở một biến hay nhánh mà RenLib lưu riêng, hoặc ở tệp bị cắt

## Saving

save-no-format = không thể ghi định dạng đó
save-damaged = đã bỏ các ván bị hỏng: { $count }
save-other-edits = không gồm chỉnh sửa của bạn ở các ván khác: { $games }
save-letters = các chữ không có trong { $encoding } được ghi bằng số
save-piskvork-limit = trên bàn này Piskvork xử hòa ở nước { $count } và không tải thêm
save-cannot-hold = { $format } không lưu được { $lost }
lost-variations = các biến
lost-comments = bình luận
lost-labels = nhãn
lost-players = tên kỳ thủ
lost-result = kết quả
lost-rule = luật
lost-size = cỡ bàn
lost-times = thời gian từng nước
lost-details = các chi tiết như ngày, giải và khai cuộc
lost-board = bàn { $size }, chỉ lưu được 15x15
lost-set-up = các quân xếp sẵn: chúng được ghi thành nước đi, kèm bỏ lượt khi cần
lost-ending = nguyên các quân xếp sẵn này: ghi thành nước đi thì ván sẽ kết thúc
lost-unlayable = các quân xếp sẵn không thể đặt bằng cách đi luân phiên
lost-main-line = biến chính dừng ở chỗ một biến khác còn tiếp: biến đó sẽ nối tiếp nó
lost-off-board = nhãn và dấu nằm ngoài bàn cờ
lost-pass = nước bỏ lượt: ván dừng trước nước { $number }
lost-removal = việc gỡ quân: biến như vậy sẽ dừng ở đó
