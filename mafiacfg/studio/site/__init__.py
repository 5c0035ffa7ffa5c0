"""The static site: the same application, run by Pyodide in Web Workers."""
