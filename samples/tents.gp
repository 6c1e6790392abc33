genre: tents
top: 0 3 0 1 2 1
left: 1 1 0 2 0 3
grid:
  . . . . . .
  . T . . . T
  . . . . . .
  . . . . . .
  . T . T T .
  . . T . T .
solution:
  . ^ . . . .
  . . . . ^ .
  . . . . . .
  . ^ . . ^ .
  . . . . . .
  . ^ . ^ . ^
answer: 250202
