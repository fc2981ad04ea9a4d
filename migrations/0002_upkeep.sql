CREATE TABLE `leftovers` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `leagues` ADD `joins` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `records` ADD `kept` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `usage` ADD `loose_rows` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `usage` ADD `bytes` integer;--> statement-breakpoint
CREATE TABLE `__new_deals` (
	`variant` text NOT NULL,
	`seed` integer NOT NULL,
	`status` text NOT NULL,
	`par` integer,
	`difficulty` text,
	`improvised` integer DEFAULT false NOT NULL,
	`solution` text,
	`target` integer,
	PRIMARY KEY(`variant`, `seed`)
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO `__new_deals` SELECT `variant`, `seed`, `status`, `par`, `difficulty`, `improvised`, `solution`, `target` FROM `deals`;--> statement-breakpoint
DROP TABLE `deals`;--> statement-breakpoint
ALTER TABLE `__new_deals` RENAME TO `deals`;--> statement-breakpoint
CREATE TABLE `__new_numbers` (
	`variant` text NOT NULL,
	`number` integer NOT NULL,
	`seed` integer NOT NULL,
	`difficulty` text NOT NULL,
	PRIMARY KEY(`variant`, `number`)
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO `__new_numbers` SELECT `variant`, `number`, `seed`, `difficulty` FROM `numbers`;--> statement-breakpoint
DROP TABLE `numbers`;--> statement-breakpoint
ALTER TABLE `__new_numbers` RENAME TO `numbers`;--> statement-breakpoint
CREATE UNIQUE INDEX `numbers_by_seed` ON `numbers` (`variant`,`seed`);--> statement-breakpoint
CREATE INDEX `numbers_by_difficulty` ON `numbers` (`variant`,`difficulty`,`number`);--> statement-breakpoint
CREATE TABLE `__new_dailies` (
	`variant` text NOT NULL,
	`date` text NOT NULL,
	`seed` integer NOT NULL,
	PRIMARY KEY(`variant`, `date`)
) WITHOUT ROWID;
--> statement-breakpoint
INSERT INTO `__new_dailies` SELECT `variant`, `date`, `seed` FROM `dailies`;--> statement-breakpoint
DROP TABLE `dailies`;--> statement-breakpoint
ALTER TABLE `__new_dailies` RENAME TO `dailies`;--> statement-breakpoint
CREATE UNIQUE INDEX `dailies_by_seed` ON `dailies` (`variant`,`seed`);--> statement-breakpoint
UPDATE `leagues` SET `joins` = `counted`.`joins`
FROM (
	SELECT `league`, json_group_object(`month`, `total`) AS `joins`
	FROM (
		SELECT `league`, strftime('%Y-%m', `joined_at` / 1000, 'unixepoch') AS `month`, count(*) AS `total`
		FROM `members` WHERE `joined_at` IS NOT NULL GROUP BY 1, 2
	)
	GROUP BY `league`
) AS `counted`
WHERE `leagues`.`id` = `counted`.`league`;
