import "./learn.css";
import { Board } from "../../board";
import type { VariantId } from "../../net/protocol.gen";
import { DIAGRAMS, GUIDES, guideText } from "./guides";

/** A variant's rules or its strategy notes, each beside its diagram. */
export function Passages({ variant, group }: { variant: VariantId; group: "play" | "tips" }) {
  return (
    <div class="rules-passages">
      {Object.entries(GUIDES[variant][group]).map(([key, name]) => {
        const diagram = DIAGRAMS[name ?? ""];
        return (
          <div key={key} class="rules-passage">
            <div>
              <h3>{guideText(variant, `${group}.${key}.title`)}</h3>
              <p>{guideText(variant, `${group}.${key}.text`)}</p>
            </div>
            {diagram && (
              <Board
                variant={variant}
                position={diagram.position}
                arrows={diagram.arrows?.map((move) => ({ move }))}
                marks={diagram.rings?.map((point) => ({ point }))}
                coordinates
              />
            )}
          </div>
        );
      })}
    </div>
  );
}
