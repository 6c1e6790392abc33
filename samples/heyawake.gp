genre: heyawake
regions:
  a a a a b c
  a a a a b c
  d e f g h h
  d e f g i i
  d j k k k k
  d j l l l l
grid:
  . . . . . 0
  . . . . . .
  . . . . . .
  . . . . . .
  . 0 . . . .
  . . 0 . . .
answer-rows: 1 3
solution:
  . . . # . .
  . # . . # .
  . . # . . .
  # . . # . #
  . . # . # .
  # . . . . .
answer: XXXOXX, XXOXXX
