export const example = `\
genre: coins
coins: 1 2 5 10 20 50
top: 37 92 103 28
left: 59 46 92 63
grid:
   .  .  .  2
   .  .  .  .
   .  .  .  .
   .  . 50  .
answer-rows: 1 2
solution:
   5 50  2  2
  20 20  1  5
   2 20 50 20
  10  2 50  1
answer: 55022, 202015
`;
