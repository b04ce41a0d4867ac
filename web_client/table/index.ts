import "./layout.css";
import "./parts.css";
import "./uncovered.css";

export { MoveField } from "./MoveField";
export { MoveList } from "./MoveList";
export { Clock, PlayerBar } from "./PlayerBar";
export { endingText, madeMill, moveSentence, promptText, resultText } from "./sentences";
export { Outcome, PhaseBadge, Prompt } from "./status";
export { Table, useColumns } from "./Table";
export { soundFor, useMoveFeedback } from "./useMoveFeedback";
