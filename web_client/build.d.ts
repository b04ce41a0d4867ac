// What the build hands to the code.

/** Every language file found, by its code. */
declare const LANGUAGES: Record<string, { name: string; url: string }>;

/** The scripts that the start screen needs. */
declare const HOME_SCRIPTS: string[];

declare module "*.css";
