genre: easy-as-abc
letters: A B C D
top: C . D . .
bottom: . A . C B
left: . B . . .
right: . D . A .
answer-rows: 1 4
solution:
  C B D A .
  B C A . D
  A . B D C
  . D C B A
  D A . C B
answer: CBDAX, XDCBA
