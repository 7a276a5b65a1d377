// Measuring, laying out and colouring text for a terminal. Needs Node.

export { canRedraw, type Painter, paintFor, type Style } from "./terminal/node-colour.ts";
export { blank, clip, type Styled, type StyledRow, widthOf, wrapWords } from "./terminal/rows.ts";
export { type Alignment, COLUMN_GAP, columnWidths, lineUp } from "./terminal/table.ts";
export { columnsOf, padding, widest } from "./terminal/width.ts";
