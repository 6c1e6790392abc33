export const example = `\
genre: yajilin-regions
regions:
  a b b b b b
  a b c b d d
  e c c b d f
  e f f f f f
  g g f h h h
  g g g g h h
grid:
  . . . . . .
  . 1 1 . . .
  . . . . . .
  1 . . . . .
  . . 2 . . .
  . 1 . . . .
solution:
  ┌ ─ ─ ┐ ┌ ┐
  └ ┐ # └ ┘ │
  # └ ┐ # ┌ ┘
  ┌ ─ ┘ ┌ ┘ #
  └ ┐ # └ ─ ┐
  # └ ─ ─ ─ ┘
answer: 031631
`;
