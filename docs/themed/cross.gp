genre: lits
title: Cross
regions:
  a a b b c d d a a
  a a b c c a d a a
  a a b c c a d a a
  a a a a c a a a e
  f f f a a a e e e
  f a a a a a a a e
  f f a a g a h h h
  f f a a g a a h h
  f f a a g g a a a
answer-rows: 6 8
solution:
  . . L L I L L . .
  . . L . I . L . .
  . . L . I . L . .
  . . . . I . . . .
  L L L T T T L L L
  L . . . T . . . L
  . . . . L . T T T
  . . . . L . . T .
  . . . . L L . . .
answer: LXXXTXXXL, XXXXLXXTX
