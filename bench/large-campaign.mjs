// Campaigns far larger than most groups keep.

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Its items are weapons, armours, ready combatants and conditions in equal parts. Every scene has the party of four. */
export function largeCampaign(scenes, items) {
  const section = (name, make) =>
    times(items / 4, (index) => ({ id: `${name}-${index}`, name: `Own ${name} ${index}`, ...make(index) }));
  const armed = (index) => ({ from: 'raider', armor: `armor-${index}`, weapons: [`gun-${index}`] });
  const party = times(4, (index) => ({ id: `hero-${index}`, team: 'Crew', ...armed(index) }));
  return {
    ruleset: 'espacio-salvaje',
    catalogue: {
      weapons: section('gun', () => ({ damage: '2d6', range: 30, ammo: 6 })),
      armors: section('armor', () => ({ protection: 2 })),
      combatants: section('thug', armed),
      conditions: section('state', () => ({ attack: -1 })),
    },
    party,
    encounters: times(scenes, (index) => ({
      ...(index % 3 === 0 && { houseRules: { reach: 3 } }),
      ...(index % 10 === 0 && { catalogue: { weapons: [{ id: 'gun-0', range: 10 }] } }),
      combatants: [
        ...party.map(({ id }) => ({ member: id })),
        { from: `thug-${index % (items / 4)}`, count: 4, team: 'Foes' },
      ],
    })),
  };
}
