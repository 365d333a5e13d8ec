"""A kit that an editor has uploaded: receiving it, a worker's jobs on it, mending and importing."""
