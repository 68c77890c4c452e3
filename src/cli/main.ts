#!/usr/bin/env node
// It imports nothing before the check, so that an old Node gets this far instead of failing on syntax.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major > 20 || (major === 20 && minor >= 19)) void import('./command-line.js');
else {
  console.error(
    `Asalto necesita Node.js 20.19 o posterior, y este es el ${process.versions.node}. Instala la versión LTS de https://nodejs.org.`,
  );
  console.error(
    `Asalto needs Node.js 20.19 or later, and this is ${process.versions.node}. Install the LTS version from https://nodejs.org.`,
  );
  process.exitCode = 2;
}
