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

## An opening

task-place = Поставьте { $number }-й камень, за { SIDE($color, form: "of") }, { $zone }.
task-swap = Выберите цвет.
task-swap-or-add = Выберите цвет или добавьте два камня, и выберет Pentad.
task-swap-or-offer =
    { $count ->
        [one] Выберите цвет или останьтесь чёрными и предложите на доске { $count } пятый ход.
        [few] Выберите цвет или останьтесь чёрными и предложите на доске { $count } пятых хода.
       *[many] Выберите цвет или останьтесь чёрными и предложите на доске { $count } пятых ходов.
    }
task-name = Сколько пятых ходов должны предложить чёрные?
task-offer = Предложите белым пятые ходы на выбор: осталось { $missing } из { $count }.
task-keep = Выберите, какой пятый ход оставить.
zone-anywhere = в любой пункт
zone-centre = в центр
zone-within = в центральный квадрат { $side }×{ $side }
zone-outside = вне центрального квадрата { $side }×{ $side }
choice-swap = Сменить на { SIDE($color, form: "of") }
choice-stay = Остаться { SIDE($color, form: "with") }
choice-add = Добавить два камня
opening-pending = дебютная процедура ещё не окончена
opening-over = дебютная процедура окончена
opening-unexpected = по регламенту сейчас нужно другое решение
opening-zone = { $number }-й камень ставят { $zone }, и { $point } не подходит
opening-number = пятых ходов может быть от { $least } до { $most }
offer-twice = { $point } уже предложен
offer-mirrored = { $point } симметричен предложенному { $earlier }
offer-absent = { $point } нет среди предложенных
pass-in-opening = в дебюте пасовать нельзя

## What Pentad does, or would do

play-engine-did = Pentad { $deed }.
hint-opening = На вашем месте Pentad { $deed }.
turn-steps = { $steps }
turn-plays = ставит { $points }
turn-passes = пасует
turn-swaps = меняет цвет
turn-stays = не меняет цвет
turn-adds = добавляет два камня
turn-names =
    { $count ->
        [one] назначает { $count } пятый ход
        [few] назначает { $count } пятых хода
       *[many] назначает { $count } пятых ходов
    }
turn-offers = предлагает { $points }
turn-keeps = оставляет { $points }
play-new-color = Теперь вы играете { SIDE($color, form: "with") }.
hint-move = Попробуйте { $point }.
hint-chance = Попробуйте { $point }: ваши шансы { $chance }.
hint-deleted = лучший вариант удалён

## Moves that are refused

move-forbidden = { $point } — фол ({ $foul })
move-forbidden-all = { $point } — фол ({ $foul }), как и все остальные пункты: придётся пасовать
move-after-end = { $point } идёт после конца партии
move-out-of-turn = { SIDE($color, form: "small") } играют { $point } вне очереди
point-occupied = { $point } уже занят
point-set-twice = { $point } указан в расстановке дважды
point-off-board = { $point } вне доски { $size }
pass-renju-only = пас есть только в рэндзю
pass-too-early = до { $count }-го хода включительно пасовать нельзя
play-over = партия окончена ({ $result })
play-engines-turn = сейчас ход Pentad
play-no-take-back = нет хода, который можно вернуть
play-no-size = выберите размер доски
size-unreadable = нужен размер вида 15 или 20x15
size-unsupported = каждая сторона доски должна быть от { $least } до { $most }
opening-no-room = доска { $size } мала для регламента «{ NAME("opening-rule", $rule) }»
play-ended = в этой позиции игра окончена: вернитесь на ход назад
play-unfinished = сначала доиграйте партию или отложите её
play-none-kept = нет отложенной партии
play-none = партия сейчас не идёт
play-no-decision = сейчас нечего решать
play-no-move = ход не указан
play-late-click = партия окончена: чтобы пробовать другие ходы, вернитесь назад или перейдите к анализу

## The solver

job-game-over = игра окончена
solve-progress = Идёт поиск… { NUMBER($millions, maximumFractionDigits: 1) } млн позиций
solve-by-fours = на четвёрках (VCF)
solve-by-threes = на тройках и четвёрках (VCT)
solve-wins = { SIDE($color) } выигрывают { $means }.
solve-wins-in =
    { $count ->
        [one] { SIDE($color) } выигрывают { $means }, быстрее всего за { $count } ход.
        [few] { SIDE($color) } выигрывают { $means }, быстрее всего за { $count } хода.
       *[many] { SIDE($color) } выигрывают { $means }, быстрее всего за { $count } ходов.
    }
solve-none = У { SIDE($color, form: "of") } нет выигрыша { $means }.
solve-unknown = За { $count } с ответ для { SIDE($color, form: "of") } не найден.
prove-no-win = выигрыш, который можно доказать, не найден
prove-no-proof = доказательства нет

## A review

