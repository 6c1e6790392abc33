export const example = `\
genre: starry-road
regions:
  a a a b b b c c
  a a a b b b c c
  a a a d e e c c
  a a d d e e e f
  a g g d d e e f
  a g g g g g e f
  a h h h h h f f
  a h h h h f f f
answer-rows: 5 8
solution:
  * ┌ ┐ ┌ ─ ┐ ┌ ┐
  ┌ ┘ │ │ * └ ┘ │
  │ ┌ ┘ │ ┌ ┐ * │
  │ │ * │ │ └ ┐ │
  │ └ ┐ └ ┘ * │ │
  │ * └ ─ ─ ─ ┘ │
  │ ┌ ┐ * ┌ ┐ ┌ ┘
  └ ┘ └ ─ ┘ └ ┘ *
answer: ILLLLSII, LLLILLLS
`;
