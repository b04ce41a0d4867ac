// What the build hands to the code.

/** Every language, by its code. `restUrl` has the messages that only lazy components use. */
declare const LANGUAGES: Record<string, { name: string; url: string; restUrl: string }>;

/** The addresses of the computer's Web Worker, and of each variant's networks if it has any. */
declare const COMPUTER: { worker: string; networks: Record<string, string | undefined> };

declare module "*.css";
