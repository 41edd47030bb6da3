"""The parts of execute.py."""


class ExecutionError(Exception):
    """The shader did something undefined, or something that has no model here."""
