import { pick } from '@wandplay/rules'
import { freeDice } from '../dice.ts'

// biome-ignore format: a word list
const MANNERS = [
  'Amber', 'Ashen', 'Bold', 'Brisk', 'Dusky', 'Gilded', 'Hushed', 'Inky', 'Keen', 'Misty',
  'Nimble', 'Quiet', 'Russet', 'Sable', 'Silver', 'Sly', 'Stormy', 'Swift', 'Wily', 'Wry',
]

// biome-ignore format: a word list
const WAND_WOODS = [
  'Alder', 'Ash', 'Aspen', 'Birch', 'Cedar', 'Elder', 'Elm', 'Hazel', 'Holly', 'Juniper',
  'Larch', 'Laurel', 'Linden', 'Maple', 'Myrtle', 'Oak', 'Rowan', 'Thorn', 'Willow', 'Yew',
]

export const guestName = () => `${pick(MANNERS, freeDice)} ${pick(WAND_WOODS, freeDice)}`
