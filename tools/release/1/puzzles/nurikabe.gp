genre: nurikabe
grid:
  1 . . . 3 .
  . . 1 . . .
  . . . 1 . .
  2 . . . 1 .
  . . . . . .
  . 5 . . . 1
answer-rows: 1 6
solution:
  . # # # . .
  # # . # # .
  . # # . # #
  . # . # . #
  # # . # # #
  # . . . # .
answer: XOOOXX, OXXXOX
