// Copies the tables that data/index.json lists into dist/, each as a module. Every bundler and
// runtime can follow an import, but each finds a package's other files in a way of its own.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

const data = new URL("../../../data/", import.meta.url);
const dist = new URL("../dist/", import.meta.url);
const { tables } = JSON.parse(readFileSync(new URL("index.json", data), "utf8"));

mkdirSync(new URL("tables/", dist), { recursive: true });
let index = "export const SHIPPED = {\n";
for (const name of new Set(tables.map(({ puzzle }) => puzzle))) {
  index += `  "${name}": {\n`;
  for (const { sizes, file } of tables.filter(({ puzzle }) => puzzle === name)) {
    const base64 = readFileSync(new URL(file, data), "base64");
    const module = `./tables/${name}-${String(sizes).padStart(2, "0")}.js`;
    writeFileSync(new URL(module, dist), `export default "${base64}";\n`);
    index += `    ${sizes}: () => import("${module}"),\n`;
  }
  index += "  },\n";
}
writeFileSync(new URL("shipped.js", dist), `${index}};\n`);
