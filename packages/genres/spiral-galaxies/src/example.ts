export const example = `\
genre: spiral-galaxies
rows: 6
columns: 6
galaxies: A@r1c2 B@r2c1 C@r2.5c2.5 D@r2.5c5 E@r4.5c1 F@r5c4 G@r6c2 H@r6c3.5
answer-rows: 1 2
solution:
  A A A D D D
  B C C D D D
  E C C D D D
  E F F D D D
  E F F F F F
  E G H H F F
answer: AAADDD, BCCDDD
`;
