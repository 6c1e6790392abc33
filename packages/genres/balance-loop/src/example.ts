export const example = `\
genre: balance-loop
grid:
   . W2  .  .  .  .
   .  .  .  . B3  .
   5  W  .  .  .  .
   .  .  B  . B3 B5
   .  .  .  .  .  .
   .  .  .  B  .  .
answer-rows: 2 4
solution:
  ┌ ─ ┐ . ┌ ┐
  │ . └ ─ ┘ │
  │ ┌ ─ ─ ┐ │
  │ │ ┌ ─ ┘ │
  │ │ └ ┐ . │
  └ ┘ . └ ─ ┘
answer: IXLILI, IILILI
`;
