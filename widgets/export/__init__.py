"""The app as a static site, run by Pyodide in the browser."""
