genre: masyu
grid:
  . . .
  . . .
---
genre: masyu
grid:
  W . .
  . . .
---
genre: masyu
grid:
  B . .
  . . .
  . . B
progress:
  ? ? ?
  ? o ?
  ? ? ?
solution:
  ┌ ┐ .
  └ ┘ .
  . . .
---
genre: masyu
grid: Q
