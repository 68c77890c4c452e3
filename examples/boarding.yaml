format: 1
ruleset: espacio-salvaje
name: Abordaje en la bodega
combatants:
  - { id: captain, name: Capitana, from: corsair, team: Tripulación, control: person, at: [0, 0] }
  - {
      id: gunner,
      name: Artillero,
      icon: commando,
      from: spacer,
      team: Tripulación,
      control: person,
      at: [-4, 4],
      vad: 7,
      weapons: [laser-rifle, knife],
    }
  - { id: mechanic, name: Mecánica, from: spacer, team: Tripulación, control: person, at: [-3, -4] }
  - {
      id: bosun,
      name: Contramaestre,
      icon: corsair,
      from: spacer,
      team: Tripulación,
      control: person,
      at: [1, 3],
      vac: 6,
      hp: 15,
      weapons: [arc-cutter],
    }
  - { id: raider-1, name: Saqueador 1, from: raider, team: Saqueadores, at: [8, 5], weapons: [bayonet] }
  - {
      id: raider-2,
      name: Saqueador 2,
      from: raider,
      team: Saqueadores,
      at: [7, 2],
      weapons: [boarding-sabre],
    }
  - {
      id: raider-3,
      name: Saqueador 3,
      from: raider,
      team: Saqueadores,
      at: [7, -1],
      weapons: [boarding-sabre],
    }
  - { id: raider-4, name: Saqueador 4, from: raider, team: Saqueadores, at: [8, -4], weapons: [bayonet] }
  - { id: raider-5, name: Saqueador 5, from: raider, team: Saqueadores, at: [12, 6], weapons: [pistol, axe] }
  - { id: raider-6, name: Saqueador 6, from: raider, team: Saqueadores, at: [11, 2], weapons: [shotgun, axe] }
  - {
      id: raider-7,
      name: Saqueador 7,
      from: raider,
      team: Saqueadores,
      at: [11, -2],
      weapons: [shotgun, axe],
    }
  - { id: raider-8, name: Saqueador 8, from: raider, team: Saqueadores, at: [12, -6], weapons: [pistol, axe] }
