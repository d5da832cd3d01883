import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { compression } from 'vite-plugin-compression2'

const api = `http://127.0.0.1:${process.env.WANDPLAY_API_PORT}`

export default defineConfig({
  plugins: [react(), compression()],
  // The content security policy admits no data: URLs for fonts.
  build: { assetsInlineLimit: 0 },
  server: {
    proxy: {
      '/api': { target: api },
      '/healthz': { target: api },
      '/socket.io': { target: api, ws: true },
    },
  },
})
