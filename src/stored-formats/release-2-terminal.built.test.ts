import { expect, test } from 'vitest';
import { commandLine } from '../testing/command-line.js';
import { PICTURES, picturesOf } from '../testing/release-2.js';
import { released } from '../testing/released.js';

const release = released(2);

test("the second release's game by post goes on from each version's last post", () => {
  const { run, write } = commandLine();
  write('fight.json', release.text('saves/espacio-salvaje-by-post.save.json'));
  run('post rule fight.json condition noa Helada');
  const news = (version) =>
    [...run(`log fight.json ${version}--new`).matchAll(/Noa: (\w+)\.$/gm)].map(([, name]) => name);
  expect(news('--players ')).toEqual(['Furiosa', 'Helada']);
  expect(news('--master ')).toEqual(['Empapada', 'Furiosa', 'Helada']);
});

test("the second release's campaign file starts a fight with its party, gear, map and pictures", () => {
  const { json, read, write } = commandLine();
  write('marca.yaml', release.text('campaign.yaml'));
  expect(json('check marca.yaml').ok).toBe(true);
  expect(json('post start marca.yaml#3 fight.json').combatants).toMatchObject([
    { name: 'Ana Muñoz', hp: 24 - 5, mountHp: 28 - 7, at: [8, 3] },
    { name: 'Bruno', stun: 18 - 2, ammo: { crossbow: { shots: 5 - 1, spare: 4 }, fuego: { shots: 2 } } },
    ...['orco', 'trasgo', 'carcelero'].map((id) => ({ id, hp: 60 })),
  ]);
  expect(json('post answer fight.json door door=portón').events).toContainEqual(
    expect.objectContaining({ type: 'door', open: true }),
  );
  expect(picturesOf(read('fight.json'))).toEqual(PICTURES);
});
