export const example = `\
genre: lits
regions:
  a a a b b b
  a . a a b b
  c c d b b e
  c d d d d e
  c e e e d e
  e e e e e e
answer-rows: 3 6
solution:
  . S S . T .
  . . S S T T
  L L . . T .
  L . L L L .
  L S S . L .
  . . S S . .
answer: LLXXTX, XXSSXX
`;
