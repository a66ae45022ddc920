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
