// Installs the packages unless they are the lock file's already, so that every command works on a fresh clone.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed, root, runNode } from './tools.mjs';

const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {});

const { '': _asalto, ...wanted } = packagesIn(join(root, 'package-lock.json'));
const found = packagesIn(installed('.package-lock.json'));
// The optional ones that are missing are for other systems.
const isInstalled = ([path, { version, optional }]) =>
  found[path] ? found[path].version === version : optional;

if (!Object.entries(wanted).every(isInstalled))
  runNode(process.env.npm_execpath, 'ci', '--include=dev', '--ignore-scripts');
