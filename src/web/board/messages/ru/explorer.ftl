## The explorer's tab

explorer-title = База партий
explorer-welcome = Добавьте свои партии или базу, например с renju.net, и вы увидите, что играли в каждой позиции.
explorer-add = Добавить партии…
explorer-count = Партий: { $count } из { $all }
explorer-move = Ход
explorer-games = Партий
explorer-wins = Победы { SIDE($color, form: "of") }
explorer-draws = Ничьи
explorer-total = Все
explorer-tally = { $move }. У { SIDE($color, form: "of") } побед: { $wins }, ничьих: { $draws }, поражений: { $losses }, без результата: { $unknown }.
explorer-all-moves = Все ходы ({ $count })
explorer-some-unreadable = Один из сборников не читается, и его партии не учтены.

## Which games

explorer-filter = Фильтр
explorer-clear = Сбросить фильтр
explorer-player = Игрок
explorer-whole-name =
    .placeholder = Имя целиком
explorer-colour = Цвет игрока
explorer-any = Не важно
explorer-as-black = Чёрные
explorer-as-white = Белые
explorer-since = С даты
explorer-until = По дату
explorer-date =
    .placeholder = ГГГГ-ММ-ДД
    .title = Год, месяц или день: 2021, 2021-11 или 2021-11-07

## The collections

explorer-collections = Сборники
explorer-choose = Выберите файлы или перетащите их сюда
explorer-kinds = .rif с renju.net, SGF, экспорт PlayOK или любой файл, который открывает Pentad
explorer-reading = Чтение { $name }…
explorer-added = Из { $name } добавлено партий: { $count }.
explorer-repeat = { $name } уже добавлен, и его партии учтены один раз.
explorer-remove = Убрать
explorer-remove-surely = Точно убрать?
explorer-damaged = Пропущено повреждённых партий: { $count }
explorer-doubts = Некоторые партии вызывают сомнения
explorer-garbled = Некоторые имена не читаются. Выберите выше кодировку файла и добавьте его снова.

## What Pentad says

explorer-too-large = партии занимают больше { $limit } МиБ: разделите файл на несколько
explorer-later-version = он записан более новой версией Pentad
explorer-file-damaged = он повреждён
explorer-file-missing = его нет
explorer-unreadable = добавьте сборник снова, так как файл { $file } не читается
explorer-gone = этот сборник убран
explorer-not-now = во время партии или задачи база партий закрыта
explorer-elsewhere = в этой партии нет такой позиции
