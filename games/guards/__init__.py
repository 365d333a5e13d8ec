"""What stands in front of every view: limits on guessing, bodies, streams and writes."""
