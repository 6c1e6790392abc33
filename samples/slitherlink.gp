genre: slitherlink
grid:
  . . 3 . 3
  2 2 . . 3
  2 1 2 . 3
  . 2 . . 3
  . 2 . . .
answer-rows: 1 5
solution:
  ┌ ┐ ┌ ─ ─ ┐
  │ │ └ ┐ ┌ ┘
  │ └ ─ ┘ └ ┐
  └ ┐ ┌ ┐ ┌ ┘
  ┌ ┘ │ │ └ ┐
  └ ─ ┘ └ ─ ┘
answer: 13, 22
