genre: star-battle
stars: 1
regions:
  a a a a a a
  b b b a a a
  b c c c d d
  b e c d d d
  b f f d d f
  f f f f f f
solution:
  . . . . . *
  * . . . . .
  . . . * . .
  . * . . . .
  . . . . * .
  . . * . . .
answer: 614253
