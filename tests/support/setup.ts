import { useTestDate } from "./clock.js";

useTestDate();
