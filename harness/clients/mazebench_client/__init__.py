"""The parts of call.py. They are in a package so that they hide no module of the user's."""
