import type { Move, Seat } from '@wandplay/rules/wizardly'
import { POSES, type Pose, pose } from '../../../scene/wizard/pose.ts'

/** How far each duelist stands from the middle of the hall. */
const MARK = 190
/** Where the opponent stands, from a duelist's own feet. */
export const FOE = MARK * 2

export const GESTURES: Record<Move, Pose> = {
  dodge: pose({
    shift: -22,
    crouch: 50,
    lean: 24,
    nod: -14,
    frontFoot: 40,
    backFoot: -58,
    arm: 56,
    forearm: 38,
    wand: -6,
    offArm: 196,
    offForearm: 282,
    billow: 0.85,
  }),
  feint: pose({
    shift: -16,
    crouch: 10,
    lean: -12,
    nod: 14,
    frontFoot: 46,
    backFoot: -40,
    arm: 66,
    forearm: 20,
    wand: 14,
    offArm: 200,
    offForearm: 262,
    billow: 0.1,
  }),
  parry: POSES.ward,
  flick: pose({
    shift: 4,
    crouch: 0,
    lean: 3,
    nod: -5,
    frontFoot: 30,
    arm: 40,
    forearm: -48,
    wand: -4,
    billow: 0.3,
  }),
  lunge: POSES.lunge,
  swish: pose({
    shift: 8,
    crouch: 8,
    lean: -7,
    nod: 4,
    frontFoot: 56,
    backFoot: -40,
    arm: -22,
    forearm: -38,
    wand: -42,
    offArm: 150,
    offForearm: 176,
    billow: 0.9,
  }),
}

export const STANCES = {
  emptyHanded: pose({
    shift: -4,
    crouch: 12,
    lean: 10,
    nod: 10,
    arm: 54,
    forearm: 24,
    offArm: 140,
    offForearm: 110,
  }),
} satisfies Record<string, Pose>

export const markOf = (seat: Seat) => (seat === 0 ? -MARK : MARK)

/** Everything is drawn facing right, and mirrored for the second seat. */
export const facing = (seat: Seat) => `translate(${markOf(seat)}) scale(${seat === 0 ? 1 : -1} 1)`
