const TATHAM = "this is from Simon Tatham's puzzle collection, whose game IDs and saved games are not read";

const FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^pzprv\d/, 'this is a file saved by puzz.link, which is not read: open it there, and choose "Export URL"'],
  [
    /kanpen\.net|[?&]problem=/,
    'this is a Kanpen link, which is not read: import it in puzz.link, and choose "Export URL"',
  ],
  [/^([a-z]+:)?\d+(x\d+|[a-z])\w*[:#][^\s/]\S*$|^\d+:\S{8,}$|^SAVEFILE:|~sgtatham\//, TATHAM],
  [/^\S*(sudokupad\.app|f-puzzles\.com)\//, "this is a SudokuPad or f-puzzles link, which is not read"],
];

/** Why a text is not read, if its first line shows it to be in another program's format. */
export const foreignFormat = (firstLine: string): string | undefined =>
  FORMATS.find(([sign]) => sign.test(firstLine.trim()))?.[1];
