import { test } from '@playwright/test';
import { freshBuild } from '../../src/testing/fresh-build.js';

test('the file and the site are built', () => freshBuild('--editions'));
