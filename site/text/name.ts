export const SITE_NAME = "Daily Solitaire";
