export * from './condition.ts'
export * from './setup.ts'
export * from './sides.ts'
