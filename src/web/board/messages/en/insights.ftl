# A player's insights, and puzzles that come back.

insights-menu = A player's insights…
insights-title = A player's insights
insights-player = Player
insights-no-players = This file names no player. Open a file of your games, such as PlayOK's export.
insights-stop = Stop
insights-go-on = Go on
insights-progress = Games reviewed: { $done } of { $count }.
insights-damaged = Damaged, and left out: { $numbers }.
insights-solve = { $count ->
    [one] Solve { $count } puzzle
   *[other] Solve { $count } puzzles
  }
insights-more = Show more
insights-by-color = Score by colour
insights-by-decision = Score by opening decision
insights-by-opening = Score by opening
insights-all = All games
insights-as-black = As Black
insights-as-white = As White
insights-won = Won
insights-drawn = Drawn
insights-lost = Lost
insights-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
  }
insights-chance = win chance after the opening { $percent }%
insights-tactics = How often it was missed
insights-missed = Missed
insights-unproved = Unproved
insights-found = Found
insights-tactic = { $count ->
    [one] { $count } move: { $missed } missed, { $unproved } unproved
   *[other] { $count } moves: { $missed } missed, { $unproved } unproved
  }
insights-tactics-note = A slower win counts as found. An unproved move may be right too.
insights-losses = Where the losses came
insights-losses-note = Not on the board: on time, or by resigning with chances left.
insights-no-losses = No game was lost.
insights-lessons = Games to look at first
insights-no-lessons = No miss and no loss was found.
insights-game = Game { $number }
insights-game-against = Game { $number }, against { $opponent }
training-repeat = This one is a repeat.
training-returns = This one will come back.
training-standing = Learnt: { $learnt }. To repeat: { $repeats }.
