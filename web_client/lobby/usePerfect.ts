import { api } from "../net/http";
import type { ComputerView, VariantId } from "../net/protocol.gen";
import { useLoad } from "../ui";

/** Whether the server offers level 9 in this variant. It is false until the server has said. */
export function usePerfect(variant: VariantId): boolean {
  const { data } = useLoad(() => api.get<ComputerView>("/api/computer"), []);
  return data?.perfect.includes(variant) ?? false;
}
