export * from './run.ts'
export * from './script.ts'
