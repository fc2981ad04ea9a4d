export * from "../commentary/offers.js";
