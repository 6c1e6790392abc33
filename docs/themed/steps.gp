genre: masyu
title: Steps
grid:
  . . B . . . B . .
  . W . . . W . . .
  W . . . W . . . W
  . . . W . . . W .
  . . W . . . W . .
  . W . . . W . . .
  W . . . B . . . W
  . . . W . . . W .
  . . W . . . B . .
answer-rows: 4 6
solution:
  ┌ ┐ ┌ ─ ─ ┐ ┌ ─ ┐
  │ │ │ ┌ ┐ │ │ . │
  │ └ ┘ │ │ └ ┘ . │
  └ ─ ┐ │ └ ─ ─ ─ ┘
  . . │ └ ┐ ┌ ─ ┐ .
  ┌ ─ ┘ . │ │ . └ ┐
  │ . ┌ ─ ┘ │ ┌ ┐ │
  └ ┐ └ ─ ─ ┘ │ │ │
  . └ ─ ─ ─ ─ ┘ └ ┘
answer: LILILIIIL, LILXIIXLL
