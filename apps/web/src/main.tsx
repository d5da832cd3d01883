import './theme/fonts.ts'
import './theme/theme.css'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app/App.tsx'
import { aside } from './app/aside.tsx'
import { IS_OVERLAY } from './overlay/path.ts'

const Overlay = aside(() => import('./overlay/Overlay.tsx'))
document.documentElement.toggleAttribute('data-overlay', IS_OVERLAY)

const root = document.getElementById('root')
if (root) {
  createRoot(root).render(<StrictMode>{IS_OVERLAY ? <Overlay /> : <App />}</StrictMode>)
}
