genre: full-masyu
grid:
  . . . . . .
  . . . . . .
  . . W . . .
  . . . . . W
  . B . . W .
  . . . . . .
answer-rows: 2 4
solution:
  ┌ ─ ─ ─ ─ ┐
  │ ┌ ┐ ┌ ─ ┘
  │ │ │ └ ─ ┐
  │ │ └ ─ ┐ │
  │ └ ─ ┐ │ │
  └ ─ ─ ┘ └ ┘
answer: ILLLIL, IILILI
