## Everywhere

cancel = Отмена
close = Закрыть
close-button =
    .aria-label = { close }
dismiss = Скрыть
undo = Отменить
done = Готово
automatic = Авто
show-more = Показать ещё
rule = Правила
encoding = Кодировка
move-pass = пас
count-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
count-games =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
black-chance = Шансы чёрных
pentad-thinking = Pentad думает…
offline = Pentad не запущен. Запустите «pentad board» снова, и страница продолжит работу.
changed-elsewhere = Эту партию изменили в другом окне.
stale = эту партию изменили в другом окне, поэтому действие не выполнено
copied = Скопировано.
copy-refused = Браузер не даёт странице скопировать это: { $text }

## The header and the menu

play = Играть
open = Открыть
open-button = { open }
    .aria-label = { open }
    .title = { open } (Ctrl+O)
save-button = Сохранить
    .aria-label = { save-button }
    .title = { save-button } (Ctrl+S)
set-up-button = Расставить
    .aria-label = { set-up-button }
    .title = { set-up-heading }
more-button = Ещё
    .aria-label = { more-button }
menu =
    .aria-label = { more-button }
new-board = Новая пустая доска
play-from-here = Играть с этой позиции
as-puzzle = Решать как задачу
copy-moves = Скопировать ходы
copy-nothing = Нет ходов для копирования.
copy-without-set-up = Ходы скопированы без расставленных камней: их запишет кнопка «Сохранить».
rotate = Поворот
    .title = На четверть оборота (R)
mirror = Зеркало
    .title = Слева направо
flip = Переворот
    .title = Сверху вниз
rows-switch = Первый ряд внизу
numbers-switch = Номера ходов
taps-switch = Ход двумя касаниями
engine-lines = Вариантов движка
theme = Тема
theme-light = Светлая
theme-dark = Тёмная
language = Язык
model-made = Перевод сделан ИИ-моделью.
language-unavailable = Сейчас не удаётся загрузить этот язык.

## The board

board =
    .aria-label = Доска. Выберите пункт стрелками или введите его и нажмите Enter.
bar =
    .aria-label = { black-chance }
bar-chance = { black-chance }: { $percent }%

# A win in so many moves, as wide as a stone.
badge-win = В{ $moves }
to-move = Ход { SIDE($color, form: "of") }
forbidden-to-black = Фол для чёрных
legend-rule = { NAME("rule", $rule) } { $size }
legend-assumed = { NAME("rule", $rule) } (по умолчанию) { $size }
point-empty = пусто
click-to-label = Нажимайте на пункты, чтобы подписать их
click-to-mark = Нажимайте на пункты, чтобы отметить их
pass = Пас
welcome = Поставьте камень, чтобы начать анализ, или:
play-pentad = Играть с Pentad
open-game = Открыть партию

## A new game

play-dialog =
    .aria-label = { play-pentad }
your-colour =
    .aria-label = Ваш цвет
random = Жребий
strength = Сила игры
strength-first = Первые шаги
strength-beginner = Новичок
strength-casual = Любитель
strength-strong = Сильный игрок
strength-very-strong = Мастер
strength-full = В полную силу
board-size = Доска
size-example =
    .placeholder = 15 или 20x15
opening-rule = Дебютный регламент
no-opening-rule = Нет
clock = Часы
no-clock = Без часов
with-clock = С часами
minutes = Минут каждому
increment = Добавка за ход, с
swap-note = Первый камень ставят чёрные. Затем возможна смена цвета.
start-here = Начать с позиции на доске
start-game = Начать партию
finish-set-up = Сначала завершите расстановку кнопкой «Готово».
play-from-end = В этой позиции игра окончена: вернитесь на ход назад.

## A game

game-card =
    .aria-label = Партия
kept-game-card =
    .aria-label = Отложенная партия
you = Вы
your-move = Ваш ход.
earlier-position = Это одна из прошлых позиций.
game-won = Вы победили!
game-lost = Pentad победил
game-drawn = Ничья
take-back = Вернуть
    .title = Вернуть ход (U)
hint = Совет
    .title = Подсказать ход (H)
