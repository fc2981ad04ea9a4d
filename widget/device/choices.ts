// Deprecated: these are methods of Account.
import type { Account } from "./account.js";

export const enterSecret = (account: Account, _api: string, secret: string): void =>
  account.enterSecret(secret);
export const isSecretKept = (account: Account, _api: string): boolean => account.isSecretKept;
export const announceRename = (account: Account): void => account.announceRename();
