CREATE TABLE `boards` (
	`id` text PRIMARY KEY NOT NULL,
	`histogram` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `dailies` (
	`variant` text NOT NULL,
	`date` text NOT NULL,
	`seed` integer NOT NULL,
	PRIMARY KEY(`variant`, `date`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `dailies_by_seed` ON `dailies` (`variant`,`seed`);--> statement-breakpoint
CREATE TABLE `deals` (
	`variant` text NOT NULL,
	`seed` integer NOT NULL,
	`status` text NOT NULL,
	`par` integer,
	`difficulty` text,
	`improvised` integer DEFAULT false NOT NULL,
	`solution` text,
	PRIMARY KEY(`variant`, `seed`)
);
--> statement-breakpoint
CREATE TABLE `libraries` (
	`variant` text PRIMARY KEY NOT NULL,
	`numbered` text NOT NULL,
	`schedule` text NOT NULL,
	`won` integer NOT NULL,
	`unwinnable` integer NOT NULL,
	`tried` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `numbers` (
	`variant` text NOT NULL,
	`number` integer NOT NULL,
	`seed` integer NOT NULL,
	`difficulty` text NOT NULL,
	PRIMARY KEY(`variant`, `number`)
);
--> statement-breakpoint
CREATE UNIQUE INDEX `numbers_by_seed` ON `numbers` (`variant`,`seed`);--> statement-breakpoint
CREATE INDEX `numbers_by_difficulty` ON `numbers` (`variant`,`difficulty`,`number`);--> statement-breakpoint
CREATE TABLE `players` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text
);
--> statement-breakpoint
CREATE TABLE `records` (
	`player` text NOT NULL,
	`variant` text NOT NULL,
	`wins` integer NOT NULL,
	`wins_by_date` text NOT NULL,
	PRIMARY KEY(`player`, `variant`),
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `tombstones` (
	`id` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `usage` (
	`day` integer PRIMARY KEY NOT NULL,
	`used` integer NOT NULL,
	`ticket` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `wins` (
	`serial` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`player` text,
	`variant` text NOT NULL,
	`seed` integer NOT NULL,
	`date` text,
	`board` text NOT NULL,
	`move_count` integer NOT NULL,
	`score` integer,
	`assisted` integer NOT NULL,
	`best` integer NOT NULL,
	`recorded_at` integer NOT NULL,
	`moves` text NOT NULL,
	FOREIGN KEY (`player`) REFERENCES `players`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `wins_id_unique` ON `wins` (`id`);--> statement-breakpoint
CREATE INDEX `wins_by_rank` ON `wins` (`board`,`move_count`) WHERE best = 1;--> statement-breakpoint
CREATE INDEX `wins_by_player` ON `wins` (`player`) WHERE player is not null;--> statement-breakpoint
CREATE INDEX `wins_by_player_and_board` ON `wins` (`player`,`board`,`assisted`,`move_count`) WHERE player is not null;