hint-thinking = Думаю…
resign = Сдаться
resign-sure = Точно?
leave = Анализ
    .title = Отложить партию и анализировать её
review = Разбор
rematch = Реванш
resume = Вернуться к партии

## Puzzles, and second tries

puzzle = Задача
puzzle-number = Задача { $number } из { $count }
retry-heading = Работа над ошибками
try-prompt = Сделайте ход на доске.
try-good = Хорошо.
try-unproved = Не доказано.
try-solved = Решено!
try-failed = Не этот ход.
try-again = Ещё раз
solution = Решение
next-mistake = Следующая ошибка
next-puzzle = Следующая задача
back-to-analysis = Вернуться к анализу

## Setting up a position

set-up-heading = Расстановка позиции
brush =
    .aria-label = Что ставит нажатие
erase = Стереть
turn = Чей ход
width = Ширина
height = Высота
clear = Очистить
set-up-help = Нажмите на камень, чтобы снять его. Правая кнопка ставит другой цвет.
stones-outside =
    { $count ->
        [one] На доске такого размера не поместится { $count } камень.
        [few] На доске такого размера не поместится { $count } камня.
       *[many] На доске такого размера не поместится { $count } камней.
    }
set-up-dropped = Расстановка отменена.

## The engine's card

engine-card =
    .aria-label = Анализ
engine = Движок
engine-switch =
    .aria-label = { engine }
    .title = { engine } (L)
engine-off = Выключен
engine-thinking = Думает
engine-depth = Глубина { $depth }
engine-speed = { $thousands } тыс. поз./с
deeper = Глубже
game-over = Игра окончена
figure-chance = { SIDE($color) } { $percent }%
figure-win = { SIDE($color) }: победа в { $moves }
outcome-wins = { SIDE($color) } { $percent }%
outcome-draws = Ничья { $percent }%
worth-win = Выигр. { $moves }
worth-loss = Проигр. { $moves }
line-play = Сыграть { $move }, { $worth }
line-threat = Угроза { $move }, { $worth }
threat = Угроза
    .title = { key-threat } (X)
threat-caption = Если бы { SIDE($color, form: "small") } сходили ещё раз
solve = Решить
    .title = Искать форсированный выигрыш (S)
solving = Идёт поиск…
proving = Идёт доказательство…
open-proof = Открыть доказательство
book = Книга
book-proof = Из доказательства

## The moves

moves-card =
    .aria-label = Ходы
no-moves = Ходов пока нет.
forks = Далее
other-moves =
    { $count ->
        [one] Один из { $count } хода: ↑ и ↓ покажут остальные
        [few] Один из { $count } ходов: ↑ и ↓ покажут остальные
       *[many] Один из { $count } ходов: ↑ и ↓ покажут остальные
    }
undo-button =
    .aria-label = { undo }
    .title = { undo } (Ctrl+Z)
redo-button =
    .aria-label = Повторить
    .title = Повторить (Ctrl+Y)
promote = В главную
    .title = Сделать главной линией (P)
delete = Удалить
    .title = Удалить начиная с этого хода (Delete)
move-deleted = Ход удалён вместе с продолжением.
step-first =
    .aria-label = В начало
    .title = В начало (Home)
step-back =
    .aria-label = Назад
    .title = Назад (←)
step-forward =
    .aria-label = Вперёд
    .title = Вперёд (→)
step-last =
    .aria-label = В конец
    .title = В конец (End)

## The game's facts and notes

about-card =
    .aria-label = О партии
game-number = Партия { $number } из { $count }
previous-game =
    .aria-label = Предыдущая партия
next-game =
    .aria-label = Следующая партия
black-name =
    .placeholder = { side-black }
    .aria-label = Кто играет чёрными
white-name =
    .placeholder = { side-white }
    .aria-label = Кто играет белыми
opening-rule-fact = { opening-rule }: { NAME("opening-rule", $rule) }
encoding-advice = Если текст выглядит неверно, выберите кодировку выше.
hide-warnings = Скрыть предупреждения
notes = Заметки
comment =
    .placeholder = Комментарий к позиции
    .aria-label = Комментарий
copy-comment = Скопировать мой текст
mark = Метка
    .title = Нажимайте на пункты, чтобы отметить их. Правая кнопка делает это в любой момент.
