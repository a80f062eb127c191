"""What runs under Pyodide, in the Worker that web/src/compiler/worker.ts starts."""
