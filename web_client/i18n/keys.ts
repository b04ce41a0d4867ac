// English is the model: its keys are the only ones that compile.
import type english from "./en.json";

type Paths<Node> = {
  [Name in keyof Node & string]: Node[Name] extends string | { "#other": string }
    ? Name
    : `${Name}.${Paths<Node[Name]>}`;
}[keyof Node & string];

/** A message's dotted path, such as "common.cancel". */
export type Key = Paths<typeof english>;
