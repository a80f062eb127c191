"""Takes the roll: finds out whose each handed-in file is, and which exercise it answers."""
