/** The entry of "hanoi-tables/board": a board that needs no data folder. */

import "./main.js";
import { PACKAGED } from "./packaged-tables.js";
import { replaceDefaultFolder } from "./tables.js";

replaceDefaultFolder(PACKAGED);
