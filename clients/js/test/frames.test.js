// The zstd decoder against libzstd, which Python brings.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { unpackFrame } from "../dist/frame/index.js";

const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const python = inProject(".venv/bin/python");
const skip = !process.env.CI && !existsSync(python) && "scripts/test-clients.sh sets Python up";

function digest({ hex, length }) {
  return createHash("sha256")
    .update(unpackFrame(Buffer.from(hex, "hex"), length))
    .digest("hex");
}

describe("against libzstd", { skip }, () => {
  const script = inProject("tests/vectors/packed.py");
  const { sound, mangled } = JSON.parse(execFileSync(python, [script], { maxBuffer: 2 ** 28 }));

  test("whatever it packs is unpacked", () => {
    assert.ok(sound.length > 0);
    sound.forEach((entry, number) => assert.equal(digest(entry), entry.sha256, `case ${number}`));
  });

  test("a mangled frame is refused, or read as it reads it", () => {
    let accepted = 0;
    for (const entry of mangled) {
      try {
        assert.equal(digest(entry), entry.sha256, entry.hex);
        accepted++;
      } catch (error) {
        if (error.kind !== "damaged") throw error;
      }
    }
    assert.ok(accepted > 1000, `only ${accepted} were accepted`);
  });
});
