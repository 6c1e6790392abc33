export const scene = (rows, columns, rest = {}) => ({
  rows,
  columns,
  title: "Test",
  gridLines: "dotted",
  items: [],
  solution: [],
  answerRows: [],
  answerCells: [],
  numbersColumns: false,
  ...rest,
});

export const text = (row, column, text, rest = {}) => ({ kind: "text", at: { row, column }, text, ...rest });
export const symbol = (row, column, symbol, label?) => ({ kind: "symbol", at: { row, column }, symbol, label });
export const fills = (tone, ...cells) => cells.map((cell) => ({ kind: "fill", cell, tone }));
export const onEdges = (kind, ...edges) => edges.map((edge) => ({ kind, edge }));
