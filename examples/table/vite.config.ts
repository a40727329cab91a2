import { defineConfig } from 'vite';

// The table names the package as its users do. The root tsconfig's `paths` lead to the source, so it needs no build.
export default defineConfig({ resolve: { tsconfigPaths: true } });
