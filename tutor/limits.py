"""How much input is accepted. Past these, input is refused before anything is built from it."""

MAX_SIDE = 200
MAX_FILE_BYTES = 5 * 1024 * 1024
MAX_WALKTHROUGH_BYTES = 200 * 1024 * 1024
MAX_JSON_DEPTH = 64
MAX_BRIDGES = 4
MAX_NUMBER = 4 * MAX_BRIDGES
MAX_RINGS = 9
MAX_SPOKES = 16

DEFAULT_TIME_LIMIT = 60.0
