// Stands in for wrangler. The account, and a record of the calls, are in the file that ACCOUNT_FILE names.
import { readFileSync, writeFileSync } from "node:fs";

const args = process.argv.slice(2);
const account = JSON.parse(readFileSync(process.env.ACCOUNT_FILE, "utf8"));
const command = args[0] === "deploy" ? "deploy" : args.slice(0, 2).join(" ");

const COMMANDS = {
  "d1 list": () => console.log(JSON.stringify(account.databases)),
  "d1 create": () => account.databases.push({ name: args[2], uuid: "new-id" }),
  "d1 execute": () => Object.assign(account, { sql: readFileSync(args.at(-1), "utf8") }),
  "secret list": () => console.log(JSON.stringify(Object.keys(account.secrets).map((name) => ({ name })))),
  "secret put": () => Object.assign(account.secrets, { [args[2]]: readFileSync(0, "utf8") }),
};

account.calls.push(args);
if (command in account.failures) {
  console.error(account.failures[command]);
  process.exitCode = 1;
} else {
  COMMANDS[command]?.();
}
writeFileSync(process.env.ACCOUNT_FILE, JSON.stringify(account));
