export const example = `\
genre: overlapping-squares
squares: 3 3 5 5
grid:
   .  .  .  .  .  .  .
   .  .  .  .  .  8  .
   .  5 10  .  .  8  .
   .  .  .  .  .  .  .
   .  .  .  .  .  .  .
   .  .  .  .  .  .  .
   .  .  .  .  .  .  .
answer-rows: 1 5
solution: 5@r1c3 3@r2c4 5@r3c1 3@r4c2
answer: 0055555, 5833055
`;
