genre: tapa-lits
regions:
  a a a a b b
  c a d b b b
  c d d b b b
  c c d d e b
  c c c e e e
  c c c e e e
grid:
    .   .   .   . 1,2   .
    .   .   .   .   .   .
    .   .   .   .   .   .
    .   .   .   .   .   3
    .   .   .   .   .   .
    3   .   .   .   .   .
answer-rows: 3 5
solution:
  # # # # . .
  . . # . # #
  . # # # # .
  . . # . # .
  # # . . # .
  . # # # # .
answer: XOOOOX, OOXXOX
