// English is the model: its keys are the only ones that compile.
import type accounts from "./parts/accounts.en.json";
import type core from "./parts/core.en.json";
import type learn from "./parts/learn.en.json";
import type lobby from "./parts/lobby.en.json";
import type study from "./parts/study.en.json";

type English = typeof core & typeof accounts & typeof lobby & typeof study & typeof learn;

type Paths<Node> = {
  [Name in keyof Node & string]: Node[Name] extends string | { "#other": string }
    ? Name
    : `${Name}.${Paths<Node[Name]>}`;
}[keyof Node & string];

/** A message's dotted path, such as "common.cancel". */
export type Key = Paths<English>;
