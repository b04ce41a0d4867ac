import "./layout.css";
import "./parts.css";

export { MoveField } from "./MoveField";
export { type ListedMove, MoveList } from "./MoveList";
export { Clock, Hand, PlayerBar } from "./PlayerBar";
export { endingText, madeMill, moveSentence, promptText, resultText } from "./sentences";
export { Outcome, PhaseBadge, Prompt } from "./status";
export { Table } from "./Table";
export { soundFor, useMoveFeedback } from "./useMoveFeedback";
