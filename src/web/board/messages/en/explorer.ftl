## The explorer's tab

explorer-title = Explorer
explorer-welcome = Add your own games, or a database such as renju.net's, and see what was played in each position.
explorer-add = Add games…
explorer-count =
    { $all ->
        [one] { $count } of { $all } game
       *[other] { $count } of { $all } games
    }
explorer-move = Move
explorer-games = Games
explorer-wins = Wins for { SIDE($color) }
explorer-draws = Draws
explorer-total = All
explorer-tally = { $move }. For { SIDE($color) }: { $wins } won, { $draws } drawn, { $losses } lost, { $unknown } unknown.
explorer-all-moves = All { $count } moves
explorer-some-unreadable = A collection cannot be read, and its games are not counted.

## Which games

explorer-filter = Filter
explorer-clear = Clear the filter
explorer-player = Player
explorer-whole-name =
    .placeholder = The whole name
explorer-colour = The player's colour
explorer-any = Any
explorer-as-black = Black
explorer-as-white = White
explorer-since = From
explorer-until = To
explorer-date =
    .placeholder = YYYY-MM-DD
    .title = A year, a month or a day: 2021, 2021-11 or 2021-11-07

## The collections

explorer-collections = Collections
explorer-choose = Choose files, or drop them here
explorer-kinds = renju.net's .rif, SGF, PlayOK's export, or any file that Pentad opens
explorer-reading = Reading { $name }…
explorer-added =
    { $count ->
        [one] Added { $count } game from { $name }.
       *[other] Added { $count } games from { $name }.
    }
explorer-repeat = { $name } was here already, and its games count once.
explorer-remove = Remove
explorer-remove-surely = Really remove?
explorer-damaged =
    { $count ->
        [one] { $count } damaged game is left out
       *[other] { $count } damaged games are left out
    }
explorer-doubts = Some games are doubtful
explorer-garbled = Some names could not be read. Choose the file's encoding above, and add it again.
