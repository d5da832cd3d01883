export { NotFound as default } from '../app/Interlude.tsx'