label = Подпись
    .title = { click-to-label }
label-text =
    .aria-label = Текст подписи

## The review

review-card =
    .aria-label = { review }
graph =
    .aria-label = Шансы чёрных после каждого хода
reviewing =
    .aria-label = Идёт разбор
review-game = Разобрать партию
review-line = Разобрать вариант
review-again = Разобрать заново
review-stop = Остановить разбор
no-mistakes = Без ошибок
retry-mistakes =
    { $count ->
        [one] Исправить { $count } ошибку
        [few] Исправить { $count } ошибки
       *[many] Исправить { $count } ошибок
    }

## Opening

open-dialog =
    .aria-label = { open }
choose-file = Выберите файл или перетащите его сюда
file-kinds = SGF, RenLib, Piskvork, Yixin, renju.net, PlayOK или список ходов
pasted =
    .placeholder = Или вставьте ходы: h8 i9 g7
    .aria-label = Текст партии
pasted-name = Вставленный текст
open-text = Открыть текст
as-puzzles = Открыть как задачи, скрыв ответы
open-options = Если в файле не указано
as-in-file = Как в файле
size = Размер
size-of-file =
    .placeholder = { as-in-file }
rows = Ряды
as-in-format = Как в формате
rows-top = Первый вверху
rows-bottom = Первый внизу
encoding-gbk = Китайская (GBK)
encoding-big5 = Китайская (Big5)
encoding-japanese = Японская
encoding-korean = Корейская
encoding-cyrillic = Кириллица (1251)
encoding-central = Центральноевропейская
encoding-western = Западноевропейская
encoding-baltic = Балтийская
file-too-large = не удаётся прочитать { $name }: файл больше { $limit } МиБ
earlier-changes = Ваши прежние изменения этого файла тоже здесь.
open-afresh = Открыть без них
recent = Недавние
recent-delete = Удалить { $name }
recent-restore = Отменить удаление: { $name }
deleted-work = Удалено: { $name }.
deleted-items =
    { $count ->
        [one] Удалено: { $count } запись.
        [few] Удалено: { $count } записи.
       *[many] Удалено: { $count } записей.
    }
games = Партии
games-dialog =
    .aria-label = { games }
games-query =
    .placeholder = Игрок, турнир, результат или номер
    .aria-label = Поиск партий
damaged = Повреждена

## Saving

save-dialog =
    .aria-label = { save-button }
save-heading = Сохранение в файл
save-note = Здесь ваша работа сохраняется сама. Файл нужен, чтобы перенести её.
name = Имя
save-name =
    .title = Имя файла
save-format =
    .aria-label = Формат
save-sgf = Дерево со всеми заметками
save-lib = RenLib: дерево на доске 15×15
save-psq = Piskvork: главная линия
save-all = Все партии сборника
save-left-out =
    { $count ->
        [one] Не войдут ваши изменения ещё в { $count } партии.
        [few] Не войдут ваши изменения ещё в { $count } партиях.
       *[many] Не войдут ваши изменения ещё в { $count } партиях.
    }
save-garbled = Часть текста не удалось прочитать, и она сохранится искажённой. Сначала выберите кодировку.
save-file = Сохранить файл
saved-as = Сохранено как { $name }.

## The keys

keys = Клавиши
keys-dialog =
    .aria-label = { keys }
key-step = На ход назад или вперёд
key-variation = Вариант выше или ниже
key-ends = В начало или в конец варианта
key-board = Перейти к доске: выберите пункт стрелками или введите его, затем Enter. Выход — Esc.
key-engine = Включить или выключить движок
key-best = Сделать лучший ход
key-threat = Показать угрозу соперника
key-solve = Запустить решатель
key-hint = Совет в партии или задаче
key-undo = Отменить и повторить
key-delete = Удалить ход или сделать его главной линией
key-comment = Написать комментарий
key-mistake = Следующая ошибка в разборе
key-numbers = Номера ходов и поворот доски
key-games = Предыдущая или следующая партия сборника
key-files = Открыть и сохранить. Партию можно вставить или перетащить в любое место.
key-help = Эта таблица
