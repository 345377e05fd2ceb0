"""From chances to a reading and its doubts. The rules settle close calls, and never overrule a clear one."""
