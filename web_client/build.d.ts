// What the build hands to the code.

/** Every language file found, by its code. */
declare const LANGUAGES: Record<string, { name: string; url: string }>;

/** The addresses of the computer's Web Worker, and of each variant's networks if it has any. */
declare const COMPUTER: { worker: string; networks: Record<string, string | undefined> };

declare module "*.css";