review-game-changed = партия изменилась во время разбора
label-losing = проигрывающий ход
label-losing-decision = проигрывающее решение
label-blunder = грубая ошибка
label-mistake = ошибка
label-missed-win = упущен выигрыш
label-slower-win = выигрыш затянут
label-allowed-win = допускает выигрыш
label-forbidden = фол
label-unproved = не доказано
remark-label = ({ $label })
win-five = пятёрку
win-counted =
    { $count ->
        [one] форсированный выигрыш за { $count } ход
        [few] форсированный выигрыш за { $count } хода
       *[many] форсированный выигрыш за { $count } ходов
    }
win-forced = форсированный выигрыш
remark-missed = { SIDE($player) } упустили { $win }.
remark-slower = { SIDE($player) } всё ещё выигрывают, но упустили { $win }.
remark-may-win = { SIDE($player) } имели { $win }, но и этот ход, возможно, выигрывает.
remark-allowed = Это даёт { SIDE($winner, form: "to") } { $win }.
remark-may-lose = Это даёт { SIDE($winner, form: "to") } { $win }, но, возможно, проигрывает любой ход.
remark-forbidden = Это фол: { $foul }.
remark-chance = Шансы { SIDE($player, form: "of") }: { $before } → { $after }.
remark-own-chance = Шансы игрока: { $before } → { $after }.
remark-instead = Вместо того чтобы { $own }, лучше было { $better }.
remark-instead-met = Вместо того чтобы { $own }, на что соперник может { $answer }, лучше было { $better }.
deed-steps = { $deeds }
deed-place = поставить { $points }
deed-take = играть { SIDE($color, form: "with") }
deed-add = добавить два камня
deed-name =
    { $count ->
        [one] назначить { $count } пятый ход
        [few] назначить { $count } пятых хода
       *[many] назначить { $count } пятых ходов
    }
deed-offer = предложить { $points }
deed-keep = оставить { $points }
advice-better = Лучше.
advice-other = Или так.

## Puzzles, and second tries

task-play = Ход { SIDE($color, form: "of") }.
task-win = { SIDE($color) } начинают и выигрывают.
task-unclear = Ход { SIDE($color, form: "of") }. Pentad не находит форсированного выигрыша.
task-lost = Ход { SIDE($color, form: "of") }, но { SIDE($winner, form: "small") } выигрывают при любом ходе.
task-retry = Здесь { SIDE($color, form: "small") } сыграли { $name }. Найдите ход лучше ({ $number } из { $count }).
exercise-ended = { $result }.
try-allows-win = Теперь у { SIDE($color, form: "of") } форсированный выигрыш.
try-has-win = У вас форсированный выигрыш.
try-no-win = Pentad не находит выигрыша ни у одной из сторон.
try-same = Так играет и Pentad.
try-slower = Это тоже выигрывает, но вы упускаете { $win }.
try-misses = Это упускает { $win }: ваши шансы { $chance }.
try-wins-too = Это тоже выигрывает.
try-may-win = Ваши шансы { $chance }, но Pentad не смог доказать, что и это выигрывает.
try-worse = Ваши шансы { $chance }. Есть ход лучше.
try-good-too = Это тоже хорошо: ваши шансы { $chance }.
try-no-gain = Ваши шансы { $chance }: это не лучше хода в партии.
try-win = Вы выиграли.
try-wins-within =
    { $count ->
        [one] Вы всё ещё выигрываете, не более чем за { $count } ход.
        [few] Вы всё ещё выигрываете, не более чем за { $count } хода.
       *[many] Вы всё ещё выигрываете, не более чем за { $count } ходов.
    }
try-still-win = Вы всё ещё выигрываете.
try-win-gone = Выигрыш упущен: ваши шансы { $chance }.
try-quiet = На тройках и четвёрках выигрыша нет, но он возможен через тихие ходы.
try-win-unproved = Pentad не смог доказать, что вы всё ещё выигрываете.
try-allows = Это даёт { SIDE($color, form: "to") } { $win }.
try-loses = Это сразу проигрывает.
try-no-mistake = ошибок для исправления больше нет
try-take-back = сначала верните ход или перейдите дальше
puzzle-not-open = задача не открыта
puzzle-none-here = здесь нет задачи: откройте файл с задачами или расставьте позицию
puzzle-ended = в этой позиции игра окончена: вернитесь к началу задачи
puzzle-last = это была последняя задача

## The tree

outline-end = конец
outline-set-up = расстановка
edit-gone = этого хода больше нет в дереве
edit-point-taken = пункт одного из ходов занят
edit-off-board = это вне доски
edit-delete-start = начальную позицию нельзя удалить
edit-restored-already = это удаление уже отменено

## Stored work

