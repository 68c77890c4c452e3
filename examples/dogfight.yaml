format: 1
ruleset: 12plus
name: Duelo sobre las nubes
combatants:
  - {
      id: leader,
      name: Líder,
      from: fighter-pilot,
      team: Escuadrilla,
      control: person,
      at: [0, 0],
      altitude: 120,
    }
  - {
      id: wingman,
      name: Escolta,
      from: fighter-pilot,
      team: Escuadrilla,
      control: person,
      at: [-20, 30],
      altitude: 110,
    }
  - { id: gunship, name: Cañonera, from: gunship-pilot, team: Piratas, at: [190, 10], altitude: 80 }
  - { id: trooper, name: Soldado cohete, from: rocket-trooper, team: Piratas, at: [170, -25], altitude: 85 }
