genre: tree-tapa
grid:
    .   .   .   .   4   .
    4   . 2,3   .   .   .
    .   .   .   .   .   .
    4   .   .   .   .   .
    2   .   7   . 2,3   .
    .   .   .   .   .   .
answer-rows: 1 6
solution:
  . # . . . #
  . # . # # #
  # # . # . #
  . # # # . #
  . # . # . #
  . . # # . .
answer: XOXXXO, XXOOXX
