import { Download, FileSpreadsheet, FileText, Printer } from 'lucide-react';
import {
  type EncounterFile,
  printablePage,
  type ReadEncounter,
  readEncounter,
  rosterCsv,
} from '../../formats/index.js';
import { rulesetFor } from '../../games/index.js';
import { download, fileStem } from '../data/download.js';
import { useRefusal } from '../data/useRefusal.js';
import { downloadFile } from '../data/yaml-download.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';
import './files.css';

/** Prints from a frame. The page's policy forbids a `<style>`, but not a sheet built by script. */
function print(html: string): void {
  const [style = '', css = ''] = /<style>([^<]*)<\/style>/.exec(html) ?? [];
  const page = new DOMParser().parseFromString(html.replace(style, ''), 'text/html');
  document.querySelector('iframe.printed')?.remove();
  const frame = Object.assign(document.createElement('iframe'), {
    className: 'printed unseen',
    title: page.title,
    tabIndex: -1,
  });
  const view = document.body.appendChild(frame).contentWindow as Window & typeof globalThis;
  view.document.documentElement.replaceWith(page.documentElement);
  const sheet = new view.CSSStyleSheet();
  sheet.replaceSync(css);
  view.document.adoptedStyleSheets = [sheet];
  view.print();
}

export default function EncounterExport({ file }: { readonly file: EncounterFile }) {
  const speaker = useSpeaker(file.ruleset);
  const { language } = speaker;
  const { problems, attempt } = useRefusal();
  const stem = fileStem(file.name);
  const ifValid = (use: (read: ReadEncounter) => void) => () => attempt(() => use(readEncounter(file)));
  const choices = [
    {
      icon: FileText,
      label: speaker.say(['Encuentro (YAML)', 'Encounter (YAML)']),
      help: speaker.say([
        'El encuentro entero, para compartirlo o usarlo en el terminal.',
        'The whole encounter, to share or to use in the terminal.',
      ]),
      run: () => attempt(() => downloadFile(file)),
    },
    {
      icon: FileSpreadsheet,
      label: speaker.say(['Hoja de cálculo', 'Spreadsheet']),
      help: speaker.say([
        'Los combatientes, en un CSV que Excel abre y Asalto importa.',
        'The combatants, as CSV that Excel opens and Asalto imports.',
      ]),
      run: ifValid((read) =>
        download(
          `${stem}.csv`,
          rosterCsv(
            rulesetFor(read.file),
            read.file.combatants,
            language,
            navigator.language,
            read.encounter.rules,
          ),
          'text/csv',
        ),
      ),
    },
    {
      icon: Printer,
      label: speaker.say(['Imprimir', 'Print']),
      help: speaker.say([
        'Las fichas y la tabla del juego, con tus notas y los ocultos.',
        "The sheets and the game's table, with your notes and whoever is hidden.",
      ]),
      run: ifValid((read) => print(printablePage(read, language))),
    },
    {
      icon: Download,
      label: speaker.say(['Página HTML', 'HTML page']),
      help: speaker.say([
        'Lo mismo, en un archivo para imprimirlo más tarde.',
        'The same, as a file to print later.',
      ]),
      run: ifValid((read) => download(`${stem}.html`, printablePage(read, language), 'text/html')),
    },
  ];
  return (
    <>
      {choices.map(({ icon, label, help, run }) => (
        <div key={label} className="file-choice">
          <Button icon={icon} onClick={run}>
            {label}
          </Button>
          <span className="muted">{help}</span>
        </div>
      ))}
      <Problems problems={problems} speaker={speaker} />
    </>
  );
}
