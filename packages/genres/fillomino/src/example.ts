export const example = `\
genre: fillomino
grid:
   6  .  .  5  .  .
   2  .  5  .  4  .
   .  .  .  .  .  .
   6  .  .  5  .  4
   .  .  .  .  . 16
   .  .  .  .  .  .
answer-cells: r1c3 r3c1 r5c1 r6c2 r6c5 r6c6
solution:
   6  6  1  5  2  2
   2  6  5  5  4  4
   2  6 16  5 16  4
   6  6 16  5 16  4
  16 16 16 16 16 16
  16 16 16 16 16 16
answer: 266166
`;
