/** A4 leaves 180 by 267 mm within these margins. A puzzle's picture shrinks until its section fits that. */
export const STYLE = `
@page { size: A4; margin: 15mm; @bottom-center { content: counter(page); font: 9pt Helvetica, Arial, sans-serif; } }
body { width: 180mm; margin: 0 auto; font: 10.5pt/1.35 Helvetica, Arial, sans-serif; color: #000; background: #fff; overflow-wrap: anywhere; }
@media screen { body { width: auto; max-width: 180mm; padding: 10mm 4mm; } }
h1 { margin: 25mm 0 12mm; font-size: 26pt; text-align: center; }
h2 { margin: 0 0 2mm; padding-bottom: 1mm; border-bottom: 0.4mm solid; font-size: 13pt; break-after: avoid; }
h2 small { float: right; margin-left: 4mm; font: inherit; font-weight: normal; }
h3 { margin: 0 0 2mm; font-size: 10.5pt; }
p, ul { margin: 0 0 2mm; }
ul { padding-left: 5mm; }
table { min-width: 110mm; margin: 0 auto 12mm; border-collapse: collapse; break-after: page; }
th, td { padding: 1.2mm 3mm; text-align: left; }
tr { break-inside: avoid; }
thead th { border-bottom: 0.4mm solid; }
.total > * { border-top: 0.4mm solid; font-weight: bold; }
.figure { text-align: right; white-space: nowrap; }
.credit { font-style: italic; }
.puzzle { margin-bottom: 9mm; break-inside: avoid; }
svg { display: block; max-width: 100%; height: auto; }
.puzzle svg { margin: 4mm auto 0; }
@media print {
  .puzzle { display: flex; flex-direction: column; max-height: 265mm; }
  .puzzle svg { min-height: 0; }
}
.solutions { break-before: page; }
.solution { display: inline-block; width: 56mm; margin: 4mm 3mm 3mm 0; vertical-align: top; break-inside: avoid; }
.solution.wide { width: 86mm; }
.solution.full { width: 98%; }
.solution svg { max-height: 220mm; }
.solution p { margin-top: 1mm; font-size: 9pt; }
`;
