"""From a puzzle to records: steps, verdicts, hints and ratings."""
