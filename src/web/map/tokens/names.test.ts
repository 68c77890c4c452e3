import { expect, test } from 'vitest';
import { distinctInitials, isUnseenCopy, shortNames } from './names.js';

test('initials differ, and keep the number or the letter of a copy', () => {
  const names = [
    'Orco 1',
    'Ogro 1',
    'Capitana',
    'Caballero',
    'Jinete de lobo',
    'X',
    'X',
    'Orco B',
    'Orco ?3',
  ];
  expect(distinctInitials(names)).toEqual(['O1', 'Og1', 'Ca', 'Cb', 'Jl', 'X', 'X2', 'OB', 'O?3']);
  expect(distinctInitials(['Tripulante de cubierta', 'Tripulante de cubierta C'])).toEqual(['Tc', 'TcC']);
  expect(new Set(distinctInitials(Array(200).fill('Orco'))).size).toBe(200);
});

test('a question mark in a name does not make it an unseen copy', () => {
  expect(['Orco ?', 'Orco ?3', 'Orco 3', '¿Quién va?'].map(isUnseenCopy)).toEqual([true, true, false, false]);
});

test.each([
  [['Saqueador de las colinas 12'], ['Saqueador 12']],
  [['Hombre de armas de la Albatros B'], ['Hombre de armas B']],
  [['Guardia planetaria Leonor'], ['Guardia Leonor']],
  [['Pistolero de Nueva Cádiz'], ['Pistolero']],
  [['Supercalifragilisticoespialidoso'], ['Supercalifragil…']],
  [
    ['Guardia del puente norte 1', 'Guardia del puente sur 1', 'Guardia'],
    ['Guardia… norte 1', 'Guardia… sur 1', 'Guardia'],
  ],
])('%j are cut to what tells them apart', (names, short) => {
  expect(shortNames(names)).toEqual(short);
});
