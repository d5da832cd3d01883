export * from './chance.ts'
export * from './parts.ts'
