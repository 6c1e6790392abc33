genre: skyscrapers
bottom: . . . 3 4
left: . 3 . . .
right: . . . 5 .
grid:
  . . . . .
  . . . . .
  1 . . . .
  . . . . .
  . . . . .
answer-rows: 3 5
solution:
  3 2 4 1 5
  2 3 1 5 4
  1 5 2 4 3
  5 4 3 2 1
  4 1 5 3 2
answer: 15243, 41532
