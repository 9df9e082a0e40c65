/** Every table of the package. `tools/tables.js` writes the module. */

import type { Shipped } from "./load.js";

export declare const TABLES: Shipped;
export declare const PAIRS: Shipped;
