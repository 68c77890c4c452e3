format: 1
ruleset: espacio-salvaje
name: Bronca en la cantina
combatants:
  - id: duellist
    name: Duelista
    icon: swordsman
    team: Forasteros
    control: person
    agility: 16
    intuition: 13
    strength: 10
    endurance: 13
    vac: 7
    vdc: 7
    armor: ancient-soft
    weapons: [sword]
  - { id: escort, name: Escolta, from: man-at-arms, team: Forasteros, control: person }
  - { id: miner, name: Minero, icon: miner, from: colonist, count: 4, team: Mineros, vac: 5, hp: 12, weapons: [axe] }
  - {
      id: smuggler,
      name: Contrabandista,
      icon: spy,
      from: gunslinger,
      count: 2,
      team: Contrabando,
      vac: 6,
      weapons: [knife],
    }
