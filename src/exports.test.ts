import ts from 'typescript';
import { expect, test } from 'vitest';

/** Types too, which a running module does not show. */
function exportsOf(file) {
  const program = ts.createProgram([file], { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker
    .getExportsOfModule(module)
    .map(({ name }) => name)
    .sort();
}

// Taking away a name that the docs show needs an upgrade step in CHANGELOG.md.
test('the public exports', () => {
  expect(exportsOf('src/index.ts')).toMatchInlineSnapshot(`
    [
      "Advice",
      "AsaltoError",
      "Balance",
      "Correction",
      "Decision",
      "Encounter",
      "Fight",
      "FightEvent",
      "LabOptions",
      "Language",
      "Line",
      "LineUpBalance",
      "Odds",
      "OddsQuery",
      "Option",
      "Order",
      "Plan",
      "Problem",
      "Report",
      "Review",
      "Roll",
      "Ruling",
      "Simulation",
      "Sweep",
      "advise",
      "attackOdds",
      "balance",
      "loadEncounter",
      "narrate",
      "openFight",
      "review",
      "runFight",
      "simulate",
      "simulatedEncounter",
      "startFight",
      "sweep",
      "variedEncounter",
    ]
  `);
  expect(exportsOf('src/workers/index.ts')).toMatchInlineSnapshot(`
    [
      "Workers",
      "startWorkers",
    ]
  `);
});