title-analysis = Анализ
title-game = Партия с Pentad
title-proof = Доказательство
title-pasted = Вставленный текст
title-damaged = Повреждённая запись
summary-board = { NAME("rule", $rule) } { $size }
summary-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
summary-lines =
    { $count ->
        [one] { $count } вариант
        [few] { $count } варианта
       *[many] { $count } вариантов
    }
summary-games =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
work-none = ничего не открыто
work-deleted = эта запись удалена
work-beyond-recall = эту запись уже нельзя вернуть
work-unknown = по этому адресу нет сохранённой записи
work-unreadable = не удаётся прочитать список правок Pentad, { $copy }
work-cut = список правок Pentad, { $copy }, повреждён: правки до повреждения сохранены
work-copy = копия { $title }, которую хранит Pentad ({ $copy }), { $fault }: откройте оригинал снова, и ваши правки вернутся
work-copy-altered = изменена
work-copy-missing = пропала
work-no-file = в нём не указан файл
work-too-new = его версию { $version } этот Pentad не читает

## Opening a file

cannot-read = не удаётся прочитать { $name }
place-line = строка { $number }
place-byte = байт { $number }
place-move = ход { $number }
place-game = партия { $number }
file-empty = файл пуст
file-zeros = в нём одни нули, как после сбоя или неудачной загрузки
file-unknown = это не текст и не известный Pentad файл партий
file-zip = это архив ZIP или офисный документ: откройте файл партии из него
file-archive = это архив: распакуйте его и откройте файл партии
file-picture = это картинка или PDF, а не файл партии
file-sqlite = это база SQLite, а не Yixin или Rapfi
file-web-page = это веб-страница, а не файл партии: скачайте саму партию или вставьте её ходы
not-a-move = { $word } — не ход вида h8
move-after-result = после результата идёт ход
link-empty = в ссылке нет ходов, а по ней ничего не загружается
size-differs = доска этой партии { $recorded }, а не { $chosen }
sgf-game-cut = партия, начатая здесь, обрывается до закрывающей «)»
sgf-file-cut = файл обрывается до закрывающей «]»
library-cut = файл обрывается посреди дерева
hint-garbled = (часть текста не в { $encoding })
hint-game-over = (по правилам «{ NAME("rule", $rule) }» — { $result })
hint-size = (этот размер взят по умолчанию)
games-missing = партии { $number } нет: в файле их { $count }
games-no-later = дальше нет партий, которые можно прочитать
games-no-earlier = раньше нет партий, которые можно прочитать
open-no-encoding = кодировка { $name } неизвестна
open-no-variation = варианта { $number } нет: в дереве их { $count }
open-edits-elsewhere = ваши прежние правки не здесь, а в списке «Недавние»: { $cause }
open-edits-misfit = при таком чтении в файле нет ходов, которые вы правили
warning-garbled = часть текста не в { $encoding }, и её буквы потеряны
warning-several = это первая из нескольких партий
warning-rule = правила { $name } в RU неизвестны
warning-last = { $warning } (на этом список замечаний обрывается)
doubt-foul = ход { $number } — фол ({ $foul }), но игра продолжилась
doubt-gap = между номерами { $last } и { $number } пропущен ход
doubt-title = { $place } принята за заголовок: { $line }
doubt-encoding = кодировка { $name } в CA неизвестна
doubt-bracket = «)» ничего не закрывает, так что эта партия может быть вариантом
doubt-game-type = тип игры { $name } неизвестен
doubt-no-result = после ходов нет результата: файл, возможно, обрезан
doubt-no-status = в конце нет строки состояния: файл, возможно, обрезан
doubt-unclosed = дерево не закрыто: так бывает с линией или ветвью, сохранённой в RenLib отдельно, и с обрезанным файлом

## Saving

save-no-format = в этом формате нельзя сохранить
save-damaged = повреждённые партии пропущены: { $count }
save-other-edits = ваши правки других партий не вошли: { $games }
save-letters = буквы, которых нет в { $encoding }, записаны числами
save-piskvork-limit = на такой доске Piskvork считает ничьей партию с { $count }-го хода и дальше её не загружает
save-cannot-hold = формат { $format } не хранит: { $lost }
lost-variations = варианты
lost-comments = комментарии
lost-labels = подписи
lost-players = имена игроков
lost-result = результат
lost-rule = правила
lost-size = размер доски
lost-times = время ходов
lost-details = сведения вроде даты, турнира и дебюта
lost-board = доску { $size }, только 15x15
lost-set-up = расставленные камни (они записаны ходами, при необходимости с пасами)
lost-ending = эту расстановку (записанная ходами, она заканчивает игру)
lost-unlayable = расстановку, которую нельзя получить ходами по очереди
lost-main-line = главную линию, которая кончается там, где вариант идёт дальше (он её продолжит)
lost-off-board = подписи и метки вне доски
lost-pass = пас (партия обрывается перед ходом { $number })
lost-removal = снятие камня (такой вариант на нём обрывается)
