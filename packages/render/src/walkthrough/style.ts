export const STYLE = `
@page { size: A4; margin: 15mm; }
body { max-width: 62rem; margin: 0 auto; padding: 1.5rem 1rem; font: 11pt/1.45 Helvetica, Arial, sans-serif; color: #000; background: #fff; overflow-wrap: anywhere; }
h1 { margin: 0 0 0.5rem; font-size: 20pt; }
h2 { flex-basis: 100%; margin: 0; font-size: 12pt; }
section { display: flex; flex-wrap: wrap; gap: 0.5rem 1.5rem; padding: 1rem 0; border-top: 1px solid #ccc; break-inside: avoid; }
section > :last-child { flex: 1 1 18rem; margin: 0; }
.pictures { max-width: 100%; }
figure { margin: 0 0 0.5rem; }
figcaption { font-size: 9pt; color: #555; text-align: center; }
svg { display: block; max-width: 100%; height: auto; }
li { margin-bottom: 0.3rem; }
.credit { font-style: italic; }
.ending { padding-top: 1rem; border-top: 1px solid #ccc; font-weight: bold; }
@media print { body { padding: 0; font-size: 9.5pt; } .pictures { max-width: 40%; } }
`;
