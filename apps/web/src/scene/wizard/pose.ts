import { along, mix, type Point } from '../drawing/geometry.ts'

/** A wizard facing right. Limb angles are degrees from straight ahead, positive downward. */
export interface Pose {
  /** How far the hips move forward, and how far they sink. */
  shift: number
  crouch: number
  /** The torso's tilt forward, and the head's on top of it. */
  lean: number
  nod: number
  frontFoot: number
  backFoot: number
  arm: number
  forearm: number
  wand: number
  offArm: number
  offForearm: number
  /** How far the cloak streams behind: 0 hangs and 1 flies. */
  billow: number
}

const GUARD: Pose = {
  shift: 0,
  crouch: 3,
  lean: 1,
  nod: 0,
  frontFoot: 34,
  backFoot: -34,
  arm: 52,
  forearm: -14,
  wand: -38,
  offArm: 128,
  offForearm: 48,
  billow: 0.15,
}

/** The guard, changed. */
export const pose = (changes: Partial<Pose>): Pose => ({ ...GUARD, ...changes })

/** Poses that every discipline needs. */
export const POSES = {
  guard: GUARD,
  ready: pose({
    crouch: 9,
    lean: 6,
    nod: -3,
    frontFoot: 42,
    backFoot: -40,
    arm: 32,
    forearm: -42,
    wand: -52,
    offArm: 172,
    offForearm: 258,
    billow: 0.3,
  }),
  windUp: pose({
    shift: -10,
    crouch: 8,
    lean: -10,
    nod: 8,
    arm: -8,
    forearm: -78,
    wand: -112,
    offArm: 140,
    offForearm: 100,
    billow: 0,
  }),
  cast: pose({
    shift: 14,
    crouch: 12,
    lean: 10,
    nod: -8,
    frontFoot: 58,
    backFoot: -42,
    arm: 2,
    forearm: -12,
    wand: -14,
    offArm: 176,
    offForearm: 236,
    billow: 0.8,
  }),
  ward: pose({
    shift: -8,
    crouch: 14,
    lean: -5,
    nod: 6,
    frontFoot: 44,
    backFoot: -52,
    arm: 14,
    forearm: -16,
    wand: -84,
    offArm: 168,
    offForearm: 246,
    billow: 0.7,
  }),
  struck: pose({
    shift: -18,
    crouch: 8,
    lean: -21,
    nod: -10,
    frontFoot: 36,
    backFoot: -56,
    arm: 8,
    forearm: -44,
    wand: -76,
    offArm: 158,
    offForearm: 196,
    billow: 0.4,
  }),
  lunge: pose({
    shift: 34,
    crouch: 30,
    lean: 21,
    nod: -17,
    frontFoot: 94,
    backFoot: -52,
    arm: -4,
    forearm: -4,
    wand: -3,
    offArm: 188,
    offForearm: 204,
    billow: 1,
  }),
  flinch: pose({ shift: -5, lean: -8, nod: -17, arm: 64, forearm: 22, wand: -4, billow: 0.3 }),
  puzzled: pose({
    shift: -5,
    lean: -7,
    nod: 14,
    arm: 62,
    forearm: -8,
    wand: 22,
    offArm: 205,
    offForearm: 305,
    billow: 0,
  }),
  slump: pose({
    shift: -14,
    crouch: 66,
    lean: 13,
    nod: 24,
    frontFoot: 62,
    backFoot: -46,
    arm: 66,
    forearm: 42,
    wand: 8,
    offArm: 108,
    offForearm: 96,
    billow: 0.1,
  }),
  bow: pose({
    shift: -8,
    crouch: 7,
    lean: 27,
    nod: 12,
    frontFoot: 30,
    arm: 84,
    forearm: 70,
    wand: 58,
    offArm: 160,
    offForearm: 70,
    billow: 0.1,
  }),
  salute: pose({
    crouch: -2,
    lean: -5,
    nod: -7,
    frontFoot: 28,
    backFoot: -30,
    arm: -32,
    forearm: -56,
    wand: -68,
    billow: 0.6,
  }),
} satisfies Record<string, Pose>

export function blend(from: Pose, to: Pose, share: number): Pose {
  const between = { ...to }
  for (const key of Object.keys(to) as (keyof Pose)[]) between[key] = mix(from[key], to[key], share)
  return between
}

export const UPPER_ARM = 31
export const FOREARM = 29
export const HAND = 8
const WAND = 52

/** Where a pose puts each joint, measured from the floor under the wizard. */
export function jointsOf(pose: Pose) {
  const hip = { x: pose.shift, y: pose.crouch - 106 }
  const onTorso = (x: number, y: number): Point =>
    along(along(hip, pose.lean, x), pose.lean + 90, y)
  const shoulder = onTorso(13, -47)
  const hand = along(along(shoulder, pose.arm, UPPER_ARM), pose.forearm, FOREARM + HAND)
  return {
    hip,
    shoulder,
    hand,
    tip: along(hand, pose.wand, WAND),
    offShoulder: onTorso(-15, -47),
    neck: onTorso(2, -65),
    chest: onTorso(14, -32),
    waistFront: onTorso(16, 0),
    waistBack: onTorso(-17, 0),
  }
}
