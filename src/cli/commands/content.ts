import { EXAMPLE_IDS, exampleText } from '../../examples/index.js';
import { isCampaignText, parseCampaign, parseEncounter } from '../../formats/encounters/encounter-text.js';
import { suggest } from '../../formats/reading/suggest.js';
import { EXAMPLE_CAMPAIGNS } from '../../games/example-campaigns.js';
import { EXAMPLES } from '../../games/example-encounters.js';
import { RULESETS } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { refuse } from '../../schema/problem.js';
import { catalogueOf } from '../../text/sheets/catalogue.js';
import { JSON_HELP, type Program, type Register } from '../program.js';
import { fit, paint, print, printJson } from '../terminal.js';

function registerExamples(program: Program): void {
  const { speaker } = program;
  const textOf = (name: string) =>
    exampleText(name, speaker.language) ??
    refuse('file-not-found', { suggestion: suggest(name, EXAMPLE_IDS) }, [name]);
  program
    .command('examples', ['lista los ejemplos, o imprime uno', 'list the examples, or print one'], {
      '[name]': ['el ejemplo que imprimir', 'the example to print'],
      '--json': JSON_HELP,
    })
    .action((name: string | undefined, { json }: { json?: boolean }) => {
      if (name !== undefined) {
        const text = textOf(name);
        if (!json) return print(text.trimEnd());
        return printJson(isCampaignText(text) ? parseCampaign(text) : parseEncounter(text).file);
      }
      const examples = Object.entries(EXAMPLES).map(([id, { alias, summary }]) => ({
        id,
        alias,
        ruleset: parseEncounter(textOf(id)).file.ruleset,
        summary: speaker.say(summary),
      }));
      if (json) return printJson(examples);
      const campaigns = Object.entries(EXAMPLE_CAMPAIGNS).map(([id, { alias, summary }]) => ({
        id,
        alias,
        ruleset: parseCampaign(textOf(id)).ruleset,
        summary: `${speaker.say(['Campaña (#1 a #3):', 'Campaign (#1 to #3):'])} ${speaker.say(summary)}`,
      }));
      for (const { id, alias, ruleset, summary } of [...examples, ...campaigns]) {
        const label = fit(speaker.language === 'es' ? alias : id, 14);
        print(`${paint('bold', label)} ${paint('dim', fit(speaker.title(ruleset), 16))} ${summary}`);
      }
    });
}

function registerCatalogue(program: Program): void {
  const { language } = program.speaker;
  program
    .command(
      'catalogue',
      ['lista las armas, monturas y fichas listas', 'list the weapons, mounts and ready combatants'],
      { '--json': JSON_HELP },
    )
    .action(({ json }: { json?: boolean }) => {
      const games = RULESETS.map((ruleset) => ({
        ruleset: ruleset.id,
        sections: catalogueOf(speakerFor(language, ruleset.id), ruleset),
      }));
      if (json) return printJson(games);
      print(
        program.speaker.say([
          'Todas estas cifras son de Asalto, no de los juegos.',
          "All these numbers are Asalto's, not the games'.",
        ]),
      );
      for (const { ruleset, sections } of games) {
        for (const { title, items } of sections) {
          const rows = items.map(
            ({ id, name, summary }) => `  ${fit(id, 18)} ${fit(name, 22)} ${paint('dim', summary)}`,
          );
          print('', paint('bold', `${program.speaker.title(ruleset)} · ${title}`), ...rows);
        }
      }
    });
}

export const registerContent: Register = (program) => {
  registerExamples(program);
  registerCatalogue(program);
};
