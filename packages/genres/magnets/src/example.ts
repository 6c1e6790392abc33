export const example = `\
genre: magnets
top-plus: 2 1 . 1 1 2
top-minus: 1 . 1 2 . .
left-plus: . 0 2 . 3 1
left-minus: 0 . 3 . 3 0
regions:
  a b . c c d
  a b e e f d
  g h i i f j
  g h k l l j
  m m k n n o
  p p q q . o
grid:
  . . . . . .
  . . . . x .
  . . . . . .
  - . . . . .
  . . . . + .
  . . . . . .
answer-rows: 4 5
solution:
  . . . . . .
  . . . . . .
  + - + - . -
  - + - + - +
  + - + - + -
  . . . . . +
answer: NPNPNP, PNPNPN
`;
