export * from './condition.ts'
export * from './seats.ts'
export * from './setup.ts'
export * from './sides.ts'
