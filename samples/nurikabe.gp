genre: nurikabe
grid:
  . . . . . 5
  . 2 . . . .
  . . . . . .
  . . . 3 . .
  . . . . . .
  . . 2 . . 2
answer-rows: 1 3
solution:
  # # # # # .
  # . . # . .
  # # # # # .
  # . . . # .
  # # # # # #
  # . . # . .
answer: 5, 5
