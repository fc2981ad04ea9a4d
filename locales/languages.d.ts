// The build writes this module from the files in this folder, so that a new language is one file.

/** A language's texts for the table, in two files: what it says at first, and what its lazy parts say. */
export interface LanguageFiles {
  first(): Promise<{ default: object }>;
  later(): Promise<{ default: object }>;
}

/** Every language but English, which is built in. */
export const LANGUAGES: Record<string, LanguageFiles>;
