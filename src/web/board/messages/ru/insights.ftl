# A player's insights, and puzzles that come back.

insights-menu = Статистика игрока…
insights-title = Статистика игрока
insights-player = Игрок
insights-no-players = В этом файле нет имён игроков. Откройте файл со своими партиями, например выгрузку PlayOK.
insights-stop = Остановить
insights-go-on = Продолжить
insights-progress = Разобрано партий: { $done } из { $count }.
insights-damaged = Повреждены и пропущены: { $numbers }.
insights-solve = { $count ->
    [one] Решить { $count } задачу
    [few] Решить { $count } задачи
   *[many] Решить { $count } задач
  }
insights-more = Показать ещё
insights-by-color = Результат по цвету
insights-by-decision = Результат по дебютному решению
insights-by-opening = Результат по дебютам
insights-all = Все партии
insights-as-black = Чёрными
insights-as-white = Белыми
insights-won = Победа
insights-drawn = Ничья
insights-lost = Поражение
insights-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
  }
insights-chance = шансы после дебюта { $percent }%
insights-tactics = Как часто упущено
insights-missed = Упущено
insights-unproved = Не доказано
insights-found = Найдено
insights-tactic = Ходов: { $count }. Упущено: { $missed }, не доказано: { $unproved }
insights-tactics-note = Более долгий выигрыш тоже засчитан. Недоказанный ход может быть верным.
insights-losses = Где проиграны партии
insights-losses-note = Не на доске: по времени или сдача при оставшихся шансах.
insights-no-losses = Поражений нет.
insights-lessons = Партии, которые стоит разобрать первыми
insights-no-lessons = Ни упущений, ни поражений не найдено.
insights-game = Партия { $number }
insights-game-against = Партия { $number }, соперник: { $opponent }
training-repeat = Это повторение.
training-returns = Эта задача ещё вернётся.
training-standing = Усвоено: { $learnt }. На повторение: { $repeats }.

insights-took = После камня { $stones } выбраны { SIDE($color, form: "small") }
insights-laid = Постановка дебюта
insights-added = Добавлены два камня
insights-named = Названо число пятых ходов: { $count }
insights-offered = Предложены пятые ходы
insights-fours = Выигрыш на четвёрках (VCF)
insights-threes = Выигрыш на тройках и четвёрках (VCT)
insights-threat = Угроза соперника
insights-in-opening = В дебюте
insights-moves = Ходы { $first }–{ $last }
insights-late = С хода { $first }
insights-off-board = Не на доске
insights-missed-fours = упущен выигрыш на четвёрках
insights-missed-threes = упущен выигрыш на тройках и четвёрках
insights-missed-threat = не замечена угроза
insights-losing = проигрывающий ход
training-no-puzzles = в этих партиях нет задач
training-defend = Ход { SIDE($color, form: "of") }: остановите форсированный выигрыш { SIDE($attacker, form: "of") }.
training-holds = Защита держит: выигрыша на тройках и четвёрках больше нет.
training-may-hold = Pentad не находит против этого форсированного выигрыша.
training-threat-stands = Четвёрка закрыта, а угроза осталась.
training-still-wins = У { SIDE($attacker, form: "of") } остаётся форсированный выигрыш.
