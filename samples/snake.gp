genre: snake
top: 6 1 4 4 3 5
left: 6 2 4 3 3 5
grid:
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . .
  . . . . . E
  E . . . . .
answer-rows: 3 5
solution:
  # # # # # #
  # . . . . #
  # . . # # #
  # . # # . .
  # . # . . #
  # . # # # #
answer: OXXOOO, OXOXXO
