genre: slitherlink
grid:
  . 1 . . 2 1
  . . . 1 . .
  2 0 . . . 2
  . . . 3 . .
  2 . 1 . 1 1
  0 . 1 2 . .
answer-rows: 1 3
solution:
  . . . # . .
  . # . # # #
  # # # # . .
  # # # . . #
  . # # # # #
  . . . . # #
answer: OOOIOO, IIIIOO
