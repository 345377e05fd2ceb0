"""From records to sentences. The sentences themselves are in `hashi_tutor.templates`."""
