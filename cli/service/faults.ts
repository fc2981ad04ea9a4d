/** By the codes of SQLite and of the file system. D1 itself says only "internal error". */
const CAUSES: [RegExp, string][] = [
  [/SQLITE_(?:CORRUPT|NOTADB)/, "it is corrupt. Restore a backup, or move the folder away to start afresh"],
  [
    /SQLITE_READONLY|EACCES|EPERM|EROFS|Permission denied|Read-only file system/,
    "it is read-only. This user needs permission to write to the folder and to all that is in it",
  ],
  [/SQLITE_FULL|ENOSPC|No space left/, "the disk is full"],
  [/SQLITE_BUSY/, "it is in use by another program, such as wrangler. Stop that first"],
];

/** What is wrong with the database, if workerd's output or an error's message shows it. */
export function findCause(state: string, text: string): string | undefined {
  const cause = CAUSES.find(([sign]) => sign.test(text))?.[1];
  return cause && `The database in ${state} cannot be used: ${cause}.`;
}

export function unusableDatabase(state: string, error: unknown, workerdOutput = ""): Error {
  const { message } = error as Error;
  return new Error(
    findCause(state, workerdOutput + message) ??
      `The database in ${state} cannot be used: ${message}\n${workerdOutput}`.trim(),
  );
}
