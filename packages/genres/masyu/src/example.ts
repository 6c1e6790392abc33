export const example = `\
genre: masyu
grid:
  . . . B . .
  B . . . . .
  . . . . . .
  . . . . . W
  . B . W . .
  . . . . . .
answer-rows: 4 6
solution:
  . . . ┌ ─ ┐
  ┌ ─ ┐ │ ┌ ┘
  │ ┌ ┘ │ └ ┐
  │ │ . └ ┐ │
  │ └ ─ ─ ┘ │
  └ ─ ─ ─ ─ ┘
answer: IIXLLI, LIIIIL
`;
