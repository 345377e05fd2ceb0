"""The page as plain files, with the engine running in the browser."""
