CREATE TABLE `entries` (
	`league` text NOT NULL,
	`position` integer NOT NULL,
	`member` text NOT NULL,
	`win` text NOT NULL,
	`date` text NOT NULL,
	`variant` text NOT NULL,
	`stars` integer NOT NULL,
	PRIMARY KEY(`league`, `position`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `entries_by_member` ON `entries` (`member`,`date`,`variant`,`stars`);--> statement-breakpoint
CREATE TABLE `leagues` (
	`serial` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`variants` text NOT NULL,
	`key` text,
	`salt` text NOT NULL,
	`owner` text,
	`joining` integer NOT NULL,
	`public` integer NOT NULL,
	`members` integer NOT NULL,
	`feed_end` integer NOT NULL,
	`created_at` integer NOT NULL,
	`deleted` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `leagues_id_unique` ON `leagues` (`id`);--> statement-breakpoint
CREATE INDEX `leagues_by_owner` ON `leagues` (`owner`) WHERE owner is not null;--> statement-breakpoint
CREATE INDEX `leagues_to_purge` ON `leagues` (`deleted`) WHERE deleted = 1;--> statement-breakpoint
CREATE TABLE `members` (
	`id` text PRIMARY KEY NOT NULL,
	`league` text NOT NULL,
	`player` text NOT NULL,
	`sub` text,
	`since` text,
	`joined_at` integer
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `members_by_player` ON `members` (`player`,`since`);--> statement-breakpoint
CREATE INDEX `members_by_joining` ON `members` (`league`,`joined_at`);--> statement-breakpoint
CREATE TABLE `scores` (
	`member` text NOT NULL,
	`period` text NOT NULL,
	`league` text NOT NULL,
	`stars` integer NOT NULL,
	`wins` integer NOT NULL,
	PRIMARY KEY(`member`, `period`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `scores_by_rank` ON `scores` (`league`,`period`,`stars`);--> statement-breakpoint
CREATE TABLE `shares` (
	`slot` integer PRIMARY KEY NOT NULL,
	`day` integer NOT NULL,
	`used` integer NOT NULL,
	`leagues` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `standings` (
	`id` text PRIMARY KEY NOT NULL,
	`histogram` text NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
ALTER TABLE `deals` ADD `target` integer;--> statement-breakpoint
ALTER TABLE `players` ADD `name_is_fixed` integer DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE `players` ADD `named_at` integer;--> statement-breakpoint
CREATE INDEX `players_by_naming` ON `players` (`named_at`) WHERE named_at is not null;--> statement-breakpoint
ALTER TABLE `usage` ADD `wins` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `usage` ADD `new_players` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
UPDATE `deals` SET `target` = `par` WHERE `variant` = 'paeckchen' AND `par` IS NOT NULL;--> statement-breakpoint
DELETE FROM `boards` WHERE `histogram` = '{}';--> statement-breakpoint
UPDATE `usage` SET `wins` = `counted`.`total`
FROM (SELECT `recorded_at` / 86400000 AS `day`, count(*) AS `total` FROM `wins` GROUP BY 1) AS `counted`
WHERE `usage`.`day` = `counted`.`day`;--> statement-breakpoint
UPDATE `usage` SET `new_players` = `counted`.`total`
FROM (
	SELECT `day`, count(*) AS `total`
	FROM (SELECT min(`recorded_at`) / 86400000 AS `day` FROM `wins` WHERE `player` IS NOT NULL GROUP BY `player`)
	GROUP BY `day`
) AS `counted`
WHERE `usage`.`day` = `counted`.`day`;
