import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findJava } from "../../cli/emulators/java.js";
import { scratchFolder } from "../support/cli.js";

function jdk(folder, version) {
  const home = join(realpathSync(folder), `jdk-${version}`);
  mkdirSync(join(home, "bin"), { recursive: true });
  writeFileSync(join(home, "bin/java"), `#!/bin/sh\necho 'openjdk version "${version}"' >&2\n`, {
    mode: 0o755,
  });
  return home;
}

test("a newer JDK is found beside a default that is too old", () => {
  const folder = scratchFolder();
  const [old, recent] = [jdk(folder, "17.0.9"), jdk(folder, "21.0.1")];
  expect(findJava({ JAVA_HOME: old, PATH: join(old, "bin") }, [folder])).toBe(recent);
});

test("JAVA_HOME comes first when it will do", () => {
  const folder = scratchFolder();
  const [first, chosen] = [jdk(folder, "21.0.1"), jdk(folder, "25")];
  expect(findJava({ JAVA_HOME: chosen, PATH: join(first, "bin") }, [folder])).toBe(chosen);
});

test("without a suitable Java, one message says what to install", () => {
  const folder = scratchFolder();
  expect(() => findJava({}, [folder])).toThrow("need Java 21 or newer, and none was found. Install a JDK");
  jdk(folder, "1.8.0_392");
  expect(() => findJava({}, [folder])).toThrow("the newest here is 8");
});
