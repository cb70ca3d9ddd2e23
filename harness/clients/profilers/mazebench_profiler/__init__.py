"""The profiler for Python. It is a package so that it hides no module of the user's."""
