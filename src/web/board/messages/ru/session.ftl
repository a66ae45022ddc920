## Results

verdict-win = Победа { SIDE($winner, form: "of") }
verdict-draw = Ничья
verdict-five = пять в ряд
verdict-full = доска заполнена
verdict-passed = оба игрока спасовали
verdict-dead = пятёрка уже невозможна
verdict-forbidden = фол, { $foul }
verdict-crash = сбой у { SIDE($loser, form: "of") }
verdict-hang = { SIDE($loser, form: "small") } перестали отвечать
verdict-late = { SIDE($loser, form: "small") } опоздали с ответом
verdict-illegal = { SIDE($loser, form: "small") } сделали невозможный ход
verdict-foul = { SIDE($loser, form: "small") } сделали запрещённый ход
verdict-refusal = { SIDE($loser, form: "small") } отказались играть
verdict-resigned = { SIDE($loser, form: "small") } сдались
verdict-time = у { SIDE($loser, form: "of") } истекло время
verdict-forfeit = { SIDE($loser, form: "to") } засчитано поражение
foul-three = вилка 3×3
foul-four = вилка 4×4
foul-overline = длинный ряд
