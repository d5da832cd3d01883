export * from './record.ts'
export * from './sightings.ts'
export * from './signature.ts'
export * from './verify.ts'
