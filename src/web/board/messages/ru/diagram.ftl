diagram-png = Диаграмма этой позиции
diagram-svg = Она же в векторе, чёткая в любом размере
diagram-numbers = Нумеровать камни с хода
diagram-first =
    .title = Оставьте пустым, чтобы не нумеровать камни
    .placeholder = нет
diagram-failed = Браузер не смог создать картинку. Попробуйте .svg.
