export * from './chance.ts'
export * from './figures.ts'
export * from './parts.ts'
