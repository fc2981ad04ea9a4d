import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Found by looking upwards, since this code runs from its source and from the bundle in dist/. */
function findPackageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, "package.json")) || dirname(folder) === folder;
  return isRoot ? folder : findPackageRoot(dirname(folder));
}

export const PACKAGE_ROOT: string = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

export const SHIPPED_LIBRARY: string = join(PACKAGE_ROOT, "db", "library");
