// What the build hands to the code.

/** Every language file found, by its code. */
declare const LANGUAGES: Record<string, { name: string; url: string }>;

declare module "*.css";
