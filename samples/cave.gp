genre: cave
grid:
  . . 5 . 5 .
  . . . . . 5
  2 . . . . .
  . 4 . . . 6
  . 3 . . . 4
  . . . 5 . .
answer-rows: 2 6
solution:
  # . . . . #
  # # . # . .
  . # # # # .
  . . # . . .
  # . # . # .
  # . . . # #
answer: 12, 3
