// The club's settings, which the server writes into the page, so that they cost no request.
import type { Club } from "../net/protocol.gen";

const tag = globalThis.document?.querySelector<HTMLMetaElement>('meta[name="jare-club"]');

/** A node of an older release writes no tag. */
export const club: Required<Club> = {
  name: "Jare",
  welcome: "",
  contact: "",
  language: "",
  variant: "shax",
  invitation_only: false,
  ...JSON.parse(tag?.content ?? "{}"),
};
