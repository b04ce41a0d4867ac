export { Board, type Mark, MiniBoard, useChoice } from "./Board";
export { VARIANTS, type VariantId } from "./boards.gen";
export { type Choice, NO_CHOICE } from "./choice";
export type { Arrow, Tone } from "./layers";
export * from "./notation";
export { RESULTS, type Result } from "./results";
export { strayTapReason } from "./stray-tap";
export { describePosition, millWord } from "./words";
