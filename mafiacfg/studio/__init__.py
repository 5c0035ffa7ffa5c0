"""The Studio: one application, run by a local server or by Pyodide in a static site."""
